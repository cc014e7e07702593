"""Draws made-up skins, and trains the picture reader's network on them."""
