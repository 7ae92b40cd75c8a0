"""What is asked when predicting comes first."""

from collections.abc import Callable
from dataclasses import replace

from linalg_core.svd import SVD
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import a_number


def stretch(result: SVD, picture: Callable[[], None] | None = None) -> Question:
    return replace(a_number("svd.ask.stretch", result.s[0]), picture=picture)


def nullity(result: SVD, picture: Callable[[], None] | None) -> Question:
    return replace(a_number("svd.ask.nullity", result.shape[1] - result.rank), picture=picture)
