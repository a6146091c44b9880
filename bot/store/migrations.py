"""The chain that brings what an earlier release stored up to today's format.

Each step works on plain JSON, and never changes once it is released. A new field with a default
needs no code here, only a new step in STEPS.
"""

import json
from collections.abc import Callable
from typing import Any, Literal

Kind = Literal["group", "account", "record"]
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


def _group_to_3(group: Json) -> None:
    club, outbox = group["club"], group["outbox"]
    club.pop("advances", None)  # a refill stays its owner's
    waiting, inviting = group.pop("notify", []), outbox.pop("inviting", [])
    outbox.pop("invitations", None)
    outbox.pop("quiet", None)
    outbox["inviting"], group["notifies"] = bool(inviting), bool(waiting or inviting)
    group["notify_changes"] = dict.fromkeys(inviting, 0) | dict.fromkeys(waiting, club["version"])


STEPS: tuple[dict[Kind, Callable[[Json], None]], ...] = (
    {"group": _group_to_2, "account": _account_to_2},
    {"group": _group_to_3},
)
"""The first leads from format 1 to format 2."""

FORMAT = len(STEPS) + 1


def migrate(kind: Kind, value: Json, format_: int) -> Json:
    for step in STEPS[format_ - 1 :]:
        if kind in step:
            step[kind](value)
    return value


def migrate_answer(answer: str) -> str:
    """Format 1 kept a toast's text behind a `!` for an alert, or else a `.`."""
    if answer[:1] in ("!", "."):
        return json.dumps({"text": answer[1:], "alert": answer[0] == "!"})
    return answer
