"""Dealing and playing a hand."""

from bot.chat import outbox
from bot.chat.handlers.context import Context, number
from bot.chat.messages import toasts
from bot.chat.messages.message import Toast
from bot.game.hand import Hand
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.table.commands import Deal, PassBank, Play
from bot.game.view import view
from bot.store.outbox import Leftover


async def deal(context: Context) -> Toast:
    context.fresh()
    context.apply(Deal(context.user))
    return dealt(context)


def dealt(context: Context) -> Toast:
    banking = context.club.hand_in_play.bank.user == context.user
    return context.toast("dealt-bank" if banking else "dealt")


async def pass_bank(context: Context) -> Toast:
    context.fresh()
    context.apply(PassBank(context.user))
    return context.toast("bank-passed")


async def move(context: Context) -> Toast:
    action = Action(context.request.verb)
    hand = _hand_of(context, values=int(action in (Action.BET, Action.RAISE)))
    *amount, version = context.request.args
    chips = None if amount in ([], ["max"]) else number(*amount)
    try:
        return _play(context, Move(context.user, action, chips), int(version))
    except Refused as refused:
        if refused.reason is not Refusal.UNSEEN_CARD:
            raise
        note = toasts.refusal_toast(context.say, refused).text
        return toasts.peek(context.say, view(hand, context.user), note)


async def typed(context: Context) -> Toast | None:
    """A move in words, or a number. The answer may hold the total, so no group gets it."""
    request, group, box = context.request, context.group, context.group.outbox
    in_public = not (group.private or request.from_private)
    tables = [one.message for one in (box.board, *box.leftovers) if one]
    if in_public and not (request.message in tables and context.club.in_hand(request.user)):
        return None  # it was only conversation
    (said,), hand = request.args, context.club.hand_in_play
    if said.isdecimal():
        raising = hand.rules.betting == "raise" and hand.player(context.user).bet
        move = Move(context.user, Action.RAISE if raising else Action.BET, int(said))
    else:
        move = Move(context.user, Action(said))
    toast = _play(context, move, seen=None)
    if group.private and context.club.hand:
        box.repost = context.now
    return toast if request.from_private else None


async def peek(context: Context) -> Toast:
    return toasts.peek(context.say, view(_hand_of(context), context.user))


async def hint(context: Context) -> Toast:
    _hand_of(context)
    return Toast("", hint=True)


def _play(context: Context, move: Move, seen: int | None) -> Toast:
    hand, group, box = context.club.hand_in_play, context.group, context.group.outbox
    early = hand.player(move.user) not in hand.waiting_for
    context.apply(Play(move, seen))
    seated = (user for user in box.card_players if user != move.user and context.club.seat(user))
    box.card_players = [*seated, *[move.user] * context.request.from_private]
    if early:
        outbox.keep_still(group, move.user, context.now, table_too=False)
    return toasts.move_toast(context.say, view(hand, move.user), move.action, early)


def _hand_of(context: Context, values: int = 0) -> Hand:
    """The hand that a button belongs to, if it is still being played."""
    context.fresh(values=values)
    request, box, hand = context.request, context.group.outbox, context.club.hand_in_play
    if (
        request.message
        and box.board
        and request.message < box.board.message
        and not request.from_private
    ):
        # A second table, which Telegram posted without ever saying so.
        outbox.leave_over(box, Leftover(request.message, True, context.now))
    return hand
