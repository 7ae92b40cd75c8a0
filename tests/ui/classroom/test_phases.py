"""What is sent of every ready scene in every phase, to each kind of visitor."""

import json
import secrets

import pytest
from streamlit.proto.WidgetStates_pb2 import WidgetStates

from linalg_ui.classroom.lectures.ready import NAMES, ready_lecture, scene_name
from linalg_ui.classroom.live import roles
from linalg_ui.classroom.live.rooms import Rooms
from linalg_ui.text import literal, t
from tests.lectures import scene_numbers
from tests.ui.headless import run_link, words_of

SCENES = [
    pytest.param(name, place, id=f"{name}-{scene_name(name, place)}")
    for name in NAMES
    for place in range(1, len(scene_numbers(name)) + 1)
]


class Visitor:
    def __init__(self, link, *, has_keys=False):
        self.app = run_link(link)
        if has_keys:
            self.role.keys = roles.Keys(*(secrets.token_hex(16) for _ in range(3)))

    @property
    def visit(self):
        return self.app.session_state["visit"]

    @property
    def role(self):
        return self.visit.site.scratch[roles._ROLE]

    def run(self, *pressed):
        states = WidgetStates()
        for name in pressed:
            (button,) = [each for each in self.app.button if str(each.key).startswith(name)]
            states.widgets.add(id=button.id, trigger_value=True)
        self.app._run(states)
        assert not (self.app.exception or self.app.error)
        return self

    @property
    def sent(self):
        """The words, and all that pads and charts are given."""
        data = [json.loads(each.proto.json or "{}") for each in self.app.get("bidi_component")]
        drawn = [each.get("given") for each in data if isinstance(each, dict)]
        charts = [each.proto.spec for each in self.app.get("plotly_chart")]
        return words_of(self.app), drawn, charts

    @property
    def phase(self):
        (button,) = [each for each in self.app.button if str(each.key).startswith("next-about")]
        return button.label

    def assert_keeps_back(self, scene):
        """No takeaway, no answer, nothing that leads to one, and no true line."""
        words, drawn, _ = self.sent
        keys = [getattr(block, "key", None) for block in self.app.main]
        assert literal(scene.takeaway) not in words and "Answer:" not in words
        assert not {"further", "verdict", "second-view"} & set(keys)
        assert keys.count("notice") == words.count(t("predict.first"))
        assert not (self.app.latex or self.app.code or self.app.get("download_button"))
        assert not any(each and each.get("truth") for each in drawn)


@pytest.fixture(autouse=True)
def rooms(monkeypatch):
    """Without a server there is nobody to wake."""
    monkeypatch.setattr(roles, "ROOMS", Rooms(lambda: None))
    monkeypatch.setattr(roles.news, "watch", lambda *_, **__: None)


def link_of(name, place, more):
    scene = ready_lecture(name).scenes[place - 1]
    return scene, f"{scene.link}&lecture={name}&scene={scene_numbers(name)[place - 1]}{more}"


def go_through(leader, scene, others=()):
    """To the takeaway and back again. Returns the button's label in each phase before it."""

    def everything():
        return [leader.phase, leader.sent[0], *(each.run().sent for each in others)]

    phases = []
    while literal(scene.takeaway) not in leader.sent[0]:
        phases.append(everything())
        for each in (leader, *others):
            each.assert_keeps_back(scene)
        leader.run("next-about")
    for each in others:
        assert literal(scene.takeaway) in each.run().sent[0]
    for phase in reversed(phases):
        leader.run("previous-about")
        assert everything() == phase
    return [phase[0] for phase in phases]


@pytest.mark.parametrize(("name", "place"), SCENES)
def test_the_projector_and_a_phone_keep_the_answer_back_until_the_reveal(name, place):
    scene, link = link_of(name, place, "&projector=1")
    leader = Visitor(link, has_keys=True)
    leader.role.room = roles.ROOMS.start(leader.role.keys.secret, leader.role.keys.tab)
    phone = Visitor(f"join?room={leader.run().role.room.code}", has_keys=True)
    phases = go_through(leader, scene, [phone])
    assert phone.app.header[0].value == literal(scene.question)
    if "predict" in scene.link:
        assert phases == ["Show guesses", "Reveal"]
    elif "steps" in scene.link:
        assert len(phases) > 3 and set(phases) == {"Next step"}
    else:
        assert phases == ["Reveal"]


@pytest.mark.parametrize(("name", "place"), SCENES)
@pytest.mark.parametrize("kind", ["shared link", "tour"])
def test_so_do_a_shared_link_and_a_tour(name, place, kind):
    scene, link = link_of(name, place, "&tour=1" * (kind == "tour"))
    expected = "Skip the guess" if "predict" in scene.link else "Show me why"
    assert go_through(Visitor(link), scene) == [expected if kind == "tour" else "Reveal"]


def test_a_reveal_that_changes_the_view_judges_the_question_that_was_asked():
    link = "power_method?predict=1&then=view%3Dgrowth&lecture=eigenvalues&scene=7&projector=1"
    leader = Visitor(link, has_keys=True)
    room = leader.role.room = roles.ROOMS.start(leader.role.keys.secret, leader.role.keys.tab)
    leader.run().run("next-about")
    asked = room.slide.key
    leader.run("next-about")
    assert room.slide.is_revealed and room.slide.key == asked


def test_share_gives_the_scene_again_once_the_class_has_ended():
    leader = Visitor(link_of("eigenvalues", 3, "")[1], has_keys=True)
    room = leader.role.room = roles.ROOMS.start(leader.role.keys.secret, leader.role.keys.tab)

    def shared():
        leader.app.session_state["share"] = True
        return leader.run().app.code[0].value

    assert shared().endswith(f"join?room={room.code}")
    room.end()
    assert "scene=2" in shared() and room.code not in shared()
