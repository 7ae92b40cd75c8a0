"""An answer that is asked about instead of being marked."""


class Unclear(ValueError):
    """`question` is the code of what to ask, which may quote `details`."""

    def __init__(self, question: str, **details: object) -> None:
        super().__init__(question)
        self.question, self.details = question, details
