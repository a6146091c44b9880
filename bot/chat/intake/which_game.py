"""Finds the game that a command or a move in a private chat is meant for. It never guesses.

A reply belongs to the game of the message that it replies to. Anything else goes to the sender's
only game that would accept it. If several would, the sender is asked.
"""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from bot.chat.handlers import FOR_GROUPS_IN_PRIVATE
from bot.chat.handlers.hands import move_of
from bot.chat.memberships import memberships
from bot.chat.messages import friends, links, markup
from bot.chat.messages.button_data import Invite
from bot.chat.outbox import attach
from bot.chat.outbox.friends_link import own_ids
from bot.chat.request import TYPED, Request
from bot.chat.typed import FRACTION
from bot.chat.updates import Quoted
from bot.game.record import NOBODY
from bot.game.table import commands as c
from bot.game.table.club import Kind
from bot.game.table.offers import allows
from bot.store import Store
from bot.store.errors import Damaged
from bot.store.room import Room
from bot.views.language import LANGUAGES, words

_COMMANDS = {"/leave": c.Leave(), "/stop": c.Stop(), "/refill": c.Refill(), "/match": c.PlanMatch()}
_CHANGING = TYPED, *_COMMANDS, "/kick"
_OF_EVERY_TABLE = "/table", "/history", "/verify"
"""For somebody who sits at several, the solo game's handlers answer these for them all."""
_OF_ONE_GAME = (
    *(*_CHANGING, *_OF_EVERY_TABLE),
    *("/settings", "/rules", "/top", "/stats", "/newseason", "/invite"),
)
OF_A_GAME = *_OF_ONE_GAME, "/newgame", "/balance", "/ban", "/unban", "/notify", "/topic"
"""What a reply takes to its game. With no reply, the last few are the solo game's."""

_SOLO_HEADINGS = {markup.stripped(words(one)("solo-heading")) for one in LANGUAGES}
_SOLO_TITLES = tuple(f" · {words(one)('title-solo')}" for one in LANGUAGES)


class Meant(NamedTuple):
    games: list[Room]
    """One, or those among which the sender has to choose."""
    certain: bool = True


async def games_of(store: Store, user: int) -> list[Room]:
    """Somebody's groups, their friends' tables, and last of all their solo game."""
    rooms, _ = await memberships(store, user)
    solo = Room(user)
    with suppress(Damaged):  # it says so itself, if it is meant
        solo = (await store.rooms.load(user, [user])).room
        attach(solo)
    solo.begin(Kind.SOLO)
    return [*(one for one in rooms if not one.club.friends or _is_in(one, user)), solo]


def game_meant(games: list[Room], request: Request, quoted: Quoted | None, now: float) -> Meant:
    verb, solo = request.verb, games[-1]
    replied = _games_of_message(games, request.user, quoted) if quoted else []
    if replied and verb in OF_A_GAME and (verb, replied) != ("/invite", [solo]):
        return Meant(replied, len(replied) == 1)
    present = [game for game in games if is_at_table(game, request.user)]
    if verb not in _OF_ONE_GAME or (verb in _OF_EVERY_TABLE and present[1:]):
        return Meant([solo])
    played = [game for game in games if game.club.kind is not Kind.GROUP and game.club.version]
    candidates = (
        [game for game in present if _knows(game, request)]
        or [game for game in played if _knows(game, request) and verb != "/match"]
        or [solo]
    )
    if verb == "/invite" and not candidates[1:]:
        return Meant([solo])  # `table_invited_to` also knows of those that are yet to be made
    if accepting := [game for game in candidates if _accepts(game, request, now)]:
        # A message that names no game may have been one of a game that is over.
        doubtful = quoted is not None and verb in _CHANGING and bool(present)
        return Meant(accepting, len(accepting) == 1 and not doubtful)
    refusing = _refusing(candidates, request)
    return Meant(refusing, len(refusing) == 1)


