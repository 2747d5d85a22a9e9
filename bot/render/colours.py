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

PINK: Colour = (252, 172, 204)
YELLOW: Colour = (255, 228, 116)
GREEN: Colour = (156, 220, 156)
VIOLET: Colour = (188, 164, 244)
BLUE: Colour = (28, 96, 216)

TEAMS: tuple[Colour, ...] = ((216, 40, 48), BLUE, (16, 132, 68), (232, 112, 0))
