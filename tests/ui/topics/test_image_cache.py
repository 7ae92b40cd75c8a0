"""What the picture page sends and keeps."""

import gc

import numpy as np
import pytest
from PIL import Image

from linalg_core.applications.samples import PICTURES
from linalg_core.reading.pictures import Photo, read_image, read_shrunk_photo, reading_cost
from linalg_ui.components.picture.rank_view import _missing
from linalg_ui.topics.image import cache
from tests.files import saved


@pytest.fixture(autouse=True)
def without_a_page(monkeypatch):
    monkeypatch.setattr(cache, "_built_in_turn", lambda: cache._built_in_lock)


def version(shelf):
    return cache._Version(lambda: PICTURES["noise"](40, 50), False, 0, shelf, cache._built_in_turn)


def test_only_the_first_ranks_are_sent_until_the_slider_passes_them():
    picture = cache.built_in_picture("temple", False, 0)
    opening = _missing(picture, "", 20)
    assert sum(len(parcel.body) for parcel in opening) < 800_000
    rank = max(parcel.stop for parcel in opening)
    held = f"{picture.facts['id']} {rank}"
    assert _missing(picture, held, rank) == []
    rest = _missing(picture, held, rank + 1)
    assert (rest[0].first, rest[-1].stop) == (rank, 427)
    assert max(parcel.stop for parcel in _missing(picture, "another 427", 150)) == 180


def test_a_built_in_picture_asks_for_no_turn_among_the_uploads(monkeypatch):
    monkeypatch.setattr(cache, "heavy_work", None)
    assert cache.built_in_picture("flag", True, 0).facts["rank"] == 2


def test_layers_that_found_no_room_are_made_again_under_the_same_name():
    own = version(cache.Shelf(0))
    picture = own.picture()
    assert picture.cargo() is not picture.cargo()
    assert picture.cargo().layers[0].body == picture.cargo().layers[0].body
    assert own.picture().facts["id"] == picture.facts["id"]


def test_layers_go_when_their_visitor_does():
    shelf = cache.Shelf(1)
    own = version(shelf)
    identity = own.picture().facts["id"]
    assert shelf.get(identity)
    del own
    gc.collect()
    assert shelf.get(identity) is None


def test_a_shrunk_photo_is_held_as_it_came():
    data = saved(Image.fromarray(PICTURES["flower"]()), "JPEG")
    photo = read_shrunk_photo(data, (6400, 4270))
    assert (photo.file, photo.size, photo.was_scaled) == (data, (640, 427), True)
    assert np.array_equal(Photo.of(read_image(data)).pixels, photo.pixels)


def test_the_header_tells_what_a_file_will_cost():
    image = Image.new("RGB", (4000, 3000))
    baseline = reading_cost(saved(image, "JPEG"))
    assert baseline < 45 * 2**20
    assert reading_cost(saved(image, "JPEG", progressive=True)) - baseline == 3 * 12_000_000
    assert reading_cost(b"no picture") == 0
