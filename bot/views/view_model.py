"""All that one viewer is told and offered at an open table. Front ends only lay it out."""

from collections.abc import Collection
from typing import NamedTuple

from bot.game.table.club import Club, Kind
from bot.game.table.events import News
from bot.game.table.table_view import TableView, table_view
from bot.views.controls import Control, controls
from bot.views.language import Words
from bot.views.status import Status, status


class ViewModel(NamedTuple):
    """A snapshot, which stays as it is when the club changes."""

    table: TableView
    status: Status
    controls: list[Control]
    news: tuple[News, ...]


def view_model(
    say: Words,
    club: Club,
    now: float,
    viewer: int | None = None,
    admin: bool | None = None,
    called: Collection[int] = (),
    public: TableView | None = None,
) -> ViewModel:
    """Describe the open table to `viewer`, or with none to the group.

    Unless `admin` is known, a group's member is offered what an admin would be. `called` are the
    players whom the group need not notify, since they have their cards in private. A caller with
    several viewers passes the group's view as `public`, which they then share.
    """
    table = table_view(club, now, viewer, public)
    offered = controls(say, club, table, club.kind is Kind.GROUP if admin is None else admin, now)
    verbs = [control.verb for control in offered]
    return ViewModel(table, status(say, club, table, verbs, called), offered, tuple(club.news))
