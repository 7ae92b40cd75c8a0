import numpy as np
import pytest
from PIL import Image

from linalg_core import InputError, read_image
from linalg_core.reading.pictures import read_photo
from tests.files import png_claiming, saved

BLOCKS = np.kron(
    [[[200, 30, 30], [30, 200, 30], [30, 30, 200]], [[0] * 3, [128] * 3, [255] * 3]],
    np.ones((32, 32, 1)),
).astype(np.uint8)


def gap(pixels, expected):
    assert pixels.shape == expected.shape
    return np.abs(pixels.astype(float) - expected).mean()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *((kind, "RGB") for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF")),
        ("JPEG", "CMYK"),
        ("TIFF", "CMYK"),
    ],
)
def test_formats(kind, mode):
    assert gap(read_image(saved(Image.fromarray(BLOCKS).convert(mode), kind)), BLOCKS) < 4


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "HEIF", "AVIF"])
@pytest.mark.parametrize(("orientation", "turns"), [(3, 2), (6, 1), (8, 3)])
def test_a_sideways_photo_comes_out_upright(kind, orientation, turns):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(Image.fromarray(np.rot90(BLOCKS, turns)), kind, exif=exif.tobytes())
    assert gap(read_image(data), BLOCKS) < 4


def test_transparency_is_laid_over_white():
    assert read_image(saved(Image.new("RGBA", (1, 1), (255, 0, 0, 128)), "PNG")).tolist() == [
        [[255, 127, 127]]
    ]
    assert read_image(saved(Image.new("LA", (1, 1), (0, 0)), "PNG")).tolist() == [[255]]
    assert read_image(saved(Image.new("P", (1, 1), 0), "GIF", transparency=0)).min() == 255


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bits_are_scaled_and_not_clipped(kind):
    deep = Image.fromarray(np.array([[0, 257 * 100, 65535]], np.uint16))
    assert read_image(saved(deep, kind)).tolist() == [[0, 100, 255]]


@pytest.mark.parametrize(
    ("levels", "kind", "expected"),
    [
        ([0, 1, 2], np.int32, [0, 128, 255]),
        ([0, 819, 4095], np.uint16, [0, 51, 255]),
        ([-1000, 0, 4000], np.int32, [0, 51, 255]),
        ([0, 0.2, 0.4], np.float32, [0, 51, 102]),
        ([0, 0, 0], np.uint16, [0, 0, 0]),
    ],
)
def test_levels_that_leave_most_of_their_range_unused_are_stretched(levels, kind, expected):
    assert read_image(saved(Image.fromarray(np.array([levels], kind)), "TIFF")).tolist() == [
        expected
    ]


@pytest.mark.parametrize(
    ("size", "shape"), [((4000, 3000), (768, 1024)), ((5000, 1), (1, 1024)), ((1, 1), (1, 1))]
)
def test_scaling_down(size, shape):
    photo = read_photo(saved(Image.new("L", size, 90), "JPEG"))
    assert (photo.pixels.shape, photo.original_size) == (shape, size)
    assert photo.was_scaled == (size != (1, 1))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"a,b\n1,2\n", "not_a_picture"),
        (saved(Image.fromarray(BLOCKS), "PNG")[:-60], "picture_damaged"),
        (png_claiming(6000), "picture_too_large"),
        (png_claiming(60_000), "picture_too_large"),
    ],
    ids=["text", "cut", "large", "huge"],
)
def test_refusals(data, code):
    with pytest.raises(InputError) as refusal:
        read_image(data)
    assert refusal.value.code == code
