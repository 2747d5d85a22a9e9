import asyncio
import re

import pytest

from games.kalambury.decks import MAX_BYTES, read_deck
from tests.support.scenes import FOUR, PLATFORMS, answer, last, press, seat

PARTY = "Kategoria;Hasło\nprzedmiot;żółty czajnik\nczynność;=myć żyrafę\nosoba;ciocia Stefa\n"
PHRASES = {"żółty czajnik", "=myć żyrafę", "ciocia Stefa"}


async def upload_party(chat):
    await chat.upload("Ala", "Party.csv", PARTY.encode("cp1250"), dm=True)


async def dealt(chat, host, opening, turns):
    """The phrases that a short game shows to its drawers."""
    await seat(chat, opening, FOUR[:2])
    await chat.say("Ala", "/begin")
    seen = []
    while len(seen) < turns:
        seen += [phrase.text for phrase in (await host.state()).turn.card]
        if len(seen) < turns:
            await chat.say("Ala", "/skip")
    await chat.say("Ala", "/stop")
    return seen


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_deck_sent_by_dm_is_played_and_never_shown_to_the_room(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await seat(chat, "/kalambury", FOUR[:2])
        await upload_party(chat)
        assert "Deck party: 3 phrases, judged in pl" in chat.private("Ala")[-1].text
        await press(chat, "Ala", "Use", private=True)
        await chat.say("Ala", "/deck")
        await chat.say("Ala", "/deck export party")
        assert {p.text for p in read_deck(chat.private("Ala")[-1].file).phrases} == PHRASES
        await chat.say("Ala", "/begin")

        assert {phrase.text for phrase in (await host.state()).turn.card} <= PHRASES
        assert not any(phrase in message.text for phrase in PHRASES for message in chat.room())


async def test_a_pasted_list_is_taken_in_a_dm_only(chat, host):
    assert "by DM" in await answer(chat, "Ala", "/deck add pets\ncat\ndog")
    assert "Deck pets: 2 phrases" in await answer(chat, "Ala", "/deck add Pets\ncat\ndog", dm=True)
    assert "not waiting" in await answer(chat, "Ala", "red sock\nblue hat", dm=True)
    await chat.say("Ala", "/deck", dm=True)
    assert "2 phrases" in await answer(chat, "Ala", "red sock\nblue hat", dm=True)
    assert re.search(r"decks: list-\d+-\d+, pets", await answer(chat, "Ala", "/deck list", dm=True))
    assert "pets" not in await answer(chat, "Bob", "/deck list", dm=True)


async def test_problems_are_reported_by_row_and_no_deck_is_overwritten(chat):
    await upload_party(chat)
    faulty = f"category,phrase\nobject,cup\nobject,Cup\nthingy,spoon\nobject,{'x' * 99}\n"
    await chat.upload("Ala", "party.csv", faulty.encode(), dm=True)
    report = chat.private("Ala")[-1].text
    assert "Deck party-2: 2 phrases" in report
    assert "Row 3 is left out, a duplicate" in report
    assert "Row 4, unknown category" in report
    assert "Row 5 is left out, longer than 80" in report


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"x" * (MAX_BYTES + 1), "4,096 KiB"), (b"\0\1\2" * 99, "cannot read"), (b" \n", "no phrase")],
    ids=["large", "binary", "empty"],
)
async def test_an_unusable_file_is_refused_with_its_cause(chat, data, cause):
    await chat.upload("Ala", "deck.csv", data, dm=True)
    assert cause in chat.private("Ala")[-1].text


async def test_a_running_game_outlives_the_deletion_of_its_deck(host):
    async with PLATFORMS["playground"](host) as chat:
        await upload_party(chat)
        await seat(chat, "/kalambury deck=party", FOUR[:2])
        await chat.say("Ala", "/begin")
        await press(chat, "Ala", "Delete", private=True)
        await press(chat, "Ala", "Delete", private=True)
        assert last(chat.private("Ala"), "is deleted")
    async with PLATFORMS["playground"](host) as chat:
        await chat.say("Bob", "I am back")
        await chat.say("Ala", "/skip")
        assert {phrase.text for phrase in (await host.state()).turn.card} <= PHRASES
        await chat.say("Ala", "/stop")
        assert "deck=party is not available" in await answer(chat, "Ala", "/kalambury")
        assert (await host.table()).settings.get("deck") != "party"


