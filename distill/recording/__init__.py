"""The append-only store of frames and actions, and the importers of other people's."""
