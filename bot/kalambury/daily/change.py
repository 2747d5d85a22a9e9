"""One change of a chat's daily game, with everything that is stored and sent because of it."""

import time
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from bot.delivery.posts import Mode, Post
from bot.kalambury.daily import views
from bot.kalambury.daily.model import KEPT, Daily, DailyDrawing, DealtPhrase
from bot.kalambury.pictures import GALLERY_PAGE
from bot.messages import Message, Room, private_room
from bot.text.localizer import HOUR, Localizer
from games.kalambury.deck import Phrase
from storage import belongings, outbox
from storage.database import Write

PICTURE = "daily:picture"
_SHEET_SLOT = "daily:sheet"


def strokes_kind(draft_id: str) -> str:
    return f"daily:strokes:{draft_id}"


class DailyChange:
    def __init__(self, chat: str, daily: Daily, voice: Localizer, zone: ZoneInfo) -> None:
        self.chat = chat
        self.daily = daily
        self.voice = voice
        self.zone = zone
        self.writes: list[Write] = []
        self.posts: list[Post] = []

    @property
    def room(self) -> Room:
        return self._room(self.daily.thread)

    @property
    def midnight(self) -> float:
        """The end of the game's present day."""
        tomorrow = self.daily.today + timedelta(days=1)
        return datetime.combine(tomorrow, datetime.min.time(), self.zone).timestamp()

    def post(self, message: Message) -> None:
        self.posts.append(Post(self.room, message))

    def show_overview(self, thread: str) -> None:
        """Each takes the last one's place, so that there is only one sheet to take down."""
        self._delete(self._room(self.daily.sheet_thread), _SHEET_SLOT)
        self.daily.sheet_thread = thread
        message = views.overview(self.voice, self.chat, self.daily, self.zone.key)
        self.posts.append(Post(self._room(thread), message, slot=_SHEET_SLOT))

    def send_copy(
        self, drawing: DailyDrawing, mark: str, message: Message, cover: Post | None
    ) -> None:
        room = private_room(self.daily.people[mark].id)
        drawing.tries.setdefault(mark, 0)
        self._delete(room, drawing.slot)
        self.posts.append(Post(room, message, slot=drawing.slot, cover=cover))

    def publish(self, draft: DealtPhrase, picture: bytes) -> DailyDrawing:
        daily = self.daily
        daily.check_may_draw(draft.drawer)
        number = len(daily.of_day(daily.today)) + 1
        drawing = DailyDrawing(
            draft.id,
            draft.drawer,
            daily.today,
            number,
            draft.phrase,
            draft.language,
            time.time(),
            daily.thread,
        )
        daily.drawings.append(drawing)
        self.discard(draft)
        self.writes.append(belongings.save_document(self.chat, PICTURE, drawing.id, picture))
        message = views.posted(self.voice, self.chat, daily, drawing)
        self.posts.append(Post(self.room, message, slot=drawing.slot))
        return drawing

    def discard(self, draft: DealtPhrase) -> None:
        self.daily.drafts.remove(draft)
        self.writes.append(belongings.delete_documents(self.chat, strokes_kind(draft.id)))

    def hide(self, drawing: DailyDrawing) -> None:
        """Off the chat, the guessers' DMs, the day's sheet and the gallery."""
        daily = self.daily
        drawing.hidden, drawing.phrase = True, Phrase("")
        self.writes.append(belongings.delete_document(self.chat, PICTURE, drawing.id))
        self._delete(self._room(drawing.thread), drawing.slot)
        self._delete(self._room(daily.sheet_thread), _SHEET_SLOT)
        if drawing.gallery_thread is not None:
            self._delete(self._room(drawing.gallery_thread), _gallery_slot(drawing))
            self._post_gallery(_gallery_slot(drawing))
        for mark in drawing.tries.keys() & daily.people.keys():
            self._delete(private_room(daily.people[mark].id), drawing.slot)

    def forget(self, mark: str) -> None:
        """Their tries, and that they have drawn, stay under the mark."""
        daily = self.daily
        if draft := daily.draft_of(mark):
            self.discard(draft)
        for drawing in daily.drawings:
            if drawing.drawer == mark and not drawing.hidden:
                self.hide(drawing)
        daily.people.pop(mark, None)
        daily.streaks.pop(mark, None)

    def turn_to(self, today: date, now: float) -> None:
        """Days that the bot has missed break no streak, nor does an empty one that ends late."""
        daily = self.daily
        if daily.on and (daily.of_day(daily.today) or now < self.midnight + HOUR):
            daily.count_streaks()
        self.reveal()
        for draft in [each for each in daily.drafts if each.day < daily.today]:
            self.discard(draft)
        for old in [each for each in daily.drawings if each.day + KEPT < today]:
            if old.day < daily.today:  # after a long outage, its gallery has yet to be sent
                daily.drawings.remove(old)
                self.writes.append(belongings.delete_document(self.chat, PICTURE, old.id))
                self.writes.append(outbox.empty_everywhere(old.slot))
                self.writes.append(
                    outbox.empty_slot("", f"{self.chat}/{old.gallery_thread}", _gallery_slot(old))
                )
        daily.drop_strangers()
        daily.today = today

    def reveal(self) -> None:
        """The answers to all that is open."""
        shown = self.daily.open_drawings
        for drawing in (each for each in self.daily.drawings if each.is_open):
            drawing.gallery_thread = self.daily.thread
        for slot in dict.fromkeys(map(_gallery_slot, shown)):
            self._delete(self.room, slot)  # the game may have been off and on again that day
            self._post_gallery(slot)
        if shown:
            self.post(views.summary(self.voice, self.daily, shown))

    def _post_gallery(self, slot: str) -> None:
        answered = (each for each in self.daily.drawings if not (each.is_open or each.hidden))
        if page := [each for each in answered if _gallery_slot(each) == slot]:
            message = views.gallery(self.voice, self.chat, self.daily, page)
            self.posts.append(Post(self._room(page[0].gallery_thread or ""), message, slot=slot))

    def _delete(self, room: Room, slot: str) -> None:
        self.posts.append(Post(room, Message(()), slot=slot, mode=Mode.DELETE))

    def _room(self, thread: str) -> Room:
        return Room.from_key(f"{self.chat}/{thread}")


def _gallery_slot(drawing: DailyDrawing) -> str:
    page = (drawing.number - 1) // GALLERY_PAGE
    return f"daily:{drawing.day}:{page}:{drawing.gallery_thread}"
