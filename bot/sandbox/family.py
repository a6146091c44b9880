"""The people on the page: a group and its players, whose phones start in one language."""

from bot.sandbox.chats import Chat, Message, User
from bot.sandbox.errors import ApiError
from bot.sandbox.world import World

LANGUAGES = ("en", "it", "es", "de", "fr", "pt-br")
# One more than a table seats, so that somebody can find it full.
_NAMES = (
    *("Anna", "Bruno", "Carla", "Dino", "Elena", "Franco", "Gina"),
    *("Ivo", "Lucia", "Marco", "Nina", "Oreste", "Pia"),
)
_FIRST_PLAYERS = 4
_STRANGER = "Dino"  # has never started the bot
_MESSAGES_SHOWN = 100


class Family:
    def __init__(self, world: World) -> None:
        self.language: str | None = None  # until a browser says
        # All exist from the start, so that their ids do not depend on who was added when.
        self.everybody = [world.add_user(name, started=name != _STRANGER) for name in _NAMES]
        first = self.everybody[:_FIRST_PLAYERS]
        self.group = world.add_group("Natale", first, first[:1], supergroup=True, with_bot=False)

    @property
    def players(self) -> list[User]:
        return self.group.members

    @property
    def chats(self) -> list[Chat]:
        return [self.group, *(player.private for player in self.players)]

    @property
    def full(self) -> bool:
        return len(self.players) >= len(self.everybody)

    def player(self, user_id: int | None) -> User | None:
        return next((player for player in self.players if player.id == user_id), None)

    def speak(self, language: str) -> None:
        self.language = language
        for user in (*self.everybody, *self.players):
            user.language = language

    def add_player(self) -> User:
        if self.full:
            raise ApiError(400, f"the group has its {len(self.everybody)} players")
        player = next(user for user in self.everybody if user not in self.players)
        self.players.append(player)  # with no notice, which would bury the table
        return player


def shown(chat: Chat) -> list[Message]:
    return chat.messages[-_MESSAGES_SHOWN:]
