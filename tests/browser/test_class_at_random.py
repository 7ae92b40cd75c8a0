"""A class taken through random moves over a slow line, against a plain model of what was done."""

import os
import random
from collections import Counter
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from linalg_ui.classroom.lectures.files import to_text
from linalg_ui.classroom.lectures.model import Lecture, Scene
from tests.browser.driver import PHONE
from tests.browser.lag import LaggingLine
from tests.browser.test_live_class import answers_in, start_class
from tests.harness import Server

pytestmark = pytest.mark.release

MOVES = 40
SEEDS = os.environ.get("SEEDS", "1 2").split()
LEAD = "Lead the class from this tab"
NEXT = ".st-key-heading .st-key-next-scene"
LECTURE = Lecture(
    scenes=(
        Scene("svd?A=3,0;0,1&predict=1", "First?", "Told first."),
        Scene("eigen?A=3,0;0,1", "Second?", "Told second."),
        Scene("svd?A=3,0;0,2&predict=1", "Third?", "Told third."),
    )
)
BUTTON = {"open": "Show guesses", "shown": "Reveal", "hidden": "Reveal"}


@dataclass
class Model:
    """One scene. Its `trail` has an entry for each press, so Back takes the last away."""

    scene: Scene
    corner: int = 3
    """The matrix's first entry, which is what the lecturer edits."""
    corner_at_reveal: int = 3
    trail: list = field(default_factory=list)

    @property
    def is_poll(self):
        return "predict" in self.scene.link

    @property
    def phase(self):
        return self.trail[-1] if self.trail else "open" if self.is_poll else "hidden"

    @property
    def round(self):
        return 1 + self.trail.count("open")

    @property
    def asked(self):
        return self.corner_at_reveal if self.phase == "told" else self.corner

    def matrix(self, corner):
        return self.scene.parameters["A"].replace("3", str(corner), 1)


