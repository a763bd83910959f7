"""The host, and everything that joins it to Discord."""
