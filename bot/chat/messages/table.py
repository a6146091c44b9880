"""The chat's table: the hand in play, as a picture with its caption or as text."""

from functools import partial

from bot.chat.messages import buttons, clock, markup, seats
from bot.chat.messages.buttons import Venue
from bot.chat.messages.lobby import lobby_message, match_standings
from bot.chat.messages.message import Message, caption, folded
from bot.chat.messages.private import tips
from bot.game.hand import Phase
from bot.game.ledger.accounts import is_person
from bot.game.table.table_view import TableView
from bot.game.view import HandView, highest_bet
from bot.views.answers import done_for, own_cards, question
from bot.views.commentary import hand_title, waiting_line
from bot.views.language import Words
from bot.views.pictures import live_picture
from bot.views.seats import in_play, places
from bot.views.text import lines, paragraphs

CROWDED = 7
"""From this many players against the bank, the table leaves little room for text."""


def table_message(say: Words, table: TableView, venue: Venue) -> Message:
    hand = table.hand
    if hand is None:
        return lobby_message(say, table, venue)
    keyboard = buttons.in_hand(say, table, hand, venue)
    title = hand_title(say, hand.number, table.progress, hand.pot, venue.solo)
    call, notes = _call(say, table, hand, venue), _notes(say, table, hand)
    everybody = lines(seats.seat_lines(say, table, hand), seats.onlookers(say, table, hand))
    footer = lines(f"🃏 {title}", match_standings(say, table), waiting_line(say, table))
    code = say("shuffle-code", code=hand.fingerprint)
    if not venue.pictures:
        return Message(paragraphs(call, everybody, lines(notes, footer, folded(code))), keyboard)
    shown = in_play(table, hand)
    crowded = len(hand.players) >= CROWDED
    standings = "" if crowded else match_standings(say, table)  # the picture has the stacks
    text = lines(call, notes, standings, seats.undrawn(say, [seat.name for seat in shown]))
    text = caption(text, lines(everybody, footer, code), lines(everybody, code), code)
    drawn, suits, matta = places(say, shown), hand.rules.suits, bool(hand.rules.matta)
    return Message(text, keyboard, partial(live_picture, title, drawn, suits, matta))


def _call(say: Words, table: TableView, hand: HandView, venue: Venue) -> str:
    """Whom the table is waiting for, and for what. In a new message it notifies them."""
    people = list(filter(is_person, hand.waiting_for))
    if not people:
        names = ", ".join(markup.bold(table.seats[user].name) for user in hand.waiting_for)
        call = say(f"computer-{hand.phase}", names=names, count=len(hand.waiting_for))
    elif venue.viewer in people:
        call = question(say, hand)
    else:
        call = _call_people(say, table, hand, people, venue)
    if table.overdue:
        when = clock.countdown(say, table)
        own = venue.viewer in table.overdue
        late = "" if own else clock.time_is_up(say, table)
        call = lines(
            call, f"{late} {say('status-overdue' if own else 'goes-on', when=when)}".strip()
        )
    elif people and not venue.solo:  # alone, one keeps nobody waiting
        call += f" ⏱\xa0{clock.countdown(say, table)}"
    if hand.me is None:
        return call
    card, held = own_cards(say, hand.me, hand.rules, "<b>{}</b>")
    taught = tips(say, hand) if venue.beginner else ""
    return lines(call, done_for(say, hand.me), card, held if venue.friends else "", taught)


def _call_people(
    say: Words, table: TableView, hand: HandView, people: list[int], venue: Venue
) -> str:
    # Telegram notifies only the first few, so those come first whom no card has called.
    people = sorted(people, key=lambda user: user in venue.reached)
    called = ", ".join(markup.mention(user, table.seats[user].name) for user in people)
    if hand.phase is Phase.BETS:
        key = "call-blind" if hand.rules.betting == "blind" else "call-bets"
    else:
        key = "call-bank" if hand.phase is Phase.BANK else "call-turn"
    most = highest_bet(hand.players)
    return say(key, names=called, count=len(people), least=hand.rules.min_bet, most=most)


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
    away = [table.seats[one.user].name for one in hand.everyone if one.away and one is not hand.me]
    if away:
        notes.append(say("playing-for", names=", ".join(map(markup.text, away))))
    notes.append(say("hand-last") if table.last_hand else "")
    return lines(*notes, say("match-last") if table.closes_after_match else "")
