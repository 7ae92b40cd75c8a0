import re

import ifaddr
import pytest
from hypothesis import given, settings

from linalg_ui.app import launcher
from linalg_ui.classroom.lectures.files import read_lecture, to_text
from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture
from linalg_ui.classroom.share import app_address
from linalg_ui.shell import sitemap
from linalg_ui.shell.address import LECTURE
from linalg_ui.shell.state import PageState
from linalg_ui.text import literal, t
from linalg_ui.topics.practice.sheets import answer_text, sheet, statement
from tests.core.practice.test_problems import problems
from tests.lectures import scene_numbers
from tests.ui.headless import run_link, words_of
from tests.ui.writing.test_steps import assert_all_true


@pytest.mark.parametrize("name", NAMES)
def test_ready_lectures_survive_a_file_and_every_scene_opens(name):
    lecture = ready_lecture(LECTURE.read(name))
    assert read_lecture(to_text(lecture).encode()) == lecture.renumbered()
    for place, scene in enumerate(lecture.scenes, 1):
        number = scene_numbers(name)[place - 1]
        app = run_link(f"{scene.link}&lecture={name}&scene={number}&revealed=1&projector=1")
        assert not app.warning
        assert app.title[0].value == literal(scene.question)
        assert f"{place}/{len(lecture.scenes)}" in words_of(app)


def folds_of(app):
    return [fold.label for fold in app.expander if fold.label != t("shell.more")]


@pytest.mark.parametrize("name", NAMES)
def test_no_scene_sends_its_answer_before_it_is_revealed(name):
    for number, scene in zip(scene_numbers(name), ready_lecture(name).scenes, strict=True):
        link = f"{scene.link}&lecture={name}&scene={number}"
        before, after = run_link(link), run_link(f"{link}&takeaway=1&revealed=1")
        assert not (before.latex or before.code or before.metric), link
        assert folds_of(before) == [], link
        assert len(words_of(before)) < len(words_of(after)) - len(scene.takeaway), link
        notices = [block for block in before.main if getattr(block, "key", None) == "notice"]
        assert all("Predict first" in words_of(block) for block in notices), link


@settings(max_examples=150)
@given(problems)
def test_every_problem_has_its_words_true_steps_and_a_picture(problem):
    assert statement(problem) and answer_text(problem)
    assert all(t(f"practice.cause.{cause}") for cause in problem.mistakes)
    if problem.solve:
        assert t(f"practice.hint.{problem.kind}")
        assert_all_true(problem.solve())
    page, parameters = problem.picture
    state = PageState(page, sitemap.module_of(page).FIELDS)
    state.open(parameters)
    assert state.problems == {}


@settings(max_examples=10)
@given(problems)
def test_a_worksheet_needs_no_network_and_only_the_key_has_answers(problem):
    worksheet, key = (sheet([(1, problem)], "<seed>", key=flag) for flag in (False, True))
    assert not re.search(r"http|src=|<script|<link|<seed>", worksheet + key)
    assert "class='answer'" in key and "class='answer'" not in worksheet


@pytest.mark.parametrize(
    "link",
    [
        *(f"{stem}?" for stem in sitemap.SCENE_PAGES if stem != "practice"),
        "eigen?A=2,0,0;0,1,0;0,0,1",
        "power_method?raw=1",
        "ratings?R=5,?,1;4,5,1;1,1,5;1,2,4",
        "pca?data=iris",
        "least_squares?data=system",
        "applications?tab=lora",
    ],
)
def test_predicting_hides_the_answer_everywhere(link):
    app = run_link(f"{link}&predict=1&code=1&theory=1&guess=3")
    assert "Predict first." in words_of(app)
    assert not (app.latex or app.code or folds_of(app) or app.get("download_button"))
    pictures_of_the_question = 2 if "lora" in link else link.startswith(("ratings", "applications"))
    assert len(app.get("plotly_chart")) == pictures_of_the_question
    assert "Predict first." not in words_of(run_link(f"{link}&predict=1&guess=3&revealed=1"))


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("eigen?guess=two&sketch=1,-1;1,0", "You were off by 0°, 45°"),
        ("eigen?A=0,-1;1,0&guess=one&sketch=1,-1;1,0", "**Wrong.** The answer is “No line”"),
        ("power_method?guess=converged&sketch=-1,-1", "**Right.** You were off by 0°"),
        ("image?picture=flag&guess=10", "**Wrong.** The answer is 2, so you were off by 8"),
        ("pca?sketch=5,3.4", "**Wrong.** You were off by 51.1°"),
        ("eigen?guess=two", "“Two lines”. **Right.**"),
        ("pca?sketch=5,4.6", "**Right.**"),
        ("pca?sketch=5,4.1", "**Close.**"),
        ("svd?guess=3√5", "6.708. **Right.** The answer is 6.708."),
        ("svd?guess=6.7", "**Right.**"),
        ("svd?guess=7", "**Close.** The answer is 6.708, so you were off by 0.292."),
        ("svd?guess=5", "**Wrong.**"),
        ("ratings?k=2&guess=0.99", "99%. **Right.** The answer is 99.6%."),
        ("ratings?k=2&guess=99.6", "99.6%. **Right.**"),
        ("ratings?k=2&guess=95", "95%. **Close.**"),
        ("ratings?k=2&guess=0.99%25", "0.99%. **Wrong.**"),
        ("least_squares?points=0,1;1,3;2,5&sketch=0,1.1;2,5", "**Right.**"),
        ("least_squares?points=0,1;1,3;2,5&sketch=0,3;2,3", "**Wrong.**"),
        ("least_squares?sketch=0,1;1,2", "is 4, against 3.2"),
    ],
)
def test_the_guess_stays_beside_the_truth(link, said):
    assert said in words_of(run_link(f"{link}&predict=1&revealed=1"))


@pytest.mark.parametrize(
    ("url", "announced", "expected"),
    [
        ("http://127.0.0.1:8501/eigen", "127.0.0.1", "http://127.0.0.1:8501/"),
        ("http://localhost:8501/eigen", "192.0.2.7", "http://192.0.2.7:8501/"),
        ("https://maths.example/~/+/eigen", "localhost", "https://maths.example/"),
        ("https://maths.example/course/", "localhost", "https://maths.example/course/"),
    ],
)
def test_the_shared_address(url, announced, expected):
    assert app_address(url, announced) == expected


def test_only_the_classroom_flag_opens_the_network():
    names = {"lo": "127.0.0.1", "docker0": "198.51.100.1", "wlan0": "192.0.2.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in names.items()]
    addresses = launcher.network_addresses(adapters)
    assert addresses == ["192.0.2.7", "198.51.100.1"]
    assert "--server.address=127.0.0.1" in launcher.streamlit_arguments([], addresses)
    assert launcher.streamlit_arguments(["--classroom", "--server.port=1"], addresses)[-3:] == [
        "--server.address=0.0.0.0",
        "--browser.serverAddress=192.0.2.7",
        "--server.port=1",
    ]
