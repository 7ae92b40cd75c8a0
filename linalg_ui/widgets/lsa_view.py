"""Latent semantic analysis of a few typed documents."""

from functools import partial

import numpy as np
import streamlit as st

from linalg_core import InputError, limits
from linalg_core.arrays import Floats
from linalg_core.lsa import TopicModel, topic_model
from linalg_ui import palette, snippets
from linalg_ui.figures.heatmap import heatmap
from linalg_ui.figures.shared_map import Group, shared_map
from linalg_ui.links import Field, text_field, whole_field
from linalg_ui.notation import number
from linalg_ui.state import PageState
from linalg_ui.text import explain, literal, t
from linalg_ui.widgets import prediction
from linalg_ui.widgets.controls import rank_slider, synced
from linalg_ui.widgets.layout import Slot, chart, notice
from linalg_ui.widgets.tables import markdown_table
from linalg_ui.widgets.take_away import take_away

# Empty means the example in the reader's language.
_DOCUMENTS = text_field("docs", limits.DOCUMENT_CHARACTERS)
_QUERY = text_field("q", 200)
_TOPICS = whole_field("k", 2, 1, limits.DOCUMENTS)
FIELDS = (_DOCUMENTS, _QUERY, _TOPICS)

_CLOSE = 0.7
_MOST_RANKED = 8


def show(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    example, example_query = t("applications.example").strip(), t("applications.example_query")
    text = state[_DOCUMENTS] or example
    query = state[_QUERY] or ("" if state[_DOCUMENTS] else example_query)

    def store(field: Field[str], new: str) -> None:
        if not state[_DOCUMENTS]:  # from now on the example is the visitor's own text
            state[_DOCUMENTS], state[_QUERY] = text, query
        state[field] = new

    with inputs:
        st.text_area(
            t("applications.documents"),
            height=230,
            max_chars=limits.DOCUMENT_CHARACTERS,
            **synced("lsa-documents", text, partial(store, _DOCUMENTS)),
        )
        st.text_input(
            t("applications.query"),
            max_chars=200,
            **synced("lsa-query", query, partial(store, _QUERY)),
        )
        documents, model = _last_good(state, text, example)
        k = rank_slider(state, _TOPICS, t("applications.topics"), model.factors.rank)
    asked = model.query_counts(query)
    similarity, shared = (
        model.similarities(asked, k),
        (model.counts > 0).T @ (asked > 0).astype(int),
    )
    names = [f"D{index + 1}" for index in range(len(documents))]
    if prediction.hides_answer(
        state, lambda: _question(asked, shared, similarity, names), picture, answer
    ):
        return
    with picture:
        chart(
            shared_map(_groups(model, names, asked), height=520, least_width=320),
            t("applications.map_alt"),
        )
    with answer:
        order = np.argsort(-similarity, kind="stable").tolist()
        notice(
            _sentence(
                k,
                asked,
                [i for i in order if not shared[i] and similarity[i] > _CLOSE],
                documents,
                similarity,
            )
        )
        header = [t(f"applications.{name}") for name in ("document", "cosine", "shared")]
        rows = [
            [
                f"**{names[i]}** {literal(documents[i])}",
                number(round(similarity[i], 2)),
                str(shared[i]),
            ]
            for i in order[:_MOST_RANKED]
        ]
        st.markdown(markdown_table(header, rows))
    counts = heatmap(
        model.counts,
        t("applications.term_matrix"),
        rows=model.terms,
        columns=names,
        limits=(0, model.counts.max()),
        height=min(100 + 22 * len(model.terms), 700),
    )
    with st.container(width=640):
        chart(counts, t("applications.matrix_alt"))
    take_away(state, lambda: snippets.lsa_code(model, asked, k))


def _question(
    asked: Floats, shared: Floats, similarity: Floats, names: list[str]
) -> prediction.Question | None:
    others = {names[index]: similarity[index] for index in np.flatnonzero(shared == 0).tolist()}
    best = [name for name, cosine in others.items() if cosine == max(others.values())]
    if not asked.any() or len(best) != 1 or len(others) < 2:
        return None
    return prediction.Question(t("predict.ask.closest"), best[0], {name: name for name in others})


def _last_good(state: PageState, text: str, example: str) -> tuple[list[str], TopicModel]:
    def analysed(lines: str) -> tuple[list[str], TopicModel]:
        documents = [line.strip() for line in lines.splitlines() if line.strip()]
        return documents, topic_model(documents)

    try:
        result = analysed(text)
    except InputError as error:
        st.error(explain(error))
        return analysed(state.scratch.get("documents", example))
    state.scratch["documents"] = text
    return result


def _groups(model: TopicModel, names: list[str], asked: Floats) -> list[Group]:
    terms, documents, query = model.plane(asked)
    groups = [
        Group(t("applications.terms"), terms, model.terms, palette.INPUT, "circle"),
        Group(t("applications.document"), documents, names, palette.OUTPUT, "diamond"),
    ]
    if query.any():
        label = t("applications.query")
        groups.append(
            Group(
                label,
                query[None, :],
                [label],
                palette.direction(0),
                "star-open",
                rays=True,
            )
        )
    return groups


def _sentence(
    k: int, asked: Floats, found: list[int], documents: list[str], similarity: Floats
) -> str:
    if not asked.any():
        return t("applications.notice.unknown")
    if k == 1:
        return t("applications.notice.one_topic")
    if not found:
        return t("applications.notice.none")
    text, cosine = literal(documents[found[0]]), number(round(similarity[found[0]], 2))
    return t("applications.notice.found", index=found[0] + 1, text=text, cosine=cosine)
