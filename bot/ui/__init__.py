"""Screens, controls and answers: all that stands between a table and a person."""
