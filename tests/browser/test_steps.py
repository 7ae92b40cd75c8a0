import pytest
from playwright.sync_api import expect


def test_one_click_carries_a_matrix_along(app):
    app.open("svd?A=3,0;4,5")
    app.use_tool("Open in", "Eigenvectors of AᵀA")
    app.expect_address(A="25,20;20,25")
    app.use_tool("Open in", "Power method")
    app.expect_text("λ = 45 has the largest magnitude")
    app.visit("Data", "PCA")
    app.use_tool("Open in", "Open the covariance matrix")
    app.expect_address(A="2.5,3;3,3.8")


def test_steps_open_into_the_link(app):
    app.open("eigen?A=4,1;2,3")
    app.page.get_by_text("Worked steps").click()
    app.expect_address(steps="1")
    app.expect_text("Factorise the characteristic polynomial.")


@pytest.mark.parametrize(
    "link",
    [
        "eigen?A=0,-1,0;1,0,√2;0,0,1/2",
        "eigen?A=2,1,1;1,2,1;1,1,2",
        "svd?A=1,1,0;0,1,1",
        "pca?standardize=1",
    ],
)
@pytest.mark.release
def test_steps_typeset_without_an_error(app, link):
    app.open(f"{link}&steps=1&code=1&theory=1&lang=ko")
    expect(app.page.locator(".st-key-solution .katex").first).to_be_visible()
    expect(app.main).not_to_contain_text("$")


def test_a_second_exercise_starts_on_an_empty_board(app):
    app.open("eigen?A=4,1;2,3&steps=1&projector=1&reached=99").expect_text("similar to")
    app.page.locator(".st-key-typeset-A button").click()
    app.type_cell(0, 0, "7")
    app.expect_text("Try it yourself first")
    expect(app.main).not_to_contain_text("similar to")
