import csv
import io

import pytest
from playwright.sync_api import expect

from linalg_core import pca
from linalg_ui.classroom.lectures.files import to_text
from linalg_ui.classroom.lectures.model import Lecture, Scene
from linalg_ui.classroom.live.dot_plot import dot_plot
from linalg_ui.text import catalogue
from linalg_ui.writing.notation import percent
from tests.browser.driver import PHONE
from tests.harness import Server
from tests.lectures import scene_numbers


def start_class(lecturer, lecture):
    lecturer.open("lectures").page.locator(f".st-key-start-class-{lecture} button").click()
    code = lecturer.page.locator(".st-key-room-code")
    expect(code).not_to_be_empty()
    return code.inner_text().strip()


def click_on(lecturer, times=1):
    for _ in range(times):
        address = lecturer.page.url
        lecturer.page.keyboard.press("PageDown")
        lecturer.until(lambda address=address: lecturer.page.url != address)


def click_on_to(lecturer, lecture, number):
    assert number in scene_numbers(lecture)
    while lecturer.address.get("scene") != str(number):
        click_on(lecturer.settle())


def guess(phone, choice, first_line=None):
    phone.page.get_by_text(choice, exact=True).tap()
    if first_line:
        phone.settle().drag_to("guess1", *first_line)
    phone.settle().page.locator("[class*=-send-guess] button").tap()
    phone.expect_text("✓")


def tap_at(app, x, y):
    """On the room's square, which reaches 5.3 each way."""
    box = app.pad.bounding_box()
    unit = min(box["width"], box["height"]) / 10.6
    across, down = app.on_pad(0.5, 0.5)
    app.page.mouse.click(across + x * unit, down - y * unit)


def answers_in(download):
    return list(csv.DictReader(io.StringIO(download.decode("utf-8-sig"))))


