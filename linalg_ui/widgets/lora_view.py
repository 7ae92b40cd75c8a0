"""The idea behind LoRA, on a small real network."""

import streamlit as st

from linalg_core.lora import Adaptation, adapt_to_mirrored_digits, mirrored
from linalg_ui import questions, snippets
from linalg_ui.figures.applications import accuracy_by_parameters
from linalg_ui.figures.pca import digit_rows
from linalg_ui.figures.spectrum import spectrum_bars
from linalg_ui.links import whole_field
from linalg_ui.notation import percent
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets import prediction
from linalg_ui.widgets.controls import bound
from linalg_ui.widgets.layout import Slot, chart, notice
from linalg_ui.widgets.take_away import take_away

# At this rank the two factors are as large as the change itself.
_BREAK_EVEN = 32
_RANK = whole_field("r", 8, 0, _BREAK_EVEN)
FIELDS = (_RANK,)


@st.cache_resource(show_spinner=False, max_entries=1)
def _experiment() -> Adaptation:
    return adapt_to_mirrored_digits()


def show(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    with inputs:
        with st.spinner(t("applications.training")):
            experiment = _experiment()
        accuracies = experiment.accuracies
        st.markdown(
            t(
                "applications.setup",
                original=percent(experiment.original_accuracy),
                before=percent(accuracies[0]),
                held_out=experiment.held_out,
            )
        )
        examples = experiment.examples[2:8]
        chart(
            digit_rows(examples, mirrored(examples), t("applications.mirrored"), height=130),
            t("applications.digits_alt"),
        )
        rank = st.slider(t("applications.rank"), 0, _BREAK_EVEN, **bound(state, _RANK))
    if prediction.hides_answer(
        state, lambda: questions.a_share("accuracy", accuracies[rank], rank=rank), picture, answer
    ):
        return
    with picture:
        chart(accuracy_by_parameters(experiment, rank), t("applications.accuracy_alt"))
    if state.withholds_answer:
        return
    with answer:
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
        bars = spectrum_bars(
            experiment.singular_values, rank, t("svd.layer_axis"), t("applications.change")
        )
        chart(bars, t("svd.spectrum_alt"))
        st.caption(t("applications.real_lora"))
    take_away(state, lambda: snippets.lora_code(rank))
