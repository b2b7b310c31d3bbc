"""Loading a model and replaying it against a recording."""
