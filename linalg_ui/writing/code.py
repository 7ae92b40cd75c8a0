"""The frame of every exported script, and the one script that two topics share."""

NUMPY = "import numpy as np"


def svd_code(source: str, k: int) -> str:
    """`source` is the code that makes A."""
    return script(
        [NUMPY],
        source,
        "U, s, Vt = np.linalg.svd(A, full_matrices=False)",
        f"k = {k}",
        "A_k = U[:, :k] * s[:k] @ Vt[:k]",
        "print(s, np.linalg.norm(A - A_k))",
        "print(A_k)",
    )


def script(imports: list[str], *parts: str) -> str:
    lines = "\n".join(parts).split("\n")
    imports = imports + [line for line in lines if line.startswith(("import ", "from "))]
    return "\n".join(
        [*dict.fromkeys(imports), "", *(line for line in lines if line not in imports)]
    )
