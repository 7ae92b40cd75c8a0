"""What is asked when predicting comes first."""

from linalg_core.svd import SVD
from linalg_ui.classroom.prediction import Question
from linalg_ui.classroom.questions import a_number


def stretch(result: SVD) -> Question:
    return a_number("svd.ask.stretch", result.s[0])
