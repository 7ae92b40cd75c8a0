"""Makes the README's pictures in docs/pictures/: `python -m scripts.pictures`.

It needs requirements-dev.txt and Chromium. The class's guesses come from simulated phones.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from io import BytesIO

from anyio.from_thread import start_blocking_portal
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, expect

from benchmarks.classmates import Classmate
from tests.browser.driver import PHONE, App
from tests.harness import ROOT, Server, chromium

FOLDER = ROOT / "docs" / "pictures"
MOST_BYTES = 150_000
LAPTOP = {"viewport": {"width": 1280, "height": 720}, "device_scale_factor": 1.25}
PROJECTOR = {"width": 1440, "height": 960}
EIGENVECTORS = "eigen?A=4,1;2,3"
# These are shown at half the README's width, so they need the projector's large type.
PROJECTED = {
    "svd": "svd?A=2,1;0,2&stage=end",
    "low-rank": "image?picture=temple&k=12",
    "pca": "pca?points=-4,-2;-3,-3;-2.5,0;-1,-2;0,1.5;1,-1;2,3;3.5,0.5;4,3&view=turn&angle=pc1",
    "least-squares": "least_squares?points=-4,0;-2,-1;-1,2;1,0;2,3;4,2&squares=1",
}
# The scene that asks for the eigenspaces of 4,1;2,3, which lie at 45° and −63°.
LECTURE, SCENE = "eigenvalues", "2"
SIMULATED_PHONES = 29
FRAME_COLOUR, FRAME_WIDTH, GAP = "#2b2f36", 12, 28


class Student(Classmate):
    async def guess(self) -> None:
        while not self.find("send-guess"):
            await asyncio.sleep(0.05)
        await self.press("send-guess", *await self.prepare_guess())


def screenshot(app: App) -> Image.Image:
    app.page.mouse.move(0, 0)
    app.rest()
    expect(app.page.get_by_test_id("stException")).to_have_count(0)
    return Image.open(BytesIO(app.page.screenshot())).convert("RGB")


def save(picture: Image.Image, name: str) -> None:
    """At the best quality that fits."""
    for quality in range(90, 50, -5):
        file = BytesIO()
        picture.save(file, "WEBP", quality=quality, method=6)
        if file.tell() < MOST_BYTES:
            (FOLDER / f"{name}.webp").write_bytes(file.getvalue())
            print(f"{name}.webp: {file.tell() / 1000:.0f} kB")
            return
    raise SystemExit(f"{name}.webp does not fit into {MOST_BYTES:,} bytes.")


def framed(screen: Image.Image, radius: int) -> Image.Image:
    size = screen.width + 2 * FRAME_WIDTH, screen.height + 2 * FRAME_WIDTH
    device = Image.new("RGBA", size)
    corner = size[0] - 1, size[1] - 1
    ImageDraw.Draw(device).rounded_rectangle((0, 0, *corner), radius + FRAME_WIDTH, FRAME_COLOUR)
    glass = Image.new("L", screen.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), radius, 255)
    device.paste(screen, (FRAME_WIDTH, FRAME_WIDTH), glass)
    return device


def side_by_side(projector: Image.Image, phone: Image.Image) -> Image.Image:
    width = phone.width * projector.height // phone.height
    phone = phone.resize((width, projector.height), Image.Resampling.LANCZOS)
    left, right = framed(projector, radius=4), framed(phone, radius=28)
    both = Image.new("RGBA", (left.width + GAP + right.width, left.height))
    both.paste(left, (0, 0))
    both.paste(right, (left.width + GAP, 0))
    return both


@contextmanager
def simulated_guesses(port: int, code: str) -> Iterator[None]:
    """The phones stay in the class meanwhile, on a thread, since Playwright has this one's loop."""

    @asynccontextmanager
    async def attending() -> AsyncIterator[None]:
        async with AsyncExitStack() as room:
            for number in range(1, SIMULATED_PHONES + 1):
                student = Student(port, number)
                await room.enter_async_context(student.attending("join", {"room": code}))
                await student.guess()
            yield

    with start_blocking_portal() as portal, portal.wrap_async_context_manager(attending()):
        yield


def press_clicker(lecturer: App) -> None:
    address = lecturer.settle().page.url
    lecturer.page.keyboard.press("PageDown")
    lecturer.until(lambda: lecturer.page.url != address)


def live_class(browser: Browser, server: Server) -> Image.Image:
    """The projector with everyone's guesses, before the answer is revealed, and one phone."""
    lecturer = App(browser, server.url, **LAPTOP)
    lecturer.open("lectures").page.locator(f".st-key-start-class-{LECTURE} button").click()
    code = lecturer.page.locator(".st-key-room-code").inner_text().strip()
    while lecturer.address.get("scene") != SCENE:
        press_clicker(lecturer)

    phone = App(browser, server.url, **PHONE, device_scale_factor=2).open(f"join?room={code}")
    phone.page.get_by_text("Two lines", exact=True).tap()
    phone.settle().drag_to("guess1", (2.8, 0.84), (2.1, 1.9))
    phone.settle().page.locator("[class*=-send-guess] button").tap()
    phone.expect_text("✓")

    with simulated_guesses(server.port, code):
        count = lecturer.page.locator(".st-key-guess-count")
        expect(count).to_contain_text(str(SIMULATED_PHONES + 1))
        press_clicker(lecturer)
        return side_by_side(screenshot(lecturer), screenshot(phone))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with Server() as server, chromium() as browser:
        app = App(browser, server.url, **LAPTOP)
        save(screenshot(app.open(EIGENVECTORS)), "eigenvectors")
        app.page.set_viewport_size(PROJECTOR)
        for name, link in PROJECTED.items():
            save(screenshot(app.open(f"{link}&projector=1")), name)
        app.context.close()
        save(live_class(browser, server), "class")


if __name__ == "__main__":
    main()
