"""Latent semantic analysis: documents compared by topic rather than by word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from linalg_core import limits
from linalg_core.errors import InputError
from linalg_core.numerics.arrays import Floats
from linalg_core.reading.words import index_terms, terms_among
from linalg_core.svd import SVD, svd

# With less of their squared length in the topics kept, a term's documents are as good as lost.
_LEAST_SHARE = 0.1
# The cosine of about 45°.
_CLOSE = 0.7
# Counts are whole numbers, so a smaller product of lengths is a rounded zero.
_LEAST_LENGTHS = 1e-9
# Rounded to these places, equal cosines tie, and a weight or a cosine of 0 is exactly 0.
_TRUSTED_PLACES = 12


@dataclass(frozen=True, eq=False)
class TopicModel:
    terms: tuple[str, ...]
    counts: Floats
    """Terms in rows, documents in columns."""
    factors: SVD

    def query_counts(self, query: str) -> Floats:
        found = terms_among(query, set(self.terms))
        return np.array([found.count(term) for term in self.terms], dtype=float)

    def topics_needed(self, query: Floats) -> dict[str, int]:
        """For each of the query's terms, how many topics it takes to reach its documents."""
        squares = (self.factors.s[:, None] * self.factors.vt) ** 2
        needed = {}
        for index in np.flatnonzero(query).tolist():
            kept = squares[:, self.counts[index] > 0].sum(axis=1).cumsum()
            needed[self.terms[index]] = int((kept < _LEAST_SHARE * kept[-1]).sum()) + 1
        return needed

    def plane(self, query: Floats, second: int = 2) -> tuple[Floats, Floats, Floats]:
        """Terms, documents and query along topic 1 and one more. A text is the sum of its terms."""
        topics = np.zeros((len(self.terms), 2))
        topics[:, 0] = self.factors.u[:, 0]
        if second <= self.factors.rank:
            topics[:, 1] = self.factors.u[:, second - 1]
        topics = topics.round(_TRUSTED_PLACES)
        return topics, self.counts.T @ topics, query @ topics

    def similarities(self, query: Floats, k: int) -> Floats:
        """The cosine between the query and each document, among the first k topics.

        It is NaN where either has no part in those topics: a zero vector makes no angle.
        """
        topics = self.factors.u[:, : min(k, self.factors.rank)]
        asked, documents = query @ topics, self.counts.T @ topics
        lengths = np.linalg.norm(documents, axis=1) * np.linalg.norm(asked)
        cosines = documents @ asked / np.where(lengths > _LEAST_LENGTHS, lengths, np.nan)
        return np.asarray(cosines.round(_TRUSTED_PLACES))

    def shared_terms(self, query: Floats) -> NDArray[np.int64]:
        """How many of the query's terms each document has."""
        return np.asarray((self.counts[query > 0] > 0).sum(axis=0))

    def found_by_topic(self, query: Floats, k: int) -> int | None:
        """The closest document that shares no term with the query, if it is close."""
        cosines = self.similarities(query, k)
        close = np.flatnonzero((self.shared_terms(query) == 0) & (cosines > _CLOSE))
        return int(close[cosines[close].argmax()]) if len(close) else None


def topic_model(documents: Sequence[str]) -> TopicModel:
    if not 2 <= len(documents) <= limits.DOCUMENTS:
        raise InputError("document_count", found=len(documents), limit=limits.DOCUMENTS)
    indexed = index_terms(documents)
    terms = tuple(dict.fromkeys(term for document in indexed for term in document))
    if not terms:
        raise InputError("no_terms")
    counts = np.array(
        [[document.count(term) for document in indexed] for term in terms], dtype=float
    )
    return TopicModel(terms, counts, svd(counts))
