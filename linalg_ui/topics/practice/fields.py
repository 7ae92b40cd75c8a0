"""What the link of the practice page holds."""

from dataclasses import replace

from linalg_core.practice import COURSE_SEED, LEVELS, MIXED, TOPICS
from linalg_core.practice.answers.lists import LONGEST
from linalg_ui.shell.links import choice_field, text_field, whole_field

HINT = 1


SOLUTION = 2


SEED = replace(text_field("seed", 30), default=COURSE_SEED, always=True)


TOPIC = choice_field("topic", (MIXED, *TOPICS))


LEVEL = whole_field("level", 1, LEVELS[0], LEVELS[-1])


NUMBER = whole_field("n", 1, 1, 10**9)


ANSWER = replace(text_field("answer", LONGEST), passing=True)


HELP = replace(whole_field("help", 0, 0, SOLUTION), passing=True)
