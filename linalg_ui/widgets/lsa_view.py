"""Latent semantic analysis of a few typed documents."""

from functools import partial

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from linalg_core import InputError, limits
from linalg_core.arrays import Floats
from linalg_core.lsa import TopicModel, topic_model
from linalg_ui import palette, snippets
from linalg_ui.figures.heatmap import heatmap
from linalg_ui.figures.shared_map import Group, shared_map
from linalg_ui.links import Field, choice_field, text_field, whole_field
from linalg_ui.notation import number
from linalg_ui.state import PageState
from linalg_ui.text import LANGUAGES, explain, language, literal, t
from linalg_ui.widgets import prediction
from linalg_ui.widgets.controls import fitting_rank, synced
from linalg_ui.widgets.layout import Slot, chart, notice
from linalg_ui.widgets.tables import markdown_table
from linalg_ui.widgets.take_away import take_away

# Empty means the example.
_DOCUMENTS = text_field("docs", limits.DOCUMENT_CHARACTERS)
_QUERY = text_field("q", 200)
# The language of the example. A link without it shows the reader's.
_EXAMPLE = choice_field("example", ("", *LANGUAGES))
_CHOSEN_TOPICS = whole_field("k", 2, 1, limits.DOCUMENTS)
# Until k is chosen it is 0, which means two topics, or as many as the query needs.
_TOPICS = Field[int](
    "k", "", lambda text: _CHOSEN_TOPICS.read(text) if text else 0, lambda k: str(k or "")
)
FIELDS = (_DOCUMENTS, _QUERY, _EXAMPLE, _TOPICS)

_MOST_RANKED = 8


def show(state: PageState, inputs: Slot, picture: Slot, answer: Slot) -> None:
    example_language = _example_language(state)
    with inputs:
        documents, model, query = _texts(state, example_language)
        asked = model.query_counts(query)
        needed = model.topics_needed(asked)
        k = _topics_slider(state, model.factors.rank, max([2, *needed.values()]))
    # The link must say whose example it shows. Storing that would hide a broken link's message.
    in_link = "" if state[_DOCUMENTS] else example_language
    if state[_EXAMPLE] != in_link and not state.problems:
        state[_EXAMPLE] = in_link
    similarity, shared = model.similarities(asked, k), model.shared_terms(asked)
    names = [f"D{index + 1}" for index in range(len(documents))]
    if prediction.hides_answer(
        state, lambda: _question(asked, shared, similarity, names), picture, answer
    ):
        return
    with picture:
        second = max([2, *(topic for topic in needed.values() if topic <= k)])
        titles = t("applications.topic", index=1), t("applications.topic", index=second)
        chart(
            shared_map(_groups(model, names, asked, second), titles, height=520, least_width=320),
            t("applications.map_alt"),
        )
    if state.withholds_answer:
        return
    with answer:
        order = np.lexsort((-shared, -similarity)).tolist()
        notice(_sentence(model, documents, asked, k))
        header = [t(f"applications.{name}") for name in ("document", "cosine", "shared")]
        rows = [
            [
                f"**{names[i]}** {literal(documents[i])}",
                "–" if np.isnan(similarity[i]) else number(round(similarity[i], 2)),
                str(shared[i]),
            ]
            for i in order[:_MOST_RANKED]
        ]
        st.markdown(markdown_table(header, rows))
        if needed and np.isnan(similarity[order[:_MOST_RANKED]]).any():
            st.caption(t("applications.no_cosine"))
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


def _example_language(state: PageState) -> str:
    """The link's, except that an untouched example follows its reader to another language."""
    now = language.get()
    before, generation = state.scratch.get("language", (now, state.generation))
    state.scratch["language"] = now, state.generation
    same_link = generation == state.generation
    if same_link and state[_EXAMPLE] == before and not state[_QUERY]:
        return now
    return state[_EXAMPLE] or now


def _example(code: str) -> tuple[str, str]:
    """The documents and the query."""
    readers = language.set(code)
    try:
        return t("applications.example").strip(), t("applications.example_query")
    finally:
        language.reset(readers)


def _texts(state: PageState, example_language: str) -> tuple[list[str], TopicModel, str]:
    """The boxes for the documents and the query, and what they hold."""
    example, example_query = _example(example_language)
    text = state[_DOCUMENTS] or example
    query = state[_QUERY] or ("" if state[_DOCUMENTS] else example_query)

    def store(field: Field[str], new: str) -> None:
        if not state[_DOCUMENTS]:  # from now on the example is the visitor's own text
            state[_DOCUMENTS], state[_QUERY] = text, state[_QUERY] or query
        state[field] = new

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
    return *_last_good(state, text, example), query


def _topics_slider(state: PageState, rank: int, usual: int) -> int:
    k = fitting_rank(state, _TOPICS, rank) if state[_TOPICS] else min(usual, rank)
    if rank > 1:
        store = partial(state.__setitem__, _TOPICS)
        st.slider(t("applications.topics"), 1, rank, **synced(f"lsa-topics-{rank}", k, store))
    return k


def _question(
    asked: Floats, shared: NDArray[np.int64], similarity: Floats, names: list[str]
) -> prediction.Question | None:
    others = {names[index]: similarity[index] for index in np.flatnonzero(shared == 0).tolist()}
    highest = max((cosine for cosine in others.values() if not np.isnan(cosine)), default=None)
    best = [name for name, cosine in others.items() if cosine == highest]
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


def _groups(model: TopicModel, names: list[str], asked: Floats, second: int) -> list[Group]:
    terms, documents, query = model.plane(asked, second)
    groups = [
        Group(t("applications.terms"), terms, model.terms, palette.INPUT, "circle"),
        Group(t("applications.document"), documents, names, palette.OUTPUT, "diamond"),
    ]
    if asked.any():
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


def _sentence(model: TopicModel, documents: list[str], asked: Floats, k: int) -> str:
    needed = model.topics_needed(asked)
    if not needed:
        return t("applications.notice.unknown")
    term = max(needed, key=needed.__getitem__)
    if needed[term] > k:
        return t("applications.notice.left_out", term=literal(term), needed=needed[term])
    if k == 1:
        return t("applications.notice.one_topic")
    if (found := model.found_by_topic(asked, k)) is not None:
        cosine = number(round(model.similarities(asked, k)[found], 2))
        text = literal(documents[found])
        return t("applications.notice.found", index=found + 1, text=text, cosine=cosine)
    for fewer in reversed(range(max(needed[term], 2), k)):
        if model.found_by_topic(asked, fewer) is not None:
            return f"{t('applications.notice.none')} {t('applications.notice.fewer', k=fewer)}"
    return t("applications.notice.none")
