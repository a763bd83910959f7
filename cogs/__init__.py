"""What people see and press: one package for each game, and `common` for what spans games."""
