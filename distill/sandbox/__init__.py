"""Where code that an LLM wrote runs: no network, no keys, no files of the user's."""
