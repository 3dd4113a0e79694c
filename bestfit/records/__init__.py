"""What a learner has done, and their copies of the lessons.

The record     events (the format), log (on disk), recorder (a kernel writes it)
Reading it     notebooks (one saved file), ownership (whose work), folders (one learner),
               learners (a class)
Showing it     progress (to a learner), class_report (to a teacher)
The copies     copies, editions (their stamps), saving (what Jupyter's server removes)
Updating them  update, backups, answers (found in an old copy), carry (put into a new one)
Shared         course, ipynb, cell_code, blanks, files
"""

from .folders import in_folder, where_to_go_on

# A hub's own copy of learner_server.py imports these two from here.
__all__ = ["in_folder", "where_to_go_on"]
