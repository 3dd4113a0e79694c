"""Save a notebook with pictures in place of live widgets.

A widget dies with its kernel, and one saved without its state reopens as "model not found".
Jupyter's server imports this file, so it must not import the maths libraries.
"""

import base64
import io
from typing import Any

VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"
MARK = "bestfit"  # a key in the metadata of a lesson, and of an output that holds an explorer
NOTICE = "Choose Run > Run All Cells to get the controls."


def drop_views(notebook: dict[str, Any]) -> None:
    """Remove the views that would be dead on reopening.

    An explorer's always is, since it needs Python. Any other widget's is unless its state is saved
    too, and those are removed only from a lesson.
    """
    about = notebook.get("metadata", {})
    saved = about.get("widgets", {}).get(STATE, {}).get("state", {})
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data, metadata = output.get("data", {}), output.get("metadata", {})
            if VIEW not in data:
                continue
            if MARK in metadata:
                del data[VIEW], metadata[MARK]
                metadata.pop(VIEW, None)
            elif MARK in about and data[VIEW].get("model_id") not in saved:
                del data[VIEW]
                if "image/png" not in data:
                    data["image/png"] = _notice()
                    metadata["image/png"] = {"width": 340, "alt": NOTICE}


def _notice() -> str:
    """A picture of the notice. It hides a stock widget's repr, which nbval still compares."""
    from PIL import Image, ImageDraw, ImageFont  # the site has none, and needs only the names above

    image, png = Image.new("L", (680, 48), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((8, 8), NOTICE, fill=80, font=ImageFont.load_default(28))
    image.save(png, "png")
    return base64.b64encode(png.getvalue()).decode()
