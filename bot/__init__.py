"""The host, and everything that joins it to Discord."""

from bot import forwards

forwards.install()
