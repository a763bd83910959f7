"""The whole bot under load, beside a bare discord.py bot: `python -m benchmarks.load`."""
