"""Small changes to a syntax tree, each of which undoes one kind of slip."""

import ast
import copy
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import Any

SIGNS = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**", ast.MatMult: "@",
    ast.FloorDiv: "//", ast.BitXor: "^", ast.BitAnd: "&", ast.BitOr: "|", ast.Mod: "%",
}  # fmt: skip
MIXED_UP = {"+": "- *", "-": "+ /", "*": "/ + @", "/": "*", "**": "*", "@": "*", "//": "/"}
MIXED_UP |= {"^": "**", "&": "|", "|": "&", "%": "/"}
_FAMILIES = """mean sum median max, var std, exp log log10, sqrt square abs, max min argmax argmin,
    slope intercept, coef_ intercept_, fitted residuals, m b, leverage cooks_distance,
    confidence_interval prediction_interval predict, transform fit_transform, isna notna,
    ones zeros, cov corrcoef corr, solve dot, dropna copy"""
FAMILIES = [family.split() for family in _FAMILIES.split(",")]
STEPS = ["_np.sum(A)", "_np.mean(A)", "_np.sqrt(A)", "_np.abs(A)", "A ** 2", "_np.exp(A)"]
STEPS += ["_np.log(A)", "A - _np.mean(A)", "A * 2", "A * 100", "1 - A", "_np.median(A)", "~A"]
SHAPES = ["_np.reshape(A, (-1, 1))", "_np.ravel(A)"]
COUNTING = ("drop", "range", "delete")
PICKS = ["A[0]", "A[1]", "A[-1]", "A[0, 1]", "A.slope"]


@dataclass(frozen=True, eq=False)
class Edit:
    """Put `template` in place of `node`. Its capital letters stand for `parts`; A is the node."""

    node: Any
    kind: str
    template: str
    parts: Mapping[str, Any] = field(default_factory=dict)


@lru_cache(4096)
def _template(text: str) -> Any:
    (statement,) = ast.parse(text).body
    return statement.value if isinstance(statement, ast.Expr) else statement


def _rebuilt(node: Any, change: Any) -> Any:
    twin = copy.copy(node)
    for name, value in ast.iter_fields(node):
        if isinstance(value, list):
            setattr(twin, name, [change(v) if isinstance(v, ast.AST) else v for v in value])
        elif isinstance(value, ast.AST):
            setattr(twin, name, change(value))
    return twin


def applied(tree: ast.Module, edits: Sequence[Edit]) -> ast.Module:
    """A tree with the edits made. It shares every branch that they leave alone."""
    at, above = {edit.node: edit for edit in edits}, set()
    for node in at:
        while node := getattr(node, "parent", None):
            above.add(node)

    def visit(node: Any) -> Any:
        if edit := at.get(node):
            return fill(_template(edit.template), edit)
        return _rebuilt(node, visit) if node in above or not hasattr(node, "parent") else node

    def fill(node: Any, edit: Edit) -> Any:
        if isinstance(node, ast.Name) and node.id == "A":
            return _rebuilt(edit.node, visit)
        if isinstance(node, ast.Name) and node.id in edit.parts:
            return visit(edit.parts[node.id])
        return _rebuilt(node, lambda child: fill(child, edit))

    return visit(tree)


def changed(node: Any, kind: str, **fields: Any) -> Edit:
    twin = type(node)(**dict(ast.iter_fields(node)) | fields)
    return Edit(node, kind, "B", {"B": ast.fix_missing_locations(ast.copy_location(twin, node))})


def _bracketed(child: Any, parent: Any) -> bool:
    ends = [(n.col_offset, n.end_col_offset) for n in (child, parent)]
    return ends[0][child is parent.right] != ends[1][child is parent.right]


def _terms(node: Any, opened: Any = None) -> list[Any]:
    """Operands and signs as they are written, down to the next brackets, or through `opened`."""
    sides = [
        _terms(side, opened)
        if isinstance(side, ast.BinOp) and (side is opened or not _bracketed(side, node))
        else [side]
        for side in (node.left, node.right)
    ]
    return [*sides[0], SIGNS.get(type(node.op), "%"), *sides[1]]


