"""Tells tables apart, even those of one game between the same people."""

from hashlib import blake2b

from bot.host.loading import Damaged
from bot.host.table import Table
from data.tables import NO_SERVER
from rules.core.i18n import tr
from rules.core.names import shown_name
from rules.core.words import separated

CODE_LETTERS = "BDFHJLMPQRSTVWXZ"
"""With no vowels, a code spells no word."""
CODE_LENGTH = 4


def table_code(table_id: int) -> str:
    digest = blake2b(str(table_id).encode(), digest_size=CODE_LENGTH).digest()
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)


def table_place(table: Table | Damaged) -> str:
    # Translators: where a table is. It stands in place of a channel's name.
    return tr("your DM") if table.row.guild_id == NO_SERVER else f"<#{table.row.channel_id}>"


def table_label(table: Table | Damaged) -> str:
    """Plain text, with the code early enough to survive clipping."""
    if isinstance(table, Damaged):
        return tr("A table that is set aside ({code})", code=table_code(table.id))
    players = separated(shown_name(seat.name) for seat in table.players) or tr("the whole channel")
    title = tr(table.rules.title) if table.played else tr("{game} lobby", game=tr(table.rules.title))
    return f"{title} ({table_code(table.id)}): {players}"
