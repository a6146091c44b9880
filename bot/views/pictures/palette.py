"""The colours around the cards."""

Colour = tuple[int, int, int]

FELT, RAY = (23, 96, 60), (33, 116, 72)
PANEL, BANK_PANEL, BUST_PANEL = (13, 66, 41), (48, 36, 22), (104, 26, 24)
WHITE, MUTED, GOLD, DARK = (255, 251, 240), (200, 222, 206), (255, 211, 84), (42, 28, 20)
WON, LOST = (140, 245, 150), (255, 158, 145)
