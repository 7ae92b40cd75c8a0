"""Exact arithmetic: fractions and square roots, row reduction, polynomials."""
