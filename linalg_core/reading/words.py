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
_COPULAS = (
    "이다 입니다 입니까 이고 이며 이지만 이므로 이어서 이라고 이라는 이에요 이었다 이었습니다 "  # noqa: SIM905
    "예요 였다 였습니다 라고 라는 인데 인가요 일까요".split()
)
# Each of these may be followed by one of `_ADDED`, as in 학교에서는.
_CASES = "에 에서 에게 한테 께서 으로 으로서 로서 으로써 로써 까지 부터 처럼 보다 마다 조차".split()  # noqa: SIM905
_ADDED = ("", "는", "도", "만", "의")
# These seldom end a noun, so they can be cut without other evidence.
_CLEAR = (*_COPULAS, *(case + added for case in _CASES for added in _ADDED), *"은는을를가와")
# These often do (고양이, 도로, 바다), so they are cut only if the stem is seen elsewhere.
_DOUBTFUL = (
    *"이의과로도만다나랑란인들",
    *(case + added for case in "과와로" for added in _ADDED[1:]),
    *("만은", "만이", "만을", "이나", "이랑", "이란"),
)
_ENDINGS = {*_CLEAR, *_DOUBTFUL, *(f"들{ending}" for ending in _CLEAR + _DOUBTFUL), "s", "es"}
# So 마을, 사과 and 전문가 end in no particle.
_ONLY_AFTER_CONSONANT, _ONLY_AFTER_VOWEL = frozenset("이은을과"), frozenset("가는를와다나랑란")
# Nor do 바다, 하나, 사랑, 계란 and 개인.
_ENDS_OF_SHORT_NOUNS = frozenset("다나랑란인")


def index_terms(documents: Sequence[str]) -> list[list[str]]:
    """Each document's terms, with the forms of one word brought together."""
    texts = [_words(document) for document in documents]
    plainest = {word: _without_clear_ending(word) for text in texts for word in text}
    nouns = {stem for word, stem in plainest.items() if stem != word}
    seen = Counter(form for word in plainest for form in _forms(word))

    def term(word: str) -> str:
        """The form that most words share. Of several, one that stands in a text as it is."""
        return max(
            [word] if word in nouns else _forms(word),
            key=lambda form: (seen[form], plainest.get(form) == form, form == plainest[word]),
        )

    return [[term(word) for word in text] for text in texts]


def terms_among(text: str, known: set[str]) -> list[str]:
    """The known terms that a query's words are forms of."""
    words = _words(text)
    by_form = {
        form: term
        for term in sorted(known)
        for form in _forms(term)
        if len(form) > 1 or form in words or term[1:] in _CLEAR  # 회의 may be no form of 회
    }
    by_form |= {term: term for term in known}
    # 고양이는 has to lose two endings to meet what 고양이다 was cut to.
    options = ([f for form in _forms(word) for f in _forms(form)] for word in words)
    found = (next((by_form[form] for form in forms if form in by_form), "") for forms in options)
    return list(filter(None, found))


def _words(text: str) -> list[str]:
    folded = re.sub(r"['’]s\b", "", unicodedata.normalize("NFKC", text).casefold())
    return [word for word in re.findall(r"[^\W_]+", folded) if word not in _STOP_WORDS]


def _forms(word: str) -> list[str]:
    """The word, and what is left of it without each ending that it may have, longest first."""
    shortest = 3 if word.isascii() else 1
    cuts = reversed(range(shortest, len(word)))
    return [word, *(word[:cut] for cut in cuts if _can_follow(word[:cut], word[cut:]))]


def _without_clear_ending(word: str) -> str:
    stems = (stem for stem in _forms(word) if len(stem) > 1 and word[len(stem) :] in _CLEAR)
    return min(stems, key=len, default=word)


def _can_follow(stem: str, ending: str) -> bool:
    """A Hangul syllable has two parts if it ends in a vowel, and three if in a consonant."""
    parts = len(unicodedata.normalize("NFD", stem[-1]))
    barred = {2: _ONLY_AFTER_CONSONANT, 3: _ONLY_AFTER_VOWEL}.get(parts, ())
    is_short_noun = len(stem) == 1 and ending in _ENDS_OF_SHORT_NOUNS
    return ending in _ENDINGS and ending not in barred and not is_short_noun
