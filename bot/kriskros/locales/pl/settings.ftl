settings-kriskros-words = check: odrzucam nieznane słowa. challenge: muszą je wyłapać rywale.
settings-kriskros-forms = recommended: podstawowe formy słów. all: wszystkie przypadki i czasy.
settings-kriskros-min-length = Liczba liter w najkrótszym słowie.
settings-kriskros-turn-time = Sekundy na ruch. 1d to powolna gra, off to brak limitu.
settings-kriskros-placement = free: słowa gdziekolwiek. connected: od środka, muszą się stykać.
settings-kriskros-hints = Czy wolno używać /hint.
settings-kriskros-dictionary = Język słów i płytek.
