"""Telegram in (intake, commands, taps) and out (the courier)."""
