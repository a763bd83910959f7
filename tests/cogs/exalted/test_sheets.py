import pytest

from tests.cogs.common.deeds import resign


async def test_a_saved_sheet_outlives_a_restart_and_is_offered_in_the_lobby(club, ann, bob):
    editor = await ann.slash("exalted sheet")
    assert editor.is_private
    await ann.submit(await ann.press(editor, "Skills"), go=["7"])
    await ann.submit(await ann.press(editor, "Power"), essence=["5"])
    await ann.submit(await ann.press(editor, "Specialties"), opening=["2"])
    await ann.submit(await ann.press(editor, "Charms"), charms=["hand", "eye"])
    await club.restart()

    await bob.slash("exalted start")
    await ann.press(club.board, "Join")
    await ann.pick(club.board, "My saved sheet")
    assert "**Ann** · Own sheet\nPool 11 · 21 motes · 2 Charms" in club.board.text
    assert "Knows Eye of Heaven and Hand of God." in club.board.text
    assert "**Bob** · Young Solar (the default)\nPool 8 · 12 motes · 16 Charms" in club.board.text
    await bob.press(club.board, "Start")
    assert "You roll 13 dice" in ann.hand.text
    assert ann.hand.options == ["Eye of Heaven · 3 motes"]
    assert "You roll 8 dice" in bob.hand.text


async def test_a_number_out_of_range_is_refused_with_its_limit_and_the_rest_is_kept(club, ann):
    editor = await ann.slash("exalted sheet")
    for typed in ("101", "lots"):
        await ann.submit(await ann.press(editor, "Power"), motes=typed, willpower=["9"])
        assert "Motes must be a whole number from 0 to 100" in editor.text
        assert "15 motes" in editor.text


async def test_a_sheet_can_start_from_a_preset_lose_its_charms_and_be_deleted(club, ann):
    editor = await ann.slash_in_dm("exalted sheet")
    await ann.pick(editor, "Solar master")
    assert "Pool 11 · 20 motes" in editor.text
    await ann.submit(await ann.press(editor, "Charms"), charms=[])
    assert "Pool 11 · no Charms" in editor.text
    await ann.press(editor, "Delete")
    await ann.press(editor, "Delete it")
    await ann.slash("exalted start")
    assert "You have no saved sheet" in (await ann.pick(club.board, "My saved sheet")).text


async def test_the_lobby_suggests_the_designers_six_stones(club, ann, bob, cy):
    await ann.slash("exalted start")
    await bob.press(club.board, "Join")
    assert "handicap" not in club.board.text
    await ann.pick(club.board, "Sai")
    assert "Only Bob has Charms" in club.board.text
    await bob.pick(club.board, "Hikaru")
    assert "has Charms" not in club.board.text
    assert "Suggested handicap: **6 stones** for Bob." in club.board.text
    assert "Only the two players" in (await cy.press(club.board, "Give 6 stones")).text
    await ann.press(club.board, "Give 6 stones")
    assert "**Bob** · Hikaru\nPool 7 · no Charms · **6 handicap stones**" in club.board.text
    assert "Suggested" not in club.board.text
    await ann.press(club.board, "Start")
    assert "You roll 13 dice" in bob.hand.text


async def test_only_the_creator_chooses_a_computers_sheet_and_only_a_player_their_own(club, ann, bob):
    await ann.slash("exalted start")
    await ann.pick(club.board, "Easy", menu="Add computer")
    assert "Join the table first" in (await bob.pick(club.board, "Sai")).text
    assert "creator" in (await bob.pick(club.board, "Sai", menu="Choose a sheet for Easy bot")).text
    await ann.pick(club.board, "Mortal novice", menu="Choose a sheet for Easy bot")
    assert "**Easy bot** · Mortal novice" in club.board.text
    assert "**4 stones** for Easy bot" in club.board.text


async def save_sai(member):
    return await member.pick(await member.slash("exalted sheet"), "Sai")


async def test_a_game_against_the_computer_uses_my_saved_sheet(club, ann):
    await save_sai(ann)
    await ann.slash("exalted start", computer="easy")
    assert "You roll 13 dice" in ann.hand.text


@pytest.mark.both_databases
@pytest.mark.parametrize("is_invited", [False, True])
async def test_a_lobby_seats_everybody_with_their_saved_sheet(club, ann, bob, is_invited):
    await save_sai(ann)
    await save_sai(bob)
    await ann.slash("exalted start", **({"opponent": bob} if is_invited else {}))
    await bob.press(club.board, "Join")
    assert "**Ann** · Sai" in club.board.text
    assert "**Bob** · Sai" in club.board.text


async def test_a_rematch_keeps_the_sheet_that_was_chosen_over_the_saved_one(club, ann, bob):
    await save_sai(ann)
    await ann.slash("exalted start")
    await bob.press(club.board, "Join")
    await ann.pick(club.board, "Hikaru")
    await ann.press(club.board, "Start")
    await resign(bob)
    await ann.press(club.result, "Rematch")
    assert "**Ann** · Hikaru" in club.board.text


async def test_my_own_sheet_is_replaced_or_deleted_only_once_i_confirm(club, ann):
    editor = await ann.slash("exalted sheet")
    await ann.submit(await ann.press(editor, "Power"), motes="77")
    await ann.press(editor, "Delete my sheet")
    assert "77 motes" in (await ann.slash("exalted sheet")).text
    await ann.press(editor, "Keep my sheet")
    await ann.pick(editor, "Sai")
    assert "77 motes" in (await ann.slash("exalted sheet")).text
    await club.restart()
    await ann.press(editor, "Replace it")
    assert "Pool 13" in (await ann.slash("exalted sheet")).text
