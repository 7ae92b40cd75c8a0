"""The picture at rank k. The browser fetches its layers once, and adds them up."""

from base64 import b64encode
from dataclasses import replace
from functools import partial

from linalg_ui.components.bridge import Shared, mount
from linalg_ui.components.pad.pad import plain
from linalg_ui.components.picture.parcels import PackedPicture, Parcel
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.internals import served
from linalg_ui.shell.links import Field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import t, words_under

# The picture that the browser has said it holds, and up to which rank: "identity rank".
_HELD = ScratchKey[str](str)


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
    else:
        words = {key: text for key, text in words.items() if not key.startswith("layer")}
    mount(
        "components/picture/rank_view.js",
        state,
        shared,
        picture=picture.facts,
        parcels=[
            {"address": _address(each), "first": each.first, "count": each.stop - each.first}
            for each in _missing(picture, state.scratch[_HELD], k.value)
        ],
        words=words,
        showsLayer=shows_layer,
        isProjected=visit().site[PROJECTOR],
    )


def _address(parcel: Parcel) -> str:
    """A first visit's first layers come with the page, not in the queue behind forty scripts."""
    if visit().runs == 1 and parcel.first == 0 < parcel.stop:
        return f"data:;base64,{b64encode(parcel.body).decode()}"
    return served(parcel.body)


def _missing(picture: PackedPicture, held: str, k: int) -> list[Parcel]:
    identity, _, rank = held.partition(" ")
    if identity != picture.facts["id"] or not rank.isdecimal():
        return picture.cargo().opening(k)
    if min(k, picture.facts["rank"]) <= int(rank):
        return []
    # Whoever slides past the first ranks tends to go on to the end, and should wait only once.
    return picture.cargo().beyond(int(rank))
