"""What a learner has done, and their copies of the lessons."""

from .folders import in_folder, where_to_go_on

# A hub's own copy of learner_server.py imports these two from here.
__all__ = ["in_folder", "where_to_go_on"]
