"""One HTML file that holds the player, a run and the lesson's tour, and needs no network."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape

from stepmine.export.progress import OnProgress, counting, report_progress
from stepmine.lessons.run import AnyRun
from stepmine.player import assets
from stepmine.player.frames import frames, tour_run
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
    progress: OnProgress = report_progress,
) -> str:
    """The given steps of a run, or all. With `tour`, the file opens on the tour."""
    lesson = run.lesson
    shown = list(counting(frames(run, steps), len(steps or run.steps), progress))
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
<script type="text/plain" id="tour">{b64encode(pack_tour(tour_run(lesson))).decode()}</script>
<script type="module">{assets.script("offline.js")}</script>
</body>
</html>
"""
