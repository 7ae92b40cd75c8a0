"""A lecturer and phones without a browser, which hear of a change as a browser does."""

import asyncio
import json
import math
import random
import secrets
import time
from contextlib import asynccontextmanager

from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks.visitor import Visitor


class Classmate(Visitor):
    def __init__(self, port, number):
        super().__init__(port)
        self.chance, self._token = random.Random(number), f"{number:032x}"
        self._secret, self._is_listening = secrets.token_hex(16), False
        self.headings, self.counts = {}, []
        """When each heading first came, and the time and value of each count on the projector."""
        self.elements, self._arriving = {}, {}
        self._finished = asyncio.Event()

    @asynccontextmanager
    async def attending(self, page, parameters):
        async with self:
            await self.open(page, parameters)
            listening = asyncio.create_task(self._listen())
            self._is_listening = True
            await self.report("live-keys", "keys", [self._token, self._secret, self._token, ""])
            try:
                yield self
            finally:
                listening.cancel()

    async def _listen(self):
        """The server runs the page by itself when the class moves."""
        while True:
            await super()._until_finished()
            self._finished.set()

    async def _until_finished(self):
        if self._is_listening:
            self._finished.clear()
            await self._finished.wait()
        else:
            await super()._until_finished()

    def find(self, name):
        return next((each for key, each in self.elements.items() if name in key), None)

    async def press(self, button, *changes):
        await self._run(*changes, WidgetState(id=self.find(button).id, trigger_value=True))

    async def report(self, component, name, value):
        self._sequence += 1
        report = json.dumps({"report": {"changes": {name: [self._sequence, value]}}})
        await self._run(WidgetState(id=self.find(component).id, json_value=report))

    async def prepare_guess(self, near=(45, -63), number=6):
        """Places lines near these degrees. Returns the boxes to send with the button."""
        if pad := self.find("pad-guess"):
            given = json.loads(pad.json)
            if ends := given["values"].get("sketch"):
                pivot = given["given"]["pivot"]
                moved = [self._moved(end, pivot, near[i]) for i, end in enumerate(ends)]
                await self.report("pad-guess", "sketch", moved)
        if radio := self.find("-choice-"):
            choice = radio.options[min(int(self.chance.expovariate(1.2)), len(radio.options) - 1)]
            return [WidgetState(id=radio.id, string_value=choice)]
        if box := self.find("-guess-en"):
            typed = f"{self.chance.gauss(number, number / 4):.1f}"
            return [WidgetState(id=box.id, string_value=typed)]
        return []

    def _moved(self, end, pivot, degrees):
        if pivot is None:
            return [end[0], round(0.8 * end[0] + self.chance.gauss(1, 0.6), 2)]
        angle = math.radians(self.chance.gauss(degrees, 12))
        return [round(pivot[0] + math.cos(angle), 3), round(pivot[1] + math.sin(angle), 3)]

    async def _receive(self):
        message = await super()._receive()
        if message.HasField("new_session"):
            self._arriving = {}
        elif message.HasField("script_finished"):
            self.elements = dict(self._arriving)
        return message

    def _keeps(self, element):
        """The server sends an unchanged widget only once."""
        return True

    def _note(self, element):
        super()._note(element)
        kind = element.WhichOneof("type")
        if kind in ("button", "radio", "text_input", "bidi_component", "button_group"):
            self._arriving[getattr(element, kind).id] = getattr(element, kind)
        elif kind == "heading":
            self.headings.setdefault(element.heading.body, time.monotonic())
        elif kind == "metric":
            self.counts.append((time.monotonic(), int(element.metric.body)))
