"""What the computer gives away to a best reply: `python -m benchmarks.duel`."""

from benchmarks.duel.best_reply import Duel
from bot.game.rules import Rules
from bot.odds.computer import choices

duel = Duel(Rules())
print(f"Our player, against the best bank: {duel.against_best_bank(choices):+.3f}")
best = duel.against_best_player(choices, (10, 20, 50, 100), rare=1e-7)
print(f"The best player, against our bank: {best:+.3f}")
