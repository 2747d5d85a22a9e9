"""Game Night: the chat bot around the games."""

import games  # noqa: F401  (it serves the old names of this package too)
