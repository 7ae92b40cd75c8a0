"""What the link of the practice page holds."""

from dataclasses import replace

from linalg_core.practice import COURSE_SEED, LEVELS, MIXED, TOPICS
from linalg_core.practice.answers.lists import LONGEST
from linalg_ui.shell.links import choice_field, flag_field, text_field, whole_field

HINT = 1


SOLUTION = 2


SEED = replace(text_field("seed", 30), default=COURSE_SEED, always=True)


TOPIC = choice_field("topic", (MIXED, *TOPICS))


LEVEL = whole_field("level", 1, LEVELS[0], LEVELS[-1])


LAST_NUMBER = 10**9
_STATED_NUMBER = whole_field("n", 1, 1, LAST_NUMBER)
# Left out, it is 0 until the page has found where the student left off.
NUMBER = replace(
    _STATED_NUMBER,
    default="",
    read=lambda text: _STATED_NUMBER.read(text) if text else 0,
    write=lambda number: str(number or ""),
)


SUMMARY = replace(flag_field("summary"), passing=True, public=True)


ANSWER = replace(text_field("answer", LONGEST), passing=True)


HELP = replace(whole_field("help", 0, 0, SOLUTION), passing=True)
