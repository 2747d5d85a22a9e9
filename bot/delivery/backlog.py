"""A chat's unsent announcements, in their order."""

from collections import deque

from msgspec.structs import replace

from bot.delivery.posts import Mode, Post, QueuedPost
from bot.messages import Message, Text, plain
from bot.text.localizer import paragraphs

CROWD = 5  # more than one action ever announces
MAX_DIGEST_LENGTH = 1000


class Backlog(deque[QueuedPost]):
    def take(self, *, thrifty: bool) -> QueuedPost:
        """A chat that is far behind, or short of requests, gets its older news in one message."""
        crowded = thrifty or len(self) > CROWD
        first = self.popleft()
        texts = self._mere_words(first.post) if crowded else None
        if not texts:
            return first
        rows = first.rows
        while self and self[0].post.room == first.post.room:
            following = self.popleft()
            more = self._mere_words(following.post)
            joined = [text for text in texts if text not in (more or ())] + (more or [])
            if more is None or len(plain(paragraphs(*joined))) > MAX_DIGEST_LENGTH:
                self.appendleft(following)
                break
            texts, rows = joined, rows + following.rows
        return QueuedPost(replace(first.post, message=Message(paragraphs(*texts)), slot=""), rows)

    def has_newer(self, post: Post) -> bool:
        """Whether a later announcement takes the same slot, with a picture if this has one."""
        return bool(post.slot) and any(
            later.post.place == post.place
            and (post.mode is Mode.SEND) == (later.post.mode is Mode.SEND)
            and (later.post.message.recipe or not post.message.recipe)
            for later in self
        )

    def _mere_words(self, post: Post) -> list[Text] | None:
        """All that still matters of a post; None if it needs a message of its own."""
        message = post.message
        if self.has_newer(post):
            return [message.text] if post.mode is Mode.SEND else []
        special = message.buttons or message.recipe or post.slot or post.cover or post.receipt
        return None if special else [message.text]
