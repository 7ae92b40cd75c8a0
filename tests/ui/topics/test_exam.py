"""Staged problems and concept questions, on the page, on paper and in a lecture."""

import re
from random import Random

import pytest

from linalg_core.practice import practice_problem
from linalg_core.practice.concepts import STATEMENTS, concept
from linalg_core.practice.exam import DECISIONS
from linalg_ui.classroom.lectures.files import read_lecture, to_text
from linalg_ui.classroom.lectures.model import Lecture
from linalg_ui.text import catalogue
from linalg_ui.topics.practice.sheets import sheet
from linalg_ui.topics.practice.to_lecture import concept_scene
from tests.core.practice.test_exam import (
    PLAIN,
    TALL,
    as_answer,
    every_staged_topic,
    some_problems,
    worked_by_sympy,
)
from tests.harness import ROOT
from tests.ui.headless import run_page, words_of
from tests.ui.topics.test_practice import answer, boxes_of, press
from tests.ui.writing.test_steps import assert_all_true


@every_staged_topic
def test_the_worked_steps_are_true(topic, level):
    for problem in some_problems(topic, level)[:4]:
        assert_all_true(problem.solve())


@every_staged_topic
def test_a_whole_answer_in_a_link_is_right(topic, level):
    stages = worked_by_sympy(practice_problem("course", topic, level, 1), Random(0))
    link = {"topic": topic, "level": str(level), "lang": "ko" if level == 2 else "en"}
    app = run_page("practice", **link, answer=as_answer(stages), help="2")
    assert app.success and not app.warning and not boxes_of(app)


def test_each_stage_opens_after_the_last_and_has_its_own_hint():
    problem = practice_problem("course", "svd_by_hand", 1, 1)
    first, *rest = (as_answer([stage]) for stage in worked_by_sympy(problem, Random(0)))
    app = run_page("practice", topic="svd_by_hand", n="1")
    assert list(boxes_of(app)) == ["a", "b", "c"]
    for text in ("1, 99, 0", "1, 98, 0"):
        answer(app, text)
    assert "Stage 1" in app.warning[0].value and "trace of AᵀA" in app.warning[0].value
    assert "Subtract λ" in app.info[0].value
    answer(app, first.replace("|", ", "))
    assert list(boxes_of(app)) == ["λ₁", "λ₂"] and not app.info and not app.warning
    press(app, "Check")
    assert app.info and not app.warning
    for stage in rest:
        boxes = [box for box in app.text_input if box.form_id]
        for box, text in zip(boxes, re.split("[|!]", stage), strict=True):
            box.set_value(text)
        press(app, "Check")
    assert app.success
    app.query_params = {"topic": "svd_by_hand", "summary": "1"}
    assert app.run().header[0].value == "1 of 10 solved"


def test_every_cause_has_its_words():
    source = (ROOT / "linalg_core/practice/exam.py").read_text("utf-8")
    causes = [*re.findall(r'Mark\("(\w+)"', source), *(f"chose_{each}" for each in DECISIONS)]
    assert {f"exam.cause.{cause}" for cause in causes} <= catalogue("en").keys()


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("third", "diagonal"),
    [
        ("(-1,1,2)/√6", "2|5|2"),
        ("(-1,1,2)/√6", "2|5|3"),
        ("(-1,1,2)/√6", "2|5|5"),
        ("(-1,1,2)/√6", "5|2|2"),
        ("(0,1,1)/√2", "2|5|2"),
        ("-1,1,2", "2|5|2"),
        ("1,0,0", "2|5|2"),
    ],
)
def test_a_verdict_calls_the_factors_q_and_lambda_as_the_question_does(third, diagonal, language):
    earlier = "1|-9|24|-20!2|5|2!1|1|0|-1|1|-1|0|1|1"
    text = f"{earlier}!(1,1,0)/√2|||(-1,1,-1)/√3|||{third}!{diagonal}"
    link = {"topic": "orthogonally_diagonalise", "level": "3", "n": "1", "lang": language}
    app = run_page("practice", **link, answer=text)
    (said,) = (*app.success, *app.warning)
    assert re.search("[QΛ]", said.value) and not re.search("[PD](?![a-z])", said.value)


def test_the_key_answers_each_part_that_the_worksheet_asks():
    worksheet, key = (sheet([(1, PLAIN), (2, TALL)], "", key=flag) for flag in (False, True))
    assert worksheet.count("<li") == key.count("<li") == 10
    for result in (
        "−λ³ + 6λ² − 9λ + 4",
        "λ = 4: (1, 1, 1); λ = 1:",
        "λ² − 4λ<",
        "Yes",
        "<td>√2/2</td>",
    ):
        assert result in key and result not in worksheet
    assert re.search("Σ = <table.*?</table>", key)[0].count("<td>") == 6


@pytest.mark.parametrize(
    ("text", "is_mentioned"), [("7|2", False), ("13/2|√5", False), ("6.9|2.2", True)]
)
def test_rounding_is_mentioned_only_to_someone_who_rounded(text, is_mentioned):
    assert ("round" in run_page("practice", n="6", answer=text).warning[0].value) == is_mentioned


@pytest.mark.parametrize("name", STATEMENTS)
def test_a_concept_question_has_a_picture_and_makes_a_scene(name):
    page, parameters = concept(name).picture
    assert run_page(page, **parameters).session_state["visit"].pages[page].problems == {}
    (scene,) = read_lecture(to_text(Lecture(scenes=(concept_scene(name),))).encode()).scenes
    assert scene.choices[scene.answer - 1].lower() == concept(name).answer.key
    assert scene.takeaway and not scene.link
    assert scene.spoken("ko").choices == ("참", "거짓")


def test_a_concept_question_gives_its_reason_only_once_it_is_answered():
    problem = practice_problem("course", "concept_questions", 1, 1)
    reason = catalogue("en")[f"concepts.{problem.kind.removeprefix('concept_')}.why"]
    for text, is_shown in (("", False), (problem.answer.key, True)):
        app = run_page("practice", topic="concept_questions", n="1", answer=text)
        assert (reason in words_of(app)) == bool(app.get("page_link")) == is_shown
