# Polish. Model-written from the English catalogue.

kalambury-title = Kalambury
kalambury-pitch =
    Jedna osoba rysuje tajne hasło, a inni je zgadują.
    Hasła: { $language } (inne pod przyciskiem „Ustawienia”).
kalambury-invitation = /kalambury: rysowanie i zgadywanie, w drużynach albo wszyscy naraz. Od 2 do 60 graczy.
kalambury-too-few =
    Potrzeba co najmniej { $count ->
        [one] { $count } gracza
        [few] { $count } graczy
       *[many] { $count } graczy
    }. Poczekaj, aż ktoś dołączy.
kalambury-rules =
    <b>Kalambury</b>
    • Drużyny grają po kolei. Ja rzucam kostką, a pole wyznacza kategorię hasła.
    • Jeden gracz, dyżurny, dostaje hasło prywatnie i je rysuje. Zgaduje tylko jego drużyna, pisząc na czacie.
    • Odpowiedź o tym samym sensie daje żeton. Tytuły muszą być dokładne. Dyżurny może uznać odpowiedź, którą przeoczę.
    • Bez liter, słów i gestów: dyżurny ma tylko Tak i Nie. Rywale mogą zgłosić faul.
    • Minięcie startu daje żeton, jeśli zgłosisz to, zanim ruszy czas.
    • Pola specjalne: dwa żetony, podwójny czas, dowolne hasło, różowe lub żółte, wymiana karty oraz kara (strata kolejki i żetonu).
    • Gdy zabraknie żetonów, wygrywa drużyna, która ma ich najwięcej. Dwie lub trzy osoby grają razem i zbierają ich jak najwięcej.
    • Przy mode=all nie ma drużyn ani planszy: zgadują wszyscy, szybsza odpowiedź daje więcej punktów, a dyżurny dostaje je za każdą. Przy steal=on w ostatniej jednej trzeciej czasu mogą zgadywać także inne drużyny.
kalambury-help-drawer = Rysujesz. Hasło pokaże /phrase. Wyślij mi obrazek albo naciśnij „Gotowe” i rysuj tak, żeby inni widzieli. Odpowiadaj przez /yes i /no; /accept uzna odpowiedź, którą przeoczę.
kalambury-help-guesser = Zgadujesz. Gdy ruszy czas, pisz odpowiedzi na czacie lub po /guess. Błędne nic nie kosztują.
kalambury-help-opponent = Gra inna drużyna, więc nie podpowiadaj. Litery lub słowa na rysunku zgłosisz przez /foul.
kalambury-help-watching = Tylko oglądasz. Przez /join od razu wejdziesz do gry.
kalambury-help-all = Zgadujesz każdy rysunek, a im szybciej, tym więcej punktów. Napisz odpowiedź do mnie prywatnie albo użyj /guess tam, gdzie widzisz ją tylko ty, a reszta gra dalej. Dobra odpowiedź na wspólnym czacie kończy kolejkę.
kalambury-lobby-all = Bez drużyn: każdy rysunek zgadują wszyscy. Liczba kolejek: { $count }.
kalambury-lobby-length = ⏱ Gra potrwa około { $count } min.
kalambury-lobby-big = Jest was dużo i większość by czekała. Niech każdy rysunek zgadują wszyscy (mode=all) albo niech inne drużyny mogą przejmować hasła (steal=on).
kalambury-lobby-full = Drużyny mają komplet. Przy mode=all jest 60 miejsc.

kalambury-button-phrase = Moje hasło
kalambury-button-ready = Gotowe
kalambury-button-draw = 🎨 Rysuj
kalambury-button-watch = 👀 Oglądaj
kalambury-button-swap = Wymień kartę
kalambury-button-claim = Zgłoś okrążenie
kalambury-button-yes = 👍 Tak
kalambury-button-no = 👎 Nie
kalambury-button-accept-which = Uznaj…
kalambury-button-accept = Uznaj: { $guess }
kalambury-button-foul = Faul
kalambury-button-uphold = Potwierdź
kalambury-button-dismiss = Odrzuć
kalambury-button-replay = Powtórka
kalambury-button-mode-all = Zgadują wszyscy
kalambury-button-steal = Z przejmowaniem
kalambury-button-no-canvas = Gotowe, bez tablicy
kalambury-button-paper = 📷 Czas na zdjęcie
kalambury-button-pass = Inne hasło ({ $count })
kalambury-button-split = Podziel na drużyny
kalambury-button-accept-none = Żadna z nich

