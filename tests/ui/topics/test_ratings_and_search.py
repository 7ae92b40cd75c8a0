from linalg_ui.text import t
from tests.ui.headless import run_page, words_of
from tests.ui.topics.test_export import with_table

DOGS = "\nA dog barks.\nDogs chase cats.\nThe puppy barks."


def parameters(app, stem):
    return app.session_state["visit"].pages[stem].parameters()


def test_a_new_viewer_does_not_take_a_name_that_is_in_use():
    app = run_page("ratings", R="5,5;1,1;1,2", viewers=",Viewer 3,Viewer 4")
    next(button for button in app.button if button.label == "Viewer").click().run()
    assert "predict from: Viewer 5." in words_of(app)


def test_the_rank_k_table_stays_when_there_are_blanks():
    app = run_page("ratings", R="5,5,?;4,5,1;1,1,5;1,2,4")
    assert any(t("svd.rank_k", k=2) in chart.proto.spec for chart in app.get("plotly_chart"))
    offered = {button.proto.label for button in app.get("download_button")}
    assert offered == {t("table.save.predictions"), t("table.save.reconstruction", k=2)}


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
