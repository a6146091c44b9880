"""Keyboards."""

from dataclasses import dataclass

from bot.chat.messages import links
from bot.chat.messages.button_data import (
    PERSONAL,
    ButtonData,
    CallFriends,
    HowToPlay,
    Invite,
    ListFriends,
    ShowRanking,
    ShowSettings,
)
from bot.chat.messages.message import Button, Keyboard
from bot.game.data import Data
from bot.game.hand import Phase
from bot.game.ledger.accounts import is_person
from bot.game.moves import Action, Refusal
from bot.game.table import commands as c
from bot.game.table.match import MAX_ROUNDS
from bot.game.table.table import Leaving
from bot.game.table.table_view import TableView
from bot.game.view import HandView, highest_bet
from bot.views.commentary import deal_label
from bot.views.language import Words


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
class Company:
    """A friends' table, as one of them sees it."""

    share: str | None = None
    """The link that shares it. Only its host has one."""
    others: bool = False
    """Whether anybody else has come."""
    absent: bool = False
    """Whether any of them could be called."""


@dataclass(frozen=True, slots=True)
class Venue:
    """Where a message is shown."""

    bot: str
    """The bot's username."""
    solo: bool = False
    pictures: bool = False
    reached: frozenset[int] = frozenset()
    """The players whom a private card reaches."""
    viewer: int | None = None
    """In a private chat, its person."""
    beginner: bool = False
    friends: Company | None = None


def new_game(say: Words) -> Keyboard:
    return [[button(say("button-new"), c.Open(), style="primary")]]


def start(say: Words, bot: str) -> Keyboard:
    return [
        [button(say("button-solo"), c.Open(), style="primary")],
        [button(say("button-friends"), Invite(0))],
        link(say("button-add"), links.add_to_group(bot)),
        how_to_play(say),
    ]


def how_to_play(say: Words) -> list[Button]:
    return [button(say("button-howto"), HowToPlay())]


def addressed(keyboard: Keyboard, room: int) -> Keyboard:
    """In a private chat, a button is the solo game's unless it names another room."""

    def named(key: Button) -> Button:
        data = ButtonData.unpack(key.get("callback_data", ""))
        if data is None or data.room or isinstance(data.meaning, PERSONAL):
            return key
        return key | {"callback_data": data._replace(room=room).pack()}

    return [[*map(named, row)] for row in keyboard]


def between_hands(say: Words, table: TableView, venue: Venue, lobby: bool) -> Keyboard:
    """The lobby has all the buttons, and a settlement only those that most hands need."""

    def key(name: str, command: c.Command, style: str = "") -> Button:
        return button(say(f"button-{name}"), command, table.version, style=style)

    def offered(name: str, command: c.Command, fitting: object = True) -> list[Button]:
        return [key(name, command)] if fitting and command in table.offers else []

    # Alone, a tap on Deal brings back somebody who was away.
    deals = not table.why_no_deal or (venue.solo and table.why_no_deal is Refusal.TOO_FEW_PLAYING)
    deals &= not venue.friends or c.Deal() in table.offers
    deal = [button(deal_label(say, table), c.Deal(), table.version, style="success")] * deals
    players = (user for user, seat in table.seats.items() if seat.chips is not None)
    if table.match_waits and venue.viewer in (None, *players):
        deal = [key("resume", c.Join(), "success"), *offered("new", c.Open())]
    deal += offered("pass", c.PassBank(), table.hands and not table.bank_by_lot)
    deal += offered("take", c.TakeBank())
    refill = offered("refill", c.Refill(), any(seat.short for seat in table.seats.values()))
    match = offered("match", c.PlanMatch(), not table.pot)
    lengths = []
    if table.planned:
        match = offered("no-match", c.CancelMatch())
        others = {"shorter": table.planned.rounds - 1, "longer": table.planned.rounds + 1}
        lengths = [key(name, c.PlanMatch(n)) for name, n in others.items() if 1 <= n <= MAX_ROUNDS]
    computers = offered("add-computer", c.AddComputer())
    computers += offered("remove-computer", c.RemoveComputer())
    if venue.solo:
        return rows(deal, [key("finish", c.Leave()), *match], refill, computers)
    if not lobby:
        return rows(deal, seating(say, table, venue), refill)
    seats = seating(say, table, venue, lobby=True)
    if venue.friends:
        return rows(deal, refill, computers, lengths, match, *_company(say, venue.friends), seats)
    private = link(say("button-link-lobby"), links.to_bot(venue.bot))
    # A chat grows upwards, so no button moves when Deal appears.
    return rows(deal, seats, refill, computers, lengths, match, private)


def _company(say: Words, friends: Company) -> Keyboard:
    call = [button(say("button-call"), CallFriends())] * friends.absent
    remove = [button(say("button-remove"), ListFriends())] * bool(friends.share and friends.others)
    rules, top = (
        button(say("button-rules"), ShowSettings()),
        button(say("button-top"), ShowRanking()),
    )
    return [[rules, top], link(say("button-invite"), friends.share) + remove, call]


