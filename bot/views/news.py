"""A table's news, in words."""

from collections.abc import Iterable

from bot.game.rules import STARTING_CHIPS
from bot.game.table.events import News, NewsKind
from bot.views.language import Words
from bot.views.settings import OPENERS_LANGUAGE, choice_name, code

_CALLED = NewsKind.GONE_ABSENT, NewsKind.GONE_ROTATED
"""These people have lost their seats without asking, and may not be looking."""


def news_item(say: Words, news: News) -> tuple[str, str]:
    """A heading, which changes of settings share and other news lacks, and the news itself."""
    names = say.listed(
        say.mention(user, name) if news.kind in _CALLED else say.name(name or say("forgotten"))
        for user, name in news.names.items()
    )
    details = news.details
    match news.kind:
        case NewsKind.SETTING:
            return _setting(say, news, names)
        case NewsKind.SEASON:
            return "", say(news.kind, name=names, chips=STARTING_CHIPS, **details)
        case NewsKind.POT_CLOSED:
            net = say.signed(int(details["chips"]) - int(details["staked"]))
            return "", f"{say(news.kind, name=names, net=net, **details)} {say('pot-over')}"
    return "", say(news.kind, name=names, names=names, count=len(news.names), **details)


def news_lines(say: Words, news: Iterable[News]) -> list[str]:
    return [" ".join(filter(None, news_item(say, one))) for one in news]


def _setting(say: Words, news: News, name: str) -> tuple[str, str]:
    setting, choice = str(news.setting), code(news.details["choice"]) or OPENERS_LANGUAGE
    if setting == "lock":
        return "", say(f"changed-lock-{choice}", name=name)
    when = "match" if news.details["in_match"] else "hand"
    heading = say(
        "changed-now" if setting in ("hosts", "language") else f"changed-{when}", name=name
    )
    chosen = say(f"preset-{choice}") if setting == "preset" else choice_name(say, setting, choice)
    return heading, f"{say(f'setting-{setting}')}: {say.name(chosen)}"
