settings-kalambury-tokens = The game ends when they are all won. 20 take about 35 minutes.
settings-kalambury-turn-time = Seconds for a drawing.
settings-kalambury-deck = The phrases: pl, sk, en, or your own from /deck.
settings-kalambury-difficulty = all, easy, medium or hard.
settings-kalambury-hints = What guessers are told: words, category, kinds, all or off.
settings-kalambury-lap = claim: a lap's token must be claimed. auto: I do it.
settings-kalambury-turns = The length of a game for two or three players.
