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
from bot.host import takebacks, votes
from bot.host.change import Change
from bot.host.table import Table
from bot.interactions.cog import Cog, control, timer
from bot.interactions.policy import check_options
from bot.interactions.reply import Reply
from bot.ui import ballot
from bot.ui.frames import is_hidden
from bot.ui.options import form_fields, keep_what_fits, read_form
from bot.ui.screen import Button, Form, Row, Screen, alert, control_id
from bot.ui.text import countdown, lines, small
from cogs.common.language import language_to_redraw
from data import servers
from data.timers import Timer
from rules.core.i18n import Language, tr, using_language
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
            raise Illegal(tr("That cannot be proposed. Try /table propose."))
        await self._show_proposal(reply, table_id, lambda change: self._propose(change, reply, [entry]))

    @control("propose-end")
    async def propose_end(self, reply: Reply, table_id: int) -> None:
        async with self.host.reading(table_id) as table:
            votes.check_may_propose(table, reply.person)
            decides_alone = len(table.people_in()) <= 1
        if decides_alone:
            end = Button(tr("End the game"), control_id("propose", table_id, votes.END), "danger")
            buttons = Row([end, Button(tr("Keep playing"), control_id("never-mind"))])
            await reply.show(Screen([tr("End the game as it stands? There is nobody else to ask."), buttons]))
        else:
            await self.propose(reply, table_id, votes.END)

    @control("propose-takeback")
    async def propose_takeback(self, reply: Reply, table_id: int) -> None:
        async def propose(change: Change) -> Screen:
            votes.check_may_propose(change.table, reply.person)
            return await self._propose(change, reply, takebacks.motion(change.table, reply.person.id))

        await self._show_proposal(reply, table_id, propose)

    @control("propose-form")
    async def open_form(self, reply: Reply, table_id: int, page: int) -> None:
        async with self.host.reading(table_id) as table:
            votes.check_may_propose(table, reply.person)
            fields = form_fields(ballot.changeable(table)[page], table.option_values())
        await reply.form(Form(tr("Propose new options"), control_id("propose-options", table_id, page), fields))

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
                return Screen([faults, Row([Button(tr("Try again"), control_id("propose-form", table_id, page))])])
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
            return self._news(table, language_to_redraw(reply, table.language))

        async with self.services.table_reply(reply, table_id) as table_reply:
            try:
                news, notice = await self.host.change(table_id, answer, reply.id), ""
            except votes.Closed as closed:
                async with self.host.reading(table_id) as table:
                    with using_language(language_to_redraw(reply, table.language)):
                        news, notice = Screen([small(str(votes.Closed()))]), str(closed)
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
        return Screen(["✅ " + tr("You have decided: **{proposal}**.", proposal=ballot.motion_text(table, motion))])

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
            row, is_open, concerned = table.row, table.is_open, _concerned(table, vote, hidden)
            seats, tokens = dict(table.seats_by_user), self._ballots.pop(vote.id, []) if vote.state != "open" else []
            readers = [*(token.user_id for token in tokens), *(concerned if hidden else ())]
            languages = await self.host.readers.languages_of(readers)
            news, public_alert = self._news(table, table.language), self._alert(table, table.language)
            private = {user_id: self._alert(table, language) for user_id, language in languages.items()}
        sender, notifier, identity = self.services.sender, self.services.notifier, (row.id, vote.id, vote.state)
        if vote.ping_id:
            await at_most_once(sender.edit(row.channel_id, vote.ping_id, news, guild_id=row.guild_id))
        for token in tokens:
            with suppress(Undelivered):
                await sender.edit_answer(token, private[token.user_id])
        if not is_open or (vote.ping_id and vote.state == "open"):
            return
        if hidden:
            for user_id in concerned:
                dm = await at_most_once(notifier.by_dm(user_id, private[user_id], nonce(*identity, user_id)))
                if dm and vote.state == "open":
                    await notifier.track(row.id, dm[1], 0, Ping([seats[user_id]], dm[0], vote.id))
            return
        sent = await at_most_once(notifier.in_channel(row, concerned, public_alert, nonce(*identity)))
        if sent and vote.state == "open":
            await self.host.change(row.id, lambda change: votes.note_ping(change, vote.id, sent))

    def _news(self, table: Table, language: Language) -> Screen:
        """How the latest vote stands, with who has yet to agree."""
        with using_language(language):
            return self._with_ballot(table, ballot.public_text(table, vote) if (vote := votes.latest(table)) else "")

    def _alert(self, table: Table, language: Language) -> Screen:
        """It does not list who is asked. Its mentions say that, and plain text has no room for both."""
        if not (vote := votes.pending(table)):
            return self._news(table, language)
        with using_language(language):
            # Translators: a vote. Discord shows {when} as “in 2 minutes”, in the reader's language.
            lapses = tr("It expires {when}.", when=countdown(vote.lapses_at))
            return self._with_ballot(table, lines(ballot.proposal_text(table, vote), small(lapses)))

    def _with_ballot(self, table: Table, text: str) -> Screen:
        heading = self.services.screens[table.row.game].heading
        return alert(lines(heading, text), *ballot.public_ballot(table, ballot.ON_ITS_OWN)[1].buttons)


def _concerned(table: Table, vote: votes.Vote, hidden: bool) -> list[int]:
    """Those yet to agree; once it has closed its proposer, or everybody if there is no channel to read it in."""
    if vote.state == "open":
        return list(votes.holdouts(table, vote).values())
    others = {seat: user_id for seat, user_id in table.people_in().items() if seat != vote.closed_by}
    return [user_id for seat, user_id in others.items() if hidden or seat == vote.proposer]


async def setup(bot: Huzzah) -> None:
    await bot.add_cog(Votes(bot))
