import pytest
from playwright.sync_api import expect

from linalg_ui.shell.sitemap import ICONS
from tests.harness import Server


@pytest.mark.release
def test_a_deep_link_is_a_fresh_servers_first_request(visitor):
    with Server() as fresh:
        app = visitor(fresh.url).open("eigen?A=4,1;2,3&lang=ko")
        app.expect_text("A는 대칭 행렬이 아니어서")
        expect(app.readout).to_contain_text("Ax = (4, 2)")
        expect(app.page.get_by_test_id("stTopNavSection").first).to_be_visible()


def test_the_browsers_language_is_the_default_and_switching_keeps_the_state(visitor):
    app = visitor(locale="ko-KR").open("power_method?A=1,0;0,-3&x0=1,1")
    app.expect_text("수렴했습니다")
    app.click("English", "radio")
    app.expect_text("The method converged.")
    app.expect_address(A="1,0;0,-3", x0="1,1", lang="en")


def test_another_page_and_back_loses_nothing(app):
    app.open("eigen?A=1,1;0,1&x=0,1&lang=en")
    app.visit("Singular values", "SVD")
    app.expect_address(A="3,0;4,5", lang="en")
    app.visit("Eigenvalues", "Eigenvectors")
    app.expect_address(A="1,1;0,1", x="0,1")
    app.page.reload()
    app.settle().expect_text("A is a shear")


def test_the_back_button_undoes_a_change(app):
    app.open("eigen?A=4,1;2,3")
    app.choose("Shear")
    app.page.go_back()
    app.expect_text("A is not symmetric")
    app.page.go_forward()
    app.expect_text("A is a shear")


def test_a_broken_link_names_its_fault_and_stays_to_be_mended(app):
    app.open("eigen?A=1,2;3,oops&x=0,1")
    app.expect_text("Row 2, column 2: “oops” is not a number")
    expect(app.readout).to_contain_text("x = (0, 1)")
    assert app.address["A"] == "1,2;3,oops"


def test_each_stop_on_the_map_is_a_link(app):
    app.open("")
    expect(app.page.locator("[class*=st-key-stops-] a")).to_have_count(len(ICONS) - 1)
    app.main.get_by_role("link", name="Power method").click()
    app.expect_text("The method converged.")
