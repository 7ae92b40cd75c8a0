import secrets
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from linalg_core import InputError, limits
from linalg_core.reading.class_code import read_code
from linalg_ui.classroom.lectures.progress import Progress
from linalg_ui.classroom.live.answers import Answer, Form, answer_from_json
from linalg_ui.classroom.live.record import Poll, QuickPoll
from linalg_ui.classroom.live.room import Slide
from linalg_ui.classroom.live.rooms import Rooms
from linalg_ui.classroom.question import Question
from tests.harness import ROOT


def slide_of(key, form, **questions):
    poll = Poll(key, f"scene {key}", "Title", ("1,2",), form, (), questions)
    return Slide(poll.scene, "svd", key=key, poll=poll)


NUMBER = slide_of("number", Form(number=True), en=Question("How much?", 3.0))
POINTS = slide_of("points", Form(point_counts=(0, 1, 2, 3), reach=5))
REVEALED = replace(NUMBER, is_revealed=True)


def start(rooms):
    secret = secrets.token_hex(16)
    return rooms.start(secret, "tab"), secret


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def rooms(clock):
    return Rooms(lambda: None, clock)


@pytest.fixture
def room(rooms):
    room, _ = start(rooms)
    room.show(NUMBER, "")
    return room


def token(number):
    return f"{number:032x}"


def refusal(action, *arguments):
    with pytest.raises(InputError) as caught:
        action(*arguments)
    return caught.value.code


def test_the_model_needs_no_streamlit():
    models = "linalg_ui.classroom.live.rooms, linalg_ui.classroom.lectures.progress"
    probe = f"import sys, {models}; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=ROOT).returncode == 0


def test_no_answer_is_lost_among_threads(rooms, room):
    def student(number):
        seat = rooms.join(room.code, token(number % 200))  # each browser has two tabs
        for value in (-1 - number, number % 200):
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
    assert room.head_count() == 200 and room.version >= 600


def test_a_guess_can_change_until_it_is_revealed_and_a_first_round_stays(rooms, room):
    seat = rooms.join(room.code, token(1))
    seat.answer(NUMBER, Answer(number=1))
    seat.answer(NUMBER, Answer(number=2))
    room.show(again := replace(NUMBER, round=2), "")
    assert refusal(seat.answer, NUMBER, Answer(number=9)) == "question_closed"
    seat.answer(again, Answer(number=3))
    room.show(replace(REVEALED, round=2), "")
    assert refusal(seat.answer, again, Answer(number=9)) == "question_closed"
    assert seat.own_answers(room.slide) == {1: Answer(number=2), 2: Answer(number=3)}
    assert rooms.join(room.code, token(2)).own_answers(room.slide) == {}


@pytest.mark.parametrize(
    ("form", "sent"),
    [
        (NUMBER.poll.form, [None, "3", [], []]),
        (NUMBER.poll.form, [None, float("nan"), [], []]),
        (NUMBER.poll.form, [None, 10**400, [], []]),
        (NUMBER.poll.form, [None, True, [], []]),
        (NUMBER.poll.form, [0, 3, [], []]),
        (NUMBER.poll.form, "text"),
        (Form(choices=2), [2, None, [], []]),
        (Form(choices=2), [-1, None, [], []]),
        (POINTS.poll.form, [None, None, [[0, 6]], []]),
        (POINTS.poll.form, [None, None, ["ab"], []]),
        (POINTS.poll.form, [None, None, [[0, 0]] * 4, []]),
        (POINTS.poll.form, [None, None, [[0, 0, 0]], []]),
        (Form(films=2), [None, None, [], [1, 6]]),
        (Form(films=2), [None, None, [], [1]]),
    ],
)
def test_only_the_numbers_that_were_asked_for_get_in(form, sent):
    assert refusal(lambda: form.check(answer_from_json(sent))) == "answer_unfit"


def test_only_the_secret_gives_control_even_after_a_restart(rooms, clock):
    (room, secret), (other, others_secret) = start(rooms), start(rooms)
    restarted = Rooms(lambda: None, clock)
    _, copy = room.copy()
    for wrong in (others_secret, room.code, token(0), ""):
        assert restarted.restored(wrong, copy) is None and rooms.find(wrong) is not room
    assert refusal(restarted.join, room.code, token(1)) == "no_such_room"
    assert rooms.find(secret) is room
    assert restarted.restored(secret, copy).code == room.code != other.code


