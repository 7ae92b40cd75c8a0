import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_ui.classroom.lectures.ready import ready_lecture
from tests.browser.lag import restart
from tests.harness import Server


@pytest.mark.release
def test_each_step_is_one_entry_of_the_history(app):
    def in_lecture():
        app.page.keyboard.press("PageDown")

    app.open("").rest()
    steps = [
        lambda: app.main.get_by_role("link", name="Eigenvectors").first.click(),
        lambda: app.choose("Shear"),
        lambda: app.use_tool("Open in", "Power method"),
        lambda: app.use_tool("Size", "Increment", "button"),
        lambda: app.visit("Singular values", "SVD"),
        lambda: app.visit("Classroom", "Lectures"),
        lambda: app.page.locator(".st-key-present-svd button").click(),
        in_lecture,
        in_lecture,
        lambda: app.click("한국어", "radio"),
    ]
    visited = [(app.page.url, app.main.inner_text())]
    for step in steps:
        length = app.history_length
        step()
        app.until(lambda: app.page.url != visited[-1][0])
        assert app.rest().history_length == length + 1, app.page.url
        visited.append((app.page.url, app.main.inner_text()))
    way_back = "\n\nBack to the lecture"  # which a lecture leaves on the pages before it
    for url, text in reversed(visited[:-1]):
        app.page.go_back()
        app.until(lambda text=text: app.main.inner_text().replace(way_back, "") == text)
        assert app.rest().page.url == url


@pytest.mark.release
def test_a_long_address_survives_a_reload_and_is_not_sent(app):
    matrix = np.random.default_rng(0).normal(size=(50, 50)).round(6)
    app.open("svd").click_cell(0, 0, 2)
    app.paste("\n".join("\t".join(f"{value:.6f}" for value in row) for row in matrix))
    app.expect_address(long="1")
    url, largest = app.page.url, f"{np.linalg.norm(matrix, 2):.2f}"[:-1]
    assert len(url.partition("#")[0]) < 100
    app.page.reload()
    app.expect_text(largest)
    assert app.rest().page.url == url
    app.open("svd?long=1").expect_text("This link has lost its end")


def test_a_lecture_ends_at_the_menu_and_back_resumes_it(app):
    app.open("eigen?A=4,1;2,3&predict=1&lecture=eigenvalues&scene=2")
    app.visit("Singular values", "SVD")
    app.until(lambda: app.address == {"A": "3,0;4,5"})
    expect(app.page.locator(".st-key-scene")).to_have_count(0)
    app.page.go_back()
    app.expect_text("Where are its eigenspaces?")


def test_a_clicker_pressed_quickly_stays_in_the_lecture(app):
    app.open("svd?A=3,0;4,5&predict=1&lecture=svd")
    for _ in range(5):
        app.page.keyboard.press("PageDown")
        app.page.wait_for_timeout(120)
    scene = int(app.rest().address["scene"])
    page, place = {8: ("svd", 2), 12: ("symmetric", 3)}[scene]
    assert app.path == page
    app.expect_text(f"{place}/13")


def test_a_shared_view_holds_no_guess(app):
    app.open("eigen?A=4,1;2,3&predict=1&guess=two&sketch=1,1;1,0&revealed=1").click("Share")
    expect(app.page.get_by_test_id("stCode")).to_have_text(f"{app.url}/eigen?A=4,1;2,3&predict=1")


def test_a_guess_is_not_marked_against_a_later_matrix(app):
    app.open("eigen?A=4,1;2,3&predict=1&guess=two&revealed=1").expect_text("Right.")
    app.type_cell(1, 0, "-9")
    app.expect_address(A="4,1;-9,3")
    assert "guess" not in app.rest().address
    expect(app.main).not_to_contain_text("Your guess")


@pytest.fixture
def forgetful_server(browser):
    with Server() as server:
        yield server


@pytest.mark.release
def test_the_first_action_after_a_long_sleep_counts(visitor, forgetful_server):
    app = visitor(forgetful_server.url).open("lectures")
    app.click("Copy to mine")
    app.rest().visit("Eigenvalues", "Eigenvectors")
    app.choose("Shear")
    restart(forgetful_server, app)
    app.page.get_by_text("Worked steps").click()
    app.expect_address(A="1,1;0,1", steps="1")

    app.click("Share")
    app.page.get_by_text("Add this view to my lecture").click()
    restart(forgetful_server, app)
    app.click("Add the scene")
    added = len(ready_lecture("eigenvalues").scenes) + 1
    expect(app.page.get_by_text(f"Added as scene {added}")).to_be_visible()


@pytest.mark.release
def test_an_action_sent_into_a_dead_connection_counts(visitor, forgetful_server):
    app, is_dead = visitor(forgetful_server.url), False

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: None if is_dead else server.send(message))

    app.page.route_web_socket("**/stream", relay)
    app.open("eigen?A=4,1;2,3")
    is_dead = True
    app.page.get_by_text("Worked steps").click()
    app.click_cell(0, 1, 2)
    app.type_keys("7\n", 300)
    is_dead = False
    restart(forgetful_server, app)
    app.expect_address(A="4,7;2,3", steps="1")