def _regroupings(node: Any) -> Iterator[Edit]:
    """Add, remove or move one pair of brackets."""
    inner = [term for term in _terms(node)[::2] if isinstance(term, ast.BinOp)]
    for opened in [None, *inner]:
        terms = _terms(node, opened)
        parts = {f"T{i}": term for i, term in enumerate(terms) if i % 2 == 0}
        words = [term if i % 2 else f"T{i}" for i, term in enumerate(terms)]
        if opened:
            yield Edit(node, "brackets", " ".join(words), parts)
        for i, j in combinations(range(0, min(len(terms), 17), 2), 2):
            huge = i and words[i - 1] == "**" and words[i + 1 : j] != ["/"]
            if j - i < len(terms) - 1 and not huge:
                text = " ".join([*words[:i], "(", *words[i : j + 1], ")", *words[j + 1 :]])
                yield Edit(node, "brackets", text, parts)


def _step_of(node: Any) -> tuple[str, Any, dict[str, Any]] | None:
    """For `np.mean(a)` or `a.mean()`: a template for that step, and what it is applied to."""
    match node:
        case ast.Call(ast.Attribute(inner, name), [], []):
            return f"({{}}).{name}()", inner, {}
        case ast.Call(function, [inner], []):
            return f"F{id(node)}({{}})", inner, {f"F{id(node)}": function}
    return None


def _arithmetic(node: ast.BinOp) -> Iterator[Edit]:
    sign, sides = SIGNS.get(type(node.op), "%"), {"L": node.left, "R": node.right}
    for other in MIXED_UP[sign].split():
        yield Edit(node, "operator", f"L {other} R", sides)
    if sign == "*" and getattr(node.right, "value", None) in (2, 0.5, 0.9):
        yield Edit(node, "operator", "L ** R", sides)
    if sign in ("-", "/", "**", "@"):
        yield Edit(node, "sides", f"R {sign} L", sides)
    yield from (Edit(node, "extra", side, sides) for side in "LR")
    parent = vars(node)["parent"]
    if not isinstance(parent, ast.BinOp) or _bracketed(node, parent):
        yield from _regroupings(node)
    left, right = _step_of(node.left), _step_of(node.right)
    for step, text in ((left, f"X {sign} R"), (right, f"L {sign} X")):
        if step:
            yield Edit(node, "brackets", step[0].format(text), sides | step[2] | {"X": step[1]})
    if left and right:
        both = left[2] | {"L": left[1], "R": right[1]}
        yield Edit(node, "brackets", left[0].format(f"L {sign} R"), both)


def _calls(node: ast.Call) -> Iterator[Edit]:
    if len(node.args) >= 2:
        yield changed(node, "arguments", args=[node.args[1], node.args[0], *node.args[2:]])
    if node.args:
        yield Edit(node, "extra", "X", {"X": node.args[0]})
    if isinstance(node.func, ast.Attribute):
        yield Edit(node, "extra", "X", {"X": node.func.value})
        for ddof in (0, 1) if node.func.attr in ("var", "std", "cov") else ():
            yield changed(node, "divisor", keywords=[ast.keyword("ddof", ast.Constant(ddof))])
    if not (step := _step_of(node)):
        return
    outer, inner, parts = step
    if deeper := _step_of(inner):
        text = deeper[0].format(outer.format("X"))
        yield Edit(node, "sequence", text, parts | deeper[2] | {"X": deeper[1]})
    if isinstance(inner, ast.BinOp):
        sign, parts = SIGNS.get(type(inner.op), "%"), parts | {"L": inner.left, "R": inner.right}
        yield Edit(node, "brackets", f"{outer.format('L')} {sign} R", parts)
        yield Edit(node, "brackets", f"L {sign} {outer.format('R')}", parts)


