"""Sette e mezzo for Telegram."""
