"""Exalted Go on Discord."""
