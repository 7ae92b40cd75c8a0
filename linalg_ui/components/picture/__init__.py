"""A picture that is rebuilt from its layers in the browser."""
