"""Floating-point tools that know no topic."""
