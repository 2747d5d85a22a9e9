"""What waits to be sent to one chat, and which of it goes next."""

import asyncio
import math
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from bot.delivery.backlog import Backlog
from bot.delivery.budget import SendBudget
from bot.delivery.posts import Mode, Post, QueuedPost, Urgency
from bot.messages import Room
from bot.text.localizer import lines

MAX_REPLIES_A_PERSON = 3
MAX_REPLIES = 30
MAX_ASIDES = 3

# Shares of a chat's limits. The comments are for a Telegram group's 20 requests a minute.
KEPT_FOR_RESULTS = 0.15  # 3: a result, the next turn and its clock
KEPT_FOR_PLAY = 0.35  # 7: those, and some frames
FRAME_SHARE = 0.6  # one in 5 s
REPLY_SHARE = 0.15  # one in 20 s, while a drawing is shown live

MIN_FRAME_GAP = 0.5
LIVE_SECONDS = 30  # after a live picture, more are expected for so long

_Offer = tuple[float, Callable[[float], QueuedPost]]


class ChatQueue:
    """Announcements go first; then replies, live pictures, asides, and edits of mere words."""

    def __init__(self, pace: SendBudget) -> None:
        self.pace = pace
        self.stirred = asyncio.Event()
        self.worker: asyncio.Task[None] | None = None
        self.blocked_until = -math.inf
        self.announcements = Backlog()
        self._replies: deque[QueuedPost] = deque(maxlen=MAX_REPLIES)
        self._asides: list[Post] = []
        self._frames: dict[tuple[str, str, str], QueuedPost] = {}
        self._next_frame_at = self._next_reaction_at = -math.inf
        self._replied_at = self._live_until = -math.inf

    def add(self, parcel: QueuedPost) -> None:
        post = parcel.post
        if post.urgency is Urgency.ANNOUNCEMENT:
            self._make_way_for(post)
            self.announcements.append(parcel)
        elif post.urgency is Urgency.REPLY:
            theirs = [each for each in self._replies if each.post.asker == post.asker]
            if len(theirs) >= MAX_REPLIES_A_PERSON:
                self._replies.remove(theirs[0])
            self._replies.append(parcel)
        elif post.urgency is Urgency.ASIDE:
            self._asides = [*self._asides, post][-MAX_ASIDES:]
        else:
            older = self._frames.get(post.place)
            if older and not post.message.recipe:  # new words must not cost the new picture
                message = replace(post.message, recipe=older.post.message.recipe)
                parcel.post = replace(post, message=message, mode=older.post.mode)
            self._frames[post.place] = parcel
        self.stirred.set()

    def put_back(self, parcel: QueuedPost) -> None:
        post = parcel.post
        if post.urgency is Urgency.ANNOUNCEMENT:
            self.announcements.appendleft(parcel)
        elif post.urgency in (Urgency.REPLY, Urgency.ASIDE):
            self._replies.appendleft(parcel)
        else:
            newer = self._frames.pop(post.place, None)
            self._frames[post.place] = parcel
            if newer:
                self.add(newer)

    def ready_at(self) -> float | None:
        """When the next parcel may go; None if there is none."""
        return min((moment for moment, _ in self._offers()), default=None)

    def take(self, now: float) -> QueuedPost:
        return next(take for moment, take in self._offers() if moment <= now)(now)

    def reply_at(self) -> float:
        """While a drawing is shown live, replies are rationed: a flood would stop the frames."""
        rationed = max(
            self._replied_at + self.pace.gap(REPLY_SHARE), self._free_at(KEPT_FOR_RESULTS)
        )
        if rationed < self._live_until:
            return rationed
        return max(self._live_until, self._free_at(KEPT_FOR_PLAY))

    def admit_reaction(self, now: float) -> bool:
        """Reactions are no messages, so they have a pace of their own."""
        if now < max(self.blocked_until, self._next_reaction_at):
            return False
        self._next_reaction_at = now + self.pace.gap(FRAME_SHARE)
        return True

    def remove(self, room: Room) -> list[QueuedPost]:
        """Takes out everything that waits for one room of the chat."""
        queues = (self.announcements, self._replies, self._frames.values())
        taken = [parcel for queue in queues for parcel in queue if parcel.post.room == room]
        self.announcements = Backlog(p for p in self.announcements if p.post.room != room)
        self._replies = deque((p for p in self._replies if p.post.room != room), MAX_REPLIES)
        self._frames = {place: p for place, p in self._frames.items() if p.post.room != room}
        self._asides = [post for post in self._asides if post.room != room]
        return taken

    def _make_way_for(self, news: Post) -> None:
        """After a table's new picture, its asides are stale and its frames in no hurry."""
        self._frames.pop(news.place, None)
        if news.message.recipe:
            self._asides = [post for post in self._asides if post.table != news.table]
            for parcel in self._frames.values():
                if parcel.post.table == news.table:
                    parcel.post = replace(parcel.post, mode=Mode.AMEND)

    def _free_at(self, reserve: float) -> float:
        return max(self.blocked_until, self.pace.free_at(reserve))

    def _offers(self) -> list[_Offer]:
        """What could go and from when, the most urgent first."""
        if self.announcements:
            # Anybody can cause words, by joining and leaving; only play brings a picture.
            is_play = any(parcel.post.message.recipe for parcel in self.announcements)
            return [(self._free_at(0 if is_play else KEPT_FOR_RESULTS), self._take_announcement)]
        offers: list[_Offer] = []
        if self._replies:
            offers.append((self.reply_at(), self._take_reply))
        if self._live_picture():
            moment = max(self._next_frame_at, self._free_at(KEPT_FOR_RESULTS))
            offers.append((moment, self._take_frame))
        elif self._asides or self._frames:
            moment = max(self._next_frame_at, self._free_at(KEPT_FOR_PLAY))
            offers.append((moment, self._take_frame))
        return offers

    def _live_picture(self) -> QueuedPost | None:
        return next((each for each in self._frames.values() if each.post.mode is Mode.EDIT), None)

    def _take_announcement(self, now: float) -> QueuedPost:
        parcel = self.announcements.take(thrifty=self.pace.free_at(KEPT_FOR_PLAY) > now)
        if parcel.post.slot and parcel.post.message.recipe:  # it is that slot's first frame
            self._next_frame_at = now + self.pace.gap(FRAME_SHARE)
        return parcel

    def _take_reply(self, now: float) -> QueuedPost:
        self._replied_at = now
        return self._replies.popleft()

    def _take_frame(self, now: float) -> QueuedPost:
        self._next_frame_at = now + max(MIN_FRAME_GAP, self.pace.gap(FRAME_SHARE))
        if picture := self._live_picture():
            self._live_until = now + LIVE_SECONDS
            return self._with_asides(self._frames.pop(picture.post.place))
        if self._asides:
            return self._with_asides(QueuedPost(self._asides.pop(0)))
        return self._frames.popitem()[1]  # the latest, as it is about the present turn

    def _with_asides(self, parcel: QueuedPost) -> QueuedPost:
        post = parcel.post
        riders = [aside.message.text for aside in self._asides if aside.room == post.room]
        self._asides = [aside for aside in self._asides if aside.room != post.room]
        message = replace(post.message, text=lines(post.message.text, *riders))
        return replace(parcel, post=replace(post, message=message))
