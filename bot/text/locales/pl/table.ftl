# Polish. Model-written from the English catalogue.

table-in = za { $time }
table-seconds = { $count } s
table-minutes = { $count } min
table-hours = { $count } h
table-days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }

table-team-1 = 🔴 Czerwoni
table-team-2 = 🔵 Niebiescy
table-team-3 = 🟢 Zieloni
table-team-4 = 🟠 Pomarańczowi
table-somebody = Ktoś

table-button-join = Dołącz
table-button-leave = Wyjdź
table-button-teams = Drużyny
table-button-settings = Ustawienia
table-button-start = Start
table-button-shuffle = Losuj
table-button-balance = Wyrównaj wg rankingu
table-button-resume = Wznów
table-button-rematch = Rewanż
table-button-reopen = Otwórz ponownie
table-button-score = Wynik
table-button-agree = Zgadzam się
table-button-show = Pokaż mi
table-button-open-dm = Czat prywatny

table-welcome = 🎲 <b>Game Night</b> to planszówki na tym czacie. Wybierz jedną:
table-welcome-more = /help zawsze podpowie, co możesz zrobić.
table-welcome-dm = Dodaj mnie do grupy, żeby grać ze znajomymi.
table-help-lobby = Żeby zagrać, naciśnij „Dołącz” lub wpisz /join. Stół prowadzi { $host } i zaczyna grę przyciskiem „Start” lub przez /begin. Poza tym: /settings, /rules, /leave, /language.
table-language-which = W jakim języku mam mówić na tym czacie?
table-language-set = Od teraz mówię na tym czacie po polsku.
table-dm-open = Mogę już do ciebie pisać. Wróć do gry { $game }; to, co tylko dla ciebie, wyślę tutaj.
table-dm-unexpected = Tego się nie spodziewałem. /help podpowie, co możesz teraz zrobić.
table-did-you-mean = Nie znam takiej komendy. Chodzi ci o { $command }?
table-which = Siedzisz przy kilku stołach. O który chodzi?
table-which-forgotten = Nie mam już tej wiadomości. Wyślij ją jeszcze raz.

table-lobby = <b>{ $game }</b>: kto gra?
table-words-in-pl = polskie
table-words-in-sk = słowackie
table-words-in-en = angielskie
table-players = Gracze ({ $count }/{ $most }): { $names }
table-one-team = Dopóki jest was mniej niż { $count }, gracie wszyscy w jednej drużynie.
table-lobby-waiting = Żeby zagrać, naciśnij „Dołącz”. { $host } może zacząć, gdy będą co najmniej dwie osoby.
table-lobby-ready = Żeby zagrać, naciśnij „Dołącz”. Gdy będą już wszyscy, { $host } naciska „Start”.
table-lobby-alone = Dodaj komputer jako przeciwnika i naciśnij „Start”.
table-lobby-begun = Gra <b>{ $game }</b> rozpoczęta: { $names }
table-lobby-closed = <b>{ $game }</b>: zapisy zamknięte.
table-invited = { $names }: { $host } zaprasza do gry <b>{ $game }</b>.
table-invited-begins = Zacznie się, gdy tylko dołączą wszyscy zaproszeni.
table-invited-expired = Zaproszenie wygasło, więc zamykam zapisy.
table-invited-in-dm = Zapraszać można w grupie, w której jesteś z nimi i ze mną.
table-invited-too-many = To za dużo osób. Możesz zaprosić najwyżej: { $count }.
table-lobby-expired =
    { $count ->
        [one] Po { $count } minucie ciszy zamykam zapisy.
        [few] Po { $count } minutach ciszy zamykam zapisy.
       *[many] Po { $count } minutach ciszy zamykam zapisy.
    }
