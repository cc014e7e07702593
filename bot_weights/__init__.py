"""Makes the weights of the bot's learned value. See `docs/bot.md`."""
