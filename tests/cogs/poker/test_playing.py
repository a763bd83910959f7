import json
import re

import pytest

from rules.poker.view import Phase
from tests.club import Club
from tests.cogs.poker.decks import skip_to, stack, summonings

PAIR = "8c 5s"
FRAME = ("Board", "Undo", "Hint", "Rules", "More")
BETS = ("Bet K♥", "Bet 4♣", "Bet 7♦", "Bet 3♦")


@pytest.fixture
def deal(club, ann, bob, monkeypatch):
    async def deal(*piles, bets=BETS, **options):
        stack(club, monkeypatch, *piles)
        await club.play("poker", ann, bob, **options)
        await take_turns(ann, bob, "Keep", "Keep", *bets)

    return deal


async def take_turns(ann, bob, *labels):
    for number, label in enumerate(labels):
        member = bob if number % 2 else ann
        await member.press(member.hand, label)


async def press_first(member, screen):
    await member.press(screen, next(label for label in screen.buttons if label not in FRAME))


async def test_a_turn_shows_each_choice_with_its_result_and_ends_in_one_account(club, ann, bob, deal):
    await deal(PAIR, bets=())
    assert "Best so far: **a pair of eights**." in ann.hand.text
    assert "You hold **8♣ 5♠**." in (await ann.press(ann.hand, "More")).text
    assert "26 strength or defence" in ann.hand.text
    await take_turns(ann, bob, *BETS[:2])
    assert "Ann bet K♥ and Bob bet 4♣." in club.board.text
    assert "Summon a 26/14 of hearts" in ann.hand.text
    assert "Burn yourself for 13" in bob.hand.text
    assert not ann.hand.offers("Bet K♥")
    await take_turns(ann, bob, *BETS[2:])
    assert "Summon a 14/26 of diamonds" in ann.hand.text
    assert "Ann has **a pair of eights**" in bob.hand.text

    await ann.press(ann.hand, "14/26 ♦")
    [account] = [seen.text for seen in club.messages() if "blue cards" in seen.text]
    assert account.splitlines() == [
        "**Turn 1** · blue cards 2♠ 6♥ 8♦ J♣ Q♠",
        "🟠 Ann had **a pair of eights**",
        "-# Held 8♣ 5♠ · bet K♥ 7♦",
        "🟪 Bob had **nothing (queen high)**",
        "-# Held 3♥ 4♥ · bet 4♣ 3♦",
        "🔥 Bob burned for 7.",
        "-# 4 + 3 = 7",
        "✨ Ann summoned creature 1, a 14/26 of diamonds.",
        "-# 7 × 8 ÷ 4 = 14 and 13 × 8 ÷ 4 = 26",
        "Life: Ann **100** · Bob **93**",
    ]
    assert "Last turn, Ann had a pair of eights" in bob.hand.text
    assert account.replace("Bob", "You") in (await bob.press(bob.hand, "More")).text
    assert "1: 14/26 diamonds" in club.board.alt_texts[0]


@pytest.mark.parametrize(
    ("piles", "offered", "choice", "told"),
    [
        (("9h Th",), "Deal 20 to Bob", "Fireball", "threw a fireball at Bob for 20.\n-# 13 + 7 = 20"),
        (("9h Th",), "Deal 20 to Bob", "Hit yourself", "Ann **80**"),
        (("3c 5c", "3h 4h", "2c 6c 8c Jh Qs"), "no more damage from clubs", "Protect", "protection from clubs"),
        (("3c 5c", "3h 4h", "2c 6c 8c Jh Qs"), "no more damage from clubs", "Destroy spades", "there were none"),
        (("Js Qs", "3h 5h", "8s 9s Ts 2h 4h"), "Deal 50 to Bob", "Blast", "Bob **43**"),
        (("Js Qs", "3h 5h", "8s 9s Ts 2h 4h"), "No effect", "Steal", "stole all enemy creatures"),
        (("8c 3s", "8h 3h"), "Summon an 8/6 of clubs", "Life", "Ann chose 5 life"),
    ],
)
async def test_every_spell_can_be_cast_by_tapping(club, ann, deal, piles, offered, choice, told):
    await deal(*piles)
    assert offered in ann.hand.text
    await (ann.press if ann.hand.offers(choice) else ann.pick)(ann.hand, choice)
    assert told in club.text


async def test_a_bet_foresees_a_full_house(ann, bob, deal):
    await deal("Jh Js", "3h 4h", "6h 6d Jc 2s Qs", bets=())
    assert "Gains 29 as your higher bet, or deals 16 as your lower" in ann.hand.text
    await take_turns(ann, bob, *BETS[:2])
    assert "Deal 8 to Bob, and gain 29" in ann.hand.text


async def test_two_finish_by_controls_alone_with_closed_dms_and_a_restart(club, ann, bob, monkeypatch):
    stack(club, monkeypatch, PAIR)
    bob.close_dms()
    await club.play("poker", ann, bob, life=50)
    moves = 0
    while not club.result:
        member = club.awaited(ann, bob)[0]
        screen = ann.hand if member is ann else await bob.press(club.board, "My hand")
        if (moves := moves + 1) == 9:
            await club.restart()
        await press_first(member, screen)
    assert moves > 9
    assert not bob.dms
    assert "ran out of life" in club.result.text
    assert "ran out of life" in ann.hand.text


async def test_a_person_finishes_against_the_computer(club, ann):
    await ann.slash("poker start", computer="hard", life=40)
    while not club.result:
        await press_first(ann, ann.hand)
    assert "Hard bot" in club.result.text


