"""The map, the ranking and the counts of latent semantic analysis."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from linalg_core.applications.lsa import TopicModel
from linalg_core.numerics.arrays import Floats
from linalg_ui.figures import palette
from linalg_ui.figures.heatmap import heatmap
from linalg_ui.figures.shared_map import Group, shared_map
from linalg_ui.text import literal, t
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import markdown_table
from linalg_ui.widgets.results import Results
from linalg_ui.writing.notation import number

_MOST_RANKED = 8


def topic_map(kept: Results, model: TopicModel, names: list[str], asked: Floats, k: int) -> None:
    needed = model.topics_needed(asked)
    second = max([2, *(topic for topic in needed.values() if topic <= k)])
    titles = t("applications.topic", index=1), t("applications.topic", index=second)
    figure = kept.shown(
        "map",
        lambda: shared_map(_groups(model, names, asked, second), titles, (280, 300)),
        asked.tobytes(),
        second,
    )
    chart(figure, t("applications.map_alt"))


def ranking(
    model: TopicModel, documents: list[str], names: list[str], asked: Floats, k: int
) -> None:
    similarity, shared = model.similarities(asked, k), model.shared_terms(asked)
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
    if asked.any() and np.isnan(similarity[order[:_MOST_RANKED]]).any():
        st.caption(t("applications.no_cosine"))


def term_matrix(kept: Results, model: TopicModel, names: list[str]) -> None:
    chart(kept.shown("counts", lambda: _counts(model, names)), t("applications.matrix_alt"))


def _counts(model: TopicModel, names: list[str]) -> go.Figure:
    return heatmap(
        model.counts,
        t("applications.term_matrix"),
        rows=model.terms,
        columns=names,
        limits=(0, model.counts.max()),
        height=min(100 + 22 * len(model.terms), 700),
    )


def details(kept: Results, model: TopicModel, names: list[str]) -> None:
    with st.container(width=640):
        term_matrix(kept, model, names)


def _groups(model: TopicModel, names: list[str], asked: Floats, second: int) -> list[Group]:
    terms, documents, query = model.plane(asked, second)
    # A document is the sum of its terms, which would huddle at the origin. Only angles count.
    longest = max(np.abs(terms).max(), np.abs(query).max())
    zoom = max(int(np.abs(documents).max() / longest), 1)
    times = f" ×{zoom}" if zoom > 1 else ""
    groups = [
        Group(t("applications.terms") + times, zoom * terms, model.terms, palette.INPUT, "circle"),
        Group(t("applications.document"), documents, names, palette.OUTPUT, "diamond"),
    ]
    if asked.any():
        label, point = t("applications.query"), zoom * query[None, :]
        groups.append(
            Group(label + times, point, [label], palette.direction(0), "star-open", rays=True)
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
