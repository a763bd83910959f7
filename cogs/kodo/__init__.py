"""Kodo on Discord."""
