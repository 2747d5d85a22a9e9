night-title = Wieczór gier: { $game }
night-weekdays = poniedziałek wtorek środa czwartek piątek sobota niedziela
night-months = stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
night-day = { $weekday } { $day } { $month }
night-examples = w piątek 20:00, co piątek 20:00, jutro 19:30
night-how = Wieczór zaplanujesz komendą /night z grą ({ GAMES("", "lub") }) i terminem, na przykład <code>co piątek o 20</code>, <code>jutro 19:30</code> lub <code>15.01 19:30</code>. Po terminie można podać ustawienia. Strefę czasową ustawia <code>/night zone Warszawa</code>.
night-needs-group = Wieczory planuje się w grupie lub na kanale.
night-too-long = To za długie. Limit znaków: { $count }.
night-too-many = Ten czat osiągnął limit zaplanowanych wieczorów ({ $count }). /night je pokaże i pozwoli któryś odwołać.
night-planned-already = Ten wieczór jest już zaplanowany. Zaproszenie pokaże <code>/night show { $number }</code>.
night-time-unknown-word = Nie rozumiem „{ $word }”. { night-how }
night-time-unclear = Nie umiem odczytać z tego dnia i godziny. { night-how }
night-time-one-day = Wieczór może być tylko w jeden dzień. Na każdy kolejny dzień zaplanuj osobny.
night-time-no-such-day = Nie ma takiego dnia: { $day }
night-time-past = Ten termin już minął.
night-time-too-far = Wieczór można zaplanować najwyżej { $count } lat naprzód.
night-which-game = Od której gry zacznie się wieczór?
night-which-time = O który termin chodzi? Podaję je w strefie { $zone }. Jeśli żaden nie pasuje, wyślij komendę jeszcze raz.
night-which = Który wieczór?
night-question-gone = To pytanie jest nieaktualne albo było do kogoś innego. Wyślij jeszcze raz /night z grą i terminem.
night-zone = 🕗 Strefa czasowa tego czatu to <b>{ $zone }</b>; teraz jest tam { $hour }.
night-zone-which = W jakiej strefie czasowej jest ten czat?
night-zone-how = Wybierz albo podaj duże miasto: <code>/night zone Berlin</code>.
night-zone-unknown = Nie znam strefy czasowej „{ $name }”.
night-zone-kept = Zaplanowane już wieczory zachowują swoje terminy. Można je przenieść przez /night.
night-card =
    📅 <b>{ $title }</b>
    { $when }
