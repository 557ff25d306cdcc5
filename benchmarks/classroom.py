"""A class on one server: users on loopback, each with their own small data, who fetch frames.

    python -m benchmarks.classroom [--users 100] [--seconds 30] [--rounds 4]

The users speak Streamlit's own protocol, as browsers would. Fetches are timed twice: as they are,
and while one more user runs a long job. Then whole classes come and go, to watch the memory.
"""

import argparse
import asyncio
import json
import random
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from http.client import HTTPConnection
from statistics import median, quantiles

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

from tests.browser.servers import Server

LESSON = "fp_growth"
MOST_USERS, MOST_SECONDS, MOST_ROUNDS = 200, 60, 10
FRAMES_A_FETCH, SECONDS_BETWEEN_FETCHES = 5, 5  # one step a second
PATIENCE = 120  # seconds for one reply


class User:
    """One browser tab on the lesson's page."""

    def __init__(self, line: ClientConnection, seed: int) -> None:
        self.line = line
        self.dice = random.Random(seed)
        self.ids: dict[str, str] = {}  # of the widgets, by label
        self.ticket = ""  # for the frames of the run on the page
        self.messages: list[str] = []

    async def act(self, change: WidgetState | None = None) -> float:
        """Rerun the page, and return the seconds until the server has finished."""
        request = BackMsg()
        request.rerun_script.page_name = LESSON
        request.rerun_script.widget_states.widgets.extend([change] if change else [])
        started = time.perf_counter()
        await self.line.send(request.SerializeToString())
        async with asyncio.timeout(PATIENCE):
            while self._take(ForwardMsg.FromString(await self.line.recv(decode=False))):
                pass
        return time.perf_counter() - started

    async def type(self, label: str, text: str) -> float:
        return await self.act(WidgetState(id=self.ids[label], string_value=text))

    async def paste(self, baskets: int, items: int, size: int) -> float:
        rows = (self.dice.sample(range(items), size) for _ in range(baskets))
        text = "\n".join(" ".join(map(str, row)) for row in rows)
        return await self.type("Edit it, or paste your own", text)

    async def fetch_until(self, end: float) -> list[float]:
        times: list[float] = []
        await asyncio.sleep(self.dice.uniform(0, SECONDS_BETWEEN_FETCHES))
        while time.monotonic() < end:
            times.append(await asyncio.to_thread(self._fetch, self.dice.randrange(100)))
            await asyncio.sleep(SECONDS_BETWEEN_FETCHES)
        return times

    def _fetch(self, first: int) -> float:
        steps = ",".join(map(str, range(first, first + FRAMES_A_FETCH)))
        headers, started = {"Stepmine-Ticket": self.ticket}, time.perf_counter()
        host, port = self.line.remote_address
        with closing(HTTPConnection(host, port, timeout=PATIENCE)) as server:
            server.request("GET", f"/player/frames?steps={steps}", headers=headers)
            reply = server.getresponse()
            if not reply.read() or reply.status != 200:
                self.messages.append("A fetch was not answered.")
        return time.perf_counter() - started

    def _take(self, reply: ForwardMsg) -> bool:
        """Note what the page shows. False once the run is over."""
        element = reply.delta.new_element
        kind = element.WhichOneof("type")
        if kind in ("text_area", "text_input"):
            self.ids[getattr(element, kind).label] = getattr(element, kind).id
        elif element.bidi_component.component_name == "stepmine_player":
            header = json.loads(element.bidi_component.bytes.partition(b"\n")[0])
            self.ticket = header["ticket"]
        elif kind == "exception" or 'role="alert"' in element.html.body:
            self.messages.append(element.html.body or "An exception.")
        return not (
            reply.HasField("script_finished")
            and reply.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        )


@asynccontextmanager
async def seated(port: int, seeds: range) -> AsyncIterator[list[User]]:
    async with AsyncExitStack() as lines:
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        opened = (connect(address, proxy=None, max_size=None, ping_interval=None) for _ in seeds)
        yield [
            User(await lines.enter_async_context(line), seed)
            for line, seed in zip(opened, seeds, strict=True)
        ]


async def begin(users: list[User]) -> tuple[list[float], list[float]]:
    """Everyone opens the page at the same moment, and then everyone pastes their own baskets."""
    opening = await asyncio.gather(*(user.act() for user in users))
    return opening, await asyncio.gather(*(user.paste(10, 7, 4) for user in users))


async def fetches(users: list[User], seconds: float) -> list[float]:
    end = time.monotonic() + seconds
    each = await asyncio.gather(*(user.fetch_until(end) for user in users))
    return [one for times in each for one in times]


async def keep_busy(user: User) -> None:
    """Mine dense baskets. Whenever the job ends or meets its deadline, start another."""
    for count in range(1_400, 1_500):
        await user.type("Minimum support", str(count))


def spread(times: list[float]) -> str:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times) * 1000:,.0f} ms, 95% within {slow * 1000:,.0f} ms"


def megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


async def measure(port: int, process: int, size: int, seconds: float, rounds: int) -> list[str]:
    """Print the figures, and return the errors that the class met."""
    async with seated(port, range(size + 1)) as (busy, *users):
        print(f"First visit to a new server: {await busy.act():.1f} s")
        await busy.paste(20_000, 80, 40)
        await busy.type("Maximum length", "")
        opening, pasting = await begin(users)
        print(f"{size} open the page at once: {spread(opening)}")
        print(f"{size} paste their data at once: {spread(pasting)}")
        alone = await fetches(users, seconds)
        print(f"{len(alone)} fetches: {spread(alone)}")
        job = asyncio.create_task(keep_busy(busy))
        beside = await fetches(users, seconds)
        if job.done():
            raise RuntimeError("The long job did not last.") from job.exception()
        job.cancel()
        print(f"{len(beside)} fetches beside a long job: {spread(beside)}")
        print(f"Ratio of the medians: {median(beside) / median(alone):.2f}")
        errors = [message for user in users for message in user.messages]
    for number in range(1, rounds + 1):
        async with seated(port, range(1_000 * number, 1_000 * number + size)) as users:
            await begin(users)
            print(f"Server memory with class {number}: {megabytes(process):,.0f} MB")
            errors += [message for user in users for message in user.messages]
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a class on one server.")
    parser.add_argument("--users", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=30, help="of fetching, each time")
    parser.add_argument("--rounds", type=int, default=4, help="classes that come and go")
    given = parser.parse_args()
    users, rounds = min(max(given.users, 2), MOST_USERS), min(given.rounds, MOST_ROUNDS)
    seconds = min(max(given.seconds, SECONDS_BETWEEN_FETCHES), MOST_SECONDS)
    with Server() as server:
        errors = asyncio.run(measure(server.port, server.pid, users, seconds, rounds))
    print(f"Errors: {len(errors)}", *set(errors), sep="\n")
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
