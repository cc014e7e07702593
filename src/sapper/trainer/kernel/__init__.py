"""The compiled part of the search for drills."""
