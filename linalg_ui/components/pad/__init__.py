"""The surface that is drawn on and dragged."""
