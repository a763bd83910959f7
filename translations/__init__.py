"""Keeps the catalogues of translations up to date with the source: `make translations`."""
