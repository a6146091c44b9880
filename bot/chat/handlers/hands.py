"""Playing a hand, by button or by word."""

from bot.chat.handlers.context import Context, Denied
from bot.chat.messages.message import Toast
from bot.chat.messages.toasts import toast_of
from bot.chat.typed import FRACTION, MAX
from bot.game.moves import Action
from bot.game.table.answers import Done
from bot.game.table.club import Club
from bot.game.table.commands import Hint, Peek, Play
from bot.game.table.offers import allows, brings_back
from bot.game.view import own_view
from bot.views.answers import done_for

TYPING_SECONDS = 60


def tapped(context: Context, command: Play | Peek | Hint) -> Toast:
    request, table = context.request, context.club.open_table
    on_table = request.under == "table" and not request.from_private
    if table.hand and request.message and on_table and (request.seen or 0) >= table.began:
        context.screen.note_tapped_table(request.message, context.now)
    return _play(context, command)


async def typed(context: Context) -> Toast | None:
    """A move in words, or a number. The answer may hold the total, so no group gets it."""
    request, club = context.request, context.club
    user, (said,) = request.user, request.args
    in_public = not (context.private or request.from_private)
    away = brings_back(club, user, Play(Action.STAND), None)
    if in_public and not (away or club.in_hand(user)):
        return None  # it was only conversation
    if said == FRACTION:
        raise Denied("whole-chips")
    toast = _play(context, move_of(club, user, said))
    if context.private and club.hand:
        context.screen.post_again(context.now)
    if away and in_public and club.hand and club.in_hand(user):
        done = done_for(context.chat_words, own_view(club.hand, user))
        return Toast(f"{done} {context.chat_words(Done.BACK_IN_HAND)}".strip())
    no_card = request.from_private and not context.chat.private(user).live
    return toast if away or no_card else None


def is_lost_reply(context: Context) -> bool:
    """Whether a bare move in a group was typed in reply to a table that has since been deleted.

    Telegram then leaves out what it replies to. At any other time it is conversation.
    """
    request, club, screen = context.request, context.club, context.screen
    if not (club.table and club.in_hand(request.user) and request.thread == screen.thread):
        return False
    if screen.replaced < max(club.table.began_at, context.now - TYPING_SECONDS):
        return False
    (said,) = request.args
    return request.user in club.table.clocks or (
        said != FRACTION
        and allows(club, request.actor, move_of(club, request.user, said), context.now)
    )


def move_of(club: Club, user: int, said: str) -> Play:
    if said != MAX and not said.isdecimal():
        return Play(Action(said))
    hand = club.hand
    raising = hand and hand.rules.betting == "raise" and (own := hand.find(user)) and own.bet
    return Play(Action.RAISE if raising else Action.BET, None if said == MAX else int(said))


def _play(context: Context, command: Play | Peek | Hint) -> Toast:
    request, table = context.request, context.club.open_table
    answer = context.obey(command)
    if context.private and answer.what in (Done.STANDS_AHEAD, Done.TAKEN_BACK):
        # The table keeps its version, so that nobody else can tell. Their own must show it.
        context.screen.post_again(context.now)
    if isinstance(command, Play):
        context.chat.note_move(request.user, request.from_private, table.people)
    if context.private and answer.what is Done.STANDS_AHEAD:
        return context.toast("status-ahead")  # the usual words send them to a private card
    return toast_of(context.answer_words, answer)
