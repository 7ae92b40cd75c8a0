"""The answers of the SVD page."""

from collections.abc import Sequence

import numpy as np
import streamlit as st

from linalg_core import eigen, limits
from linalg_core.exact.carry import gram_text
from linalg_core.exact.surd import Surd
from linalg_core.matrix import Matrix
from linalg_core.numerics.arrays import Floats, largest_entry, without_noise
from linalg_core.svd import SVD
from linalg_core.tables.selection import Selection
from linalg_ui.components.pad.pad import STAGE, factors_pad
from linalg_ui.figures.heatmap import MOST_SHOWN, heatmap
from linalg_ui.figures.spectrum import running_total, spectrum_bars
from linalg_ui.figures.sphere_maps import factors_animation
from linalg_ui.shell.links import Field, choice_field, flag_field
from linalg_ui.shell.state import PageState
from linalg_ui.text import t
from linalg_ui.topics.svd import signs
from linalg_ui.widgets.carry import Links
from linalg_ui.widgets.controls import tab, toggle
from linalg_ui.widgets.factors import acting_factor
from linalg_ui.widgets.layers import layer_heatmaps
from linalg_ui.widgets.layout import chart, notice
from linalg_ui.widgets.readouts import named_matrix
from linalg_ui.widgets.space import space_player
from linalg_ui.widgets.tables.downloads import save_rows
from linalg_ui.writing.notation import is_exact, is_rounded, number, percent, tex_equals

_TABS = ("energy", "factors", "approximation", "layers")
_SMALL = 3
_MOST_LISTED = 5

FULL = flag_field("full")
TAB = choice_field("tab", _TABS)
VIEW = choice_field("view", ("factors", "entries", "rows", "subspaces"))
FIELDS = (FULL, TAB, VIEW, STAGE)


def approximation_picture(
    result: SVD, k: int, rows: Sequence[str] = (), columns: Sequence[str] = ()
) -> None:
    rebuilt = result.approximation(k, slice(MOST_SHOWN))
    figure = heatmap(rebuilt, t("svd.rank_k", k=k), rows=rows, columns=columns, height=480)
    chart(figure, t("svd.approximation_alt"))
    if max(result.shape) > MOST_SHOWN:
        st.caption(t("shell.corner", limit=MOST_SHOWN))


def answer(state: PageState, result: SVD, sigmas: Sequence[Surd | float] = ()) -> None:
    notice(_sentence(result))
    if any(is_exact(sigma) and is_rounded(float(sigma)) for sigma in sigmas):
        each = (rf"${{\sigma_{n} {tex_equals(s)}}}$" for n, s in enumerate(sigmas, 1))
        st.markdown(", ".join(each))  # the braces keep each on one line
    if max(result.shape) <= _SMALL:
        _factors(state, result)
    else:
        st.markdown(_singular_values(result))


def kept_at_rank(result: SVD, k: int) -> None:
    if result.rank:
        st.markdown(t("svd.eckart_young", k=k, energy=percent(result.energy[k - 1])))
        st.markdown(f"${_error_formula(result, k)}$")  # inline, so that it can wrap


def _spectrum(result: SVD, k: int) -> None:
    bars = spectrum_bars(result.s, k, t("svd.layer_axis"), t("svd.singular_value"))
    chart(bars, t("svd.spectrum_alt"))


def table_notes(result: SVD, k: int) -> None:
    """A table has no view of its subspaces, which is where a matrix has its condition number."""
    _spectrum(result, k)
    kept_at_rank(result, k)
    st.markdown(condition_line(result))


def condition_line(result: SVD) -> str:
    ratio = rf"\sigma_1 / \sigma_{{{len(result.s)}}} {tex_equals(result.condition)}"
    return t("svd.condition", value=ratio) if result.s[-1] else t("svd.condition_infinite")


def beside_eigenvalues(matrix: Matrix, result: SVD) -> None:
    if matrix.shape in ((2, 2), (3, 3)):
        values, scale = eigen(matrix).values, largest_entry(result.s)
        if not np.allclose(values / scale, result.s / scale):
            st.caption(t("svd.not_eigenvalues", values=", ".join(map(number, values))))


def _singular_values(result: SVD) -> str:
    first = ", ".join(map(number, result.s[:_MOST_LISTED]))
    return f"σ = {first}, …" if len(result.s) > _MOST_LISTED else f"σ = {first}"


