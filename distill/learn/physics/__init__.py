"""The built-in author for real-time games: a search over a language of laws."""
