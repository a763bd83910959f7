from functools import partial

from rules.never.moves import read_move
from tests.rules.phrasings import misexplained, misread


def test_everyday_answers():
    assert not misread(
        partial(read_move, answering=True),
        """
        have <- I have. ¦ Yes, I have! ¦ yep ¦ I’ve done that ¦ ＹＥＳ ¦ 🙋 ¦ I did
        havent <- I haven’t ¦ No, I have not. ¦ I have never ¦ Never! ¦ I’ve never done it ¦ nope ¦ no, never ¦ haven´t
        abstain <- I abstain ¦ Abstain, please. ¦ pass ¦ I'd rather not say
        """,
    )


def test_a_statement_stays_as_it_was_typed():
    assert not misread(
        read_move,
        """
        never said “Please”, to Ｂｏｂ. <- I‘ve never said “Please”, to Ｂｏｂ. ¦ Ｎｅｖｅｒ said “Please”, to Ｂｏｂ.
        never won two games! <- Never have I ever won two games! ¦ OK, I have never won two games!
        never have <- never have
        skip <- Skip my turn, please ¦ pass
        time <- Call time ¦ Time’s up!
        """,
    )


def test_doubtful_answers_are_refused_with_the_cause():
    assert not misexplained(
        partial(read_move, answering=True),
        """
        Did you mean “abstain”? <- abstian
        Did you mean “never”? <- nevr ridden a bike ¦ I’ve nver skied
        I cannot read <- yes and no ¦ no, I have ¦ I have to ¦ I have no idea ¦ have I?
        """,
    )
