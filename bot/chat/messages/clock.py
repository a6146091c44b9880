"""The time that is left, which a phone counts down with no edit."""

from bot.views.language import Words
from bot.views.view_model import ViewModel


def countdown(say: Words, model: ViewModel) -> str:
    within = say("hand-within", seconds=model.table.seconds)
    return f'<tg-time unix="{int(model.table.deadline)}" format="r">{within}</tg-time>'


def overdue(say: Words, model: ViewModel) -> str:
    """Whose time is up, and when the table goes on by itself."""
    if not model.status.late:
        return ""
    key = "plays-for-you" if model.table.viewer in model.table.overdue else "goes-on"
    return f"{model.status.late} {say(key, when=countdown(say, model))}"
