"""A widget lives until the cell that made it is run again."""

import ipywidgets

from bestfit.shell import cell_id, running_request

_made_in: dict[str, tuple[str, list[ipywidgets.DOMWidget]]] = {}


def running_cell() -> tuple[str, str] | None:
    """The ids of the cell that a page is running, and of this run. None if there is no page."""
    request = running_request()
    # Inside `interact`, the slider that asked for a new picture stands in for the cell.
    cell = cell_id() or request.get("content", {}).get("comm_id")
    return (cell, request["header"]["msg_id"]) if cell else None


def close_on_rerun(widget: ipywidgets.DOMWidget) -> None:
    """Note which cell made this widget. Close those from that cell's previous run.

    ipywidgets keeps every widget until it is closed, so rerunning a cell would pile them up.
    """
    if not (running := running_cell()):
        return
    cell, run = running
    last_run, widgets = _made_in.get(cell, (run, []))
    if last_run == run:
        _made_in[cell] = run, [*widgets, widget]
        return
    _made_in[cell] = run, [widget]
    for old in widgets:
        for part in (old.layout, getattr(old, "style", old), old):
            part.close()
