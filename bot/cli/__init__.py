"""The `huzzah` command."""
