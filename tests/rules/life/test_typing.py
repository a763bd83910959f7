from functools import partial

from rules.core.names import Names
from rules.life.moves import read_move
from tests.rules.phrasings import misexplained, misread

read = partial(read_move, names=Names(["x", "Bob"]))


def test_everyday_moves():
    assert not misread(
        read,
        """
        place b4 <- Place a piece on B4. ¦ put it at b 4 please ¦ ｐｌａｃｅ　ｂ４ ¦ p b4 ¦ 4b ¦ b four ¦ Place: b4
        place a4 <- place a4 ¦ place a piece at a 4
        destroy c3 <- x c3 ¦ xc3 ¦ ❌ c3 ¦ d c3 ¦ Destroy the piece at c3! ¦ destroy Bob’s piece on c3
        destroy c3 <- destroy your own piece on c3 ¦ remove it from c3
        move d3 e4 <- d3e4 ¦ d3 → e4 ¦ d3->e4 ¦ D3–E4 ¦ d3/e4 ¦ move my piece from d3 to e4 ¦ move to e4 from d3
        move d3 e4 <- move d3 north east ¦ move d3 ↗️ ¦ m d3, e4 ¦ 3d 4e
        pass <- Pass. ¦ I pass ¦ pass my turn, thanks ¦ skip
        t c3 n <- T C3 North ¦ t at c3, pointing north ¦ set up a T at c3 facing ⬆️ ¦ t 3c n
        """,
    )


def test_doubtful_moves_are_refused_with_the_cause():
    assert not misexplained(
        read,
        """
        Did you mean “destroy c3”? <- destory c3 ¦ distroy c3
        Did you mean “pass”? <- pss
        I cannot read <- place d3 e4 ¦ 💀 c3 ¦ don't pass ¦ destroy c3 and c4
        the way its stem points <- t c3 north east ¦ t c3
        no cell to the west of a1 <- move a1 west
        """,
    )
