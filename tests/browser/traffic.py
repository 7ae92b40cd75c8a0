"""What a tab has asked of the server, and whether it has been answered."""

import time

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.harness import CLASSROOM_HOST

_OWN = ("http://127.0.0.1:", "http://localhost:", f"http://{CLASSROOM_HOST}:", "blob:", "data:")
# A run does not say which request it answers, and requests that overlap may share one. Only then
# is the last run told by the silence after it.
_SILENCE = 0.4


class Traffic:
    def __init__(self, page):
        self.messages_sent, self.runs_asked, self.foreign_requests = 0, 0, []
        self.runs_begun, self.bytes_received, self._scripts = 0, 0, set()
        self._stage, self._overlapped, self._finished_at = "closed", False, 0.0
        page.on("request", self._note_request)
        page.on("requestfinished", lambda request: self._scripts.discard(request))
        page.on("requestfailed", lambda request: self._scripts.discard(request))
        page.on("websocket", self._listen)

    @property
    def is_quiet(self):
        is_in_doubt = self._overlapped and time.monotonic() < self._finished_at + _SILENCE
        return self._stage == "finished" and not is_in_doubt and not self._scripts

    def _note_request(self, request):
        if not request.url.startswith(_OWN):
            self.foreign_requests.append(request.url)
        if request.is_navigation_request():
            self._scripts.clear()
        elif request.resource_type == "script":
            self._scripts.add(request)

    def _listen(self, socket):
        self._stage = "opened"
        socket.on("framesent", self._note_sent)
        socket.on("framereceived", self._note_received)

    def _note_sent(self, payload):
        self.messages_sent += 1
        if BackMsg.FromString(payload).HasField("rerun_script"):
            self.runs_asked += 1
            self._overlapped = self._stage in ("asked", "running")
            self._stage = "asked"

    def _note_received(self, payload):
        self.bytes_received += len(payload)
        message = ForwardMsg.FromString(payload)
        if message.HasField("new_session"):
            self._stage, self.runs_begun = "running", self.runs_begun + 1
        elif (
            self._stage == "running"
            and message.HasField("script_finished")
            and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN
        ):
            self._stage, self._finished_at = "finished", time.monotonic()
