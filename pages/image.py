"""A picture rebuilt from its first k layers."""

from linalg_ui.classroom.lesson import FIELDS_WITHOUT_STEPS, Lesson
from linalg_ui.classroom.prediction import is_asking
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.picture.rank_view import rank_view, send_remaining_layers
from linalg_ui.shell.links import whole_field
from linalg_ui.shell.run import run
from linalg_ui.shell.state import PageState
from linalg_ui.topics.image import export, question, views
from linalg_ui.topics.image.chooser import GREY, NOISE, PICTURE, choose_picture, source
from linalg_ui.widgets.controls import fitting_rank

K = whole_field("k", 20, 1, 1024)
FIELDS = (PICTURE, K, GREY, NOISE, *FIELDS_WITHOUT_STEPS)


def render(state: PageState) -> None:
    stage = Stage(state)
    with stage.input:
        picture = choose_picture(state, is_secret=stage.is_secret)
    k = fitting_rank(state, K, len(picture.energy))
    stage.teach(
        Lesson(
            question=lambda: question.when_clear(state, picture, K),
            picture=lambda: rank_view(state, picture, K),
            answer=lambda: views.answer(picture),
            details=lambda: views.charts(picture, k),
            export=export.of(source(state), state[GREY], state[NOISE], k),
        )
    )
    if not is_asking(state):
        send_remaining_layers(state, picture)


if __name__ == "__main__":
    run()
