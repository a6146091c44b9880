"""Dealing and playing a hand."""

import asyncio
import secrets

from bot.chat.handlers.visit import Visit, number
from bot.game import play
from bot.game.hand import Hand
from bot.game.moves import Action, Move, Refusal, Refused
from bot.game.view import view
from bot.odds import advise
from bot.views import private
from bot.views.message import Toast


def new_seed() -> str:
    return secrets.token_hex(32)


async def deal(visit: Visit) -> Toast:
    visit.fresh(since=visit.club.open_table.began)
    play.deal(visit.club, visit.user, new_seed(), visit.now)
    banking = play.hand_in_play(visit.club).bank.user == visit.user
    return visit.toast("dealt-bank" if banking else "dealt")


async def move(visit: Visit) -> Toast:
    action = Action(visit.request.verb)
    hand = _hand_of(visit, values=int(action is Action.BET))
    *amount, version = visit.request.args
    chips = None if amount in ([], ["max"]) else number(*amount)
    try:
        play.play(visit.club, Move(visit.user, action, chips), int(version), visit.now)
    except Refused as refused:
        if refused.reason is not Refusal.UNSEEN_CARD:
            raise
        note = private.refusal_toast(visit.say, refused).text
        return private.peek(visit.say, view(hand, visit.user), note)
    return private.move_toast(visit.say, view(hand, visit.user), action)


async def peek(visit: Visit) -> Toast:
    return private.peek(visit.say, view(_hand_of(visit), visit.user))


async def hint(visit: Visit) -> Toast:
    seen = view(_hand_of(visit), visit.user)
    if not seen.rules.hints:
        raise Refused(Refusal.NOT_HOUSE_RULE)
    if seen.me is None or seen.me.done:
        raise Refused(Refusal.TURN_OVER if seen.me else Refusal.NOT_IN_HAND)
    advice = await asyncio.to_thread(advise, seen)
    return private.hint_toast(visit.say, seen, advice.bust, advice.sette_e_mezzo, advice.better)


def _hand_of(visit: Visit, values: int = 0) -> Hand:
    """The hand that a button belongs to, if it is still being played."""
    visit.fresh(visit.club.open_table.began, values)
    return play.hand_in_play(visit.club)
