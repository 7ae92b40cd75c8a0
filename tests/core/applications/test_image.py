import numpy as np
import pytest

from linalg_core.applications.image import errors_against, in_grey, layers_of, with_noise
from linalg_core.applications.samples import PICTURES
from tests.references import psnr


@pytest.mark.parametrize(("name", "rank"), [("tartan", 2), ("flag", 2), ("noise", 320)])
def test_generated_pictures_have_the_rank_they_teach(name, rank):
    layers = layers_of(PICTURES[name]())
    assert layers.rank == rank
    assert np.array_equal(layers.approximation(rank), layers.pixels)


def test_turning_the_flag_raises_its_rank():
    assert layers_of(in_grey(PICTURES["turned_flag"]())).rank > 100


def test_psnr():
    black = np.zeros((2, 2), np.uint8)
    assert psnr(black, black + 1) == pytest.approx(48.13, abs=0.005)
    assert psnr(black, black) == np.inf


def test_dropping_layers_removes_noise_from_a_low_rank_picture():
    clean = PICTURES["tartan"]()[:100, :150]
    layers = layers_of(with_noise(clean, 20))
    errors = errors_against(layers, clean)
    assert errors.argmin() + 1 == 2
    for k in (2, 30, 100):
        gap = layers.approximation(k).astype(float) - clean
        assert errors[k - 1] == pytest.approx(np.sqrt(np.mean(gap**2)), rel=0.03)


@pytest.mark.parametrize("shape", [(2, 2), (40, 30), (200, 300)])
def test_a_small_error_is_not_lost_in_the_vectors_rounding(shape):
    clean = np.full(shape, 240, np.uint8)
    noisy = with_noise(clean, 1)
    u, s, vt = np.linalg.svd(noisy.astype(float), full_matrices=False)
    gaps = [(u[:, :k] * s[:k]) @ vt[:k] - clean for k in (1, 2)]
    expected = [np.sqrt(np.mean(gap**2)) for gap in gaps]
    assert errors_against(layers_of(noisy), clean)[:2] == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("shape", [(60, 90), (90, 60), (70, 70), (1, 40), (40, 1)])
@pytest.mark.parametrize("kind", ["rough", "smooth", "repeated rows", "black"])
def test_layers_have_lapacks_singular_values_and_add_up_to_the_picture(shape, kind):
    rough = np.random.default_rng(0).integers(0, 256, shape)
    smooth = 250 * np.outer(np.linspace(0.3, 1, shape[0]), np.linspace(0.5, 1, shape[1]))
    repeated = rough[np.arange(shape[0]) // 2]
    levels = {"rough": rough, "smooth": smooth, "repeated rows": repeated, "black": 0 * rough}[kind]
    pixels = levels.astype(np.uint8)
    layers = layers_of(pixels)
    expected = np.linalg.svd(pixels.astype(float), compute_uv=False)
    assert layers.singular_values[:, 0] == pytest.approx(expected, rel=1e-4, abs=1e-9)
    assert layers.rank == np.linalg.matrix_rank(pixels.astype(float))
    assert (layers.approximation(min(shape)) == pixels).all()
