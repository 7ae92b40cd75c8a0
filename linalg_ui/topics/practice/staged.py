"""A problem in stages: those that are right, the boxes of the next, and its mark."""

from collections.abc import Callable, Sequence

import streamlit as st

from linalg_core import InputError, Verdict
from linalg_core.practice.answers.unclear import Unclear
from linalg_core.practice.problem import RIGHT
from linalg_core.practice.stages import Stage, StagedProblem
from linalg_ui.text import language, t
from linalg_ui.topics.practice.marks import cause_words, options
from linalg_ui.topics.practice.sheets import polynomial_text, stage_words
from linalg_ui.widgets.answer_boxes import (
    answer_boxes,
    ask_about,
    boxes_in_a_row,
    reading,
    show_reading,
)
from linalg_ui.widgets.verdicts import verdict_words
from linalg_ui.writing.notation import subscript


def right_stages(problem: StagedProblem, answer: str) -> None:
    """With the student's own results, which the later stages build on."""
    for index in range(problem.stages_right(answer)):
        stage, texts = problem.stages[index], problem.texts(answer)[index]
        if stage.options:
            result = t(f"exam.option.{texts[0]}")
        elif stage.name == "polynomial":
            result = polynomial_text(stage.read(texts)[0][1][0].values)
        else:
            result = reading(*stage.read(texts))
        with st.container(key=f"stage-right-{index}"):
            tick = f"**{_title(problem, index)}** :green[:material/check: {t('exam.stage_right')}]"
            st.markdown(f"{tick}  \n{result}")


def stage_boxes(key: str, problem: StagedProblem, answer: str) -> Callable[[], str]:
    """Of the first stage that is not right. The result gives the whole answer with them."""
    index = problem.stages_right(answer)
    stage, texts = problem.stages[index], problem.texts(answer)[index]
    st.markdown(f"**{_title(problem, index)}**  \n{stage_words(problem, 'ask', stage.name)}")
    if stage.options:
        labels = {option: t(f"exam.option.{option}") for option in stage.options}
        groups = [options(f"{key}-{language.get()}", labels, texts[0])]
    else:
        groups = []
        for place, (name, boxes) in enumerate(stage.boxes.items()):
            if len(stage.boxes) > 1:
                st.markdown(t("exam.columns" if boxes.vectors else "exam.diagonal", factor=name))
            with boxes_in_a_row(f"{key}-{place}"):
                groups.append(answer_boxes(f"{key}-{place}", boxes, texts[place]))
        st.caption(stage_words(problem, "form", stage.name))
    return lambda: problem.with_stage(answer, index, [typed() for typed in groups])


def stage_verdict(problem: StagedProblem, answer: str) -> str | None:
    """Shows the mark of the first stage that is not right, if it has been checked."""
    index = problem.stages_right(answer)
    if index == len(problem.stages):
        last = problem.stages[-1]
        verdict = last.mark(problem.texts(answer)[-1]).verdict
        reason = _factor_words(last, verdict) if verdict else ""
        st.success(f"{t('exam.right')} {reason}", icon=":material/check:")
        return RIGHT
    stage, texts = problem.stages[index], problem.texts(answer)[index]
    if not any(texts):
        return None
    try:
        cause = _cause(problem, stage, texts)
    except (Unclear, InputError) as doubt:
        ask_about(doubt)
        return None
    st.warning(f"{t('exam.not_yet', number=index + 1)} {cause}", icon=":material/close:")
    if stage.boxes:  # after the mark, since whole factors fill a phone's screen
        show_reading(*stage.read(texts))
    return problem.mark(answer)


def _cause(problem: StagedProblem, stage: Stage, texts: Sequence[str]) -> str:
    mark, typed = stage.mark(texts), [part for _, parts in stage.read(texts) for part in parts]
    if stage.name == "roots":
        return cause_words(mark.cause, typed)
    if mark.verdict:
        return _factor_words(stage, mark.verdict)
    return stage_words(problem, "cause", mark.cause, column=f"v{subscript(mark.column)}")


def _factor_words(stage: Stage, verdict: Verdict) -> str:
    if stage.name == "spectral":
        return verdict_words(verdict, "spectral", {"P": "Q", "D": "Λ"})
    return verdict_words(verdict, "svd" if stage.name == "svd" else "diagonal")


def _title(problem: StagedProblem, index: int) -> str:
    return f"{index + 1}. {t(f'exam.name.{problem.stages[index].name}')}"
