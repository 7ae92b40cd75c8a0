import numpy as np
import pytest

from linalg_core.applications.image import errors_against, in_grey, layers_of, psnr, with_noise
from linalg_core.applications.samples import PICTURES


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
