from collections import Counter

import pytest

from rules.core.chance import Chance, seed_hash
from rules.core.refusals import Illegal

DIE = range(1, 11)


def rolls(chance, stream="dice:1", count=8):
    return [chance.draw(stream, DIE) for _ in range(count)]


def test_the_draws_of_a_seed_never_change():
    # Stored games are replayed from their seeds. These figures were worked out with OpenSSL.
    assert seed_hash("00ff") == "06eb7d6a69ee19e5fbdf749018d3d2abfa04bcbd1365db312eb86dc7169389b8"
    assert rolls(Chance("00ff")) == [10, 5, 7, 7, 5, 2, 2, 8]


def test_streams_do_not_disturb_each_other():
    chance = Chance("00ff")
    assert rolls(chance, "dice:2") != rolls(Chance("00ff")) == rolls(chance)


def test_faces_come_up_evenly():
    assert Counter(rolls(Chance("01"), count=5000)) == pytest.approx(dict.fromkeys(DIE, 500), rel=0.15)


def test_the_seed_takes_over_after_fixed_draws():
    assert rolls(Chance("00ff", {"dice:1": ["10", " 1 "]})) == [10, 1, *rolls(Chance("00ff"))[2:]]


def test_a_fixed_draw_must_be_in_the_pool():
    with pytest.raises(Illegal, match="Draw 2 of dice:1 is “11”"):
        rolls(Chance("", {"dice:1": ["1", "11"]}))
