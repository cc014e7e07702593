"""One module a command, and the arguments that they share."""
