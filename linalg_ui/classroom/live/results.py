"""What a class answered: as a file for marking, and as a ranking of its questions."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from linalg_core.cloud import spell
from linalg_core.tables.export import rows_to_csv
from linalg_ui.classroom.live.answers import Answer, as_guess
from linalg_ui.classroom.live.record import Poll
from linalg_ui.classroom.live.room import Room
from linalg_ui.classroom.question import Lines, Question, judge
from linalg_ui.text import language

# In English whatever the lecturer's language, like the verdicts, so that one script reads them all.
_COLUMNS = "lecture scene question input round participant answer true_answer verdict points"
# In degrees. Drawn lines that agree this well count as the same wrong answer.
_SAME_LINE = 10


@dataclass(frozen=True)
class Standing:
    """How one question went."""

    poll: Poll
    rounds: dict[int, tuple[int, int]]
    """For each, how many were right and how many answered."""
    commonest: tuple[str, int] | None
    """The wrong answer that was given most often in the last round that had one, and how often."""

    @property
    def share(self) -> float:
        """Of those who were right in the end."""
        right, count = self.rounds[max(self.rounds)]
        return right / count

    @property
    def is_marked(self) -> bool:
        return _question(self.poll).has_truth


def answers_as_csv(room: Room) -> bytes:
    """A row for each participant, question and round. A participant is only a number."""
    rows = []
    for poll, round_number, answers in room.rounds():
        asked = [poll.lecture, poll.place or poll.scene, poll.title, poll.input, round_number]
        marked = cache(partial(_marked, poll))  # most of a class gives the same few answers
        rows += [[*asked, member, *marked(answer)] for member, answer in sorted(answers.items())]
    return rows_to_csv(_COLUMNS.split(), rows)


def ranking(room: Room) -> list[Standing]:
    """The hardest question first, and those without a right answer last."""
    by_poll: dict[Poll, dict[int, Counter[Answer]]] = defaultdict(dict)
    for poll, round_number, answers in room.rounds():
        if poll.questions and answers:
            by_poll[poll][round_number] = Counter(answers.values())
    standings = [_standing(poll, rounds) for poll, rounds in by_poll.items()]
    return sorted(standings, key=lambda each: (not each.is_marked, each.share))


def _standing(poll: Poll, rounds: dict[int, Counter[Answer]]) -> Standing:
    asked, scores, commonest = _question(poll), {}, None
    for number, answers in sorted(rounds.items()):
        wrong: Counter[str] = Counter()
        for answer, count in answers.items():
            if judge(asked, *as_guess(asked, answer)).grade != "right":
                wrong[_roughly(asked, answer)] += count
        scores[number] = answers.total() - wrong.total(), answers.total()
        commonest = wrong.most_common(1)[0] if wrong else commonest
    return Standing(poll, scores, commonest)


def _question(poll: Poll) -> Question:
    return poll.questions[language.get()]


def _marked(poll: Poll, answer: Answer) -> tuple[object, object, str | None, str]:
    """The answer, the true answer, the verdict, and the points that were placed."""
    points = ";".join(f"({spell(x)}, {spell(y)})" for x, y in answer.points)
    if not poll.questions:
        rated = zip(poll.labels, answer.ratings, strict=True)
        return "; ".join(f"{film}: {stars}" for film, stars in rated if stars), "", "", points
    asked = _question(poll)
    truth: object = asked.truth
    if not asked.is_number:
        truth = _choice_and_angles(asked, asked.truth, asked.sketch.truth if asked.sketch else [])
    return _said(asked, answer), truth, judge(asked, *as_guess(asked, answer)).grade, points


def _roughly(asked: Question, answer: Answer) -> str:
    if answer.number is not None:
        return asked.written(answer.number)
    return str(_said(asked, answer, _SAME_LINE))


def _said(asked: Question, answer: Answer, step: float = 0.1) -> object:
    guess, ends = as_guess(asked, answer)
    if answer.number is not None:
        return answer.number
    lines = asked.sketch.lines_through(ends) if asked.sketch and len(ends) else []
    return _choice_and_angles(asked, guess, lines, step)


def _choice_and_angles(asked: Question, name: object, lines: Lines, step: float = 0.1) -> str:
    """A line's angle is measured anticlockwise from the x-axis, from 0° up to 180°."""
    choice = asked.options.get(str(name), "")
    if asked.is_lettered and name:
        choice = f"{name}. {choice}" if choice else str(name)
    degrees = (np.degrees(np.arctan2(rise, run)) for _, (run, rise) in lines)
    angles = sorted(round(round(angle / step) * step, 1) % 180 for angle in degrees)
    return ": ".join(filter(None, (choice, ", ".join(f"{angle:g}°" for angle in angles))))
