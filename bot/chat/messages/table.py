"""The live table: the hand in play, as a picture with its caption or as text."""

from functools import partial

from bot.chat.messages import buttons, markup, seats
from bot.chat.messages.buttons import Venue
from bot.chat.messages.lobby import hand_title, lobby_message, match_standings, waiting_line
from bot.chat.messages.message import Message, caption, lines, paragraphs
from bot.game.hand import Phase
from bot.game.table.table_view import TableView
from bot.game.view import HandView, highest_bet
from bot.views.cards import spelt
from bot.views.language import Words
from bot.views.pictures import live_picture
from bot.views.seats import in_play, places

ROWS_BESIDE_DETAILS = 3
"""With more rows of buttons, a crowded table fits a phone only without its collapsed text.
While it calls everybody to bet, it has room for one less."""


def table_message(say: Words, table: TableView, venue: Venue) -> Message:
    hand = table.hand
    if hand is None:
        return lobby_message(say, table, venue)
    keyboard = buttons.in_hand(say, hand, table.version, venue)
    title = hand_title(say, hand.number, table.progress, hand.pot, venue.solo)
    call = lines(f"{_call(say, table, hand)} {_clock(say, table)}", _own_card(say, hand))
    notes = _notes(say, table, hand)
    everybody = lines(seats.seat_lines(say, table, hand), seats.onlookers(say, table, hand))
    footer = lines(match_standings(say, table), waiting_line(say, table))
    if not venue.pictures:
        return Message(paragraphs(call, everybody, lines(notes, f"🃏 {title}", footer)), keyboard)

    shown = in_play(table, hand)
    crowded = len(hand.players) >= buttons.CROWDED
    standings = "" if crowded else match_standings(say, table)  # the picture has the stacks
    text = lines(call, notes, standings, seats.undrawn(say, [seat.name for seat in shown]))
    if not crowded or len(keyboard) + (hand.phase is Phase.BETS) <= ROWS_BESIDE_DETAILS:
        text = caption(text, lines(everybody, f"🃏 {title}", footer), everybody)
    drawn, suits, matta = places(say, shown), hand.rules.suits, bool(hand.rules.matta)
    return Message(text, keyboard, partial(live_picture, title, drawn, suits, matta))


def _call(say: Words, table: TableView, hand: HandView) -> str:
    """Whom the table is waiting for, and for what. In a new message it notifies them."""
    waiting = table.late or hand.waiting_for
    called = ", ".join(markup.mention(user, table.seats[user].name) for user in waiting)
    if table.late:
        key = "call-late-bet" if hand.phase is Phase.BETS else "call-late"
    elif hand.phase is Phase.BETS:
        key = "call-blind" if hand.rules.betting == "blind" else "call-bets"
    else:
        key = "call-bank" if hand.phase is Phase.BANK else "call-turn"
    most = highest_bet(hand.players)
    return say(key, names=called, count=len(waiting), least=hand.rules.min_bet, most=most)


def _clock(say: Words, table: TableView) -> str:
    within = say("hand-within", seconds=table.seconds)
    return f'⏱\xa0<tg-time unix="{int(table.deadline)}" format="r">{within}</tg-time>'


def _own_card(say: Words, hand: HandView) -> str:
    """For a table that one person sees alone."""
    me = hand.me
    card = me.own_card if me and me.hidden is not None else None
    return say("your-card", card=f"<b>{spelt(say, card, hand.rules)}</b>") if card else ""


def _notes(say: Words, table: TableView, hand: HandView) -> str:
    notes = []
    if table.pot:
        duellists = hand.players[0].user, hand.bank.user
        player, bank = (markup.bold(table.seats[user].name) for user in duellists)
        notes.append(say("pot-duel", chips=table.pot.chips, player=player, bank=bank))
        if table.pot.next:
            notes.append(say("pot-next", name=markup.bold(table.seats[table.pot.next].name)))
    elif hand.phase is Phase.BETS and hand.bank.limit < hand.rules.max_bet:
        notes.append(say("hand-limit", most=hand.bank.limit))
    if late := [table.seats[player.user].name for player in hand.players if player.timed_out]:
        notes.append(say("timed-out", names=", ".join(map(markup.text, late))))
    return lines(*notes, say("hand-last") if table.closing else "")
