"""What waits to be sent to one chat, and which of it goes next."""

import asyncio
import math
from collections import deque

from msgspec.structs import replace

from bot.delivery.pace import Pace
from bot.delivery.posts import Mode, Parcel, Post, Urgency
from bot.messages import Room

MAX_REPLIES_A_PERSON = 3
MAX_REPLIES = 30


class Lane:
    def __init__(self, pace: Pace) -> None:
        self.pace = pace
        self.stirred = asyncio.Event()
        self.worker: asyncio.Task[None] | None = None
        self.blocked_until = -math.inf
        self._announcements: deque[Parcel] = deque()
        self._replies: deque[Parcel] = deque(maxlen=MAX_REPLIES)
        self._frames: dict[tuple[str, str, str], Parcel] = {}
        self._next_frame_at = -math.inf

    def add(self, parcel: Parcel) -> None:
        post = parcel.post
        if post.urgency is Urgency.ANNOUNCEMENT:
            self._frames.pop(post.place, None)
            self._announcements.append(parcel)
        elif post.urgency is Urgency.REPLY:
            theirs = [each for each in self._replies if each.post.asker == post.asker]
            if len(theirs) >= MAX_REPLIES_A_PERSON:
                self._replies.remove(theirs[0])
            self._replies.append(parcel)
        else:
            older = self._frames.get(post.place)
            if older and not post.message.recipe:  # new words must not cost the new picture
                message = replace(post.message, recipe=older.post.message.recipe)
                parcel.post = replace(post, message=message)
            self._frames[post.place] = parcel
        self.stirred.set()

    def put_back(self, parcel: Parcel) -> None:
        post = parcel.post
        if post.urgency is Urgency.ANNOUNCEMENT:
            self._announcements.appendleft(parcel)
        elif post.urgency is Urgency.REPLY:
            self._replies.appendleft(parcel)
        else:
            newer = self._frames.pop(post.place, None)
            self._frames[post.place] = parcel
            if newer:
                self.add(newer)

    def ready_at(self) -> float | None:
        """When the next parcel may go; None if there is none."""
        if self._announcements:
            return max(self.blocked_until, self.pace.free_at())
        if self._replies:
            return self.spare_at()
        if self._frames:
            return max(self.spare_at(), self._next_frame_at)
        return None

    def spare_at(self) -> float:
        return max(self.blocked_until, self.pace.free_at(sparing=True))

    def take(self, now: float) -> Parcel:
        if self._announcements:
            return self._announcements.popleft()
        if self._replies:
            return self._replies.popleft()
        self._next_frame_at = now + self.pace.frame_gap
        return self._frames.pop(next(iter(self._frames)))

    def has_newer(self, post: Post) -> bool:
        """Whether a later announcement takes the same slot, with a picture if this has one."""
        return bool(post.slot) and any(
            later.post.place == post.place
            and (post.mode is Mode.SEND or later.post.mode is not Mode.SEND)
            and (later.post.message.recipe or not post.message.recipe)
            for later in self._announcements
        )

    def remove(self, room: Room) -> list[Parcel]:
        """Takes out everything that waits for one room of the chat."""
        waiting = [*self._announcements, *self._replies, *self._frames.values()]
        self._announcements.clear()
        self._replies.clear()
        self._frames.clear()
        for parcel in waiting:
            if parcel.post.room != room:
                self.add(parcel)
        return [parcel for parcel in waiting if parcel.post.room == room]
