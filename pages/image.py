"""A picture rebuilt from its first k layers."""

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
VIEWS = ("compare", "layers")
VIEW = choice_field("view", VIEWS)
FIELDS = (PICTURE, K, VIEW, GREY, NOISE, *FIELDS_WITHOUT_STEPS)


def render(state: PageState) -> Taught:
    stage = Stage(state)
    picture = choose_picture(state, stage)
    shows_layer = stage.views(VIEW, VIEWS) == "layers"

    def rank() -> int:  # asked for late, since Reveal may move it
        return fitting_rank(state, K, len(picture.energy))

    return stage.teach(
        Lesson(
            question=lambda: question.when_clear(state, picture, K),
            picture=lambda: rank_view(state, picture, K, shows_layer=shows_layer),
            picture_is_wide=shows_layer,
            answer=lambda: views.layer_answer(picture) if shows_layer else views.answer(picture),
            chart=lambda: views.spectrum(picture, rank()),
            chart_is_the_point=True,
            details=lambda: views.totals(picture, rank()),
            export=export.of(source(state), state[GREY], state[NOISE], rank),
        )
    )


if __name__ == "__main__":
    run()
