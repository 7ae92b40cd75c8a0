"""The singular value decomposition of any matrix."""

import numpy as np
import streamlit as st

from linalg_core import eigen, svd
from linalg_core.arrays import Floats, largest_entry, without_noise
from linalg_core.carry import gram_text
from linalg_core.steps.svd import svd_steps
from linalg_core.svd import SVD
from linalg_ui import presets, results, shell, snippets
from linalg_ui.components.pad import factors_pad
from linalg_ui.figures.heatmap import heatmap
from linalg_ui.figures.spectrum import running_total, spectrum_bars
from linalg_ui.figures.svd import factors_figure
from linalg_ui.links import choice_field, flag_field, matrix_field, whole_field
from linalg_ui.notation import number, percent, tex_equals
from linalg_ui.state import PageState
from linalg_ui.text import t
from linalg_ui.widgets.controls import rank_slider, tab, toggle
from linalg_ui.widgets.editors import matrix_editor, preset_picker
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import THEORY, chart, notice, stage, theory
from linalg_ui.widgets.steps import STEPS, worked_steps
from linalg_ui.widgets.tables import named_matrix
from linalg_ui.widgets.take_away import CODE, carry, take_away

_TABS = ("energy", "factors", "approximation", "layers")
_SMALL = 3

A = matrix_field("A", presets.SVD["by_hand"]["A"])
K = whole_field("k", 1, 1, 1000)
FULL = flag_field("full")
TAB = choice_field("tab", _TABS)
FIELDS = (A, K, FULL, TAB, STEPS, CODE, THEORY)


def render(state: PageState) -> None:
    inputs, picture, answer = stage()
    with inputs:
        preset_picker(state, presets.SVD)
        matrix = matrix_editor(state, A)
        result = svd(matrix)
        k = rank_slider(state, K, t("svd.rank_slider"), len(result.s))
    with picture:
        if matrix.shape == (2, 2):
            factors_pad(state, A, result.full())
        elif set(matrix.shape) <= {2, 3}:
            chart(factors_figure(result), t("svd.space_alt"))
        else:
            limit = largest_entry(matrix.floats)
            rebuilt = heatmap(
                result.approximation(k), t("svd.rank_k", k=k), limits=(-limit, limit), height=480
            )
            chart(rebuilt, t("svd.approximation_alt"))
    with answer:
        notice(_sentence(result))
        if max(matrix.shape) <= _SMALL:
            _factors(state, result)
        else:
            _spectrum(result, k)
        if result.rank:
            st.markdown(t("svd.eckart_young", k=k, energy=percent(result.energy[k - 1])))
            st.latex(_error_formula(result, k))
        if matrix.shape in ((2, 2), (3, 3)):
            values = eigen(matrix).values
            if not np.allclose(
                values / largest_entry(result.s), result.s / largest_entry(result.s)
            ):
                st.caption(t("svd.not_eigenvalues", values=", ".join(map(number, values))))
    _details(state, matrix.floats, result, k)
    with inputs:
        links = {"gram": ("eigen", {"A": gram_text(matrix)})}
        if matrix.shape[0] == matrix.shape[1]:
            links["eigen"] = ("eigen", {"A": matrix.text})
        carry(**links)
    worked_steps(state, lambda: svd_steps(matrix, k))
    take_away(
        state,
        lambda: snippets.svd_code(snippets.array_code("A", matrix), k),
        lambda: results.svd_latex(result, k),
    )
    theory(state)


def _sentence(result: SVD) -> str:
    rows, columns = len(result.u), result.vt.shape[1]
    values = {"rows": rows, "columns": columns, "rank": result.rank, "largest": number(result.s[0])}
    if result.rank == 0:
        return t("svd.notice.zero")
    if result.rank < len(result.s):
        return t("svd.notice.deficient", **values)
    if (rows, columns) == (2, 2):
        reflects = np.linalg.det(result.u @ result.vt) < 0
        sentence = t("svd.notice.plane", smallest=number(result.s[1]), **values)
        return f"{sentence} {t('svd.notice.reflects')}" if reflects else sentence
    return t("svd.notice.general", **values)


def _error_formula(result: SVD, k: int) -> str:
    squares = [rf"\sigma_{{{index + 1}}}^2" for index in range(k, len(result.s))]
    dropped = squares if len(squares) <= 2 else [squares[0], r"\dots", squares[-1]]
    root = rf"= \sqrt{{{' + '.join(dropped)}}}" if dropped else ""
    return rf"\|A - A_{{{k}}}\|_F {root} {tex_equals(result.error(k))}"


def _factors(state: PageState, result: SVD) -> None:
    is_square = len(result.u) == result.vt.shape[1]
    full = not is_square and toggle(state, FULL, t("svd.full"))
    u, sigma, vt = result.full() if full else (result.u, np.diag(result.s), result.vt)
    with st.container(horizontal=True, vertical_alignment="center"):
        named_matrix("U", "U", u)
        named_matrix(r"\Sigma", "Σ", sigma)
        named_matrix(r"V^\top", "Vᵀ", vt)


def _spectrum(result: SVD, k: int) -> None:
    bars = spectrum_bars(result.s, k, t("svd.layer_axis"), t("svd.singular_value"))
    chart(bars, t("svd.spectrum_alt"))


def _details(state: PageState, a: Floats, result: SVD, k: int) -> None:
    """The answer above has the factors of a small matrix, and the spectrum of a large one."""
    is_small = max(a.shape) <= _SMALL
    shown = tab(state, TAB, [name for name in _TABS if name != "factors" or not is_small])
    if shown == "factors":
        _factors(state, result)
    elif shown == "approximation":
        rebuilt = without_noise(result.approximation(k))
        with st.container(horizontal=True, gap="large", vertical_alignment="center"):
            named_matrix(f"A_{{{k}}}", t("svd.rank_k", k=k), rebuilt)
            named_matrix(
                f"A - A_{{{k}}}", t("svd.residual"), without_noise(a - rebuilt, result.s[0])
            )
    elif shown == "layers":
        layer_heatmaps(result)
    else:
        *left, right = st.columns(1 + is_small)
        if is_small:
            with left[0]:
                _spectrum(result, k)
        if result.rank:
            with right:
                chart(
                    running_total(result.energy, k, t("svd.rank_axis"), t("svd.energy")),
                    t("svd.energy_alt"),
                )


if __name__ == "__main__":
    shell.run()
