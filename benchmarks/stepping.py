"""A step in the browser, and a changed setting, against a button with a rerun and a Plotly chart.

    python -m benchmarks.stepping [--lesson fp_growth] [--rounds 20]

It needs Playwright, and Chromium on PATH. The pages take turns, so that a busy machine slows all
alike. Times are taken in the page, from the key or click until the new picture is laid out, and
until the browser's next paint after that.
"""

import argparse
from collections.abc import Callable
from contextlib import ExitStack
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.timing import milliseconds, print_heading, print_row
from tests.browser.servers import Server, launch

RERUN_PAGE = ["streamlit", "run", "benchmarks/rerun_page.py", "--server.headless=true"]
FAST_PRESSES = 20

# Times the next input, until the text of `watched` changes.
_ARM = """(watched) => {
    const before = watched.textContent;
    let start;
    for (const type of ["keydown", "click"]) {
        addEventListener(type, () => (start ??= performance.now()), { capture: true, once: true });
    }
    window.timed = new Promise((done) => {
        const observer = new MutationObserver(() => {
            if (watched.textContent === before) return;
            observer.disconnect();
            watched.getBoundingClientRect();
            const laidOut = performance.now() - start;
            const painted = () => done([laidOut, performance.now() - start]);
            requestAnimationFrame(() => setTimeout(painted));
        });
        observer.observe(watched, { subtree: true, childList: true, characterData: true });
    });
}"""
_AT_REST = "[data-test-script-state=notRunning]"


def timed(page: Page, watched: str, act: Callable[[], None]) -> list[float]:
    """Seconds until the picture is laid out, and until it is painted."""
    page.bring_to_front()
    page.wait_for_timeout(400)
    page.wait_for_selector(_AT_REST)
    page.locator(watched).evaluate(_ARM)
    act()
    return [time / 1000 for time in page.evaluate("window.timed")]


def opened(browser: Browser, address: str, ready: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.set_default_timeout(120_000)
    page.goto(address)
    page.wait_for_selector(ready)
    return page


def compare(stepping: Page, setting: Page, peers: dict[str, Page], rounds: int) -> None:
    box = setting.get_by_role("textbox", name="Minimum support", exact=True)

    def change_setting(turn: int) -> list[float]:
        setting.wait_for_selector("[data-settled]")
        # The count alternates, and is spelled anew each time so that no cached run is reused.
        box.fill("0" * (turn // 2) + "32"[turn % 2])
        return timed(setting, "[data-testid=player] .status", lambda: box.press("Enter"))

    def press_next(page: Page) -> list[float]:
        return timed(page, ".js-plotly-plot", page.get_by_role("button", name="Next").click)

    times: dict[str, list[list[float]]] = {}
    for turn in range(rounds):
        for name, time in {
            "Stepmine: a step": timed(
                stepping, "[data-testid=player]", lambda: stepping.keyboard.press("PageDown")
            ),
            "Stepmine: a changed setting": change_setting(turn),
            **{name: press_next(page) for name, page in peers.items()},
        }.items():
            times.setdefault(name, []).append(time)

    medians = {name: list(map(median, zip(*all_, strict=True))) for name, all_ in times.items()}
    print_heading("Median", "Laid out", "Painted", *(f"Speed against “{name}”" for name in peers))
    for name, own in medians.items():
        ratios = (
            ", ".join(
                f"{theirs / ours:.1f}×" for theirs, ours in zip(medians[peer], own, strict=True)
            )
            for peer in peers
        )
        print_row(name, *map(milliseconds, own), *ratios)


def count_fast_presses(stepping: Page, peers: dict[str, Page], rounds: int) -> None:
    print_heading("Page", f"Of {FAST_PRESSES} fast presses, counted")
    stepping.keyboard.press("Home")
    for _ in range(FAST_PRESSES):
        stepping.keyboard.press("PageDown")
    print_row("Stepmine", stepping.get_by_test_id("player").get_attribute("data-step"))
    for name, page in peers.items():
        for _ in range(FAST_PRESSES):
            page.keyboard.press("Enter")  # the button has the focus
        page.wait_for_timeout(3_000)
        title = page.locator(".gtitle").text_content() or ""
        print_row(name, int(title.removeprefix("Step ")) - rounds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--lesson", default="fp_growth", choices=["eclat", "apriori_t", "fp_growth"]
    )
    parser.add_argument("--rounds", type=int, default=20, choices=range(1, 41), metavar="1..40")
    options = parser.parse_args()
    with ExitStack() as running:
        browser = launch(running.enter_context(sync_playwright()))
        address = f"{running.enter_context(Server()).url}/{options.lesson}"
        stepping, setting = (opened(browser, address, "[data-settled]") for _ in range(2))
        peers = {}
        for name, collect in (("Rerun page", True), ("Rerun page, postScriptGC off", False)):
            server = Server([*RERUN_PAGE, f"--runner.postScriptGC={collect}", "--server.port"])
            peers[name] = opened(browser, running.enter_context(server).url, ".gtitle")
        compare(stepping, setting, peers, options.rounds)
        count_fast_presses(stepping, peers, options.rounds)


if __name__ == "__main__":
    main()
