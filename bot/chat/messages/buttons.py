"""Buttons. Their data, `verb[:more…]`, stays in chats for years, so it is a stored format."""

from dataclasses import dataclass

from bot.chat.messages import links
from bot.chat.messages.message import Button, Keyboard
from bot.game.ledger.accounts import is_computer
from bot.game.moves import Action
from bot.game.table.table_view import TableView
from bot.game.view import HandView
from bot.views.language import Words

CROWDED = 7
"""From this many players against the bank, the table leaves little room for buttons."""


def button(label: str, *data: str | int, style: str | None = None) -> Button:
    made = {"text": label, "callback_data": ":".join(map(str, data))}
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
    return [[button(say("button-new"), "new", style="primary")]]


def start(say: Words, bot: str) -> Keyboard:
    return [
        [button(say("button-solo"), "new", style="primary")],
        link(say("button-add"), links.add_to_group(bot)),
    ]


def between_hands(say: Words, table: TableView, venue: Venue, lobby: bool) -> Keyboard:
    """The lobby has all the buttons, and a settlement only those that most hands need."""

    def key(name: str, *data: str | int, style: str | None = None) -> Button:
        return button(say(f"button-{name}"), *(data or [name]), table.version, style=style)

    deal = [key(_deal_label(table), "deal", style="success")]
    if table.dealer and table.hands and not table.bank_by_lot:
        deal.append(key("pass"))
    refill = [key("refill")] if any(seat.short for seat in table.seats.values()) else []
    match, computers = [], []
    if not (table.progress or table.pot):
        planned = table.match_rounds is not None
        match.append(key("no-match", "match", "off") if planned else key("match", "match", 0))
        if table.rules.computers:  # at a full table too, or Remove would move
            computers.append(key("add-computer", "computer", "add"))
        if sum(map(is_computer, table.seats)) > (1 if venue.solo else 0):
            computers.append(key("remove-computer", "computer", "remove"))

    if venue.solo:
        return rows(deal, [key("finish", "leave"), *match], refill, computers)
    sit_out = [key("sitout")] if table.hands and not table.progress else []
    seat = [key("join", style="primary"), *sit_out, key("leave")]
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
        button(label("peek"), "peek", version),
        *link(label("link"), links.to_bot(venue.bot)),
        button(say("button-join"), "join", version),
        fingerprint,
    ]
    return [*moves(say, hand, version), *([others] if compact else in_pairs(others))]


def moves(say: Words, hand: HandView, *tail: int) -> Keyboard:
    """The viewer's moves. `tail` is the version and, away from the table, the group's id."""
    actions, me = hand.actions, hand.me
    if Action.BET in actions:
        burn = [button(say("button-burn"), Action.BURN, *tail)] if Action.BURN in actions else []
        return rows(_stakes(say, hand, Action.BET, tail), burn)
    if Action.HIT not in actions or (me and me.score is None):
        return []
    if me and me.stands_ahead:
        return [[button(say("button-take-back"), Action.HIT, *tail)]]
    extras = [Action.COVER.value] * (Action.COVER in actions) + ["hint"] * hand.rules.hints
    return rows(
        [
            button(say("button-hit"), Action.HIT, *tail, style="success"),
            button(say("button-stand"), Action.STAND, *tail, style="danger"),
        ],
        [button(say(f"button-{verb}"), verb, *tail) for verb in extras],
        _stakes(say, hand, Action.RAISE, tail) if Action.RAISE in actions else [],
    )


def _stakes(say: Words, hand: HandView, action: Action, tail: tuple[int, ...]) -> list[Button]:
    players = [hand.me] if hand.me else [p for p in hand.players if p.user in hand.waiting_for]
    if action is Action.BET and not hand.me:
        players = list(hand.players)  # so that the row stays as it is while the bets come in
    limits, least = {player.limit for player in players}, min(player.bet for player in players)
    most, raising = max(limits), action is Action.RAISE
    usual = [chips for chips in hand.rules.usual_bets if chips <= most]
    top = say("button-max-chips", chips=most) if len(limits) == 1 else say("button-max")
    if most == hand.pot:
        top = say("button-pot", chips=most)
    keys: list[tuple[str, int | str]] = [
        (str(chips), chips) for chips in usual if not raising or least < chips < most
    ]
    return [
        button("⬆ " * raising + label, action, chips, *tail, style=None if raising else "primary")
        for label, chips in (*keys, (top, "max"))
    ]
