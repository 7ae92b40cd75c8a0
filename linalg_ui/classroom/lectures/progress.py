"""How far a scene has come, and where each press takes it."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Script:
    """What a scene has to show."""

    has_reveal: bool = True
    """Without a takeaway or a question, it shows everything from the start."""
    steps: int = 0
    """Worked steps that are shown one at a time. The last comes with the reveal."""
    asks_the_room: bool = False


@dataclass(frozen=True)
class Progress:
    steps: int = 0
    round: int = 1
    shows_guesses: bool = False
    is_revealed: bool = False

    def next(self, script: Script) -> "Progress | None":
        """None at the scene's end."""
        if self.is_revealed:
            return None
        if script.asks_the_room and not self.shows_guesses:
            return replace(self, shows_guesses=True)
        if self.steps + 1 < script.steps:
            return replace(self, steps=self.steps + 1)
        return Progress(round=self.round, is_revealed=True)

    def again(self) -> "Progress | None":
        """The second round, for which the guesses of the first must be on show."""
        return Progress(round=2) if self.shows_guesses and self.round == 1 else None

    def back(self, script: Script) -> "Progress | None":
        """Undoes `next` or `again`. None at the scene's start."""
        if self.is_revealed:
            before = Progress(max(script.steps - 1, 0), self.round, script.asks_the_room)
            return before if script.has_reveal else None
        if self.steps:
            return replace(self, steps=self.steps - 1)
        if self.shows_guesses:
            return replace(self, shows_guesses=False)
        return Progress(shows_guesses=True) if self.round > 1 else None
