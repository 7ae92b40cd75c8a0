"""What is asked when predicting comes first."""

from collections.abc import Callable
from dataclasses import replace

from linalg_core.matrix import Matrix
from linalg_core.svd import SVD
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import a_number, plain_map
from linalg_ui.shell.state import PageState


def stretch(result: SVD, picture: Callable[[], None] | None = None) -> Question:
    return replace(a_number("svd.ask.stretch", result.s[0]), picture=picture)


def stretch_of_matrix(state: PageState, matrix: Matrix, result: SVD) -> Question:
    return stretch(result, plain_map(state, matrix))
