"""The built-in author."""
