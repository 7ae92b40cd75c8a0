"""Random moves, made without waiting for the server, against a plain model of what was done."""

import os
import random
import re
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from linalg_core import parse_matrix
from linalg_ui.shell import sitemap
from linalg_ui.text import catalogue
from tests.browser.lag import LaggingLine

pytestmark = pytest.mark.release

MOVES = 100
SEEDS = os.environ.get("SEEDS", "1 2").split()
SECTIONS = {stem: name for name, stems in sitemap.SECTIONS.items() for stem in stems}
# For each topic, the parameter that holds its input, and the examples to choose from.
TOPICS = {
    "eigen": ("A", "symmetric shear three_lines"),
    "symmetric": ("A", "bowl saddle"),
    "power_method": ("A", "converged transient"),
    "svd": ("A", "by_hand shear tall"),
    "image": ("picture", "tartan flag noise"),
    "ratings": ("R", "course recommend"),
    "applications": ("q", ""),
    "pca": ("points", "five six"),
    "least_squares": ("points", "four three"),
}
PARAMETER = {stem: parameter for stem, (parameter, _) in TOPICS.items()}
DEFAULTS = {
    stem: next(f.default for f in sitemap.module_of(stem).FIELDS if f.name == PARAMETER[stem])
    for stem in TOPICS
}


def examples_of(stem):
    """By the key of each one's label."""
    names = TOPICS[stem][1].split()
    if stem == "image":
        return {f"image.picture.{name}": name for name in names}
    known = sitemap.module_of(stem).EXAMPLES if names else {}
    return {f"{stem}.examples.{name}": known[name][PARAMETER[stem]] for name in names}


def cells_of(text):
    return [row.split(",") for row in text.split(";")]


def text_of(cells):
    return ";".join(map(",".join, cells))


def read_complex(text):
    return complex(text.replace("−", "-").replace(" ", "").replace("i", "j"))


