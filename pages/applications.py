"""What low rank is for: finding documents by topic, and small fine-tunings."""

from linalg_ui import shell
from linalg_ui.links import choice_field
from linalg_ui.state import PageState
from linalg_ui.widgets import lora_view, lsa_view, prediction
from linalg_ui.widgets.controls import tab
from linalg_ui.widgets.layout import stage
from linalg_ui.widgets.take_away import CODE
from linalg_ui.widgets.theory import THEORY, theory

_VIEWS = {"lsa": lsa_view, "lora": lora_view}

TAB = choice_field("tab", _VIEWS, always=True)
FIELDS = (TAB, *lsa_view.FIELDS, *lora_view.FIELDS, CODE, THEORY, *prediction.FIELDS)


def render(state: PageState) -> None:
    inputs, picture, answer = stage((28, 40, 32))
    with inputs:
        shown = tab(state, TAB, _VIEWS)
    _VIEWS[shown].show(state, inputs, picture, answer)
    theory(state)


if __name__ == "__main__":
    shell.run()
