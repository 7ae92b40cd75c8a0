import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from linalg_core import InputError, limits
from linalg_core.reading.class_code import read_code
from linalg_ui.classroom.live.answers import Answer, Form, answer_from_json
from linalg_ui.classroom.live.room import Slide
from linalg_ui.classroom.live.rooms import Rooms
from tests.harness import ROOT

NUMBER = Slide("number", form=Form(number=True))
POINTS = Slide("points", form=Form(point_counts=(0, 1, 2, 3), reach=5))


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rooms(clock):
    return Rooms(clock)


@pytest.fixture
def room(rooms):
    room, _ = rooms.start()
    room.show(NUMBER)
    return room


def token(number):
    return f"{number:032x}"


def refusal(action, *arguments):
    with pytest.raises(InputError) as caught:
        action(*arguments)
    return caught.value.code


def test_the_model_needs_no_streamlit():
    probe = "import sys, linalg_ui.classroom.live.rooms; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=ROOT).returncode == 0


def test_no_answer_is_lost_among_threads(rooms, room):
    def student(number):
        seat = rooms.join(room.code, token(number % 200))  # each browser has two tabs
        for value in (-1, number % 200):
            seat.answer(NUMBER, Answer(number=value))
            seat.look_in(), room.head_count(), room.rounds()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(student, range(400)))
    finally:
        sys.setswitchinterval(interval)
    assert sorted(each.number for each in room.answers("number", 1).values()) == list(range(200))
    assert (room.head_count(), room.version) == (200, 800)


def test_a_guess_can_change_until_it_is_revealed_and_a_first_round_stays(rooms, room):
    seat = rooms.join(room.code, token(1))
    seat.answer(NUMBER, Answer(number=1))
    seat.answer(NUMBER, Answer(number=2))
    room.show(again := Slide("number", 2, NUMBER.form))
    assert refusal(seat.answer, NUMBER, Answer(number=9)) == "question_closed"
    seat.answer(again, Answer(number=3))
    room.show(Slide("number", 2, NUMBER.form, is_revealed=True))
    assert refusal(seat.answer, again, Answer(number=9)) == "question_closed"
    assert seat.own_answers(room.slide) == {1: Answer(number=2), 2: Answer(number=3)}
    assert rooms.join(room.code, token(2)).own_answers(room.slide) == {}


@pytest.mark.parametrize(
    ("form", "sent"),
    [
        (NUMBER.form, [None, "3", [], []]),
        (NUMBER.form, [None, float("nan"), [], []]),
        (NUMBER.form, [None, 10**400, [], []]),
        (NUMBER.form, [None, True, [], []]),
        (NUMBER.form, [0, 3, [], []]),
        (NUMBER.form, "text"),
        (Form(choices=2), [2, None, [], []]),
        (Form(choices=2), [-1, None, [], []]),
        (POINTS.form, [None, None, [[0, 6]], []]),
        (POINTS.form, [None, None, ["ab"], []]),
        (POINTS.form, [None, None, [[0, 0]] * 4, []]),
        (POINTS.form, [None, None, [[0, 0, 0]], []]),
        (Form(films=2), [None, None, [], [1, 6]]),
        (Form(films=2), [None, None, [], [1]]),
    ],
)
def test_only_the_numbers_that_were_asked_for_get_in(form, sent):
    assert refusal(lambda: form.check(answer_from_json(sent))) == "answer_unfit"


def test_only_the_secret_gives_control_even_after_a_restart(rooms, clock):
    (room, secret), (other, others_secret) = rooms.start(), rooms.start()
    restarted = Rooms(clock)
    for server in (rooms, restarted):
        for wrong in (others_secret, room.code, token(0), "", "é" * 32):
            assert server.resume(room.code, wrong) is None
    assert refusal(restarted.join, room.code, token(1)) == "no_such_room"
    assert rooms.resume(room.code, secret) is room
    assert restarted.resume(room.code, secret).code == room.code != other.code


def test_rooms_do_not_see_each_other(rooms, room):
    other, _ = rooms.start()
    other.show(NUMBER)
    rooms.join(room.code, token(1)).answer(NUMBER, Answer(number=1))
    assert (other.rounds(), other.head_count()) == ([], 0)
    assert rooms.join(other.code, token(1)).own_answers(NUMBER) == {}


