"""State, as Telegram's texts and keyboards."""
