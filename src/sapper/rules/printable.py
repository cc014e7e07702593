"""Keeps text from users and files from steering a terminal."""


def printable(text: str) -> str:
    """One line, with control characters written as escapes."""
    return "".join(
        character if character.isprintable() else ascii(character)[1:-1] for character in text
    )
