"""A server's `/settings`, and what happens when it loses a channel or the bot."""
