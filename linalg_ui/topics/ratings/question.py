"""What is asked when predicting comes first."""

from dataclasses import replace

import numpy as np

from linalg_core.applications.completion import Predictions
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import a_number, a_share
from linalg_ui.text import literal
from linalg_ui.topics.ratings.views import ratings_alone


def energy_or_rating(
    ratings: Selection, result: SVD, guesses: Predictions | None, k: int
) -> Question | None:
    if guesses is None:
        asked = a_share("ratings.ask.energy", result.energy[k - 1], k=k)
    elif guesses.predicted.any():
        viewer, film = np.argwhere(guesses.predicted)[0].tolist()
        names = {"viewer": literal(ratings.labels[viewer]), "film": literal(ratings.columns[film])}
        asked = a_number("ratings.ask.rating", round(guesses.shown[viewer, film], 1), **names)
    else:
        return None
    return replace(asked, picture=lambda: ratings_alone(ratings))
