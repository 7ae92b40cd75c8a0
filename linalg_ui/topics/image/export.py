"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.applications.drawings import flag
from linalg_core.applications.samples import PHOTO_FILES, PICTURES
from linalg_core.reading.pictures import Photo, as_png
from linalg_ui.widgets.export import Export
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import (
    Attachment,
    file_line,
    functions_code,
)


def image_code(source: str, grey: bool, noise: int, k: int) -> str:
    """`source` is the code that makes the array `picture`."""
    lines = [source]
    if grey:
        lines += ["if picture.ndim == 3:", "    picture = np.rint(picture @ [0.299, 0.587, 0.114])"]
    if noise:
        lines += [
            "clean = np.atleast_3d(picture).transpose(2, 0, 1).astype(float)",
            "noise = np.random.default_rng(1).standard_normal(picture.shape, dtype=np.float32)",
            f"picture = np.rint(picture.astype(np.float32) + {noise} * noise).clip(0, 255)",
        ]
    lines += [
        "channels = np.atleast_3d(picture).transpose(2, 0, 1).astype(float)",
        "U, s, Vt = np.linalg.svd(channels, full_matrices=False)",
        f"k = {k}",
        "layers = np.rint(U[:, :, :k] * s[:, None, :k] @ Vt[:, :k]).clip(0, 255)",
        "pixels = layers.transpose(1, 2, 0).reshape(picture.shape).astype(np.uint8)",
        "",
        "height, width = picture.shape[:2]",
        "stored = len(channels) * k * (height + width + 1)",
        "energy = (s**2).sum(axis=0).cumsum() / (s**2).sum() if s.any() else np.ones(s.shape[1])",
        "error = np.mean((channels - layers) ** 2)",
        "psnr = 10 * np.log10(255**2 / error) if error else np.inf",
        "print(f'Energy kept {energy[k - 1]:.1%}, PSNR {psnr:.1f} dB')",
        "print(f'Numbers stored {stored:,} against {picture.size:,}: {stored / picture.size:.1%}')",
        "print(f'Rank 1 holds {energy[0]:.1%}; 99% takes rank {(energy < 0.99).sum() + 1}')",
    ]
    if noise:
        lines += [
            "overlap = (U.transpose(0, 2, 1) @ clean * Vt).sum(axis=2)",
            "squares = (clean**2).sum() + (s**2 - 2 * s * overlap).sum(axis=0).cumsum()",
            "gaps = np.sqrt(squares.clip(0) / clean.size)",
            "print(f'Rank {gaps.argmin() + 1} is closest to the clean picture: {gaps.min():.1f}')",
        ]
    lines += [
        "result = Image.fromarray(pixels)",
        "result.save(f'rank-{k}.png')",
        "result  # a notebook shows it",
    ]
    return script([NUMPY, "from PIL import Image"], *lines)


_PICTURE_FILE = "picture-as-shown.png"


def built_in_picture_code(name: str) -> str:
    if name in PHOTO_FILES:
        call = f"load_sample_image({PHOTO_FILES[name]!r})"
        return f"from sklearn.datasets import load_sample_image\npicture = {call}"
    draw = PICTURES[name]
    needed = (flag, draw) if flag.__name__ in draw.__code__.co_names else (draw,)
    return f"{functions_code(*needed)}\npicture = {name}()"


def of(source: Photo | str, grey: bool, noise: int, k: int) -> Export:
    if isinstance(source, str):
        return Export(lambda: image_code(built_in_picture_code(source), grey, noise, k))
    # The pixels that the page used: upright, scaled down and in screen colours.
    attachment = Attachment(_PICTURE_FILE, lambda: as_png(source.pixels))
    opening = f"{file_line(_PICTURE_FILE)}\npicture = np.array(Image.open(file))"
    return Export(lambda: image_code(opening, grey, noise, k), attachment=attachment)
