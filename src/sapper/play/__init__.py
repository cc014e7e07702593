"""One controller for the prompt, the terminal and the browser."""
