"""What one visitor may see of one page. classroom/sight.py works it out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sight:
    is_asking: bool = False
    """A question stands in for the page, until a guess is committed or the lecturer reveals."""
    withholds_answer: bool = False
    """The picture is shown, but nothing that answers the scene's question."""
    has_takeaway: bool = False
    """A scene is on this page, and has come to its end."""
    asks_the_room: bool = False
    """The guesses are those of a live class."""
    is_presenting: bool = False
    """A scene fills the projector's one screen."""
    is_touring: bool = False
    has_own_headline: bool = False
    """A lecturer wrote it, so it may not say what the page's prediction asks."""
    waits_for_clicker: bool = False
    """The stages of an animation are the next thing that a projected scene has to show."""
    is_embedded: bool = False

    @property
    def shows_chart(self) -> bool:
        """Whether there is more than the picture, so that a control for the rest is of use."""
        is_bare = self.is_presenting and not self.has_own_headline
        return not (self.is_embedded or self.is_secret or is_bare)

    @property
    def is_secret(self) -> bool:
        """Whether the answer is being kept back, and so must not be hinted at."""
        return self.is_asking or self.withholds_answer
