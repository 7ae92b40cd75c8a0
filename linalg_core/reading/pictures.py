"""Picture files, as a viewer would show them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BytesIO

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Pixels
from linalg_core.reading.files import check_file
from linalg_core.reading.picture_cost import decoding_bytes

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_GREY_MODES = ("1", "L", "LA", "La")
_STRIP_ROWS = 128

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow's own guard would refuse the largest JPEG we take; ours is stricter for the rest.
Image.MAX_IMAGE_PIXELS = max(limits.PICTURE_MEGAPIXELS.values()) * 2**20


@dataclass(frozen=True, eq=False)
class Photo:
    """Held as a small file, which is a fraction of the bytes of its pixels."""

    file: bytes
    size: tuple[int, int]
    original_size: tuple[int, int]
    """Upright width and height before any scaling down."""

    @classmethod
    def of(cls, pixels: Pixels, original_size: tuple[int, int] | None = None) -> "Photo":
        size = pixels.shape[1], pixels.shape[0]
        return cls(as_png(pixels), size, original_size or size)

    @property
    def pixels(self) -> Pixels:
        return read_image(self.file)

    @property
    def was_scaled(self) -> bool:
        return max(self.original_size) > limits.PICTURE_SIDE


def read_image(data: bytes) -> Pixels:
    """Read a picture file as an array of pixels.

    The picture is turned upright, laid over white where it is transparent, and scaled down to at
    most 1024 pixels a side.

    Parameters
    ----------
    data : bytes
        The contents of a JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC or AVIF file, as from
        `Path("photo.jpg").read_bytes()`.

    Returns
    -------
    ndarray of uint8
        Its shape is (height, width) for a grey picture, and (height, width, 3) for RGB.

    Examples
    --------
    >>> from io import BytesIO
    >>> from PIL import Image
    >>> from linalg_core import read_image
    >>> file = BytesIO()
    >>> Image.new("RGB", (4, 3), "red").save(file, "PNG")
    >>> pixels = read_image(file.getvalue())
    >>> pixels.shape, pixels[0, 0].tolist()
    ((3, 4, 3), [255, 0, 0])
    """
    return _read(data)[0]


def read_photo(data: bytes) -> Photo:
    return Photo.of(*_read(data))


def read_shrunk_photo(data: bytes, original_size: tuple[int, int]) -> Photo:
    """One that a browser has scaled down. It writes three channels even for a grey picture."""
    pixels, size = _read(data)
    if pixels.ndim == 3 and (pixels == pixels[..., :1]).all():
        return Photo.of(pixels[..., 0], original_size)
    if max(size) > limits.PICTURE_SIDE or len(data) > pixels.nbytes:  # it only has such a name
        return Photo.of(pixels, size)
    return Photo(data, size, original_size)


def as_png(pixels: Pixels) -> bytes:
    file = BytesIO()
    Image.fromarray(pixels).save(file, "PNG", compress_level=3)
    return file.getvalue()


def reading_cost(data: bytes) -> int:
    """The most bytes that reading this file will take at once, judged from its header."""
    try:
        with _opened(data) as image:
            return decoding_bytes(image, data, _scaled_size(image.size))
    except InputError:
        return 0  # reading will refuse it just as early


def _read(data: bytes) -> tuple[Pixels, tuple[int, int]]:
    with _opened(data) as image:
        return _decoded(image, data)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    check_file(data)
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            limit = _megapixels(image.format)
            # Cameras round down: a "50-megapixel" sensor has 50.3 million pixels.
            if image.width * image.height >= (limit + 1) * 10**6:
                raise InputError("picture_too_large", limit=limit)
            yield image
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError("not_a_picture") from None
    except Image.DecompressionBombError:
        kind = "JPEG" if data.startswith(b"\xff\xd8") else None
        raise InputError("picture_too_large", limit=_megapixels(kind)) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise InputError("picture_damaged") from None


def _megapixels(kind: str | None) -> int:
    kind = "JPEG" if kind == "MPO" else kind  # a phone's JPEG with extra frames
    return limits.PICTURE_MEGAPIXELS.get(kind or "", limits.OTHER_PICTURE_MEGAPIXELS)


def _scaled_size(size: tuple[int, int]) -> tuple[int, int]:
    shrink = min(limits.PICTURE_SIDE / max(size), 1)
    width, height = (max(round(side * shrink), 1) for side in size)
    return width, height


def _decoded(image: Image.Image, data: bytes) -> tuple[Pixels, tuple[int, int]]:
    """The pixels, and the upright size that they were scaled down from."""
    size, profile = image.size, image.info.get("icc_profile")
    if image.format == "HEIF" and image.mode == "RGB":
        small = _scaled_heif(image, data)
    else:
        small = _scaled(image)
    # Turned only once it is small, since turning makes a copy.
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    small.getexif()[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(small, in_place=True)
    if orientation in (5, 6, 7, 8):
        size = size[1], size[0]
    return np.array(_over_white(small, profile)), size


def _scaled(image: Image.Image) -> Image.Image:
    size = _scaled_size(image.size)
    image.draft(None, size)  # a JPEG then decodes at a fraction of its size
    return _eight_bit(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _scaled_heif(image: Image.Image, data: bytes) -> Image.Image:
    """In strips from the decoder's own buffer, of which Pillow would make a larger copy."""
    rows = np.asarray(pillow_heif.open_heif(BytesIO(data), remove_stride=False))[:, : image.width]
    width, height = _scaled_size(image.size)
    narrow = Image.new("RGB", (width, len(rows)))
    for top in range(0, len(rows), _STRIP_ROWS):
        strip = Image.fromarray(rows[top : top + _STRIP_ROWS])
        narrow.paste(strip.resize((width, strip.height), Image.Resampling.LANCZOS), (0, top))
    del rows
    return narrow.resize((width, height), Image.Resampling.LANCZOS)


def _eight_bit(image: Image.Image) -> Image.Image:
    """A mode that can be resized: L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith(("I", "F")):
        return _from_deep_grey(image)
    if image.mode in _GREY_MODES:
        mode = "L"
    elif image.mode == "CMYK":
        mode = "CMYK"
    else:
        mode = "RGB"
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def _from_deep_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips at 255 rather than scaling.

    Measurements, such as heights or 12-bit counts, do not fill the range of their type. They are
    stretched, or the picture would be black.
    """
    levels = np.nan_to_num(np.array(image, dtype=np.float32), copy=False, posinf=0, neginf=0)
    black, peak = min(float(levels.min()), 0.0), float(levels.max())
    full = 1.0 if image.mode == "F" else 65535.0
    white = full if black == 0 and full / 16 < peak <= full else peak
    levels[levels == image.info.get("transparency", np.nan)] = white
    levels -= black
    levels *= 255 / (white - black or full)
    return Image.fromarray(levels.round(out=levels).clip(0, 255, out=levels).astype(np.uint8))


def _over_white(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colours = image.convert(image.mode.removesuffix("A"))
    if profile and colours.mode != "L":
        with suppress(ImageCms.PyCMSError):  # viewers ignore a broken profile too
            screen = ImageCms.createProfile("sRGB")
            colours = (
                ImageCms.profileToProfile(colours, BytesIO(profile), screen, outputMode="RGB")
                or colours
            )
    page = Image.new("L" if colours.mode == "L" else "RGB", image.size, "white")
    page.paste(colours.convert(page.mode), mask=alpha)
    return page
