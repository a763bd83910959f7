import pytest
import pytest_asyncio

from tests.playground.driver import CHROMIUM, chromium


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if CHROMIUM is None:
        pytest.skip("The playground's browser tests need Chromium on PATH, and there is none.")
    async with chromium() as browser:
        yield browser
