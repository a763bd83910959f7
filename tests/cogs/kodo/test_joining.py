async def test_join_does_not_give_a_running_hidden_game_away(club, ann, bob, cy):
    with_no_game = (await cy.slash("kodo join")).text
    lobby = await ann.slash("kodo start", hidden=True)
    await bob.slash("kodo join")
    await ann.press(lobby, "Start")
    assert (await cy.slash("kodo join")).text == with_no_game


async def test_join_is_held_to_the_servers_settings(club, ann, bob, mod):
    await ann.slash("kodo start", players="named")
    await mod.pick(await mod.slash("settings"), "Psychological War", menu="No games")
    assert "turned off" in (await bob.slash("kodo join")).text


async def test_a_moderator_can_end_a_hidden_lobby_that_holds_the_channel(club, ann, bob, mod):
    await ann.slash("kodo start", hidden=True)
    assert "no game of Kodo" in (await bob.slash("kodo end")).text
    assert "closed" in (await mod.slash("kodo end")).text
    assert "Listening for" in (await bob.slash("kodo start")).text


async def test_an_export_does_not_give_a_bystander_a_hidden_games_keyword(club, ann, bob, cy):
    async def exported(member):
        return (await (await member.press(await member.slash("privacy"), "Export mine")).file()).decode()

    lobby = await ann.slash("kodo start", hidden=True, keywords="marmalade, rain")
    await bob.slash("kodo join")
    await ann.press(lobby, "Start")
    before = await exported(cy)
    await cy.say("marmalade")
    await ann.say("rain")
    assert await exported(cy) == before
    assert "rain" in await exported(ann)
    await ann.slash("kodo end")
    assert "marmalade" in await exported(cy)
