"""What the parts of UΣVᵀ and QΛQᵀ are called."""


def factor_names(symmetric: bool) -> tuple[tuple[str, str, str], str, str, str]:
    """The factors in the order they act, and the letters of a stretch, an input and an output."""
    return (("Qᵀ", "Λ", "Q"), "λ", "q", "q") if symmetric else (("Vᵀ", "Σ", "U"), "σ", "v", "u")
