"""The page's API: plain functions from a message to an answer, whatever carries the two."""
