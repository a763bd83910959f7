"""Screens and controls as plain values. Nothing here imports discord.py or does any I/O."""