def _sentence(result: SVD) -> str:
    rows, columns = result.shape
    values = {"rows": rows, "columns": columns, "rank": result.rank, "largest": number(result.s[0])}
    if result.rank == 0:
        return t("svd.notice.zero")
    if result.rank < len(result.s):
        return t("svd.notice.deficient", **values)
    if (rows, columns) == (2, 2):
        sentence = t("svd.notice.plane", smallest=number(result.s[1]), **values)
    else:
        sentence = t("svd.notice.general", **values)
    return f"{sentence} {t('svd.notice.reflects')}" if signs.reflects(result) else sentence


def _error_formula(result: SVD, k: int) -> str:
    squares = [rf"\sigma_{{{index + 1}}}^2" for index in range(k, len(result.s))]
    dropped = squares if len(squares) <= 2 else [squares[0], r"\dots", squares[-1]]
    root = rf"= \sqrt{{{' + '.join(dropped)}}}" if dropped else ""
    return rf"\|A - A_{{{k}}}\|_F {root} {tex_equals(result.error(k))}"


def _factors(state: PageState, result: SVD) -> None:
    rows, columns = result.shape
    full = (
        rows != columns
        and max(rows, columns) <= limits.MATRIX_SIDE
        and toggle(state, FULL, t("svd.full"))
    )
    thin = signs.thin_factors(result)
    u, sigma, vt = signs.full_factors(result) if full else (thin.u, np.diag(thin.s), thin.vt)
    with st.container(horizontal=True, vertical_alignment="center"):
        acting_factor("U", "U", u, 2)
        acting_factor(r"\Sigma", "Σ", sigma, 1)
        acting_factor(r"V^\top", "Vᵀ", vt, 0)


def details(state: PageState, a: Floats, result: SVD, k: int) -> None:
    """The answer above has the factors of a small matrix."""
    is_small = max(a.shape) <= _SMALL
    shown = tab(state, TAB, [name for name in _TABS if name != "factors" or not is_small])
    if shown == "factors":
        _factors(state, result)
    elif shown == "approximation":
        rebuilt, residual = _approximation_as_listed(a, result, k)
        with st.container(horizontal=True, gap="large", vertical_alignment="center"):
            named_matrix(f"A_{{{k}}}", t("svd.rank_k", k=k), rebuilt)
            named_matrix(f"A - A_{{{k}}}", t("svd.residual"), residual)
    elif shown == "layers":
        layer_heatmaps(result)
    elif result.rank:
        total = running_total(result.energy, k, t("svd.rank_axis"), t("svd.energy"))
        chart(total, t("svd.energy_alt"))


def _approximation_as_listed(a: Floats, result: SVD, k: int) -> tuple[Floats, Floats]:
    """Only the first rows of a table are listed. The rest stay zero, which takes no memory."""
    listed = slice(limits.MATRIX_SIDE)
    rebuilt, residual = np.zeros(a.shape), np.zeros(a.shape)
    scale = largest_entry(a) if len(a) > limits.MATRIX_SIDE else None
    rebuilt[listed] = without_noise(result.approximation(k, listed), scale)
    residual[listed] = without_noise(a[listed] - rebuilt[listed], result.s[0])
    return rebuilt, residual


def matrix_picture(state: PageState, matrix: Field[Matrix], result: SVD, k: int) -> None:
    if state[matrix].shape == (2, 2):
        factors_pad(state, matrix, signs.full_factors(result))
    elif signs.turns(result):
        space_player(state, factors_animation(signs.full_factors(result)), t("svd.space_alt"))
    else:
        approximation_picture(result, k)


def matrix_notes(matrix: Matrix, result: SVD, k: int, *, with_rank: bool) -> None:
    _spectrum(result, k)
    if with_rank:
        kept_at_rank(result, k)
    beside_eigenvalues(matrix, result)


def links(matrix: Matrix) -> Links:
    found = {"gram": ("eigen", {"A": gram_text(matrix)})}
    if matrix.shape[0] == matrix.shape[1]:
        found["eigen"] = ("eigen", {"A": matrix.text})
    return found


def table_details(state: PageState, data: Selection, result: SVD, k: int) -> None:
    save_rows("reconstruction", data, data.columns, lambda: result.approximation(k))
    details(state, data.values, result, k)
