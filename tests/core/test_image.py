import numpy as np
import pytest

from linalg_core.image import in_grey, layers_of, psnr
from linalg_core.samples import PICTURES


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
