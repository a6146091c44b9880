"""A viewer's state, as text, keyboards and pictures."""
