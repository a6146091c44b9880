"""Telegram in (intake, commands, taps) and out (the dispatcher)."""
