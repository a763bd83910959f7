"""The cogs that span games."""
