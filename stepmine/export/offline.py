"""One HTML file that holds the player, a run and the lesson's tour, and needs no network."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from html import escape

from stepmine.lessons.run import AnyRun, Run
from stepmine.player import assets
from stepmine.player.frames import frames
from stepmine.player.packing import pack_tour, pack_whole

# The browser itself sees to it that the file asks nothing of any host.
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "font-src data:; img-src data:"
)


def to_html(
    run: AnyRun,
    steps: Sequence[int] | None = None,
    tour: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> str:
    """The given steps of a run, or all. With `tour`, the file opens on the tour."""
    lesson = run.lesson
    shown = []
    for frame in frames(run, steps):
        shown.append(frame)
        if progress:
            progress(len(shown), len(run.steps if steps is None else steps))
    toured = Run.of_example(lesson, lesson.example(lesson.tour.example))
    # Users' text is only in the packed frames, where base 64 keeps it from ending an element.
    return f"""<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="icon" href="data:,">
<title>{escape(lesson.title)} · Stepmine</title>
<style>body{{margin:0}}{assets.font_faces()}{assets.stylesheet()}</style>
</head>
<body data-tour="{int(tour)}">
<noscript>This lesson needs JavaScript.</noscript>
<main>{assets.markup()}</main>
<script type="text/plain" id="run">{b64encode(pack_whole(run, shown)).decode()}</script>
<script type="text/plain" id="tour">{b64encode(pack_tour(toured)).decode()}</script>
<script type="module">{assets.script("offline.js")}</script>
</body>
</html>
"""
