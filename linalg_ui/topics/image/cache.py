"""Which picture is shown: a built-in one that all visitors share, or this visitor's own."""

from collections import OrderedDict

from linalg_core.applications.image import errors_against, in_grey, layers_of, with_noise
from linalg_core.applications.samples import PICTURES
from linalg_core.numerics.arrays import Pixels
from linalg_core.reading.pictures import Photo
from linalg_ui.components.picture.rank_view import PackedPicture, pack
from linalg_ui.shell.heavy_work import heavy_work, remembered_in_turn
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

_SHARED_BYTES = 24 * 2**20
_shared: OrderedDict[tuple[object, ...], PackedPicture] = OrderedDict()


def built_in_picture(name: str, grey: bool, noise: int) -> PackedPicture:
    key = (name, grey, noise)
    if (picture := _shared.get(key)) is None:
        # A class that arrives together factorises the picture once: the rest find it made.
        with heavy_work(t("image.working")):
            picture = _shared[key] = _shared.get(key) or _packed(PICTURES[name](), grey, noise)
            while sum(kept.size for kept in _shared.values()) > _SHARED_BYTES:
                _shared.popitem(last=False)
    return picture


def own_picture(state: PageState, photo: Photo, grey: bool, noise: int) -> PackedPicture:
    """Kept in the visitor's state alone, one version at a time."""
    return remembered_in_turn(
        state,
        "picture",
        (photo, grey, noise),
        t("image.working"),
        lambda: _packed(photo.pixels, grey, noise),
    )


def _packed(pixels: Pixels, grey: bool, noise: int) -> PackedPicture:
    clean = in_grey(pixels) if grey else pixels
    if not noise:
        return pack(layers_of(clean))
    layers = layers_of(with_noise(clean, noise))
    return pack(layers, errors_against(layers, clean))
