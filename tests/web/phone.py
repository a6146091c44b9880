"""One person's live table in Chromium, as a phone's app shows it, on a clock that the test moves.

The page's time stands still between steps, so "a tap 300 ms later" is that on a busy machine too.
"""

import asyncio
import json
from contextlib import asynccontextmanager
from urllib.parse import urlencode

from playwright.async_api import expect

from tests.network import forwarding
from tests.sandbox.browser import blank_page

SMALL_PHONE = {"width": 360, "height": 640}
AIMING_MS = 750
expect.set_options(timeout=20_000)

_APP = """
window.posted = [];
window.TelegramWebviewProxy = { postEvent: (type, data) => posted.push([type, JSON.parse(data)]) };
window.moves = [];
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { move, chips } = JSON.parse(text);
  if (move) moves.push(chips ? `${move} ${chips}` : move);
  send.call(this, text);
};
window.seen = window.confetti = 0;
const parse = JSON.parse;
JSON.parse = (text) => {
  const frame = parse(text);
  if (frame?.type === "table") window.seen = frame.version;
  return frame;
};
new MutationObserver(() => (confetti += document.querySelectorAll(".confetti").length))
  .observe(document, { subtree: true, childList: true });
"""
_AWAIT_CLICK = """() => {
  window.clicked = new Promise((done) => addEventListener("click", () => done(), true));
}"""


class Phone:
    def __init__(self, world, page, line):
        self.world, self.page, self.line = world, page, line

    def address(self, user, room, **launch):
        launch = {"tgWebAppData": self.world.tg.init_data(user), "tgWebAppVersion": "8.0"} | launch
        return f"http://{self.line.address}/app/?table={self.world.key(room.chat.id)}#{urlencode(launch)}"

    async def open(self, user, room, **launch):
        await self.page.goto(self.address(user, room, **launch))
        await expect(self.page.locator("main")).to_be_visible()
        await self.wait(AIMING_MS)

    async def wait(self, milliseconds):
        await self.page.clock.run_for(milliseconds)

    async def wait_for(self, selector, step=100):
        """Let the page's time pass in small steps, until that is on the screen."""
        for _ in range(600):
            if await self.page.locator(selector).is_visible():
                return
            await self.wait(step)
            await asyncio.sleep(0.03 * step / 100)
        await expect(self.page.locator(selector)).to_be_visible()

    async def spot(self, selector, across=0.5):
        """Where a finger aims at it, once it has stopped moving."""
        target = self.page.locator(selector)
        await expect(target).to_be_visible()
        await self.page.evaluate(
            "document.querySelector('dialog').getAnimations().forEach((one) => one.finish())"
        )
        box = await target.bounding_box()
        return box["x"] + across * box["width"], box["y"] + box["height"] / 2

    async def touch(self, spot):
        """Tap there, and wait for the click, which Chromium sends a moment later."""
        await self.page.evaluate(_AWAIT_CLICK)
        await self.page.touchscreen.tap(*spot)
        async with asyncio.timeout(20):
            await self.page.evaluate("clicked")

    async def tap(self, selector):
        """Take aim, and tap. Returns the spot."""
        await self.spot(selector)
        await self.wait(AIMING_MS)
        await self.touch(spot := await self.spot(selector))
        return spot

    async def answered(self):
        await expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        await self.world.wait(0)

    async def play(self, move):
        spot = await self.tap(button(move))
        await self.answered()
        return spot

    async def move_at(self, spot):
        """The move of the button that is there, and its `aria-disabled`."""
        return await self.page.evaluate(
            """([x, y]) => {
              const button = document.elementFromPoint(x, y).closest("[data-move]");
              return button && [button.dataset.move, button.ariaDisabled];
            }""",
            spot,
        )

    async def moves(self):
        """All that the page has sent."""
        return await self.page.evaluate("moves")

    async def posted(self, event):
        """The data of each such event that the page has sent to Telegram."""
        return [data for kind, data in await self.page.evaluate("posted") if kind == event]

    async def hear(self, event, data):
        script = f"Telegram.WebView.receiveEvent({json.dumps(event)}, {json.dumps(data)})"
        await self.page.evaluate(script)

    async def cut(self):
        self.line.cut()
        await expect(self.page.locator("#offline")).to_be_visible()

    async def mend(self):
        self.line.is_cut = False
        await self.wait_for("main:not(.cut)")
        await self.answered()


def button(move):
    return f'[data-move="{move}"]'


@asynccontextmanager
async def open_phone(world):
    port = int(world.web_url.rpartition(":")[2])
    async with forwarding(lambda: port) as line, blank_page(SMALL_PHONE, has_touch=True) as page:
        await page.add_init_script(_APP)
        await page.clock.install(time=world.clock.now())
        await page.clock.pause_at(world.clock.now() + 3600)
        yield Phone(world, page, line)
