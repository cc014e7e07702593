"""The command line: the commands, the prompt game, and how both print."""
