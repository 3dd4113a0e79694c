"""What can be read from the wrong results alone: which part is wrong, and by what."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np

from helpers.formatting import count, listed, number
from helpers.inputs import Array
from helpers.maths.fit import Fit

from ..comparison import EXACT, same
from ..runner import Run, as_numbers
from .finding import BLANK, Finding

SIGN = Finding("sign", "The size is right, and the sign is not.")


def kind_of(value: Any) -> str:
    """What a value is, in a learner's words."""
    if isinstance(value, Fit):
        return "a whole fit from `ols`"
    if isinstance(value, type):
        return "a class, not yet called"
    if callable(value):
        return (
            f"a {'method' if hasattr(value, '__self__') else 'function'} that has not been called"
        )
    if hasattr(value, "predict"):
        return "a whole model"
    if isinstance(value, int | float | np.number):
        return "one number"
    names = {"ndarray": "a NumPy array", "Series": "a pandas column", "DataFrame": "a whole table"}
    names |= {"str": "text", "NoneType": "`None`", "list": "a plain list"}
    names |= {"Descent": "a whole descent, with every step in it"}
    return names.get(type(value).__name__, f"a {type(value).__name__}")


def wrong_kind(attempt: Run, size: int, names: Sequence[str], subject: str) -> Finding | None:
    """A result that is not the right amount of finite numbers. `subject` is "Your answer is"."""
    result, got = attempt.result, attempt.numbers
    parts = list(result) if isinstance(result, tuple | list) else [result]
    if any(part is ... for part in parts):
        return BLANK
    if got is None:
        odd = next((part for part in parts if as_numbers(part) is None), result)
        advice = ""
        if isinstance(odd, str):
            advice = " Give the number alone, with no quotes or words."
        elif callable(odd):
            advice = " Brackets after its name call it, and give its result."
        elif hasattr(odd, "predict") or hasattr(odd, "mse"):
            advice = " Pick out the part that the exercise asks for."
        return Finding(
            "not a number", f"{subject} {kind_of(odd)}, where a number is needed.{advice}"
        )
    if got.size != size and len(parts) == len(names) == size:
        many = [f"`{n}`" for n, part in zip(names, parts, strict=True) if np.size(part) > 1]
        verb = "is a whole array" if len(many) == 1 else "are whole arrays"
        return Finding("array for a number", f"{listed(many)} {verb}, where one number is needed.")
    if got.size != size:
        needed = f"{count(size, 'number')} {'is' if size == 1 else 'are'} needed"
        named = f": {listed(names)}" if len(names) == size > 1 else ""
        message = f"{subject} {count(got.size, 'number')}, where {needed}{named}."
        return Finding("wrong number of values", message)
    return None


def not_finite(attempt: Run, subject: str) -> Finding | None:
    if attempt.numbers is None or np.isfinite(attempt.numbers).all():
        return None
    return Finding(
        None,
        f"{subject} NaN or infinity. Look for a gap in the data, a division by zero, a log or "
        "root of a negative number, or a huge power.",
    )


def multiple(got: Sequence[Array], right: Sequence[Array], rows: Sequence[int]) -> Finding | None:
    """The same factor in every case, or the same multiple of a power of the number of rows."""
    if not right[-1].any():
        return None
    at = abs(right[-1]).argmax()
    for power, words in ((0, ""), (1, " n times"), (-1, " 1/n of")):
        sizes = np.array(rows, dtype=float) ** power
        ratio = got[-1][at] / right[-1][at] / sizes[-1]
        if not 1e-7 < abs(ratio) < 1e7 or (power and len(set(rows)) == 1):
            continue
        tens = 10.0 ** round(np.log10(abs(ratio)))
        for factor in (np.sign(ratio) * tens, float(Fraction(ratio).limit_denominator(4))):
            cases = zip(got, right, sizes, strict=True)
            if abs(factor) > 0 and all(same(a, factor * n * b, EXACT) for a, b, n in cases):
                if factor == -1 and not power:
                    return SIGN
                times = f" {number(factor)} times" * bool(factor != 1)
                where = ", where n is the number of rows. Check each sum and mean" * bool(power)
                return Finding(
                    "fixed multiple", f"That is exactly{times}{words} the right result{where}."
                )
    return None


def wrong_part(
    got: Sequence[Array], right: Sequence[Array], rows: Sequence[int], names: Sequence[str]
) -> Finding | None:
    if len(names) < 2 or any(len(values) != len(names) for values in right):
        return None
    if all(same(a[::-1], b) for a, b in zip(got, right, strict=True)):
        return Finding("order of the values", f"Both values are right. Give {names[0]} first.")
    table, wanted = np.array(got), np.array(right)
    good = [same(table[:, i], wanted[:, i]) for i in range(len(names))]
    if not any(good):
        return None
    bad = good.index(False)
    found = Finding(
        f"only {names[bad]} is wrong",
        f"Your {names[good.index(True)]} is right. The slip is in {names[bad]}.",
    )
    return found.then(
        multiple([*table[:, [bad]]], [*wanted[:, [bad]]], rows) if len(got) > 1 else None
    )
