"""The page's moves as commands, and a viewer's controls laid out as its buttons."""

from bot.game.moves import Action, Refusal, Refused
from bot.game.table import commands as c
from bot.game.table.club import Club, Kind
from bot.game.table.table_view import TableView
from bot.views.controls import DECLARATIONS, Control, Importance
from bot.views.language import Words
from bot.views.settings import choosing, choosing_preset
from bot.web.frames import Button, Move, Place, Stake

_COMMANDS = {one.verb: one.command for one in DECLARATIONS if isinstance(one.command, c.Command)}


def command_of(move: Move, kind: Kind) -> c.Command:
    """Find the command that a page's move stands for. Raises `Refused`."""
    match move.move.split(":"):
        case ["bet" | "raise" as action]:
            return c.Play(Action(action), move.chips)
        case ["match", rounds] if _is_number(rounds):
            return c.PlanMatch(int(rounds))
        case ["rematch", after, rounds] if _is_number(after) and _is_number(rounds):
            return c.Rematch(int(after), int(rounds))
        case ["set", setting, choice]:
            return choosing(kind, setting, choice)
        case ["preset", name]:
            return choosing_preset(name)
        case [verb] if verb in _COMMANDS:
            return _COMMANDS[verb]
    raise Refused(Refusal.OLD_BUTTON)


def move_of(control: Control) -> str:
    match control.command:
        case c.PlanMatch(rounds) if rounds:
            return f"match:{rounds}"
        case c.Rematch(after, rounds):
            return f"rematch:{after}:{rounds}"
    return control.verb


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 10


def buttons(controls: list[Control], table: TableView | None) -> list[Button]:
    """Place each control. A main one is greyed out until its time, so that no other moves."""
    main = [one for one in controls if one.importance is Importance.MAIN]
    waits_alone = len(main) == 1 or bool(table and table.hand)
    return [
        Button(move=move_of(one), label=one.label, place=_place(one, table) if table else "main")
        for one in controls
        if one.enabled or (waits_alone and one in main)
    ]


def _place(control: Control, table: TableView) -> Place:
    match control.importance:
        case Importance.MAIN:
            return "main"
        case Importance.EXTRA if table.hand:
            awaited = table.viewer in table.hand.waiting_for
            return "side" if awaited and control.verb != "raise" else "row"
        case Importance.EXTRA:  # in a series, the bets are about to take the footer
            return "side" if control.name == "now" else "row"
        case Importance.SETUP if control.verb == "together":
            return "menu" if table.hands else "stage"
        case Importance.SETUP if table.planned:
            return "row" if isinstance(control.command, c.PlanMatch | c.CancelMatch) else "menu"
        case Importance.SETUP if not table.hands and control.verb in ("match", "add-computer"):
            return "row"  # what a lobby is for goes out of the way once there is play
    return "menu"


def stake(controls: list[Control], table: TableView) -> Stake | None:
    """The slider and the chips for the bet or the raise that is on offer."""
    hand, offer = table.hand, next((one for one in controls if one.amounts and one.enabled), None)
    if not (offer and hand and (me := hand.me)):
        return None
    if me.bet:
        usual = [me.bet + hand.rules.min_bet]
        return Stake(move="raise", least=me.bet + 1, most=me.limit, usual=usual)
    usual = [play.chips or me.limit for _, play in offer.amounts]
    return Stake(move="bet", least=hand.rules.min_bet, most=me.limit, usual=usual)


def invite_button(say: Words, club: Club, link: str) -> Button:
    place: Place = "side" if club.table and not club.table.hands else "menu"
    return Button(move="invite", label=say("button-invite"), place=place, link=link)