night-card-once = O { $hour } w strefie { $zone }.
night-card-weekly = Co tydzień o { $hour } w strefie { $zone }.
night-card-organiser = Organizuje { $name }
night-card-below = 📅 <b>{ $title }</b>: zaproszenie jest niżej.
night-card-hint = Stół otworzy się sam o tej porze.
night-answers-yes = ✅ Będą ({ $count }): { $names }
night-answers-maybe = 🤔 Może ({ $count }): { $names }
night-answers-no = ❌ Nie przyjdą ({ $count }): { $names }
night-answers-full = Ten wieczór osiągnął limit odpowiedzi ({ $count }). Przyjść i tak możesz.
night-noted-yes = { $name } będzie. Dam znać, gdy się zacznie.
night-noted-maybe = { $name } może będzie. Dam znać, gdy się zacznie.
night-noted-no = { $name } nie przyjdzie.
night-calendar = Otwórz ten plik, aby dodać wieczór do kalendarza.
night-event-description = Aby dostać przypomnienie, naciśnij „Będę” na zaproszeniu na kanale. Stół otworzy się tam sam.
night-list = 📅 <b>Zaplanowane wieczory</b>
night-list-running = 🎲 Właśnie trwa: <b>{ $title }</b>
night-weekly = co tydzień
night-none = Nie ma tu zaplanowanego wieczoru.
night-gone = Ten wieczór już minął albo został odwołany. Kolejne pokaże /night.
night-not-begun = Żaden wieczór się tu jeszcze nie zaczął. Zaplanowane pokaże /night.
night-organiser-only = Może to zrobić tylko organizator ({ $name }), administrator lub moderator.
night-move-how = Na kiedy go przenieść? Wybierz albo wpisz inny termin: <code>/night move { $number } w sobotę 19:00</code>.
night-move-which = Najpierw podaj numer wieczoru z listy /night: <code>/night move 1 w sobotę 19:00</code>.
night-moved = 📅 <b>{ $title }</b> ma nowy termin: { $when }. Jeśli ci nie pasuje, zmień odpowiedź na zaproszeniu.
night-moved-weekly = { night-moved } Przesuwają się też kolejne tygodnie.
night-changed = Zaproszenie jest zaktualizowane.
night-cancel-sure = Odwołać <b>{ $title }</b>, { $when }?
night-cancelled = 🚫 Odwołany: <b>{ $title }</b>, { $when }.
night-cancelled-for-good = { night-cancelled } Kolejne tygodnie także.
night-missed = 😴 <b>{ $title }</b>, { $when }, nie odbył się, bo bot nie działał. Przepraszam!
night-deserted = Na <b>{ $title }</b> od kilku tygodni nikt nie przyszedł, więc już się nie otworzy. Nowy zaplanujesz przez /night.
night-reminder = ⏰ <b>{ $title }</b> zacznie się { $soon }.
night-begun = 📅 <b>{ $title }</b>, { $when }, już się zaczął.
night-opens = 🎲 <b>{ $title }</b> się zaczyna! Naciśnij „Jestem”, aby dostać miejsce.
night-table = { $game }, stół { $number }
night-table-opens = Otwiera się stół { $number }: { $names }.
night-table-in-thread = { night-table-opens } Ma własny wątek.
night-table-alone = Przy innych stołach gra już trwa. Poczekaj na kolejną osobę albo wpisz /leave i dołącz do rewanżu.
night-games =
    { $count ->
        [one] { $count } gra
        [few] { $count } gry
       *[many] { $count } gier
    }
night-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
night-scoreboard = 📊 <b>Wyniki wieczoru</b> ({ night-games })
night-score = { $name }: <b>{ night-points }</b> (wygrane: { $wins } z { $games })
night-score-others = … i inni ({ $count })
night-score-none = Tego wieczoru nie dokończono jeszcze żadnej gry.
night-score-rule = Liczy się tu każda gra: za pierwsze miejsce { $first }, za ostatnie { $last }, pozostali { $between }.
night-end-sure = Jakaś gra jeszcze trwa. Może toczyć się dalej, ale nie policzy się do wieczoru.
night-over = 🌙 <b>Wieczór dobiegł końca</b> ({ night-games }). Dzięki za grę!
night-over-no-games = 🌙 Wieczór dobiegł końca. Nie dokończono żadnej gry.
night-crown = 🏆 { $crown }: <b>{ $names }</b>
night-winner = Wieczór wygrywa
night-winners = Wieczór wygrywają
night-best-turn = Najlepszy ruch
night-best-turn-feat = { $word } za { $count }
night-fastest-guess = Najszybsze odgadnięcie
night-fastest-guess-feat = { $seconds } s
night-recap-heading = { $day } · { night-games }
night-recap-alt = Zwycięzca wieczoru, wyniki, najlepsze chwile i rysunki
night-button-yes = Będę
night-button-maybe = Może
night-button-no = Nie
night-button-calendar = Do kalendarza
night-button-show = Pokaż
night-button-move = Przenieś
night-button-cancel = Odwołaj
night-button-cancel-sure = Tak, odwołaj
night-button-skip = Tylko w tym tygodniu
night-button-for-good = Na stałe
night-button-here = Jestem
night-button-score = Wyniki wieczoru
night-button-end = Zakończ wieczór
night-button-end-sure = Zakończ mimo to
