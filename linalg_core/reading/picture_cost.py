"""How much memory a picture takes to decode, judged from its header.

The figures are peaks measured with Pillow and its codecs, rounded up.
"""

from PIL import Image, JpegImagePlugin

# The scaled picture, its conversion to screen colours, and its PNG.
_FINISHING_BYTES = 24 * 2**20
# What a codec holds for each pixel, the decoded picture included.
_BYTES_PER_PIXEL = {"WEBP": 17, "AVIF": 18, "TIFF": 13, "HEIF": 16}
_PLAIN_BYTES_PER_PIXEL = 5
_PHONE_HEIF_BYTES_PER_PIXEL = 6
_START_OF_SCAN = b"\xff\xda"


def decoding_bytes(image: Image.Image, data: bytes, scaled_size: tuple[int, int]) -> int:
    """`image` has been opened from `data`, but not loaded."""
    if isinstance(image, JpegImagePlugin.JpegImageFile):
        decoder = _coefficient_bytes(image, data)
        image.draft(None, scaled_size)
        per_pixel = _PLAIN_BYTES_PER_PIXEL
    else:
        decoder = 2 * len(data)  # some codecs copy the file
        per_pixel = _codec_bytes_per_pixel(image) + _conversion_bytes_per_pixel(image)
    return _FINISHING_BYTES + decoder + per_pixel * image.width * image.height


def _coefficient_bytes(image: JpegImagePlugin.JpegImageFile, data: bytes) -> int:
    """A JPEG of several scans is held whole, at two bytes a sample, however small it is drawn."""
    # Opening has read just past the first scan's header. One of n channels is 6 + 2n bytes long.
    assert image.fp is not None
    channels, end = len(image.layer), image.fp.tell()
    has_every_channel = data[: end - 6 - 2 * channels].endswith(_START_OF_SCAN)
    if has_every_channel and not image.info.get("progressive"):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return int(2 * image.width * image.height * sum(samples) / max(*samples, 1))


def _codec_bytes_per_pixel(image: Image.Image) -> int:
    facts = (image.format, image.mode, image.info.get("bit_depth"), image.info.get("chroma"))
    if facts == ("HEIF", "RGB", 8, 420):
        return _PHONE_HEIF_BYTES_PER_PIXEL
    return _BYTES_PER_PIXEL.get(image.format or "", _PLAIN_BYTES_PER_PIXEL)


def _conversion_bytes_per_pixel(image: Image.Image) -> int:
    """The copies on the way to a mode that can be resized."""
    if image.has_transparency_data:
        return 4 if image.mode == "RGBA" else 8
    if image.mode.startswith(("I", "F")):
        return 8
    return 0 if image.mode in ("L", "RGB", "CMYK") else 4
