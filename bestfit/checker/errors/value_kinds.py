"""What a value is, in a learner's words."""

from typing import Any

import numpy as np

NAMES = {
    "ndarray": "a NumPy array",
    "Series": "a pandas column",
    "DataFrame": "a whole table",
    "str": "text",
    "NoneType": "`None`",
    "list": "a plain list",
    "Fit": "a whole fit from `ols`",
    "Descent": "a whole descent, with every step in it",
}


def kind_of(value: Any) -> str:
    if type(value).__name__ in NAMES:
        return NAMES[type(value).__name__]
    if isinstance(value, type):
        return "a class that has not been called"
    if callable(value):
        kind = "method" if hasattr(value, "__self__") else "function"
        return f"a {kind} that has not been called"
    if hasattr(value, "predict"):
        return "a whole model"
    if isinstance(value, int | float | np.number):
        return "one number"
    return f"a {type(value).__name__}"


def is_table(value: Any) -> bool:
    return type(value).__name__ == "DataFrame"


def is_column(value: Any) -> bool:
    return type(value).__name__ == "Series"