kalambury-category-action = czynność
kalambury-category-object = przedmiot
kalambury-category-saying = powiedzenie / tytuł
kalambury-category-person = osoba / zwierzę
kalambury-category-title = tytuł
kalambury-category-none = bez kategorii
kalambury-effect-start = start
kalambury-effect-penalty = kara
kalambury-effect-two-tokens = dwa żetony
kalambury-effect-double-time = podwójny czas
kalambury-effect-free-choice = dowolne hasło
kalambury-effect-pink-or-yellow = różowe lub żółte
kalambury-effect-swap = wymiana karty

kalambury-hints = 💡 { $hints }
kalambury-hint-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
kalambury-kind-noun = rzeczownik
kalambury-kind-verb = czasownik
kalambury-kind-adjective = przymiotnik
kalambury-kind-adverb = przysłówek
kalambury-kind-pronoun = zaimek
kalambury-kind-numeral = liczebnik
kalambury-kind-preposition = przyimek
kalambury-kind-conjunction = spójnik
kalambury-kind-particle = partykuła

kalambury-tokens =
    { $count ->
        [one] { $count } żeton
        [few] { $count } żetony
       *[many] { $count } żetonów
    }
kalambury-tokens-left =
    { $count ->
        [one] Został { $count } żeton
        [few] Zostały { $count } żetony
       *[many] Zostało { $count } żetonów
    }
kalambury-turn-of = Kolejka { $turn } z { $turns }
kalambury-score = { $team }: { $tokens }
kalambury-score-square = { $team }: { $tokens }, pole { $square } z { $squares }
kalambury-track-alt = Plansza Kalamburów. Opisze ją /board text.
kalambury-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
kalambury-and-more = { $names } i inni ({ $count })
kalambury-the-rest = Wszystkich pokaże /score.
kalambury-scoreboard-alt = Czołówka. Wszystkich pokaże /score.
kalambury-drawing-alt = Rysunek

kalambury-rolled-for-start = Zaczyna najwyższy rzut: { $rolls }.
kalambury-moved = 🎲 { $team }: wypada { $roll }.
kalambury-square = Pole: { $square }
kalambury-turn =
    { $count ->
        [one] ✏️ Rysuje { $name }, zgaduje { $guessers }.
        [few] ✏️ Rysuje { $name }; zgadują { $guessers }.
       *[many] ✏️ Rysuje { $name }; zgadują { $guessers }.
    }
kalambury-waiting = { $name }, hasło masz w prywatnej wiadomości. Czas ruszy, gdy zaczniesz.
kalambury-may-claim = 🏁 Start minięty! Zgłoś okrążenie, zanim ruszy czas, a będzie żeton.
kalambury-claim-or-lose = 🏁 Start minięty, ale to pole kary. { $name }, twoja drużyna ma { $time }, żeby zgłosić okrążenie i wziąć żeton.
kalambury-lap = 🏁 { $team }: żeton za okrążenie.
kalambury-penalty = ❗ Kara! { $team }: strata kolejki.
kalambury-penalty-token = ❗ Kara! { $team }: strata kolejki i żetonu.
kalambury-reshuffled = Ten czat widział już całą talię, więc tasuję ją od nowa.
kalambury-nudge = ⏳ { $name }, czekamy na ciebie. Pominę twoją kolejkę { $time }.
kalambury-drawing = ✏️ Rysuje { $name }. { $guessers }: czas zgadywać!
kalambury-clock = ⏳ Koniec czasu { $time }
kalambury-clock-stopped = ⏸ Czas zatrzymany.
kalambury-drew = ✏️ Rysunek: { $name }.
kalambury-hurry = ⏰ Szybko! Koniec czasu { $time }
kalambury-nod-yes = 👍 { $name } przytakuje.
kalambury-nod-no = 👎 { $name } kręci głową.
kalambury-nod-after = Ostatnia odpowiedź: { $guess }
kalambury-you-are-close = 🤔 Ciepło!
kalambury-turn-all = ✏️ Rysuje { $name }; zgadują wszyscy pozostali.
kalambury-drawing-all = ✏️ Rysuje { $name }. Zgadują wszyscy! Odpowiedz mi prywatnie, a reszta gra dalej.
kalambury-next = Potem rysuje: { $name }
kalambury-you-are-next = ✏️ Za chwilę rysujesz ty. Hasło przyjdzie tutaj.
kalambury-stealing = 🏴‍☠️ Teraz mogą zgadywać także inne drużyny!
kalambury-have-it = ✅ Już wiedzą: { $names }
kalambury-you-have-it = ✅ Masz to! +{ kalambury-points }
kalambury-guess-paused = ⏸ Gra jest wstrzymana, więc odpowiedzi się nie liczą. Wyślij swoją ponownie po /resume.
kalambury-deck-changed = Talia została usunięta przez właściciela, więc gramy dalej z wbudowanymi hasłami.
kalambury-nudge-paper = Rysujesz na kartce? /paper da ci czas.
kalambury-passed = { $name } bierze inne hasło.
kalambury-on-paper = 📷 { $name } szykuje obrazek. Czas ruszy, gdy dotrze.
kalambury-paper-granted = Narysuj i wyślij mi zdjęcie. Bez niego pominę kolejkę { $time }.
kalambury-time-up = ⌛ Koniec czasu! Hasło: <b>{ $phrase }</b>
kalambury-may-accept = { $name }, czy któraś odpowiedź była dość dobra? Masz { $time }, żeby ją uznać.

