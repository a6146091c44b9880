"""Buttons. Their data, `verb[:more…]`, stays in chats for years, so it is a stored format."""

from dataclasses import dataclass

from bot.game.accounts import is_computer
from bot.game.moves import Action
from bot.game.table_view import TableView
from bot.game.view import HandView
from bot.views.language import Words
from bot.views.message import Button, Keyboard

CARD_LINK = "card"
"""The `start` parameter of the link that opens the private chat."""


def button(label: str, *data: str | int, style: str | None = None) -> Button:
    made = {"text": label, "callback_data": ":".join(map(str, data))}
    return made | {"style": style} if style else made


def in_pairs(keys: list[Button]) -> Keyboard:
    return [keys[index : index + 2] for index in range(0, len(keys), 2)]


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a keyboard is shown."""

    bot: str
    """The bot's username."""
    solo: bool = False


def new_game(say: Words) -> Keyboard:
    return [[button(say("button-new"), "new", style="primary")]]


def start(say: Words, bot: str) -> Keyboard:
    return [
        [button(say("button-solo"), "new", style="primary")],
        [{"text": say("button-add"), "url": f"https://t.me/{bot}?startgroup=play"}],
    ]


def between_hands(say: Words, table: TableView, venue: Venue, lobby: bool) -> Keyboard:
    version = table.version
    deal = say("button-next" if table.hands else "button-deal")
    rows = [[button(deal, "deal", version, style="success")]]
    if venue.solo:
        rows.append([button(say("button-finish"), "leave", version)])
    else:
        join = button(say("button-join"), "join", version, style="primary")
        rows.insert(0 if lobby else 1, [join, button(say("button-leave"), "leave", version)])
    if any(seat.short for seat in table.seats.values()):
        rows.append([button(say("button-refill"), "refill", version)])
    if lobby or venue.solo:
        rows.append(_computers(say, table, venue))
    if lobby and not venue.solo:
        rows.append([_card_link(say("button-link-lobby"), venue)])
    return list(filter(None, rows))


def in_hand(say: Words, hand: HandView, version: int, venue: Venue) -> Keyboard:
    if venue.solo:
        return moves(say, hand, version) if hand.me and hand.me.user in hand.waiting_for else []
    return [
        *moves(say, hand, version),
        [button(say("button-peek"), "peek", version), button(say("button-join"), "join", version)],
        [_card_link(say("button-link"), venue)],
    ]


def moves(say: Words, hand: HandView, *tail: int) -> Keyboard:
    """The viewer's moves. `tail` is the version and, away from the table, the group's id."""
    actions, rows = hand.actions, []
    if Action.BET in actions:
        rows.append(_bets(say, hand, tail))
    if Action.HIT in actions:
        hit = button(say("button-hit"), Action.HIT, *tail, style="success")
        rows.append([hit, button(say("button-stand"), Action.STAND, *tail, style="danger")])
    extras = [action.value for action in (Action.BURN, Action.COVER) if action in actions]
    if hand.rules.hints and Action.HIT in actions:
        extras.append("hint")
    rows.append([button(say(f"button-{verb}"), verb, *tail) for verb in extras])
    return list(filter(None, rows))


def _bets(say: Words, hand: HandView, tail: tuple[int, ...]) -> list[Button]:
    limits = {hand.me.limit} if hand.me else {player.limit for player in hand.players}
    usual = [chips for chips in hand.rules.usual_bets if chips <= max(limits)]
    top = say("button-max-chips", chips=max(limits)) if len(limits) == 1 else say("button-max")
    return [
        *(button(str(chips), Action.BET, chips, *tail, style="primary") for chips in usual),
        button(top, Action.BET, "max", *tail, style="primary"),
    ]


def _computers(say: Words, table: TableView, venue: Venue) -> list[Button]:
    row = []
    if table.rules.computers:  # at a full table too, or Remove would slip under the finger
        row.append(button(say("button-add-computer"), "computer", "add", table.version))
    if sum(map(is_computer, table.seats)) > (1 if venue.solo else 0):
        row.append(button(say("button-remove-computer"), "computer", "remove", table.version))
    return row


def _card_link(label: str, venue: Venue) -> Button:
    return {"text": label, "url": f"https://t.me/{venue.bot}?start={CARD_LINK}"}
