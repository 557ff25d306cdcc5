"""What the player fetches over plain HTTP, so that it never reruns a page or waits for one."""

from secrets import token_urlsafe
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from stepmine.lessons.run import AnyRun, per_run
from stepmine.player.assets import FONT_FILES
from stepmine.player.windows import window

# A run is here only for as long as a session keeps it.
_RUNS: WeakValueDictionary[str, AnyRun] = WeakValueDictionary()


@per_run
def ticket_for(run: AnyRun) -> str:
    """The secret with which a page's player may ask for this run's frames."""
    ticket = token_urlsafe()
    _RUNS[ticket] = run
    return ticket


def _frames(request: Request) -> Response:
    """Answer `?steps=4,5,6&questions=true`. The ticket is in a header, which proxies do not log."""
    run = _RUNS.get(request.headers.get("Stepmine-Ticket", ""))
    if run is None:
        raise HTTPException(404)
    try:
        steps = [int(step) for step in request.query_params["steps"].split(",") if step]
    except (KeyError, ValueError):
        raise HTTPException(400) from None
    packed = window(run, steps, request.query_params.get("questions") == "true")
    headers = {"Content-Encoding": "gzip", "Cache-Control": "no-store"}  # they show users' data
    return Response(packed, media_type="application/json", headers=headers)


def _font(request: Request) -> Response:
    file = FONT_FILES.get(request.path_params["weight"])
    if file is None:
        raise HTTPException(404)
    return FileResponse(file)


# `base` is whatever path the app is served under.
ROUTES = [
    Route("/{base:path}player/frames", _frames),
    Route("/{base:path}player/font-{weight:int}.woff2", _font),
]
