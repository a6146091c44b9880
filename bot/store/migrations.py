"""The chain that brings what an earlier release stored up to today's format.

Each step works on plain JSON, and never changes once it is released. A new field with a default
needs no code here, only a new step in STEPS. What concerns more than one value is in
`store_migrations.py`.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, Literal

Kind = Literal["room", "account", "record"]
Json = dict[str, Any]


def _group_to_2(group: Json) -> None:
    club, outbox = group["club"], group["outbox"]
    club["solo"] = group["home"] > 0
    if table := club["table"]:
        drew, clock, hand = table.pop("drew"), table.pop("clock"), table["hand"]
        for seat in table["seats"]:
            seat["moved"] = drew.get(str(seat["user"]), 0)
            seat["hands"] = table["hands"] - bool(hand)
        table["clocks"] = {user: clock | {"nudged": True} for user in _waiting_in_1(hand)}
    del outbox["computers"]
    outbox["repost"] = 1 if outbox["repost"] else None  # long due
    outbox["admin_checks"] = outbox.pop("petitions")
    if board := outbox["board"]:
        del board["called"]
    for notice in outbox["notices"]:
        del notice["picture"]
    for leftover in outbox["leftovers"]:
        leftover["due"] = leftover.pop("since")
    for reply in outbox["replies"]:
        subject = reply["subject"]
        kinds = {
            "announcement": reply.pop("announcement"),
            "menu": subject.startswith("menu"),
            "pointer": "elsewhere" in subject,
        }
        reply["kind"] = next((kind for kind, applies in kinds.items() if applies), "answer")


def _waiting_in_1(hand: Json | None) -> list[int]:
    if hand is None:
        return []
    betting = [player["user"] for player in hand["players"] if not player["bet"]]
    playing = [player["user"] for player in hand["players"] if not player["done"]]
    turn = playing[:1] if hand["rules"]["pace"] == "turns" else playing
    return betting or turn or [hand["bank"]["user"]]


def _account_to_2(account: Json) -> None:
    account["own_name"] = account["name"]


def _room_to_3(room: Json) -> None:
    _record_to_3(room)
    club, outbox = room["club"], room.pop("outbox")
    club.pop("advances", None)  # a refill stays its owner's
    club["kind"] = "solo" if club.pop("solo") else "group"
    club |= _taken(room, "locked", "first_language", "chosen_language")
    table = club["table"] or {}
    outbox["cut_off"] = bool(table.pop("cut_off", None) or outbox.get("shut_out"))
    rules = table["hand"]["rules"] if table.get("hand") else club["rules"]
    for seat in table.get("seats", ()):
        _taken(seat, "tapped", "missed", "hurried", "moved", "moved_at")
        seat["away"] = seat["leaving"] == "left"
    if match := table.get("match"):
        del match["left"]  # they have forfeited their stacks
        match["removers"] = [] if match.pop("fair") else list(map(int, match["stacks"]))
    for clock in table.get("clocks", {}).values():
        _taken(clock, "reminded", "renewals")
        if table["hand"]:
            clock["seconds"] = rules["seconds"]  # an absent player had 15

    waiting, inviting = room.pop("notify", []), outbox.get("inviting", [])
    room["id"], room["notifies"] = room.pop("home"), bool(waiting or inviting)
    room["notify_changes"] = dict.fromkeys(inviting, 0) | dict.fromkeys(waiting, club["version"])
    if room.get("topic") or room.get("upgraded") or club.get("locked"):
        room["keep_seconds"] = None
    elif room.get("turned_away") or club["kind"] == "solo":
        room["keep_seconds"] = 24 * 3600 if room.get("turned_away") else 11 * 60
    chat = {"id": room.pop("chat"), **_taken(room, "topic", "turned_away", "upgraded")}
    room["sections"] = {"chat": chat | _outbox_to_3(outbox, rules)}


def _outbox_to_3(outbox: Json, rules: Json) -> Json:
    for one in (outbox, *outbox["cards"], *outbox["admin_checks"]):
        one["lane"]["given_up"] = one["lane"].pop("parked", False)
    for card in outbox["cards"]:  # each is drawn again, and its reminder is deleted
        card |= {"shown": None, "suits": rules["suits"], "matta": bool(rules["matta"])}
        old = _taken(card, "card", "nudge", "nudge_message")
        card["drawn"] = [old["card"]] if card["picture"] and card["message"] else []
        card["replaced"] = list(filter(None, [old.get("nudge_message")]))
    for request in (check["request"] for check in outbox["admin_checks"]):
        del request["anonymous"]
        if request["tap"]:
            request |= {"verb": "tap", "args": [":".join([request["verb"], *request["args"]])]}
    for news in (one["news"] for one in outbox["notices"] if one["news"]["kind"] == "match"):
        people = sum(one["user"] >= 0 and one["chips"] is not None for one in news["standings"])
        why = "stopped" if not news.pop("finished") else "alone" if people < 2 else "unfair"
        news["no_trophy"] = None if news.pop("trophies") else why
        for one in news["standings"]:
            one |= {
                "chips": one["chips"] or 0,
                "trophy": one["place"] == 1 and not news["no_trophy"],
            }
    board = _taken(outbox, "thread", "repost", "reposted", "steady_until", "behind_since")
    board |= _taken(outbox, "table_went_last", "rang", "leftovers")
    return {
        **_taken(outbox, "serial", "lane", "welcomed", "pointed", "notices", "replies", "menus"),
        **_taken(outbox, "admin_checks", "cut_off"),
        "board": board | {"live": outbox["board"]},
        "cards": {"owed": outbox["cards"], "played_from": outbox.get("card_players", [])},
        "fallback": _taken(outbox, "plainness", "plain_until", "no_photos_until"),
        "invitations": {"owed": bool(outbox.get("inviting"))},
    }


def _taken(value: Json, *names: str) -> Json:
    return {name: value.pop(name) for name in names if name in value}


_LINKISH = re.compile(r"(?<=[/#$])(?=\w)|(?<=[.@])(?=[^\s\u2060])|(?<=:)(?=//)")


def _unlink_names(value: Json) -> None:
    """Format 1 kept names in which Telegram can find a link. A word joiner breaks it."""
    for part in _objects_in(value):
        for name in part.keys() & {"name", "own_name", "next_bank_name", "title"}:
            part[name] = _LINKISH.sub("\u2060", part[name])


def _record_to_3(value: Json) -> None:
    """Also for the hands and records within a room."""
    _unlink_names(value)
    for part in _objects_in(value):
        if "timed_out" in part:
            part["played_for"] = part.pop("timed_out")


def _objects_in(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _objects_in(item)


def _room_to_4(room: Json) -> None:
    club, chat = room["club"], room["sections"].get("chat", {})
    club.pop("false_starts", None)
    (club["table"] or {}).pop("company", None)
    if circle := chat.get("circle"):
        club["members"] = circle.pop("members")
    chat |= {"friends_link": chat.pop("circle")} if "circle" in chat else {}
    room["recent_requests"] = room.pop("passed", {})
    if (table := club["table"]) and table.get("match"):
        table["match"]["stopped"] = table["closing"]
    if chat:
        _chat_to_4(chat, friends=club["kind"] == "friends", touched=room.get("touched", 0))


def _chat_to_4(chat: Json, friends: bool, touched: float) -> None:
    """Every chat that is written to gets a screen, and every other call becomes a query."""
    guests, readers = chat.pop("guests", {}), chat.setdefault("readers", {})
    own = _screen_to_4(chat, shows_table=True)
    screens = chat["screens"] = {} if friends else {str(chat["id"]): own}
    chat.pop("watching", None)
    for user, guest in guests.items():
        screens[user] = _screen_to_4(guest, guest["watching"])
        readers |= guest["readers"]

    def private(user: int, reader: Json) -> Json:
        readers.setdefault(str(user), reader)
        screen: Json = screens.setdefault(str(user), {"id": user, "queue": [], "leftovers": []})
        return screen

    cards = chat.pop("cards", {})
    chat["played_from"] = cards.get("played_from", [])
    for card in cards.get("owed", ()):
        _card_to_4(card, private(card["user"], card.get("reader", {})), touched)
    for letter in chat.pop("letters", ()):
        post = {"kind": "result" if letter["match"] else "seat", "news": letter["match"]}
        screen = private(letter["user"], {"language": letter["language"]})
        screen["queue"].append(post | {"since": touched, "rings": True})
    for screen in screens.values():  # a result goes by whether an answer was asked for before it
        screen["queue"].sort(key=lambda post: post.get("id", 0))
        screen["serial"] = len(screen["queue"])
        for number, post in enumerate(screen["queue"], 1):
            post["id"] = number
    invitations = chat.pop("invitations", {})  # whoever is in a round is still on the list
    chat["inviting"] = bool(invitations.get("owed") or invitations.get("round"))
    chat["queries"] = [*_queries_to_4(chat)]


def _screen_to_4(chat: Json, shows_table: bool) -> Json:
    screen = {"id": chat["id"], "shows_table": shows_table, **chat.pop("board", {})}
    screen |= _taken(chat, "cut_off", "fallback", "menus", "turned_away", "serial")
    screen["slot"] = chat.pop("lane", {})
    screen["live_went_last"] = screen.pop("table_went_last", False)
    if live := screen.get("live"):
        old = _taken(live, "settlement", "podium", "photo", "aside")
        live["kind"] = next((kind for kind in ("podium", "settlement") if old.get(kind)), "table")
        live["picture"], live["link_only"] = (
            "" if old.get("photo") else None,
            old.get("aside", False),
        )
    results = [notice | {"kind": "result", "since": 0} for notice in chat.pop("notices", ())]
    screen["queue"] = [*results, *chat.pop("replies", ())]
    for post in screen["queue"]:
        post["edit"] = post.get("edit") and {"message": post["edit"]}
    return screen


def _card_to_4(old: Json, screen: Json, touched: float) -> None:
    """The newest becomes the live message. It has no digest yet, and so is edited once."""
    if earlier := screen.get("card"):
        post = {"kind": "card", "since": touched, "news": earlier, "edit": screen["live"]}
        screen["queue"].append(post)
    card = {"kind": "card", "pictures": old["picture"]}
    screen["card"] = card | _taken(old, "hand", "suits", "matta", "ending", "at_rest")
    picture = "" if old["drawn"] else None
    screen["live"] = old["message"] and {"message": old["message"], "picture": picture}
    screen["leftovers"] += [{"message": one, "delete": True, "due": 0} for one in old["replaced"]]
    screen["repost"] = touched if old.get("repost") else None
    screen["rings"] = old.get("repost") == "ringing" or not old["message"]
    screen["slot"], screen["rang"] = old["lane"], touched


def _queries_to_4(chat: Json) -> Iterator[Json]:
    for check in chat.pop("admin_checks", ()):
        request = check["request"]
        request.pop("replied", None)
        request["rate_limited"] = request.pop("hushed", False)
        yield {"kind": "admin", "user": request["user"], "request": request, "slot": check["lane"]}
    for user, check in chat.pop("member_checks", {}).items():
        answered = not check["wanted"]
        yield {"kind": "member", "user": int(user), "slot": check["lane"], "answered": answered}
    for kind, name in (("upgrade", "looking"), ("leave", "leaving")):
        if slot := chat.pop(name, None):
            yield {"kind": kind, "slot": slot}


STEPS: tuple[dict[Kind, Callable[[Json], None]], ...] = (
    {"room": _group_to_2, "account": _account_to_2},
    {"room": _room_to_3, "account": _unlink_names, "record": _record_to_3},
    {"room": _room_to_4},
)
"""The first leads from format 1 to format 2."""

FORMAT = len(STEPS) + 1


def migrate(kind: Kind, value: Json, format_: int) -> Json:
    for step in STEPS[format_ - 1 :]:
        if kind in step:
            step[kind](value)
    return value
