"""A practice problem in words: for the page in Markdown, and for paper in HTML."""

import html
import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from linalg_core.exact.surd import Surd
from linalg_core.numerics.arrays import Array
from linalg_core.practice.marking import Choice, Share, Span
from linalg_core.practice.problem import Problem
from linalg_ui.components.assets import asset
from linalg_ui.text import language, t
from linalg_ui.writing.notation import number, percent, point, tex_matrix


def _matrix_latex(name: str, matrix: Array) -> str:
    return f"${{{name} = {tex_matrix(matrix)}}}$"  # braces keep the name on the same line


def statement(problem: Problem, matrix: Callable[[str, Array], str] = _matrix_latex) -> str:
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


def sheet(problems: Sequence[tuple[int, Problem]], subtitle: str, *, key: bool) -> str:
    """A page that needs no script, font or network. The key repeats each problem."""
    items = []
    for position, problem in problems:
        words = statement(problem, _matrix_html)
        if not key:
            options = problem.answer.options if isinstance(problem.answer, Choice) else ()
            boxes = " ".join(
                f"<span class='option'>☐ {t(f'practice.option.{o}')}</span>" for o in options
            )
            ending = f"<p>{boxes}</p>" if boxes else "<div class='room'></div>"
        else:
            why = "" if problem.solve else t(f"practice.why.{problem.kind}")
            ending = f"<p class='answer'><b>{html.escape(answer_text(problem))}</b> {why}</p>"
        items.append(f"<li value='{position}'><div>{words}</div>{ending}</li>")
    title = t("practice.key" if key else "practice.worksheet")
    name = "" if key else f"<p class='name'>{t('practice.your_name')}</p>"
    return (
        f"<!doctype html><html lang='{language.get()}'><meta charset='utf-8'><title>{title}</title>"
        f"<style>{asset('topics/practice/sheet.css')}</style><h1>{title}</h1><p>{html.escape(subtitle)}</p>{name}"
        f"<ol>{''.join(items)}</ol></html>"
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
        f"<tr>{''.join(f'<td>{number(entry)}</td>' for entry in row)}</tr>" for row in matrix
    )
    return f"<span class='named'>{name} = <table class='matrix'>{rows}</table></span>"
