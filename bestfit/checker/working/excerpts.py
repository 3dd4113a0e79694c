"""Quote a piece of the learner's code, or point to it."""

import ast
from typing import Any


def text_of(node: Any) -> str:
    if node.lineno != node.end_lineno:
        return ast.unparse(node).split("\n")[0]
    return node.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()


def mark(*nodes: Any) -> str:
    """The lines that hold these nodes, with ^^^ under each."""
    carets: dict[tuple[int, bytes], set[int]] = {}
    for node in filter(None, nodes):
        line = node.lines[node.lineno - 1]
        end = node.end_col_offset if node.end_lineno == node.lineno else len(line)
        columns = range(len(line[: node.col_offset].decode()), len(line[:end].decode()))
        carets.setdefault((node.lineno, line), set()).update(columns)
    shown = []
    for (number, line), under in sorted(carets.items(), key=lambda item: item[0]):
        pointer = "".join("^" if i in under else " " for i in range(max(under) + 1))
        shown += [f"line {number:<3} {line.decode()}", f"{'':8} {pointer}"]
    return "\n".join(shown)
