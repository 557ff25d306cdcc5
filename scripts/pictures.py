"""Makes the README's pictures from the running app: `python -m scripts.pictures`.

It needs Playwright, and Chromium on PATH.
"""

import io
from collections.abc import Iterator

from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from tests.browser.servers import ROOT, Server, launch

FOLDER = ROOT / "docs" / "pictures"

_MILLISECONDS = 1_900  # for each step
_GLIDE = 600


def _open(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_selector("[data-testid=player][data-settled]")
    page.wait_for_selector("[data-test-script-state=notRunning]")
    page.wait_for_timeout(_GLIDE)


def _tour(page: Page) -> Iterator[Image.Image]:
    """What each press of the remote shows, until the tour is over."""
    shown = b""
    while (shot := page.get_by_test_id("player").screenshot()) != shown:
        shown = shot
        picture = ImageOps.expand(Image.open(io.BytesIO(shot)).convert("RGB"), 14, "white")
        # The default method merges the page's white with the panels' grey.
        yield picture.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2000)
        page.keyboard.press("PageDown")
        page.wait_for_timeout(_GLIDE)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        _open(page, f"{server.url}/apriori_t?example=breakfasts&step=57")
        page.screenshot(path=FOLDER / "page.png")
        _open(page, f"{server.url}/fp_growth?tour=1")
        first, *rest = _tour(page)
    first.save(
        FOLDER / "tour.gif", save_all=True, append_images=rest, duration=_MILLISECONDS, loop=0
    )


if __name__ == "__main__":
    main()
