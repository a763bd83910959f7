"""Real puzzles for the tests. Mining takes a while, so each is mined only once."""

from datetime import date, timedelta
from functools import cache

from bot.ui.scene import PLAY, Draft, Play, Press
from bot.ui.screen import Menu, Row
from cogs.common.puzzle.screens import Daily
from data import puzzles
from rules.core.daily import mine
from tests.message import MENU

MONDAY = date(2027, 1, 4)
OTHELLO, LIFE, KODO = 1, 2, 3


@cache
def mined(level):
    return mine(MONDAY + timedelta(days=level - 1))


def today(club):
    return club.env.now().date()


async def set_puzzle(club, level, days=1):
    """Makes it the puzzle of today and of the days that follow, whatever the date is."""
    for later in range(days):
        await puzzles.keep(club.bot.services.database, today(club) + timedelta(days=later), mined(level))
    return mined(level)


def route_to(daily, move):
    """Returns the ids and values of the fewest presses that make the move, whatever the game's controls are."""
    routes = {"": []}
    for draft in (drafts := [""]):
        scene = daily.scene("Ann", draft)
        parts = daily.screens.private(scene)
        uses = [(each.id, []) for row in parts if isinstance(row, Row) for each in row.buttons if not each.disabled]
        uses += [(menu.id, [choice.value]) for menu in parts if isinstance(menu, Menu) for choice in menu.choices]
        for control, values in uses:
            press = Press(*control.split(":", 3)[2:], values)
            match Play(press.value) if press.action == PLAY else daily.screens.pressed(scene, press):
                case Play(played) if str(played) == move:
                    return [*routes[draft], (control, values)]
                case Draft(text) if text not in routes:
                    routes[text] = [*routes[draft], (control, values)]
                    drafts.append(text)
    raise AssertionError(f"No controls lead to {move}.")


async def attempt(member, screen, puzzle, move, day=None):
    club, actor = member.club, member.actor_for(screen)
    for control, values in route_to(Daily(day or today(club), puzzle, club.bot.services.screens[puzzle.game]), move):
        if values:
            menu = next(menu for menu in screen.parts(MENU) if values[0] in [each["value"] for each in menu["options"]])
            await actor.select(screen.message, values, custom_id=menu["custom_id"])
        else:
            await actor.click(screen.message, custom_id=control)
    return screen
