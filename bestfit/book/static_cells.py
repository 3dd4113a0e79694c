"""Take out of a lesson whatever makes sense only with a running kernel."""

import base64
import io
import re
from collections.abc import Collection

from nbformat import NotebookNode
from PIL import Image

from bestfit.records.saving import NOTICE

RUN_ALL = re.compile(r"\s*\(Choose Run > [^)]*\)")  # ends the text that stands in for a widget
OPTION = "\n  ○ "  # starts each option of a question
UNANSWERED = "○ Not attempted yet"


def without_live_parts(notebook: NotebookNode, hidden: Collection[str]) -> NotebookNode:
    """Change the notebook. A cell's metadata gains `question` and `options`, or `exercise`."""
    notebook.cells = [c for c in notebook.cells if not {*c.metadata.get("tags", ())} & {*hidden}]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [output for output in cell.outputs if _keep(output, cell.metadata)]
    return notebook


def _keep(output: NotebookNode, about_cell: NotebookNode) -> bool:
    """Fit an output for paper, and say if any of it is left to show."""
    data = output.get("data", {})
    if "image/png" in data:
        about = output.metadata.get("image/png", {})  # plt.show() stores nothing here
        if "footer" in about:
            data["image/png"] = _cut(data["image/png"], about.footer / about.width)
        return about.get("alt") != NOTICE
    text, was_widget = RUN_ALL.subn("", data.get("text/plain", ""))
    if text.startswith(UNANSWERED):
        about_cell.exercise = True
        return False
    if was_widget and OPTION in text:
        about_cell.question, *about_cell.options = text.split(OPTION)
        return False
    if was_widget:
        data["text/plain"] = text
    return True


def _cut(png: str, footer: float) -> str:
    """The picture without its footer, whose height is given as a share of the width."""
    image, file = Image.open(io.BytesIO(base64.b64decode(png))), io.BytesIO()
    image.crop((0, 0, image.width, image.height - round(footer * image.width))).save(file, "png")
    return base64.b64encode(file.getvalue()).decode()
