import sqlite3

import pytest

from tests.club import Club

EXAMPLE = ["work", "play", "work", "play", "play", "work", "work", "work", "play"]


async def take_turns(keywords, *members):
    for number, keyword in enumerate(keywords):
        await members[number % len(members)].say(f"Well, **{keyword.title()}** it is.")


def reactions(club):
    return [entry for entry in club.env.http_requests if "/reactions/" in entry.path]


async def test_the_whole_channel_plays_the_designers_example_by_chatting(club, ann, bob):
    board = await ann.slash("kodo start", keywords="work; play")
    assert "Listening for: **work** · **play**" in board.text
    assert "Nobody scores twice in a row" in board.text
    await take_turns(EXAMPLE[:3], ann, bob)
    assert "**Ann** · 2 points\n**Bob** · 1 point" in board.text
    assert "**Ann** scored last, so anybody else is next" in board.text
    assert len(club.messages()) == 1
    await take_turns(EXAMPLE[3:], bob, ann)
    assert "Ann wins!" in club.result.text
    assert "**Ann** · 5\n**Bob** · 4" in club.result.text


async def test_it_starts_with_no_arguments_and_only_once_in_a_channel(club, ann, bob):
    assert "**work**" in (await ann.slash("kodo start")).text
    assert "already has" in (await bob.slash("kodo start")).text
    assert not (await bob.slash("psywar start")).is_private


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"keywords": "one"}, "2 to 25"),
        ({"keywords": "tea rain sun"}, "Put commas between them"),
        ({"language": "French"}, "not a language code"),
        ({"keywords": "a, resign"}, "cannot be a keyword"),
        ({"keywords": "a," + "b" * 41}, "40"),
    ],
)
async def test_bad_keywords_are_refused_privately(club, ann, options, reason):
    answer = await ann.slash("kodo start", **options)
    assert answer.is_private
    assert reason in answer.text
    assert not club.messages()


async def test_a_first_foul_is_explained_and_later_ones_get_a_reaction_once_a_minute(club, ann, bob):
    await ann.slash("kodo start", keywords="work, play")
    await take_turns(EXAMPLE[:4], ann, bob)
    await ann.say("work")
    assert "**work** is a foul: work → play → work has been said before" in club.messages()[-1].text
    await ann.say("work")
    assert not reactions(club)
    await club.wait(61)
    await ann.say("work")
    assert (len(reactions(club)), len(club.messages())) == (1, 2)

    status = await ann.slash("kodo status")
    assert status.is_private
    assert "Your last keyword did not count. 🚫 **work** is a foul" in status.text
    assert "You may say: **play**" in status.text


@pytest.mark.parametrize(("fouls", "expected"), [("react", 1), ("silent", 0)])
async def test_quieter_fouls(club, ann, bob, fouls, expected):
    await ann.slash("kodo start", keywords="a, b, c", complexity=1, fouls=fouls)
    await take_turns("aa", ann, bob)
    assert (len(reactions(club)), len(club.messages())) == (expected, 1)


async def test_status_says_that_nobody_scores_twice_running(club, ann):
    board = await ann.slash("kodo start")
    await take_turns(["work", "play"], ann)
    assert "nobody scores twice in a row" in (await ann.press(board, "Status")).text


async def test_someone_who_opts_out_is_not_heard(club, ann, bob):
    board = await ann.slash("kodo start")
    undo = await bob.press(board, "Don't count me")
    await bob.say("work")
    assert "Nobody has scored" in board.text
    await bob.press(undo, "Count me again")
    await bob.say("work")
    assert "**Bob** · 1 point" in board.text


async def test_a_buried_board_stays_put_and_is_edited_once_a_minute(club, ann, bob):
    board = await ann.slash("kodo start", keywords="a, b, c, d", complexity=8)
    await take_turns("abcdabcdaabb", ann, bob)
    assert "**Bob** · 6 points" not in board.text
    await club.wait(61)
    assert "**Bob** · 6 points" in board.text
    assert [seen.id for seen in club.messages()] == [board.id]


