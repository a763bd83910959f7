import json

import pytest
from discord import ButtonStyle

from tests.club import Club
from tests.cogs.elementism.conftest import stack
from tests.message import BUTTON

ANN = "fire fire air air water"
BOB = "earth earth fire water water"


def plain(seen):
    return seen.text.replace("\u00a0", " ")


async def calm_table(club, *members, **options):
    await club.play("elementism", *members, **options)
    for member in members:
        await member.press(member.hand, "Ether")


async def test_two_play_to_the_end_by_controls(club, deal, ann, bob):
    deal(ANN, BOB, "air", "fire fire fire fire earth")
    await club.play("elementism", ann, bob)
    assert "Your hand: 🔥 Fire ×2, 💧 Water, 💨 Air ×2" in ann.hand.alt_texts[0].replace("\u00a0", " ")
    assert "🔥 Fire ×2, 💧 Water, 💨 Air ×2" in plain(await ann.press(ann.hand, "More"))
    await ann.press(ann.hand, "Ether")
    await bob.press(bob.hand, "Water")
    await bob.press(bob.hand, "Give to Ann")
    await bob.press(bob.hand, "Discard")
    assert "Bob gave you 1 Water and drew a card" in ann.hand.text

    await ann.press(ann.hand, "Lay all")
    assert "Ann can cast next turn!\nNo single card would stop it" in club.board.text
    assert "**Ann** · 0 in hand · weak to ✨ Ether\n> 🔥 Fire ×2, 💧 Water ×2, 💨 Air ×2" in plain(club.board)
    await bob.press(bob.hand, "Disrupt Air")
    assert "Ann can cast now!" in club.board.text
    await ann.press(ann.hand, "Cast")
    assert "Ann wins!" in club.result.text
    assert "cast a spell of 🔥 Fire ×2, 💧 Water ×2, 💨 Air" in plain(club.result)
    assert "Ann wins!" in bob.hand.text


async def test_a_warning_names_no_card_that_every_opponent_is_weak_to(club, deal, ann, bob):
    deal(ANN, "earth earth water water water")
    await club.play("elementism", ann, bob)
    await ann.press(ann.hand, "Ether")
    await bob.press(bob.hand, "Fire")
    await ann.press(ann.hand, "Complete")
    assert "One ⛰️ Earth would stop it" in plain(club.board)


async def test_the_lesson_goes_on_from_the_weakness_that_it_highlights(ann):
    screen = await ann.slash("learn", game="elementism")
    (highlighted,) = [part["label"] for part in screen.parts(BUTTON) if part["style"] == ButtonStyle.primary.value]
    await ann.press(screen, highlighted)
    assert "✅" in screen.text
    assert "another good move" not in screen.text


async def test_a_game_goes_on_with_closed_dms_and_across_a_restart(club, deal, ann, bob):
    deal(ANN, BOB, "air air air air", "earth")
    ann.close_dms()
    await club.play("elementism", ann, bob)
    panel = await ann.press(club.board, "My hand")
    assert panel.is_private
    await ann.press(panel, "Ether")
    await bob.press(bob.hand, "Ether")
    await ann.press(panel, "Complete")
    assert "One 🔥 Fire or ⛰️ Earth would stop it" in plain(bob.hand)
    assert "Spend ⛰️ Earth to destroy Ann’s 💨 Air." in plain(bob.hand)
    await club.restart()
    await bob.press(bob.hand, "Disrupt Fire")
    panel = await ann.press(club.board, "My hand")
    await ann.press(panel, "Fill: draw 4")
    await bob.press(bob.hand, "Draw one")
    await ann.submit(await ann.press(panel, "Change spell"), air=["5"], fire=["0"])
    assert "Ann laid 3 Air, and took back 1 Fire. The spell is ready." in bob.hand.text
    await bob.press(bob.hand, "Disrupt Air")
    await ann.press(panel, "Cast")
    assert "Ann wins!" in club.result.text
    assert not ann.dms


async def test_only_legal_moves_are_offered(club, deal, ann, bob):
    deal("fire fire fire air water", BOB)
    await calm_table(club, ann, bob)
    assert ann.hand.buttons == ["Lay all", "Change spell…", "Draw one", "Board", "More", "Refresh"]
    assert bob.hand.buttons == ["Board", "More", "Refresh"]


async def test_shedding_can_discard_them_all(club, deal, ann, bob):
    deal(ANN, BOB)
    await club.play("elementism", ann, bob, deck=40)
    await ann.press(ann.hand, "Fire")
    await bob.press(bob.hand, "Ether")
    await ann.press(ann.hand, "Discard them all")
    assert "**Round 1** of 50 · 30 in the deck" in club.board.text
    assert "**Discards:** 🔥 Fire ×2" in plain(club.board)


