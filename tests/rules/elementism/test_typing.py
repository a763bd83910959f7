from functools import partial

from tests.rules.phrasings import misexplained, misread
from tests.rules.playing import Played

DECK = "fire fire air water earth  air water water earth earth  air fire fire water ether"
OPENING = ["Ann: weakness ether", "Bob: weakness ether", "#3: weakness ether"]


def reader(*moves, third="Sue"):
    lines = [move.replace("#3", third) for move in moves]
    table = Played("elementism", *lines, players=["Ann", "Bob", third], draws={"deck": DECK.split()})
    return partial(table.game.parse, 1, names=table.names)


def test_everyday_moves():
    assert not misread(
        reader(),
        """
        weakness fire <- 🔥 Fire ¦ 🔥 ¦ My weakness is fire. ¦ Weakness: Fire ¦ I choose fire ¦ weak to fire
        give #2 <- Give to Bob ¦ give one to @Bob, please ¦ give Bob a card ¦ Give it to ＃２!
        discard <- Discard one ¦ discard it ¦ discard a card
        discard all <- discard them ¦ discard everything ¦ discard all of them
        draw <- Draw one ¦ draw a card ¦ draw 1 card please ¦ I draw
        fill <- fill my hand ¦ Fill up. ¦ fill to five
        cast <- Cast it! ¦ cast my spell
        spell +fire +fire <- lay two fires ¦ spell 🔥 Fire ×2 ¦ spell 2x fire ¦ spell fire 2 ¦ spell 🔥🔥 ¦ lay all fire
        spell +fire +air <- spell fire/air ¦ add fire and air to my spell ¦ ＋fire ＋air ¦ spell fire 1, air 1
        spell +fire +fire +air <- spell fire*2 air ¦ spell air 2 fire
        spell +fire -air <- lay a fire, take back an air ¦ spell +fire –air ¦ remove air from my spell and add fire
        spell +earth +fire +fire +water +air <- Lay all ¦ lay down my hand
        spell +earth +fire +water +air <- Complete
        disrupt #2 air <- Disrupt Bob’s Air ¦ disrupt air from Bob ¦ disrupt Bob, air. ¦ disrupt the air in Bob's spell
        disrupt #2 air <- disrupt Bob with earth ¦ disrupt Bob's air with my earth ¦ destroy Bob’s 💨 Air
        """,
    )


def test_labels_that_depend_on_the_table():
    read = reader(*OPENING, "Ann: spell fire fire", "Bob: spell air earth", "#3: spell air")
    assert not misread(
        read,
        """
        fill <- Fill: draw 2 ¦ draw two
        disrupt #2 earth <- Disrupt Earth
        spell -fire -fire <- take back all
        """,
    )
    assert not misexplained(
        read,
        """
        Say “disrupt #2 air” or “disrupt #3 air” <- Disrupt Air
        No other player’s spell has Fire <- Disrupt Fire
        You cannot draw 3 <- draw three
        """,
    )


def test_the_card_to_shed_may_be_named():
    read = reader("Ann: weakness fire", *OPENING[1:])
    assert not misread(read, "give #2 <- give fire to Bob ¦ give Bob a fire\ndiscard all <- discard 2 fire")
    assert not misexplained(read, "only cards of your weakness <- give air to Bob ¦ discard air")


def test_a_player_may_be_called_after_an_element_or_a_small_word():
    assert not misread(reader(third="Air"), "disrupt #3 fire <- disrupt Air fire\ndisrupt #2 air <- disrupt Bob air")
    assert not misread(reader(third="It"), "give #2 <- give it to Bob\ngive #3 <- give it to It")


def test_doubtful_moves_are_refused_with_the_cause():
    assert not misexplained(
        reader(),
        """
        Did you mean “spell fire water”? <- spell fire watr ¦ spel fire water
        is not an element <- spell fire for air ¦ put fire back ¦ disrupt Bob wood
        one player at a time <- give Bob and Sue ¦ give all to Bob ¦ give 2 to Bob ¦ give Bob?
        Nobody here is called “joe” <- Give it to Joe please.
        """,
    )
