commands-kalambury = Otwórz Kalambury, drużynową grę w rysowanie
commands-kalambury-option = Własne zasady, np. tokens=40 turn_time=60
commands-guess = Zgadnij, co jest na rysunku
commands-guess-option = Twoja odpowiedź
commands-ready = Włącz czas na swój rysunek
commands-phrase = Zobacz swoje hasło, prywatnie
commands-claim = Zgłoś okrążenie i weź żeton
commands-yes = Przytaknij swojej drużynie
commands-no = Zaprzecz swojej drużynie
commands-accept = Uznaj odpowiedź kogoś z drużyny
commands-accept-option = Odpowiedź lub jej autor; domyślnie najbliższa hasłu
commands-foul = Zgłoś faul dyżurnego
commands-replay = Odtwórz rysunek jako animację
commands-replay-option = Numer kolejki; domyślnie ostatnia
commands-deck = Dodaj, wybierz, pobierz lub usuń własne talie
commands-deck-option = list albo use, mix, export lub delete i nazwa talii
commands-paper = Poproś o czas na rysunek na papierze i zdjęcie
commands-split = Podziel grupę, która urosła, na dwie drużyny
