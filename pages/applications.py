"""What low rank is for: finding documents by topic, and small fine-tunings."""

from dataclasses import replace

from linalg_ui.app.run import run
from linalg_ui.classroom.lesson import FIELDS_WITHOUT_STEPS, Taught
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.links import choice_field
from linalg_ui.shell.state import PageState
from linalg_ui.topics.applications import lora, lsa
from linalg_ui.widgets.controls import tab

_LESSONS = {"lsa": lsa.lesson, "lora": lora.lesson}

TAB = replace(choice_field("tab", _LESSONS, always=True), subject=True)
FIELDS = (TAB, *lsa.FIELDS, *lora.FIELDS, *FIELDS_WITHOUT_STEPS)


def render(state: PageState) -> Taught:
    stage = Stage(state)
    if not state.sight.is_presenting:
        with stage.input:
            tab(state, TAB, _LESSONS)
    return stage.teach(_LESSONS[state[TAB]](state, stage))


if __name__ == "__main__":
    run()