async def table_invited_to(store: Store, request: Request) -> int | None:
    """The friends' table that a link leads to, or to which its sender is inviting."""
    start = "".join(request.args) if request.verb == "/start" else ""
    with suppress(Damaged):  # the solo game answers instead
        if isinstance(request.meaning, Invite):
            return await _own_table(store, request.user, request.meaning.number)
        if request.verb == "/invite" or start == links.INVITE_LINK:
            return await _own_table(store, request.user, None)
        if linked := links.friends_table(start):
            room = (await store.rooms.load(linked[0])).room
            friends_link = attach(room).friends_link
            if friends_link and (
                friends_link.has_secret(linked[1]) or request.user in room.club.members
            ):
                return room.id
    return None


def is_at_table(game: Room, user: int) -> bool:
    table = game.club.table
    return table is not None and user in table.present


def _is_in(game: Room, user: int) -> bool:
    return user in game.club.members or game.club.in_hand(user)


async def _own_table(store: Store, host: int, number: int | None) -> int | None:
    """One of a host's tables: with no `number`, where they sit or else the first not blocked."""
    ids = own_ids(host)
    rooms = [draft.room for draft in await asyncio.gather(*map(store.rooms.load, ids))]
    blocked = await store.blocks.among(*ids)
    rooms = [room for room in rooms if room.club.host in (host, NOBODY)]
    if number is not None:
        rooms = [room for room in rooms if ids.index(room.id) == number]
    rooms.sort(key=lambda room: (room.id in blocked, not room.club.seat(host)))
    return rooms[0].id if rooms else None


def _games_of_message(games: list[Room], user: int, quoted: Quoted) -> list[Room]:
    """The game of a message: by its id, its buttons or, as titles can repeat, last its heading."""
    return (
        [game for game in games if _shows(game, user, quoted.message)]
        or [game for game in games if game.id == quoted.room]
        or [game for game in games if any(_is_named(game, line) for line in quoted.headings)]
    )


def _shows(game: Room, user: int, message: int) -> bool:
    screen = attach(game).screens.get(user)
    return screen is not None and screen.has_message(message)


def _is_named(game: Room, line: str) -> bool:
    if game.club.solo:
        return line in _SOLO_HEADINGS or line.endswith(_SOLO_TITLES)
    title = markup.stripped(markup.text(game.title))
    on_a_card = line.startswith("🃏") and line.endswith(f" · {title}")
    in_an_answer = line.startswith(f"{title}: ")
    return on_a_card or in_an_answer or line == markup.stripped(friends.heading(game.title))


def _knows(game: Room, request: Request) -> bool:
    """Whether this kind of game has any use for the command."""
    if request.verb == "/invite":
        return game.club.host == request.user
    if request.verb == "/kick":
        return game.club.friends
    in_private = *FOR_GROUPS_IN_PRIVATE, "/stop"  # which must not close another table instead
    return game.club.kind is not Kind.GROUP or request.verb in in_private


def _accepts(game: Room, request: Request, now: float) -> bool:
    club, command = game.club, _COMMANDS.get(request.verb)
    if request.verb == TYPED:
        if request.args == (FRACTION,):
            return False
        command = move_of(club, request.user, *request.args)
    if request.verb == "/kick":
        return club.host == request.user
    return command is None or allows(club, request.actor, command, now)


def _refusing(candidates: list[Room], request: Request) -> list[Room]:
    """The game that has most to say about a request which none accepts.

    A move brings back somebody who is away, so among those games they have to choose.
    """
    user = request.user
    seats = ((game, game.club.seat(user)) for game in candidates)
    away = [game for game, seat in seats if seat and seat.away and request.verb == TYPED]
    playing = [game for game in candidates if game.club.in_hand(user) and game not in away]
    waiting = [game for game in playing if user in game.club.open_table.clocks]
    return (waiting or playing)[:1] or away or candidates[:1]
