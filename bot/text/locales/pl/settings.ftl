# Polish. Model-written from the English catalogue.

settings-line = <code>{ $setting }</code> { $meaning }
settings-changed = Własne zasady: { $settings }
settings-usual = Obowiązują zwykłe zasady.
settings-how = Gospodarz zmienia je tak: /settings { $example }
settings-fixed = Zasady ustala się przed grą, w trakcie nie można ich zmieniać.
settings-unknown = Nie ma ustawienia { $name }. Do wyboru: { $names }. Napisz tak: { $example }
settings-not-a-choice = { $name } może mieć wartość: { $choices }.
settings-not-a-number = { $name } musi być liczbą całkowitą od { $low } do { $high }.
settings-not-a-time = { $name } to czas w sekundach, od { $low } do { $high }. Działają też jednostki: 90, 2m, 1h, 1d.
settings-too-long =
    Za długie: ustawienia mogą mieć najwyżej { $count ->
        [one] { $count } znak
        [few] { $count } znaki
       *[many] { $count } znaków
    }.

settings-kriskros-words = check: odrzucam nieznane słowa. challenge: muszą je wyłapać rywale.
settings-kriskros-forms = recommended: podstawowe formy słów. all: wszystkie przypadki i czasy.
settings-kriskros-min-length = Liczba liter w najkrótszym słowie.
settings-kriskros-turn-time = Sekundy na ruch. 1d to powolna gra, off to brak limitu.
settings-kriskros-placement = free: słowa gdziekolwiek. connected: od środka, muszą się stykać.
settings-kriskros-hints = Czy wolno używać /hint.
settings-kriskros-dictionary = Język słów i płytek.

settings-kalambury-tokens = Gra kończy się, gdy zabraknie żetonów. 20 to około 35 minut.
settings-kalambury-turn-time = Sekundy na rysunek.
settings-kalambury-deck = Hasła: pl, sk, en albo twoje własne z /deck.
settings-kalambury-difficulty = all (wszystkie), easy (łatwe), medium (średnie) lub hard (trudne).
settings-kalambury-hints = Co wiedzą zgadujący: words (liczba słów), category (kategoria), kinds (części mowy), all (wszystko) lub off (nic).
settings-kalambury-lap = claim: okrążenie trzeba zgłosić. auto: żeton dodaję sam.
settings-kalambury-turns = Liczba kolejek w grze dla dwóch lub trzech osób.
