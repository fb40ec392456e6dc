"""The system's clipboard. Some terminals, such as macOS's own, ignore a request to copy, and none answers."""

import os


def copy(text: str) -> bool:
    """Puts `text` on the clipboard, and returns whether it is known to be there."""
    import pyperclip  # It would slow the launch.

    if "SSH_CONNECTION" in os.environ:  # This machine's clipboard is not the one that the MC pastes from.
        return False
    try:
        pyperclip.copy(text)
        # pyperclip does not notice when the program that it runs fails.
        return pyperclip.paste().splitlines() == text.splitlines()
    except Exception:  # Each of its back ends fails in its own way, and the terminal may still have copied.
        return False
