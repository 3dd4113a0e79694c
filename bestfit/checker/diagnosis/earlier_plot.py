"""`my_plot = ax`, in a cell that never sets `ax`."""

from typing import Any

from ..working.dataflow import binds
from ..working.program import Program
from ..working.source import enclosing


def about_an_earlier_plot(name: str, answer: Any, program: Program | None) -> str:
    """What to say before a judge's reply, if the plot that it judged was made by another cell."""
    if not (program and _is_part_of_a_plot(answer)):
        return ""
    earlier = [
        variable
        for variable, value in program.outside.items()
        if variable != name and _is_part_of_a_plot(value) and value.figure is answer.figure
    ]
    if not earlier or earlier[0] in _set_by_the_cell(program):
        return ""
    return (
        f"`{earlier[0]}` is a plot from an earlier cell: no line of this cell sets it. So that is "
        "the plot which was checked. For a new one, start this cell with "
        "`fig, ax = plt.subplots()`.\nAbout the earlier plot: "
    )


def _is_part_of_a_plot(value: Any) -> bool:
    return any(kind.__module__ == "matplotlib.artist" for kind in type(value).__mro__)


def _set_by_the_cell(program: Program) -> set[str]:
    node = program.nodes[0]
    return binds([node, *enclosing(node)][-1].parent)
