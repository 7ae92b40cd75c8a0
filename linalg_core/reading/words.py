"""The terms of a short English or Korean text, found by rule rather than by dictionary."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

_STOP_WORDS = frozenset(
    "a an and are as at be but by for from had has have he i in is it its my not of on or our "  # noqa: SIM905
    "she that the their they this to was we were will with you your "
    "그 그리고 그러나 또는 및 수 이 저 것 등 있다 있습니다 한다 합니다".split()
)
# These seldom end a noun, so they can be cut without other evidence.
_CLEAR_PARTICLES = (
    "에서는",
    "에서",
    "으로",
    "에게",
    "에는",
    "까지",
    "부터",
    "을",
    "를",
    "은",
    "는",
    "에",
)
# These often do (고양이, 도로, 사과), so they are cut only if the stem is seen elsewhere.
_DOUBTFUL_ENDINGS = ("이", "가", "의", "와", "과", "로", "도", "만", "s", "es")


def index_terms(documents: Sequence[str]) -> list[list[str]]:
    """Each document's terms, with the forms of one word brought together."""
    texts = [_words(document) for document in documents]
    words = {word for text in texts for word in text}
    seen = Counter(stem for word in words for stem in (word, *_stems(word)))

    def term(word: str) -> str:
        shared = [stem for stem in _stems(word) if seen[stem] > 1]
        is_stem = seen[word] > 1 and not word.endswith(("s", *_CLEAR_PARTICLES))
        # 가 and 와 are particles only after a vowel, and there they nearly always are.
        after_vowel = ("가", "와") if _ends_in_vowel(word[:-1]) else ()
        clear = [stem for stem in _stems(word, _CLEAR_PARTICLES + after_vowel) if len(stem) > 1]
        return word if is_stem else min(shared + clear, key=len, default=word)

    return [[term(word) for word in text] for text in texts]


def terms_among(text: str, known: set[str]) -> list[str]:
    """The known terms that a query's words are forms of."""
    endings = _CLEAR_PARTICLES + _DOUBTFUL_ENDINGS
    forms = ([word, *_stems(word), *(word + ending for ending in endings)] for word in _words(text))
    return [term for options in forms if (term := next((f for f in options if f in known), ""))]


def _ends_in_vowel(text: str) -> bool:
    return len(unicodedata.normalize("NFD", text[-1:])) == 2


def _words(text: str) -> list[str]:
    folded = re.sub(r"['’]s\b", "", unicodedata.normalize("NFKC", text).casefold())
    return [word for word in re.findall(r"[^\W_]+", folded) if word not in _STOP_WORDS]


def _stems(word: str, endings: tuple[str, ...] = _CLEAR_PARTICLES + _DOUBTFUL_ENDINGS) -> list[str]:
    stems = [word.removesuffix(ending) for ending in endings if word.endswith(ending)]
    return [stem for stem in stems if len(stem) >= (3 if stem.isascii() else 1)]
