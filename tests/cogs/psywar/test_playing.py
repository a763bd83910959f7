import json

import pytest


async def attack(member, target, screen=None):
    screen = screen or member.hand
    await member.press(screen, f"Attack {target}")
    await member.press(screen, "All in")
    return await member.press(screen, "Submit")


async def test_three_play_to_the_end_by_controls(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    assert club.awaited(ann, bob, cy) == [ann, bob, cy]

    await ann.press(ann.hand, "Attack Cy")
    await ann.press(ann.hand, "+25")
    await ann.press(ann.hand, "+10")
    assert "**65** on defence\n⚔️ **35** against Cy" in ann.hand.text
    assert not {"Truce", "All defence"} & set(ann.hand.buttons)
    await ann.press(ann.hand, "Submit")
    assert "Your move is in" in ann.hand.text
    assert club.awaited(ann, bob, cy) == [bob, cy]
    await bob.press(bob.hand, "All defence")
    await attack(cy, "Bob")

    assert "**Cy** fell · defence 0\n-# Hit by 35 from Ann" in club.text
    assert "**Bob** held · defence 100\n-# Hit by 100 from Cy" in club.text
    assert "Round 1 revealed" in ann.hand.text
    assert "You are out" in cy.hand.text
    await ann.press(ann.hand, "Truce")
    assert "a single point of attack would put you out" in ann.hand.text
    await bob.press(bob.hand, "+1")
    await bob.press(bob.hand, "Submit")
    assert "Bob wins!" in club.result.text
    assert "Bob wins!" in ann.hand.text


async def test_nothing_that_others_get_depends_on_a_sealed_plan(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy, points=9999)
    mine = f"/channels/{ann.hand.channel_id}/"
    await ann.dm("4321 defence, 5678 Bob")
    await ann.slash("psywar move", move="4320 defence, 5679 Cy")
    for others in [*club.messages(), *bob.dms, *cy.dms, await bob.press(club.board, "My plan")]:
        assert not any(secret in json.dumps(others.components) for secret in ("5,678", "5678 ", "5,679", "5679 "))
    sent = json.dumps([entry.json for entry in club.rate_limited_requests() if not entry.path.startswith(mine)])
    assert "5,67" not in sent
    assert "Decided: Ann" in club.board.text


async def test_a_typed_plan_is_read_back_and_can_be_changed(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    assert "12 defence, 88 Bob" in (await ann.dm("12 defensive and 88 against bob")).text
    await ann.press(ann.hand, "Change my plan")
    await ann.press(ann.hand, "Attack Cy")
    await ann.submit(await ann.press(ann.hand, "Exact"), points="12")
    await ann.press(ann.hand, "Submit")
    await bob.dm("100 defence")
    await cy.dm("11 defence")
    assert "**Cy** fell · defence 11\n-# Hit by 12 from Ann" in club.text
    assert "88 from Ann" in club.text


async def test_what_is_left_can_be_saved_or_given(club, ann, bob):
    await club.play("psywar", ann, bob, carryover=True, gifts=True)
    await ann.press(ann.hand, "Save")
    await ann.press(ann.hand, "+25")
    await ann.press(ann.hand, "Give to Bob")
    await ann.press(ann.hand, "+10")
    await ann.press(ann.hand, "Submit")
    await bob.press(bob.hand, "All defence")
    assert "**Ann** · 125 points" in club.board.text
    assert "**Bob** · 110 points" in club.board.text


async def test_a_lobby_of_two_suggests_carryover(club, ann, bob, cy):
    await ann.slash("psywar start")
    await bob.press(club.board, "Join")
    assert "Without carryover" in club.board.text
    await cy.press(club.board, "Join")
    assert "Without carryover" not in club.board.text


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("101 defence", "you have 100"), ("5 Zed", "Nobody here is called"), ("5 Ann", "yourself"), ("hi", "cannot read")],
)
async def test_a_bad_plan_is_refused_with_its_reason(club, ann, bob, typed, reason):
    await club.play("psywar", ann, bob)
    assert reason in (await ann.dm(typed)).text
    assert club.awaited(ann, bob) == [ann, bob]


async def test_too_many_points_in_the_form_leave_the_plan_as_it_was(club, ann, bob):
    await club.play("psywar", ann, bob)
    await ann.press(ann.hand, "+10")
    assert "you have 100" in (await ann.submit(await ann.press(ann.hand, "Exact"), points="101")).text
    assert "**10** against Bob" in ann.hand.text


async def test_awkward_names_play_and_stay_text(club):
    names = ["truce", "12", "Bob, Jr.", "@everyone", "**x**", "Twin", "Twin"]
    first, *others = members = [club.member(name) for name in names]
    await club.play("psywar", *members)
    assert "More than one player" in (await first.dm("1 twin")).text
    twin = next(option for option in first.hand.buttons if option.startswith("Attack Twin #"))
    await first.dm(f"1 12, 2 Bob, Jr., 3 @everyone, 4 **x**, 5 {twin.split()[-1]}")
    await attack(others[0], "truce")
    for member in others[1:]:
        await member.press(member.hand, "Truce")
    assert club.text.count(" fell · ") == 6
    assert "@everyone" not in club.text
    assert r"**\*\*x\*\*** fell" in club.text


async def test_the_largest_reveal_fits(club):
    members = [club.member(f"{number:02}" + "_" * 30) for number in range(12)]
    await club.play("psywar", *members, points=1_000_000)
    for member in members:
        me = next(line for line in club.board.text.splitlines() if f"` **{member.name[:2]}" in line).split("`")[1]
        await member.dm(", ".join(f"83333 #{seat}" for seat in range(1, 13) if f"#{seat}" != me))
    assert club.text.count("Hit by 916,663: ") == 12
    assert "…" not in club.text


async def test_one_person_finishes_against_two_computers(club, ann):
    await ann.slash("psywar start", computer="easy")
    assert "3 alive" in club.board.text
    while not club.result:
        await ann.press(ann.hand, "All defence")
    assert "Easy bot 2" in club.result.text


async def test_a_game_costs_at_most_three_limited_requests_a_move(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    before = len(club.rate_limited_requests())
    for _ in range(5):
        for member in (ann, bob, cy):
            await member.press(member.hand, "All defence")
    assert "draw" in club.result.text
    assert len(club.rate_limited_requests()) - before <= 3 * 15


async def test_the_board_names_everybody_who_missed_the_clock(club, ann, bob, cy):
    await club.play("psywar", ann, bob, cy)
    await ann.press(ann.hand, "All defence")
    await club.wait(121)
    assert [f"{name} ran out of time" in club.board.text for name in ("Ann", "Bob", "Cy")] == [False, True, True]
    await bob.press(bob.hand, "All defence")
    assert [f"{name} ran out of time" in club.board.text for name in ("Ann", "Bob", "Cy")] == [False, False, True]
