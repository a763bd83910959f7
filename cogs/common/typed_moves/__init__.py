"""Moves that are typed as a DM or as a reply."""
