"""Which picture is shown: a built-in one that all visitors share, or this visitor's own."""

import threading
from collections import OrderedDict

from linalg_core.arrays import Pixels
from linalg_core.image import in_grey, layers_of
from linalg_core.reading.pictures import Photo
from linalg_core.samples import PICTURES
from linalg_ui.components.rank_view import PackedPicture, pack
from linalg_ui.process import heavy_work
from linalg_ui.text import t

_SHARED_BYTES = 24 * 2**20
_shared: OrderedDict[tuple[object, ...], PackedPicture] = OrderedDict()
_shared_lock = threading.Lock()


def built_in_picture(name: str, grey: bool) -> PackedPicture:
    key = (name, grey)
    if (picture := _shared.get(key)) is None:
        # The lock makes a class that arrives together factorise the picture once.
        with heavy_work(t("image.working")), _shared_lock:
            picture = _shared[key] = _shared.get(key) or _packed(PICTURES[name](), grey)
            while sum(kept.size for kept in _shared.values()) > _SHARED_BYTES:
                _shared.popitem(last=False)
    return picture


def own_picture(scratch: dict[str, object], photo: Photo, grey: bool) -> PackedPicture:
    """Kept in the visitor's state alone, one version at a time."""
    match scratch.get("packed"):
        case (kept, was_grey, PackedPicture() as picture) if kept is photo and was_grey == grey:
            return picture
    with heavy_work(t("image.working")):
        picture = _packed(photo.pixels, grey)
        scratch["packed"] = (photo, grey, picture)
    return picture


def _packed(pixels: Pixels, grey: bool) -> PackedPicture:
    return pack(layers_of(in_grey(pixels) if grey else pixels))
