import pytest

from bot.host.progress import DAY
from tests.cogs.common.deeds import query
from tests.cogs.never.turns import speak, turn


async def delete_data(member):
    question = await member.press(await member.slash("privacy"), "Delete mine")
    await member.press(question, "Delete")


@pytest.mark.both_databases
async def test_only_those_who_have_can_offer_help_and_the_owner_is_told_once(club, ann, bob, cy):
    await club.play("never", ann, bob, cy)
    await turn(club, ann, "flown a *kite*", {bob: "I have", cy: "Abstain"})
    await club.restart()
    for member in (ann, cy):
        assert "Only those who answered" in (await member.press(club.board, "Offer help")).text
    for _ in range(2):
        assert "offered to help **Ann**" in (await bob.press(club.board, "Offer help")).text
    await club.wait(1)
    [dm] = ann.dms
    assert "**Bob** has done it, and offers to help with your pledge.\n“Never flown a \\*kite\\*”" in dm.content
    assert "offered by Bob" in (await ann.press(dm, "My pledges")).text
    await club.wait(13 * DAY)
    assert any("nearly due" in dm.text and "offered by Bob" in dm.text for dm in ann.dms)
    await delete_data(bob)
    assert "offered by" not in (await ann.slash("never pledges")).text


async def test_an_offer_can_be_withdrawn_and_made_again_and_the_owner_is_still_told_once(club, ann, bob):
    await club.play("never", ann, bob)
    await turn(club, ann, "skied", {bob: "I have"})
    await bob.press(await bob.press(club.board, "Offer help"), "Withdraw")
    assert "Bob" not in (await ann.slash("never pledges")).text
    await bob.press(club.board, "Offer help")
    assert "Bob" in (await ann.slash("never pledges")).text
    await club.wait(1)
    assert len(ann.dms) == 1


@pytest.mark.both_databases
async def test_offers_go_with_the_pledges_of_a_person_who_deletes_their_data(club, ann, bob):
    await club.play("never", ann, bob)
    for speaker, helper in ((ann, bob), (bob, ann)):
        await turn(club, speaker, "skied" if speaker is ann else "swum", {helper: "I have"})
        await helper.press(club.board, "Offer help")
    assert len(await query(club, "SELECT key FROM documents")) == 4
    await delete_data(ann)
    assert await query(club, "SELECT user_id, kind FROM documents") == [(bob.id, "pledge")]


async def test_an_anonymous_helper_is_warned_and_never_named_in_the_channel(club, ann, bob, cy):
    ann.close_dms()
    await club.play("never", ann, bob, cy, anonymous=True, majority=51)
    await turn(club, ann, "skied", {cy: "I have"})
    await cy.press(club.board, "Abstain")
    await bob.press(club.board, "I have")
    board = club.board
    assert "Only those who answered" in (await cy.press(board, "Offer help")).text
    log = await cy.press(board, "Log")
    assert "**1**" in log.text
    assert "Bob" not in log.text
    assert not log.offers("Offer help")
    question = await bob.press(await bob.press(board, "Log"), "Offer help")
    assert "**Ann** will know" in question.text
    assert "Bob" not in (await ann.slash("never pledges")).text
    await bob.press(question, "Offer help")
    await club.wait(1)
    [ping] = (seen for seen in club.messages() if "offers to help" in seen.text)
    assert ping.content.endswith(f"<@{ann.id}>")
    assert "Bob" not in ping.text
    own = await ann.press(ping, "My pledges")
    assert own.is_private
    assert "offered by Bob" in own.text
    await ann.press(own, "Done")
    assert "no longer open" in (await bob.press(board, "Offer help")).text


async def test_the_log_has_every_statement_but_no_sealed_answer_and_no_removed_words(club, ann, bob, cy, mod):
    await club.play("never", ann, bob, cy)
    for speaker, words in ((ann, "been rude"), (bob, "been private"), (cy, "seen @everyone"), (ann, "skied")):
        await turn(club, speaker, words, {other: "I have" for other in (ann, bob, cy) if other != speaker})
    await turn(club, bob, "swum", {ann: "I haven’t"})
    log = await mod.press(club.board, "Log")
    assert "**5 · Bob** “Never swum”\n**4 · Ann** “Never skied”\n-# 🙋\u00a0**2** Bob and Cy" in log.text
    assert "@\u200beveryone" in log.text
    assert "been rude" in (await mod.press(log, "Older")).text
    await mod.pick(await mod.slash("never strike"), "Never been rude")
    await delete_data(bob)
    await speak(club, cy, "sung")
    text = (await mod.press(log, "Newer")).text + (await mod.press(log, "Older")).text
    assert text.count("A statement that was removed") == 3
    assert not any(word in text for word in ("rude", "private", "swum", "Bob"))
