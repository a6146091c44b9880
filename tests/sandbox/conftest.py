import aiohttp
import pytest
import telegram

from bot.sandbox import Telegram
from tests.sandbox.client import TOKEN, Client, Clock
from tests.sandbox.spec import find_spec


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def tg(clock):
    """A running server. All that a test sends through it is held to the Bot API's description."""
    server = Telegram(TOKEN, now=clock)
    await server.start()
    yield server
    await server.close()
    if server.calls and (spec := find_spec()):
        spec.check_traffic(server)


@pytest.fixture
async def api(tg):
    async with aiohttp.ClientSession() as session:
        yield Client(session, tg)


@pytest.fixture
async def bot(tg):
    async with telegram.Bot(tg.token, base_url=f"{tg.url}/bot") as bot:
        yield bot


@pytest.fixture
def anna(tg):
    return tg.add_user("Anna")


@pytest.fixture
def group(tg, anna):
    return tg.add_group("Family", admins=[anna])
