from xml.etree import ElementTree

import pytest

from linalg_ui.shell.sitemap import HOME, ICONS
from linalg_ui.topics.home.pictures import picture_of
from tests.ui.headless import run_link, words_of

STOPS = [stem for stem in ICONS if stem != HOME]


@pytest.mark.parametrize("stem", STOPS)
def test_each_stop_has_a_small_picture_without_words(stem):
    picture = ElementTree.fromstring(picture_of(stem))
    assert len(picture) > 0
    assert len(picture_of(stem)) < 20_000
    assert {sign for sign in "".join(picture.itertext()) if sign.isalpha()} <= {"λ"}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_home_leads_to_every_stop_without_a_chart_or_an_editor(language):
    page = run_link(f"home?lang={language}")
    links = [link.proto for link in page.get("page_link")]
    assert [link.page for link in links if not link.query_string] == STOPS
    tours = [link.page for link in links if "tour=1" in link.query_string]
    assert tours == ["eigen", "eigen", "svd", "pca"]
    assert all(picture_of(stem) in words_of(page) for stem in STOPS)
    assert not page.get("plotly_chart")
    assert not page.dataframe