class Person:
    """Waits only until what is to be touched can be seen, and keeps count of what was done."""

    def __init__(self, app, seed):
        self.app, self.tab, self.random, self.log = app, app.page, random.Random(seed), []
        self.page, self.language, self.matrices = "eigen", "en", dict(DEFAULTS)
        self.unseen = list(TOPICS)
        self.views, self.is_replaced, self.has_travelled = {self.view}, False, False

    @property
    def view(self):
        return self.page, self.matrices[self.page], self.language

    @property
    def cells(self):
        return cells_of(self.matrices[self.page])

    def word(self, key):
        return catalogue(self.language)[key]

    @property
    def parameter(self):
        return PARAMETER[self.page]

    def grid(self):
        """What the grid shows, without its names and its spare rows."""
        rows = self.app.cells()
        if self.parameter == "R":
            return [[cell or "?" for cell in row[1:]] for row in rows[1:]]
        return [row for row in rows if any(row)]

    def move(self):
        own = {
            "A": [self.type] * 3 + [self.drag, self.example, self.paste] * 2,
            "points": [self.type] * 4 + [self.example] * 2,
            "R": [self.rate] * 4 + [self.example] * 2,
            "picture": [self.example] * 5,
            "q": [self.search] * 5,
        }
        moves = own[self.parameter] + [self.menu] * 3
        moves += [self.back, self.back, self.forward, self.reload, self.switch, self.double_click]
        move = self.random.choice(moves)
        # After a reload the page is blank until it hears keys.
        title = self.tab.locator(".hears-keys h1")
        expect(title).to_have_text(self.word(f"{self.page}.title"))
        self.log.append((move.__name__, move(), self.view))
        print(*self.log[-1])
        self.views.add(self.view)
        self.is_replaced |= move not in (self.type, self.rate, self.switch, self.double_click)

    def see_the_grid(self):
        """Nobody edits a matrix that is about to be replaced."""
        if self.is_replaced:
            self.app.until(self.shows_the_input)
        self.is_replaced = self.has_travelled = False
        return np.shape(self.cells)

    def shows_the_input(self):
        if self.parameter == "picture":
            label = self.word(f"image.picture.{self.view[1]}")
            return self.tab.get_by_role("combobox").first.input_value() == label
        if self.parameter == "q":
            return not self.view[1] or self.query.input_value() == self.view[1]
        return self.grid() == self.cells

    @property
    def query(self):
        return self.app.main.locator(".st-key-input input[type=text]").first

    def search(self):
        self.see_the_grid()
        word = self.random.choice([w for w in ("fuel", "bread", "oven") if w != self.view[1]])
        self.query.fill("")
        self.query.press_sequentially(f"{word}\n")
        self.matrices[self.page] = word
        return word

    def rate(self):
        (rows, columns), cells = self.see_the_grid(), self.cells
        row, stars = self.random.randrange(rows), str(self.random.randint(1, 5))
        self.app.click_cell(row + 1, columns, columns + 1)
        self.app.type_keys(f"{stars}\n")
        cells[row][-1] = stars
        self.matrices[self.page] = text_of(cells)
        return row, stars

    def type(self):
        (rows, columns), cells = self.see_the_grid(), self.cells
        rows = min(rows, 5)  # the rest may need scrolling
        first = self.random.randrange(rows * columns)
        places = range(first, min(first + self.random.randint(1, 5), rows * columns))
        texts = [str(self.random.randint(-12, 12)) for _ in places]
        self.app.click_cell(*divmod(first, columns), columns)
        self.app.type_keys(" ".join(texts) + "\n", self.random.choice([0, 60]))
        for place, text in zip(places, texts, strict=True):
            cells[place // columns][place % columns] = text
            self.matrices[self.page] = text_of(cells)
            self.views.add(self.view)
        return first, texts

    def drag(self):
        if self.page != "svd" or self.see_the_grid() != (2, 2):
            return None
        handle = self.app.handle("column2")
        if not handle.count():
            self.tab.locator("[data-tool=drag_columns]").click()
        self.app.drag(self.app.centre_of(handle), self.app.on_pad(self.random.random(), 0.3), False)
        self.app.next_frames()
        label = handle.get_attribute("aria-label").replace("−", "-")
        self.tab.mouse.up()
        cells, point = self.cells, re.search(r"\((.+), (.+)\)", label).groups()
        for row, text in zip(cells, point, strict=True):
            row[1] = text
        self.matrices["svd"] = text_of(cells)
        return point

    def example(self):
        if self.has_travelled:  # the list would close as its value changes
            self.see_the_grid()
        others = {k: v for k, v in examples_of(self.page).items() if v != self.view[1]}
        name = self.random.choice(list(others))
        picker = f":is([class*=st-key-{self.page}-example], [class*=st-key-{self.page}-picture])"
        label, box = self.word(name), self.tab.locator(picker).get_by_role("combobox")
        expect(box).not_to_have_value(label)
        box.scroll_into_view_if_needed()
        self.app.next_frames()  # scrolling closes a list that has just opened
        box.click()
        self.tab.get_by_role("option", name=label, exact=True).click()
        self.matrices[self.page] = others[name]
        return name

    def paste(self):
        side = max(self.see_the_grid())
        side = min(side + self.random.randint(0, 1), 3)
        cells = [[str(self.random.randint(-5, 5)) for _ in range(side)] for _ in range(side)]
        self.app.click_cell(0, 0, len(self.cells[0]))
        self.tab.wait_for_timeout(300)  # from the mouse to Ctrl+V
        self.app.paste("\n".join(map("\t".join, cells)))
        self.matrices[self.page] = text_of(cells)

    def menu(self):
        self.unseen = [s for s in self.unseen or TOPICS if s != self.page] or ["eigen", "svd"]
        self.page = self.random.choice([stem for stem in self.unseen if stem != self.page])
        section = self.word(f"home.section.{SECTIONS[self.page]}")
        self.tab.get_by_test_id("stTopNavSection").filter(has_text=section).click()
        links = self.tab.get_by_test_id("stTopNavDropdownLink")
        links.filter(has_text=self.word(f"{self.page}.title")).first.click()

    def switch(self):
        self.language = "ko" if self.language == "en" else "en"
        self.app.click("한국어" if self.language == "ko" else "English", "radio")

    def double_click(self):
        self.tab.locator(".st-key-further summary").last.dblclick()

    def back(self):
        return self.travel("back", -1)

    def forward(self):
        return self.travel("forward", 1)

    def travel(self, direction, by):
        is_possible = f"navigation.entries()[navigation.currentEntry.index + {by}]?.sameDocument"
        arrived = self.tab.evaluate(
            f"""() => {is_possible} && new Promise((resolve) => {{
                addEventListener("popstate", () => resolve(location.href), {{ once: true }});
                history.{direction}();
                setTimeout(resolve, 3000, null);  // a new entry has just cut off the way forward
            }})"""
        )
        if arrived:
            self.follow(arrived)
            self.has_travelled = True
            self.tab.wait_for_timeout(300)  # from the browser's button back to the page
            self.app.next_frames()
        return arrived

    def reload(self):
        self.tab.reload()
        self.matrices = dict(DEFAULTS)
        self.follow(self.tab.evaluate("performance.getEntriesByType('navigation')[0].name"))

    def follow(self, url):
        """The history may have fewer entries than there were moves, but none that is made up."""
        parts = urlsplit(url)
        query = dict(parse_qsl(parts.query))
        self.page, self.language = parts.path.strip("/"), query.get("lang", "en")
        self.matrices[self.page] = query.get(self.parameter, "")
        assert self.view in self.views, self.log[-8:]

    def check(self, witness):
        """The `witness` opens the address afresh, and must be told the same."""
        app = self.app.rest()
        address = app.path, app.address.get(self.parameter, ""), app.address.get("lang", "en")
        assert address == self.view and self.shows_the_input(), self.log[-8:]
        witness.open(app.page.url.removeprefix(f"{app.url}/"))
        expect(app.page.locator(".st-key-notice")).to_have_text(
            witness.page.locator(".st-key-notice").all_text_contents()
        )
        expect(app.main.get_by_test_id("stAlertContentError")).to_have_count(0)
        if self.page in ("eigen", "svd"):
            self.check_the_numbers(app, parse_matrix(self.view[1]).floats)

    def check_the_numbers(self, app, matrix):
        formulas = " ".join(app.main.locator("annotation").all_text_contents())
        if self.page == "eigen":
            answer = app.page.locator(".stPlotlyChart .js-plotly-plot").last
            drawn = answer.evaluate("chart => chart._fullData.at(-1).hovertext")
            values = [read_complex(text.split(" = ")[1]) for text in drawn]
            gaps = np.abs(np.subtract.outer(values, np.linalg.eigvals(matrix)))
            assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < 2e-3, drawn
        else:
            numbers = map(float, re.findall(r"\d+\.?\d*", formulas))
            assert pytest.approx(np.linalg.norm(matrix, 2), abs=1e-3) in list(numbers), formulas


@pytest.mark.parametrize("seed", SEEDS)
def test_address_editor_and_answer_agree_whenever_the_page_comes_to_rest(
    app, visitor, server, seed
):
    with LaggingLine(server) as line:
        person, seen = Person(visitor(line.url).open("eigen").rest(), seed), set()
        while len(person.log) < MOVES or seen != set(TOPICS):
            for _ in range(person.random.randint(2, 8)):
                person.move()
            person.check(witness=app)
            seen = {page for page, _, _ in person.views}
