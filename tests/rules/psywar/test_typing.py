import pytest

from rules.core.names import Names
from rules.psywar.moves import read_plan
from tests.rules.phrasings import misexplained, misread


def reader(*names):
    return lambda typed: read_plan(typed, Names(["Ann", *(names or ("Bob", "Sue"))]), budget=100)


def test_everyday_plans():
    assert not misread(
        reader(),
        """
        60 defence, 40 #2 <- 60 defence / 40 Bob ¦ 60def 40bob ¦ Defence 60, Bob 40. ¦ defence: 60⏎Bob: 40
        60 defence, 40 #2 <- defence 60, #2 40 ¦ ６０ defence，４０ ＃２ ¦ sixty defence and forty on Bob, please
        60 defence, 40 #2 <- Attack Bob with 40 and defend with 60 ¦ hit Bob for 40, the rest on defence
        60 defence, 40 #2 <- 🛡️ **60** on defence⏎⚔️ **40** against Bob ¦ 🛡️ 60 ⚔️ 40 Bob ¦ ||60 def, 40 Bob||
        60 defence, 40 #2 <- - 60 defence⏎- 40 Bob ¦ Bob - 40; def - 60 ¦ I'll put 40 points at @Bob & 60 to myself 🙂
        60 defence, 40 #2 <- 60 defence. 40 Bob #2! ¦ 60 defence + 40 Bob (#2) ¦ #2 Bob 40, rest def ¦ 40 seat 2, def 60
        60 defence, 40 #2 <- Bob 40 attack, 60 defence ¦ Bob=40 defence=60 ¦ 4️⃣0️⃣ Bob、60 defence。
        100 defence <- All defence ¦ everything on defence ¦ a hundred defence ¦ all 100 on defence
        100 #2 <- all in on Bob ¦ attack Bob with everything ¦ one hundred Bob
        25 #2, 120 #3 <- twenty-five Bob, one hundred and twenty Sue ¦ twenty five Bob and 120 Sue
        2500 #2 <- two thousand five hundred Bob ¦ Bob 2,500
        60 defence <- 60 defence, save 40 ¦ 60 defence, save the rest ¦ 60 on defence⏎💨 40 unspent, and lost
        50 defence, 40 #2 <- 40 Bob, 10 saved, the rest on defence
        truce <- TRUCE. ¦ 🕊️ Truce ¦ truce please ¦ I offer a truce ¦ spend nothing ¦ “truce”
        give 10 #2 <- Give Bob 10 ¦ Gave 10 to Bob ¦ 🎁 10 to Bob ¦ 10 to Bob as a gift ¦ give ten points to Bob
        give 10 #2, give 5 #3 <- Give 10 to #2 and 5 to #3 ¦ give 10 to Bob, 5 to Sue ¦ give Bob 10 and Sue 5
        5 #3, give 10 #2 <- give 10 Bob, 5 Sue ¦ give 10 to Bob and 5 against Sue ¦ give 10 to Bob and 5 on Sue
        5 #3, give 10 #2 <- 5 to Sue and give 10 to Bob ¦ 10 Bob gift, 5 Sue
        give 10 #2, give 5 #3 <- give 10 at Bob and 5 at Sue
        90 defence, give 10 #2 <- give 10 to Bob and 90 to defence
        """,
    )


def test_doubtful_plans_are_refused_with_the_cause():
    assert not misexplained(
        reader(),
        """
        Did you mean “100 defence”? <- 100 defnce ¦ 100 defenec ¦ 100 fefence
        Did you mean “defence”? <- 95 defnce, 5 Zed
        Did you mean “truce”? <- truse ¦ turce
        Did you mean “40 sue”? <- 40 Seu
        a gift or an attack <- give 10 Bob and 5 Sue ¦ give Bob 10, Sue 5 ¦ give 10 to Bob, 50 defence, 40 to Sue
        whole points <- 40 Bob and Sue ¦ 20 each ¦ Bob -40 ¦ 50% Bob ¦ 40 from Bob ¦ 40 Bob? ¦ 40 Bob, 60 defence lol
        whole points <- Attack Bob ¦ 40 attack, 60 defence ¦ 40 Bob #3 ¦ not 40 Bob ¦ rest Bob, rest Sue ¦ 40 hurt Bob
        Nobody here is called “bob2” <- 40 Bob2
        Nobody here is called “joe smith” <- 60 defence, 40 Joe Smith please
        """,
    )


@pytest.mark.parametrize(
    "name",
    ["Give", "To", "And", "Please", "Truce", "Ten", "All", "Rest", "Attack", "40", "60", "I", "!", "🙂"],
)
def test_a_name_may_be_a_word_of_the_game(name):
    assert not misread(
        reader("Bob", name),
        f"""
        60 defence, 40 #3 <- 60 defence, 40 {name} ¦ 40 against {name} and 60 on defence please
        60 defence, 40 #2 <- 40 points to Bob and the rest on defence, please! ¦ attack Bob with 40, 60 defence
        give 10 #2, give 10 #3 <- give ten to Bob and 10 to {name}.
        truce <- Truce!
        """,
    )


def test_a_name_without_its_ornaments_does_not_displace_a_word():
    assert not misexplained(reader("Def 🌸"), "could mean <- 60 def")
    assert not misread(reader("Def 🌸"), "60 #2 <- 60 Def 🌸 ¦ attack def with 60\n60 defence <- 60 defence")


def test_a_courtesy_that_could_be_a_target_is_not_guessed_at():
    assert not misexplained(reader("Please", "Two", "It"), "could mean <- please three it Two")


def test_no_name_changes_a_stored_plan():
    assert not misread(reader("defence, 40 #3", "Sue"), "60 defence, 40 #3 <- 60 defence, 40 #3")
