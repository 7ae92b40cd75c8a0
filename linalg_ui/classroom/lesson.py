"""What a topic offers about one input."""

from collections.abc import Callable
from dataclasses import dataclass

from linalg_core.steps.terms import Solution
from linalg_ui.classroom import prediction
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.question import Question
from linalg_ui.widgets.carry import Links
from linalg_ui.widgets.export import CODE, Export
from linalg_ui.widgets.steps import REACHED, STEPS
from linalg_ui.widgets.theory import THEORY

# The link fields of every topic, and of every topic that has worked steps.
FIELDS_WITHOUT_STEPS = (CODE, THEORY, *prediction.FIELDS)
LESSON_FIELDS = (STEPS, REACHED, *FIELDS_WITHOUT_STEPS)


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """In the order of the page. Each part is a function, called only if that part is shown.

    A page with several views has a lesson for each, and gives `Stage.views` a table of them.
    """

    fits: bool = True
    """Whether this view is offered for this input."""
    goal: Callable[[], str | None] = lambda: None
    """In place of the view's goal in the catalogue. An empty one leaves the page's heading."""
    controls: Callable[[], object] | None = None
    """Those that only this view has."""
    question: Callable[[], Question | None]
    """Stands in for all the rest while predicting comes first."""
    picture: Callable[[], None]
    picture_teaches: bool = True
    """Otherwise the algebra takes the stage, as it does whenever the steps are asked for."""
    picture_is_wide: bool = False
    """A projected scene then gives it the answer's room too."""
    answer: Callable[[], None]
    """One sentence, and the numbers."""
    chart: Callable[[], None] | None = None
    """A second, smaller view, which fills the room below the answer."""
    chart_is_the_point: bool = False
    """Otherwise a projected lecture leaves it out."""
    links: Callable[[], Links] | None = None
    """To other pages, with this input."""
    details: Callable[[], None] | None = None
    """Below the stage, at its full width."""
    steps: Callable[[], Solution] | None = None
    step_places: int = 3
    own_fold: Callable[[], None] | None = None
    export: Callable[[], Export] | None = None


@dataclass(frozen=True)
class Taught:
    """What the clicker and the phones need to know of a page that has been drawn."""

    steps: int = 0
    """How many frames of worked steps it shows one at a time."""
    question: Question | None = None
    poll: Poll | None = None
    gathered: object = None
    """What was made of the room's data."""
