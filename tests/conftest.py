import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

SLOW = ("tests/answers/test_practice.py::test_every_problem_has_the_answer_that_its_words_give",)


def pytest_collection_modifyitems(items):
    for item in items:
        # The checker's `cell` fixture starts an IPython shell, which is also slow to close at exit.
        has_a_shell = item.nodeid.startswith("tests/checker/") and "cell" in item.fixturenames
        if item.nodeid.startswith(SLOW) or has_a_shell:
            item.add_marker(pytest.mark.slow)
