"""Links that carry a page's input to another page."""

from collections.abc import Mapping

import streamlit as st

from linalg_ui.shell import sitemap
from linalg_ui.shell.address import visit
from linalg_ui.text import t

Links = Mapping[str, tuple[str, Mapping[str, str]]]


def carry(links: Links) -> None:
    """Each link is a page and its parameters, labelled by its name under `carry`."""
    for name, (stem, parameters) in links.items():
        st.page_link(
            sitemap.page(stem),
            label=t(f"carry.{name}"),
            icon=":material/arrow_forward:",
            query_params={**parameters, **visit().site.parameters()},
        )
