"""Lectures: their file format, the ready ones, and presenting them."""
