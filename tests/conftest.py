import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.name.startswith("test_every_problem_has_the_answer_that_its_words_give"):
            item.add_marker(pytest.mark.slow)
