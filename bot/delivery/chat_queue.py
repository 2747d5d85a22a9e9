"""What waits to be sent to one chat, and which of it goes next."""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.delivery.posts import Mode, Post, QueuedPost, Urgency
from bot.messages import Message, Room, Text, plain
from bot.platforms.base import Rate
from bot.text.localizer import lines, paragraphs

MAX_REPLIES_A_PERSON = 3
MAX_REPLIES = 30
MAX_ASIDES = 3
CROWD = 5  # more than one action ever announces
MAX_DIGEST_LENGTH = 1000
SLACK = 1.02  # the platform counts a request a little later than it leaves

# Shares of a chat's limits. The comments are for a Telegram group's 20 requests a minute.
KEPT_FOR_RESULTS = 0.15  # 3: a result, the next turn and its clock
KEPT_FOR_PLAY = 0.35  # 7: those, and some frames
FRAME_SHARE = 0.6  # one in 5 s
REPLY_SHARE = 0.15  # one in 20 s, while a drawing is shown live

MIN_FRAME_GAP = 0.5
LIVE_SECONDS = 30  # after a live picture, more are expected for so long

_Offer = tuple[float, Callable[[float], QueuedPost]]


class SendBudget:
    """Spends requests so that a platform's limits are never passed."""

    def __init__(self, rates: Sequence[Rate]) -> None:
        self._rates = rates
        self._spent: deque[float] = deque(maxlen=max((rate.count for rate in rates), default=1))

    def gap(self, share: float) -> float:
        """The seconds between requests that take at most this share of every limit."""
        return max((rate.seconds / (rate.count * share) for rate in self._rates), default=0)

    def spend(self, now: float) -> None:
        self._spent.append(now)

    def free_at(self, reserve: float = 0) -> float:
        """When the next request may go and leave that share of every limit unspent."""
        moment = -math.inf
        for rate in self._rates:
            allowed = rate.count - int(rate.count * reserve)
            if len(self._spent) >= allowed:
                moment = max(moment, self._spent[-allowed] + rate.seconds * SLACK)
        return moment


class Backlog(deque[QueuedPost]):
    """A chat's unsent announcements, in their order."""

    def take(self, *, thrifty: bool) -> QueuedPost:
        """A chat that is far behind, or short of requests, gets its older news in one message."""
        crowded = thrifty or len(self) > CROWD
        first = self.popleft()
        # A failed post may have arrived, and only the same words are known for a repeat.
        texts = self._mere_words(first.post) if crowded and not first.failures else None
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
            and not (post.mode.removes or later.post.mode.removes)
            and (post.mode is Mode.SEND) == (later.post.mode is Mode.SEND)
            and (later.post.message.recipe or not post.message.recipe)
            for later in self
        )

    def will_remove(self, post: Post) -> bool:
        """Whether a later announcement takes away this one's picture."""
        return any(later.post.mode.removes and later.post.place == post.place for later in self)

    def _mere_words(self, post: Post) -> list[Text] | None:
        """All that still matters of a post; None if it needs a message of its own."""
        message = post.message
        if self.has_newer(post):
            return [message.text] if post.mode is Mode.SEND else []
        special = message.buttons or message.recipe or post.slot or post.cover or post.receipt
        return None if special else [message.text]


class ChatQueue:
    """Announcements go first; then replies, live pictures, asides, and edits of mere words."""

    def __init__(self, pace: SendBudget) -> None:
        self.pace = pace
        self.changed = asyncio.Event()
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
        self.changed.set()

    def put_back(self, parcel: QueuedPost) -> None:
        post = parcel.post
        if post.urgency is Urgency.ANNOUNCEMENT:
            self.announcements.appendleft(parcel)
        elif post.urgency in (Urgency.REPLY, Urgency.ASIDE):
            self._replies.appendleft(parcel)
        elif not self.announcements.will_remove(post):
            newer = self._frames.pop(post.place, None)
            self._frames[post.place] = parcel
            if newer:
                self.add(newer)

    def ready_at(self) -> float | None:
        """When the next post may go; None if there is none."""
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
        taken = [queued for queue in queues for queued in queue if queued.post.room == room]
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
            for queued in self._frames.values():
                if queued.post.table == news.table:
                    queued.post = replace(queued.post, mode=Mode.AMEND)

    def _free_at(self, reserve: float) -> float:
        return max(self.blocked_until, self.pace.free_at(reserve))

    def _offers(self) -> list[_Offer]:
        """What could go and from when, the most urgent first."""
        if self.announcements:
            # Anybody can cause words, by joining and leaving; only play brings a picture.
            is_play = any(queued.post.message.recipe for queued in self.announcements)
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
        queued = self.announcements.take(thrifty=self.pace.free_at(KEPT_FOR_PLAY) > now)
        if queued.post.slot and queued.post.message.recipe:  # it is that slot's first frame
            self._next_frame_at = now + self.pace.gap(FRAME_SHARE)
        return queued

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

    def _with_asides(self, queued: QueuedPost) -> QueuedPost:
        post = queued.post
        riders = [aside.message.text for aside in self._asides if aside.room == post.room]
        self._asides = [aside for aside in self._asides if aside.room != post.room]
        message = replace(post.message, text=lines(post.message.text, *riders))
        return replace(queued, post=replace(post, message=message))
