settings-kriskros-words = check: I refuse unknown words. challenge: opponents must catch them.
settings-kriskros-forms = recommended: basic word forms. all: every case and tense.
settings-kriskros-min-length = Letters in the shortest word.
settings-kriskros-turn-time = Seconds for a move. 1d is a slow game, off is no limit.
settings-kriskros-placement = free: words go anywhere. connected: from the centre, touching.
settings-kriskros-hints = Whether /hint is allowed.
settings-kriskros-dictionary = The language of the words and tiles.
