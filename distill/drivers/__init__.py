"""What runs a fit from start to end."""
