"""The parts that topics make their questions from, and the question of a lecturer's scene."""

from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats
from linalg_ui.classroom.lectures.model import LETTERS, Scene
from linalg_ui.classroom.question import Lines, Question
from linalg_ui.components.pad.pad import scenery_pad
from linalg_ui.shell.address import THEN
from linalg_ui.shell.links import parameters_of
from linalg_ui.shell.state import PageState
from linalg_ui.text import t

# Where the handles start: at no likely answer.
ASKEW = np.array([[1, 0.3], [-0.3, 1]])


def a_number(key: str, truth: float, **values: object) -> Question:
    return Question(t(key, **values), float(truth))


def a_share(key: str, share: float, **values: object) -> Question:
    return Question(t(key, **values), 100 * float(share), is_share=True)


def question_of(scene: Scene) -> Question:
    """The lecturer's own. The scene's headline asks it, so it has no text."""
    if not scene.choices:
        return Question("", Question("").number_in(str(scene.answer)) if scene.answer else None)
    options = dict(zip(LETTERS, scene.choices, strict=False))
    truth = LETTERS[scene.answer - 1] if isinstance(scene.answer, int) else None
    # A box that was left empty is no choice, unless the choices are all on the blackboard.
    given = {name: text for name, text in options.items() if text.strip() or name == truth}
    return Question("", truth, given if len(given) > 1 else options, is_lettered=True)


def question_on(state: PageState, scene: Scene) -> Question:
    """The same on its page. Its right answer says nothing about another matrix."""
    at_start = scene.parameters
    at_reveal = at_start | parameters_of(at_start.get(THEN.name, ""), state.fields.values())
    if _shows(state, at_start) or (state.sight.has_takeaway and _shows(state, at_reveal)):
        return question_of(scene)
    return replace(question_of(scene), text=t("live.edited") * bool(scene.answer), truth=None)


def _shows(state: PageState, parameters: dict[str, str]) -> bool:
    """Whether the page's matrices, vectors and points are those of this link."""
    fields = [each for each in state.fields.values() if each.numbers and each.subject]
    meant = PageState(state.page, fields)
    meant.open({each.name: parameters.get(each.name, each.default) for each in fields})

    def is_only_fitted(name: str) -> bool:
        """A page fits the length of a default vector to its matrix."""
        is_default = name not in parameters and not state.fields[name].always
        texts = meant.text(name), state.text(name)
        return is_default and ";" not in texts[0] and texts[0].count(",") != texts[1].count(",")

    return all(meant.text(n) == state.text(n) or is_only_fitted(n) for n in meant.fields)


def options(page: str, names: Iterable[str]) -> dict[str, str]:
    return {name: t(f"{page}.option.{name}") for name in names}


def lines_along(pivot: Floats, directions: Floats) -> Lines:
    return [[pivot.tolist(), direction.tolist()] for direction in directions]


def plain_map(state: PageState, matrix: Matrix) -> Callable[[], None] | None:
    """A picture to think with: where a 2×2 matrix sends the grid, and nothing of the answer."""
    if matrix.shape != (2, 2):
        return None
    columns = matrix.floats.T.tolist()
    return lambda: scenery_pad(state, np.zeros(2), columns=columns)
