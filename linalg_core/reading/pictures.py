"""Picture files, as a viewer would show them."""

from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO

import numpy as np
import pillow_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Pixels
from linalg_core.reading.files import check_file

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_GREY_MODES = ("1", "L", "LA", "La")

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# Pillow's own guard would refuse the largest JPEG we take; ours is stricter for the rest.
Image.MAX_IMAGE_PIXELS = max(limits.PICTURE_MEGAPIXELS.values()) * 2**20


@dataclass(frozen=True, eq=False)
class Photo:
    pixels: Pixels
    original_size: tuple[int, int]
    """Upright width and height before any scaling down."""

    @property
    def was_scaled(self) -> bool:
        return max(self.original_size) > limits.PICTURE_SIDE


def read_image(data: bytes) -> Pixels:
    """An upright array, grey or RGB, over white, at most 1024 pixels a side."""
    return read_photo(data).pixels


def read_photo(data: bytes) -> Photo:
    check_file(data)
    try:
        with Image.open(BytesIO(data), formats=_FORMATS) as image:
            return _decoded(image)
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


def _decoded(image: Image.Image) -> Photo:
    size, limit = image.size, _megapixels(image.format)
    # Cameras round down: a "50-megapixel" sensor has 50.3 million pixels.
    if size[0] * size[1] >= (limit + 1) * 10**6:
        raise InputError("picture_too_large", limit=limit)
    shrink = min(limits.PICTURE_SIDE / max(size), 1)
    width, height = (max(round(side * shrink), 1) for side in size)
    image.draft(None, (width, height))  # a JPEG then decodes at a fraction of its size
    profile = image.info.get("icc_profile")
    ImageOps.exif_transpose(image, in_place=True)
    if (image.width > image.height) != (size[0] > size[1]) and size[0] != size[1]:
        size, width, height = (size[1], size[0]), height, width
    small = _eight_bit(image).resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)
    return Photo(np.array(_over_white(small, profile)), size)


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
    """Pillow's own conversion clips at 255 rather than scaling."""
    levels = np.nan_to_num(np.array(image, dtype=np.float32), copy=False, posinf=0, neginf=0)
    peak = float(levels.max())
    white = max(peak, 1.0 if image.mode == "F" else 65535.0)
    levels[levels == image.info.get("transparency", np.nan)] = white
    levels *= 255 / white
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
