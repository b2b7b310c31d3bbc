"""The append-only store of frames and actions."""
