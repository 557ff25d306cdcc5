"""Knows whether a page awaits a rerun. The page itself says so only once the server has begun."""

from weakref import WeakKeyDictionary

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

_WATCHES = WeakKeyDictionary()

# True once the page has been idle for several paints, by when its zero timers have fired.
# An expander that is closing still shows its controls, so animations count as work.
_IDLE = """() => {
    const moving = document.getAnimations().some(({ playState, effect }) =>
        playState === "running" && effect.getTiming().iterations !== Infinity);
    const idle = !moving && document.querySelector("[data-test-script-state=notRunning]");
    window.idlePaints = idle ? (window.idlePaints ?? 0) + 1 : 0;
    return window.idlePaints > 4 && delete window.idlePaints;
}"""


class _Watch:
    def __init__(self, socket):
        self.socket, self.asked, self.running = socket, True, False
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    @property
    def busy(self):
        return self.asked or self.running

    def _sent(self, frame):
        self.asked |= BackMsg.FromString(frame).HasField("rerun_script")

    def _received(self, frame):
        message = ForwardMsg.FromString(frame)
        if message.HasField("new_session"):  # which opens every run
            self.asked, self.running = False, True
        elif message.HasField("script_finished"):
            self.running = message.script_finished == ForwardMsg.FINISHED_EARLY_FOR_RERUN


def watch_reruns(page):
    page.on("websocket", lambda socket: _WATCHES.update({page: _Watch(socket)}))


def wait_until_idle(page):
    """Until the server has answered all that the user has done, and the page shows the answer."""
    page.wait_for_function(_IDLE)
    while (watch := _WATCHES[page]).busy:
        watch.socket.wait_for_event("framereceived")
        if not watch.busy:
            page.wait_for_function(_IDLE)
