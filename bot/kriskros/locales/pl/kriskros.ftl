# Polish. Model-written from the English catalogue.

kriskros-title = Kris Kros
kriskros-pitch =
    Układaj słowa na planszy. Wygrywa, kto ma najwięcej punktów.
    Słowa: { $language }.
kriskros-invitation = /kriskros: układanie słowackich, polskich lub angielskich słów na punkty. Od 2 do 4 graczy.
kriskros-invitation-alone = Albo wpisz /computer i zagraj tu ze mną.
kriskros-too-few =
    Potrzeba co najmniej { $count ->
        [one] { $count } gracza
        [few] { $count } graczy
       *[many] { $count } graczy
    }. Poczekaj, aż ktoś dołączy, albo dodaj komputer przez /computer.
kriskros-takes = ⏱ Gra potrwa mniej więcej { $time }.
kriskros-takes-less = Szybsza gra: /settings length=short
kriskros-takes-slow = To powolna gra: każdy ruch przyjdzie w prywatnej wiadomości.
kriskros-dictionary-choose = Bot nie ma już słownika { $name }. Wybierz inny przyciskiem przy zapisach albo przez /settings.
kriskros-dictionary-gone = Bot nie ma już słownika tej gry, { $name }. Grę można wznowić, gdy właściciel bota doda go ponownie. Można też zakończyć ją przez /stop, a /rematch otworzy nową z innym słownikiem.
kriskros-rules =
    <b>Kris Kros</b>
    • Masz 8 płytek. Wyłóż słowo poziomo lub pionowo, gdziekolwiek: osobno, obok innego, na krzyż albo jako przedłużenie.
    • W jednym ruchu możesz wyłożyć słowo i przedłużyć inne. Oddziel je przecinkiem.
    • Trzy litery w rzędzie lub więcej muszą tworzyć słowo. Pary bez znaczenia są dozwolone, ale nie dają punktów.
    • Liczą się formy podstawowe: mianownik, bezokolicznik, tryb rozkazujący i czas teraźniejszy. Nazwy własne i skróty nie.
    • W każdym nowym lub zmienionym słowie punktują wszystkie litery. Czerwone pola mnożą literę, zielone słowo, tylko raz. Za wszystkie 8 płytek jest 50 punktów premii.
    • Joker (?) zastępuje dowolną literę i daje 0 punktów.
    • Zamiast wykładać, możesz wymienić płytki lub spasować.
    • Gra kończy się, gdy woreczek i jeden stojak są puste, albo po dwóch rundach bez słowa. Pozostałe płytki odejmuje się od wyniku.
kriskros-help =
    /play SŁOWO proponuje najlepsze miejsca dla tego słowa.
    /play H8 poziomo SŁOWO wykłada słowo: pierwsze pole, poziomo lub pionowo i całe słowo. Znaki diakrytyczne możesz pominąć. Działa też na czacie prywatnym ze mną.
    /rack pokazuje twoje płytki, /swap je wymienia, /pass to pas, /word sprawdza słowo, /tiles wypisuje płytki, które są jeszcze w grze.
kriskros-help-watching = Tylko oglądasz. Dołącz do następnej gry!

kriskros-button-rack = Moje płytki
kriskros-button-swap = Wymień
kriskros-button-pass = Pas
kriskros-button-challenge = Kwestionuję
kriskros-button-insist = Upieram się
kriskros-button-allow = Uznaj
kriskros-button-refuse = Odrzuć
kriskros-button-confirm = Potwierdź
kriskros-button-cancel = Anuluj
kriskros-button-draft = Wróć do mojego ruchu
kriskros-button-dictionary = Słowa: { $language }
kriskros-button-play = Potwierdź · { kriskros-points }
kriskros-button-swap-these =
    { $count ->
        [one] Wymień { $count } płytkę
        [few] Wymień { $count } płytki
       *[many] Wymień { $count } płytek
    }

kriskros-premium-letter = litera
kriskros-premium-word = słowo
kriskros-whose = Kris Kros: { $names }
kriskros-board-alt = Plansza gry Kris Kros. Opisze ją /board text.
kriskros-places-alt = Plansza z miejscami wymienionymi w wiadomości.
kriskros-disputed = Głosowanie nad niebieskim
kriskros-tiles-left =
    { $count ->
        [one] Została { $count } płytka
        [few] Zostały { $count } płytki
       *[many] Zostało { $count } płytek
    }
