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

pytestmark = pytest.mark.release

MOVES = 120
SEEDS = os.environ.get("IMPATIENCE_SEEDS", "1 2").split()
SECTIONS = {"eigen": "eigenvalues", "svd": "singular_values"}
DEFAULTS = {"eigen": "2,1;1,2", "svd": "3,0;4,5"}
EXAMPLES = {
    "eigen": {
        name: sitemap.module_of("eigen").EXAMPLES[name]
        for name in ("symmetric", "shear", "three_lines")
    },
    "svd": {name: sitemap.module_of("svd").EXAMPLES[name] for name in ("by_hand", "shear", "tall")},
}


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
        self.views, self.is_replaced, self.has_travelled = {self.view}, False, False

    @property
    def view(self):
        return self.page, self.matrices[self.page], self.language

    @property
    def cells(self):
        return cells_of(self.matrices[self.page])

    def word(self, key):
        return catalogue(self.language)[key]

    def move(self):
        moves = [self.type] * 3 + [self.drag, self.example, self.paste, self.menu] * 2
        moves += [self.back, self.back, self.forward, self.reload, self.switch, self.double_click]
        move = self.random.choice(moves)
        expect(self.tab.locator("h1")).to_have_text(self.word(f"{self.page}.title"))
        self.log.append((move.__name__, move(), self.view))
        print(*self.log[-1])
        self.views.add(self.view)
        self.is_replaced |= move not in (self.type, self.switch, self.double_click)

    def see_the_grid(self):
        """Nobody edits a matrix that is about to be replaced."""
        if self.is_replaced:
            self.app.until(lambda: self.app.cells() == self.cells)
        self.is_replaced = self.has_travelled = False
        return np.shape(self.cells)

    def type(self):
        (rows, columns), cells = self.see_the_grid(), self.cells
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
        if np.abs(parse_matrix(self.matrices["svd"]).floats).max() > 5:
            return None  # a shrunk picture has no handles
        handle = self.app.handle("column2")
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
        others = {k: v for k, v in EXAMPLES[self.page].items() if v["A"] != self.view[1]}
        name = self.random.choice(list(others))
        label, box = (
            self.word(f"{self.page}.examples.{name}"),
            self.tab.get_by_role("combobox").first,
        )
        expect(box).not_to_have_value(label)
        box.scroll_into_view_if_needed()
        self.app.next_frames()  # scrolling closes a list that has just opened
        box.click()
        self.tab.get_by_role("option", name=label, exact=True).click()
        self.matrices[self.page] = others[name]["A"]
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
        self.page = "svd" if self.page == "eigen" else "eigen"
        section = self.word(f"home.section.{SECTIONS[self.page]}")
        self.tab.get_by_test_id("stTopNavSection").filter(has_text=section).click()
        links = self.tab.get_by_test_id("stTopNavDropdownLink")
        links.filter(has_text=self.word(f"{self.page}.title")).first.click()

    def switch(self):
        self.language = "ko" if self.language == "en" else "en"
        self.app.click("한국어" if self.language == "ko" else "English", "radio")

    def double_click(self):
        self.tab.get_by_text(self.word("steps.title")).dblclick()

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
        self.matrices[self.page] = query["A"]
        assert self.view in self.views, self.log[-8:]

    def check(self):
        app, matrix = self.app, parse_matrix(self.view[1]).floats
        app.rest()
        address = app.path, app.address.get("A"), app.address.get("lang", "en")
        assert (address, app.cells()) == (self.view, self.cells), self.log[-8:]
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
        expect(app.main.get_by_test_id("stAlert")).to_have_count(0)


@pytest.mark.parametrize("seed", SEEDS)
def test_address_editor_and_answer_agree_whenever_the_page_comes_to_rest(app, seed):
    person = Person(app.open("eigen").rest(), seed)
    while len(person.log) < MOVES:
        for _ in range(person.random.randint(2, 8)):
            person.move()
        person.check()