kalambury-outcome-guessed = ✅ { $guesser } trafia!
kalambury-outcome-accepted = ✅ { $name } uznaje odpowiedź: { $guess } ({ $guesser })
kalambury-outcome-time-up = Tym razem bez żetonu.
kalambury-outcome-gave-away = 🙊 { $name } zdradza hasło i traci kolejkę.
kalambury-outcome-foul = 🚩 Faul potwierdzony: ten rysunek nic nie daje.
kalambury-outcome-silent = { $name } nie odpowiada, więc kolejka przepada.
kalambury-outcome-skipped = Kolejka pominięta.
kalambury-outcome-stolen = 🏴‍☠️ { $guesser } trafia i przejmuje żeton!
kalambury-outcome-abandoned = Ta kolejka zostaje niedokończona.
kalambury-phrase-was = Hasło: <b>{ $phrase }</b>
kalambury-earned = { $team }: +{ kalambury-tokens }
kalambury-foul-called = 🚩 { $caller } zgłasza faul (rysunek: { $name }). Potwierdzić go może gospodarz ({ $host }) albo większość tych, którzy nie rysują. Na razie gramy dalej.
kalambury-foul-dismissed = Faul odrzucony (rysunek: { $name }).
kalambury-revoked = 🚩 Faul potwierdzony. { $team }: −{ kalambury-tokens }
kalambury-seated = { $name } gra teraz w drużynie { $team }.
kalambury-one-team = Jest was za mało na dwie drużyny. Wynik: { $score }; dalej gracie razem ze wszystkimi tymi żetonami.
kalambury-had-it = ✅ Trafienia: { $names }
kalambury-nobody-had-it = Nikt nie zgadł.
kalambury-drawer-earned = ✏️ { $name }: +{ kalambury-points }
kalambury-foul-lapsed = Głosowanie nad faulem jest zakończone i nic nie zmienia (rysunek: { $name }).
kalambury-revoked-points = 🚩 Faul potwierdzony. Wszystkie punkty za rysunek przepadają (rysunek: { $name }).
kalambury-joined = 👋 Dołącza { $name }.
kalambury-may-split = Jest was już dość na dwie drużyny: /split
kalambury-split = Od teraz gracie w dwóch drużynach, aż skończą się żetony. Dotychczasowe dzielicie po równo.
kalambury-split-soon = Podzielę was na dwie drużyny po tym rysunku.
kalambury-last-call = To było ostatnie hasło. Gra zaraz się skończy, chyba że faul zostanie potwierdzony.
kalambury-together = 🏆 Koniec gry! <b>{ $names }</b>, wasze żetony: { $tokens }. Rozegrane kolejki: { $turns }.
kalambury-gallery = 🖼 Dzisiejsza galeria
kalambury-replay = { $name }: { $phrase }

