"""What kind of cell each is, summed up by row and by column."""

import numpy as np

from linalg_core.errors import InputError
from linalg_core.tables.numbers import Mask, Readings


class CellKinds:
    def __init__(self, readings: list[Readings]) -> None:
        self.filled: Mask = ~np.column_stack([column.empty for column in readings])
        number = np.column_stack([column.is_number for column in readings])
        word = ~np.column_stack([column.missing for column in readings]) & ~number
        self.has_number: Mask = np.asarray(number.any(axis=1))
        words_among_numbers = word[self.has_number].sum(axis=0)
        self.numeric = number.sum(axis=0) >= np.maximum(words_among_numbers, 1)
        if not self.numeric.any():
            raise InputError("no_numbers")
        self.columns = [readings[index] for index in np.flatnonzero(self.numeric)]
        texts = np.flatnonzero(~self.numeric & (2 * words_among_numbers >= self.has_number.sum()))
        self.label = int(texts[0]) if len(texts) else None
        """The first column of text that runs beside the numbers."""
        self.last_label = self.label
        """The last of the text columns that follow it, as in province, town, sex."""
        if self.label is not None and self.numeric[self.label :].any():
            self.last_label = self.label + int(self.numeric[self.label :].argmax()) - 1

        self.counts = self.filled.sum(axis=1)
        self.usual_count = float(np.median(self.counts[self.has_number]))
        self.wide = self.counts > self.usual_count / 2
        self.numbers = number[:, self.numeric].sum(axis=1)
        self.words = word[:, self.numeric].sum(axis=1)
        self.is_data = (self.numbers > 0) & (self.numbers >= self.words)
        self.labelled: Mask = np.asarray(word[:, ~self.numeric].any(axis=1))
        self.starts_with_number = number[np.arange(len(word)), self.filled.argmax(axis=1)]