async def test_what_was_said_while_the_bot_was_down_counts_once_and_in_order(club, ann, bob):
    board = await ann.slash("kodo start", keywords="work, play")
    await take_turns(EXAMPLE[:2], ann, bob)
    await bob.say("play, though it is not my turn")
    await club.wait(1)
    await club.restart(down_for=600, meanwhile=lambda: take_turns(EXAMPLE[2:6], ann, bob))
    await club.restart()
    await club.wait(61)
    assert " → ".join(EXAMPLE[:6]) in board.text
    assert board.text.count(" · 3 points") == 2
    await take_turns(EXAMPLE[6:], ann, bob)
    assert "Ann wins!" in club.result.text


async def test_only_the_keyword_is_stored_and_resign_in_chat_is_only_chat(club, ann, bob):
    await club.play("kodo", ann, bob, players="named")
    await ann.say("my secret recipe takes work")
    await bob.say("resign")
    with sqlite3.connect(club.database) as database:
        assert database.execute("SELECT text FROM moves").fetchall() == [("work",)]
        assert "recipe" not in "".join(database.iterdump())


async def test_the_number_buttons_play_to_the_end(club, ann, bob):
    board = await ann.slash("kodo start", pack="numbers", complexity=1)
    await ann.press(board, "2")
    assert "twice in a row" in (await ann.press(board, "1")).text
    assert not board.offers("2")
    await bob.press(board, "1")
    await ann.press(board, "3")
    assert "Ann wins!" in club.result.text


async def test_one_person_finishes_against_the_computer(club, ann):
    board = await ann.slash("kodo start", computer="hard", complexity=2)
    while not club.result:
        await ann.press(board, next(label for label in board.buttons if label.isdecimal()))
    assert "Hard bot" in club.result.text


async def test_named_players_have_keywords_of_their_own(club, ann, bob, cy):
    lobby = await ann.slash("kodo start", opponent=bob, bystanders=False)
    await bob.press(lobby, "Join")
    await bob.submit(await bob.press(lobby, "My own keywords"), keywords="tea\n<:cake:123>")
    assert "Bob also has **tea** · **<:cake:123>**" in lobby.text
    await ann.press(lobby, "Start")
    await ann.say("tea")
    await cy.say("work")
    await bob.say("some <:cake:123>?")
    assert "**Bob** · 1 point\n**Ann** · 0 points" in lobby.text
    assert "do not count" in (await cy.slash("kodo status")).text


async def test_the_channel_sees_nothing_of_a_hidden_game_until_it_ends(club, ann, bob, cy):
    lobby = await ann.slash("kodo start", hidden=True, keywords="work, play", complexity=1)
    assert (await bob.slash("kodo join", keywords="tea")).is_private
    assert "Bob" in lobby.text
    await ann.press(lobby, "Start")
    await ann.say("work")
    await cy.say("work")
    await bob.say("work")
    assert "is a foul" in bob.dms[-1].text
    assert "**Ann** · 1 point" in bob.hand.text
    assert "tea" not in ann.hand.text
    assert "no game of Kodo" in (await cy.slash("kodo status")).text
    assert (club.messages(), cy.dms, reactions(club)) == ([], [], [])

    await bob.say("tea")
    await ann.say("play")
    assert "A hidden game of Kodo" in club.result.text
    assert "For Bob: **tea**" in club.result.text


async def test_its_starter_or_a_moderator_ends_it_with_a_result(club, ann, bob, mod):
    for ender in (ann, mod):
        await ann.slash("kodo start")
        await bob.say("good")
        assert "Only" in (await bob.slash("kodo end")).text
        await ender.slash("kodo end")
        assert "Bob wins!" in club.messages()[-1].text


async def test_it_ends_after_its_days(club, ann):
    await ann.slash("kodo start", days=2)
    await ann.say("time")
    await club.wait(2 * 86_400 - 1)
    assert not club.result
    await club.wait(2)
    assert "Ann wins!" in club.result.text


async def test_it_ends_with_its_channel(club, ann):
    doomed = club.guild.create_text_channel("doomed")
    await ann.slash("kodo start", channel=doomed)
    club.env.delete_channel(doomed)
    await club.env.settle()
    assert "no open tables" in (await ann.slash("table list")).text


async def test_without_the_intent_it_names_the_switch_and_offers_buttons(tmp_path):
    club = Club(tmp_path / "huzzah.db", message_content=False)
    await club.open()
    try:
        ann = club.member("Ann")
        assert "Message Content Intent" in (await ann.slash("kodo start")).text
        await ann.press(club.board, "1")
        assert "**Ann** · 1 point" in club.board.text
    finally:
        await club.close()
