"""What is asked when predicting comes first."""

from linalg_core.matrix import Matrix
from linalg_core.symmetric import Definiteness, QuadraticForm
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.questions import plain_map
from linalg_ui.shell.state import PageState
from linalg_ui.text import t


def shape(state: PageState, matrix: Matrix, form: QuadraticForm) -> Question:
    kinds = {kind.value: t(f"practice.option.{kind}") for kind in Definiteness}
    return Question(
        t("symmetric.ask.shape"), form.definiteness.value, kinds, picture=plain_map(state, matrix)
    )
