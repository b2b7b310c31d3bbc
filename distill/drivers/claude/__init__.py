"""Claude as author, through the Messages API."""
