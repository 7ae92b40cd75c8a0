"""Ratings of films, explained by a few tastes, with blanks predicted."""

from dataclasses import replace

from linalg_core import limits
from linalg_core.applications.ratings import factorise
from linalg_core.steps.svd import svd_steps
from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import LESSON_FIELDS, Lesson, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import choice_field, matrix_field, names_field, whole_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.ratings import export, own_table, question, views
from linalg_ui.topics.ratings.editor import RatingsEditor
from linalg_ui.topics.ratings.examples import EXAMPLES
from linalg_ui.widgets.controls import rank_slider
from linalg_ui.widgets.results import Results
from linalg_ui.widgets.tables.upload import UPLOADED

R = matrix_field("R", EXAMPLES["course"]["R"], blanks=True)
VIEWERS = names_field("viewers")
FILMS = names_field("films")
# What those who have no name are called: Mum and Robots, or Viewer 1 and Film 1.
NAMES = choice_field("names", ("family", "numbers"), always=True)
K = replace(whole_field("k", 2, 1, 1000), subject=True)
DATA = replace(choice_field("data", ("matrix", UPLOADED)), subject=True)
FIELDS = (DATA, R, VIEWERS, FILMS, NAMES, K, views.TERMS, *LESSON_FIELDS)


def render(state: PageState) -> Taught:
    for given in (R, VIEWERS, FILMS):  # other ratings are not the example's family's
        state.imply(NAMES, "numbers", by=given)
    stage = Stage(state)
    file = stage.offer_with_own_table(EXAMPLES, DATA)
    with stage.input:
        if file:
            data, used = own_table.own_ratings(state, file)
            stage.report_on(file, used)
        else:
            data = RatingsEditor(state, R, VIEWERS, FILMS, NAMES).show(stage.tools)
    with stage.messages:
        views.query_slips(data)
    with stage.controls:
        k = rank_slider(
            state, K, t("svd.rank_slider"), min(*data.values.shape, limits.RATINGS_RANK)
        )
    source = data if file else state[R]
    ratings = data.values if file else state[R]  # typed entries are exact
    if file:
        kept = Results(state, data)
    else:
        kept = Results(state, state[R].text, repr(data.labels), repr(data.columns))
    turn = stage.turn_for(data.values.size * _tables_held(k))
    result, guesses = kept.get("factors", lambda: factorise(ratings, k), k, turn=turn)
    is_typed_and_full = guesses is None and not file

    def picture() -> None:
        if state.sight.withholds_answer:
            views.ratings_alone(data)
        else:
            views.picture(kept, data, result, guesses, k)

    return stage.teach(
        Lesson(
            question=lambda: question.energy_or_rating(data, result, guesses, k),
            picture=picture,
            answer=lambda: views.answer(kept, data, result, guesses, k),
            chart=lambda: views.taste_map(kept, data, result, k),
            chart_is_the_point=True,
            links=(lambda: {"svd": ("svd", {"A": state[R].text, "k": str(k)})})
            if is_typed_and_full
            else None,
            details=lambda: views.details(state, kept, data, result, guesses, k),
            steps=None if guesses else lambda: kept.get("steps", lambda: svd_steps(ratings, k), k),
            export=lambda: kept.export(export.of(source, result, guesses, k), k),
        )
    )


def _tables_held(k: int) -> int:
    """To choose its penalty, a fit tries up to ten tables at once, and fewer the higher k is."""
    return 3 + 10 // k


if __name__ == "__main__":
    run()
