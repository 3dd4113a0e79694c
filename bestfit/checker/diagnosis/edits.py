"""Edits that each undo one idea, such as a sum for a mean. Each has the words to say it in."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

import numpy as np

from helpers.inputs import Array

from ..working.excerpts import text_of
from ..working.rewriting import Change, from_template, with_fields


@dataclass(frozen=True, eq=False)
class Edit:
    node: Any
    change: Change
    cause: str
    words: str
    values: Sequence[Array] = ()  # what `_value` stands for in the change, in each trial
    elsewhere: Mapping[Any, Change] = field(default_factory=dict)  # the same idea, at other nodes

    @property
    def changes(self) -> dict[Any, Change]:
        return {self.node: self.change, **self.elsewhere}


# Within a family, one is easily taken for another.
FAMILIES: list[dict[str, str]] = [
    {"sum": "a sum", "mean": "a mean", "median": "a median"},
    {"var": "a variance", "std": "a standard deviation"},
    {"log": "the natural log", "log10": "the log to base 10", "exp": "the exponential"},
    {"sqrt": "a square root", "square": "a square", "abs": "the size without its sign"},
    {
        "max": "the largest value",
        "min": "the smallest value",
        "argmax": "the position of the largest value",
        "argmin": "the position of the smallest value",
    },
    {"slope": "the slope", "intercept": "the intercept"},
    {"coef_": "the slopes", "intercept_": "the intercept"},
    {"fitted": "the predictions", "residuals": "the residuals"},
    {"cooks_distance": "Cook's distance", "leverage": "the leverage", "residuals": "the residuals"},
    {
        "confidence_interval": "a confidence interval",
        "prediction_interval": "a prediction interval",
    },
    {"transform": "the scaling as it was learned", "fit_transform": "a newly learned scaling"},
    {"isna": "the rows with a gap", "notna": "the rows with no gap"},
    {"ones": "ones", "zeros": "zeros"},
    {"cov": "a covariance", "corrcoef": "a correlation", "corr": "a correlation"},
]
VERBS = {ast.Add: "adds", ast.Sub: "subtracts", ast.Mult: "multiplies", ast.Div: "divides"}
NEEDS = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide"}
SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**", ast.MatMult: "@"}
# Operators that look alike: what was written, what is needed, and the difference.
LOOKALIKES = [
    (ast.Mult, ast.Pow, "* for **", "One star multiplies. A power needs two: `**`."),
    (ast.FloorDiv, ast.Div, "// for /", "`//` removes the fraction. `/` keeps it."),
    (ast.Mult, ast.MatMult, "* for @", "`*` multiplies entry by entry. A matrix product is `@`."),
    (ast.BitOr, ast.BitAnd, "or for and", "`|` means or, and this step needs both to be true."),
    (ast.BitAnd, ast.BitOr, "and for or", "`&` means and, and this step needs either to be true."),
]
# Steps that get left out: the name, the code, and what is true without it.
FOR_ANY_VALUE = [
    ("square root", "_np.sqrt(A)", "is used without taking its square root."),
    ("square", "A ** 2", "is used without being squared."),
    ("log", "_np.log(A)", "is in its own units, and this step needs its log."),
    ("exp", "_np.exp(A)", "is still a log. It has to be converted back, with `np.exp`."),
]
FOR_ONE_NUMBER = [
    ("× 100", "A * 100", "is a share, and a percentage is 100 times that."),
    ("1 minus", "1 - A", "has to be subtracted from 1."),
]
FOR_A_COLUMN = [
    ("abs", "_np.abs(A)", "keeps its signs, and this step needs only the sizes."),
    ("mean", "_np.mean(A)", "holds several values, and this step needs their mean."),
    ("sum", "_np.sum(A)", "holds several values, and this step needs their sum."),
]
FOR_A_MASK = [("not", "~A", "picks exactly the rows that should be left out.")]
UNNEEDED = {
    "sqrt": "takes a square root", "square": "squares", "abs": "removes the sign",
    "log": "takes a log", "exp": "undoes a log", "mean": "takes a mean", "sum": "adds up",
    "round": "rounds", "int": "removes the fraction",
}  # fmt: skip


def function_name(node: Any) -> str:
    """ "mean", for both `np.mean(a)` and `a.mean()`."""
    named = node.func if isinstance(node, ast.Call) else node
    return getattr(named, "attr", getattr(named, "id", ""))


def mixed_up_function(node: Any) -> Iterator[Edit]:
    """`np.sum(squares)` for their mean."""
    is_called = getattr(node.parent, "func", None) is node
    if not isinstance(node, ast.Call | ast.Attribute) or is_called:
        return
    name = function_name(node)
    for family in (family for family in FAMILIES if name in family):
        for other in (other for other in family if other != name):
            words = f"`{text_of(node)}` gives {family[name]}, and this step needs {family[other]}."
            yield Edit(node, _renamed(node, other), f"{name} for {other}", words)


def _renamed(node: Any, name: str) -> Change:
    if isinstance(node, ast.Attribute):
        return with_fields(node, attr=name)
    owner = getattr(node.func, "value", None)
    if owner is None or getattr(owner, "id", "") == "math":
        owner = ast.Name("_np", ast.Load())
    return with_fields(node, func=ast.Attribute(owner, name, ast.Load()))


def wrong_operator(node: Any) -> Iterator[Edit]:
    """`m + rate * dm`, for a step downhill."""
    if not isinstance(node, ast.BinOp | ast.AugAssign):
        return
    written, text = type(node.op), text_of(node)
    for other in (other for other in NEEDS if written in VERBS and other is not written):
        words = f"`{text}` {VERBS[written]} where it should {NEEDS[other]}."
        if isinstance(node, ast.BinOp):
            words = f"In `{text}`, the `{SIGNS[written]}` before `{text_of(node.right)}` "
            words += f"{VERBS[written]}, and this step should {NEEDS[other]}."
        cause = f"{SIGNS[written]} for {SIGNS[other]}"
        yield Edit(node, with_fields(node, op=other()), cause, words)
    for wrong, other, cause, words in LOOKALIKES:
        if written is wrong:
            yield Edit(node, with_fields(node, op=other()), cause, f"Look at `{text}`. {words}")


def subtracted_for_negative_factor(node: Any) -> Iterator[Edit]:
    """`x - 0.4`, for `-0.4 * x`."""
    match node:
        case ast.BinOp(ast.Name() as name, ast.Sub(), ast.Constant() as number):
            words = f"`{text_of(node)}` subtracts {text_of(number)} once, whatever `{name.id}` is. "
            words += f"This step needs that change for each unit of `{name.id}`, so it multiplies."
            change = from_template("-B * A", A=name, B=number)
            yield Edit(node, change, "- for a negative factor", words)


def wrong_way_round(node: Any) -> Iterator[Edit]:
    """`y_hat - y`, `Sxx / Sxy`, or `ols(y, x)`."""
    faults = {
        ast.Sub: "subtracts in the wrong order",
        ast.Div: "divides in the wrong order",
        ast.Pow: "has its base and its power swapped",
    }
    if isinstance(node, ast.BinOp) and type(node.op) in faults:
        change = with_fields(node, left=node.right, right=node.left)
        yield Edit(node, change, "wrong way round", f"`{text_of(node)}` {faults[type(node.op)]}.")
    if isinstance(node, ast.Call):
        for i, j in combinations(range(len(node.args)), 2):
            swapped = [*node.args]
            swapped[i], swapped[j] = swapped[j], swapped[i]
            words = f"`{text_of(node.func)}` is given `{text_of(node.args[i])}` and "
            words += f"`{text_of(node.args[j])}` in the wrong order."
            yield Edit(node, with_fields(node, args=swapped), "arguments swapped", words)


def misplaced_brackets(node: Any) -> Iterator[Edit]:
    """`y - m*x + b`, in which b is not part of what is subtracted."""
    if isinstance(node, ast.UnaryOp) and isinstance(getattr(node.operand, "op", None), ast.Pow):
        power: Any = node.operand
        words = f"Python reads `{text_of(node)}` as a power with a minus sign in front. To square "
        words += "a negative number, put it in brackets."
        yield Edit(
            node, from_template("(-A) ** B", A=power.left, B=power.right), "minus outside", words
        )
    is_whole = not isinstance(node.parent, ast.BinOp) or _is_bracketed(node, node.parent)
    if not (isinstance(node, ast.BinOp) and is_whole):
        return
    terms = _terms(node)
    parts = {f"T{i}": term for i, term in enumerate(terms) if i % 2 == 0}
    code = [term if i % 2 else f"T{i}" for i, term in enumerate(terms)]
    for i, j in combinations(range(0, min(len(terms), 17), 2), 2):
        if j - i < len(terms) - 1:
            template = " ".join([*code[:i], "(", *code[i : j + 1], ")", *code[j + 1 :]])
            part = " ".join(_as_written(term) for term in terms[i : j + 1]).replace(" ** ", "**")
            words = f"`{part}` has to be calculated first. It has no brackets around it, so Python "
            words += "does the steps in another order."
            yield Edit(node, from_template(template, **parts), "brackets", words)


def _as_written(term: Any) -> str:
    if isinstance(term, str):
        return term
    return f"({text_of(term)})" if isinstance(term, ast.BinOp) else text_of(term)


def _is_bracketed(child: Any, parent: Any) -> bool:
    if child is parent.right:
        return child.end_col_offset != parent.end_col_offset
    return child.col_offset != parent.col_offset


def _terms(node: Any) -> list[Any]:
    """Operands and signs as they are written, down to the next brackets."""
    left, right = (
        _terms(side) if isinstance(side, ast.BinOp) and not _is_bracketed(side, node) else [side]
        for side in (node.left, node.right)
    )
    return [*left, SIGNS.get(type(node.op), "%"), *right]


def steps_out_of_order(node: Any) -> Iterator[Edit]:
    """`np.sum(dx) ** 2`, which squares after adding up."""
    outer = _one_step(node)
    inner = outer and _one_step(outer[2])
    if outer and inner and {outer[0], inner[0]} & {"sum", "mean", "median"}:
        change = from_template(inner[1].replace("A", f"({outer[1]})"), A=inner[2])
        words = f"`{text_of(node)}` takes the {inner[0]} first and the {outer[0]} second. "
        yield Edit(node, change, "steps in the wrong order", f"{words}The order matters.")


def _one_step(node: Any) -> tuple[str, str, Any] | None:
    """For `np.sqrt(a)`, `a.mean()` or `a ** 2`: the step's name, its code, and `a`."""
    match node:
        case ast.BinOp(inner, ast.Pow(), ast.Constant(2 | 0.5 as power)):
            return "square" if power == 2 else "sqrt", f"A ** {power}", inner
        case ast.Call(_, [inner], []) | ast.Call(ast.Attribute(inner), [], []):
            name = function_name(node)
            if name in {*UNNEEDED, "median"} - {"int"}:
                return name, f"_np.{name}(A)", inner
    return None