class Class:
    def __init__(self, server, lecturer, phones, seed):
        self.server, self.lecturer, self.phones = server, lecturer, phones
        self.random, self.log = random.Random(seed), []
        self.scenes, self.place = [Model(scene) for scene in LECTURE.scenes], 0
        self.guesses, self.judged, self.spare_tab = {}, set(), None

    @property
    def now(self):
        return self.scenes[self.place]

    def key(self, phone, round_number=None):
        return self.place, self.now.asked, round_number or self.now.round, phone

    def move(self):
        moves = [self.next] * 5 + [self.back] * 3 + [self.guess] * 5 + [self.ask_again] * 3
        moves += [self.edit, self.edit, self.reload, self.reload_phone, self.second_tab]
        move = self.restart if len(self.log) % 16 == 15 else self.random.choice(moves)
        if move() is not False:
            self.log.append((move.__name__, self.place, self.now.phase, self.now.corner))
            print(*self.log[-1])
            self.check()

    def press(self, key):
        """A nervous thumb presses twice, before the page can have answered."""
        event = f"document.body.dispatchEvent(new KeyboardEvent('keydown', {{key: '{key}'}}))"
        twice = f"; setTimeout(() => {event}, {self.random.randint(0, 100)})"
        self.lecturer.page.evaluate(event + self.random.choice(["", twice]))

    def next(self):
        now = self.now
        if now.phase == "told" and self.place == len(self.scenes) - 1:
            return False
        self.press("PageDown")
        if now.phase == "told":
            self.place += 1
        elif now.phase == "open":
            now.trail.append("shown")
        else:
            now.trail.append("told")
            now.corner_at_reveal = now.corner
            self.judged |= {key for key in self.guesses if key[:2] == (self.place, now.corner)}
        return True

    def back(self):
        self.press("PageUp")
        if not self.now.trail:
            self.place = max(self.place - 1, 0)
        elif self.now.trail.pop() == "told":
            self.now.corner = self.now.corner_at_reveal

    def ask_again(self):
        if self.now.trail != ["shown"]:
            return False
        self.lecturer.page.get_by_role("button", name="Discuss, and ask again").dblclick()
        self.now.trail.append("open")
        return True

    def guess(self):
        phone = self.random.randrange(len(self.phones))
        if self.now.phase not in ("open", "shown") or self.key(phone) in self.judged:
            return False
        value = self.guesses[self.key(phone)] = self.random.choice([self.now.corner, 50, 70])
        box = self.phones[phone].page.get_by_label("Your guess")
        box.fill(str(value))
        box.press("Enter")
        return True

    def edit(self):
        app, now = self.lecturer, self.now
        now.corner = self.random.choice([n for n in range(3, 7) if n != now.corner])
        app.page.locator(".st-key-typeset-A button").click()
        app.type_cell(0, 0, str(now.corner))
        app.page.locator(".st-key-done-A button").click()
        if now.is_poll and now.phase != "told":
            now.trail = []

    def reload(self):
        self.lecturer.page.reload()

    def reload_phone(self):
        self.random.choice(self.phones).page.reload()

    def second_tab(self):
        """It opens at another scene, and is either forgotten there or told to lead."""
        if self.spare_tab:
            self.spare_tab.page.goto("about:blank")
        tab = self.lecturer.beside()
        tab.open(f"eigen?room={self.lecturer.address['room']}&lecture=own&scene=2&takeaway=1")
        self.spare_tab = tab
        if self.random.random() < 0.5:
            tab.page.get_by_role("button", name=LEAD).first.click()
            self.lecturer, self.spare_tab = tab, self.lecturer
        expect(self.spare_tab.page.get_by_role("button", name=LEAD).first).to_be_visible()

    def restart(self):
        self.server.stop()
        for app in (self.lecturer, *self.phones):
            expect(app.page.locator("[data-test-connection-state=CONNECTED]")).to_have_count(0)
        self.server.start()
        for app in (self.lecturer, *self.phones):
            app.page.locator("[data-test-connection-state=CONNECTED]").wait_for(timeout=90_000)
            expect(app.page.locator("body.waking")).to_have_count(0)

    def check(self):
        app, now = self.lecturer, self.now
        is_told, is_last = now.phase == "told", self.place == len(self.scenes) - 1
        label = BUTTON.get(now.phase, "Finish" if is_last else "Next")
        expect(app.page.locator("h1")).to_have_text(now.scene.question)
        expect(app.page.locator(NEXT)).to_have_text(label)
        expect(app.page.locator(".st-key-room-count")).to_have_text("2 here")
        app.expect_address(A=now.matrix(now.corner))
        counts = [sum(self.key(p, n) in self.guesses for p in (0, 1)) for n in (1, 2)]
        if now.phase == "open":
            expect(app.page.get_by_test_id("stMetricValue")).to_have_text(
                str(counts[now.round - 1])
            )
        elif now.is_poll and now.corner == now.asked:
            has_two = counts[1] > 0 if is_told else now.round == 2
            app.expect_text(f"discussion: {counts[1]}" if has_two else f"Guesses: {counts[0]}")
        for number, phone in enumerate(self.phones):
            self.check_phone(number, phone)
        # Nothing that came late has moved the lecture on.
        expect(app.rest().page.locator(NEXT)).to_have_text(label)
        assert (now.scene.takeaway in app.main.inner_text()) == is_told, self.log[-8:]

    def check_phone(self, number, phone):
        now = self.now
        expect(phone.page.locator("h2")).to_have_text(now.scene.question)
        if now.phase == "told":
            phone.expect_text(now.scene.takeaway)
        else:
            expect(phone.main).not_to_contain_text(now.scene.takeaway)
        if not now.is_poll:
            return
        phone.expect_text(f"\\begin{{bmatrix}} {now.asked} & 0")
        if now.phase == "told":
            last = self.guesses.get(self.key(number, 2), self.guesses.get(self.key(number, 1)))
            mark = "Right" if last == now.asked else "Wrong"  # the diagonal's largest entry
            phone.expect_text(f"Your guess: {last}. {mark}." if last else "You sent no guess")
        elif self.key(number) in self.judged:
            phone.expect_text("the guess that you sent stands")
        elif self.key(number) in self.guesses:
            sent = phone.page.get_by_text(f"Sent: {self.guesses[self.key(number)]}.")
            expect(sent).to_be_visible()
        else:
            expect(phone.main).not_to_contain_text("Sent:")
            expect(phone.page.get_by_text("Once more.")).to_have_count(now.round - 1)

    def check_the_file(self):
        rows = answers_in(self.lecturer.open("lectures").download("Download the answers"))
        numbers = ("round", "participant", "answer")
        assert Counter(
            (r["question"].split(" (")[0], *(int(r[n]) for n in numbers)) for r in rows
        ) == Counter(
            (LECTURE.scenes[place].question, round_number, phone + 1, value)
            for (place, _, round_number, phone), value in self.guesses.items()
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_projector_phones_and_file_agree_with_what_was_done(visitor, seed):
    with Server() as server, LaggingLine(server) as line:
        lecturer = visitor(line.url).open("lectures")
        lecturer.upload("own.toml", to_text(LECTURE).encode())
        code, phones = start_class(lecturer, "own"), []
        for _ in range(2):
            phones.append(visitor(line.url, **PHONE).open(f"join?room={code}"))
            phones[-1].expect_text("You are in.")
        lecturer.click("Begin")
        room = Class(server, lecturer, phones, seed)
        room.check()
        while len(room.log) < MOVES:
            room.move()
        room.check_the_file()
        assert "Traceback" not in server.log()
