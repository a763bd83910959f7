from tests.cogs.exalted.page import PAGE, refreshed


def test_the_pages_tables_are_those_of_the_code():
    page = PAGE.read_text("utf-8")
    assert page == refreshed(page), "Run: python -m tests.cogs.exalted.page"


def test_a_stale_table_is_noticed():
    page = PAGE.read_text("utf-8")
    assert refreshed(page.replace("| 5 motes |", "| 4 motes |")) == page != page.replace("| 5 motes |", "| 4 motes |")
