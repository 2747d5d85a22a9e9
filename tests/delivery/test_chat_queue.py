"""What a chat is sent next, and when."""

from hypothesis import given
from hypothesis import strategies as st

from bot.delivery.chat_queue import MAX_DIGEST_LENGTH, ChatQueue, SendBudget
from bot.delivery.posts import Mode, Post, QueuedPost, Urgency
from bot.messages import Button, Message, Recipe, Room, Span, plain
from bot.platforms.base import Rate

ROOM = Room("telegram", "-1")
GROUP = (Rate(5, 5), Rate(20, 60))
PICTURE = Recipe("drawing", b"")


def waiting(text, urgency=Urgency.ANNOUNCEMENT, *, picture=None, buttons=(), rows=(), **fields):
    message = Message((Span(text),), buttons, picture)
    return QueuedPost(Post(fields.pop("room", ROOM), message, "t", urgency=urgency, **fields), rows)


def frame(text):
    return waiting(text, Urgency.FRAME, picture=PICTURE, slot="clock", mode=Mode.EDIT)


def lane_of(*parcels, rates=()):
    queue = ChatQueue(SendBudget(rates))
    for each in parcels:
        queue.add(each)
    return queue


def send(queue, now=0.0, until=float("inf")):
    """The parcels that leave, each with its moment."""
    sent = []
    while (moment := queue.ready_at()) is not None and moment <= until:
        now = max(now, moment)
        sent.append((now, queue.take(now)))
        queue.pace.spend(now)
    return sent


def words(sent):
    return [plain(each.post.message.text) for _, each in sent]


def test_results_go_before_replies_and_frames():
    queue = lane_of(frame("frame"), waiting("reply", Urgency.REPLY), waiting("1"), waiting("2"))
    assert words(send(queue)) == ["1", "2", "reply", "frame"]


def test_only_the_latest_frame_goes_and_new_words_keep_its_picture():
    tick = waiting("tick", Urgency.TICK, slot="clock", mode=Mode.AMEND)
    ((_, sent),) = send(lane_of(frame("old"), frame("new"), tick))
    assert sent.post.message == Message((Span("tick"),), recipe=PICTURE)


def test_a_failed_frame_gives_way_to_a_newer_one():
    queue = lane_of(frame("old"))
    failed = queue.take(0)
    queue.add(frame("new"))
    queue.put_back(failed)
    assert words(send(queue)) == ["new"]


def test_nods_ride_on_a_frame_or_go_together_and_end_with_their_turn():
    nods = [waiting(text, Urgency.ASIDE) for text in ("yes", "no")]
    assert words(send(lane_of(*nods, frame("frame")))) == ["frame\nyes\nno"]
    assert words(send(lane_of(*nods))) == ["yes\nno"]
    assert words(send(lane_of(*nods, waiting("result", picture=PICTURE)))) == ["result"]


def test_one_persons_replies_crowd_out_nobody_elses():
    flood = [waiting(str(number), Urgency.REPLY, asker="pest") for number in range(100)]
    queue = lane_of(waiting("mine", Urgency.REPLY, asker="ala"), *flood)
    assert words(send(queue)) == ["mine", "97", "98", "99"]


def test_a_backlog_is_digested_with_all_its_words_in_order():
    vote = waiting("vote", buttons=((Button("Yes", "vote"),),), rows=(100,))
    boards = [waiting(f"move {n:<90}", picture=PICTURE, slot="board", rows=(n,)) for n in range(30)]
    queued = [*boards[:15], vote, *boards[15:]]
    sent = [each for _, each in send(lane_of(*queued))]
    texts = [plain(each.post.message.text) for each in sent]
    assert len(sent) < 12
    assert max(map(len, texts)) <= MAX_DIGEST_LENGTH
    assert "\n\n".join(texts) == "\n\n".join(plain(each.post.message.text) for each in queued)
    assert [row for each in sent for row in each.rows] == [each.rows[0] for each in queued]
    assert vote in sent
    assert sent[-1] == boards[-1]


def test_a_lost_topic_takes_only_its_own_parcels():
    topic = Room("telegram", "-1", "7")
    lost = waiting("lost", room=topic)
    queue = lane_of(
        lost, waiting("kept"), waiting("nod", Urgency.ASIDE, room=topic), frame("frame")
    )
    assert queue.remove(topic) == [lost]
    assert words(send(queue)) == ["kept", "frame"]


@given(st.lists(st.tuples(st.floats(0, 3), st.sampled_from(Urgency), st.booleans()), min_size=40))
def test_no_traffic_passes_a_limit_or_loses_an_announcement(arrivals):
    queue, sent, now, owed = ChatQueue(SendBudget(GROUP)), [], 0.0, []
    for number, (pause, urgency, pictured) in enumerate(arrivals):
        rows = (number,) if urgency is Urgency.ANNOUNCEMENT else ()
        owed += rows
        fields = {"picture": PICTURE, "slot": "clock", "mode": Mode.EDIT} if pictured else {}
        queue.add(waiting(str(number), urgency, rows=rows, asker=str(number), **fields))
        sent += send(queue, now, until=now + pause)
        now += pause
    sent += send(queue, now)
    assert [row for _, each in sent for row in each.rows] == owed
    for rate in GROUP:
        for (first, _), (last, _) in zip(sent, sent[rate.count :], strict=False):
            assert last - first > rate.seconds
