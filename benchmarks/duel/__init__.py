"""One player against the bank, counted exactly: best replies, and the computer's book."""