def test_rooms_do_not_see_each_other(rooms, room):
    other, _ = start(rooms)
    other.show(NUMBER, "")
    rooms.join(room.code, token(1)).answer(NUMBER, Answer(number=1))
    assert (other.rounds(), other.head_count()) == ([], 0)
    assert rooms.join(other.code, token(1)).own_answers(NUMBER) == {}


def test_the_browsers_copy_brings_back_every_round_verdict_and_number(rooms, clock):
    room, secret = start(rooms)
    seats = [rooms.join(room.code, token(n)) for n in (7, 3)]
    for slide, answers in (
        (POINTS, [Answer(points=((1, 2),)), Answer(points=((0.5, -4), (3, 3)))]),
        (NUMBER, [Answer(number=9), Answer(number=3.2)]),
        (replace(NUMBER, round=2), [Answer(number=3), Answer(number=3.2)]),
    ):
        room.show(slide, "")
        for seat, answer in zip(seats, answers, strict=True):
            seat.answer(slide, answer)
    room.show(replace(REVEALED, round=2), "svd?scene=2")
    room.put_quick_poll(quick := QuickPoll(3, Progress(round=2), "B"))
    restarted = Rooms(lambda: None, clock)
    again = restarted.serve(secret, restarted.restored(secret, room.copy()[1]))
    assert again.record.rounds == room.record.rounds
    assert (again.record.quick_poll, again.record.quick_polls) == (quick, 3)
    assert again.record.rounds["number", 2].judged == {1, 2}
    assert (again.record.place, again.poll_of("scene number").subject) == ("svd?scene=2", ("1,2",))
    assert [restarted.join(room.code, token(n)).number for n in (3, 5, 7)] == [2, 3, 1]
    assert token(7) not in repr(again.record)
    clock.now += 3600 * limits.ROOM_HOURS + 1
    assert restarted.restored(secret, room.copy()[1]).has_ended


@pytest.mark.parametrize("copy", ["", "é", "eJw=", "AAAA", "eJyLNtRRqK6NBQAG/gHu"])
def test_a_damaged_copy_opens_nothing(rooms, copy):
    assert rooms.restored(token(1), copy) is None


def test_a_guess_that_is_sent_again_after_the_reveal_is_no_fault(rooms, room):
    seat = rooms.join(room.code, token(1))
    seat.answer(NUMBER, Answer(number=1))
    room.show(REVEALED, "")
    seat.answer(NUMBER, Answer(number=1))
    assert room.version == 1


def test_the_lecturer_removes_a_point_or_clears_the_round(rooms, room):
    room.show(POINTS, "")
    first, second = (rooms.join(room.code, token(n)) for n in (1, 2))
    for seat in (first, second):
        seat.answer(POINTS, Answer(points=((1, 1), (4, -4))))
    before = first.look_in(), second.look_in()
    room.remove("points", 1, first.number, (4, -4))
    assert [len(each.points) for each in room.answers("points", 1).values()] == [1, 2]
    assert first.look_in() != before[0] and second.look_in() == before[1]
    room.clear_round("points", 1)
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
    other, _ = start(rooms)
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
    deserted, secret = start(rooms)
    assert refusal(start, rooms) == "too_many_rooms"
    clock.now += 200
    room.stay()
    newest, _ = start(rooms)
    assert room.is_served and not (deserted.is_served or deserted.has_ended)
    assert refusal(rooms.serve, secret, deserted) == "too_many_rooms"
    newest.end()
    assert refusal(rooms.join, newest.code, token(1)) == "room_ended"
    assert rooms.serve(secret, deserted) is deserted
    clock.now += 60 * limits.ROOM_IDLE_MINUTES + 1
    assert refusal(rooms.join, room.code, token(1)) == "no_such_room"


def test_a_code_is_read_as_it_is_typed():
    assert read_code(" k7m-2qx ") == "K7M2QX"
    assert refusal(read_code, "K7M2Q") == refusal(read_code, "K7M2Q0") == "not_a_code"


def test_a_judged_guess_stands_when_the_lecturer_steps_back(rooms, room):
    asked, told = NUMBER, REVEALED
    seat, late = (rooms.join(room.code, token(n)) for n in (1, 2))
    seat.answer(asked, Answer(number=1))
    for slide in (told, POINTS, asked):
        room.show(slide, "")
    assert refusal(seat.answer, asked, Answer(number=9)) == "question_closed"
    late.answer(asked, Answer(number=2))
    assert room.answers("number", 1) == {1: Answer(number=1), 2: Answer(number=2)}
    room.clear_round("number", 1)
    seat.answer(asked, Answer(number=3))
    assert room.answers("number", 1) == {1: Answer(number=3)}