kriskros-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
kriskros-text-across = { $square } poziomo: { $word }
kriskros-text-down = { $square } pionowo: { $word }
kriskros-text-empty = Plansza jest pusta.
kriskros-text-triple-word = Wolne pola 3× słowo: { $squares }
kriskros-text-double-word = Wolne pola 2× słowo: { $squares }
kriskros-text-triple-letter = Wolne pola 3× litera: { $squares }
kriskros-text-double-letter = Wolne pola 2× litera: { $squares }
kriskros-sheet-key = Punkty za ruch i suma. - pas, ~ wymiana, x słowo wycofane.

kriskros-turn = { $name }, twój ruch.
kriskros-turn-timed = { $name }, twój ruch. Masz { $time }.
kriskros-thinking = { $name } myśli…
kriskros-how-free = Wpisz /play SŁOWO i wybierz miejsce albo je podaj: /play H8 poziomo SŁOWO (lub pionowo). Płytki masz w prywatnej wiadomości i pod przyciskiem „Moje płytki”.
kriskros-how-connected = Wpisz /play SŁOWO i wybierz miejsce albo je podaj: /play H8 poziomo SŁOWO (lub pionowo). Pierwsze słowo idzie przez środek, kolejne się dokłada. Płytki masz w prywatnej wiadomości i pod przyciskiem „Moje płytki”.
kriskros-nudge = ⏳ { $name }, twój czas minie { $time }.
kriskros-reminder = ⏳ Twój ruch w grze Kris Kros, czas minie { $time }. Możesz wpisać /play tutaj.
kriskros-slow = Powolna gra: ruchy przychodzą w prywatnych wiadomościach, a ta plansza jest na bieżąco odświeżana.
kriskros-idle-warning =
    { $count ->
        [one] ⚠️ Ostatnia szansa: jeśli w tym ruchu nie przybędzie słowo, gra się kończy.
        [few] ⚠️ Jeśli przez najbliższe { $count } ruchy nie przybędzie słowo, gra się kończy. Wymiana się nie liczy.
       *[many] ⚠️ Jeśli przez najbliższych { $count } ruchów nie przybędzie słowo, gra się kończy. Wymiana się nie liczy.
    }
kriskros-last-round = 🔔 To ostatnia runda krótkiej gry.

kriskros-drew = Zaczyna płytka o najwyższej wartości: { $draws }.
kriskros-played = { $name } wykłada <b>{ $move }</b> za <b>{ kriskros-points }</b>.
kriskros-laid = ✅ Wyłożono <b>{ $move }</b> za <b>{ kriskros-points }</b>.
kriskros-bonus = 🎉 Premia za wszystkie płytki: +{ $count }
kriskros-unscored = Bez punktów: { $pairs }
kriskros-swapped =
    { $count ->
        [one] { $name } wymienia { $count } płytkę.
        [few] { $name } wymienia { $count } płytki.
       *[many] { $name } wymienia { $count } płytek.
    }
kriskros-nothing-passed = { $name } pasuje.
kriskros-nothing-skipped = { $name }: ruch pominięty.
kriskros-nothing-missed = { $name }: czas minął.
kriskros-clock-ran-out = ⏱ { $name } nie ma już czasu na zegarze. Zachowuje punkty, ale nie ma więcej ruchów.
kriskros-nothing-voted-down = Słowo nie zdobyło większości, więc { $name } traci ruch.
kriskros-redealt = Nikt nie mógł zacząć, więc wszyscy mają nowe płytki.
kriskros-vote =
    🗳 { $name } upiera się przy ruchu <b>{ $move }</b>.
    { $faults }
    Pozostali, uznajecie? Macie { $time }.
kriskros-vote-opened = 🗳 Pozostali głosują nad ruchem { $move }.
kriskros-vote-carried = Uznane w głosowaniu: { $words }. Co czat pamięta na kolejne gry, pokaże /words.
kriskros-challenge-failed = { $challenger } kwestionuje ruch, ale nie ma racji. { $name } zachowuje punkty.
kriskros-withdrawn =
    { $challenger } kwestionuje ruch i ma rację.
    { $faults }
    { $name } zabiera płytki i traci ruch.
