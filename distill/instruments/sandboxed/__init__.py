"""The halves of the instruments that run an author's code. They run only inside the sandbox.

`grid` and `physics` offer the same jobs. Each takes and returns only JSON and arrays.
"""

RECORDING = "/recording.db"  # read-only
