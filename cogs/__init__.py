"""What people see and press: one package for each game, and `common` for what spans games."""

import bot  # noqa: F401 (It makes the old names of cogs work.)
