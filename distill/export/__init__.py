"""Bundling a model with the runtime into one standalone file."""
