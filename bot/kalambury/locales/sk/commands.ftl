commands-kalambury = Otvoriť Kalambury, tímovú hru s kreslením
commands-kalambury-option = Vlastné pravidlá, napríklad tokens=40 turn_time=60
commands-guess = Hádať, čo je na kresbe
commands-guess-option = Tvoj tip
commands-ready = Spustiť čas na kreslenie
commands-phrase = Ukázať tvoje zadanie, iba tebe
commands-claim = Prihlásiť sa o žetón za okruh
commands-yes = Prikývnuť svojmu tímu
commands-no = Pokrútiť hlavou na svoj tím
commands-accept = Uznať tip spoluhráča
commands-accept-option = Tip alebo jeho autor; inak uznám najbližší tip
commands-foul = Nahlásiť faul pri kreslení
commands-replay = Prehrať kresbu ako animáciu
commands-replay-option = Číslo ťahu; inak prehrám posledný
commands-deck = Pridať, vybrať, stiahnuť alebo vymazať vlastné balíčky
commands-deck-option = list, alebo use, mix, export či delete a názov balíčka
commands-paper = Požiadať o čas na kresbu na papier a fotku
commands-split = Rozdeliť rozrastenú skupinu na dva tímy
