"""The code and the LaTeX that reproduce the page's result."""

from linalg_core.applications.lora import HIDDEN_UNITS, fine_tune, mirrored
from linalg_core.applications.lsa import TopicModel
from linalg_core.matrix import as_matrix, as_vector
from linalg_core.numerics.arrays import Floats
from linalg_ui.writing.code import NUMPY, script
from linalg_ui.writing.input_code import array_code, functions_code, vector_code


def lsa_code(model: TopicModel, query: Floats, k: int) -> str:
    return script(
        [NUMPY],
        array_code("counts", as_matrix(model.counts)),
        vector_code("query", as_vector(query)),
        f"topics = np.linalg.svd(counts, full_matrices=False)[0][:, :{k}]",
        "documents, asked = counts.T @ topics, query @ topics",
        "lengths = np.linalg.norm(documents, axis=1) * np.linalg.norm(asked)",
        "cosines = documents @ asked / np.where(lengths > 1e-9, lengths, np.nan)",
        "print(cosines.round(2))",
    )


def lora_code(rank: int) -> str:
    return script(
        ["import warnings", NUMPY],
        functions_code(mirrored, fine_tune),
        f"s, accuracies, original, _, held_out = fine_tune(hidden_units={HIDDEN_UNITS})",
        f"r = {rank}",
        "print(f'Before: {original:.1%} of {held_out} digits, {accuracies[0]:.1%} reflected')",
        f"print(f'Rank {{r}}: {{accuracies[r]:.1%}} with {{r * (64 + {HIDDEN_UNITS}):,}} numbers')",
        f"print(f'The whole change: {{accuracies[-1]:.1%}} with {{64 * {HIDDEN_UNITS}:,}}')",
        "print(s.round(3))",
    )
