"""How much each check really looked at. One that excuses everything would pass any bot."""

from collections import Counter

IN_THE_CHAT = ("bets", "card endings", "draws", "hidden cards", "tables")
AMONG_FRIENDS = ("bets", "draws", "friends' results", "friends' tables")
ON_PAGES = ("hands on pages",)


class Tally:
    def __init__(self, kinds=()):
        self.checked, self.excused = Counter(dict.fromkeys(kinds, 0)), Counter()

    def checks(self, kind, unless):
        """Returns whether it is checked. An excuse counts even where nothing is wrong."""
        (self.excused if unless else self.checked)[kind] += 1
        return not unless

    def below(self, share=0):
        """The kinds of which none was checked, or less than this share."""
        for kind, checked in self.checked.items():
            if not checked or checked < share * (checked + self.excused[kind]):
                yield f"floor: {checked} {kind} were checked, and {self.excused[kind]} excused"
