"""Save a notebook with pictures in place of live widgets.

A widget dies with its kernel, and a saved one reopens as "model not found".
"""

import base64
import io
from typing import Any

from PIL import Image, ImageDraw, ImageFont

VIEW = "application/vnd.jupyter.widget-view+json"
NOTICE = "Run this cell to get the controls."


def drop_views(notebook: dict[str, Any]) -> None:
    """Remove our own widgets' views from any notebook, and every widget's view from a lesson."""
    is_lesson = "bestfit" in notebook.get("metadata", {})
    for cell in notebook.get("cells", []):
        for output in cell.get("outputs", []):
            data, metadata = output.get("data", {}), output.get("metadata", {})
            if VIEW in data and (is_lesson or "bestfit" in metadata):
                del data[VIEW]
                if metadata.pop("bestfit", None) is None and "image/png" not in data:
                    data["image/png"] = _notice()
                    metadata["image/png"] = {"width": 260, "alt": NOTICE}


def _notice() -> str:
    """A picture of the notice. It hides a stock widget's repr, which nbval still compares."""
    image, png = Image.new("L", (520, 48), "white"), io.BytesIO()
    ImageDraw.Draw(image).text((8, 8), NOTICE, fill=80, font=ImageFont.load_default(28))
    image.save(png, "png")
    return base64.b64encode(png.getvalue()).decode()
