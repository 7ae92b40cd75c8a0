"""The end of a topic: where to practise it, and what comes next."""

from itertools import pairwise

import streamlit as st

from linalg_core.practice import MIXED
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import LANGUAGE, LECTURE, PROJECTOR, ROOM, visit
from linalg_ui.text import t

# The topics in the order of the course, each with the kind of problem that goes with it.
PRACTICE_OF = {
    "eigen": "eigenvalues",
    "symmetric": "definiteness",
    "power_method": "power_step",
    "svd": "singular_values",
    "image": "low_rank",
    "ratings": "low_rank",
    "applications": "low_rank",
    "pca": "pca",
    "least_squares": "least_squares",
}
_NEXT = dict(pairwise([*PRACTICE_OF, "practice"]))


def onward(stem: str) -> None:
    site = visit().site
    settings = site.parameters_for(LANGUAGE, PROJECTOR, ROOM)
    with st.container(key="onward", horizontal=True, horizontal_alignment="distribute"):
        st.page_link(
            sitemap.page("practice"),
            label=t("shell.practise"),
            icon=":material/edit:",
            query_params={"topic": PRACTICE_OF[stem], **settings},
        )
        if not site[LECTURE]:  # a lecture has its own Next
            is_last = _NEXT[stem] == "practice"
            title = t("shell.everything") if is_last else t(f"{_NEXT[stem]}.title")
            st.page_link(
                sitemap.page(_NEXT[stem]),
                label=t("shell.next_topic", title=title),
                icon=":material/arrow_forward:",
                icon_position="right",
                query_params={"topic": MIXED, **settings} if is_last else None,
            )
