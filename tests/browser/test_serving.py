import gzip
from http.client import HTTPConnection

import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_ui.app.serving.frontend import FOLDER, ICON_FONT, address_of, font_address
from tests.browser.first_visit import PAD, first_visit
from tests.browser.gesture_bytes import GESTURES, bytes_for_a_gesture
from tests.files import encoded
from tests.harness import Server, launcher

BASE = "course/linalg"


@pytest.fixture(scope="module")
def launched():
    with Server(launcher(), f"--server.baseUrlPath={BASE}") as server:
        yield server


def fetch(server, address, encodings):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", f"/{BASE}/{address}", headers={"Accept-Encoding": encodings})
    with connection.getresponse() as response:
        answer = response.headers, response.read()
    connection.close()
    return answer


def test_a_script_is_compressed_for_those_who_accept_it(launched):
    (script,) = FOLDER.glob("static/js/PlotlyChart.*.js")
    headers, body = fetch(launched, address_of(script), "gzip, deflate")
    assert gzip.decompress(body) == script.read_bytes()
    assert "immutable" in headers["Cache-Control"]
    for refusal in ("identity", "gzip;q=0"):
        assert fetch(launched, address_of(script), refusal)[1] == script.read_bytes()


def test_the_icons_come_as_firefox_asks_for_them(launched):
    assert fetch(launched, font_address(ICON_FONT), "identity")[1] == ICON_FONT.read_bytes()


def test_the_new_year_fireworks_do_not_hold_up_the_picture(launched):
    (fireworks,) = FOLDER.glob("static/media/fireworks.*")
    assert fetch(launched, address_of(fireworks), "identity")[1].startswith(b"<svg")


def test_the_page_is_never_kept_since_it_names_the_scripts(launched):
    assert fetch(launched, "eigen?A=1,2;3,4", "gzip")[0]["Cache-Control"] == "no-cache"


def test_a_first_visit_is_small_and_fetches_the_picture_first(launched, browser):
    visit = first_visit(browser, f"{launched.url}/{BASE}/eigen", PAD)
    assert 1 < visit.megabytes <= 3.2
    names = [address.rpartition("/")[2].split(".")[0] for address in visit.addresses]
    assert names.index("BidiComponent") < names.index("DataFrame")
    assert names.count("health") == 1
    assert {"icons", "letters"} <= set(names)
    assert not {"MaterialSymbols-Rounded", "SourceSansVF-Upright"} & set(names)


def test_the_menu_and_uploads_work_under_a_base_path(launched, visitor):
    app = visitor(f"{launched.url}/{BASE}").open("")
    app.page.get_by_test_id("stTopNavSection").filter(has_text="Singular values").click()
    app.page.get_by_test_id("stTopNavDropdownLink").filter(has_text="Pictures").click()
    app.settle().page.get_by_role("button", name="Upload").click()
    flat = encoded(np.full((9, 9), 7, np.uint8))
    file = {"name": "flat.png", "mimeType": "image/png", "buffer": flat}
    app.page.locator("input[type=file]").set_input_files(file)
    expect(app.main).to_contain_text("This picture has rank 1")
    assert app.path == f"{BASE}/image"
    assert "Traceback" not in launched.log()


@pytest.mark.parametrize("page", GESTURES)
def test_a_gesture_is_answered_in_25_kilobytes(app, page):
    """In Korean, whose words take more bytes."""
    assert 1_000 < bytes_for_a_gesture(app, page, "ko") <= 25_000
