"""The front end for phones: a small web server on the console's own event loop, and the page it serves."""
