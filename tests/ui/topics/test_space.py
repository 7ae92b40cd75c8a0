"""What the 3D figures hold, and that it is in their frame."""

import json
from itertools import combinations

import numpy as np
import pytest

from linalg_core import eigen, least_squares, parse_matrix, svd
from linalg_core.symmetric import quadratic_form
from linalg_core.turns import turning_svd
from linalg_ui.figures.camera import Eye, Label, framed
from linalg_ui.figures.eigenvalues import eigenvector_bars
from linalg_ui.figures.sphere_maps import eigen_animation, factors_animation
from linalg_ui.topics.least_squares.figures import column_space
from linalg_ui.topics.symmetric.figures import surface
from tests.ui.headless import run_link


def system(a, b, **options):
    a = parse_matrix(a).floats
    return column_space(a, least_squares(a, b), **options)


def form(a):
    return quadratic_form(parse_matrix(a), np.zeros(2))


def points_of(trace):
    points = np.column_stack([np.ravel(trace[name]) for name in "xyz"]).astype(float)
    return points[~np.isnan(points[:, 0])]


def on_screen(figure):
    """Every point, where Plotly puts it in a square that runs from −1 to 1."""
    scene = figure.layout.scene
    ranges = np.array([scene[f"{name}axis"].range for name in "xyz"])
    points = np.vstack([points_of(trace) for trace in figure.data]) - ranges.mean(axis=1)
    towards = np.array([scene.camera.eye[name] for name in "xyz"])
    right = np.cross([0, 0, 1], towards)
    axes = np.array([way / np.linalg.norm(way) for way in (right, np.cross(towards, right))])
    return points / np.ptp(ranges, axis=1) * scene.aspectratio.x @ axes.T


@pytest.mark.parametrize(
    "make",
    [
        lambda: system("1,0;1,1;1,2", [6, 0, 0]),
        lambda: system("1,10;1,20;1,30", [1, 2, 2]),
        lambda: system("1,2;1,2;2,4", [3, 0, 1]),
        lambda: system("1,0;0,1;0,0", [0, 0, 1e-30]),
        lambda: system("1,0,0;0,1,0;0,0,1", [1, 2, 3]),
        lambda: surface(form("1,2;2,1"), named=True),
        lambda: surface(form("-1,-1;-1,-1")),
        lambda: eigen_animation(eigen(parse_matrix("0,-1,0;1,0,0;0,0,70"))).figure,
        lambda: factors_animation(svd(parse_matrix("2,2;-1/2,1/2;-2,-2")).full()).figure,
    ],
)
def test_the_object_fills_its_frame(make):
    assert 0.55 < np.abs(on_screen(make())).max() < 1


@pytest.mark.parametrize(
    ("a", "names"),
    [
        ("1,10;1,20;1,30", {"a₁", "a₂ ÷ 20"}),
        ("1,0.01;1,0.02;1,0.03", {"a₁", "a₂ × 50"}),
    ],
)
def test_a_column_of_another_size_is_drawn_as_a_named_multiple(a, names):
    labels = system(a, [1, 2, 2]).layout.scene.annotations
    assert {f"<b>{name}</b>" for name in names | {"b", "p", "r"}} <= {each.text for each in labels}


def test_turning_the_column_space_level_keeps_lengths_and_angles():
    labels = system("1,0;1,1;1,2", [6, 0, 0]).layout.scene.annotations
    at = {label.text[3:-4]: [label.x, label.y, label.z] for label in labels}
    drawn = 6 * np.array([at[name] for name in ("b", "p", "a₁", "a₂")])
    true = np.array([(6, 0, 0), (5, 2, -1), (1, 1, 1), (0, 1, 2)])
    np.testing.assert_allclose(drawn @ drawn.T, true @ true.T, atol=1e-9)
    np.testing.assert_allclose(drawn[1:, 2], 0, atol=1e-9)


