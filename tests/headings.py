"""A private card's heading for the checks that have to find its hand's record."""

from bot.chat.messages.private import card_heading


def numbered_heading(say, group, hand, *_):
    """Give the hand's number even in a match, whose cards otherwise count its turns."""
    return card_heading(say, group, hand)
