"""The browser game: a local server over the shared controller, and the page it serves."""
