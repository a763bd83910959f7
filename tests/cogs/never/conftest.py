import pytest


@pytest.fixture(autouse=True)
def first_to_join_speaks_first(seated_as_they_join):
    pass
