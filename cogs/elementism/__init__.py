"""Elementism on Discord."""
