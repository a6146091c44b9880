"""Runs the game: a command in, one commit, events out. It knows nothing of Telegram."""
