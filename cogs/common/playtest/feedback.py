"""The “How was it?” button of a result. The bot asks in no other way."""

from bot.host.table import Table
from bot.interactions.cog import Cog, control
from bot.interactions.reply import Reply
from bot.ui.screen import Button, Form, Parts, Row, Screen, TextField, control_id, rows
from bot.ui.text import escaped, lines, one_line, quoted, small
from data import feedback
from data.feedback import Feedback
from rules.core.i18n import N_, pgettext, tr
from rules.core.refusals import Illegal

LONGEST_COMMENT = 500
ANSWERS = {
    (1, 1): N_("Fun and fair"),
    (1, 0): N_("Fun, not fair"),
    (0, 1): N_("Fair, not fun"),
    (0, 0): N_("Not fun or fair"),
}


class GivingFeedback(Cog):
    """This cog lets each player of a finished game say whether it was fun and fair, and leave a comment."""

    @control("feedback")
    async def ask(self, reply: Reply, table_id: int) -> None:
        await reply.private(self._panel(*await self._open(reply, table_id)))

    @control("feedback-answer")
    async def answer(self, reply: Reply, table_id: int, fun: int, fair: int) -> None:
        table, given = await self._open(reply, table_id)
        await self._save(reply, table, Feedback(int(fun > 0), int(fair > 0), given.comment))

    @control("feedback-form")
    async def open_form(self, reply: Reply, table_id: int) -> None:
        table, given = await self._open(reply, table_id)
        field = TextField(
            "comment", tr("Your comment"), value=given.comment, longest=LONGEST_COMMENT, required=False, paragraph=True
        )
        await reply.form(Form(tr("How was it?"), control_id("feedback-comment", table_id), [_readers(table), field]))

    @control("feedback-comment")
    async def comment(self, reply: Reply, table_id: int) -> None:
        table, given = await self._open(reply, table_id)
        typed = one_line("".join(reply.fields["comment"]))[:LONGEST_COMMENT]
        await self._save(reply, table, given._replace(comment=typed))

    @control("feedback-withdraw")
    async def withdraw(self, reply: Reply, table_id: int) -> None:
        table, _ = await self._open(reply, table_id)
        await self._save(reply, table, Feedback())

    async def _open(self, reply: Reply, table_id: int) -> tuple[Table, Feedback]:
        async with self.host.reading(table_id) as table:
            if table.row.status != "over":
                raise Illegal(tr("This game is not over yet."))
            if reply.person.id not in table.seats_by_user:
                raise Illegal(tr("Only those who played this game can say how it was."))
        return table, await feedback.find(self.database, table_id, reply.person.id)

    async def _save(self, reply: Reply, table: Table, given: Feedback) -> None:
        await feedback.save(self.database, table.id, reply.person.id, given)
        await reply.show(self._panel(table, given))

    def _panel(self, table: Table, given: Feedback) -> Screen:
        screens, has_answered = self.services.screens[table.row.game], given != Feedback()
        answers = [
            Button(tr(label), control_id("feedback-answer", table.id, *answer), "success", "✔️")
            if answer == given[:2]
            else Button(tr(label), control_id("feedback-answer", table.id, *answer))
            for answer, label in ANSWERS.items()
        ]
        comment = Button(tr("Your comment") + "…", control_id("feedback-form", table.id), emoji="💬")
        withdraw = Button(pgettext("my feedback", "Withdraw"), control_id("feedback-withdraw", table.id))
        parts: Parts = [
            lines(f"### {tr('How was it?')}", small(f"**{screens.heading}**"), small(_readers(table))),
            *rows(answers, 2),
            lines("✅ " + tr("Thank you. That is saved.") if has_answered else "", quoted(escaped(given.comment))),
            Row([comment, withdraw] if has_answered else [comment]),
        ]
        return Screen(parts, screens.colour)


def _readers(table: Table) -> str:
    if table.is_in_dm:
        return tr("Only whoever runs this bot will read this. Their report does not name you.")
    return tr(
        "This server sees only totals. Its moderators, and whoever runs this bot, can read your comment. "
        "No report names you, but in a small group they may guess."
    )
