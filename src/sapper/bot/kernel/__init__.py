"""The compiled loops of the bot."""
