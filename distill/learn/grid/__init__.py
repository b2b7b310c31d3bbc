"""The built-in author for grid games."""
