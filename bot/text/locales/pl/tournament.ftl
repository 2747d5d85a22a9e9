# Polish. Model-written from the English catalogue.

tournament-table = <b>{ $title }</b> · { $game }
tournament-table-ready-by = Gra ruszy, gdy obie strony nacisną Możemy grać (albo wpiszą /begin). Kto nie zdąży, { $time } przegra walkowerem. Zaczyna strona podana jako pierwsza.
tournament-table-you-are-ready = Zapisane. Gra ruszy, gdy zgłosi się też druga strona.
tournament-table-fixed = To stół turniejowy: gracze i ustawienia są stałe, a gospodarza nie ma. Zobacz /tournament.
tournament-table-motion = { $name } chce { $wish }. Potrzeba zgody drugiej strony albo moderatora.
tournament-table-given-up = { $title }: jedna ze stron się poddała.
tournament-table-expired = { $title }: czas oczekiwania minął.
tournament-table-help = To stół turniejowy. Gra rusza, gdy obie strony wpiszą /begin. /pause, /skip i /stop wymagają zgody obu stron, a /leave oznacza poddanie gry. Tabelę pokaże /tournament.
tournament-button-ready = Możemy grać
tournament-button-standings = Tabela
tournament-table-resting = Aby strony były równe, w tej grze pauzuje: { $names }.
tournament-table-closed = { $title }: ta gra nie jest już potrzebna w turnieju, więc zamykam stół.

## Buttons and options

tournament-button-join = Zapisz się
tournament-button-leave = Wycofaj się
tournament-button-start = Start
tournament-button-new-team = Nowa drużyna
tournament-button-settings = Ustawienia
tournament-button-back = Wróć
tournament-button-menu = Organizator…
tournament-button-page = Otwórz jako stronę
tournament-button-games = Pary
tournament-button-all = Cała tabela
tournament-button-last = Poprzedni turniej
tournament-button-result = Wpisz wynik
tournament-button-next = Następna runda teraz
tournament-button-remove = Usuń gracza
tournament-button-link = Dodaj drugi czat
tournament-button-unlink = Odłącz drugi czat
tournament-button-end = Zakończ
tournament-button-end-sure = Tak, zakończ
tournament-button-wins = Wygrywa { $name }
tournament-button-draw = Remis
tournament-button-nobody = Bez zwycięzcy
tournament-button-replay = Powtórz grę
tournament-option-system = System: { $value }
tournament-option-pace = Tempo: { $value }
tournament-option-rounds = Rundy: { $value }
tournament-option-team-size = Osób w drużynie: { $value }
tournament-option-wait = Czekanie: { $value }
tournament-auto = auto
tournament-system-is-swiss = szwajcarski
tournament-system-is-robin = każdy z każdym
tournament-system-is-knockout = pucharowy
tournament-pace-is-live = na żywo
tournament-pace-is-days = na wiele dni

## Sign-up

tournament-offer = 🏆 Nie trwa tu żaden turniej. Aby go założyć, wybierz grę:
tournament-sign-up = 🏆 <b>Turniej: { $title }</b>
tournament-about-swiss = Każdy gra wszystkie rundy, zawsze z rywalem o podobnym wyniku.
tournament-about-robin = Każdy gra z każdym raz.
tournament-about-knockout = Kto przegrywa, odpada.
tournament-about-live = Gramy na żywo. Stół czeka na graczy { $time }.
tournament-about-days = Gramy przez wiele dni. Stół czeka na graczy { $time }.
tournament-two-chats = 🔗 Grają dwa czaty.
tournament-nobody-yet = Nikt się jeszcze nie zapisał.
tournament-players = Gracze ({ $number }): { $names }
tournament-teams = Drużyny ({ $number }):
tournament-how = Aby zagrać, naciśnij Zapisz się. Gdy będą wszyscy, { $name } naciśnie Start.
tournament-an-admin = administrator
tournament-entered = { $name } zapisuje się do turnieju.
tournament-entered-team = { $name } gra w drużynie { $team }.
tournament-entered-alone = { $name } zakłada drużynę { $team } i szuka kogoś do składu: <code>/tournament join { $team }</code>
tournament-back = { $name } wraca do turnieju. Za opuszczone gry nie ma punktów.
tournament-left = { $name } wycofuje się z turnieju.
tournament-begun = 🏆 <b>{ $title }</b>: turniej się rozpoczął.
tournament-cancelled = Turniej został odwołany.

## Rounds and standings

tournament-heading = 🏆 <b>{ $status }</b> · { $title }
tournament-round = Runda { $round } z { $total }
tournament-final = Finał
tournament-final-standings = Wyniki końcowe
tournament-board = 🏆 Runda { $round }, stół { $board }
tournament-game = { $board }: <b>{ $game }</b>
tournament-bye = wolny los, liczy się jak wygrana
tournament-forfeit = walkower
tournament-no-winner = bez zwycięzcy
tournament-absent = Z powodu nieobecności wycofuję: { $names }. Na następną rundę można wrócić przyciskiem Zapisz się.
tournament-draw-replayed = W systemie pucharowym ktoś musi wygrać, więc gramy jeszcze raz, a zaczyna druga strona.
tournament-draw-seed = Po drugim remisie awansuje strona wyżej rozstawiona: { $name }.
tournament-undecided = Ta gra skończyła się bez wyniku. { $name }: co zapisać? Bez odpowiedzi powtórzymy ją { $time }.
tournament-undecided-again = Ta gra znów skończyła się bez wyniku. { $name }: co zapisać? Bez odpowiedzi { $time } przegrają obie strony.
tournament-next-round = Następna runda ruszy { $time }.
tournament-games-left = Niedokończone gry w tej rundzie: { $games }.
tournament-won = 🎉 Turniej wygrywa <b>{ $names }</b>!
tournament-won-shared = 🎉 Pierwsze miejsce dzielą: <b>{ $names }</b>.
tournament-nobody-won = Turniej kończy się bez zwycięzcy.
tournament-picture = Tabela turnieju
tournament-more = i jeszcze { $more }
tournament-column-name = Nazwa
tournament-column-points = Pkt
tournament-column-buchholz = Buch.
tournament-column-berger = S–B
tournament-column-spread = +/−
tournament-order-swiss = Wygrana to 1 punkt, remis ½. Przy równej liczbie decydują punkty rywali (Buchholz), potem różnica małych punktów.
tournament-order-robin = Wygrana to 1 punkt, remis ½. Przy równej liczbie decydują bezpośrednie gry, potem punkty pokonanych rywali (Sonneborn–Berger), a na końcu różnica małych punktów.
tournament-order-knockout = O miejscu decyduje osiągnięta runda.