kriskros-last-call = { $name } nie ma już płytek. Gra skończy się za { $time }, chyba że ktoś zakwestionuje ten ruch.
kriskros-last-call-time = To był ostatni ruch. Gra skończy się za { $time }, chyba że ktoś go zakwestionuje.
kriskros-took-over = { $leaver } odchodzi, miejsce przejmuje { $name }.

kriskros-end-went-out = Woreczek jest pusty i jeden stojak też. Koniec gry.
kriskros-end-no-more-words = Dwie rundy bez słowa. Koniec gry.
kriskros-end-time-up = Czas minął. Koniec gry.
kriskros-end-others-left = Został tylko jeden gracz. Koniec gry.
kriskros-end-abandoned = Nikt nie zdołał zacząć, więc przerywam grę.
kriskros-deduction = { $name } zostaje z płytkami { $tiles }: −{ $count }
kriskros-best-word = Najlepsze słowo: { $word }, { kriskros-points } ({ $name })
kriskros-best-turn = Najlepszy ruch: { kriskros-points } ({ $name })
kriskros-hints-used =
    { $count ->
        [one] 💡 { $name }: { $count } podpowiedź
        [few] 💡 { $name }: { $count } podpowiedzi
       *[many] 💡 { $name }: { $count } podpowiedzi
    }

kriskros-rack = Twoje płytki: <code>{ $tiles }</code>
kriskros-rack-values = Punkty: { $values }
kriskros-rack-joker = ? to joker: po prostu wpisz literę, której potrzebujesz.
kriskros-rack-empty = Nie masz już płytek.
kriskros-nothing-to-show = Nie masz płytek w tej grze.
kriskros-preview = Czytam to jako <b>{ $move }</b>. Wyłożyć?
kriskros-which-reading = Można to odczytać na kilka sposobów. O który ci chodzi?
kriskros-which-place = Oto najlepsze miejsca. Gdzie je wyłożyć?
kriskros-may-insist = Nic nie tracisz, spróbuj innego słowa. Możesz się też uprzeć: reszta zagłosuje, a bez większości tracisz ruch.
kriskros-try-again = Nic nie tracisz, spróbuj innego słowa.
kriskros-cancelled = Anulowano. Nadal twój ruch.
kriskros-swap-which = Stuknij płytki do wymiany albo wpisz je po /swap. Wymiana kosztuje ruch.
kriskros-unseen =
    Płytki, których nie widzisz: { $count } (w woreczku: { $bag })
    { $tiles }

kriskros-cover-rack = { $name }, nie mogę pisać do ciebie prywatnie. Ten przycisk pokaże twoje płytki tylko tobie.
kriskros-cover-turn = { $name }, gra Kris Kros czeka na ciebie, a nie mogę pisać do ciebie prywatnie.
kriskros-cover-draft = { $name }, potwierdź tu swój ruch. „Pokaż mi” zdradzi tylko tobie, jak go czytam i ile da punktów.
kriskros-cover-refused = { $name }, słownik odrzuca ten ruch, ale nic nie tracisz. Przycisk pokaże ci powód.
kriskros-cover-tiles = { $name }, z twoimi płytkami to nie wyjdzie, ale nic nie tracisz. Przycisk pokaże je tylko tobie.
kriskros-cover-swap = { $name }, wpisz płytki do wymiany, o tak: /swap AEX
kriskros-cover-other = { $name }, to tylko dla ciebie.

kriskros-word-yes = ✅ { $word } można wyłożyć.
kriskros-word-no = ❌ { $word }: { $reason }.
kriskros-word-accents = Ze znakami diakrytycznymi można: { $words }
kriskros-word-how =
    Wpisz po komendzie najwyżej { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }, o tak: /word SŁOWO
kriskros-fault-inflected = forma odmieniona, dozwolona tylko przy forms=all
kriskros-fault-name = nazwa własna
kriskros-fault-abbreviation = skrót lub symbol
kriskros-fault-too-short = za krótkie
kriskros-fault-too-long = za długie, może mieć najwyżej 15 liter
kriskros-fault-letters = ma znaki spoza alfabetu
kriskros-fault-unknown = nie ma go w słowniku
kriskros-fault-banned = zakazane na tym czacie (zobacz /words)
kriskros-fault-vulgar = wulgarne, a takie słowa są w tej grze zakazane
kriskros-words =
    Własne słowa tego czatu ({ $language }), obowiązują od następnej gry.
    Dozwolone: { $allowed }
    Zakazane: { $banned }
