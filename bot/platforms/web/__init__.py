"""Pages as a platform: the way in for their actions, and the home of guests."""

from bot.platforms.web.platform import PageResponder, WebPlatform, message_json

__all__ = ["PageResponder", "WebPlatform", "message_json"]