def step_not_needed(node: Any) -> Iterator[Edit]:
    """`1 - (6/4)**2`, or `round(result)`."""
    name, _, inner = _one_step(node) or ("", "", None)
    if isinstance(node, ast.Call) and function_name(node) in ("round", "int"):
        is_method = isinstance(node.func, ast.Attribute) and text_of(node.func.value) != "np"
        name, inner = function_name(node), node.func.value if is_method else node.args[0]  # type: ignore[attr-defined]
    if name in UNNEEDED:
        words = f"`{text_of(node)}` {UNNEEDED[name]}, and that step does not belong here."
        if name in ("round", "int"):
            words = f"`{text_of(node)}` {UNNEEDED[name]}, which loses digits that are needed."
        yield Edit(node, from_template("A", A=inner), f"extra {name}", words)


def step_missing(node: Any, values: Array) -> Iterator[Edit]:
    """A variance, where its root is needed."""
    if isinstance(node, ast.Constant):  # a root of a typed number would only undo a later slip
        return
    steps = [*FOR_ANY_VALUE]
    if values.size == 1:
        steps += FOR_ONE_NUMBER
    else:
        steps += FOR_A_MASK if np.isin(values, (0, 1)).all() else FOR_A_COLUMN
    for name, code, words in steps:
        yield Edit(
            node, from_template(code, A=node), f"missing {name}", f"`{text_of(node)}` {words}"
        )


