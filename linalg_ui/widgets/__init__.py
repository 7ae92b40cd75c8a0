"""Streamlit widgets that read and write the state of a page."""
