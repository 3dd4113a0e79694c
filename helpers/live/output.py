"""How a widget lives in a cell's output: with a still picture, and until the cell is run again."""

import base64
import io
import warnings
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython
from matplotlib.figure import Figure
from PIL import Image

Bundle = tuple[dict[str, Any], dict[str, Any]]  # an output's data and its metadata

_made_in: dict[str, tuple[str, list[ipywidgets.DOMWidget]]] = {}


def own(widget: ipywidgets.DOMWidget) -> list[ipywidgets.DOMWidget]:
    """Note which cell made this widget. Close, and return, those from that cell's previous run.

    ipywidgets keeps every widget until it is closed, so rerunning a cell would pile them up.
    """
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    # Inside `interact`, the slider that asked for a new picture stands in for the cell.
    cell = request.get("metadata", {}).get("cellId") or request.get("content", {}).get("comm_id")
    if cell is None:
        return []
    run = request["header"]["msg_id"]
    last_run, widgets = _made_in.get(cell, (run, []))
    if last_run == run:
        _made_in[cell] = run, [*widgets, widget]
        return []
    _made_in[cell] = run, [widget]
    for old in widgets:
        for part in (old.layout, getattr(old, "style", old), old):
            part.close()
    return widgets


def picture(figure: Figure, alt: str, **options: Any) -> Bundle:
    """A figure as a PNG at twice its size, so that it is sharp on a dense screen."""
    full, small = io.BytesIO(), io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "(Glyph .* missing|Matplotlib currently does not supp)")
        figure.savefig(
            full, dpi=2 * figure.dpi, format="png", pil_kwargs={"compress_level": 0}, **options
        )
    image = Image.open(full).convert("RGB")
    image.quantize(method=Image.Quantize.FASTOCTREE).save(small, "png")
    data = {"image/png": base64.b64encode(small.getvalue()).decode(), "text/plain": alt}
    return data, {"image/png": {"width": image.width // 2, "alt": alt}}


def with_view(widget: ipywidgets.DOMWidget, bundle: Bundle) -> Bundle:
    """Add the live view. The mark in the metadata lets saving take the view out again."""
    data, metadata = bundle
    view = {"application/vnd.jupyter.widget-view+json": widget.get_view_spec()}
    return data | view, metadata | {"bestfit": {}}
