"""Tries WEB_URL as a phone would: the page, and then its socket."""

import aiohttp
from pydantic import TypeAdapter

from bot.chat.api import roots
from bot.ops.findings import Finding, fail, ok, warn
from bot.views.address import Address
from bot.web.frames import Farewell, Hello

SECONDS = 10


class _Wrong(Exception):
    """The argument gives the cause and the cure."""


async def try_live_table(address: Address, running: bool | None, main_app: bool) -> Finding:
    """Fetch the page and open its socket. `running` says whether a bot is there, if known."""
    timeout = aiohttp.ClientTimeout(total=SECONDS)
    try:
        connector = aiohttp.TCPConnector(ssl=roots())
        async with aiohttp.ClientSession(connector=connector, timeout=timeout) as session:
            await _try_page(session, address.page)
            await _try_socket(session, f"{address.page}ws")
    except _Wrong as wrong:
        if running is False:
            idle = f"No bot is running to serve {address.page} yet: start one, and check again."
            return warn("live table", idle)
        return fail("live table", str(wrong))
    way = (
        "A group opens it in one tap, if @BotFather has this very address as the main Mini App. "
        "Compare them, as Telegram does not tell which it has."
        if main_app
        else "A group needs two taps to open it, until @BotFather has this address as the main "
        "Mini App (Bot Settings, Configure Mini App)."
    )
    return ok("live table", f"{address.page} and its socket answer. {way}")


async def _try_page(session: aiohttp.ClientSession, url: str) -> None:
    cure = "restart the bot if WEB_URL is new, and see that it leads to HOST:PORT."
    try:
        async with session.get(url, allow_redirects=False) as reply:
            ours = reply.ok and b"data-release" in await reply.read()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise _Wrong(f"{url} does not answer ({str(error) or 'in time'}): {cure}") from None
    if "Location" in reply.headers:
        raise _Wrong(f"{url} redirects, which Telegram does not allow: give the final address.")
    if not ours:
        raise _Wrong(f"{url} answers {reply.status}, and not with the page: {cure}")
    if "X-Frame-Options" in reply.headers:
        raise _Wrong("A proxy adds X-Frame-Options, which Telegram Web obeys: have it add none.")


async def _try_socket(session: aiohttp.ClientSession, url: str) -> None:
    """Being turned away is answer enough."""
    try:
        async with session.ws_connect(url) as socket:
            await socket.send_str(Hello(init_data="").model_dump_json())
            TypeAdapter(Farewell).validate_json(await socket.receive_str(timeout=SECONDS))
    except (aiohttp.ClientError, TimeoutError, TypeError, ValueError):
        raise _Wrong(
            f"The page answers, but {url} does not: have the proxy pass WebSockets on."
        ) from None
