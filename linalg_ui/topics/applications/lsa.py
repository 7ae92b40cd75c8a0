"""Latent semantic analysis of a few typed documents."""

from dataclasses import replace
from functools import partial

import numpy as np
import streamlit as st

from linalg_core import InputError, limits
from linalg_core.applications.lsa import TopicModel, topic_model
from linalg_core.numerics.arrays import Floats
from linalg_ui.classroom.lesson import Lesson
from linalg_ui.classroom.question import Question
from linalg_ui.classroom.stage import Stage
from linalg_ui.shell.address import PROJECTOR, visit
from linalg_ui.shell.links import Field, choice_field, text_field, whole_field
from linalg_ui.shell.scratch import ScratchKey
from linalg_ui.shell.state import PageState
from linalg_ui.text import LANGUAGES, explain, language, t
from linalg_ui.topics.applications.export import lsa_code
from linalg_ui.topics.applications.lsa_views import (
    details,
    ranking,
    term_matrix,
    topic_map,
)
from linalg_ui.widgets.controls import fitting_rank, synced
from linalg_ui.widgets.export import Export
from linalg_ui.widgets.results import Results

# Empty means the example.
_DOCUMENTS = replace(text_field("docs", limits.DOCUMENT_CHARACTERS), subject=True)
_QUERY = replace(text_field("q", 200), subject=True)
# The language of the example. A link without it shows the reader's.
_EXAMPLE = replace(choice_field("example", ("", *LANGUAGES)), subject=True)
_CHOSEN_TOPICS = replace(whole_field("k", 2, 1, limits.DOCUMENTS), subject=True)
# Until k is chosen it is 0, which means two topics, or as many as the query needs.
_TOPICS = Field[int](
    "k", "", lambda text: _CHOSEN_TOPICS.read(text) if text else 0, lambda k: str(k or "")
)
FIELDS = (_DOCUMENTS, _QUERY, _EXAMPLE, _TOPICS)


_LAST_GOOD = ScratchKey[str](str)
# The reader's language in the last run, and the state's generation then.
_LAST_READ = ScratchKey[tuple[str, int] | None](lambda: None)


def lesson(state: PageState, stage: Stage) -> Lesson:
    example_language = _example_language(state)
    documents, model, query = _texts(state, stage, example_language)
    kept = Results(state, "\n".join(documents))
    asked = model.query_counts(query)
    needed = model.topics_needed(asked)
    with stage.controls:
        k = _topics_slider(state, model.factors.rank, max([2, *needed.values()]))
    # The link must say whose example it shows. Storing that would hide a broken link's message.
    in_link = "" if state[_DOCUMENTS] else example_language
    if state[_EXAMPLE] != in_link and not state.problems:
        state[_EXAMPLE] = in_link
    names = [f"D{index + 1}" for index in range(len(documents))]
    return Lesson(
        question=lambda: _question(kept, model, names, asked, k),
        picture=lambda: topic_map(kept, model, names, asked, k),
        answer=lambda: ranking(model, documents, names, asked, k),
        details=lambda: details(kept, model, names),
        export=lambda: Export(lambda: lsa_code(model, asked, k)),
    )


def _example_language(state: PageState) -> str:
    """The link's, except that an untouched example follows its reader to another language."""
    now = language.get()
    before, generation = state.scratch[_LAST_READ] or (now, state.generation)
    state.scratch[_LAST_READ] = now, state.generation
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


def _texts(
    state: PageState, stage: Stage, example_language: str
) -> tuple[list[str], TopicModel, str]:
    """The boxes for the documents and the query, and what they hold."""
    example, example_query = _example(example_language)
    text = state[_DOCUMENTS] or example
    query = state[_QUERY] or ("" if state[_DOCUMENTS] else example_query)

    def store(field: Field[str], new: str) -> None:
        if not state[_DOCUMENTS]:  # from now on the example is the visitor's own text
            state[_DOCUMENTS], state[_QUERY] = text, state[_QUERY] or query
        state[field] = new

    lacks_room = visit().site[PROJECTOR] or state.sight.is_embedded
    documents = stage.more(_DOCUMENTS) if lacks_room else stage.controls
    documents.text_area(
        t("applications.documents"),
        height=280,
        max_chars=limits.DOCUMENT_CHARACTERS,
        **synced("lsa-documents", text, partial(store, _DOCUMENTS)),
    )
    query_slot = stage.controls if state.sight.is_embedded else stage.input
    query_slot.text_input(
        t("applications.query"),
        max_chars=200,
        **synced("lsa-query", query, partial(store, _QUERY)),
    )
    with stage.messages:
        return *_last_good(state, text, example), query


def _topics_slider(state: PageState, rank: int, usual: int) -> int:
    k = fitting_rank(state, _TOPICS, rank) if state[_TOPICS] else min(usual, rank)
    if rank > 1 and (usual > 2 or not state.sight.is_embedded):  # the map shows two topics
        store = partial(state.__setitem__, _TOPICS)
        st.slider(t("applications.topics"), 1, rank, **synced(f"lsa-topics-{rank}", k, store))
    return k


def _question(
    kept: Results, model: TopicModel, names: list[str], asked: Floats, k: int
) -> Question | None:
    similarity, shared = model.similarities(asked, k), model.shared_terms(asked)
    others = {names[index]: similarity[index] for index in np.flatnonzero(shared == 0).tolist()}
    highest = max((cosine for cosine in others.values() if not np.isnan(cosine)), default=None)
    best = [name for name, cosine in others.items() if cosine == highest]
    if not asked.any() or len(best) != 1 or len(others) < 2:
        return None
    return Question(
        t("applications.ask.closest"),
        best[0],
        {name: name for name in others},
        picture=lambda: term_matrix(kept, model, names),
    )


def _last_good(state: PageState, text: str, example: str) -> tuple[list[str], TopicModel]:
    def analysed(lines: str) -> tuple[list[str], TopicModel]:
        documents = [line.strip() for line in lines.splitlines() if line.strip()]
        kept = Results(state, "\n".join(documents))
        return documents, kept.get("model", lambda: topic_model(documents))

    try:
        result = analysed(text)
    except InputError as error:
        st.error(explain(error))
        return analysed(state.scratch[_LAST_GOOD] or example)
    state.scratch[_LAST_GOOD] = text
    return result
