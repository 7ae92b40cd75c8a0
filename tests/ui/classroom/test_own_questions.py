"""A lecturer's own questions, with a class and without one."""

import csv
from dataclasses import replace

import pytest

from linalg_ui.classroom.lectures.files import packed, read_lecture
from linalg_ui.classroom.lectures.model import Lecture, Scene, Words
from linalg_ui.classroom.live import roles
from linalg_ui.classroom.live.answers import Answer
from linalg_ui.classroom.live.results import answers_as_csv, ranking
from linalg_ui.classroom.questions import question_of
from linalg_ui.text import literal
from tests.lectures import VERSION_2
from tests.ui.classroom.test_phases import Visitor, rooms  # noqa: F401 (a fixture)
from tests.ui.headless import run_link, words_of

LECTURE = read_lecture(VERSION_2.encode())


def link_to_scene(number, more=""):
    link = LECTURE.scenes[number - 1].link or "scene?"
    return f"{link}&lecture=shared&scenes={packed(LECTURE)}&scene={number}{more}"


@pytest.mark.parametrize(
    ("number", "guess", "said"),
    [
        (1, "C", "**C.** $7v$. **Right.**"),
        (1, "B", "**Wrong.** The answer is **C.** $7v$."),
        (2, "6.71", "**Right.** The answer is 6.708."),
        (2, "5", "**Wrong.**"),
    ],
)
@pytest.mark.parametrize("setting", ["&tour=1", "&projector=1"])
def test_without_a_class_a_guess_gets_its_verdict(number, guess, said, setting):
    before = words_of(run_link(link_to_scene(number, setting)))
    assert "✓" not in before and "6.7" not in before and "acts as" not in before
    after = run_link(link_to_scene(number, f"{setting}&guess={guess}&revealed=1"))
    assert said in words_of(after).replace("\u2060", "")


@pytest.mark.parametrize(("number", "guess"), [(3, "B"), (4, "12")])
def test_without_a_right_answer_there_is_no_verdict(number, guess):
    words = words_of(run_link(link_to_scene(number, f"&projector=1&guess={guess}&revealed=1")))
    assert "Your guess" in words and not {"**Right.**", "**Wrong.**", "✓"} & set(words.split())


def in_class(number):
    leader = Visitor(link_to_scene(number, "&projector=1"), has_keys=True)
    room = leader.role.room = roles.ROOMS.start(leader.role.keys.secret, leader.role.keys.tab)
    return leader.run(), room


def test_the_phones_get_the_lecturers_question_and_not_the_pages():
    _, room = in_class(3)
    phone = Visitor(f"join?room={room.code}", has_keys=True).run()
    assert phone.app.radio[0].options == ["**A.** Yes", "**B.** No"]
    assert "lines" not in phone.sent[0]


def test_the_file_marks_a_question_that_was_never_revealed():
    _, room = in_class(2)
    for seat, value in enumerate((6.7, -3, -3, 7)):
        room.seat(f"{seat:032x}").answer(room.slide, Answer(number=value))
    rows = list(csv.DictReader(answers_as_csv(room).decode("utf-8-sig").splitlines()))
    assert [(row["answer"], row["verdict"]) for row in rows] == [
        *[("6.7", "right"), ("-3", "wrong"), ("-3", "wrong"), ("7", "close")]
    ]
    assert float(rows[0]["true_answer"]) == pytest.approx(45**0.5)
    (standing,) = ranking(room)
    assert (standing.rounds, standing.commonest) == ({1: (1, 4)}, ("−3", 2))


def test_a_quick_poll_leaves_the_scene_as_it_was():
    leader, room = in_class(1)
    leader.run("next-about")
    slide, phase = room.slide, leader.phase
    leader.run("start-poll")
    assert (room.slide.scene, room.slide.poll.form.choices) == ("poll 1", 4)
    for name in ("poll-next", "poll-again", "poll-previous", "poll-B"):
        leader.run(name)
    assert room.slide.is_revealed and room.slide.poll.questions["ko"].truth == "B"
    leader.run("poll-next")
    assert (room.slide, leader.phase, room.record.quick_poll) == (slide, phase, None)


def test_an_old_link_shows_its_question_as_typed_and_a_new_one_typesets_it():
    assert run_link("svd?question=*Is* $x$ big?").title[0].value == literal("*Is* $x$ big?")
    assert run_link("svd?headline=$x$").title[0].value.startswith("$x$")


def test_a_tour_link_that_was_cut_says_so():
    assert (
        "cut short"
        in run_link(f"svd?lecture=shared&scenes={packed(LECTURE)[:50]}").warning[0].value
    )


def test_the_picture_gives_no_answer_unless_the_lecturer_wants_it_whole():
    for flag, is_whole in (("", False), ("&full_picture=1", True)):
        scene = replace(LECTURE.scenes[1], link=f"svd?A=3,0;4,5{flag}")
        link = f"svd?lecture=shared&scenes={packed(Lecture(scenes=(scene,)))}"
        assert (
            "6.708" in str([e.proto.json for e in run_link(link).get("bidi_component")])
        ) == is_whole


def test_the_right_answer_is_not_applied_to_another_matrix():
    link = link_to_scene(2, "&guess=5&revealed=1").replace("A=3,0;4,5", "A=5,0;0,1")
    words = words_of(run_link(link))
    assert "Your guess" in words and "Wrong" not in words and "6.708" not in words


def test_every_language_has_the_same_choices():
    other = {"ko": Words(choices=("하나", "둘", " ", "넷"))}
    scene = Scene(choices=("one", "", "three", "four"), answer=3, translations=other)
    assert question_of(scene.spoken("ko")).options == {"A": "하나", "C": "three", "D": "넷"}


def test_a_new_question_under_an_old_id_starts_without_guesses():
    keys = set()
    for question, answer in (("Old?", 1), ("Old?", 2), ("New?", 1)):
        lecture = Lecture(scenes=(Scene("", question, "", ("a", "b"), answer),))
        leader = Visitor(f"scene?lecture=shared&scenes={packed(lecture)}", has_keys=True)
        room = leader.role.room = roles.ROOMS.start(leader.role.keys.secret, leader.role.keys.tab)
        leader.run()
        keys.add((question, room.slide.key))
    assert len(keys) == len({key for _, key in keys}) == 2


def test_worked_steps_need_no_takeaway_to_come_one_at_a_time():
    lecture = Lecture(scenes=(Scene("eigen?steps=1"), Scene("svd")))
    assert (
        Visitor(f"eigen?steps=1&projector=1&lecture=shared&scenes={packed(lecture)}").phase
        == "Next step"
    )


@pytest.mark.parametrize(
    ("link", "edit"),
    [
        ("least_squares?A=1,0;1,1;1,3&b=1,2,2", "b=1,2,5"),
        ("least_squares?data=system", "A=1,0;1,1;1,5"),
        ("power_method?A=2,1;1,2", "x0=1,-1"),
        ("power_method?A=2,1,0;1,2,0;0,0,1", "A=3,1,0;1,2,0;0,0,1"),
        ("symmetric?A=2,1,0;1,2,0;0,0,1", "A=3,1,0;1,2,0;0,0,1"),
    ],
)
def test_any_edited_input_takes_the_right_answer_away_and_no_other_does(link, edit):
    scenes = packed(Lecture(scenes=(Scene(link, "How much?", answer="7"),)))
    told = f"{link}&lecture=shared&scenes={scenes}&guess=7&revealed=1"
    assert "**Right.**" in words_of(run_link(told))
    assert "**Right.**" not in words_of(run_link(f"{told}&{edit}"))
