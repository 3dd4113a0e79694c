"""nbgrader reads this when it is run from this folder. See docs/marking.md."""

from nbgrader.converters import Autograde
from nbgrader.preprocessors import DeduplicateIds


class AllowCopiedCells(DeduplicateIds):
    """nbgrader empties the metadata of all but a cell's last copy, then refuses empty metadata."""

    def preprocess_cell(self, cell: dict, resources: dict, cell_index: int) -> tuple[dict, dict]:
        cell, resources = super().preprocess_cell(cell, resources, cell_index)
        if cell["metadata"].get("nbgrader") == {}:
            del cell["metadata"]["nbgrader"]
        return cell, resources


c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "bestfit"
c.Autograde.sanitize_preprocessors = [
    AllowCopiedCells if step is DeduplicateIds else step
    for step in Autograde.sanitize_preprocessors.default()
]
