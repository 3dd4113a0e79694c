"""A whole analysis of a learner's table: lesson 11's method, on any ordinary columns."""

from .analysis import Study
from .choices import Choices
from .column_kinds import first_picks
from .table_source import Source

__all__ = ["Choices", "Source", "Study", "first_picks"]
