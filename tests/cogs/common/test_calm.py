import pytest

from tests.cogs.common.deeds import beat, resign, staff_channel

AN_EDIT = 5


async def send_to(mod, what, *channels):
    page = await mod.press(await mod.slash("settings"), "Calm channel")
    await mod.actor.select(page.message, list(channels), custom_id=f"settings-set-calm:{what}")
    return page


@pytest.mark.both_databases
async def test_a_calm_channel_holds_one_index_and_the_result_goes_elsewhere(club, ann, bob, mod):
    results = club.guild.create_text_channel("results")
    await send_to(mod, "results", results)
    await mod.press(await send_to(mod, "index", club.channel), "Turn on")
    (index,) = club.messages()
    assert "No table is open" in index.text

    await ann.slash("othello start")
    await club.wait(AN_EDIT)
    (thread,) = club.channel.threads
    assert f"**Number-Othello** · Ann\n-# <#{thread.id}>" in index.text
    await bob.press(index, "Join")
    await ann.press(club.messages(thread)[-1], "Start")
    await club.restart(down_for=AN_EDIT)
    assert "Bob" in index.text
    assert not index.offers("Join")

    await resign(bob)
    await club.wait(AN_EDIT)
    (result,) = club.messages(results)
    assert "🏆 Ann wins" in result.text
    assert "Number-Othello" in (await mod.press(result, "Replay")).text
    assert [seen.id for seen in club.messages() if seen.components] == [index.id]
    assert "No table is open" in index.text


async def test_hidden_and_private_tables_are_in_neither(club, ann, bob, mod):
    news = club.guild.create_text_channel("news")
    await send_to(mod, "index", news)
    await send_to(mod, "results", news)
    await ann.slash("kodo start", hidden=True, opponent=bob)
    club.channel = staff_channel(club, ann, bob)
    await beat(club, ann, bob)
    await ann.slash("othello start")
    await club.wait(AN_EDIT)
    (index,) = club.messages(news)
    assert "No table is open" in index.text
    assert not index.message.edited_at


async def test_the_index_comes_back_if_it_is_deleted_and_goes_when_it_is_moved(club, ann, mod):
    first, second = (club.guild.create_text_channel(name) for name in ("first", "second"))
    await send_to(mod, "index", first)
    await mod.actor.delete(club.messages(first)[0].message)
    await ann.slash("othello start")
    await club.wait(AN_EDIT)
    assert [seen.offers("Join") for seen in club.messages(first)] == [True]
    await send_to(mod, "index", second)
    assert (len(club.messages(first)), len(club.messages(second))) == (0, 1)
    await send_to(mod, "index")
    assert not club.messages(second)
