from functools import partial

from rules.core.names import Names
from rules.poker.moves import read_move
from tests.rules.phrasings import misexplained, misread
from tests.rules.poker.staging import ANN, BOB, Turn, creature

ARMY = (creature(1, ANN, 5, 5), creature(2, BOB, 5, 5), creature(3, ANN, 5, 5))


def reader(army=ARMY, opponent="Bob"):
    """For Ann, who has bet K♥ and 7♦ and is to summon."""
    return partial(Turn("8c 5s", army=army).game.parse, ANN, names=Names(["Ann", opponent]))


def test_everyday_moves():
    assert not misread(
        reader(),
        """
        keep <- Keep them. ¦ I'll keep my mana ¦ keep it please
        mulligan <- take a mulligan ¦ Mulligan!
        bet Kh <- Bet K♥️ ¦ bet the king of hearts ¦ bet a king ¦ bet K ¦ ＫＨ ¦ k h ¦ I bet my K of hearts.
        bet 7d <- bet seven ¦ bet 7 of diamonds please ¦ 7♦
        bet As <- bet As ¦ bet A♠ ¦ ace of spades
        bet Td <- bet １０ｄ ¦ bet ten of diamonds ¦ td
        summon Kh 7d hearts <- 26/14 ♥ ¦ summon a 26/14 of hearts ¦ summon Kh and 7d as hearts ¦ summon K♥/7♦, ♥.
        summon 7d Kh diamonds <- 14/26 ♦ ¦ summon Kh for defence and 7d for strength, diamonds
        fireball #2 <- Fireball ¦ cast a fireball at Bob ¦ fireball my opponent ¦ Fireball @Bob please
        fireball #1 <- Hit yourself ¦ fireball me
        fireball 2 <- Hit 2 ¦ fireball creature two ¦ fireball creature #2 ¦ fireball Bob’s 2 ¦ fireball ２
        fireball 1 <- Hit your 1 ¦ fireball my 1
        destroy clubs <- Destroy all clubs. ¦ destroy ♣️
        blast <- blast Bob ¦ Blast!
        steal <- steal them all
        life <- gain life ¦ I choose life
        attack 1 3 <- All attack ¦ attack with everything ¦ attack one and three ¦ attack 1/3 ¦ attack Bob with 1 & 3
        attack 3 <- attack with creature 3 ¦ attack 3 (5/5 ♣ flying)
        attack none <- No attack ¦ don’t attack ¦ attack with nothing
        block 2 with 1 <- Block 2 (5/5) with 1 (5/5) ¦ 1 blocks 2 ¦ block creature two with my 1
        block 2 with 1, 4 with 3 <- block 2 with 1 and block 4 with 3 ¦ block 4 by 3 / 2 by 1
        block none <- No blocks ¦ Let 2 (5/5) through ¦ don't block
        """,
    )


def test_attack_alone_is_enough_for_a_single_attacker():
    assert not misread(reader(ARMY[:2]), "attack 1 <- Attack")


def test_a_living_creature_outranks_a_player_called_by_its_number():
    assert not misread(reader(opponent="3"), "fireball 3 <- fireball 3 ¦ Fireball 3.")
    assert not misread(reader(opponent="9"), "fireball #2 <- fireball 9\nfireball 9 <- fireball creature 9")


def test_doubtful_moves_are_refused_with_the_cause():
    assert not misexplained(
        reader(),
        """
        Did you mean “mulligan”? <- muligan
        Did you mean “fireball bob”? <- firebal Bob ¦ fireball Bobb
        is not a card <- bet a heart ¦ bet Kh 7d ¦ bet 1h
        is not a suit <- destroy stars
        None of your mana is “queen” <- bet queen
        diamonds or hearts <- 26/14
        cannot summon that creature <- 99/1 ♥
        Name your attackers <- attack 1-3 ¦ attack 1 to 3 ¦ attack 2 with 1 ¦ attack all but 1 ¦ attack #2
        Name a player or a creature <- fireball Bob's 1 ¦ fireball 1 and 2
        is not a move <- keep Kh ¦ don't keep ¦ blast me
        """,
    )


def test_a_move_can_be_read_with_only_the_battlefield():
    read = partial(read_move, seat=ANN, field=Turn("8c 5s", army=ARMY).game.field, names=Names(["Ann", "Bob"]))
    assert (str(read("Attack with all.")), read("hello")) == ("attack 1 3", None)
