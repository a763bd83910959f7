"""Psychological War on Discord."""
