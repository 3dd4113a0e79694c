"""The script and the style sheet that show an explorer, in a notebook or on a page."""

from pathlib import Path

HERE = Path(__file__).parent
SCRIPT = "\n".join(
    (HERE / f"{name}.js").read_text(encoding="utf-8") for name in ("link", "controls", "widget")
)
CSS = (HERE / "widget.css").read_text(encoding="utf-8")
