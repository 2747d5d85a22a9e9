from tests.chat.conftest import chat, host, no_logged_errors

__all__ = ["chat", "host", "no_logged_errors"]
