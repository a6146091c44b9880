"""The live table: the lobby between hands, and the hand in play."""

from bot.game.hand import Phase
from bot.game.rules import MAX_SEATS, MIN_SEATS
from bot.game.table_view import TableView
from bot.game.view import HandView, PlayerView
from bot.views import buttons, names
from bot.views.buttons import Venue
from bot.views.cards import points, short
from bot.views.language import Words
from bot.views.message import Message, lines, paragraphs


def table_message(say: Words, table: TableView, venue: Venue) -> Message:
    if table.hand is None:
        keyboard = buttons.between_hands(say, table, venue, lobby=True)
        return Message(_lobby(say, table), keyboard)
    keyboard = buttons.in_hand(say, table.hand, table.version, venue)
    return Message(_hand(say, table, table.hand), keyboard)


def what_next(say: Words, table: TableView) -> str:
    """What it takes to play the next hand."""
    if len(table.seats) < MIN_SEATS:
        return say("next-too-few" if table.rules.computers else "next-too-few-people")
    if table.next_bank is None:
        return say("next-no-bank")
    if table.dealer is None:
        return say("next-anybody")
    return say("next-dealer", name=names.bold(table.seats[table.dealer].name))


def _lobby(say: Words, table: TableView) -> str:
    seats = []
    for user, seat in table.seats.items():
        mark = "🏦" if user == table.next_bank and not table.bank_by_lot else "🪑"
        note = "" if seat.can_bet else f" · <i>{say('seat-short')}</i>"
        seats.append(f"{mark} {names.bold(seat.name)} · {say('chips', chips=seat.chips)}{note}")
    title = say("lobby-title", seated=len(table.seats), seats=MAX_SEATS)
    return paragraphs(
        lines(title, "" if table.hands else say("lobby-goal")), lines(*seats), what_next(say, table)
    )


def _hand(say: Words, table: TableView, hand: HandView) -> str:
    seats = [_seat(say, table, hand, player) for player in (hand.bank, *hand.players)]
    dealt = {player.user for player in (hand.bank, *hand.players)}
    for user, seat in table.seats.items():
        if user not in dealt:
            note = say("seat-waiting" if seat.can_bet else "seat-short")
            seats.append(f"🪑 {names.text(seat.name)} · <i>{note}</i>")
    title = say("hand-title", hand=hand.number)
    seconds = say("hand-within", time=say(f"choice-seconds-{hand.rules.seconds}"))
    deadline = f'<tg-time unix="{int(table.deadline)}" format="r">{seconds}</tg-time>'
    return paragraphs(
        f"{title} · {say('hand-fingerprint')}\n<code>{hand.fingerprint}</code>",
        lines(*seats),
        lines(
            _call(say, table, hand),
            _limit(say, hand),
            say("hand-deadline", time=deadline),
            say("hand-last") if table.closing else "",
        ),
    )


def _seat(say: Words, table: TableView, hand: HandView, player: PlayerView) -> str:
    seat, score = table.seats[player.user], player.score
    bust = score is not None and score.bust
    cards = short(say, player.cards, hand.rules)
    parts = [f"{_mark(hand, player)} {names.bold(seat.name)}"]
    if player is hand.bank:
        parts.append(say("note-bank"))
    elif player.bet:
        parts.append(say.signed(-player.bet) if bust else say.number(player.bet))
    parts.append(f"{cards} = <b>{points(score)}</b>" if score else cards)
    if bust:
        parts.append(say("note-bust"))
    elif score and score.reale:
        parts.append(f"<b>{say('note-reale')}</b>")
    if player.burned:
        parts.append("🔥" + short(say, [player.burned], hand.rules))
    if seat.leaving:
        parts.append(f"<i>{say('seat-leaving')}</i>")
    return " · ".join(parts)


def _mark(hand: HandView, player: PlayerView) -> str:
    if player is hand.bank:
        return "🏦"
    if player.user in hand.waiting_for:
        return "⏳" if hand.phase is Phase.BETS else "👉"
    if player.score and player.score.final:
        return "💥" if player.score.bust else "👑" if player.score.reale else "✨"
    return "✋" if player.done else "🔹"


def _call(say: Words, table: TableView, hand: HandView) -> str:
    """Whom the table is waiting for, and for what."""
    waiting = {user: table.seats[user].name for user in hand.waiting_for}
    if table.reminded:
        called = ", ".join(names.mention(user, name) for user, name in waiting.items())
        return say("call-late-bet" if hand.phase is Phase.BETS else "call-late", names=called)
    if hand.phase is Phase.BETS:
        return say("call-bets", least=hand.rules.min_bet, most=hand.bank.limit)
    if len(waiting) > 1:
        return say("call-everybody")
    name = names.bold(*waiting.values())
    return say("call-bank" if hand.phase is Phase.BANK else "call-player", name=name)


def _limit(say: Words, hand: HandView) -> str:
    lowered = hand.phase is Phase.BETS and hand.bank.limit < hand.rules.max_bet
    return say("hand-limit", most=hand.bank.limit) if lowered else ""
