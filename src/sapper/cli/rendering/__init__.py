"""Boards, analyses and reviews as the commands print them."""
