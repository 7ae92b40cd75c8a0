"""The idea behind LoRA, on a small real network."""

from dataclasses import replace

import streamlit as st

from linalg_core.applications.lora import Adaptation, adapt_to_mirrored_digits, mirrored
from linalg_ui.classroom.lesson import Lesson
from linalg_ui.classroom.questions import a_share
from linalg_ui.classroom.stage import Stage
from linalg_ui.figures.digits import digit_rows
from linalg_ui.figures.spectrum import spectrum_bars
from linalg_ui.shell.links import whole_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.applications.export import lora_code
from linalg_ui.topics.applications.figures import accuracy_by_parameters
from linalg_ui.widgets.controls import bound
from linalg_ui.widgets.export import Export
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.writing.notation import percent

# At this rank the two factors are as large as the change itself.
_BREAK_EVEN = 32
_RANK = replace(whole_field("r", 8, 0, _BREAK_EVEN), subject=True)
FIELDS = (_RANK,)


@st.cache_resource(show_spinner=False, max_entries=1)
def _experiment() -> Adaptation:
    return adapt_to_mirrored_digits()


def lesson(state: PageState, stage: Stage) -> Lesson:
    with stage.controls:
        with st.spinner(t("applications.training")):
            experiment = _experiment()
        accuracies = experiment.accuracies
        rank = st.slider(t("applications.rank"), 0, _BREAK_EVEN, **bound(state, _RANK))
        st.markdown(
            t(
                "applications.setup",
                original=percent(experiment.original_accuracy),
                before=percent(accuracies[0]),
                held_out=experiment.held_out,
            )
        )

    def picture() -> None:
        examples = experiment.examples
        digits = digit_rows(examples, mirrored(examples), t("applications.mirrored"))
        chart(digits, t("applications.digits_alt"))
        accuracy = accuracy_by_parameters(experiment, rank, is_secret=state.sight.is_secret)
        chart(accuracy, t("applications.accuracy_alt"))

    return Lesson(
        question=lambda: replace(
            a_share("applications.ask.accuracy", accuracies[rank], rank=rank), picture=picture
        ),
        picture=picture,
        answer=lambda: _answer(experiment, rank),
        chart=lambda: _spectrum(experiment, rank),
        export=lambda: Export(lambda: lora_code(rank)),
    )


def _answer(experiment: Adaptation, rank: int) -> None:
    accuracies = experiment.accuracies
    notice(
        t(
            "applications.notice.lora",
            rank=rank,
            accuracy=percent(accuracies[rank]),
            stored=f"{experiment.parameters(rank):,}",
            full_accuracy=percent(accuracies[-1]),
            full=f"{experiment.full_parameters:,}",
        )
    )


def _spectrum(experiment: Adaptation, rank: int) -> None:
    bars = spectrum_bars(
        experiment.singular_values, rank, t("svd.layer_axis"), t("applications.change")
    )
    chart(bars, t("svd.spectrum_alt"))
    st.caption(t("applications.real_lora"))
