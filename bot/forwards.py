"""Keeps each released name that has moved working from its old place, with a warning.

A name that has been removed raises an `ImportError` that says why.
"""

import sys
import warnings
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType

# A module that has moved takes with it every name that is not listed. An attribute's new path starts at its object.
FORWARDS = {
    "bot.app:HANDLER_TASKS": "bot.discord_api.internals:HANDLER_TASKS",
    "bot.app:Huzzah.channels": "services.channels",
    "bot.app:Huzzah.courier": "services.deliveries",
    "bot.app:Huzzah.database": "services.database",
    "bot.app:Huzzah.host": "services.host",
    "bot.app:Huzzah.post": "services.sender",
    "bot.app:Huzzah.router": "services.router",
    "bot.app:Huzzah.screens": "services.screens",
    "bot.app:Huzzah.visit": "services.table_reply",
    "bot.cli.files": "bot.files",
    "bot.cli.upkeep": "bot.cli.maintenance",
    "bot.cli.upkeep:plain_faults": "bot.cli.maintenance:exit_on_operator_error",
    "bot.commands": "bot.discord_api.commands",
    "bot.commands:cog_modules": "bot.app:cog_modules",
    "bot.commands:definitions": "bot.discord_api.internals:command_payloads",
    "bot.delivery.buckets": "bot.discord_api.internals",
    "bot.delivery.channels:Spot": "bot.delivery.channels:ChannelTable",
    "bot.delivery.courier": "bot.delivery.queue",
    "bot.delivery.courier:Courier": "bot.delivery.queue:DeliveryQueue",
    "bot.delivery.courier:DESKS_KEPT": "bot.delivery.queue:TABLES_KEPT",
    "bot.delivery.desk": "bot.delivery.messages",
    "bot.delivery.desk:Desk": "bot.delivery.messages:TableMessages",
    "bot.delivery.desk:Messages": "bot.delivery.messages:StoredMessages",
    "bot.delivery.desk:Shown": "bot.delivery.messages:TrackedMessage",
    "bot.delivery.faults": "bot.discord_api.errors",
    "bot.delivery.faults:Fate": "bot.discord_api.errors:FailureAction",
    "bot.delivery.messages:TableMessages.distrust": "forget_what_is_shown",
    "bot.delivery.messages:TableMessages.messages": "stored",
    "bot.delivery.nudges": "bot.delivery.reminders",
    "bot.delivery.nudges:Nudges": "bot.delivery.reminders:TurnReminders",
    "bot.delivery.post": "bot.discord_api.sender",
    "bot.delivery.post:Post": "bot.discord_api.sender:Sender",
    "bot.delivery.post:mark_of": "bot.discord_api.sender:recovery_id",
    "bot.delivery.public:SHUT_OUT_SECONDS": "bot.delivery.public:BLOCKED_SECONDS",
    "bot.delivery.queue:DeliveryQueue.desk": "messages_of",
    "bot.delivery.queue:DeliveryQueue.new_desk": "new_messages",
    "bot.delivery.queue:DeliveryQueue.wake": "enqueue",
    "bot.delivery.round:Round": "bot.delivery.delivery_pass:DeliveryPass",
    "bot.delivery.tokens:Token": "bot.discord_api.internals:Token",
    "bot.delivery.visit": "bot.interactions.table_reply",
    "bot.delivery.visit:Visit": "bot.interactions.table_reply:TableReply",
    "bot.delivery.visit:Visits": "bot.interactions.table_reply:TableReplies",
    "bot.delivery.writer:Routes": "bot.delivery.writer:DeliveryContext",
    "bot.delivery.writer:Writer": "bot.delivery.writer:MessageWriter",
    "bot.discord_api.errors:Undelivered.fate": "action",
    "bot.discord_api.sender:Sender.recent_marks": "find_recent",
    "bot.host.computers:MOST_WORKERS": "bot.host.workers:MOST_WORKERS",
    "bot.host.computers:PATIENCE": "bot.host.workers:PATIENCE",
    "bot.host.computers:log": "bot.host.workers:log",
    "bot.host.host:Host.forgetters": "on_user_erased",
    "bot.host.host:Host.watchers": "on_change",
    "bot.host.opening:Opening": "bot.host.opening:NewTable",
    "bot.host.recent": "bot.deprecated",
    "bot.ops.copies": "bot.ops.backups",
    "bot.ops.copies:move_to": "bot.ops.backups:copy_to_postgres",
    "bot.ops.doctor:Finding.is_well": "is_ok",
    "bot.ops.doctor:examine": "bot.ops.doctor:run_checks",
    "bot.ops.login:INTENT_CURE": "bot.ops.login:INTENT_ADVICE",
    "bot.ops.login:PERMISSIONS": "bot.discord_api.installs:PERMISSIONS",
    "bot.ops.login:cures": "bot.ops.login:explain_discord_errors",
    "bot.playground.actions:Answer": "bot.playground.actions:Response",
    "bot.playground.actions:InChannel": "bot.playground.actions:ChannelAction",
    "bot.playground.actions:LONGEST_LINE": "bot.playground.actions:MAX_LINE_LENGTH",
    "bot.playground.actions:LONGEST_MESSAGE": "bot.playground.actions:MAX_MESSAGE_LENGTH",
    "bot.playground.actions:LONGEST_SKIP": "bot.playground.actions:MAX_SKIP_SECONDS",
    "bot.playground.live:ChangeCounter.after": "wait_past",
    "bot.playground.live:ChangeCounter.note": "increment",
    "bot.playground.live:Changes": "bot.playground.live:ChangeCounter",
    "bot.playground.live:EntryT": "bot.playground.simcord_internals:EntryT",
    "bot.playground.live:LONGEST_SETTLE": "bot.playground.live:MAX_SETTLE_SECONDS",
    "bot.playground.live:LONGEST_TICK": "bot.playground.live:MAX_TICK_SECONDS",
    "bot.playground.live:LiveDiscord.answer_to": "wait_for_response",
    "bot.playground.live:LiveDiscord.keep_time": "run_clock",
    "bot.playground.live:TICK": "bot.playground.live:TICK_SECONDS",
    "bot.playground.server:BETWEEN_PUSHES": "bot.playground.server:PUSH_INTERVAL_SECONDS",
    "bot.playground.snapshot:LONGEST_QUOTE": "bot.playground.snapshot:MAX_QUOTE_LENGTH",
    "bot.playground.snapshot:MOST_MESSAGES": "bot.playground.snapshot:MAX_MESSAGES",
    "bot.playground.snapshot:portable": "bot.playground.snapshot:with_string_ids",
    "bot.playground.world:LONGEST_NAME": "bot.playground.world:MAX_NAME_LENGTH",
    "bot.playground.world:MOST_PEOPLE": "bot.playground.world:MAX_PEOPLE",
    "bot.playground.world:World.watched_by": "open_tab",
    "bot.sieve": "bot.discord_api.event_filter",
    "bot.sieve:sift_events": "bot.discord_api.event_filter:filter_events",
    "bot.ui.allowed": "bot.interactions.policy",
    "bot.ui.allowed:check_lobby": "bot.deprecated:check_lobby",
    "bot.ui.ballot:deed": "bot.ui.ballot:motion_text",
    "bot.ui.cog": "bot.interactions.cog",
    "bot.ui.components": "bot.discord_api.components",
    "bot.ui.frames:MOST_SCORES_SHOWN": "bot.ui.results:MOST_SCORES_SHOWN",
    "bot.ui.game_cog": "bot.interactions.game_cog",
    "bot.ui.layout": "bot.discord_api.rendering",
    "bot.ui.layout:Laid": "bot.discord_api.internals:Rendered",
    "bot.ui.layout:lay_out": "bot.discord_api.rendering:render",
    "bot.ui.layout:lay_out_form": "bot.discord_api.rendering:render_form",
    "bot.ui.lobby_screen:CLOCK_WORDS": "bot.ui.labels:CLOCK_WORDS",
    "bot.ui.moving": "bot.interactions.moving",
    "bot.ui.reply": "bot.interactions.reply",
    "bot.ui.router": "bot.interactions.router",
    "bot.ui.start_command": "bot.interactions.start_command",
    "bot.ui.starting": "bot.interactions.starting",
    "bot.ui.starting:opening_for": "bot.interactions.starting:new_table_here",
    "bot.ui.which_table": "bot.interactions.which_table",
    "cogs.common.departures": "cogs.common.server.departures",
    "cogs.common.games": "cogs.common.start.games",
    "cogs.common.history": "cogs.common.results.history",
    "cogs.common.lobby": "cogs.common.tables.lobby",
    "cogs.common.presses": "cogs.common.tables.presses",
    "cogs.common.privacy:LARGEST_PLAIN_FILE": "cogs.common.export_files:LARGEST_PLAIN_FILE",
    "cogs.common.replay": "cogs.common.results.replay",
    "cogs.common.settings": "cogs.common.server.settings",
    "cogs.common.settings:BY_PLAYERS": "cogs.common.server.settings_screens:BY_PLAYERS",
    "cogs.common.stats": "cogs.common.results.stats",
    "cogs.common.stats:MEDALS": "cogs.common.results.seasons:MEDALS",
    "cogs.common.table": "cogs.common.tables.commands",
    "cogs.common.typed": "cogs.common.typed_moves.messages",
    "cogs.common.votes": "cogs.common.tables.votes",
    "cogs.exalted.controls:MOST_SPEND_BUTTONS": "cogs.exalted.controls:MOST_NUMBER_BUTTONS",
    "cogs.exalted.editor:bounds": "cogs.exalted.editor:_bounds",
    "cogs.exalted.wording:dice": "rules.exalted.words:dice",
    "cogs.kodo.listener:ChatFilter.catches": "passes",
    "cogs.kodo.listener:ChatFilter.tune": "update",
    "cogs.kodo.listener:Ear": "cogs.kodo.listener:ChatFilter",
    "cogs.kodo.listener:MOST_CAUGHT_UP": "bot.delivery.missed_chat:MOST_MISSED",
    "cogs.kodo.listener:TRIES_AT_HISTORY": "bot.delivery.missed_chat:TRIES",
    "cogs.kodo.listener:log": "bot.delivery.missed_chat:log",
    "cogs.psywar.screens:LONGEST_REVEAL": "cogs.psywar.reveal:LONGEST_REVEAL",
    "data.database:without_password": "data.address:without_password",
    "rules.elementism.computer:SIFTINGS": "rules.elementism.computer:HALVINGS",
    "rules.psywar.moves:LONGEST_MOVE": "rules.core.tokens:MOST_CHARACTERS",
}
_ONLY_FOR_SPEED = "It only made a benchmark faster, and nothing needs to take its place."
_UNUSED = "Huzzah no longer uses it."
_TRANSLATED = "Its words are now translated where they are shown."
REMOVED = {
    "bot.delivery.nudges:TURNS_KEPT": _UNUSED,
    "bot.delivery.nudges:Turn": _UNUSED,
    "bot.delivery.uploads": _ONLY_FOR_SPEED,
    "bot.host.clocks:CATCHING_UP_SECONDS": _UNUSED,
    "bot.host.lulls": _ONLY_FOR_SPEED,
    "bot.host.recent:Weighed": "Use cachetools.LRUCache, with its argument getsizeof.",
    "bot.ops.service:SHARING_SECONDS": _ONLY_FOR_SPEED,
    "bot.playground.live:TIME_TO_ANSWER": "Use LiveDiscord.response_timeout.",
    "bot.ui.layout:HEAD_START": _ONLY_FOR_SPEED,
    "bot.ui.reply:Callback": "Use discord.InteractionCallbackResponse.",
    "cogs.common.privacy:EXPORTED": _TRANSLATED,
    "cogs.common.privacy:STORED": _TRANSLATED,
    "cogs.common.privacy:WARNING": _TRANSLATED,
    "cogs.common.settings:CLOCKS": _TRANSLATED,
    "cogs.common.settings:THREADS": _TRANSLATED,
    "cogs.common.stats:GUESS_NOTE": _TRANSLATED,
    "cogs.common.typed:HELP_BUTTONS": _TRANSLATED,
    "cogs.elementism.controls:WHAT": _TRANSLATED,
    "cogs.elementism.symbols:OPPOSITES": "Call opposites(), which translates it.",
    "cogs.exalted.drafts:charm_choice": "Exalted's controls now make that choice themselves.",
    "cogs.exalted.picture:STONE_NAMES": _TRANSLATED,
    "cogs.life.art:KEY_HEIGHT": _UNUSED,
    "cogs.life.art:Key": _UNUSED,
    "cogs.life.choosing:WHAT": _TRANSLATED,
    "cogs.life.picture:STONE_NAMES": _TRANSLATED,
    "cogs.othello.art:grid_of": "Use grid_around, which takes an area.",
    "cogs.poker.picture:SHAPES": _TRANSLATED,
    "cogs.poker.sprites:POWERS": _UNUSED,
    "cogs.poker.sprites:SMALL": _UNUSED,
    "cogs.poker.wording:by_number": _TRANSLATED,
    "data.group_commit:HEAD_START": _ONLY_FOR_SPEED,
}
_OLD_MODULES = {old.partition(":")[0] for old in FORWARDS | REMOVED}


