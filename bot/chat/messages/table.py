"""The chat's table: the hand in play, as a picture with its caption or as text."""

from functools import partial

from bot.chat.messages import clock, markup, seats
from bot.chat.messages.keyboards import table_keyboard
from bot.chat.messages.lobby import lobby_message
from bot.chat.messages.message import Message, caption, folded
from bot.chat.messages.private import tips
from bot.chat.messages.venue import Venue
from bot.game.ledger.accounts import is_person
from bot.game.view import HandView
from bot.views.answers import own_cards
from bot.views.language import Words
from bot.views.pictures import live_picture
from bot.views.results import hand_title
from bot.views.seats import in_play, places
from bot.views.text import lines, paragraphs
from bot.views.view_model import ViewModel

CROWDED = 7
"""From this many players against the bank, the table leaves little room for text."""


def table_message(say: Words, model: ViewModel, venue: Venue) -> Message:
    table, hand = model.table, model.table.hand
    if hand is None:
        return lobby_message(say, model, venue)
    keyboard = table_keyboard(say, model, venue)
    title = titled(say, hand_title(say, hand.number, table.progress, hand.pot), venue)
    call = _call(say, model, hand, venue)
    notes = lines(_duel(say, model, hand), *model.status.notes)
    everybody = lines(seats.seat_lines(say, table, hand), seats.onlookers(say, table, hand))
    standings = seats.match_standings(say, table)
    footer, code = lines(f"🃏 {title}", standings), say("shuffle-code", code=hand.fingerprint)
    if not venue.pictures:
        return Message(paragraphs(call, everybody, lines(notes, footer, folded(code))), keyboard)
    shown = in_play(table, hand)
    standings = "" if len(hand.players) >= CROWDED else standings  # the picture has the stacks
    text = lines(call, notes, standings, seats.undrawn(say, [seat.name for seat in shown]))
    text = caption(text, lines(everybody, footer, code), lines(everybody, code), code)
    drawn, suits, matta = places(say, shown), hand.rules.suits, bool(hand.rules.matta)
    return Message(text, keyboard, partial(live_picture, title, drawn, suits, matta))


def titled(say: Words, title: str, venue: Venue) -> str:
    """Mark a title as the solo game's, which shares its chat with others."""
    return f"{title} · {say('title-solo')}" if venue.solo else title


def _call(say: Words, model: ViewModel, hand: HandView, venue: Venue) -> str:
    """The status with its clock, and in a private chat the viewer's cards."""
    call = lines(model.status.table, clock.overdue(say, model))
    # Alone, one keeps nobody waiting.
    if any(map(is_person, hand.waiting_for)) and not (model.status.late or venue.solo):
        call += f" ⏱\xa0{clock.countdown(say, model)}"
    if hand.me is None:
        return call
    card, held = own_cards(say, hand.me, hand.rules, "<b>{}</b>")
    taught = tips(say, hand) if venue.beginner else ""
    return lines(call, card, held if venue.friends else "", taught)


def _duel(say: Words, model: ViewModel, hand: HandView) -> str:
    table = model.table
    if table.pot is None:
        return ""
    player, bank = (markup.bold(table.seats[one.user].name) for one in (hand.players[0], hand.bank))
    return say("pot-duel", chips=table.pot.chips, player=player, bank=bank)
