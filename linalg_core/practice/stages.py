"""A problem that is asked in stages, each of which opens when the one before is right.

A link holds the text of each group of boxes, with ! between the groups.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from linalg_core.checking import Verdict
from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Array
from linalg_core.practice.answers.boxes import Boxes
from linalg_core.practice.answers.matching import Typed
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.problem import RIGHT
from linalg_core.steps.terms import Solution


class Mark(NamedTuple):
    cause: str
    """RIGHT, or what is wrong."""
    column: int = 0
    """The vector at fault, counted from 1, if there is one."""
    verdict: Verdict | None = None
    """For factors, which are judged as in “Check my work”. Its finding is the cause."""


@dataclass(frozen=True, eq=False)
class Stage:
    name: str
    """The code of its wording and its hint."""
    boxes: Mapping[str, Boxes]
    """Each group of boxes, by the name of what it holds. A choice has none."""
    mark: Callable[[Sequence[str]], Mark]
    """Of one text for each group, or of the option chosen. May raise Unclear or InputError."""
    model: Mapping[str, Array] | str
    """One right answer: the option, the contents of each group, or each eigenvalue's vectors."""
    options: tuple[str, ...] = ()

    @property
    def text_count(self) -> int:
        return len(self.boxes) or 1

    def read(self, texts: Sequence[str]) -> list[tuple[Boxes, list[Typed]]]:
        groups = zip(self.boxes.values(), texts, strict=False)
        return [(boxes, boxes.read(text)) for boxes, text in groups]

    def accepts(self, texts: Sequence[str]) -> bool:
        try:
            return self.mark(texts).cause == RIGHT
        except (Unclear, InputError):
            return False


@dataclass(frozen=True, eq=False)
class StagedProblem:
    """Its other fields mean what those of a Problem do."""

    kind: str
    given: Mapping[str, Array | int]
    stages: tuple[Stage, ...]
    picture: tuple[str, Mapping[str, str]]
    solve: Callable[[], Solution]

    def texts(self, answer: str) -> list[list[str]]:
        """Of each stage. They are empty until the stage has been checked."""
        given = iter(answer.split("!"))
        return [[next(given, "") for _ in range(stage.text_count)] for stage in self.stages]

    def with_stage(self, answer: str, index: int, texts: Sequence[str]) -> str:
        """The answer after a check of one stage. A typed ! becomes its wide twin."""
        stages = self.texts(answer)
        stages[index] = [text.replace("!", "！") or " " for text in texts]
        return "!".join(text for stage in stages for text in stage).rstrip("!")

    def stages_right(self, answer: str) -> int:
        """How many, before the first that is not."""
        for index, texts in enumerate(self.texts(answer)):
            if not self.stages[index].accepts(texts):
                return index
        return len(self.stages)

    def mark(self, answer: str) -> str:
        """RIGHT, or the cause at the first wrong stage. An empty stage raises Unclear."""
        index = self.stages_right(answer)
        if index == len(self.stages):
            return RIGHT
        return self.stages[index].mark(self.texts(answer)[index]).cause
