from rules.othello.moves import read_placement
from tests.rules.phrasings import misexplained, misread


def test_everyday_placements():
    assert not misread(
        read_placement,
        """
        g5 <- Ｇ５ ¦ g five ¦ G-5. ¦ put it on g5 please ¦ I play g5 ¦ 2 at g5 ¦ place a 2 on g5 ¦ place 2 stars on g5
        g5 <- g5: you +3, they -2 ¦ g5: you -1, they +0 ¦ `g5` ¦ place a lamb (1) on g5 ¦ g5 except none
        g5 <- place black meadow ewes (2) on g5 ¦ place 3 cop-zombies on g5 ¦ place 3 police zombies on g5
        aa50 except w <- AA50 except z50 ¦ put it on aa50, but not west
        a50 except w <- a50 except zzz50 yyy50
        a1 <- A1 ¦ a 1 ¦ 1a ¦ at a1
        i5 <- I5 ¦ I 5 ¦ I play i5
        a1 except ne <- a1 except north east ¦ a1 except North-East ¦ a1 except n-e ¦ a1 except ↗️ ¦ a1, leave b2 alone
        a1 except n e <- a1 except north and east ¦ a1 except north, east ¦ a1 except n/e ¦ a1 except N E
        g5 except w <- g5 except f5 ¦ g5 leave f5, e5 and d5 ¦ g5 but not to the west ¦ g5 (don’t convert f5)
        g5 except se w <- g5 except south east west ¦ g5 except w and h4 ¦ g5 without the west and south-east lines
        g5 except n ne e se s sw w nw <- g5 and convert nothing ¦ g5 except all
        """,
    )


def test_doubtful_placements_are_refused_with_the_cause():
    assert not misexplained(
        read_placement,
        """
        is not a direction <- g5 except north e ¦ g5 except s west
        is not in a straight line from g5 <- g5 except e4 ¦ g5 except g5
        Did you mean “g5 except west”? <- g5 exept west ¦ g5 except wset
        I cannot read <- g5 h5 ¦ g5 or h5 ¦ not g5 ¦ g5, not h5 ¦ g5? ¦ g5 west ¦ g²
        """,
    )
