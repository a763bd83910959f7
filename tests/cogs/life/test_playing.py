from random import Random

from tests.cogs.tapping import forbid_attachments, play_by_tapping, tap


async def seated(club, *members, **options):
    """The first to move, and then the rest."""
    await club.play("life", *members, **options)
    return sorted(members, key=lambda member: club.board.text.index(f"**{member.name}**"))


async def test_two_play_until_one_is_wiped_out(club, ann, bob):
    first, second = await seated(club, ann, bob)
    screens = {member: await member.press(club.board, "Move") for member in (first, second)}
    assert f"Waiting for **{first.name}**" in screens[second].text
    await tap(first, screens[first], "c3", "↙️")
    assert (await club.board.file()).startswith(b"\x89PNG")
    assert "4 black discs: b2 b3 c4 d3" in club.board.alt_texts[0]
    for cell in ("d3", "c4", "b2"):
        await tap(second, screens[second], f"×{cell}")
        if screens[second].offers("Confirm"):
            await tap(second, screens[second], "Confirm")
        await tap(first, screens[first], "Pass", "Confirm")
    await tap(second, screens[second], "×b3")
    assert f"destroy {first.name}'s piece on b3" in screens[second].text
    await tap(second, screens[second], "Confirm")
    assert f"{second.name} wins!" in club.result.text
    assert f"**{first.name}** (you) · out" in screens[first].text
    assert "piece on b3." in screens[first].text


async def test_four_set_up_and_play_to_the_end(club, ann, bob, cy, mod):
    await club.play("life", ann, bob, cy, mod, size=19, setup="free", turns=3)
    assert await play_by_tapping(club, [ann, bob, cy, mod], Random(1)) == 16
    assert "The last turn has been played" in club.result.text


async def test_a_balanced_game_shows_lives_and_ends_when_they_run_out(club, ann, bob):
    await club.play("life", ann, bob, ruleset="balanced")
    assert club.board.text.count("❤️ 3") == 2
    await play_by_tapping(club, [ann, bob], Random(1))
    assert "Everybody else is out." in club.result.text


async def test_a_person_finishes_a_game_against_the_computer(club, ann):
    await ann.slash("life start", computer="easy", turns=8)
    await play_by_tapping(club, [ann], Random(1))
    assert "**Easy bot** · " in club.result.text


async def test_a_game_is_finished_without_permission_to_attach_files(club, ann, bob):
    await forbid_attachments(club)
    await club.play("life", ann, bob, turns=2)
    assert " 3 . B B B . . . . ." in club.board.text
    assert await play_by_tapping(club, [ann, bob], Random(1)) == 4
    assert not any(seen.message.attachments for seen in club.seen_in(club.channel, ann.actor))


async def test_a_gift_waits_to_be_confirmed_and_back_undoes_each_choice(club, ann, bob):
    first, _ = await seated(club, ann, bob)
    screen, board = await first.press(club.board, "Move"), club.board.text
    await tap(first, screen, "+f6")
    assert "It will be" in screen.text
    assert "5 white squares" in screen.alt_texts[0]
    await tap(first, screen, "Back", "Back", "b3")
    assert (screen.is_private, club.board.text) == (True, board)
    await club.restart()
    await tap(first, screen, "↙️")
    assert "moved b3 to a2" in club.board.text


async def test_the_compass_says_what_a_step_costs(club, ann, bob):
    first, _ = await seated(club, ann, bob, lives=1)
    screen = await first.press(club.board, "Move")
    await tap(first, screen, "b3")
    assert "This ends the game, and **you lose**" in screen.text


async def test_the_preview_warns_of_what_would_follow(club, ann, bob):
    first, second = await seated(club, ann, bob)
    await first.slash("life move", move="pass")
    screen = await second.press(club.board, "Move")
    await tap(second, screen, "Pass")
    assert "This ends the game, and **it is a draw**" in screen.text


async def test_a_player_who_is_behind_is_warned_that_passing_may_lose(club, ann, bob):
    first, second = await seated(club, ann, bob)
    await first.slash("life move", move="b4")
    screen = await second.press(club.board, "Move")
    await tap(second, screen, "Pass")
    assert "If everybody else passes too, the game ends, and **you lose**" in screen.text


async def test_typed_moves_count_and_an_illegal_one_says_why(club, ann, bob):
    first, second = await seated(club, ann, bob)
    refused = await first.slash("life move", move="5C")
    assert "c5 has 1 neighbour; a new piece needs exactly three." in refused.text
    await first.say("D3-e4", reply_to=club.board)
    assert f"{first.name} moved d3 to e4" in club.board.text
    assert "destroy e4" in [choice["name"] for choice in await second.suggestions("life move", "move", "des")]


async def test_a_move_costs_at_most_one_rate_limited_request(club, ann, bob):
    first, second = await seated(club, ann, bob)
    await second.press(club.board, "Move")
    screen, before = await first.press(club.board, "Move"), len(club.rate_limited_requests())
    await tap(first, screen, "b3", "↙️")
    assert "moved b3 to a2" in club.board.text
    assert len(club.rate_limited_requests()) <= before + 1


async def test_a_choice_that_a_resignation_takes_away_is_asked_for_again(club, ann, bob, cy):
    first, second, _ = await seated(club, ann, bob, cy)
    screen = await first.press(club.board, "Move")
    await tap(first, screen, "+h6")
    await second.press(await second.slash("life move", move="resign"), "Resign")
    assert "Green places" in screen.text
    assert "+h6" not in screen.buttons
