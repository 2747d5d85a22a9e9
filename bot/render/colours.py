"""The colours of the pictures."""

Colour = tuple[int, int, int]

NIGHT: Colour = (24, 36, 56)
SLATE: Colour = (44, 60, 88)
MIST: Colour = (196, 208, 228)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 204, 76)

GRID: Colour = (200, 208, 216)
SQUARE: Colour = (236, 240, 244)
LIGHT_RED: Colour = (248, 184, 180)
DARK_RED: Colour = (184, 48, 56)
LIGHT_GREEN: Colour = (168, 220, 176)
DARK_GREEN: Colour = (28, 116, 76)
WOOD: Colour = (255, 220, 144)
DARK_WOOD: Colour = (176, 120, 44)
PURPLE: Colour = (124, 36, 176)

PINK: Colour = (252, 172, 204)
YELLOW: Colour = (255, 228, 116)
GREEN: Colour = (156, 220, 156)
VIOLET: Colour = (188, 164, 244)
DEEP_PINK: Colour = (188, 84, 132)
DEEP_YELLOW: Colour = (176, 132, 24)
DEEP_GREEN: Colour = (64, 140, 84)
DEEP_VIOLET: Colour = (112, 84, 188)
BLUE: Colour = (28, 96, 216)

TEAMS: tuple[Colour, ...] = ((216, 40, 48), BLUE, (16, 132, 68), (232, 112, 0))


def card_colours(active: bool) -> tuple[Colour, Colour]:
    """The ink and paper of a player's or team's card, which is lit while they are on turn."""
    return (NIGHT, GOLD) if active else (WHITE, SLATE)
