"""Latent semantic analysis: documents compared by topic rather than by word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from linalg_core import limits
from linalg_core.arrays import Floats
from linalg_core.errors import InputError
from linalg_core.reading.words import index_terms, terms_among
from linalg_core.svd import SVD, svd


@dataclass(frozen=True, eq=False)
class TopicModel:
    terms: tuple[str, ...]
    counts: Floats
    """Terms in rows, documents in columns."""
    factors: SVD

    def query_counts(self, query: str) -> Floats:
        found = terms_among(query, set(self.terms))
        return np.array([found.count(term) for term in self.terms], dtype=float)

    def plane(self, query: Floats) -> tuple[Floats, Floats, Floats]:
        """Terms, documents and query along the first two topics. A text is the sum of its terms."""
        topics = np.zeros((len(self.terms), 2))
        count = min(2, self.factors.rank)
        topics[:, :count] = self.factors.u[:, :count]
        return topics, self.counts.T @ topics, query @ topics

    def similarities(self, query: Floats, k: int) -> Floats:
        """The cosine between the query and each document, among the first k topics."""
        topics = self.factors.u[:, : min(k, self.factors.rank)]
        asked, documents = query @ topics, self.counts.T @ topics
        lengths = np.linalg.norm(documents, axis=1) * np.linalg.norm(asked)
        cosines = np.divide(documents @ asked, lengths, out=lengths * 0, where=lengths > 1e-9)
        return np.asarray(cosines.round(12))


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