async def test_a_table_keeps_its_deck_when_the_host_changes(chat, host):
    await upload_party(chat)
    await chat.say("Bob", "/deck add party\ncat\ndog", dm=True)
    await seat(chat, "/kalambury deck=party", FOUR[:2])
    await chat.say("Ala", "/host Bob")
    for text in ("/settings tokens=5", "/begin", "/stop", "/rematch", "/begin"):
        await chat.say("Bob", text)
    assert {phrase.text for phrase in (await host.state()).turn.card} <= PHRASES


async def test_a_mix_deals_from_both_decks(chat, host):
    await chat.say("Ala", "/deck add mine\n" + "\n".join(f"thing {n}" for n in range(60)), dm=True)
    seen = await dealt(chat, host, "/kalambury deck=mine+en turns=100", 24)
    assert 0 < sum(phrase.startswith("thing ") for phrase in seen) < len(seen)


async def test_difficulty_narrows_the_deck(chat, host):
    await seat(chat, "/kalambury deck=sk difficulty=hard", FOUR[:2])
    await chat.say("Ala", "/begin")
    assert {phrase.difficulty for phrase in (await host.state()).turn.card} == {"hard"}


async def test_a_chat_sees_no_phrase_again_until_the_deck_is_used_up(chat, host):
    await chat.say("Ala", "/deck add mine\n" + "\n".join(f"thing {n}" for n in range(12)), dm=True)
    seen = []
    while len(seen) < 14:
        seen += await dealt(chat, host, "/kalambury deck=mine", 3)
    assert len(set(seen[:12])) == 12
    assert last(chat.room(), "seen the whole deck")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("/deck add pets cat, dog, cow", "pets"),
        ("/deck add cat, dog, cow", "list-"),
        ("cat, dog, cow", "list-"),
        ("- cat\n- dog\n- cow", "list-"),
        ("Babcia's farm:\ncat\ndog\ncow", "babcia-s-farm"),
        ("# Ann and Bob\ncat\ndog\ncow", "ann-and-bob"),
    ],
)
async def test_a_pasted_list_is_named_without_giving_a_phrase_away(chat, text, name):
    await chat.say("Ala", "/deck", dm=True)
    reply = await answer(chat, "Ala", text, dm=True)
    assert reply.startswith(f"Deck {name}") and "It begins: cat · dog · cow" in reply


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_column_in_doubt_is_shown_and_asked_for(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.upload("Ala", "pets.csv", b"English,Polish\ncat,kot\ndog,pies", dm=True)
        assert "Column 2: Polish · kot · pies" in chat.private("Ala")[-1].text
        await press(chat, "Ala", "Column 2", private=True)
        assert "Deck pets: 2 phrases" in chat.private("Ala")[-1].text
        assert "It begins: kot · pies" in chat.private("Ala")[-1].text
        await press(chat, "Ala", "All columns", private=True)
        assert "Send it again" in chat.private("Ala")[-1].text


async def test_letters_that_look_wrong_get_their_mend(chat):
    await chat.upload("Ala", "zoo.txt", "šašo\nžirafa".encode("iso-8859-2"), dm=True)
    assert "Save the file as UTF-8" in chat.private("Ala")[-1].text


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_a_deck_sent_to_the_room_gets_a_warning(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.upload("Ala", "budget.csv", PARTY.encode())
        assert not any("by DM" in message.text for message in chat.room())
        await seat(chat, "/kalambury", FOUR[:2])
        await chat.upload("Ala", "party.csv", PARTY.encode())
        assert last(chat.room(), "delete it")
        assert "party" not in await answer(chat, "Ala", "/deck list", dm=True)


async def test_the_settings_button_offers_the_hosts_own_decks(chat, host):
    await upload_party(chat)
    await chat.say("Bob", "/deck add secret\ncat\ndog", dm=True)
    await seat(chat, "/kalambury deck=en", FOUR[:2])
    await press(chat, "Ala", "Settings")
    offered = []
    for _ in range(2):
        labels = [label for message in chat.room() for label in message.buttons]
        await press(chat, "Ala", [each for each in labels if "Phrases" in each][-1])
        offered.append((await host.table()).settings["deck"])
    assert offered == ["party", "pl"]


async def test_decks_sent_together_under_like_names_are_all_kept(chat):
    name = "the-phrases-for-our-party-{}.txt".format
    await asyncio.gather(
        *(chat.upload("Ala", name(n), f"cat {n}\ndog".encode(), dm=True) for n in range(21))
    )
    assert sum("limit of decks" in message.text for message in chat.private("Ala")) == 1
    assert (await answer(chat, "Ala", "/deck list", dm=True)).count("the-phrases") == 20
