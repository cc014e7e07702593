"""Builds the browser game as a folder of files that needs no server: see docs/site.md."""
