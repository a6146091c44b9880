"""What somebody may do without being an admin."""

from bot.game.table.club import Club

REGULAR_HANDS = 3


def may_open(club: Club) -> bool:
    return club.rules.hosts == "anybody"


def may_set_rules(club: Club, user: int) -> bool:
    return may_open(club) and club.seat(user) is not None and club.open_table.opener == user


def may_stop(club: Club, user: int) -> bool:
    """Somebody who has only just sat down cannot close other people's game."""
    table = club.open_table
    seat = table.find(user)
    if seat is None or seat.leaving or not may_open(club):
        return False
    finished = table.hands - bool(table.hand)
    regular = seat.hands >= max(1, min(REGULAR_HANDS, finished))
    return regular or table.opener == user or table.people == [user]


def may_plan_match(club: Club, user: int) -> bool:
    """Nor turn it into a match, which nobody can sit out."""
    return may_stop(club, user) if club.open_table.hands else may_open(club)
