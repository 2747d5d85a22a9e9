"""Logging that cannot leak a token."""

import logging
import re
import sys
from collections.abc import Sequence
from urllib.parse import quote

_TELEGRAM_TOKEN = re.compile(r"\d{5,}(?::|%3A)[\w-]{30,}")
_SHORTEST_SECRET = 8  # anything shorter is no token, and would be found inside words
_OWN_PACKAGES = ("bot", "games", "storage")


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, so that tracebacks are covered too."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [
            form
            for secret in secrets
            if len(secret) >= _SHORTEST_SECRET
            for form in (secret, quote(secret, safe=""), quote(secret, safe=":"))
        ]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "<token>")
        return _TELEGRAM_TOKEN.sub("<token>", text)


def set_up_logging(level: str, secrets: Sequence[str]) -> None:
    """Libraries stay at warnings: below that they log addresses and whole messages."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    sys.excepthook = lambda *failure: logging.critical("The bot has crashed", exc_info=failure[1])
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(level.upper())
