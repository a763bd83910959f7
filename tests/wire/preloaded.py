"""Does once, in the process that the bots are forked from, what each would do as it starts."""

import gc
from importlib import import_module

from bot.app import cog_modules
from bot.discord_api.command_translations import command_languages

for module in ("bot.cli.main", "bot.ops.service", "data.lease", "tests.wire.forked"):
    import_module(module)
cog_modules()
command_languages()
gc.freeze()