table-joined = { $name } dołącza. Liczba graczy: { $count }.
table-joined-team = { $name } gra: { $team }. Gracze: { $count }.
table-no-teams = W tej grze nie ma drużyn: każdy gra na własne konto.
table-teams-fixed = Po rozpoczęciu gry nie można zmieniać drużyn.
table-no-such-team = Nie ma takiej drużyny. Podaj kolor albo numer od 1 do { $count }, np. /join 2
table-teams-how = Wpisz /teams shuffle (losuj) lub /teams balance (wyrównaj). Możesz dodać liczbę drużyn, od 2 do { $count }.
table-handicap-no-message-content = ⚠️ Nie widzę tu zwykłych wiadomości, więc zgaduj przez /guess, a rysunki wysyłaj mi prywatnie. Właściciel bota może włączyć Message Content Intent w Discord Developer Portal.
table-handicap-privacy-mode = ⚠️ W trybie prywatności nie widzę zwykłych wiadomości, więc zgaduj przez /guess albo w odpowiedzi na moją wiadomość. Żeby to naprawić, zrób mnie administratorem grupy albo wyłącz /setprivacy w BotFather i dodaj mnie do grupy ponownie.
table-handicap-not-in-thread = ⚠️ Nie należę do tego prywatnego wątku, więc nie mogę tu pisać. Oznacz mnie w nim i spróbuj ponownie.
table-handicap-missing-permissions = ⚠️ Brakuje mi tu uprawnień. Administrator musi pozwolić mi widzieć ten kanał, wysyłać wiadomości i załączać obrazki.

table-left = { $name } odchodzi od stołu.
table-kicked = { $name } musi odejść od stołu i już nie gra.
table-empty = Wszyscy odeszli, więc zamykam stół.
table-new-host = Stół prowadzi teraz { $name }.
table-went-away = 💤 { $name } nie daje znaku życia, więc nie będę czekać. Do gry wraca się przez /join.
table-came-back = { $name } wraca do gry.
table-kick-whom = Kto ma odejść od stołu?
table-host-whom = Kto ma być gospodarzem?
table-no-such-player = Kto to { $name }? Przy stole są: { $names }.

table-paused = ⏸ { $name } wstrzymuje grę.
table-paused-idle = ⏸ Od dłuższej chwili nikt nie gra, więc wstrzymuję grę.
table-paused-outage = ⏸ Przez chwilę byłem offline, więc wstrzymałem grę. Nic nie przepadło.
table-paused-hint = Czas stoi, dopóki ktoś nie naciśnie „Wznów” lub nie wpisze /resume.
table-resumed = ▶️ { $name } wznawia grę.
table-stopped = ⏹ { $name } zamyka stół.
table-expired =
    { $count ->
        [one] Po { $count } dniu bez ruchu zamykam tę grę.
        [few] Po { $count } dniach bez ruchu zamykam tę grę.
       *[many] Po { $count } dniach bez ruchu zamykam tę grę.
    }
table-room-lost = Nie mogę już pisać na czacie twojej gry: zniknął albo brakuje mi uprawnień. Trwająca gra jest wstrzymana. Gdy to się naprawi, wpisz tam /resume; albo wpisz tutaj /stop.
table-winner = 🏆 Zwycięstwo: <b>{ $names }</b>
table-shared-win = 🏆 Remis! Zwycięstwem dzielą się: <b>{ $names }</b>

table-motion =
    { $count ->
        [one] { $name } chce { $wish }. Potrzeba zgody gospodarza albo jeszcze { $count } gracza.
        [few] { $name } chce { $wish }. Potrzeba zgody gospodarza albo jeszcze { $count } graczy.
       *[many] { $name } chce { $wish }. Potrzeba zgody gospodarza albo jeszcze { $count } graczy.
    }
table-motion-pause = wstrzymać grę
table-motion-resume = wznowić grę
table-motion-skip = pominąć tę kolejkę
table-motion-stop = zamknąć stół
table-motion-kick = usunąć z gry: { $name }
table-motion-counted = Twój głos jest policzony. Brakujące głosy: { $count }.
table-vote-counted = Twój głos jest policzony.
table-vote-how = Wpisz /vote yes (tak) lub /vote no (nie).

