import pytest

from linalg_core.practice import TOPICS
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture, scene_name
from linalg_ui.classroom.onward import PRACTICE_OF
from linalg_ui.shell import sitemap
from linalg_ui.text import literal, t, words_under
from tests.lectures import scene_numbers
from tests.ui.headless import run_link, words_of

# The scenes of the first release, in the order in which its links number them.
RELEASED = {
    "eigenvalues": "turning lines by_hand shear rotation saddle power growth",
    "svd": "ellipse gram space photo flag blank lora",
    "data": "widest groups units line three angle overfit",
}


@pytest.mark.parametrize("name", NAMES)
def test_a_released_scene_keeps_its_number(name):
    numbers = scene_numbers(name)
    assert len(set(numbers)) == len(numbers)
    for number, released in enumerate(RELEASED[name].split(), 1):
        assert scene_name(name, numbers.index(number) + 1) == released


def test_an_old_link_opens_under_its_question_and_says_where_that_now_stands():
    app = run_link("eigen?A=1,1;0,1&predict=1&lecture=eigenvalues&scene=4")
    assert app.title[0].value == literal(t("lectures.eigenvalues.shear.question"))
    numbers = scene_numbers("eigenvalues")
    assert f"{numbers.index(4) + 1}/{len(numbers)}" in words_of(app)


@pytest.mark.parametrize("name", NAMES)
def test_every_scene_has_its_words_for_a_tour_and_no_others_are_kept(name):
    scenes = [scene_name(name, place) for place in range(1, len(scene_numbers(name)) + 1)]
    expected = [f"{scene}.{part}" for scene in scenes for part in ("look", "why")]
    assert list(words_under(f"tours.{name}")) == expected


def test_a_tour_keeps_its_reason_back_until_it_is_asked_for():
    link = f"{ready_lecture('eigenvalues').scenes[0].link}&lecture=eigenvalues"
    look, why = (t(f"tours.eigenvalues.turning.{part}") for part in ("look", "why"))
    before, after = (words_of(run_link(f"{link}&tour=1{end}")) for end in ("", "&takeaway=1"))
    assert look in before and why not in before
    assert why in after and look not in after
    assert look not in words_of(run_link(link))


def test_the_sigma_that_changes_the_dimension_is_not_square():
    link = ready_lecture("svd").scenes[scene_numbers("svd").index(3)].link
    words = words_of(run_link(f"{link}&lecture=svd&scene=3&tour=1&takeaway=1"))
    assert r"4 & 0 \\ 0 & 0.707 \\ 0 & 0" in words


def test_the_way_on_leads_through_every_topic_to_practice():
    assert [*PRACTICE_OF, "practice"] == list(sitemap.SCENE_PAGES)
    assert set(PRACTICE_OF.values()) <= set(TOPICS)
    for stem, following in (("symmetric", "power_method"), ("least_squares", "practice")):
        practise, onward = run_link(f"{stem}?lang=ko").get("page_link")[-2:]
        assert practise.proto.query_string == f"topic={PRACTICE_OF[stem]}&lang=ko"
        assert onward.proto.page == following
