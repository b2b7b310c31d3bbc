"""The only code that touches a real game."""
