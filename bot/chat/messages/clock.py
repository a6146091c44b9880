"""The time that is left, which a phone counts down with no edit."""

from bot.chat.messages import markup
from bot.game.table.table_view import TableView
from bot.views.language import Words


def countdown(say: Words, table: TableView) -> str:
    within = say("hand-within", seconds=table.seconds)
    return f'<tg-time unix="{int(table.deadline)}" format="r">{within}</tg-time>'


def time_is_up(say: Words, table: TableView) -> str:
    names = ", ".join(markup.bold(table.seats[user].name) for user in table.overdue)
    return say("time-is-up", names=names) if names else ""
