"""Notice a number such as −999 that may be a code for "no value"."""

import numpy as np

_NINES = [99, 999, 9999, 99999, 999999, 99.9, 99.99, 999.9, 999.99, 9999.9, 998, 9998, 888, 8888]
_CODES = [*_NINES, *(-code for code in _NINES), -9.99, -9, -1]


def suspected_codes(values: np.ndarray) -> list[float]:
    """The usual codes that stand apart from all the other values, which must not be NaN."""
    if values.min() not in _CODES and values.max() not in _CODES:
        return []
    coded = np.isin(values, _CODES)
    rest = values[~coded]
    if len(rest) < 3 or rest.min() == rest.max():
        return []
    codes, counts = np.unique(values[coded], return_counts=True)
    rules = (is_repeated_far_away, is_the_only_negative, is_very_far_away)
    return [
        int(code) if code.is_integer() else code
        for code, count in zip(codes.tolist(), counts.tolist(), strict=True)
        if any(rule(code, count, rest) for rule in rules) and not is_a_shop_price(code, rest)
    ]


def _distance(code: float, rest: np.ndarray) -> float:
    """How far a code lies outside the other values, in multiples of their range."""
    return float(max(rest.min() - code, code - rest.max()) / np.ptp(rest))


def is_repeated_far_away(code: float, count: int, rest: np.ndarray) -> bool:
    """`99` twice, among ages from 18 to 65."""
    return count > 1 and code != -1 and _distance(code, rest) > 0.5


def is_the_only_negative(code: float, count: int, rest: np.ndarray) -> bool:
    """`-99` among rainfalls from 0 to 400. A real −1 would have neighbours such as 0 and 2."""
    if code == -1:
        return count > 1 and rest.min() >= 5
    return code < 0 <= rest.min() and (count > 1 or code <= -99)


def is_very_far_away(code: float, count: int, rest: np.ndarray) -> bool:
    """`9999` once, among heights from 150 to 190."""
    return abs(code) >= 99 and _distance(code, rest) > 5


def is_a_shop_price(code: float, rest: np.ndarray) -> bool:
    """`999` among 199, 249 and 499."""
    return code > 0 and bool(np.mean(np.floor(rest) % 10 == 9) > 0.5)