def _statements(node: Any) -> Iterator[Edit]:
    match node:
        case ast.For(body=[*rest, last]) if rest or isinstance(last, ast.Return):
            loop = ast.For(node.target, node.iter, rest or [ast.Pass()], [])
            both = ast.fix_missing_locations(ast.If(ast.Constant(True), [loop, last], []))
            yield Edit(node, "indentation", "B", {"B": both, "shown": last})
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
            yield Edit(node, "not kept", f"{name} = X", {"X": node.value})
        case ast.AugAssign(op=ast.Add() | ast.Sub()):
            other = ast.Sub() if isinstance(node.op, ast.Add) else ast.Add()
            yield changed(node, "operator", op=other)
        case ast.Assign([ast.Name(name)]) if isinstance(vars(node).get("parent"), ast.For):
            yield Edit(node, "overwritten", f"{name} = {name} + X", {"X": node.value})
        case ast.Assign([ast.Tuple([first, second])]):
            yield changed(node, "order", targets=[ast.Tuple([second, first], ast.Store())])


def _expressions(node: Any, names: Sequence[str], numbers: Sequence[float]) -> Iterator[Edit]:
    match node:
        case ast.BinOp():
            yield from _arithmetic(node)
        case ast.Call():
            yield from _calls(node)
        case ast.UnaryOp(operand=operand):
            yield Edit(node, "sign", "X", {"X": operand})
            if isinstance(operand, ast.BinOp) and isinstance(operand.op, ast.Pow):
                yield Edit(node, "minus", "(-L) ** R", {"L": operand.left, "R": operand.right})
        case ast.Tuple([first, second]) | ast.List([first, second]):
            yield changed(node, "order", elts=[second, first])
        case ast.Subscript(value, inside):
            yield Edit(node, "extra", "X", {"X": value})
            if isinstance(inside, ast.Slice):
                turned = ast.Slice(inside.upper, inside.lower)
                yield changed(node, "rows", slice=turned)
        case ast.Constant(int() | float() as value) if not isinstance(value, bool):
            near = {value - 1, value + 1, value * 10, value / 10, 0, 1, 2, -1, 0.5, 100, *numbers}
            yield from (Edit(node, "number", repr(other)) for other in sorted(near - {value}))
            if _is_position(node):
                yield from (Edit(node, "out by one", repr(value + step)) for step in (-1, 1))
            yield from (Edit(node, "fixed number", name) for name in names)
        case ast.Name(name):
            yield from (Edit(node, "name", other) for other in names if other != name)


def _is_position(node: Any) -> bool:
    called = ast.unparse(getattr(node.parent, "func", node))
    return isinstance(node.parent, ast.Slice | ast.Subscript) or called.endswith(COUNTING)


def _functions(node: Any) -> Iterator[Edit]:
    name = getattr(node, "attr", None) or getattr(node, "id", None)
    called = getattr(node.parent, "func", None) is node
    for other in (other for family in FAMILIES if name in family for other in family):
        if other != name and isinstance(node, ast.Attribute):
            yield changed(node, "function", attr=other)
        elif other != name and called:
            yield Edit(node, "function", f"_np.{other}")


def edits_of(node: Any, names: Sequence[str], numbers: Sequence[float]) -> Iterator[Edit]:
    """Every edit at one node. `names` and `numbers` are what the learner might have meant."""
    if isinstance(node, ast.stmt):
        yield from _statements(node)
    elif is_value(node):
        yield from _expressions(node, names, numbers)
        yield Edit(node, "lost sign", "-A")
        yield from (Edit(node, "missing step", step) for step in STEPS)
        if not isinstance(node, ast.Constant):
            yield from (Edit(node, "shape", shape) for shape in SHAPES)
            yield from (Edit(node, "whole", pick) for pick in PICKS)
            for other in [*names, *map(repr, numbers)]:
                yield from (Edit(node, "missing term", f"A {sign} {other}") for sign in "+-*/")
    if isinstance(node, ast.Attribute | ast.Name) and isinstance(node.ctx, ast.Load):
        yield from _functions(node)


def is_value(node: Any) -> bool:
    """An expression that stands for data, and not for a function or a module."""
    if not isinstance(node, ast.expr) or isinstance(node, ast.Slice | ast.Starred | ast.Lambda):
        return False
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return False
    is_function = getattr(vars(node)["parent"], "func", None) is node
    return not is_function and ast.unparse(node) not in ("np", "np.linalg", "pd", "math", "self")