table-none = Nie ma tu żadnej gry. Zacznij od { GAMES("/", "lub") }.
table-none-in-dm = Nie siedzisz przy żadnym stole. Wpisz /join w grupie, w której trwa gra, zacznij tam nową przez { GAMES("/", "lub") } albo zagraj tutaj ze mną: /computer.
table-none-ended = Nie ukończono tu jeszcze żadnej gry. Zacznij od { GAMES("/", "lub") }.
table-none-ended-game = To dotyczy zakończonej gry { $game }, a takiej tu jeszcze nie ma.
table-busy = Jest tu już stół z grą { $game }. /join zajmuje miejsce, /board go pokazuje, /stop zamyka. Kolejny otwiera <code>/{ $command } new</code>.
table-needs-group = Do tego potrzeba grupy. Dodaj mnie do jakiejś i wpisz to tam.
table-other-game = To należy do drugiej gry; przy tym stole gramy w { $game }. /help podpowie, co możesz zrobić.
table-not-begun = Gra jeszcze się nie zaczęła. Gospodarz zaczyna ją przyciskiem „Start” lub przez /begin.
table-already-begun = Gra już się zaczęła.
table-is-paused = Gra jest wstrzymana. Wznowi ją /resume.
table-not-paused = Gra nie jest wstrzymana.
table-over = Ta gra już się skończyła. Następną otworzy /rematch.
table-gone = Tej gry już tu nie ma.
table-stale = Na to już za późno. /board pokaże, co dzieje się teraz.
table-unreadable = Nie mogę odczytać zapisanej gry tego stołu, więc go zamykam. Możesz zacząć nową.
table-full =
    Stół jest pełny, ma { $count ->
        [one] { $count } miejsce
        [few] { $count } miejsca
       *[many] { $count } miejsc
    }.
table-already-seated = Już siedzisz przy tym stole.
table-not-seated = Nie siedzisz przy tym stole.
table-was-kicked = Usunięto cię z tego stołu. Możesz dołączyć do następnego.
table-not-yours = Ten przycisk jest dla kogoś innego.
table-slow-down = To za dużo naraz, więc pomijam część twoich wiadomości. Zwolnij trochę.
table-host-only = To może zrobić tylko gospodarz ({ $host }) lub administrator czatu.
table-anonymous = Gdy piszesz jako grupa lub kanał, nie wiem, kim jesteś. Żeby grać, pisz z własnego konta.
table-rematch-busy = Jest tu już nowy stół. Dołącz przez /join.
table-rematch-elsewhere = Wpisz /rematch na czacie, na którym była gra.
table-download-failed = Nie udało mi się tego pobrać. Wyślij to jeszcze raz.
table-not-saved = Nie udało mi się tego zapisać, więc nic się nie zmieniło. Może mam pełny dysk albo zablokowaną bazę danych. Spróbuj za chwilę.
table-failed = Coś poszło u mnie nie tak. Gra jest bezpieczna; spróbuj jeszcze raz albo zobacz /board.
table-no-not-playing = Nie bierzesz udziału w tej grze.
table-no-not-now = Teraz nie da się tego zrobić. /help podpowie, co można.
table-no-game-over = { table-over }
table-no-no-vote = Nie ma teraz nad czym głosować.
table-no-not-your-vote = O tym decydują pozostali gracze.
table-no-no-such-choice = Nie ma teraz takiej opcji. Użyj jednego z numerów z mojej ostatniej listy.
table-button-open = 📱 Graj na stronie
table-button-another = Kolejny stół
table-room-full = Jest tu już największa liczba stołów: { $count }. Najpierw dokończ jeden albo zamknij go przez /stop.
table-too-many = Siedzisz przy największej liczbie stołów: { $count }. Pokaże je /games.
table-in-thread = { $name } otwiera grę <b>{ $game }</b> w osobnym wątku.
table-locked = Gospodarz zamknął ten stół dla nowych graczy.
table-which-here = Jest tu więcej stołów. Którego to dotyczy?
table-games = Twoje gry:
table-games-none = Nie grasz w żadną grę. Zacznij od { GAMES("/", "lub") }.
table-games-yours = 👉 twoja kolej
table-games-lobby = jeszcze się nie zaczęła
table-games-paused = wstrzymana
table-games-playing = czeka na innych
table-sent-privately = Wysłałem ci to w prywatnej wiadomości.
table-cover = { $name }, nie mogę pisać do ciebie prywatnie. Otwórz czat ze mną, uruchom mnie i spróbuj ponownie.
