"""A question's choices as a list, with a bar for each round of a class's guesses."""

from collections.abc import Sequence

import streamlit as st

from linalg_ui.classroom.question import Question


def choice_list(
    asked: Question, rounds: Sequence[Sequence[int | None]], *, is_revealed: bool, key: str = "bars"
) -> None:
    """Each round lists the choices that were made, counted from 0."""
    with st.container(key=key, gap="xxsmall"):
        for choice, name in enumerate(asked.options):
            counts = [answers.count(choice) for answers in rounds]
            is_true = is_revealed and name == asked.truth
            if is_revealed and not (is_true or any(counts) or asked.is_lettered):
                continue  # a prediction's picture needs the room
            bars = "".join(
                f'<i style="width: {count / max(len(answers), 1):.1%}"></i>'
                for count, answers in zip(counts, rounds, strict=True)
            )
            with st.container(key=f"{key}-choice-{'true' if is_true else choice}", gap=None):
                st.markdown(("✓ " if is_true else "") + asked.label(name))
                if rounds:
                    st.html(f"<b>{' → '.join(map(str, counts))}</b><div>{bars}</div>")