kriskros-words-how = Słowo uznane w głosowaniu jest odtąd dozwolone. Gospodarz lub administrator może wpisać /words allow SŁOWO, /words ban SŁOWO lub /words remove SŁOWO.
kriskros-words-admin-only = Słowa tego czatu może zmieniać tylko gospodarz lub administrator.
kriskros-words-full = Ta lista jest pełna, limit to { $count }. Najpierw coś z niej usuń.

kriskros-no-unreadable = Nie rozumiem tego ruchu. Wpisz samo słowo, /play SŁOWO, albo też jego pierwsze pole i kierunek: /play H8 poziomo SŁOWO
kriskros-no-no-word = Jakie słowo ma tam być? Napisz tak: /play H8 poziomo SŁOWO
kriskros-no-no-such-square = Nie ma pola { $square }. Plansza sięga od A1 do { $last }.
kriskros-no-no-such-letter = W tej grze nie ma litery { $letter }.
kriskros-no-off-board = { $word } od pola { $square } nie mieści się na planszy.
kriskros-no-square-taken = Na polu { $square } leży już { $lying }, a twoje słowo potrzebuje tam { $wanted }. Podaj pole pierwszej litery słowa.
kriskros-no-placements-clash = Twoje słowa wymagają dwóch różnych płytek na polu { $square }.
kriskros-no-no-new-tile = { $word } już tam leży. W ruchu trzeba dołożyć choć jedną płytkę.
kriskros-no-not-whole-word = Słowo { $word } zetknie się z innymi płytkami i od pola { $square } powstanie { $run }. Wpisz całe słowo albo wyłóż je gdzie indziej.
kriskros-no-too-short =
    Słowo { $word } jest za krótkie. Musi mieć co najmniej { $count ->
        [one] { $count } literę
        [few] { $count } litery
       *[many] { $count } liter
    }.
kriskros-no-two-new-words = { $first } i { $second } to dwa nowe słowa. W ruchu nowe może być jedno; pozostałe muszą przedłużać słowa na planszy.
kriskros-no-one-line-only = Przy placement=connected w ruchu wykłada się jedno słowo.
kriskros-no-misses-centre = Pierwsze słowo musi przechodzić przez środek, pole { $square }.
kriskros-no-not-connected = Przy placement=connected twoje słowo musi stykać się z płytkami na planszy.
kriskros-no-missing-tiles = Brakuje ci: { $tiles }.
kriskros-no-needs-accents = Czytam { $word } dokładnie tak, jak piszesz, a tego nie da się tu ułożyć. Jeśli chodzi o { $meant }, wpisz znaki diakrytyczne.
kriskros-no-too-many-readings = Można to odczytać na zbyt wiele sposobów. Dopisz kierunki i znaki diakrytyczne.
kriskros-no-no-place = Nie znajduję na planszy miejsca dla słowa { $word }.
kriskros-no-vulgar-word = Ten ruch tworzy wulgarne słowo, a takie są w tej grze zakazane. Spróbuj innego.
kriskros-no-unknown-word = Słownik odrzuca { $word }. Spróbuj innego słowa albo wpisz /insist.
kriskros-no-not-your-turn = To nie twój ruch, teraz gra { $player }.
kriskros-no-vote-running = Poczekaj na koniec głosowania.
kriskros-no-no-tiles-named = Podaj płytki do wymiany, o tak: /swap AEX
kriskros-no-bag-empty = Woreczek jest pusty, więc nie ma na co wymieniać. Wyłóż słowo albo wpisz /pass.
kriskros-no-no-challenges = W tej grze sprawdzam każde słowo, więc nie ma czego kwestionować. Do tego trzeba ustawić words=challenge.
kriskros-no-nothing-to-challenge = Nie ma teraz czego kwestionować. Można to zrobić tylko do następnego ruchu.
kriskros-no-own-move = Nie możesz kwestionować własnego ruchu.
kriskros-no-nothing-to-insist-on = Nie masz odrzuconego słowa, przy którym można się upierać. Najpierw zagraj je przez /play.
kriskros-no-nobody-to-vote = Nie ma kto głosować, więc decyduje słownik. /words allow SŁOWO dopuści słowo w kolejnych grach.
kriskros-no-already-started = Po rozdaniu płytek nie można już dołączyć do gry Kris Kros. Dołącz do następnej!
