"""Our own games keep the contract, by the code that `huzzah check-game` runs."""

import pytest

from bot.contract import CHECKS, run_check
from rules.core.catalog import game_keys
from tests.rules.playing import tables_of
from tests.wire.players import screens_of


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("key", game_keys())
def test_a_game_keeps_the_contract(key, check):
    if failure := run_check(check, screens_of(key), tables_of(key)):
        pytest.fail(f"{failure.message}\n{failure.record and failure.record.write()}", pytrace=False)
