import html
import re

import pytest

from linalg_core.practice.marking import Choice
from linalg_core.practice.problem import RIGHT
from linalg_ui.shell.links import link_to
from linalg_ui.text import catalogue, t
from linalg_ui.topics.practice.sheets import answer_text, sheet
from tests.core.practice.test_problems import every_topic_and_level, some_problems
from tests.harness import ROOT
from tests.ui.headless import run_page, words_of


def boxes_of(app):
    return {box.label: box.value for box in app.text_input if box.form_id}


@every_topic_and_level
def test_every_model_answer_that_is_printed_is_accepted(topic, level):
    for problem in some_problems(topic, level):
        printed = answer_text(problem)
        if isinstance(problem.answer, Choice):
            options = {t(f"practice.option.{name}"): name for name in problem.answer.options}
            assert problem.mark(options[printed]) == RIGHT
            continue
        on_paper = html.unescape(re.search("<b>(.*?)</b>", sheet([(1, problem)], "", key=True))[1])
        only_exact = re.sub(r" ≈ [^,]+| \([\d.]+%\)", "", printed)
        only_rounded = re.sub(r"[^ ]+ ≈ |^[\d/]+ (?=\([\d.]+%)", "", printed)
        for text in (on_paper, printed, only_exact, only_rounded):
            assert problem.mark(text) == RIGHT, text


@pytest.mark.parametrize(
    ("number", "answer", "boxes", "read"),
    [
        ("9", "C=1, m=0.8", {"m": "0.8", "c": "1"}, "m&nbsp;$= 0.8$"),
        ("2", "y=-2, x=1", {"v, entry 1": "1", "v, entry 2": "-2"}, r"1 \\ -2"),
        ("3", "80", {"Share": "80"}, r"= 80\%"),
        ("7", "10^0.5", {"Frobenius error": "10^0.5"}, r"\sqrt{10} \approx 3.162"),
    ],
)
def test_a_link_fills_the_boxes_and_shows_what_was_read(number, answer, boxes, read):
    app = run_page("practice", n=number, answer=answer)
    assert boxes_of(app) == boxes
    assert read in words_of(app) and app.success


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("number", "answer"), [("1", "5"), ("3", "0,8"), ("9", "*a*=1"), ("4", " ")]
)
def test_what_is_unclear_gets_a_question_and_no_mark(number, answer, language):
    app = run_page("practice", n=number, answer=answer, lang=language)
    assert app.info and not app.warning and not app.success


def test_every_question_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "linalg_core").rglob("*.py"))
    asked = {f"check.ask.{code}" for code in re.findall(r'Unclear\("(\w+)"', source)}
    assert asked and asked <= catalogue("en").keys()


def test_only_a_new_wrong_answer_brings_the_hint():
    app = run_page("practice", n="7")
    for text, hints in (("10", 0), ("10", 0), ("4", 1)):
        next(box for box in app.text_input if box.form_id).set_value(text)
        next(button for button in app.button if button.label == "Check").click().run()
        assert len(app.warning) == 1 and len(app.info) == hints


def press(app, label):
    next(button for button in app.button if button.label == label).click().run()
    assert not app.exception and not app.error


def answer(app, text):
    next(box for box in app.text_input if box.form_id).set_value(text)
    press(app, "Check")


def test_a_problem_solved_after_its_solution_is_revisited_until_a_retry_solves_it():
    app = run_page("practice", n="3", help="2")
    answer(app, "80%")
    for _ in range(7):
        press(app, "Next problem")
    press(app, "See how you did")
    assert app.header[0].value == "0 of 10 solved"
    assert "Problem 3: solved after seeing the answer" in words_of(app)
    assert [link.proto.page for link in app.get("page_link")] == ["pca"]
    press(app, "Retry what you missed")
    assert boxes_of(app) == {"Share": ""}
    answer(app, "0.8")
    app.query_params = {"summary": "1"}
    assert app.run().header[0].value == "1 of 10 solved"
    assert not app.get("page_link")
    press(app, "Next ten")
    assert app.header[0].value == "Problem 11"


@pytest.mark.parametrize(
    ("link", "number"),
    [({"topic": "mixed"}, 2), ({"seed": "course"}, 1), ({"help": "1"}, 1), ({"n": "1"}, 1)],
)
def test_only_a_link_that_names_no_problem_goes_on_from_the_last_solved(link, number):
    app = run_page("practice", n="1", level="1", answer="5, 2")
    press(app, "Check")
    app.session_state["visit"].travel(link_to("practice", link))
    assert app.run().header[0].value == f"Problem {number}"


def test_going_on_does_not_hide_what_is_wrong_with_a_link():
    assert "topic" in run_page("practice", topic="knitting").warning[0].value
