"""What people do at a table: its lobby, its buttons, `/table`, votes and Undo."""