def seating(say: Words, table: TableView, venue: Venue, lobby: bool = False) -> list[Button]:
    def key(name: str, command: c.Command, style: str = "") -> Button:
        return button(say(f"button-{name}"), command, table.version, style=style)

    rests = table.hands and not table.progress and c.SitOut() in table.offers
    sit_out = [key("sitout", c.SitOut())] if rests else []
    join = [key("join", c.Join(), "primary")]
    if venue.viewer:  # who needs only the one that applies
        resting = (seat := table.seats.get(venue.viewer)) and (seat.away or seat.sitting_out)
        join, sit_out = (join * (c.Join() in table.offers), []) if resting else ([], sit_out)
    more = [key("more", c.KeepOpen())] if venue.friends and not lobby else []
    return [*join, *sit_out, key("leave", c.Leave()), *more]


def in_hand(say: Words, table: TableView, hand: HandView, venue: Venue) -> Keyboard:
    version = table.version
    if venue.viewer:
        return _in_private(say, table, hand, venue)
    people = [one for one in hand.everyone if is_person(one.user)]
    # Out of turn, they can stand ahead.
    ahead = hand.phase is not Phase.BETS and not all(one.done for one in people)
    wanted = ahead or any(map(is_person, hand.waiting_for))
    blind = hand.phase is Phase.BETS and hand.rules.betting == "blind"
    may_return = not table.closes_after_match or any(one.away for one in people)
    others = [
        *[button(say("button-peek"), c.Peek(), version)] * bool(people and not blind),
        *link(say("button-link"), links.to_bot(venue.bot)),
        *[button(say("button-join"), c.Join(), version)] * (not table.last_hand and may_return),
    ]
    return [*go_on(say, table), *(moves(say, hand, version) if wanted else []), others]


def _in_private(say: Words, table: TableView, hand: HandView, venue: Venue) -> Keyboard:
    own = moves(say, hand, table.version) if venue.viewer in hand.waiting_for else []
    if venue.solo:
        return own
    seat = table.seats.get(venue.viewer or 0)
    resting = seat and (seat.away or seat.sitting_out) and seat.leaving is not Leaving.REMOVED
    if resting and (hand.me or not table.last_hand):
        own = [[button(say("button-come-back"), c.Join(), table.version, style="primary")]]
    # Go on gives its place to a harmless button, and never to Hit.
    return [*own, *(go_on(say, table, venue.viewer) or [how_to_play(say)])]


def go_on(
    say: Words, table: TableView, viewer: int | None = None, room: int | None = None
) -> Keyboard:
    if not table.may_go_on:
        return []
    late = [user for user in table.overdue if user != viewer]
    label = say("button-go-on", name=table.seats[late[0]].name, count=len(late))
    return [[button(label, c.GoOn(), table.version, room)]]


def moves(say: Words, hand: HandView, version: int, room: int | None = None) -> Keyboard:
    """The viewer's moves. On a private card, they name the table's `room`."""
    actions, me = hand.actions, hand.me

    def key(name: str, command: c.Command, style: str = "") -> Button:
        return button(say(f"button-{name}"), command, version, room, style)

    def offered(action: Action, style: str = "") -> list[Button]:
        return [key(action, c.Play(action), style)] if action in actions else []

    def stakes(action: Action, style: str = "") -> list[Button]:
        choices = _stakes(say, hand, action) if action in actions else []
        return [
            button(label, c.Play(action, chips), version, room, style) for label, chips in choices
        ]

    if Action.BET in actions:
        *usual, top = stakes(Action.BET, "primary")
        bets = [usual, [top]] if hand.pot else [[*usual, top]]
        hinted = hand.rules.hints and hand.rules.betting != "blind"
        return rows(offered(Action.BURN) + [key("hint", c.Hint())] * hinted, *bets)
    if Action.HIT not in actions or (me and me.score is None):
        return []
    if me and me.stands_ahead:
        return [[key("take-back", c.Play(Action.HIT))]]
    hit, stand = offered(Action.HIT, "success"), offered(Action.STAND, "danger")
    if me and me.user not in hand.waiting_for:
        return [stand]
    extras = offered(Action.COVER) + ([key("hint", c.Hint())] if hand.rules.hints else [])
    raises = in_pairs(stakes(Action.RAISE))
    # On a card, Stand stays under the finger when the turn comes.
    return rows(*raises, extras, hit, stand) if room else rows(*raises, extras, hit + stand)


def _stakes(say: Words, hand: HandView, action: Action) -> list[tuple[str, int | None]]:
    players = [hand.me] if hand.me else [p for p in hand.players if p.user in hand.waiting_for]
    if action is Action.BET and not hand.me:
        players = list(hand.players)  # so that the row stays as it is while the bets come in
    most, least = highest_bet(players), min(player.bet for player in players)
    same = all(player.limit == most for player in players)
    if action is Action.RAISE:
        usual = [chips for chips in hand.rules.usual_bets if least < chips < most]
        top = say("button-raise", chips=most) if same else say("button-raise-max")
        return [*((say("button-raise", chips=chips), chips) for chips in usual), (top, None)]
    top = say.number(most) if same else say("button-max")
    if most == hand.pot:
        top = say("button-pot", chips=most)
    return [*((str(chips), chips) for chips in hand.rules.usual_bets if chips < most), (top, None)]
