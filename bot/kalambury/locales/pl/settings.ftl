settings-kalambury-tokens = Gra kończy się, gdy zabraknie żetonów. 20 to około 35 minut.
settings-kalambury-turn-time = Sekundy na rysunek.
settings-kalambury-deck = Hasła: pl, sk, en albo twoje własne z /deck.
settings-kalambury-difficulty = all (wszystkie), easy (łatwe), medium (średnie) lub hard (trudne).
settings-kalambury-hints = Co wiedzą zgadujący: words (liczba słów), category (kategoria), kinds (części mowy), all (wszystko) lub off (nic).
settings-kalambury-lap = claim: okrążenie trzeba zgłosić. auto: żeton dodaję sam.
settings-kalambury-turns = Liczba kolejek w grze dla dwóch lub trzech osób.
