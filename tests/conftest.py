import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# Each of the first file's tests starts an IPython shell, which is also slow to close at exit.
SLOW = (
    "tests/checker/test_diagnosis.py",
    "tests/answers/test_practice.py::test_every_problem_has_the_answer_that_its_words_give",
)


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW):
            item.add_marker(pytest.mark.slow)
