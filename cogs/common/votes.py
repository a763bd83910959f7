"""Proposing a house rule, voting on it, and telling the players of both."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from cachetools import TTLCache
from pydantic import JsonValue

from bot.app import Huzzah
from bot.delivery.messages import Ping
from bot.delivery.reminders import at_most_once
from bot.delivery.writer import TOKEN_SECONDS
from bot.discord_api.errors import Undelivered
from bot.discord_api.internals import Token
from bot.discord_api.sender import nonce
from bot.host import votes
from bot.host.change import Change
from bot.host.table import Table
from bot.interactions.cog import Cog, control, timer
from bot.interactions.policy import check_options
from bot.interactions.reply import Reply
from bot.ui import ballot
from bot.ui.frames import is_hidden
from bot.ui.options import form_fields, keep_what_fits, read_form
from bot.ui.screen import Button, Form, Row, Screen, alert, control_id
from bot.ui.text import lines, small
from data import servers
from data.timers import Timer
from rules.core.refusals import Illegal

BALLOTS_KEPT = 1000


class Votes(Cog):
    """This cog takes proposals and votes, and tells the players how each vote stands."""

    def __init__(self, bot: Huzzah) -> None:
        super().__init__(bot)
        self._ballots = TTLCache[int, list[Token]](BALLOTS_KEPT, TOKEN_SECONDS, timer=self.host.now)
        """By vote, the private screens that show it, to be edited when it closes."""

    @control("propose")
    async def propose(self, reply: Reply, table_id: int, entry: str) -> None:
        """The entry is in the id, or else was picked from a menu."""
        if (entry := entry or reply.values[0]) not in votes.PLAIN_MOTIONS:
            raise Illegal("That cannot be proposed. Try /table propose.")
        await self._show_proposal(reply, table_id, lambda change: self._propose(change, reply, [entry]))

    @control("propose-end")
    async def propose_end(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            votes.check_may_propose(table, reply.person)
            decides_alone = len(table.people_in()) <= 1
        if decides_alone:
            end = Button("End the game", control_id("propose", table_id, votes.END), "danger")
            buttons = Row([end, Button("Keep playing", control_id("never-mind"))])
            await reply.show(Screen(["End the game as it stands? There is nobody else to ask.", buttons]))
        else:
            await self.propose(reply, table_id, votes.END)

    @control("propose-form")
    async def open_form(self, reply: Reply, table_id: int, page: int) -> None:
        async with self.host.reading(table_id) as table:
            votes.check_may_propose(table, reply.person)
            fields = form_fields(ballot.changeable(table)[page], table.option_values())
        await reply.form(Form("Propose new options", control_id("propose-options", table_id, page), fields))

    @control("propose-options")
    async def propose_options(self, reply: Reply, table_id: int, page: int) -> None:
        async def propose_what_fits(change: Change) -> Screen:
            def motion(values: dict[str, JsonValue]) -> list[str]:
                check_options(settings, self.services.screens[table.row.game], values)
                return votes.option_motion(table, values)

            table = change.table
            votes.check_may_propose(table, reply.person)
            settings, options = (
                await servers.settings(self.database, table.row.guild_id),
                ballot.changeable(table)[page],
            )
            answers = read_form(table.rules.options_model, options, reply.fields, table.option_values())
            kept, faults = keep_what_fits(answers, motion)
            if faults and not kept:
                return Screen([faults, Row([Button("Try again", control_id("propose-form", table_id, page))])])
            screen = await self._propose(change, reply, motion(kept))
            screen.notice = faults
            return screen

        await self._show_proposal(reply, table_id, propose_what_fits)

    @control("vote")
    async def vote(self, reply: Reply, table_id: int, vote_id: int, agrees: int, place: str) -> None:
        async def answer(change: Change) -> Screen:
            table = change.table
            if agrees and (vote := votes.pending(table)) and vote.id == vote_id:
                await self._check_allowed(table, vote.motion)
            votes.answer(change, reply.person, vote_id, agrees=bool(agrees))
            return self._news(table)

        async with self.services.table_reply(reply, table_id) as table_reply:
            try:
                news, notice = await self.host.change(table_id, answer, reply.id), ""
            except votes.Closed as closed:
                news, notice = Screen([small(str(closed))]), str(closed)
            if place != ballot.ON_ITS_OWN:
                await table_reply.redraw(notice)
                return
            await reply.update(news)
            if not any(isinstance(part, Row) for part in news.parts):
                table_reply.keep_message()  # It now gives the outcome.
            elif reply.is_on_private_message:
                self._ballots.setdefault(vote_id, []).append(Token.of(reply.interaction))

    async def _show_proposal(self, reply: Reply, table_id: int, propose: Callable[[Change], Awaitable[Screen]]) -> None:
        await reply.show(await self.host.change(table_id, propose, reply.id))
        self._ballots[reply.id] = [Token.of(reply.interaction)]

    async def _propose(self, change: Change, reply: Reply, motion: list[str]) -> Screen:
        table = change.table
        votes.check_may_propose(table, reply.person)
        await self._check_allowed(table, motion)
        votes.propose(change, reply.person, motion, reply.id)
        if votes.pending(table):
            return Screen(ballot.own_ballot(table, reply.person.id, ballot.ON_ITS_OWN))
        return Screen([f"✅ You have decided to **{ballot.deed(table, motion)}**."])

    async def _check_allowed(self, table: Table, motion: list[str]) -> None:
        read = table.rules.options_model.read_typed
        if values := {key: read(key, text) for key, text in votes.options_in(motion).items()}:
            settings = await servers.settings(self.database, table.row.guild_id)
            check_options(settings, self.services.screens[table.row.game], values)

    @timer(votes.LAPSE)
    async def lapse(self, timer: Timer) -> None:
        await self.host.change(int(timer.key), votes.lapse)

    @timer(votes.NEWS)
    async def tell_players(self, timer: Timer) -> None:
        """In a message of its own, since an edit of the board notifies nobody."""
        async with self.host.reading(int(timer.key)) as table:
            if not (vote := votes.latest(table)):
                return
            hidden = is_hidden(self.services.screens[table.row.game], table)
            news, row, is_open, concerned = self._news(table), table.row, table.is_open, _concerned(table, vote, hidden)
            seats = dict(table.seats_by_user)
        sender, notifier, identity = self.services.sender, self.services.notifier, (row.id, vote.id, vote.state)
        if vote.ping_id:
            await at_most_once(sender.edit(row.channel_id, vote.ping_id, news, guild_id=row.guild_id))
        for token in self._ballots.pop(vote.id, []) if vote.state != "open" else ():
            with suppress(Undelivered):
                await sender.edit_answer(token, news)
        if not is_open or (vote.ping_id and vote.state == "open"):
            return
        if hidden:
            for user_id in concerned:
                dm = await at_most_once(notifier.by_dm(user_id, news, nonce(*identity, user_id)))
                if dm and vote.state == "open":
                    await notifier.track(row.id, dm[1], 0, Ping([seats[user_id]], dm[0], vote.id))
            return
        sent = await at_most_once(notifier.in_channel(row, concerned, news, nonce(*identity)))
        if sent and vote.state == "open":
            await self.host.change(row.id, lambda change: votes.note_ping(change, vote.id, sent))

    def _news(self, table: Table) -> Screen:
        screens, vote = self.services.screens[table.row.game], votes.latest(table)
        text = lines(f"{screens.emoji} {table.rules.title}", ballot.public_text(table, vote) if vote else "")
        return alert(text, *ballot.public_ballot(table, ballot.ON_ITS_OWN)[1].buttons)


def _concerned(table: Table, vote: votes.Vote, hidden: bool) -> list[int]:
    """Those yet to agree; once it has closed its proposer, or everybody if there is no channel to read it in."""
    if vote.state == "open":
        return list(votes.holdouts(table, vote).values())
    others = {seat: user_id for seat, user_id in table.people_in().items() if seat != vote.closed_by}
    return [user_id for seat, user_id in others.items() if hidden or seat == vote.proposer]


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Votes(bot))
