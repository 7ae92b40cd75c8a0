"""What the pages share: shell, links, widgets, figures, components and words."""
