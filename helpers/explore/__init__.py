"""The explorers. Each says what its controls are, and what to draw for their values."""

from .assumptions import assumptions
from .bands import bands
from .batches import batches
from .bowl import bowl
from .choose import choose
from .collinear import collinear
from .compare import compare
from .cost import cost
from .degree import degree
from .descent import descent
from .diagnostics import diagnostics
from .line import line
from .outlier import outlier
from .penalty import penalty
from .plane import plane
from .points import points
from .sampling import sampling
from .scaling import scaling
from .squares import squares
from .tangent import tangent

__all__ = [
    "assumptions", "bands", "batches", "bowl", "choose", "collinear", "compare", "cost", "degree",
    "descent", "diagnostics", "line", "outlier", "penalty", "plane", "points", "sampling",
    "scaling", "squares", "tangent",
]  # fmt: skip