async def test_a_game_costs_at_most_three_limited_requests_a_move(club, ann, bob, deal):
    await deal(PAIR, bets=(), life=50)
    before, moves = len(club.rate_limited_requests()), 0
    while not club.result:
        member = club.awaited(ann, bob)[0]
        await press_first(member, member.hand)
        moves += 1
    assert len(club.rate_limited_requests()) - before <= 3 * moves


async def test_ten_creatures_a_side_fight_by_menus(club, monkeypatch):
    ann, bob = club.member("A" * 32), club.member("B" * 32)
    stack(club, monkeypatch, *summonings())
    await club.play("poker", ann, bob, life=1000)
    await skip_to(club, 10, Phase.ATTACK)
    assert club.board.alt_texts[0].count("10 creatures") == 2

    await bob.press(bob.hand, "No attack")
    assert len(ann.hand.options) == 9
    await ann.pick(ann.hand, *ann.hand.options[:8])
    await club.restart()
    await ann.press(ann.hand, "Confirm")
    assert "attacks with 8 creatures" in bob.hand.text

    def blocks(place):
        return [option["label"] for option in bob.hand.parts(3)[place]["options"][1:]]

    first = blocks(0)[0]
    await bob.pick(bob.hand, first)
    moved = None
    while not moved:
        await bob.press(bob.hand, "▶")
        moved = next((label for label in blocks(0) if label.endswith(first.split(" with ")[1])), None)
    assert moved != first
    await bob.pick(bob.hand, moved)
    await bob.press(bob.hand, "▶")
    await bob.pick(bob.hand, last := blocks(-1)[-1])
    foreseen = re.search(r"That leaves you (\d+) life", bob.hand.text)[1]
    await bob.press(bob.hand, "Confirm")

    assert club.result.text.count("blocked it") == 2
    for label in moved, last:
        attacker, blocker = label.removeprefix("Block ").split(" with ")
        assert f"creature {attacker}, and creature {blocker} blocked it" in club.result.text
    assert f"{bob.name} **{foreseen}**" in club.result.text
    assert "…" not in club.text


async def test_a_confirmed_attack_is_shown_and_can_be_changed(club, ann, bob, deal):
    await deal(*summonings(), life=1000)
    await skip_to(club, 2, Phase.ATTACK)
    await ann.press(ann.hand, "Attack")
    assert "As confirmed, you attack with" in ann.hand.text
    await ann.press(ann.hand, "No attack")
    assert "You are not attacking" in ann.hand.text
    await bob.press(bob.hand, "No attack")
    assert "⚔️" not in club.text


async def test_cards_can_be_typed_and_a_refusal_is_private(club, ann, bob, deal):
    await deal(PAIR, bets=())
    for typed, read in {"bet KH": "bet K♥", "7♦": "bet 7♦", "bet king of hearts": "bet K♥"}.items():
        assert read in (await ann.dm(typed)).text
    refusal = await bob.slash("poker move", move="bet 10d")
    assert refusal.is_private
    assert "10♦ is not one of your mana. Bet 3♦, 4♣ or 9♠." in refusal.text
    assert club.awaited(ann, bob) == [bob]


def without_discords_numbers(payload):
    """Its ids and times, and the nonces made from them, differ from run to run."""
    return re.sub(r'\d{10,}|"nonce": "\w+"', "", json.dumps(payload))


async def test_nothing_sent_to_the_channel_or_the_opponent_depends_on_a_hidden_card(tmp_path, monkeypatch):
    async def seen_by_others(hidden, sealed):
        club = Club(tmp_path / f"{hidden}.db")
        stack(club, monkeypatch, hidden)
        await club.open()
        try:
            ann, bob = club.member("Ann"), club.member("Bob")
            await club.play("poker", ann, bob)
            seen = []
            for member, label in zip([ann, bob] * 3, ["Keep", "Keep", *BETS[:2], sealed], strict=False):
                await member.press(member.hand, label)
                answers = [await bob.press(club.board, "My hand"), await bob.dm("bet 8c")]
                for message in [*club.messages(), *bob.dms, *answers]:
                    files = [await file.read() for file in message.message.attachments]
                    seen.append((without_discords_numbers(message.components), files))
            hers = f"/channels/{ann.hand.channel_id}/"
            sent = [(each.path, each.json) for each in club.rate_limited_requests() if not each.path.startswith(hers)]
            return seen, sorted(map(without_discords_numbers, sent)), await ann.hand.file()
        finally:
            await club.close()

    *one, her_picture = await seen_by_others(PAIR, "Bet 7♦")
    *other, her_other_picture = await seen_by_others("As Ad", "Bet 2♣")
    assert one == other
    assert any(files for _, files in one[0])
    assert her_picture != her_other_picture


async def test_shared_mana_opens_with_a_bet_and_allows_no_mulligan(club, ann, bob):
    await club.play("poker", ann, bob, shared_mana=True)
    mana = re.search("Both players have (.+) as mana", club.board.text)[1].split()
    for member in ann, bob:
        assert "You both have the same mana" in member.hand.text
        assert [label for label in member.hand.buttons if "Bet" in label] == [f"Bet {card}" for card in mana]
    await take_turns(ann, bob, f"Bet {mana[0]}", f"Bet {mana[0]}")
    assert f"Ann bet {mana[0]} and Bob bet {mana[0]}." in club.board.text
    assert "same mana" not in ann.hand.text
