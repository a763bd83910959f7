"""Answers commands and presses: the router, replies, and what every cog is built on."""
