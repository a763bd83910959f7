"""The cogs that span games, with a package for each feature. The bot loads every module here that has a `setup`."""
