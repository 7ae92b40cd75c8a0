"""A practice problem in words: for the page in Markdown, and for paper in HTML."""

import html
import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array
from linalg_core.practice.marking import Choice, Share, Span
from linalg_core.practice.problem import Problem
from linalg_core.practice.stages import Stage, StagedProblem
from linalg_core.steps.terms import diagonal
from linalg_ui.components.assets import asset
from linalg_ui.text import language, t
from linalg_ui.writing.notation import number, percent, point, tex_matrix


def _matrix_latex(name: str, matrix: Array) -> str:
    return f"${{{name} = {tex_matrix(matrix)}}}$"  # braces keep the name on the same line


def statement(
    problem: Problem | StagedProblem, matrix: Callable[[str, Array], str] = _matrix_latex
) -> str:
    if not problem.solve:
        return t("concepts.question", claim=concept_words(problem, "claim"))

    def written(name: str, value: Array | int) -> str:
        if not isinstance(value, np.ndarray):
            return number(value)
        if value.ndim == 1:
            return point(value) if name == "vector" else ", ".join(map(number, value))
        return (
            ", ".join(point(row).replace(" ", "\u00a0") for row in value)
            if name == "points"
            else matrix("C" if "covariance" in problem.kind else name, value)
        )

    return t(
        f"practice.problem.{problem.kind}", **{n: written(n, v) for n, v in problem.given.items()}
    )


def concept_words(problem: Problem | StagedProblem, part: str) -> str:
    return t(f"concepts.{problem.kind.removeprefix('concept_')}.{part}")


def stage_words(problem: StagedProblem, table: str, name: str, **values: str) -> str:
    """The first stages of an SVD are those of a diagonalisation, with AᵀA in the place of A."""
    matrix, is_svd = np.asarray(problem.given["A"]), problem.kind == "svd_by_hand"
    form = "aλ² + bλ + c" if matrix.shape[1] == 2 else "aλ³ + bλ² + cλ + d"
    form = form.replace(" ", "\u00a0")
    return t(f"exam.{table}.{name}", matrix="AᵀA" if is_svd else "A", form=form, **values)


def answer_text(problem: Problem) -> str:
    answer = problem.answer
    if isinstance(answer, Choice):
        return t(f"practice.option.{answer.key}")
    if isinstance(answer, Share):
        return f"{_exact(answer.value)} ({percent(float(answer.value))})"
    boxes = problem.boxes
    if isinstance(answer, Span):
        return ", ".join(map(_vector, answer.vectors))
    if boxes.vectors:
        return _vector(answer.values)
    if boxes.size == 1:
        return _with_decimal(answer.values[0])
    named = zip(boxes.labels, answer.values, strict=True)
    return ", ".join(f"{label} = {_with_decimal(value)}" for label, value in named)


def polynomial_text(coefficients: Array) -> str:
    """Of whole coefficients, from the highest power down."""
    powers = ("λ³", "λ²", "λ", "")[-len(coefficients) :]
    terms = [
        f"{'+' if value > 0 else '−'} {'' if abs(value) == 1 and power else abs(value)}{power}"
        for value, power in zip((round(complex(c).real) for c in coefficients), powers, strict=True)
        if value
    ]
    return re.sub(r"^\+ |(?<=^−) ", "", " ".join(terms))


def sheet(
    problems: Sequence[tuple[int, Problem | StagedProblem]], subtitle: str, *, key: bool
) -> str:
    """A page that needs no script, font or network. The key repeats each problem."""
    items = []
    for position, problem in problems:
        words = statement(problem, _matrix_html)
        ending = _answer_html(problem) if key else _room_html(problem)
        items.append(f"<li value='{position}'><div>{words}</div>{ending}</li>")
    title = t("practice.key" if key else "practice.worksheet")
    name = "" if key else f"<p class='name'>{t('practice.your_name')}</p>"
    return (
        f"<!doctype html><html lang='{language.get()}'><meta charset='utf-8'><title>{title}</title>"
        f"<style>{asset('topics/practice/sheet.css')}</style><h1>{title}</h1><p>{html.escape(subtitle)}</p>{name}"
        f"<ol>{''.join(items)}</ol></html>"
    )


def _room_html(problem: Problem | StagedProblem) -> str:
    if isinstance(problem, StagedProblem):
        # The parts are the same whatever the answer, so they tell nothing.
        parts = ("polynomial", "roots", "vectors", problem.kind)
        asked = "".join(f"<li class='part'>{stage_words(problem, 'paper', p)}</li>" for p in parts)
        return f"<ol type='a'>{asked}</ol>"
    if not isinstance(problem.answer, Choice):
        return "<div class='room'></div>"
    labels = (t(f"practice.option.{option}") for option in problem.answer.options)
    boxes = " ".join(f"<span class='option'>☐ {label}</span>" for label in labels)
    return f"<p>{boxes}</p>"


def _answer_html(problem: Problem | StagedProblem) -> str:
    if isinstance(problem, Problem):
        why = "" if problem.solve else concept_words(problem, "why")
        return f"<p class='answer'><b>{html.escape(answer_text(problem))}</b> {why}</p>"
    polynomial, roots, *rest = map(_stage_html, problem.stages)
    if "gram" in problem.given:
        polynomial = f"{_matrix_html('AᵀA', np.asarray(problem.given['gram']))} {polynomial}"
    has_vectors = problem.stages[2].name == "vectors"
    vectors = rest.pop(0) if has_vectors else t("exam.no_real_vectors")
    parts = "".join(f"<li>{part}</li>" for part in (polynomial, roots, vectors, " ".join(rest)))
    others = t("exam.other_answers") if len(problem.stages[-1].boxes) > 1 else ""
    return f"<ol type='a' class='answers'>{parts}</ol><p class='answer'>{others}</p>"


def _stage_html(stage: Stage) -> str:
    if isinstance(stage.model, str):
        return t(f"exam.option.{stage.model}")
    parts = list(stage.model.values())
    first, last = parts[0], parts[-1]
    if stage.name == "polynomial":
        return polynomial_text(first)
    if stage.name == "roots":
        return f"λ = {', '.join(map(_exact, first))}"
    if stage.name == "vectors":
        return "; ".join(
            f"λ = {number(int(value))}: {', '.join(map(_vector, vectors.T))}"
            for value, vectors in stage.model.items()
        )
    return " ".join(
        _matrix_html(
            name, factor if factor.ndim == 2 else diagonal(factor, (len(first), len(last)))
        )
        for name, factor in stage.model.items()
    )


def _vector(entries: Iterable[object]) -> str:
    return f"({', '.join(map(_exact, entries))})"


def _with_decimal(value: object) -> str:
    exact = _exact(value)
    return f"{exact} ≈ {number(value)}" if "√" in exact else exact


def _exact(value: object) -> str:
    if not isinstance(value, Surd):
        return number(value)
    return re.sub(r"sqrt\((\d+)\)", r"√\1", repr(value)).replace("-", "−")


def _matrix_html(name: str, matrix: Array) -> str:
    rows = "".join(
        f"<tr>{''.join(f'<td>{_exact(entry)}</td>' for entry in row)}</tr>" for row in matrix
    )
    return f"<span class='named'>{name} = <table class='matrix'>{rows}</table></span>"
