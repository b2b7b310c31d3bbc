"""The folder that holds one fit: its recording, rulebook, model and policy."""