def test_only_a_resumed_room_takes_answers_again_and_never_over_a_newer_one(rooms, clock):
    room, secret = rooms.start()
    resumed = (restarted := Rooms(clock)).resume(room.code, secret)
    for server, each in ((rooms, room), (restarted, resumed)):
        each.show(Slide("number", 2, NUMBER.form, is_revealed=True))
        seat = server.join(room.code, token(1))
        for topic, number, value in (("number", 1, 5), ("number", 1, 6), ("old", 2, 7)):
            seat.answer_again(topic, number, Answer(number=value))
    assert room.rounds() == []
    assert [each.answers for each in resumed.rounds()] == [{1: Answer(number=5)}]


def test_the_lecturer_removes_a_point_or_clears_the_round(rooms, room):
    room.show(POINTS)
    first, second = (rooms.join(room.code, token(n)) for n in (1, 2))
    for seat in (first, second):
        seat.answer(POINTS, Answer(points=((1, 1), (4, -4))))
    before = first.look_in(), second.look_in()
    room.remove(first.number, (4, -4))
    assert [len(each.points) for each in room.answers("points", 1).values()] == [1, 2]
    assert first.look_in() != before[0] and second.look_in() == before[1]
    room.clear_round()
    assert room.answers("points", 1) == {}


def test_the_rate_and_the_number_of_answers_are_limited(rooms, room, clock, monkeypatch):
    seat = rooms.join(room.code, token(1))
    for value in range(limits.ANSWER_BURST):
        seat.answer(NUMBER, Answer(number=value))
    assert refusal(seat.answer, NUMBER, Answer(number=-1)) == "too_quick"
    clock.now += 1
    monkeypatch.setattr(limits, "ROOM_ANSWERS", 1)
    seat.answer(NUMBER, Answer(number=-1))
    other = rooms.join(room.code, token(2))
    assert refusal(other.answer, NUMBER, Answer(number=0)) == "room_answers"


def test_a_full_room_or_server_still_lets_its_own_back_in(rooms, room, clock, monkeypatch):
    monkeypatch.setattr(limits, "ROOM_PHONES", 2)
    monkeypatch.setattr(limits, "SERVER_PHONES", 3)
    other, _ = rooms.start()
    for number in (1, 2):
        rooms.join(room.code, token(number))
    assert refusal(rooms.join, room.code, token(3)) == "room_full"
    rooms.join(other.code, token(3))
    assert refusal(rooms.join, other.code, token(4)) == "server_full_of_phones"
    assert rooms.join(room.code, token(1)).number == 1
    clock.now += 61
    assert rooms.join(room.code, token(3)).number == 3


def test_rooms_are_few_and_do_not_last(rooms, room, clock, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 2)
    deserted, _ = rooms.start()
    assert refusal(rooms.start) == "too_many_rooms"
    clock.now += 200
    room.stay()
    newest, _ = rooms.start()
    assert deserted.has_ended and not room.has_ended
    newest.end()
    assert refusal(rooms.join, newest.code, token(1)) == "room_ended"
    clock.now += 60 * limits.ROOM_IDLE_MINUTES + 1
    assert refusal(rooms.join, room.code, token(1)) == "no_such_room"


def test_a_code_is_read_as_it_is_typed():
    assert read_code(" k7m-2qx ") == "K7M2QX"
    assert refusal(read_code, "K7M2Q") == refusal(read_code, "K7M2Q0") == "not_a_code"


def test_a_judged_guess_stands_when_the_lecturer_steps_back(rooms, room):
    asked = Slide("number", form=NUMBER.form, has_truth=True)
    told = Slide("number", form=NUMBER.form, has_truth=True, is_revealed=True)
    seat, late = (rooms.join(room.code, token(n)) for n in (1, 2))
    seat.answer(asked, Answer(number=1))
    for slide in (told, POINTS, asked):
        room.show(slide)
    assert refusal(seat.answer, asked, Answer(number=9)) == "question_closed"
    late.answer(asked, Answer(number=2))
    assert room.answers("number", 1) == {1: Answer(number=1), 2: Answer(number=2)}
    room.clear_round()
    seat.answer(asked, Answer(number=3))
    assert room.answers("number", 1) == {1: Answer(number=3)}
