commands-nim = Open a game of Nim
commands-nim-option = Nim has no house rules
commands-take = Take sticks
commands-take-option = 1, 2 or 3
