"""The cogs that span games, with a package for each larger feature. The bot loads every module here that has a `setup`."""
