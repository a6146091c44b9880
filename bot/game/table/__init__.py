"""A club and its table: what they hold, what can be asked of them, and who may ask."""
