import pytest

from bot.messages import Person
from games.kriskros.state import Player
from tests.support.scenes import PLATFORMS, answer, kriskros, last, press


async def test_racks_come_by_dm_at_the_start_and_after_each_change(chat, host):
    await kriskros(chat, host)
    assert len(chat.private("Bob")[0].code[0].split()) == 8
    for player, text in (("Ala", "/play h8 > noha"), ("Bob", "/swap slo")):
        await chat.say(player, text)
    for player, held in zip(("Ala", "Bob"), (await host.state()).players, strict=True):
        assert [each.code for each in chat.private(player)][1:] == [[" ".join(held.rack)]]


async def test_a_move_s_message_names_its_words_and_explains_the_points(chat, host):
    await kriskros(chat, host, racks=("ZMRZLINA", "NOSEEEET"))
    await chat.say("Ala", "/play A8 across zmrzlina")
    message = chat.room()[-1]
    assert "ZMRZLINA: (4+2+1+4+2+1×2+1+1)×2 = 34" in message.text
    assert "+50" in message.text
    assert message.bold == ["A8 → ZMRZLINA", "84 points"]
    assert message.pings == ["Bob"]
    await chat.say("Bob", "/play H7 > nos")
    assert "NA: 1+1 = 2" in chat.room()[-1].text


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_an_inferred_reading_is_previewed_privately_and_scores_as_shown(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await kriskros(chat, host, racks=("K?ŇAEEIV", "SLONTRAK"))
        seen = len(chat.room())
        await chat.say("Ala", "/play h8 down kon")
        assert not [each for each in chat.room()[seen:] if "Ň" in each.text or "18" in each.text]
        assert "H8 ↓ K(Ô)Ň: 18 points" in chat.private("Ala")[-1].text
        await press(chat, "Ala", "Confirm · 18 points", private=True)
        assert chat.room()[-1].bold == ["H8 ↓ K(Ô)Ň", "18 points"]
        assert "You laid H8 ↓ K(Ô)Ň for 18 points" in last(chat.private("Ala"), "Your tiles").text


async def test_buttons_of_an_earlier_preview_cannot_lay_a_later_one(chat, host):
    await kriskros(chat, host)
    await chat.say("Ala", "h8 noha", dm=True)
    earlier = chat.private("Ala")[-1]
    await chat.say("Ala", "a1 vec", dm=True)
    await chat.press("Ala", earlier, earlier.buttons[0])
    assert (await host.state()).turn == 0


async def test_refusals_that_tell_of_the_rack_stay_out_of_the_room(chat, host):
    await kriskros(chat, host)
    seen = len(chat.room())
    assert "missing: Z" in await answer(chat, "Ala", "/play h8 > zona")
    assert "missing: X" in await answer(chat, "Ala", "/swap x")
    assert "not in the dictionary" in await answer(chat, "Ala", "/play h8 > nhoa")
    assert "A×6" in await answer(chat, "Ala", "/tiles")
    assert len(chat.room()) == seen
    assert "runs off the board" in await answer(chat, "Ala", "/play n8 > noha")
    assert (await host.state()).turn == 0


@pytest.mark.parametrize("platform", PLATFORMS)
async def test_with_closed_dms_a_button_shows_the_rack_to_its_owner(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await chat.say("Bob", "hello")
        await chat.close_dms("Bob")
        await kriskros(chat, host)
        cover = last(chat.room(), "Bob, I cannot DM you")
        await chat.press("Bob", cover, "Show me")
        assert "S L O N T R A K" in chat.private("Bob")[-1].text
        await chat.press("Ala", cover, "Show me")
        await chat.press("Eva", cover, "Show me")
        others = chat.room() + chat.private("Ala") + chat.private("Eva")
        assert not any("S L O N" in message.text for message in others)


async def test_a_whole_turn_on_telegram_with_closed_dms_and_then_the_deep_link(chat, host):
    await chat.close_dms("Ala")
    await kriskros(chat, host)
    await chat.say("Ala", "/play h8 noha")
    cover = chat.room()[-1]
    assert "NOHA" not in cover.text
    await chat.press("Ala", cover, "Show me")
    assert "2. H8 ↓ NOHA" in chat.private("Ala")[-1].text
    await chat.press("Bob", cover, "2")
    assert (await host.state()).turn == 0
    await chat.press("Ala", cover, "2")
    assert "H8 ↓ NOHA" in chat.room()[-1].text
    await chat.press("Ala", cover, "Open my DM")
    assert chat.private("Ala")[-1].code == [" ".join((await host.state()).players[0].rack)]


@pytest.mark.parametrize("platform", ["telegram", "discord"])
async def test_tiles_are_swapped_by_tapping_them(host, platform):
    async with PLATFORMS[platform](host) as chat:
        await kriskros(chat, host)
        await press(chat, "Ala", "Swap")
        for label in ("H", "C", "V", "✓ V", "Swap 2 tiles"):
            await press(chat, "Ala", label, private=True)
        assert "Ala swaps 2 tiles" in chat.room()[-1].text
        assert set("NOAVIE") <= set((await host.state()).players[0].rack)


async def test_a_word_voted_in_stands_and_the_chat_remembers_it(chat, host):
    await kriskros(chat, host)
    await chat.say("Ala", "/play h8 > nhoa")
    await press(chat, "Ala", "Insist: H8 → NHOA", private=True)
    await press(chat, "Ala", "Allow it")
    assert "other players decide" in chat.private("Ala")[-1].text
    await press(chat, "Bob", "Allow it")
    assert "The vote allows NHOA" in chat.room()[-1].text
    await chat.say("Ala", "/stop")

    await kriskros(chat, host)
    assert "Ala lays" in await answer(chat, "Ala", "/play h8 > nhoa")


async def test_a_word_voted_down_costs_the_turn_and_bans_nothing(chat, host):
    await kriskros(chat, host)
    await chat.say("Ala", "/play h8 > nhoa")
    await chat.say("Ala", "/insist")
    assert "Ala loses the turn" in await answer(chat, "Bob", "/vote nie")
    assert "Banned: –" in await answer(chat, "Bob", "/words")


async def test_a_vote_lets_a_banned_word_stand_once_and_the_ban_remains(chat, host):
    await chat.say("Ala", "/kriskros")
    for text in ("/words ban noha", "/stop"):
        await chat.say("Ala", text)
    await kriskros(chat, host)
    for text in ("/play h8 > noha", "/insist"):
        await chat.say("Ala", text)
    assert "Ala lays" in await answer(chat, "Bob", "/vote yes")
    assert "Banned: NOHA" in await answer(chat, "Bob", "/words")


async def test_the_host_bans_a_dictionary_word_for_later_games(chat, host):
    assert "chat admin" in await answer(chat, "Ala", "/words ban noha")
    await chat.say("Ala", "/kriskros")
    await chat.say("Ala", "/words ban noha")
    await chat.say("Ala", "/stop")
    await kriskros(chat, host)
    assert "banned in this chat" in await answer(chat, "Ala", "/play h8 > noha")


async def test_a_challenge_works_after_a_restart(host):
    async with PLATFORMS["playground"](host) as chat:
        await kriskros(chat, host, "words=challenge")
        assert "+50" in await answer(chat, "Ala", "/play a1 > ecivahon")
    async with PLATFORMS["playground"](host) as chat:
        assert "takes the tiles back" in await answer(chat, "Bob", "/challenge")
        assert "A C E H I N O V" in await answer(chat, "Ala", "/rack")
        assert "Ala: 0 points" in await answer(chat, "Bob", "/score")


async def test_a_tie_is_shared_in_the_message_and_the_records(chat, host):
    await kriskros(chat, host, racks=("NAEEIOST", "NAEEIOST"))
    for player, text in (("Ala", "/play a4 > na"), ("Bob", "/play a12 > na")):
        await chat.say(player, text)
    state = await host.state()
    await host.rig(players=tuple(Player(each.id, "KX") for each in state.players))
    for player in ("Ala", "Bob") * 2:
        await chat.say(player, "/pass")
    result = chat.room()[-1].text
    assert "The win is shared: Ala, Bob" in result
    assert result.count("is left with K X: −12") == 2
    assert (await answer(chat, "Ala", "/top")).count("1 game, 1 win") == 2
    assert "  +2   2|  +2   2" in await answer(chat, "Ala", "/score")


async def test_word_says_why_and_follows_the_table_s_rules(chat, host):
    said = await answer(chat, "Ala", "/word auto knihu Bratislava atď xqz zeleny")
    for part in ("AUTO can", "forms=all", "proper name", "abbreviation", "not in the", "ZELENÝ"):
        assert part in said
    await kriskros(chat, host, "forms=all min_length=3")
    said = await answer(chat, "Bob", "/word knihu na", dm=True)
    assert "KNIHU can" in said
    assert "NA: too short" in said


async def test_the_board_as_text(chat, host):
    await kriskros(chat, host)
    await chat.say("Ala", "/play c1 v noha")
    said = await answer(chat, "Eva", "/board text")
    assert "C1 down: NOHA" in said
    assert "Free triple word: M1" in said


async def test_a_half_typed_move_is_completed_with_its_readings(chat, host):
    await kriskros(chat, host)
    table = await host.table()

    async def suggest(player, typed):
        found = await host.app.hub.suggest("play", typed, table.rooms[0], Person(player, "x"))
        return [each.label for each in found]

    assert await suggest(table.host, "h8 noha") == ["H8 → NOHA · 11", "H8 ↓ NOHA · 11"]
    assert await suggest(table.host, "h") == []
    assert await suggest("telegram:1", "h8 noha") == []
