"""The explorers. docs/helpers.md says what each one shows."""

from ..lazy import on_first_use

_ONE_FILE_EACH = [
    "assumptions", "bands", "batches", "bowl", "causes", "collinear", "compare", "correlation",
    "cost", "degree", "descent", "diagnostics", "explained", "groups", "guess", "line", "outlier",
    "penalty", "plane", "points", "sampling", "scaling", "shuffle", "squares", "tangent",
    "variance",
]  # fmt: skip
_HOMES = {name: f"bestfit.explore.{name}" for name in _ONE_FILE_EACH}
_HOMES["choose"] = "bestfit.explore.chooser.choose"

__all__ = sorted(_HOMES)
__getattr__ = on_first_use(__name__, _HOMES | {"scene": "helpers.explore.scene"})


def __dir__() -> list[str]:
    return __all__
