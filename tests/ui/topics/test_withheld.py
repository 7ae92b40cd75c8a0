"""What a scene's picture is sent before Reveal, and after it."""

import json

import pytest

from linalg_ui.classroom.lectures.ready import ready_lecture
from linalg_ui.text import t
from tests.lectures import scene_numbers
from tests.ui.headless import run_link


def sent_to_the_pad(app):
    messages = (each.proto.json for each in app.get("bidi_component"))
    (pad,) = (json.loads(message) for message in messages if '"given"' in message)
    return pad


def before_and_after(lecture, number, setting):
    scene = ready_lecture(lecture).scenes[scene_numbers(lecture).index(number)]
    app = run_link(f"{scene.link.lstrip('/')}&lecture={lecture}&scene={number}&{setting}=1")
    before = sent_to_the_pad(app)
    visit = app.session_state["visit"]
    while visit.pages[visit.current].sight.is_secret:
        assert sent_to_the_pad(app)["given"] == before["given"]
        next(button for button in app.button if button.key.startswith("next-")).click().run()
    return before, sent_to_the_pad(app)


pytestmark = pytest.mark.parametrize("setting", ["projector", "tour"])


def test_the_eigenvalues_are_not_sent_while_they_are_worked_out_by_hand(setting):
    before, after = before_and_after("eigenvalues", 3, setting)
    assert before["given"]["columns"] == [[4, 2], [1, 3]]
    assert "5" not in json.dumps(before["given"])
    assert [line["text"] for line in after["given"]["lines"]] == ["5", "2"]


def test_the_determinants_curve_waits_but_the_hand_can_stop_at_its_roots(setting):
    before, after = before_and_after("eigenvalues", 10, setting)
    assert (before["given"]["secret"], after["given"]["secret"]) == (True, False)
    assert [root["text"] for root in before["given"]["roots"]] == ["5", "2"]


def test_the_three_best_lines_are_named_only_at_reveal(setting):
    before, after = before_and_after("data", 5, setting)
    name = t("least_squares.rival_label.y_on_x")
    assert name not in json.dumps(before)
    assert after["given"]["rivalLabels"]["y_on_x"] == name
