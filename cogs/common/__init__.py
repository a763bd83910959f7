"""The cogs that span games. The bot loads every module that has a `setup`, in these packages too."""
