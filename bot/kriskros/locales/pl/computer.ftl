## Levels. A typed level is known by the first three letters of these names.

computer-level-easy = Łatwy
computer-level-medium = Średni
computer-level-hard = Trudny
computer-level-master = Mistrz
computer-about-easy = Łatwy: krótkie słowa, które zna dziecko
computer-about-medium = Średni: codzienne słowa, jak niedzielny gracz
computer-about-hard = Trudny: cały słownik, oszczędza dobre płytki
computer-about-master = Mistrz: przewiduje ruchy i gra o zwycięstwo
computer-which-level = Jak dobrze ma grać komputer?
computer-failed = Nie udało mi się tego obliczyć. Spróbuj jeszcze raz.
computer-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }

## Buttons

computer-button-seat = 🤖 Komputer
computer-button-take-over = 🤖 Zastąp komputerem: { $name }
computer-button-hint = 💡 Podpowiedź
computer-button-more = Powiedz więcej
computer-button-lay = Wyłóż
computer-button-review = Analiza
computer-button-animation = ▶️ Cała gra
computer-button-answer = Odpowiedz prywatnie
computer-button-ranking = Ranking
computer-button-yesterday = Wczoraj

## Seats

computer-seated = Dołącza komputer: { $names }. Liczba graczy: { $count }.
computer-solo = Gra się zaczyna: ty kontra komputer, { $names }. Ruchy wpisuj tutaj; gdy utkniesz, pomoże /hint.
computer-help = Musisz iść? /leave computer oddaje twoje płytki komputerowi i gra toczy się dalej.
computer-help-hint = /hint podpowie ci ruch. Zapytaj ponownie, a dowiesz się więcej.
computer-no-such-level = Nie znam poziomu { $name }. Do wyboru: łatwy, średni, trudny i mistrz, na przykład /computer trudny
computer-no-settings = Ten stół jest już otwarty. Zasady zmienisz przez /settings, a po /computer wpisz sam poziom.
computer-no-vacancy = Gra już trwa, a komputer może w niej tylko zastąpić osobę, która jest nieobecna albo odeszła, dopóki w woreczku są płytki. /leave computer oddaje mu twoje miejsce; /stop zamyka stół.
computer-leave-how = /leave zwalnia twoje miejsce. /leave computer oddaje je komputerowi; możesz dodać poziom, na przykład /leave computer trudny
computer-leave-in-lobby = Gra jeszcze się nie zaczęła, więc nie ma czego oddać. /leave zwalnia twoje miejsce, /computer dodaje komputer, a /kick go usuwa.
computer-last-person = Przy stole zostałyby same komputery. Zamkniesz go przez /stop.

## Hints, in private

computer-hints-off = W tej grze podpowiedzi są wyłączone. Następną otwórz tak: /kriskros hints=on
computer-hint-points = 💡 Najlepszy ruch daje <b>{ computer-points }</b>.
computer-hint-found = 💡 Najlepszy znaleziony ruch daje <b>{ computer-points }</b>.
computer-hint-parts = Wyłożone lub przedłużone słowa: { $count }.
computer-hint-across = Słowo zaczyna się na <b>{ $square }</b> i biegnie poziomo. Liczba liter: { $count }.
computer-hint-down = Słowo zaczyna się na <b>{ $square }</b> i biegnie pionowo. Liczba liter: { $count }.
computer-hint-more = Kolejne /hint zdradzi więcej.
computer-hint-move = 💡 <b>{ $move }</b> daje { computer-points }.
computer-hint-none = 💡 Z twoich płytek nie widzę żadnego słowa. Spróbuj /swap.
computer-hint-pass = 💡 Z twoich płytek nie widzę żadnego słowa, a woreczek jest pusty. Spróbuj /pass.

## The review

