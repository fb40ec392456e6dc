"""Speed and size, measured in a real terminal beside a bare Textual app: `python -m bench`."""