## The organiser

tournament-menu = Dla organizatora. Komendy pokaże /tournament help.
tournament-done = Gotowe.
tournament-result-which = Która gra?
tournament-decided = ✍️ { $name } wpisuje wynik.
tournament-replayed = ✍️ { $name } zarządza powtórkę gry.
tournament-remove-whom = Kogo usunąć? Do tego turnieju już nie wróci.
tournament-removed = Usuwam z turnieju: { $names }.
tournament-end-sure = Zakończyć turniej teraz? Trwające gry zostaną zamknięte, a tabela zostanie taka, jaka jest.
tournament-ended-by = { $name } kończy turniej.
tournament-link-code = 🔗 W ciągu godziny wpisz na drugim czacie, na Discordzie lub Telegramie, <code>/tournament link { $code }</code>.
tournament-link-cover = Kod dla drugiego czatu jest tylko dla organizatora. Jeśli nie dotarł, naciśnij przycisk.
tournament-linked = 🔗 W tym turnieju grają teraz dwa czaty i oba widzą imiona oraz gry.
tournament-unlinked = Drugi czat opuszcza turniej, a jego gracze zostają wycofani.
tournament-help =
    🏆 <code>/tournament</code> pokazuje turniej albo proponuje nowy. Po komendzie możesz wpisać:
    <code>join</code> (także z nazwą drużyny), <code>leave</code>, <code>standings</code>, <code>games</code>, <code>csv</code>
    Nowy turniej: { GAMES("", "lub") }, potem <code>swiss</code>, <code>robin</code> lub <code>knockout</code> oraz <code>live</code> lub <code>days</code>
    <code>settings rounds=5 turn_time=120</code>, <code>start</code>, <code>link</code> (drugi czat), <code>next</code>, <code>remove IMIĘ</code>, <code>end</code>
    <code>result 2.1 IMIĘ</code> wskazuje zwycięzcę w 2. rundzie przy 1. stole; także <code>remis</code>, <code>nikt</code>, <code>powtorka</code> lub <code>310:280</code>

## Refusals

tournament-gone = Tego turnieju już nie ma.
tournament-busy = Na czacie może być naraz jeden turniej, a ten już trwa. Pokaże go /tournament.
tournament-needs-group = Turniej rozgrywa się w grupie. Wpisz /tournament tam.
tournament-needs-teams = Turniej tej gry rozgrywają drużyny, więc to ustawienie jest niemożliwe.
tournament-organiser-only = To może zrobić tylko organizator ({ $name }) albo administrator czatu, na którym założono turniej.
tournament-is-sign-up = Turniej jeszcze się nie zaczął.
tournament-is-running = Turniej już się zaczął.
tournament-is-ended = Ten turniej się skończył. Nowy zaproponuje /tournament.
tournament-full = To za dużo uczestników. W tym systemie może ich być najwyżej { $count }.
tournament-too-few = Do turnieju potrzeba co najmniej dwóch graczy. Jeśli też grasz, naciśnij Zapisz się.
tournament-too-few-teams = Do turnieju potrzeba co najmniej dwóch drużyn. Najmniejsza liczba osób w drużynie: { $fewest }.
tournament-entered-already = Jesteś już na liście.
tournament-not-entered = Nie grasz w tym turnieju.
tournament-barred = Do tego turnieju nie możesz się już zapisać.
tournament-knocked-out = W tym turnieju nie masz już więcej gier.
tournament-too-late-to-enter = Na zapisy do tego turnieju jest już za późno.
tournament-team-full = Drużyna { $team } ma już komplet.
tournament-team-fixed = Po rozpoczęciu turnieju składy się nie zmieniają. Nadal możesz założyć nową drużynę: /tournament join
tournament-no-such-entrant = Na liście nie ma nikogo takiego: { $name }.
tournament-games-pending = Niedokończone gry w tej rundzie: { $games }. Poczekaj na nie albo wpisz ich wyniki.
tournament-result-how = Nie wiem, o którą grę lub jaki wynik chodzi. <code>/tournament result</code> pokaże przyciski; albo wpisz <code>/tournament result 2.1 IMIĘ</code> dla zwycięzcy w 2. rundzie przy 1. stole.
tournament-too-late-to-correct = Na to jest za późno: turniej poszedł już dalej.
tournament-link-bad = Ten kod jest błędny, zużyty albo za stary. Organizator dostanie nowy przez /tournament link.
tournament-linked-already = W tym turnieju grają już dwa czaty, a więcej nie można.
tournament-not-linked = W tym turnieju nie gra żaden inny czat.
