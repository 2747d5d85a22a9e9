"""What the lobby card says of the game to come."""

from bot.messages import Button, Text
from bot.text.localizer import MINUTE, Localizer, lines
from games.kalambury.rules import MAX_PLAYERS, SMALL_GROUP, HouseRules, PlayMode

BIG_GROUP = 8  # with more, most of a team game is spent waiting

# Rough figures, by which the default game takes 35 minutes.
_SHARE_OF_CLOCK_USED = 0.6
_SECONDS_BETWEEN_DRAWINGS = 20
_TOKENS_A_TURN = 0.7


def note(voice: Localizer, rules: HouseRules, players: int) -> Text:
    everybody = rules.mode is PlayMode.ALL
    turns = rules.tokens / _TOKENS_A_TURN
    if everybody or players <= SMALL_GROUP:
        turns = rules.turns if everybody else min(rules.turns, turns)
    seconds = turns * (rules.turn_time * _SHARE_OF_CLOCK_USED + _SECONDS_BETWEEN_DRAWINGS)
    return lines(
        voice("kalambury-lobby-all", count=rules.turns) if everybody else None,
        voice("kalambury-lobby-length", count=max(1, round(seconds / MINUTE))),
        voice("kalambury-lobby-big") if _is_crowded(rules, players) else None,
        voice("kalambury-lobby-full") if _is_full(rules, players) else None,
    )


def buttons(voice: Localizer, rules: HouseRules, players: int) -> list[Button]:
    everybody = voice.button(voice.plain("kalambury-button-mode-all"), "settings", "mode=all")
    steal = voice.button(voice.plain("kalambury-button-steal"), "settings", "steal=on")
    if _is_crowded(rules, players):
        return [everybody, steal]
    return [everybody] if _is_full(rules, players) else []


def _is_full(rules: HouseRules, players: int) -> bool:
    return players >= MAX_PLAYERS and rules.mode is PlayMode.TEAMS


def _is_crowded(rules: HouseRules, players: int) -> bool:
    return players > BIG_GROUP and rules.mode is PlayMode.TEAMS and not rules.steal
