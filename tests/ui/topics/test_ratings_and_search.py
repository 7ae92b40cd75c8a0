import numpy as np
import pytest

from linalg_core import parse_matrix, svd
from linalg_core.applications.ratings import factorise
from linalg_core.tables.selection import Selection
from linalg_ui.text import t
from linalg_ui.topics.ratings.examples import EXAMPLES
from linalg_ui.topics.ratings.figures import sum_of_layers
from tests.ui.headless import run_page, words_of
from tests.ui.topics.test_export import with_table

DOGS = "\nA dog barks.\nDogs chase cats.\nThe puppy barks."


def parameters(app, stem):
    return app.session_state["visit"].pages[stem].parameters()


def test_a_new_viewer_does_not_take_a_name_that_is_in_use():
    app = run_page("ratings", R="5,5;1,1;1,2", viewers=",Viewer 3,Viewer 4")
    next(button for button in app.button if button.label == "Viewer").click().run()
    assert "predict from: Viewer 5." in words_of(app)


def test_the_examples_are_named_in_the_readers_language():
    assert "Mum: recommend **Aliens**" in words_of(run_page("ratings", **EXAMPLES["one_blank"]))
    assert "엄마: **외계인**" in words_of(run_page("ratings", **EXAMPLES["one_blank"], lang="ko"))


def test_a_link_without_names_keeps_its_numbers_when_it_is_passed_on():
    app = run_page("ratings", R=EXAMPLES["one_blank"]["R"])
    for shown in (app, run_page("ratings", **parameters(app, "ratings"))):
        assert "Viewer 1: recommend **Film 2**" in words_of(shown)


@pytest.mark.parametrize("k", [1, 2, 3])
def test_the_layers_add_up_to_the_fit(k):
    values = parse_matrix(EXAMPLES["course"]["R"]).floats
    ratings = Selection(values, tuple("xyz"), tuple("abcd"), np.arange(4) + 1, ())
    given, fit, *layers = (table.z for table in sum_of_layers(ratings, svd(values), None, k).data)
    u, s, vt = np.linalg.svd(values, full_matrices=False)
    assert np.array_equal(given, values)
    assert np.allclose(fit, u[:, :k] * s[:k] @ vt[:k])
    assert np.allclose(layers[0], s[0] * np.outer(u[:, 0], vt[0]))
    assert np.allclose(sum(layers), fit)


@pytest.mark.parametrize(
    ("stem", "link", "answer"),
    [
        ("ratings", EXAMPLES["recommend"] | {"scene": "6"}, '"4.5"'),
        ("applications", {"tab": "lora", "predict": "1", "scene": "7"}, "r = 8: 9"),
    ],
)
def test_a_scenes_picture_keeps_its_answer_until_reveal(stem, link, answer):
    def drawn():
        return " ".join(chart.proto.spec for chart in app.get("plotly_chart"))

    app = run_page(stem, **link, lecture="svd", projector="1")
    assert "?" in drawn()
    assert answer not in drawn()
    next(button for button in app.button if button.key.startswith("next-")).click().run()
    assert answer in drawn()


def test_the_rank_k_table_stays_when_there_are_blanks():
    app = run_page("ratings", R="5,5,?;4,5,1;1,1,5;1,2,4")
    assert any(t("svd.rank_k", k=2) in chart.proto.spec for chart in app.get("plotly_chart"))
    offered = {button.proto.label for button in app.get("download_button")}
    assert offered == {t("table.save.predictions"), t("table.save.reconstruction", k=2)}


def test_every_viewer_of_a_large_table_gets_a_film_and_a_marked_cell():
    app = run_page("ratings", R=";".join(["5,5,1", "1,1,5", "5,?,1", "?,1,5"] * 5))
    listed = next(frame.value for frame in app.dataframe if "Viewer" in frame.value)
    assert len(listed) == 10
    assert [[who, film, "✓" in score] for who, film, score in listed.values[-2:]] == [
        ["Viewer 19", "Film 2", True],
        ["Viewer 20", "Film 1", False],
    ]
    assert "predicted ratings are green" in words_of(app)


def test_the_marks_of_a_large_table_are_its_predictions():
    values = np.tile([[5, 5, 1], [1, 1, 5], [5, np.nan, 1]], (5, 1))
    ratings = Selection(values, tuple("xyz"), tuple("abc") * 5, np.arange(15) + 1, ())
    result, guesses = factorise(values, 2)
    marks = sum_of_layers(ratings, result, guesses, 2).data[-1].z
    np.testing.assert_array_equal(marks, np.where(np.isnan(values), guesses.shown, np.nan))


@pytest.mark.parametrize(
    ("ratings", "slip"),
    [
        ("5,55,1;4,5,1;1,1,5;1,2,4", "Viewer 1, Film 2: **55**. All other ratings run from 1 to 5"),
        ("5,?,1;4,5,-1;1,1,5", "Viewer 2, Film 3: **−1**"),
        ("9,8,1;7,10,2;1,3,88", "Viewer 3, Film 3: **88**"),
        ("9,8,1;7,10,2;1,3,8", None),
        ("90,85,10;70,100,5;15,30,80", None),
        ("-2,2,1;1,-2,0;2,-1,-1", None),
        ("5,0,1;4,5,0;1,1,5", None),
        ("55", None),
    ],
)
def test_a_rating_off_the_scale_is_queried(ratings, slip):
    warnings = [warning.value for warning in run_page("ratings", R=ratings).warning]
    assert [slip in warning for warning in warnings] == ([True] if slip else [])


def test_a_blank_taken_as_zero_shows_no_rounding_noise():
    assert "would have been 0." in words_of(run_page("ratings", R="3,3,?;3,3,3;3,3,3"))


def test_the_columns_of_long_ratings_can_change_roles():
    app = with_table("ratings", "who,what,liking\na,x,5\na,y,4\nb,x,1\nb,y,5\nc,y,2")
    assert "Viewers: 3. Films: 2." in words_of(app)
    next(box for box in app.selectbox if box.label == "Viewer").set_value("what").run()
    assert "Viewers: 2. Films: 3." in words_of(app)
    app.selectbox(key="table-decimal-False-en").set_value("comma").run()
    assert "Viewers: 2. Films: 3." in words_of(app)


def test_a_query_gets_as_many_topics_as_it_needs_unless_k_is_chosen():
    documents = t("applications.example").strip() + DOGS
    app = run_page("applications", docs=documents, q="dog")
    assert app.slider[0].value == 3
    assert "“The puppy barks.”, shares no word" in words_of(app).replace("\\", "")
    assert "Topic 3" in app.get("plotly_chart")[0].proto.spec
    app.slider[0].set_value(2).run()
    assert "Raise k to 3" in words_of(app)
    assert parameters(app, "applications")["k"] == "2"


def test_a_passing_small_input_leaves_k_alone():
    app = run_page("applications")
    documents = app.text_area[0].value
    app.text_area[0].set_value("car\ncar").run()
    app.text_area[0].set_value(documents).run()
    assert app.slider[0].value == 2


def test_a_link_says_which_example_it_shows():
    shared = parameters(run_page("applications"), "applications")
    assert "automobile" in run_page("applications", **shared, lang="ko").text_area[0].value
    assert "승용차" in run_page("applications", tab="lsa", lang="ko").text_area[0].value
