## Settings' names and values are typed, so they stay in English in every language.

settings-line = <code>{ $setting }</code> { $meaning }
settings-changed = House rules: { $settings }
settings-usual = The usual rules apply.
settings-how = The host changes them like this: /settings { $example }
settings-fixed = House rules are agreed before the game, and cannot change during it.
settings-unknown = There is no setting called { $name }. There are: { $names }. Write it like this: { $example }
settings-not-a-choice = { $name } can be: { $choices }.
settings-not-a-number = { $name } must be a whole number from { $low } to { $high }.
settings-not-a-time = { $name } must be a time in seconds from { $low } to { $high }. Units work too: 90, 2m, 1h, 1d.
settings-too-long = That is too long: settings take at most { $count } characters.

settings-kriskros-words = check: I refuse unknown words. challenge: opponents must catch them.
settings-kriskros-forms = recommended: basic word forms. all: every case and tense.
settings-kriskros-min-length = Letters in the shortest word.
settings-kriskros-turn-time = Seconds for a move. 1d is a slow game, off is no limit.
settings-kriskros-placement = free: words go anywhere. connected: from the centre, touching.
settings-kriskros-hints = Whether /hint is allowed.
settings-kriskros-dictionary = The language of the words and tiles.

settings-kalambury-tokens = The game ends when they are all won. 20 take about 35 minutes.
settings-kalambury-turn-time = Seconds for a drawing.
settings-kalambury-deck = The phrases: pl, sk, en, or your own from /deck.
settings-kalambury-difficulty = all, easy, medium or hard.
settings-kalambury-hints = What guessers are told: words, category, kinds, all or off.
settings-kalambury-lap = claim: a lap's token must be claimed. auto: I do it.
settings-kalambury-turns = The length of a game for two or three players.
