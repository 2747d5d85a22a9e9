# Polish. Model-written from the English catalogue.

records-of = <b>{ $name }</b> · { $league }
records-top = 🏆 <b>{ $league }</b>
records-assisted = { $game } z podpowiedziami lub komputerem
records-place = { $place } { $name }: { $summary }
records-summary =
    ranking { $rating }, { $games ->
        [one] { $games } gra
        [few] { $games } gry
       *[many] { $games } gier
    }, { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }
records-held = { $feat } – { $name }
records-best-word =
    { $count ->
        [one] Najlepsze słowo: { $word }, { $count } punkt
        [few] Najlepsze słowo: { $word }, { $count } punkty
       *[many] Najlepsze słowo: { $word }, { $count } punktów
    }
records-best-turn =
    { $count ->
        [one] Najlepszy ruch: { $count } punkt, ze słowem { $word }
        [few] Najlepszy ruch: { $count } punkty, ze słowem { $word }
       *[many] Najlepszy ruch: { $count } punktów, ze słowem { $word }
    }
records-fastest = Najszybsze odgadnięcie: { $seconds } s
records-drawer = Odgadnięte rysunki: { $guessed } z { $count }
records-none = { $name } nie ma jeszcze ukończonej gry na tym czacie.
records-none-named = Nikt o tym imieniu nie ukończył gry na tym czacie. Listę graczy pokaże /top.
records-empty = Na tym czacie nie ukończono jeszcze żadnej gry. Zacznij od { GAMES("/", "lub") }.
records-in-dm = Każdy czat ma własne rekordy, a na tym nie zakończyła się jeszcze żadna gra. Wpisz to w grupie, w której gracie.

records-button-forget = Tak, usuń
records-forget-sure = Usunę twoje wyniki i rankingi ze wszystkich czatów, twoje talie, rysunki i ukończone gry, a z trwających cię wypiszę. Nie da się tego cofnąć. Naciśnij przycisk albo wpisz /forget yes. Dane czatu może usunąć administrator przez /forget chat.
records-forget-chat-sure = Usunę wyniki, rankingi, ustawienia, listy słów i ukończone gry tego czatu. Nie da się tego cofnąć. Naciśnij przycisk albo wpisz /forget chat yes.
records-forget-admin-only = Dane czatu może usunąć tylko jego administrator.
records-forget-stop-first = Na tym czacie trwa gra. Najpierw zamknij ją przez /stop.
records-forgotten = Twoje dane zostały usunięte.
records-forgotten-chat = Dane tego czatu zostały usunięte.
records-forget-no-name = /forget nie przyjmuje imienia: każdy może usunąć tylko własne dane. Dla swoich wpisz samo /forget; dane czatu usuwa administrator przez /forget chat.
records-chart = Wykres rankingu po każdej grze
records-chart-axis = Gry
records-period-week = Ten tydzień
records-period-month = Ten miesiąc
records-period-season = Ten sezon
records-period-all = Od początku
records-none-yet = W tym czasie nie ukończono żadnej gry.
records-tally = { $place } { $name }: wygrane { $wins } z { $games }
records-columns = gra, miejsce, imię, gry, wygrane, ranking