@pytest.mark.parametrize(
    "link",
    [
        "least_squares?A=0,0;0,0;0,0&b=0,0,0",
        "least_squares?A=0;0;0&b=1,2,3",
        "least_squares?A=1,0;0,1;0,0&b=0,0,0",
        "least_squares?A=1e100,0;0,1e-100;0,0&b=1e-100,0,1e-100",
        "least_squares?A=1,0,0,1;0,1,0,1;0,0,1,1&b=1,2,3",
        "svd?A=0,0;0,0;0,0",
        "svd?A=1e100,0,0;0,1,0",
        "eigen?A=0,0,0;0,0,0;0,0,0",
        "eigen?A=0,1,0;0,0,1;0,0,0",
        "symmetric?A=0,0;0,0&view=surface",
        "symmetric?A=0,0;0,0&g=1,0&view=surface",
        "symmetric?A=1e-100,0;0,1e-100&g=1,1&view=surface",
        "symmetric?A=1,0,0;0,2,0;0,0,-3&g=1,1,1&view=surface",
        "symmetric?A=5&view=surface",
    ],
)
@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_flat_and_extreme_inputs_are_drawn(link):
    layout = json.loads(run_link(link).get("plotly_chart")[0].proto.spec)["layout"]
    assert "null" not in json.dumps(layout)


def test_the_right_angle_waits_for_the_reveal():
    link = "least_squares?A=1,0;1,1;1,2&b=6,0,0&lecture=data&scene=6&projector=1"
    before, after = (
        json.loads(run_link(link + more).get("plotly_chart")[0].proto.spec)["data"]
        for more in ("", "&takeaway=1")
    )
    assert len(after) == len(before) + 1


def test_names_of_one_point_go_to_different_sides():
    labels = [Label(np.zeros(3), name, "black") for name in ("b", "p", "a₁")]
    placed = framed(np.vstack([np.eye(3), -np.eye(3)]), Eye(-60, 20), labels)["annotations"]
    for one, other in combinations(placed, 2):
        assert (one["xshift"], one["yshift"]) != (other["xshift"], other["yshift"])


@pytest.mark.parametrize(
    ("a", "signs"), [("2,1;1,2", {1}), ("1,1;1,1", {0, 1}), ("0,1;1,0", {-1, 0, 1})]
)
def test_the_rim_tells_bowl_valley_and_saddle_apart(a, signs):
    heights = np.array(surface(form(a)).data[0].z)
    rim = (heights[:, -1] - heights[0, 0]).round(4)
    assert set(np.sign(rim)) == signs
    assert (np.ptp(rim) == 0) == (signs == {1})


def test_the_small_surface_is_short_enough_to_be_sent_with_every_edit():
    (chart,) = run_link("symmetric?A=2,1;1,4").get("plotly_chart")
    assert len(chart.proto.spec) < 5000


def test_larger_matrices_have_their_eigenvectors_drawn():
    a = parse_matrix("2,1,0,0;1,3,0,0;0,0,0,-1;0,0,1,0")
    first, second, real, imaginary = (np.array(bars.y) for bars in eigenvector_bars(eigen(a)).data)
    for vector, sign in ((first, 1), (second, -1)):
        np.testing.assert_allclose(a.floats @ vector, (5 + sign * 5**0.5) / 2 * vector, atol=1e-9)
    assert np.linalg.matrix_rank([real[2:], imaginary[2:]]) == 2


def test_a_large_matrix_is_drawn_at_its_true_size_on_numbered_axes():
    figure = eigen_animation(eigen(parse_matrix("1,0,0;0,12,0;0,0,20"))).figure
    np.testing.assert_array_equal(figure.layout.meta["paths"][-1][-1], np.diag([1, 12, 20]))
    (mark,) = [each for each in figure.layout.scene.annotations if each.text == "<b>10</b>"]
    assert (mark.x, mark.y, mark.z) == (0, 0, 10)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1,2;0,1;2,-1", "Vᵀ: rotate by −90°"),
        ("0,3,0;0,0,2;1,0,0", "Vᵀ: rotate by −120° about the axis (0.58, 0.58, 0.58)"),
    ],
)
def test_a_rotation_in_space_keeps_its_sign(text, first):
    animation = factors_animation(turning_svd(svd(parse_matrix(text))))
    assert animation.captions[1][0][0] == first
