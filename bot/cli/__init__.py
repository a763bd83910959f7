"""The `huzzah` command."""

from bot.cli.clashes import exit_on_clash

exit_on_clash()