async def test_an_unchanged_form_does_not_cost_the_turn(club, deal, ann, bob):
    deal(ANN, BOB)
    await calm_table(club, ann, bob)
    assert "your spell already" in (await ann.submit(await ann.press(ann.hand, "Change spell"))).text
    assert club.awaited(ann, bob) == [ann]


@pytest.mark.parametrize(
    ("typed", "answer"), [("spell +earth", "from your hand"), ("cast", "To be cast"), ("+2 fire", "You played")]
)
async def test_moves_can_be_typed(club, deal, ann, bob, typed, answer):
    deal(ANN, BOB)
    await calm_table(club, ann, bob)
    assert answer in (await ann.dm(typed)).text


async def test_a_full_table_with_long_names_fits(club, deal):
    members = [club.member(f"{number}" + "_" * 31) for number in range(8)]
    first, *others, last = members
    deal("earth earth fire water air " * 7, "earth fire water air earth")
    await club.play("elementism", *members, deck=500)
    for member in [first, *others]:
        await member.press(member.hand, "Ether")
    await last.press(last.hand, "Ether")
    for member in [first, *others]:
        await member.press(member.hand, "Lay all")
    assert len(last.hand.options) == 7 * 3
    assert club.board.text.count("can cast next turn") == 7
    assert "…" not in club.board.text + last.hand.text


async def test_many_receivers_and_more_disruptions_than_one_menu_holds(club, deal):
    *others, last = members = [club.member(f"Player {number}") for number in range(8)]
    deal("earth fire water air air " * 7, "earth fire air ether water", "earth")
    await club.play("elementism", *members)
    for member in others:
        await member.press(member.hand, "Ether")
    await last.press(last.hand, "Water")
    await last.pick(last.hand, "Give to Player 0")
    for member in others:
        await member.press(member.hand, "Lay all")
    assert len(last.hand.options) == 28
    await last.pick(last.hand, last.hand.options[-1])
    assert "Player 7 spent" in club.board.text


async def test_a_huge_hand_fits_the_form(club, deal, ann, bob):
    deal("fire " * 80)
    await calm_table(club, ann, bob)
    for _ in range(21):
        await ann.dm("draw")
        await bob.dm("draw")
    await ann.submit(await ann.press(ann.hand, "Change spell"), fire=["24"])
    assert "Ann laid 24 Fire" in club.board.text


async def test_nothing_that_others_get_depends_on_a_hidden_card(monkeypatch, tmp_path):
    async def seen_by_others(name, hidden, drawn):
        club = Club(tmp_path / f"{name}.db")
        stack(club, monkeypatch, f"fire fire air {hidden}", BOB, drawn)
        await club.open()
        try:
            ann, bob = club.member("Ann"), club.member("Bob")
            await calm_table(club, ann, bob, deck=40)
            seen = []
            for member, move in [(ann, "draw"), (bob, "+earth"), (ann, "+2 fire"), (bob, "disrupt Ann air")]:
                await member.slash("elementism move", move=move)
                shown = [*club.messages(), *bob.dms, await bob.press(club.board, "My hand")]
                shown.append(await bob.press(club.board, "More"))
                seen += [message.parts(*range(20)) for message in shown]
            return json.dumps([seen, await bob.suggestions("elementism move", "move")]), ann.hand.parts(*range(20))
        finally:
            await club.close()

    one, own = await seen_by_others("one", "air water", "earth")
    other, other_own = await seen_by_others("other", "fire earth", "water")
    assert one == other
    assert own != other_own


@pytest.mark.parametrize("level", ["easy", "hard"])
async def test_one_person_finishes_against_the_computer(club, ann, level):
    await ann.slash("elementism start", computer=level)
    while not club.result:
        offered = ann.hand.buttons
        await ann.press(ann.hand, next(b for b in ("Cast", "Complete", "Draw one", offered[0]) if b in offered))
    assert "A spell was cast" in club.result.text


async def test_a_game_costs_at_most_three_limited_requests_a_move(club, deal, ann, bob, cy):
    deal("fire " * 40)
    await calm_table(club, ann, bob, cy, clock="daily")
    before = len(club.rate_limited_requests())
    for member in [ann, bob, cy] * 3:
        await member.press(member.hand, "Draw one")
    assert len(club.rate_limited_requests()) - before <= 3 * 9


async def test_each_player_reads_their_hand_and_receipts_in_their_own_language(club, deal, ann, bob):
    deal(ANN, BOB)
    ann.set_locale("es-ES")
    await club.play("elementism", ann, bob)
    await ann.press(ann.dms[-1], "Éter")
    await bob.press(bob.hand, "Ether")
    assert "hechizo +fuego +fuego +aire +aire" in (await ann.slash("elementism move", move="complete")).text
    await bob.press(bob.hand, "Disrupt Air")
    assert "Bob gastó 1 de Tierra para sabotear tu Aire." in (await ann.press(club.board, "My hand")).text
