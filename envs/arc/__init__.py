"""Small ARC games of our own, laid out as the toolkit expects."""