class Forwarder:
    """This import hook makes the modules that are gone, and adds the old names to those that remain."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
        _refuse_if_removed(name)
        spec = PathFinder.find_spec(name, path) or ModuleSpec(name, None)
        spec.loader = _Loader(name, spec.origin or "")
        return spec


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        if self.path:
            super().exec_module(module)
        _add_old_names(module)


def _add_old_names(module: ModuleType) -> None:
    vars(module)["__getattr__"] = partial(_moved_name, module.__name__)
    for old, new in FORWARDS.items():
        owner, _, attribute = old.removeprefix(f"{module.__name__}:").partition(".")
        if old.startswith(f"{module.__name__}:") and attribute:
            setattr(getattr(module, owner), attribute, property(partial(_moved, old, new)))


def _moved_name(module: str, name: str) -> object:
    _refuse_if_removed(old := f"{module}:{name}")
    if name.startswith("__") or not (old in FORWARDS or module in FORWARDS):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    new = FORWARDS.get(old) or f"{FORWARDS[module]}:{name}"
    return _moved(old, new, import_module(new.partition(":")[0]), depth=3)


def _moved(old: str, new: str, start: object, depth: int = 2) -> object:
    found = attrgetter(new.rpartition(":")[2])(start)
    warnings.warn(f"{old} is now {new}.".replace(":", "."), DeprecationWarning, stacklevel=depth)
    return found


def _refuse_if_removed(old: str) -> None:
    if old in REMOVED:  # After an AttributeError, an import would hide the reason.
        raise ImportError(f"{old.replace(':', '.')} was removed in Huzzah 0.2.0. {REMOVED[old]}")


def install() -> None:
    sys.meta_path.insert(0, Forwarder())
    for name in _OLD_MODULES & sys.modules.keys():  # `data` and `rules` can be imported before `bot`.
        _add_old_names(sys.modules[name])
