"""Which picture is shown: a built-in one that all visitors share, or this visitor's own.

A picture's layers are kept only while there is room, and can always be made again.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from uuid import uuid4
from weakref import finalize

import streamlit as st

from linalg_core.applications.image import errors_against, in_grey, layers_of, with_noise
from linalg_core.applications.samples import PICTURES
from linalg_core.numerics.arrays import Pixels
from linalg_core.reading.pictures import Photo
from linalg_ui.components.picture.parcels import Cargo, PackedPicture, cargo_of, facts_of
from linalg_ui.shell.heavy_work import heavy_work
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.results import Results

# The SVD of one channel in doubles, with LAPACK's workspace, beside the finished layers.
_SVD_BYTES_PER_PIXEL = 100


class Shelf:
    """The most recently used cargoes, up to so many megabytes."""

    def __init__(self, megabytes: int) -> None:
        self._room = megabytes * 2**20
        self._kept: OrderedDict[str, Cargo] = OrderedDict()

    def get(self, identity: str) -> Cargo | None:
        try:
            self._kept.move_to_end(identity)
            return self._kept[identity]
        except KeyError:
            return None

    def put(self, identity: str, cargo: Cargo) -> None:
        self._kept[identity] = cargo
        while sum(kept.size for kept in list(self._kept.values())) > self._room:
            self._kept.popitem(last=False)

    def discard(self, identity: str) -> None:
        self._kept.pop(identity, None)


# A built-in photo fits at all nine noise levels, with room for others. Uploads cannot evict it.
_built_in_shelf, _own_shelf = Shelf(44), Shelf(22)
_built_in_lock = threading.Lock()


@dataclass(eq=False)
class _Version:
    """One picture with one choice of grey and noise."""

    pixels: Callable[[], Pixels]
    grey: bool
    noise: int
    shelf: Shelf
    turn: Callable[[], AbstractContextManager[object]]

    def __post_init__(self) -> None:
        self._identity = uuid4().hex
        self._picture: Callable[..., PackedPicture] | None = None
        finalize(self, self.shelf.discard, self._identity)  # a photo leaves with its visitor

    def picture(self) -> PackedPicture:
        if self._picture is None:
            self._cargo()
        assert self._picture is not None
        return self._picture(cargo=self._cargo)

    def _cargo(self) -> Cargo:
        if cargo := self.shelf.get(self._identity):
            return cargo
        # A class that arrives together factorises the picture once: the rest find it made.
        with self.turn():
            return self.shelf.get(self._identity) or self._factorise()

    def _factorise(self) -> Cargo:
        pixels = self.pixels()
        clean = in_grey(pixels) if self.grey else pixels
        layers = layers_of(with_noise(clean, self.noise) if self.noise else clean)
        errors = errors_against(layers, clean) if self.noise else None
        facts = facts_of(layers) | {"id": self._identity, "isOwn": self.shelf is _own_shelf}
        cargo = cargo_of(layers)
        self._picture = partial(PackedPicture, facts, layers.singular_values, layers.energy, errors)
        self.shelf.put(self._identity, cargo)
        return cargo


_built_in_versions: dict[tuple[str, bool, int], _Version] = {}


def built_in_picture(name: str, grey: bool, noise: int) -> PackedPicture:
    fresh = _Version(PICTURES[name], grey, noise, _built_in_shelf, _built_in_turn)
    return _built_in_versions.setdefault((name, grey, noise), fresh).picture()


@contextmanager
def _built_in_turn() -> Iterator[None]:
    """These are small, so they have a queue of their own and never wait behind an upload."""
    with st.spinner(t("image.working")), _built_in_lock:
        yield


def own_picture(state: PageState, photo: Photo, grey: bool, noise: int) -> PackedPicture:
    """Known to the visitor's state alone, one version at a time."""

    def turn() -> AbstractContextManager[object]:
        width, height = photo.size
        return heavy_work(t("image.working"), needs=_SVD_BYTES_PER_PIXEL * width * height)

    version = partial(_Version, lambda: photo.pixels, grey, noise, _own_shelf, turn)
    return Results(state, photo).get("picture", version, grey, noise).picture()