def wrong_divisor(node: Any) -> Iterator[Edit]:
    """n for n − 1, or the reverse."""
    text = text_of(node)
    if isinstance(node, ast.Call) and function_name(node) in ("var", "std", "cov"):
        others = [keyword for keyword in node.keywords if keyword.arg != "ddof"]
        for ddof, needed, used in ((0, "n", "n − 1"), (1, "n − 1", "n")):
            change = with_fields(node, keywords=[*others, ast.keyword("ddof", ast.Constant(ddof))])
            words = (
                f"`{text}` divides by {used}. To match the rest of the calculation, it has to "
                f"divide by {needed}."
            )
            yield Edit(node, change, "divisor", f"{words} `ddof` sets that.")


def wrong_position(node: Any) -> Iterator[Edit]:
    """`slopes[0]`, for the second input."""
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
        position = node.slice.value
        if type(position) is int:
            words = f"`{text_of(node)}` picks the wrong one. Positions count from 0."
            for other in {0, 1, position - 1, position + 1} - {position, -1}:
                change = with_fields(node, slice=ast.Constant(other))
                yield Edit(node, change, "wrong position", words)


def result_not_kept(node: Any) -> Iterator[Edit]:
    """`table.drop(2)`, on a line of its own."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner))) | ast.BinOp(ast.Name(owner))):
            keeping = ast.Assign([ast.Name(owner, ast.Store())], node.value)
            words = f"`{text_of(node)}` makes a new value and nothing keeps it, so `{owner}` is "
            yield Edit(node, with_fields(keeping), "result not kept", f"{words}not changed.")


def wrong_side_of_a_loop(node: Any) -> Iterator[Edit]:
    """`total = 0` inside the loop, or `total / n` on every turn."""
    if not (isinstance(node, ast.For) and len(node.body) > 1):
        return
    first, last = node.body[0], node.body[-1]
    moves = [
        (first, [first, ast.For(node.target, node.iter, node.body[1:], [])], "before"),
        (last, [ast.For(node.target, node.iter, node.body[:-1], []), last], "after"),
    ]
    for statement, body, place in moves:
        words = (
            f"`{text_of(statement)}` is inside the loop, so it happens every time that the loop "
            "repeats. It "
        )
        words += f"should happen once, {place} the loop."
        yield Edit(node, with_fields(ast.If(ast.Constant(True), body, [])), "indentation", words)


def term_not_needed(node: Any) -> Iterator[Edit]:
    """`m * change + b`, in which b plays no part."""
    if not (isinstance(node, ast.BinOp) and type(node.op) in VERBS):
        return
    doing = {ast.Add: "adding", ast.Sub: "subtracting", ast.Mult: "multiplying by"}
    pairs = [(node.left, node.right)]
    if isinstance(node.op, ast.Add | ast.Mult):
        pairs.append((node.right, node.left))
    for kept, extra in pairs:
        if isinstance(getattr(extra, "op", None), ast.Add | ast.Sub):  # that is several terms
            continue
        action = f"{doing.get(type(node.op), 'dividing by')} `{text_of(extra)}`"
        words = f"In `{text_of(node)}`, {action} is a step that does not belong."
        yield Edit(node, from_template("A", A=kept), f"extra term: {action}", words)
