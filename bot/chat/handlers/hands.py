"""Playing a hand, by button or by word."""

from bot.chat.handlers.context import Context
from bot.chat.messages.message import Toast
from bot.game.moves import Action
from bot.game.table.commands import Hint, Peek, Play


def tapped(context: Context, command: Play | Peek | Hint) -> Toast:
    request, table = context.request, context.club.open_table
    seen = request.button.version if request.button else None
    if table.hand and request.message and not request.from_private and (seen or 0) >= table.began:
        context.chat.board.tapped(request.message, context.now)
    return _play(context, command)


async def typed(context: Context) -> Toast | None:
    """A move in words, or a number. The answer may hold the total, so no group gets it."""
    request, club, board = context.request, context.club, context.chat.board
    in_public = not (club.solo or request.from_private)
    if in_public and not (board.is_table(request.message) and club.in_hand(request.user)):
        return None  # it was only conversation
    (said,), hand = request.args, club.hand_in_play
    if said.isdecimal():
        raising = hand.rules.betting == "raise" and hand.player(request.user).bet
        toast = _play(context, Play(Action.RAISE if raising else Action.BET, int(said)))
    else:
        toast = _play(context, Play(Action(said)))
    if club.solo and club.hand:
        board.post_again(context.now)
    return toast if request.from_private else None


def _play(context: Context, command: Play | Peek | Hint) -> Toast:
    request, chat, table = context.request, context.chat, context.club.open_table
    toast = context.act(command)
    if isinstance(command, Play):
        chat.cards.note_move(request.user, request.from_private, table.people)
        if request.tap:  # Stand ahead changes their card, and no version
            chat.keep_still(request.user, context.now, table_too=False)
    return toast
