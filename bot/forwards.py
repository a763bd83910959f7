"""Keeps each released name that has moved working from its old place, with a warning."""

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
    "bot.app:Huzzah.channels": "services.channels",
    "bot.app:Huzzah.courier": "services.deliveries",
    "bot.app:Huzzah.database": "services.database",
    "bot.app:Huzzah.host": "services.host",
    "bot.app:Huzzah.post": "services.sender",
    "bot.app:Huzzah.router": "services.router",
    "bot.app:Huzzah.screens": "services.screens",
    "bot.app:Huzzah.visit": "services.table_reply",
    "bot.commands": "bot.discord_api.commands",
    "bot.commands:cog_modules": "bot.app:cog_modules",
    "bot.commands:definitions": "bot.discord_api.internals:command_payloads",
    "bot.cli.files": "bot.files",
    "bot.cli.upkeep": "bot.cli.maintenance",
    "bot.cli.upkeep:plain_faults": "bot.cli.maintenance:exit_on_operator_error",
    "bot.delivery.buckets:sweep_buckets": "bot.discord_api.internals:sweep_buckets",
    "bot.delivery.channels:Spot": "bot.delivery.channels:ChannelTable",
    "bot.delivery.courier": "bot.delivery.queue",
    "bot.delivery.courier:Courier": "bot.delivery.queue:DeliveryQueue",
    "bot.delivery.desk": "bot.delivery.messages",
    "bot.delivery.desk:Desk": "bot.delivery.messages:TableMessages",
    "bot.delivery.desk:Messages": "bot.delivery.messages:StoredMessages",
    "bot.delivery.desk:Shown": "bot.delivery.messages:TrackedMessage",
    "bot.delivery.faults": "bot.discord_api.errors",
    "bot.delivery.faults:Fate": "bot.discord_api.errors:FailureAction",
    "bot.delivery.messages:TableMessages.messages": "stored",
    "bot.delivery.nudges": "bot.delivery.reminders",
    "bot.delivery.nudges:Nudges": "bot.delivery.reminders:TurnReminders",
    "bot.delivery.post": "bot.discord_api.sender",
    "bot.delivery.post:Post": "bot.discord_api.sender:Sender",
    "bot.delivery.post:mark_of": "bot.discord_api.sender:recovery_id",
    "bot.delivery.queue:DeliveryQueue.desk": "messages_of",
    "bot.delivery.queue:DeliveryQueue.wake": "enqueue",
    "bot.delivery.round:Round": "bot.delivery.delivery_pass:DeliveryPass",
    "bot.delivery.tokens:Token": "bot.discord_api.internals:Token",
    "bot.delivery.visit": "bot.interactions.table_reply",
    "bot.delivery.visit:Visit": "bot.interactions.table_reply:TableReply",
    "bot.delivery.visit:Visits": "bot.interactions.table_reply:TableReplies",
    "bot.delivery.writer:Routes": "bot.delivery.writer:DeliveryContext",
    "bot.delivery.writer:Writer": "bot.delivery.writer:MessageWriter",
    "bot.discord_api.errors:Undelivered.fate": "action",
    "bot.host.computers:MOST_WORKERS": "bot.host.workers:MOST_WORKERS",
    "bot.host.computers:PATIENCE": "bot.host.workers:PATIENCE",
    "bot.host.host:Host.forgetters": "on_user_erased",
    "bot.host.host:Host.watchers": "on_change",
    "bot.host.opening:Opening": "bot.host.opening:NewTable",
    "bot.host.recent:Recent": "bot.deprecated:Recent",
    "bot.ops.copies": "bot.ops.backups",
    "bot.ops.copies:move_to": "bot.ops.backups:copy_to_postgres",
    "bot.ops.doctor:Finding.is_well": "is_ok",
    "bot.ops.doctor:examine": "bot.ops.doctor:run_checks",
    "bot.ops.login:INTENT_CURE": "bot.ops.login:INTENT_ADVICE",
    "bot.ops.login:PERMISSIONS": "bot.discord_api.installs:PERMISSIONS",
    "bot.ops.login:cures": "bot.ops.login:explain_discord_errors",
    "bot.sieve:sift_events": "bot.discord_api.event_filter:filter_events",
    "bot.ui.allowed": "bot.interactions.policy",
    "bot.ui.allowed:check_lobby": "bot.deprecated:check_lobby",
    "bot.ui.cog": "bot.interactions.cog",
    "bot.ui.components": "bot.discord_api.components",
    "bot.ui.game_cog": "bot.interactions.game_cog",
    "bot.ui.layout": "bot.discord_api.rendering",
    "bot.ui.layout:Laid": "bot.discord_api.internals:Rendered",
    "bot.ui.layout:lay_out": "bot.discord_api.rendering:render",
    "bot.ui.layout:lay_out_form": "bot.discord_api.rendering:render_form",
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
    "cogs.common.replay": "cogs.common.results.replay",
    "cogs.common.settings": "cogs.common.server.settings",
    "cogs.common.stats": "cogs.common.results.stats",
    "cogs.common.table": "cogs.common.tables.commands",
    "cogs.common.typed": "cogs.common.typed_moves.messages",
    "cogs.common.votes": "cogs.common.tables.votes",
    "cogs.exalted.wording:dice": "rules.exalted.words:dice",
    "data.database:without_password": "data.address:without_password",
}
_OLD_MODULES = {old.partition(":")[0] for old in FORWARDS}


class Forwarder:
    """This import hook makes the modules that are gone, and adds the old names to those that remain."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _OLD_MODULES:
            return None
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
    old = f"{module}:{name}"
    if name.startswith("__") or not (old in FORWARDS or module in FORWARDS):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    new = FORWARDS.get(old) or f"{FORWARDS[module]}:{name}"
    return _moved(old, new, import_module(new.partition(":")[0]), depth=3)


def _moved(old: str, new: str, start: object, depth: int = 2) -> object:
    found = attrgetter(new.rpartition(":")[2])(start)
    warnings.warn(f"{old} is now {new}.".replace(":", "."), DeprecationWarning, stacklevel=depth)
    return found


def install() -> None:
    sys.meta_path.insert(0, Forwarder())
    for name in _OLD_MODULES & sys.modules.keys():  # `data` can be imported before `bot`.
        if name.startswith("data."):
            _add_old_names(sys.modules[name])