kalambury-phrase = Narysuj: <b>{ $phrase }</b> { $category }
kalambury-choose = Wybierz, co narysujesz:
kalambury-how = Wyślij mi szkic lub zdjęcie, a pokażę je reszcie. Albo naciśnij „Gotowe” i rysuj tak, żeby cię widzieli. Od tej chwili masz { $time }. Bez liter i słów!
kalambury-how-canvas = Naciśnij „Rysuj”; od pierwszej kreski masz { $time }. Możesz też wysłać mi obrazek albo nacisnąć „Gotowe” i rysować tak, żeby cię widzieli. Bez liter i słów!
kalambury-send-more = Czas leci. Możesz wysyłać kolejne obrazki i odpowiadać zgadującym tymi przyciskami.
kalambury-close = 🤔 { $name } jest blisko: { $guess }
kalambury-accept-which = Którą odpowiedź uznajesz?
kalambury-cover = { $name }, nie mogę pisać do ciebie prywatnie. Przycisk „Pokaż mi” odsłoni hasło tylko tobie. Potem wyślij tu rysunek albo naciśnij „Gotowe”.

kalambury-nothing-to-show = Nie masz teraz hasła. Dostaje je tylko osoba, która rysuje.
kalambury-guess-how = Wpisz odpowiedź po komendzie, o tak: /guess kot
kalambury-no-replay = Nie mam takiego rysunku. Odtworzyć można tylko zakończone kolejki rysowane na tablicy.
kalambury-too-many-pictures = Więcej obrazków w tej kolejce się nie da, limit to { $count }.
kalambury-picture-type = Nie umiem otworzyć tego obrazka. Wyślij JPEG, HEIC, PNG, WebP lub GIF.
kalambury-picture-bytes = Ten obrazek jest za duży. Limit to { $count } MiB.
kalambury-picture-pixels = Ten obrazek ma za dużo pikseli. Wyślij mniejszy albo zrzut ekranu.
kalambury-no-team-too-small = Drużyna { $team } ma tylko jednego gracza, a potrzeba dwóch. Zmień drużynę przez /join z numerem albo daj mi was podzielić.
kalambury-no-team-too-big = { $team }: ta drużyna ma już więcej graczy niż inna. Samo /join doda cię do najmniejszej.
kalambury-no-teams-uneven = Potrzeba co najmniej dwóch drużyn podobnej wielkości. Zmień drużynę przez /join z numerem albo daj mi was podzielić.
kalambury-no-no-such-team = Takiej drużyny nie ma w tej grze. Samo /join doda cię do najmniejszej.
kalambury-no-not-drawer = To może zrobić tylko osoba, która rysuje: { $player }.
kalambury-no-not-guesser = Teraz zgaduje tylko reszta drużyny dyżurnego: { $team }.
kalambury-no-choose-first = Najpierw wybierz hasło. Kartę pokaże /phrase.
kalambury-no-nothing-to-choose = Na tym polu nie ma czego wybierać.
kalambury-no-phrase-unseen = Najpierw przeczytaj hasło, potem naciśnij „Gotowe” albo wyślij obrazek jeszcze raz.
kalambury-no-clock-running = Czas już leci.
kalambury-no-clock-not-running = Teraz nikt nie rysuje.
kalambury-no-no-swap = Kartę można wymienić tylko na polu wymiany, raz, zanim ruszy czas.
kalambury-no-no-lap = Twoja drużyna nie ma teraz okrążenia do zgłoszenia.
kalambury-no-no-such-guess = Taka odpowiedź nie padła, nie ma czego uznać.
kalambury-no-no-foul = Nie ma teraz rysunku, przy którym można zgłosić faul.
kalambury-no-not-opponent = Faul mogą zgłosić tylko rywale.
kalambury-no-too-early-to-steal = Teraz zgaduje tylko drużyna { $team }. Inne mogą dopiero w ostatniej jednej trzeciej czasu.
kalambury-no-already-guessed = Ty już to masz. Daj zgadywać innym.
kalambury-no-own-drawing = Ty rysujesz, zgadują inni.
kalambury-no-no-pass = Tego hasła nie możesz odrzucić. Da się to zrobić, zanim ruszy czas, tyle razy, ile pozwala ustawienie passes.
kalambury-no-no-more-time = Czas na obrazek daję raz na kolejkę, zanim ruszy zegar.
kalambury-no-no-split = Podzielić się może tylko jedyna drużyna, która urosła do czterech osób.
kalambury-foul-called-no-host = 🚩 { $caller } zgłasza faul (rysunek: { $name }). Potwierdzić go może większość tych, którzy nie rysują. Na razie gramy dalej.
