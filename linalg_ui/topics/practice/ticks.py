"""The row of ten ticks, which also keeps the progress in step with the browser's storage."""

from typing import Any

from linalg_core.practice.progress import Outcome, Record, set_of
from linalg_ui.components.bridge import Shared, mount
from linalg_ui.shell.state import PageState
from linalg_ui.text import t, words_under
from linalg_ui.topics.practice.fields import LAST_NUMBER, NUMBER, SUMMARY
from linalg_ui.topics.practice.place import (
    HEARD,
    PROGRESS,
    go_to,
    go_to_summary,
    progress_of,
    series_of,
)


def outcome_words(outcome: Outcome) -> str:
    return t(f"practice.outcome.{outcome.name.lower()}")


def ticks(state: PageState, *, awaits_browser: bool) -> None:
    def hear(report: dict[str, Any]) -> None:
        progress = state.scratch[PROGRESS][report["series"]]
        for number, (attempt, outcome, answer) in report["records"].items():
            progress.merge(int(number), Record(attempt, Outcome(outcome), answer))
        state.scratch[HEARD].add(report["series"])

    def go(place: int | str) -> None:
        if isinstance(place, int):
            go_to(state, min(max(place, 1), LAST_NUMBER))
        else:
            go_to_summary(state)

    progress = progress_of(state)
    mount(
        "topics/practice/ticks.js",
        state,
        {
            "stored": Shared(None, hear),
            "place": Shared("summary" if state[SUMMARY] else state[NUMBER], go),
        },
        series=series_of(state),
        records={str(number): list(record) for number, record in progress.records.items()},
        isAwaited=awaits_browser,
        ticks=[_tick(number, progress[number].outcome) for number in set_of(state[NUMBER])],
        words=words_under("practice.ticks"),
    )


def _tick(number: int, outcome: Outcome) -> dict[str, object]:
    return {
        "number": number,
        "look": "revisit" if outcome.needs_revisit else outcome.name.lower(),
        "label": t("practice.ticks.tick", number=number, outcome=outcome_words(outcome)),
    }
