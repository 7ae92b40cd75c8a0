from io import BytesIO

import nbclient
import nbformat
import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from linalg_core.steps.eigen import eigen_steps
from linalg_core.steps.frames import frames_of
from linalg_ui.classroom.lectures.ready import ready_lecture
from linalg_ui.shell.sitemap import ICONS
from tests.harness import CLASSROOM_HOST, Server
from tests.lectures import scene_numbers


@pytest.mark.release
def test_a_lecture_from_start_to_finish_with_a_prediction(app):
    app.open("lectures?projector=1").click("Present")
    bar = app.page.locator(".st-key-scene")
    scenes = ready_lecture("eigenvalues").scenes
    for number, scene in zip(scene_numbers("eigenvalues"), scenes, strict=True):
        expect(bar).to_contain_text(scene.question)
        app.until(lambda number=number: app.address.get("scene", "1") == str(number))
        app.expect_address(projector="1")
        expect(bar).not_to_contain_text(scene.takeaway.split(":")[-1])
        if number == 2:
            expect(app.main).not_to_contain_text("along")
            app.page.get_by_text("Two lines").click()
            app.settle().drag_to("guess1", (2.8, 0.84), (2, 2))
            app.until(lambda: app.address.get("sketch", "").startswith("2,2;"))
            app.settle().click("Commit my guess")
            app.expect_text("Right. You were off by 0°, 9.9°")
        else:
            worked = len(frames_of(eigen_steps([[4, 1], [2, 3]])))
            for _ in range({3: worked, 14: 4}.get(number, 1)):
                app.settle().page.keyboard.press("PageDown")
        expect(bar).to_contain_text(scene.takeaway.split(":")[-1])  # see `literal` for colons
        app.settle()
        if number == 4:
            app.page.reload()
            expect(bar).to_contain_text(scene.takeaway)
            app.settle()
        app.page.keyboard.press("PageDown")
    app.expect_text("Your lectures")


def test_a_scene_that_has_just_loaded_hears_the_clicker(app):
    for _ in range(3):
        app.page.goto(f"{app.url}/eigen?A=1,1;0,1&lecture=eigenvalues&scene=4&takeaway=1")
        app.page.locator(".st-key-next-scene button").wait_for()
        app.page.keyboard.press("PageDown")
        app.expect_address(scene="5")


def test_the_worksheet_and_its_key_are_in_the_readers_language(app):
    app.open("practice?lang=ko").page.get_by_text("강의자용").click()
    assert "고유값을 모두 구하세요" in app.download("문제지").decode()
    assert "3√5 ≈ 6.708" in app.download("정답지").decode()


@pytest.mark.release
def test_a_lecture_is_built_reordered_saved_and_loaded(app):
    for link, question in (("eigen?A=1,1;0,1", "*First*"), ("svd?A=1,2;2,1", "Second")):
        app.open(link).click("Share")
        app.page.get_by_text("Add this view to my lecture").click()
        app.page.get_by_label("Question").fill(question)
        app.click("Add the scene")
        expect(app.page.get_by_text("Added as scene")).to_be_visible()
        app.settle()
    app.open("lectures").click("Edit")
    rows = app.page.locator("[class*=st-key-preview-]")
    expect(rows).to_have_count(2)
    app.click("Down")
    expect(rows.first).to_contain_text("Second")
    saved = app.settle().download("Save as a file")
    app.click("Remove")
    app.click("All lectures")
    app.settle().upload("lecture.toml", saved.replace(b"svd?", b"https://example.org/?"))
    app.expect_text("Scene 1 has a fault. Its link points to")
    app.upload("lecture.toml", saved)
    app.page.locator(".st-key-row-2").get_by_role("button", name="Show").click()
    expect(app.page.locator("h1 em")).to_contain_text("First")
    app.expect_text("2/2")
    app.expect_text("A is a shear")


def test_share_says_that_phones_cannot_reach_this_machine(app):
    app.open("eigen?A=1,1;0,1").click("Share")
    expect(app.page.get_by_test_id("stPopoverBody")).to_contain_text("--classroom")
    expect(app.page.get_by_test_id("stCode")).to_have_text(f"{app.url}/eigen?A=1,1;0,1")


@pytest.mark.release
def test_the_qr_code_holds_the_state_unless_it_is_too_long(visitor):
    with Server(None, "--browser.serverAddress=lecture.invalid") as announced:
        app = visitor(announced.url).open("eigen?A=1,1;0,1&predict=1&projector=1")
        app.click("Share")
        code = app.page.get_by_alt_text("A QR code")
        app.until(lambda: code.evaluate("image => image.naturalWidth"))
        (scanned,) = zxingcpp.read_barcodes(Image.open(BytesIO(code.screenshot())))
        assert scanned.text == f"http://lecture.invalid:{announced.port}/eigen?A=1,1;0,1&predict=1"
        app.open("pca?points=~2_0_0_" + "AAAB" * 300).click("Share")
        expect(app.page.get_by_test_id("stPopoverBody")).to_contain_text("too many to scan")


@pytest.mark.release
def test_the_notebook_runs(app, tmp_path):
    text = app.open("eigen?A=4,1;2,3&code=1").download("Download as a notebook").decode()
    notebook = nbformat.reads(text, as_version=4)
    nbformat.validate(notebook)
    nbclient.execute(notebook, cwd=tmp_path)
    assert notebook.cells[-1].outputs[0].text.startswith("[5.")


def test_reduced_motion_jumps_between_stages(visitor):
    app = visitor(reduced_motion="reduce").open("svd")
    app.page.get_by_test_id("play").click()
    app.page.wait_for_timeout(600)
    assert float(app.page.get_by_label("Position in the animation").input_value()) % 1 == 0


# The markup inside Streamlit's grid is not ours to mend.
NOT_OURS = [["[data-testid=stDataFrame]"]]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.release
def test_axe_finds_nothing_serious(visitor, scheme):
    app, found = visitor(color_scheme=scheme), []
    for link in [
        *(stem * (stem != "home") for stem in ICONS),
        "eigen?predict=1&lecture=svd",
        "svd?steps=1&lang=ko",
    ]:
        results = Axe().run(
            app.open(link).page, context={"include": [["#stMain"]], "exclude": NOT_OURS}
        )
        found += [
            (
                link,
                violation["id"],
                violation["nodes"][0]["html"][:200],
                violation["nodes"][0]["failureSummary"][-200:],
            )
            for violation in results.response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    assert not found, "\n".join(map(str, found))


def test_on_plain_http_a_link_is_copied_and_no_camera_is_offered(server, visitor):
    app = visitor(f"http://{CLASSROOM_HOST}:{server.port}").open("image?k=7")
    expect(app.page.get_by_role("button", name="Upload")).to_be_visible()
    expect(app.page.get_by_role("button", name="Camera")).to_have_count(0)
    app.click("Share")
    link = app.settle().page.get_by_test_id("stCode")
    link.hover()
    link.get_by_role("button").click()
    app.page.get_by_text("Add this view").click()
    box = app.page.get_by_role("textbox", name="Question")
    box.press("Control+V")
    expect(box).to_have_value(f"{app.url}/image?picture=temple&k=7")
