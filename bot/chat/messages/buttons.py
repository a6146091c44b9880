"""Keyboards."""

from dataclasses import dataclass

from bot.chat.messages import links
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.message import Button, Keyboard
from bot.game.data import Data
from bot.game.moves import Action
from bot.game.table import commands as c
from bot.game.table.table_view import TableView
from bot.game.view import HandView, highest_bet
from bot.views.language import Words

CROWDED = 7
"""From this many players against the bank, the table leaves little room for buttons."""


def button(
    label: str,
    meaning: Data,
    version: int | None = None,
    room: int | None = None,
    style: str = "",
) -> Button:
    made = {"text": label, "callback_data": ButtonData(meaning, version, room).pack()}
    return made | {"style": style} if style else made


def link(label: str, url: str | None) -> list[Button]:
    return [{"text": label, "url": url}] if url else []


def rows(*some: list[Button]) -> Keyboard:
    return list(filter(None, some))


def in_pairs(keys: list[Button]) -> Keyboard:
    return [keys[index : index + 2] for index in range(0, len(keys), 2)]


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a message is shown."""

    bot: str
    """The bot's username."""
    solo: bool = False
    pictures: bool = False


def new_game(say: Words) -> Keyboard:
    return [[button(say("button-new"), c.Open(), style="primary")]]


def start(say: Words, bot: str) -> Keyboard:
    return [
        [button(say("button-solo"), c.Open(), style="primary")],
        link(say("button-add"), links.add_to_group(bot)),
    ]


def between_hands(say: Words, table: TableView, venue: Venue, lobby: bool) -> Keyboard:
    """The lobby has all the buttons, and a settlement only those that most hands need."""

    def key(name: str, command: c.Command, style: str = "") -> Button:
        return button(say(f"button-{name}"), command, table.version, style=style)

    def offered(name: str, command: c.Command, fitting: object = True) -> list[Button]:
        return [key(name, command)] if fitting and command in table.offers else []

    # Deal is always there: its refusal says what is missing.
    deal = [key(_deal_label(table), c.Deal(), "success")]
    deal += offered("pass", c.PassBank(), table.hands and not table.bank_by_lot)
    refill = offered("refill", c.Refill(), any(seat.short for seat in table.seats.values()))
    match = offered("match", c.PlanMatch(), not table.pot)
    if table.match_rounds is not None:
        match = offered("no-match", c.CancelMatch())
    computers = offered("remove-computer", c.RemoveComputer())
    if table.rules.computers and not (table.progress or table.pot):  # so no button moves when full
        computers.insert(0, key("add-computer", c.AddComputer()))

    if venue.solo:
        return rows(deal, [key("finish", c.Leave()), *match], refill, computers)
    sit_out = offered("sitout", c.SitOut(), table.hands and not table.progress)
    seat = [key("join", c.Join(), "primary"), *sit_out, key("leave", c.Leave())]
    if not lobby:
        return rows(deal, seat, refill)
    private = link(say("button-link-lobby"), links.to_bot(venue.bot))
    return rows(seat, deal, refill, computers, match, private)


def _deal_label(table: TableView) -> str:
    if table.progress or table.pot:
        return "now"
    if table.match_rounds is not None:
        return "start-match"
    return "next" if table.hands else "deal"


def in_hand(say: Words, hand: HandView, version: int, venue: Venue) -> Keyboard:
    compact = len(hand.players) >= CROWDED

    def label(name: str) -> str:
        return say(f"button-{name}-short" if compact else f"button-{name}")

    fingerprint = {"text": label("fingerprint"), "copy_text": {"text": hand.fingerprint}}
    if venue.solo:
        mine = hand.me and hand.me.user in hand.waiting_for
        return [*(moves(say, hand, version) if mine else []), [fingerprint]]
    others = [
        button(label("peek"), c.Peek(), version),
        *link(label("link"), links.to_bot(venue.bot)),
        button(say("button-join"), c.Join(), version),
        fingerprint,
    ]
    return [*moves(say, hand, version), *([others] if compact else in_pairs(others))]


def moves(say: Words, hand: HandView, version: int, room: int | None = None) -> Keyboard:
    """The viewer's moves. Away from the table, they name its `room`."""
    actions, me = hand.actions, hand.me

    def key(name: str, command: c.Command, style: str = "") -> Button:
        return button(say(f"button-{name}"), command, version, room, style)

    def offered(action: Action, style: str = "") -> list[Button]:
        return [key(action, c.Play(action), style)] if action in actions else []

    def stakes(action: Action, mark: str, style: str) -> list[Button]:
        choices = _stakes(say, hand, action) if action in actions else []
        return [
            button(mark + label, c.Play(action, chips), version, room, style)
            for label, chips in choices
        ]

    if Action.BET in actions:
        return rows(stakes(Action.BET, "", "primary"), offered(Action.BURN))
    if Action.HIT not in actions or (me and me.score is None):
        return []
    if me and me.stands_ahead:
        return [[key("take-back", c.Play(Action.HIT))]]
    return rows(
        offered(Action.HIT, "success") + offered(Action.STAND, "danger"),
        offered(Action.COVER) + ([key("hint", c.Hint())] if hand.rules.hints else []),
        stakes(Action.RAISE, "⬆ ", ""),
    )


def _stakes(say: Words, hand: HandView, action: Action) -> list[tuple[str, int | None]]:
    players = [hand.me] if hand.me else [p for p in hand.players if p.user in hand.waiting_for]
    if action is Action.BET and not hand.me:
        players = list(hand.players)  # so that the row stays as it is while the bets come in
    most, least = highest_bet(players), min(player.bet for player in players)
    same = all(player.limit == most for player in players)
    top = say("button-max-chips", chips=most) if same else say("button-max")
    if most == hand.pot:
        top = say("button-pot", chips=most)
    fitting = range(most + 1) if action is Action.BET else range(least + 1, most)
    return [
        *((str(chips), chips) for chips in hand.rules.usual_bets if chips in fitting),
        (top, None),
    ]
