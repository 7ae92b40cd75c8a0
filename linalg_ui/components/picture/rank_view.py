"""The picture at rank k. Python sends its layers once; the browser adds them up."""

import json
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from typing import Any
from uuid import uuid4

import streamlit as st
from PIL import Image

from linalg_core.applications.image import Layers
from linalg_core.numerics.arrays import Floats
from linalg_ui.components.bridge import Shared, mount, renderer
from linalg_ui.components.pad.pad import plain
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t, words_under

# The first parcel is small, so that a slow network shows a picture at once.
_FIRST_RANKS = (0, 20, 60)
# The picture whose layers the browser has said it holds.
_HELD = ScratchKey[str](str)


@dataclass(frozen=True, eq=False)
class PackedPicture:
    """All that the page needs of a picture's layers, without a second copy of them."""

    facts: dict[str, Any]
    parcels: tuple[bytes, ...]
    singular_values: Floats
    energy: Floats
    errors: Floats | None
    """Of each rank against the clean picture, if noise was added."""

    @property
    def png(self) -> bytes:
        parcel = self.parcels[1]
        return parcel[4 + int.from_bytes(parcel[:4], "little") :]

    @property
    def size(self) -> int:
        return sum(map(len, self.parcels))


def pack(layers: Layers, errors: Floats | None = None) -> PackedPicture:
    identity = uuid4().hex

    def parcel(body: bytes, **header: object) -> bytes:
        text = json.dumps({"id": identity, **header}).encode()
        return len(text).to_bytes(4, "little") + text + body

    parcels = []
    for first, stop in zip(_FIRST_RANKS, (*_FIRST_RANKS[1:], layers.rank), strict=True):
        span = slice(first, min(stop, layers.rank))
        body = b"".join(
            part[span].tobytes() for part in (layers.weights, layers.left, layers.right)
        )
        parcels.append(parcel(body, slot=first, first=first, count=len(layers.weights[span])))
    png = BytesIO()
    Image.fromarray(layers.pixels).save(png, "PNG", compress_level=3)
    parcels.insert(1, parcel(png.getvalue(), slot="original"))
    facts = {
        "id": identity,
        "height": layers.shape[0],
        "width": layers.shape[1],
        "channels": layers.channels,
        "rank": layers.rank,
        "breakEven": layers.break_even,
        "energy": layers.energy.tolist(),
    }
    return PackedPicture(facts, tuple(parcels), layers.singular_values, layers.energy, errors)


def rank_view(
    state: PageState, picture: PackedPicture, rank: Field[int], *, shows_layer: bool
) -> None:
    held = Shared(state.scratch[_HELD], partial(state.scratch.__setitem__, _HELD))
    k = replace(plain(state, rank), value=min(state[rank], len(picture.energy)))
    shared = {"k": k, "held": held}
    words = words_under("image.view")
    if picture.errors is not None:
        words = words | {"original": t("image.noisy"), "psnr_note": t("image.psnr_to_noisy")}
    if shows_layer:
        words = words | {"approximation": words["sum"]}
    mount(
        "components/picture/rank_view.js",
        state,
        shared,
        picture=picture.facts,
        words=words,
        showsLayer=shows_layer,
        isProjected=visit().site[PROJECTOR],
    )
    _send(state, picture, 0, 1)


def send_remaining_layers(state: PageState, picture: PackedPicture) -> None:
    """Call last: what follows these on the page would wait behind megabytes."""
    _send(state, picture, 1, len(picture.parcels))


def _send(state: PageState, picture: PackedPicture, start: int, stop: int) -> None:
    if state.scratch[_HELD] == picture.facts["id"]:
        return
    with st.container(key=f"parcels-{start}"):
        for index in range(start, stop):
            renderer("components/picture/parcel.js")(
                key=f"parcel-{index}", data=picture.parcels[index]
            )
