"""A person's own choices: `/privacy` and `/language`."""