computer-review-wait = 🔎 Przeglądam grę…
computer-review-title = 🔎 <b>Analiza gry</b>
computer-review-best = <b>{ $name }</b>, najlepszy ruch: { $move } za { computer-points }
computer-review-no-move = <b>{ $name }</b>: bez wyłożonego słowa
computer-review-share = { $percent }% punktów, które były do zdobycia ({ $made } z { $possible })
computer-review-share-found = { $percent }% punktów za najlepsze znalezione ruchy ({ $made } z { $possible })
computer-review-miss = <b>{ $name }</b>, niewykorzystana szansa:
computer-review-more = Inne niewykorzystane szanse:
computer-review-comparison = Ruch { $round }: <b>{ $move }</b> za { computer-points } zamiast { $made }
computer-review-comparison-found = Ruch { $round }: <b>{ $move }</b> za { computer-points } (najlepszy znaleziony) zamiast { $made }
computer-review-axis = ruchy
computer-review-chart-alt = Wykres wyników, ruch po ruchu. Liczby pokaże /score.
computer-review-animation = Cała gra, ruch po ruchu
computer-review-empty = W tej grze nie wyłożono żadnego słowa, więc nie ma czego analizować.
computer-review-how = /review analizuje ostatnią grę, a /review gra pokazuje ją jako animację.
computer-review-recent = Ktoś już tu o to przed chwilą prosił. Mogę to wysłać ponownie za { $time }.
computer-move-alt = Plansza w tamtym ruchu; przeoczone słowo jest niebieskie.

## The daily puzzle

computer-puzzle-wait = 🧩 Przygotowuję łamigłówkę…
computer-puzzle =
    🧩 <b>Łamigłówka dnia { $date }</b> · { $language }
    Znajdź najlepszy ruch z płytkami <code>{ $tiles }</code>
    Daje <b>{ computer-points }</b>.
computer-puzzle-found =
    🧩 <b>Łamigłówka dnia { $date }</b> · { $language }
    Znajdź najlepszy ruch z płytkami <code>{ $tiles }</code>
    Najlepszy znaleziony daje <b>{ computer-points }</b>.
computer-puzzle-parts = Wyłożone lub przedłużone słowa: { $count }. Oddziel je przecinkami.
computer-puzzle-how = Odpowiedz tak: /puzzle H8 poziomo SŁOWO. Liczba prób: { $tries }; niedozwolony ruch się nie liczy. Nowa łamigłówka pojawi się o północy UTC.
computer-puzzle-how-in-group = Nie psuj innym zabawy: naciśnij przycisk i wyślij mi prywatnie /puzzle H8 poziomo SŁOWO. Liczba prób: { $tries }. Nowa łamigłówka pojawi się o północy UTC.
computer-puzzle-no-dm = { $name }, jesteś w rankingu tego czatu, ale nie mogę pisać do ciebie prywatnie. Najpierw napisz do mnie i tam wyślij odpowiedź: /puzzle H8 poziomo SŁOWO
computer-puzzle-unreadable = Nie rozumiem. Odpowiedz tak: /puzzle H8 poziomo SŁOWO. Poza tym: /puzzle, /puzzle top, /puzzle wczoraj.
computer-puzzle-read = <b>{ $move }</b> daje { computer-points }.
computer-puzzle-beaten = To więcej niż najlepszy znaleziony ruch!
computer-puzzle-free = Ta próba się nie liczy.
computer-puzzle-solved = ✅ Dzisiejsza łamigłówka rozwiązana!
computer-puzzle-so-far = Twój najlepszy wynik dziś: { computer-points }.
computer-puzzle-tries =
    { $count ->
        [one] Masz jeszcze { $count } próbę.
        [few] Masz jeszcze { $count } próby.
       *[many] Masz jeszcze { $count } prób.
    }
computer-puzzle-spent = Nie masz już prób. Rozwiązanie pokażę jutro.
computer-puzzle-yesterday = Wczorajsze rozwiązanie: <b>{ $move }</b> za { computer-points }.
computer-puzzle-yesterday-found = Wczorajszy najlepszy znaleziony ruch: <b>{ $move }</b> za { computer-points }.
computer-puzzle-today = 🧩 <b>Dziś</b>
computer-puzzle-place-today = { $place } { $name }: { computer-points }, próby { $tries }
computer-puzzle-ever = 🏆 <b>Wszystkie łamigłówki</b> (najwyżej 100 dziennie)
computer-puzzle-place-ever = { $place } { $name }: { $marks }, rozwiązane: { $solved }
computer-puzzle-nobody = Dziś nikt tu jeszcze nie odpowiedział. Łamigłówkę pokaże /puzzle.
computer-puzzle-record = 🧩 Rozwiązane łamigłówki ({ $language }): { $solved }; punkty: { $marks }
