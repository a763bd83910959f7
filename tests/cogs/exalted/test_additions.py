from rules.exalted.charms import ExtraCharm
from tests.cogs.exalted.test_playing import act, into_the_midgame


async def test_the_mask_of_winters_gives_six_stones_to_a_saved_sheet_and_again_in_a_rematch(club, ann):
    await ann.pick(await ann.slash("exalted sheet"), "Hikaru")
    opponents = await ann.slash("exalted challenge")
    assert "Gives you 6 handicap stones" in opponents.text
    await ann.actor.click(opponents.message, custom_id="exalted-challenge:mask")
    await club.restart()
    for _ in range(2):
        assert "**Mask of Winters**" in club.board.text
        assert "Pool 14" in club.board.text
        assert "You roll 13 dice" in ann.hand.text
        await ann.press(await ann.slash("table resign"), "Resign")
        await ann.press(club.result, "Rematch")


async def test_a_challenge_works_in_a_dm_and_takes_no_second_opponent(club, ann, bob):
    assert "already names your opponent" in (await ann.slash("exalted start", challenge="sai", opponent=bob)).text
    await ann.slash_in_dm("exalted start", challenge="kuwabara", extra_charms=True)
    await act(ann, "3 · 100%", ExtraCharm.OPTIMISM)
    assert "Kuwabara" in ann.hand.text


async def test_a_taunt_stays_text_and_is_erased_with_its_author(club, ann, bob, sevens):
    await into_the_midgame(club, ann, bob)
    await ann.pick(ann.hand, "Taunt")
    await ann.submit(await ann.press(ann.hand, "Taunt in my own words"), words="*Shaky* hands, @everyone?")
    await club.restart()
    await bob.dm("taunt: Steady ones")
    assert "“Steady ones”" in ann.hand.text
    assert "“\\*Shaky\\* hands, @\u200beveryone?”" in club.board.text
    await ann.press(await ann.press(await ann.slash("privacy"), "Delete mine"), "Delete")
    await club.wait(5)
    moves = await club.bot.services.database.fetch(str, "SELECT text FROM moves ORDER BY number")
    assert [move for move in moves if "taunt" in move] == ["taunt", 'taunt "Steady ones"']
    assert "Shaky" not in club.text


async def test_the_extra_charms_are_listed_apart_as_ours(club, ann):
    listing = (await ann.press(await ann.slash("exalted charms"), "Our extra Charms")).text
    assert "we invented" in listing
    assert all(charm.text in listing for charm in ExtraCharm)
