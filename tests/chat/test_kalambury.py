import io
import re

import pytest
from PIL import Image

from games.kalambury.deck import Category, Phrase, WordKind
from games.kalambury.state import Phase
from games.kalambury.track import Effect
from tests.support.scenes import (
    FOUR,
    PHRASE,
    PLATFORMS,
    answer,
    kalambury,
    last,
    name_of,
    press,
    seat,
    sketch,
)


async def tokens(host):
    return [team.tokens for team in (await host.state()).teams]


def seconds_left(chat):
    return int(re.search(r"in (\d+) s", chat.room()[-1].text)[1])


async def drawing(chat, host, settings="", **more):
    await kalambury(chat, host, settings, **more)
    await chat.say("Ala", "/ready")


async def test_the_phrase_goes_to_the_drawer_alone_in_bold(chat, host):
    await seat(chat, "/kalambury deck=en", FOUR)
    await chat.say("Ala", "/begin")
    turn = (await host.state()).turn
    drawer = await name_of(host, turn.drawer)
    assert chat.room()[-1].pings == [drawer]
    assert {player: [m.bold for m in chat.private(player)] for player in FOUR} == {
        player: [[phrase.text for phrase in turn.card]] * (player == drawer) for player in FOUR
    }


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_wrong_guesses_get_no_reply_and_only_teammates_score(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await kalambury(chat, host)
        assert await answer(chat, "Cyril", "polar bear") == ""
        await chat.say("Ala", "/ready")
        for player, text in (("Cyril", "tractor"), ("Cyril", "/guess cake"), ("Bob", "polar bear")):
            assert await answer(chat, player, text) == ""
        assert "Cyril: cake" in last(chat.room(), "is drawing").text
        assert "Cyril has it" in await answer(chat, "Cyril", "/guess “Polar Bear”!")
        assert await tokens(host) == [1, 0]


async def test_the_countdown_shows_warns_and_reveals(chat, host):
    await drawing(chat, host)
    assert 85 < seconds_left(chat) <= 90
    await host.advance(46)
    assert 40 < seconds_left(chat) <= 45
    await host.advance(30)
    assert re.search(r"Hurry! Time is up in 1\d s", chat.room()[-1].text)
    await host.advance(15)
    assert chat.room()[-1].bold == ["polar bear"]
    await host.advance(1.5)
    await chat.say("Cyril", "polar bear")
    await host.advance(10)
    assert await tokens(host) == [0, 0]
    assert (await host.state()).turn.team == 1


async def test_a_close_guess_gets_a_reaction_and_the_drawer_a_button(chat, host):
    await drawing(chat, host)
    assert await answer(chat, "Cyril", "bear") == ""
    assert chat.server.sent("setMessageReaction")
    await chat.say("Cyril", "tractor")
    await press(chat, "Ala", "Accept: bear", private=True)
    assert "Ala accepts a guess by Cyril: bear" in chat.room()[-1].text
    assert await tokens(host) == [1, 0]


async def test_the_drawer_accepts_after_time_and_a_foul_takes_it_back(chat, host):
    await drawing(chat, host)
    await chat.say("Cyril", "big white dog")
    await host.advance(98)
    await press(chat, "Cyril", "Accept…")
    assert await tokens(host) == [0, 0]
    await press(chat, "Ala", "Accept: big white dog", private=True)
    assert await tokens(host) == [1, 0]
    assert "Only an opponent" in await answer(chat, "Cyril", "/foul")
    await press(chat, "Bob", "Foul")
    await press(chat, "Dana", "Uphold")
    assert await tokens(host) == [0, 0]


async def test_nods_are_the_drawer_s(chat, host):
    await drawing(chat, host)
    await chat.say("Cyril", "an animal?")
    assert "up to the drawer" in await answer(chat, "Bob", "/yes")
    await press(chat, "Ala", "👍 Yes", private=True)
    assert "👍 Ala nods.\nThe last guess: an animal?" in last(chat.room(), "is drawing").text


async def test_a_drawer_who_writes_the_phrase_in_the_room_forfeits(chat, host):
    await drawing(chat, host)
    await chat.say("Ala", "come on, it's easy")
    await chat.say("Ala", "polar bear", dm=True)
    assert (await host.state()).phase is Phase.DRAWING
    assert "forfeits" in await answer(chat, "Ala", "how do I draw a POLAR BEAR?")


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_pictures_by_dm_are_relayed_upright_and_without_exif(host, platform):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret phone"
    async with PLATFORMS[platform](host) as chat:
        await kalambury(chat, host)
        await chat.upload("Ala", "a.jpg", sketch("JPEG", exif=exif), dm=True, caption="polar bear")
        first = chat.room()[-1]
        assert (await host.state()).phase is Phase.DRAWING
        assert b"Secret phone" not in first.file
        assert Image.open(io.BytesIO(first.file)).size == (200, 300)
        assert "polar" not in first.text
        await chat.upload("Ala", "b.png", sketch(), dm=True)
        assert Image.open(io.BytesIO(chat.room()[-1].file)).size == (300, 200)


async def test_a_picture_in_the_room_starts_the_clock_and_is_not_repeated(chat, host):
    await kalambury(chat, host, "tokens=1")
    await chat.upload("Bob", "meme.png", sketch())
    assert (await host.state()).phase is Phase.READYING
    await chat.upload("Ala", "a.png", sketch())
    await chat.upload("Ala", "b.png", sketch())
    assert "is drawing" in chat.room()[-1].text
    assert chat.room()[-1].file is None
    await chat.say("Cyril", "polar bear")
    await host.advance(11)
    gallery, podium = chat.room()[-2:]
    assert podium.buttons == ["Rematch"]
    assert gallery.file
    assert "Ala: polar bear" in gallery.text


async def test_a_bad_picture_is_refused_and_starts_nothing(chat, host):
    await kalambury(chat, host)
    await chat.upload("Ala", "a.png", b"not a picture", dm=True)
    assert "cannot read that picture" in chat.private("Ala")[-1].text
    assert (await host.state()).phase is Phase.READYING


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_the_clock_never_runs_before_the_phrase_has_reached_the_drawer(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Ala", "hello")
        await chat.close_dms("Ala")
        await kalambury(chat, host, reached=False)
        await chat.say("Ala", "/ready")
        assert (await host.state()).phase is Phase.READYING
        await press(chat, "Ala", "My phrase")
        assert "polar bear" in chat.private("Ala")[-1].text
        await press(chat, "Bob", "My phrase")
        assert "polar bear" not in chat.private("Bob")[-1].text
        await chat.say("Ala", "/ready")
        assert (await host.state()).phase is Phase.DRAWING


async def test_a_choice_is_private_and_has_its_own_timeout(chat, host):
    card = (PHRASE, Phrase("red sock", Category.OBJECT))
    await kalambury(chat, host, effect=Effect.PINK_OR_YELLOW, card=card)
    assert "Choose your phrase first" in await answer(chat, "Ala", "/ready")
    await chat.say("Ala", "/phrase")
    await press(chat, "Ala", "2. red sock", private=True)
    assert chat.private("Ala")[-1].bold == ["red sock"]
    await host.advance(61)
    assert "Ala is not answering" in chat.room()[-1].text
    assert (await host.state()).phase is Phase.CHOOSING
    await host.advance(61)
    assert (await host.state()).turn.team == 0


async def test_a_card_is_swapped_once_and_a_lap_is_claimed_before_the_clock(chat, host):
    await kalambury(chat, host, effect=Effect.SWAP, may_swap=True, may_claim=True)
    await chat.say("Ala", "/swap")
    assert chat.private("Ala")[-1].bold == [(await host.state()).turn.phrase.text]
    assert "once" in await answer(chat, "Ala", "/swap")
    assert "no lap" in await answer(chat, "Bob", "/claim")
    await press(chat, "Ala", "Claim the lap", private=True)
    assert await tokens(host) == [1, 0]


async def test_agreed_hints_stand_on_the_clock(chat, host):
    phrase = Phrase("polar bear", Category.PERSON, kinds=(WordKind.ADJECTIVE, WordKind.NOUN))
    await drawing(chat, host, "hints=all", card=(phrase,))
    assert "2 words · person or animal · adjective, noun" in chat.room()[-1].text


async def test_a_late_joiner_guesses_at_once_and_a_leaver_s_team_is_mended(chat, host):
    await drawing(chat, host)
    assert "Eva now plays for 🔴 Red" in await answer(chat, "Eva", "/join")
    assert "Eva has it" in await answer(chat, "Eva", "polar bear")
    assert "now plays for 🔵 Blue" in await answer(chat, "Dana", "/leave")
    assert [len(team.members) for team in (await host.state()).teams] == [2, 2]


async def test_late_joiners_keep_the_teams_nearly_equal(chat, host):
    await drawing(chat, host)
    await chat.say("Eva", "/join 1")
    assert "already has more players" in await answer(chat, "Fero", "/join 1")
    assert "cannot be changed" in await answer(chat, "Eva", "/join 2")


async def test_teams_that_have_to_merge_keep_all_their_tokens(chat, host):
    await drawing(chat, host)
    await chat.say("Cyril", "polar bear")
    assert "The score was 🔴 Red 1, 🔵 Blue 0" in await answer(chat, "Cyril", "/leave")
    state = await host.state()
    assert [state.teams[number].tokens for number in state.playing_teams] == [1]


async def test_a_guesser_s_plain_dm_is_not_shown_to_the_room(chat, host):
    await drawing(chat, host)
    assert "/guess" in await answer(chat, "Cyril", "how do I leave?", dm=True)
    assert not any("leave?" in message.text for message in chat.room())


async def test_a_small_group_plays_a_fixed_number_of_turns_together(chat, host):
    await drawing(chat, host, "turns=2", players=FOUR[:2])
    await chat.say("Bob", "polar bear")
    assert "your tokens: 1. Turns played: 2" in await answer(chat, "Ala", "/skip")
