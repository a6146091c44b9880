"""What a button asks for. Its data stays in chats for years, so it is a stored format."""

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Literal, NamedTuple

from bot.game.data import Data
from bot.game.moves import Action
from bot.game.table import commands as c
from bot.views.controls import DECLARATIONS, Importance


class MenuPage(Data):
    """Of the settings' menu."""

    page: str = ""


class Choose(Data):
    setting: str
    choice: str


class Preset(Data):
    name: str


class AskSeason(Data): ...


class Cancel(Data):
    """Choose nobody from a list of people."""


class LastSeason(Data):
    season: int


class Notify(Data):
    on: bool


class Language(Data):
    """The one in which its tapper reads."""

    code: str


class HowToPlay(Data): ...


class Invite(Data):
    number: int
    """Which of one's own friends' tables, from 0."""


class CallFriends(Data): ...


class ShowSettings(Data):
    """In a message of its own."""


class ShowRanking(Data): ...


class ListFriends(Data):
    """To remove one."""


class PickGame(Data):
    """The game for which something was typed in private, with what was typed."""

    game: int
    verb: str
    word: str


NO_WORD = "-"


def _maker(command: c.Command) -> Callable[..., Data]:
    return partial(type(command), **vars(command))


_FORMS: dict[str, Callable[..., Data]] = {
    **{
        one.data or f"{one.verb}:{{version:d}}": _maker(one.command)
        for one in DECLARATIONS
        if isinstance(one.command, c.Command)
    },
    "match:{rounds:d}:{version:d}": c.PlanMatch,
    "rematch:{after:d}:{rounds:d}": c.Rematch,
    "bet:{chips:d}:{version:d}": partial(c.Play, action=Action.BET),
    "raise:{chips:d}:{version:d}": partial(c.Play, action=Action.RAISE),
    "kick:{user:d}:{version:d}": c.Kick,
    "ban:{user:d}": c.Ban,
    "unban:{user:d}": c.Unban,
    "cancel": Cancel,
    "table:{version:d}": c.KeepOpen,
    "stop:{version:d}": c.Stop,
    "notify:on": partial(Notify, on=True),
    "notify:off": partial(Notify, on=False),
    "language:{code}": Language,
    "howto": HowToPlay,
    "invite:{number:d}": Invite,
    "call": CallFriends,
    "friends": ListFriends,
    "settings": ShowSettings,
    "top": ShowRanking,
    "menu": partial(MenuPage, page=""),
    "menu:{page}": MenuPage,
    "set:{setting}:{choice}": Choose,
    "preset:{name}": Preset,
    "lock:on": partial(c.Lock, locked=True),
    "lock:off": partial(c.Lock, locked=False),
    "season": AskSeason,
    "season:{season:d}": c.NewSeason,
    "top:{season:d}": LastSeason,
    "for:{game:d}:{verb}:{word}:{version:d}": PickGame,
}
_FROM_PRIVATE = {
    type(one.command)
    for one in DECLARATIONS
    if one.importance <= Importance.EXTRA and isinstance(one.command, c.Command)
} - {c.Open, c.Peek} | {c.Rematch, c.Leave}
"""What a private card can ask of a group. A friends' table takes all but the personal."""
PERSONAL = Language, Invite, PickGame

Surface = Literal["table", "menu", "people", "question"]
"""The messages that a tap may rewrite or delete. Anybody can send any data from any message."""
_SURFACES: dict[type, Surface] = {
    **dict.fromkeys((c.Play, c.Peek, c.Hint, c.GoOn), "table"),
    **dict.fromkeys((MenuPage, Choose, Preset, c.Lock, AskSeason, c.NewSeason), "menu"),
    **dict.fromkeys((c.Kick, c.Ban, c.Unban, Cancel), "people"),
    PickGame: "question",
}


class ButtonData(NamedTuple):
    meaning: Data
    version: int | None = None
    """That of the table which it was drawn from."""
    room: int | None = None
    """For a button in a private chat that is about a group, or a friends' table."""

    @property
    def surface(self) -> Surface | None:
        return _SURFACES.get(type(self.meaning))

    def pack(self) -> str:
        values = vars(self.meaning)
        form = next(
            form
            for form in _FORMS_OF[type(self.meaning)]
            if _MAKERS[form].keywords.items() <= values.items()
        )
        return form.format(**values, version=self.version) + (f":{self.room}" if self.room else "")

    @staticmethod
    @lru_cache(maxsize=256)
    def unpack(data: str) -> "ButtonData | None":
        """Anybody can make the data up."""
        for form, pattern in _PATTERNS.get(data.partition(":")[0], ()):
            if found := pattern.fullmatch(data):
                values: dict[str, Any] = {
                    name: text if f"{{{name}}}" in form else text and int(text)
                    for name, text in found.groupdict().items()
                }
                version, room = values.pop("version", None), values.pop("room", None)
                return ButtonData(_MAKERS[form](**values), version, room)
        return None


def _pattern(form: str) -> re.Pattern[str]:
    numbered = re.sub(r"\{(\w+)\}", r"(?P<\1>[^:]+)", form)
    numbered = re.sub(r"\{(\w+):d\}", r"(?P<\1>-?[0-9]{1,18})", numbered)
    meaning = _MAKERS[form].func
    room = "-[0-9]{1,18}" if meaning in _FROM_PRIVATE else "-[5-8][0-9]{15}"
    return re.compile(numbered + ("" if meaning in PERSONAL else f"(?::(?P<room>{room}))?"))


_MAKERS = {form: partial(maker) for form, maker in _FORMS.items()}
_FORMS_OF = {
    maker.func: [form for form, other in _MAKERS.items() if other.func is maker.func]
    for maker in _MAKERS.values()
}
_PATTERNS = {
    verb: [(form, _pattern(form)) for form in _FORMS if form.partition(":")[0] == verb]
    for verb in {form.partition(":")[0] for form in _FORMS}
}
