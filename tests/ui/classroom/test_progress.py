import pytest

from linalg_ui.classroom.lectures.progress import Progress, Script

TOLD = Progress(is_revealed=True)
GUESSES = Progress(shows_guesses=True)


@pytest.mark.parametrize(
    ("script", "way"),
    [
        (Script(has_reveal=False), [TOLD]),
        (Script(), [Progress(), TOLD]),
        (Script(steps=1), [Progress(), TOLD]),
        (Script(steps=3), [Progress(), Progress(steps=1), Progress(steps=2), TOLD]),
        (Script(asks_the_room=True), [Progress(), GUESSES, TOLD]),
    ],
)
def test_back_undoes_exactly_one_press(script, way):
    assert [each.next(script) for each in way] == [*way[1:], None]
    assert [each.back(script) for each in way] == [None, *way[:-1]]


def test_a_second_round_follows_only_the_guesses_of_the_first():
    script = Script(asks_the_room=True)
    second = GUESSES.again()
    way = [GUESSES, second, second.next(script), second.next(script).next(script)]
    assert way[-1] == Progress(round=2, is_revealed=True)
    assert [each.back(script) for each in way[1:]] == way[:-1]
    assert [each.again() for each in (Progress(), TOLD, *way[1:])] == [None] * 5
