"""A picture rebuilt from its first k layers."""

from functools import partial

from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import FIELDS_WITHOUT_STEPS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.components.picture.rank_view import rank_view
from linalg_ui.shell.links import choice_field, whole_field
from linalg_ui.shell.state import PageState
from linalg_ui.topics.image import export, question, views
from linalg_ui.topics.image.chooser import GREY, NOISE, PICTURE, choose_picture, source
from linalg_ui.widgets.controls import fitting_rank

K = whole_field("k", 20, 1, 1024)
VIEW = choice_field("view", ("compare", "layers"))
FIELDS = (PICTURE, K, VIEW, GREY, NOISE, *FIELDS_WITHOUT_STEPS)


def render(state: PageState) -> Taught:
    stage = Stage(state)
    picture = choose_picture(state, stage)

    def rank() -> int:  # asked for late, since Reveal may move it
        return fitting_rank(state, K, len(picture.energy))

    view = partial(  # what every view has, unless it says otherwise
        Lesson,
        question=lambda: question.when_clear(state, picture, K),
        chart=lambda: views.spectrum(picture, rank()),
        chart_is_the_point=True,
        details=lambda: views.totals(picture, rank()),
        export=lambda: export.of(source(state), state[GREY], state[NOISE], rank()),
    )
    table = {
        "compare": view(
            picture=lambda: rank_view(state, picture, K, shows_layer=False),
            answer=lambda: views.answer(picture),
        ),
        "layers": view(
            picture=lambda: rank_view(state, picture, K, shows_layer=True),
            picture_is_wide=True,
            answer=lambda: views.layer_answer(picture),
        ),
    }
    return stage.teach(stage.views(VIEW, table))


if __name__ == "__main__":
    run()
