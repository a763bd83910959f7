"""The store: its SQL and its migrations."""