@pytest.mark.release
def test_a_class_from_its_code_to_its_answers(visitor):
    with Server() as server:
        lecturer = visitor(server.url, new_tab=True)
        ann, bo = (visitor(server.url, new_tab=True, **PHONE) for _ in range(2))
        late = visitor(server.url, new_tab=True, locale="ko-KR", **PHONE)
        phones, count = (ann, bo, late), lecturer.page.locator(".st-key-guess-count")
        code = start_class(lecturer, "eigenvalues")
        ann.open(f"join?room={code}")
        bo.open("join").page.get_by_label("Class code").fill(code.lower())
        bo.click("Join")
        expect(lecturer.page.locator(".st-key-room-count")).to_have_text("2 here")

        # Two rounds of guesses, with a late joiner, a reload and a restart between them.
        click_on_to(lecturer, "eigenvalues", 2)
        guess(ann, "One line", ((2.8, 0.84), (2, 2)))
        guess(bo, "Every line")
        guess(bo, "No line")
        late.open(f"join?room={code}").expect_text("대칭이 아닌 행렬입니다")
        guess(late, "없음")
        expect(count).to_contain_text("3")
        for phone in phones:
            assert not phone.page.locator(".stDataFrame, .stPlotlyChart, .st-key-bars").count()
            expect(phone.main).not_to_contain_text("perpendicular")
        click_on(lecturer)
        bars = lecturer.page.locator(".st-key-bars b")
        expect(bars).to_have_text(["0", "1", "2", "0"])
        lecturer.click("Discuss, and ask again")
        ann.expect_text("Once more.")
        guess(ann, "Two lines")
        lecturer.page.reload()
        expect(count).to_contain_text("1")
        server.stop()
        server.start()
        expect(lecturer.page.locator(".st-key-room-count")).to_have_text("3 here", timeout=90_000)
        guess(bo, "No line")
        expect(count).to_contain_text("2")
        click_on(lecturer.settle())
        expect(bars).to_have_text(["0 → 1", "1 → 0", "2 → 1", "0 → 0"])
        click_on(lecturer)
        ann.expect_text("Right. You were off by 0°, 9.9°")
        bo.expect_text("“No line”. Wrong. The answer is “Two lines”.")
        late.expect_text("서로 수직은 아닙니다")
        ann.click("Explore this scene", "link")
        ann.expect_address(A="4,1;2,3", room=code)
        expect(ann.page.locator("h1")).to_contain_text("Where are its eigenspaces?")
        ann.click("Back to the class", "link")
        ann.expect_text("Right.")

        # The room's cloud.
        lecturer.open(f"pca?room={code}&projector=1&lecture=data&scene=12&gather=1")
        for phone, points in zip(phones, ([(1, 1), (3, 2)], [(-3, -2)], [(-4, 4)]), strict=True):
            expect(phone.page.locator("[data-handle=cursor]")).to_be_attached()
            for point in points:
                tap_at(phone, *point)
        expect(count).to_contain_text("4")
        tap_at(lecturer.settle(), -4, 4)
        expect(count).to_contain_text("3")
        shown = lecturer.page.locator(".st-key-input").inner_text()
        lecturer.click("Open on its page")
        lecturer.until(lambda: "lecture" not in lecturer.address)
        cloud = [list(map(float, p.split(","))) for p in lecturer.address["points"].split(";")]
        assert sorted((round(x), round(y)) for x, y in cloud) == [(-3, -2), (1, 1), (3, 2)]
        assert percent(pca(cloud).ratios[0]) in shown

        # The room's tastes.
        lecturer.open(f"ratings?room={code}&projector=1&lecture=svd&scene=11&gather=1")
        for phone, ratings in zip(phones, ("5501", "5451", "1215"), strict=True):
            for film, rating in enumerate(ratings):
                buttons = phone.page.locator(f"[class*=st-key-film-{film}-] button")
                buttons.nth(int(rating)).tap()
        expect(count).to_contain_text("3")
        late.settle()
        click_on(lecturer.settle())
        ann.expect_text("For you: Parasite")
        ann.click("Explore this scene", "link")
        ann.expect_address(R="5,5,?,1,?,?;5,4,5,1,?,?;1,2,1,5,?,?")
        assert ann.address["viewers"].startswith("you,") and "Parasite" in ann.address["films"]
        lecturer.click("Open on its page")
        lecturer.expect_address(data="upload")
        lecturer.expect_text("Parasite")
        expect(ann.page.locator(".st-key-class-news")).to_contain_text("The class has moved on")

        lecturer.open(f"lectures?room={code}").click("End the class")
        lecturer.click("End it for everyone")
        bo.expect_text("This class has ended")
        expect(ann.page.locator(".st-key-class-news")).to_contain_text("The class has ended.")
        rows = answers_in(lecturer.download("Download the answers"))
        guesses = sorted((r["round"], r["answer"].split(":")[0]) for r in rows if r["verdict"])
        assert guesses == [
            *[("1", "No line"), ("1", "No line"), ("1", "One line")],
            *[("2", "No line"), ("2", "Two lines")],
        ]
        assert len(rows) == 3 + 2 + 2 + 3


def test_the_projected_address_gives_a_seat_and_no_control(app, visitor):
    code = start_class(app, "data")
    click_on(app.settle())
    student = visitor(**PHONE).open(app.page.url.split("/")[-1])
    student.until(lambda: student.path == "join")
    student.expect_text("Send my guess")
    expect(student.page.locator(".st-key-next-scene")).to_have_count(0)
    assert app.page.evaluate("localStorage['linalg-explorer-class-secret']") not in app.page.url
    student.open(f"join?room={code[::-1] if code != code[::-1] else 'ABCDEF'}")
    student.expect_text("There is no class")


