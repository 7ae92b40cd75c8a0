"""A visitor without a browser: it speaks Streamlit's protocol to a server on loopback."""

import asyncio
import json
import re
import time
from collections import deque
from urllib.parse import parse_qsl, urlencode

import requests
import websockets
from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState

PATIENCE = 120
HAND = re.compile("-drawing|-pad-factors|-rank_view")


class Visitor:
    def __init__(self, port):
        self.host = f"127.0.0.1:{port}"
        self.page, self.address, self.errors = "", {}, []
        self._widgets, self._elements, self._sequence = {}, {}, 0
        self.bytes_received, self.picture, self._held = 0, {}, ("", 0)
        self._parcels, self.bytes_a_second = [], float("inf")
        # A browser keeps large messages for two runs, and says which it has.
        self._cached = deque(maxlen=2)

    async def __aenter__(self):
        address = f"ws://{self.host}/_stcore/stream"
        self._socket = await websockets.connect(
            address, max_size=None, open_timeout=PATIENCE, ping_interval=None, proxy=None
        )
        return self

    async def __aexit__(self, *_):
        await self._socket.close()

    async def open(self, page, parameters):
        """Like every action, returns the seconds until the page is complete."""
        self.page, self.address, self._page_hash = page, dict(parameters), ""
        return await self._run()

    async def drag(self, name, value):
        return await self._report({name: value} | (self._holding() if name == "k" else {}))

    def _holding(self):
        """What the rank view tells Python about the layers that it has."""
        return {"held": " ".join(map(str, self._held))}

    async def _report(self, values):
        changes = {}
        for name, value in values.items():
            self._sequence += 1
            changes[name] = [self._sequence, value]
        report = {"report": {"changes": changes}}
        return await self._run(WidgetState(id=self._widgets["hand"], json_value=json.dumps(report)))

    async def upload(self, data, name="a"):
        start, message = time.perf_counter(), BackMsg()
        message.file_urls_request.MergeFrom(
            type(message.file_urls_request)(
                request_id="1", file_names=[name], session_id=self._session
            )
        )
        await self._socket.send(message.SerializeToString())
        while not (reply := await self._receive()).HasField("file_urls_response"):
            pass
        urls = reply.file_urls_response.file_urls[0]
        await asyncio.to_thread(self._put, urls.upload_url, name, data)
        state = WidgetState(id=self._widgets["uploader"])
        state.file_uploader_state_value.uploaded_file_info.add(
            name=name, size=len(data), file_id=urls.file_id, file_urls=urls
        )
        await self._run(state)
        if self.page == "image" and self.picture.get("isOwn"):
            await self._report(self._holding())
        return time.perf_counter() - start

    def _put(self, path, name, data):
        with requests.Session() as http:
            http.trust_env = False
            http.get(f"http://{self.host}/_stcore/health", timeout=PATIENCE)
            token = {"X-Xsrftoken": http.cookies["_streamlit_xsrf"]}
            files = {"file": (name, data)}
            http.put(
                f"http://{self.host}{path}", files=files, headers=token, timeout=PATIENCE
            ).raise_for_status()

    async def _receive(self):
        data = await asyncio.wait_for(self._socket.recv(), PATIENCE)
        self.bytes_received += len(data)
        return ForwardMsg.FromString(data)

    async def _run(self, *changes):
        start, message = time.perf_counter(), BackMsg()
        state = message.rerun_script
        state.page_name, state.query_string = self.page, urlencode(self.address)
        state.page_script_hash = self._page_hash
        state.widget_states.widgets.extend(changes)
        state.cached_message_hashes.extend(set().union(*self._cached))
        await self._socket.send(message.SerializeToString())
        await self._until_finished()
        return time.perf_counter() - start

    async def _until_finished(self):
        self._cached.append(set())
        while True:
            reply = await self._receive()
            kind = reply.WhichOneof("type")
            if reply.metadata.cacheable or kind == "ref_hash":
                self._cached[-1].add(reply.ref_hash or reply.hash)
            if kind == "ref_hash" and reply.ref_hash in self._elements:
                self._note(self._elements[reply.ref_hash])
            if kind == "new_session":
                self._session = reply.new_session.initialize.session_id
            elif kind == "navigation":
                self._page_hash = reply.navigation.page_script_hash
                self.page = next(
                    page.url_pathname
                    for page in reply.navigation.app_pages
                    if page.page_script_hash == self._page_hash
                )
            elif kind == "page_info_changed":
                self.address = dict(parse_qsl(reply.page_info_changed.query_string))
            elif kind == "delta":
                self._note(element := reply.delta.new_element)
                if reply.metadata.cacheable and self._keeps(element):
                    self._elements[reply.hash] = element
            elif (
                kind == "script_finished"
                and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN
            ):
                await self._fetch_parcels()
                return

    def _keeps(self, element):
        return HAND.search(element.bidi_component.id)

    def _note(self, element):
        kind = element.WhichOneof("type")
        if kind == "exception" or (kind == "alert" and element.alert.format == Alert.ERROR):
            self.errors.append(str(element)[:200])
        elif kind == "file_uploader":
            self._widgets["uploader"] = element.file_uploader.id
        elif kind == "bidi_component" and HAND.search(element.bidi_component.id):
            self._widgets["hand"] = element.bidi_component.id
            if "rank_view" in element.bidi_component.id:
                data = json.loads(element.bidi_component.json)
                self.picture, self._parcels = data["picture"], data["parcels"]

    async def _fetch_parcels(self):
        """One at a time, as the rank view does."""
        parcels, self._parcels = self._parcels, []
        for parcel in parcels:
            if not parcel["address"].startswith("data:"):
                await self._fetch(parcel["address"])
            rank = self._held[1] if self._held[0] == self.picture["id"] else 0
            self._held = self.picture["id"], max(rank, parcel["first"] + parcel["count"])

    async def _fetch(self, address):
        reader, writer = await asyncio.open_connection(*self.host.split(":"))
        request = f"GET {address[1:]} HTTP/1.0\r\nHost: {self.host}\r\nAccept-Encoding: gzip"
        writer.write(f"{request}\r\n\r\n".encode())
        assert b" 200 " in await reader.readline()
        while piece := await reader.read(2**16):
            self.bytes_received += len(piece)
            await asyncio.sleep(len(piece) / self.bytes_a_second)
        writer.close()
