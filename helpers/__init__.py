"""Everything that the Best Fit lessons import. Type `helpers.mse??` to read any of it.

The maths is in this package. The drawing, the checking and the reading of files are in `bestfit`.
"""

from .lazy import on_first_use

_HOMES = {
    # The maths
    "mse": "helpers.maths.squared_error",
    "ols": "helpers.maths.least_squares",
    "vif": "helpers.maths.least_squares",
    "gradient_descent": "helpers.maths.gradient",
    # Tables
    "load": "helpers.datasets",
    "EXAMPLE": "helpers.datasets",
    "read_table": "helpers.tables",
    # Pictures
    "colours": "helpers.colours",
    "explore": "helpers.explore",
    "show": "bestfit.live.figures",
    # Exercises and questions
    "check": "bestfit.checker",
    "hint": "bestfit.checker",
    "solution": "bestfit.checker",
    "ask": "bestfit.explore.question",
    "practice": "bestfit.answers.practice",
    "progress": "bestfit.records.progress",
    "exercise": "bestfit.checker",
    "define_question": "bestfit.checker",
}
_FOR_TEACHERS = {"live": "helpers.live", "tables": "helpers.tables"}

__all__ = sorted(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES | _FOR_TEACHERS)


def __dir__() -> list[str]:
    return __all__