def test_a_shared_scene_carries_its_question(app, visitor):
    lecture = to_text(Lecture(scenes=(Scene("svd?A=1,2;2,1", "*Why* two?", "Because."),)))
    app.open("lectures").upload("own.toml", lecture.encode())
    app.page.locator(".st-key-present-own button").click()
    app.settle().click("Share")
    unrevealed = visitor().open(app.page.get_by_test_id("stCode").inner_text().split("/")[-1])
    expect(unrevealed.main).not_to_contain_text("semi-axes")
    unrevealed.click("Reveal")
    unrevealed.expect_text("semi-axes")
    app.page.keyboard.press("Escape")
    for question in ("two?", "세 행렬의 곱"):
        app.settle().click("Share")
        link = app.page.get_by_test_id("stCode").inner_text().split("/")[-1]
        reader = visitor(locale="ko-KR").open(link)
        expect(reader.page.locator("h1")).to_contain_text(question)
        app.open("svd?lecture=svd&scene=8")


def test_a_number_is_sent_by_enter_and_every_press_can_be_taken_back(app, visitor):
    code = start_class(app, "svd")
    phone = visitor(**PHONE).open(f"join?room={code}")
    click_on(app.settle())
    box, tally = phone.page.get_by_label("Your guess"), app.page.locator(".st-key-tally")
    box.press_sequentially("6.5\n")
    phone.expect_text("Sent: 6.5")
    click_on(app.settle())
    app.click("Discuss, and ask again")
    phone.expect_text("Once more.")
    box.press("Enter")  # a student who has not changed their mind
    expect(tally.get_by_test_id("stMetricValue")).to_have_text("1")
    click_on(app.settle(), 2)
    expect(tally).to_contain_text("Answer: 6.708")
    for shown in ("after discussion: 1", "Guesses after discussion", "Guesses: 1"):
        app.settle().page.keyboard.press("PageUp")
        expect(tally).not_to_contain_text("6.708")
        expect(app.settle().main).to_contain_text(shown)

    # Another rank is another question, which starts with its first round.
    app.page.set_viewport_size({"width": 1280, "height": 720})
    second_round = "projector=1&lecture=svd&scene=7&predict=1&round=2"
    app.open(f"applications?tab=lora&room={code}&{second_round}")
    click_on(app)
    outcome = app.settle().page.locator(".st-key-outcome")
    assert outcome.evaluate("column => column.scrollHeight <= column.clientHeight")
    app.page.get_by_role("slider").press("ArrowRight")
    expect(app.page.locator(".st-key-next-scene")).to_contain_text("guesses")
    assert "round" not in app.settle().address


def test_a_far_guess_is_not_drawn_on_the_truth():
    dots, truth = dot_plot([[4, 5, 5, 6, 1e6]], 6.7, "").data
    assert dots["x"][-1] > truth["x"][0]
    assert list(dots["marker"]["symbol"]) == [*["circle"] * 4, "triangle-right"]


def test_previous_lets_the_room_add_points_again(app, visitor):
    code = start_class(app, "data")
    phone = visitor(**PHONE).open(f"join?room={code}")
    app.open(f"least_squares?room={code}&projector=1&lecture=data&scene=4&gather=1")
    cursor = phone.handle("cursor")
    expect(cursor).to_be_attached()
    for point in ((-3, -3), (3, 0)):
        tap_at(phone, *point)
    app.expect_text("the slope 0.")
    click_on(app.settle())
    expect(cursor).not_to_be_attached()
    app.settle().page.keyboard.press("PageUp")
    expect(cursor).to_be_attached()
    tap_at(phone.settle(), 0, 2)
    expect(app.page.get_by_test_id("stMetricValue")).to_have_text("3")


def test_another_example_can_be_asked_again_after_a_reveal(app):
    scene = "lecture=eigenvalues&scene=4&predict=1&shown=1"
    app.open(f"eigen?A=1,1;0,1&room={start_class(app, 'eigenvalues')}&{scene}")
    click_on(app)
    app.expect_address(revealed="1")
    app.choose(catalogue("en")["eigen.examples.exercise"])
    expect(app.page.locator(".st-key-guess-count")).to_contain_text("0")
    click_on(app)
    app.click("Discuss, and ask again")
    app.expect_address(round="2")
