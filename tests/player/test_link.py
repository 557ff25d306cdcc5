import json
import random
import tracemalloc
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from mining import MiningError
from stepmine import lessons
from stepmine.export.link import Screen, from_link, to_link
from stepmine.lessons.source import Source
from stepmine.player.position import Position

PAGE = "http://localhost:8501/eclat"
ECLAT = lessons.load("eclat")
HEADER = {
    "lesson": "eclat",
    "example": "",
    "name": "",
    "text": True,
    "options": {},
    "settings": {},
    "opened": [],
    "step": 0,
    "size": None,
}
# Links like this one are in people's slides. It must open for as long as Stepmine exists.
VERSION_1 = (
    "http://localhost:8501/eclat#link=1.eNodjtEKgzAMRd_9jMDeynCODayf4kRKjVqoaVnjkIkfvL9Y6tu5h-Q"
    "mO3hMKRBoQOsNgwLczBI9ipFAZslkzfhayxLrq00f0Ywbgx6NT6ggRHaBEugdkGwYHE15Jd6qRwWHgoTM4s6BxVGf1"
    "hjDW_bhWV6kbDFb75EmnvPNIxci4QC6be-q7DppYIygawH3lXduR8Hzr_HG8QnROCpyOqkRVfwBtjVHlw.z"
)


def link_of(body):
    """A link made as docs/links.md describes."""
    return "link=1." + urlsafe_b64encode(zlib.compress(body)).decode().rstrip("=") + ".z"


def link_with(**fields):
    return link_of(json.dumps({**HEADER, **fields}).encode() + b"\na b\na")


def test_a_version_1_link_still_opens():
    screen = from_link(VERSION_1)
    assert screen.lesson is ECLAT
    content = "thé;lait\nthé;pain\nlait;pain;thé\n".encode("cp1252")
    assert screen.source == Source(content, "café.csv", {"encoding": "cp1252"})
    assert screen.values["min_support"] == "60%"
    assert (screen.opened, screen.position) == (((3, 0),), Position(9, 1))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(some.text() | some.binary(), some.text(), some.integers(0, 10**6), some.integers(0, 2))
def test_a_screen_comes_back_as_it_went(content, name, step, size):
    source = Source(content, name, {"first": "3"})
    values = ECLAT.values({"min_support": "40%"})
    screen = Screen(ECLAT, source, values, ((1, 2), (3,)), Position(step, size))
    link = to_link(screen, PAGE)
    assert link.startswith(f"{PAGE}#")
    assert from_link(link) == screen


@pytest.mark.parametrize("name", lessons.NAMES)
def test_an_example_goes_by_name_with_its_settings(name):
    lesson = lessons.load(name)
    for example in lesson.examples:
        screen = Screen(lesson, Source.of_example(example), lesson.values(example.values))
        link = to_link(screen, PAGE)
        assert from_link(link) == screen
        assert len(link) < 600


def test_a_link_cut_anywhere_says_so():
    for end in range(VERSION_1.index("=") + 1, len(VERSION_1) - len(".z")):
        with pytest.raises(MiningError, match="cut off"):
            from_link(VERSION_1[:end])


def test_a_newer_version_is_named_as_the_cause():
    with pytest.raises(MiningError, match="newer Stepmine"):
        from_link(VERSION_1.replace("link=1.", "link=2."))


@pytest.mark.parametrize(
    "content", [random.Random(1).randbytes(6_000), "a b\n" * 2**18, "é" * 600_000], ids=len
)
def test_too_much_data_is_pointed_to_the_offline_file(content):
    with pytest.raises(MiningError, match="offline HTML file"):
        to_link(Screen(ECLAT, Source(content), {}), PAGE)


def test_an_overlong_link_is_refused():
    with pytest.raises(MiningError, match="8,000 characters"):
        from_link(link_of(random.Random(1).randbytes(7_000)))


def test_a_link_that_swells_is_not_unpacked_to_its_end():
    link = link_of(json.dumps(HEADER).encode() + b"\n" + b"a" * 5_500_000)
    assert len(link) < 8_000
    tracemalloc.start()
    with pytest.raises(MiningError, match="1 MB"):
        from_link(link)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"settings": {"max_patterns": "999999999"}}, "max_patterns.*cannot set"),
        ({"options": {"path": "elsewhere.csv"}}, "path.*cannot set"),
        ({"lesson": "run"}, "does not have"),
        ({"example": "../README.md"}, "no such example"),
        ({"settings": {"min_support": 2}}, "damaged"),
        ({"settings": {"min_support": True}}, "damaged"),
        ({"options": {"first": ["3"]}}, "damaged"),
        ({"name": "\ud800"}, "damaged"),
        ({"opened": [[]]}, "damaged"),
        ({"opened": [["1"]]}, "damaged"),
        ({"step": -1}, "damaged"),
        ({"step": True}, "damaged"),
        ({"size": 1.5}, "damaged"),
    ],
)
def test_a_link_can_set_only_what_the_sidebar_can(fields, message):
    assert from_link(link_with()).source.content == "a b\na"
    with pytest.raises(MiningError, match=message):
        from_link(link_with(**fields))


@pytest.mark.parametrize(
    "body", [b"", b"[]", b"{}", b"null", b"[" * 100_000, b"9" * 9_000, b"\xff\xfe"], ids=len
)
def test_a_body_that_is_no_header_is_damaged(body):
    with pytest.raises(MiningError, match="damaged"):
        from_link(link_of(body))
