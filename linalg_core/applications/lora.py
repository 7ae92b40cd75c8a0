"""How much of a fine-tuning survives when its weight change is cut to low rank."""

import warnings
from dataclasses import dataclass

import numpy as np

from linalg_core.numerics.arrays import Floats

HIDDEN_UNITS = 64


@dataclass(frozen=True, eq=False)
class Adaptation:
    singular_values: Floats
    """Of the change to the first layer's 64×64 weights."""
    accuracies: Floats
    """On held-out mirrored digits, at rank 0, 1, ... 64."""
    original_accuracy: float
    """On held-out unmirrored digits, before fine-tuning."""
    examples: Floats
    held_out: int

    def parameters(self, rank: int) -> int:
        """Two thin factors, with σ folded into one of them."""
        return rank * (64 + HIDDEN_UNITS)

    @property
    def full_parameters(self) -> int:
        return 64 * HIDDEN_UNITS


def adapt_to_mirrored_digits() -> Adaptation:
    return Adaptation(*fine_tune(HIDDEN_UNITS))


# The source of what follows is shown to students, so it needs only NumPy and scikit-learn.


def mirrored(digits: np.ndarray) -> np.ndarray:
    return digits.reshape(-1, 8, 8)[:, :, ::-1].reshape(-1, 64)


def fine_tune(
    hidden_units: int, seed: int = 0, steps: int = 300, batch_size: int = 128
) -> tuple[np.ndarray, np.ndarray, float, np.ndarray, int]:
    """Train on the digits, then fine-tune only the first layer's weights on mirrored ones."""
    from sklearn.datasets import load_digits
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.model_selection import train_test_split
    from sklearn.neural_network import MLPClassifier

    pixels, digits = load_digits(return_X_y=True)
    x, x_test, y, y_test = train_test_split(pixels / 16, digits, random_state=seed, stratify=digits)
    network = MLPClassifier(
        (hidden_units,), learning_rate_init=0.01, max_iter=40, random_state=seed
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        network.fit(x, y)
    original_accuracy, before = network.score(x_test, y_test), network.coefs_[0].copy()

    frozen = [(values, values.copy()) for values in (network.coefs_[1], *network.intercepts_)]
    for batch in np.random.default_rng(seed).integers(len(x), size=(steps, batch_size)):
        network.partial_fit(mirrored(x[batch]), y[batch])
        for values, kept in frozen:  # scikit-learn cannot freeze a layer, so it is put back
            values[:] = kept

    u, s, vt = np.linalg.svd(network.coefs_[0] - before, full_matrices=False)
    accuracies = []
    for rank in range(len(s) + 1):
        network.coefs_[0] = before + u[:, :rank] * s[:rank] @ vt[:rank]
        accuracies.append(np.mean(network.predict(mirrored(x_test)) == y_test))
    return s, np.array(accuracies), original_accuracy, pixels[:10], len(y_test)
