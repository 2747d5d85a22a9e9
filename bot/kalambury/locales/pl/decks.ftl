# Polish. Model-written from the English catalogue.

decks-built-in = Wbudowane talie: { $names }
decks-yours = Twoje talie: { $names }
decks-add-how =
    Aby dodać własną, wyślij mi prywatnie plik (CSV, TSV, XLSX, JSON lub tekst) albo wklej tam teraz listę: po jednym haśle w wierszu albo wszystkie po przecinku. Kolumny z kategorią i synonimami nie są wymagane. Najwyżej { $rows ->
        [one] { $rows } wiersz
        [few] { $rows } wiersze
       *[many] { $rows } wierszy
    } i { $size } KiB.
decks-how = /deck use NAZWA, /deck mix NAZWA pl, /deck export NAZWA, /deck delete NAZWA
decks-dm-only = Talie wysyła się prywatnie, żeby nikt nie zobaczył haseł. Napisz do mnie /deck na czacie prywatnym.
decks-summary =
    Talia { $name }: { $count ->
        [one] { $count } hasło
        [few] { $count } hasła
       *[many] { $count } haseł
    }, język odpowiedzi: { $language }.
decks-added = Zapisane. Zagrasz nią tak: /kalambury deck={ $name }
decks-sent-to-room = To, co tu trafia, widzą wszyscy, więc nie przyjmuję tego jako talii. Jeśli są tam twoje hasła, usuń wiadomość. Napisz do mnie prywatnie /deck i wyślij je tam.
decks-begins = Zaczyna się tak: { $phrases }
decks-pasted-name = lista-{ $day }-{ $month }
decks-column = Kolumna { $column }: { $cells }
decks-column-aliases = Jeśli jedna kolumna zawiera inne dobre odpowiedzi, dodaj nagłówki „hasło” i „synonimy” i wyślij to jeszcze raz.
decks-column-forgotten = Nie mam już tej listy. Wyślij ją jeszcze raz.
decks-garbled = Niektóre litery wyglądają na uszkodzone. Zapisz plik w kodowaniu UTF-8 (w Excelu: CSV UTF-8) i spróbuj ponownie.
decks-exported = Twoja talia { $name }:
decks-delete-sure = Usunąć talię { $name } na zawsze?
decks-deleted = Talia { $name } została usunięta.
decks-in-use = Gramy talią: { $name }
decks-no-lobby = Nie prowadzisz teraz zapisów do Kalamburów. Otwórz je w swojej grupie: /kalambury { $setting }
decks-unknown = Nie ma talii o nazwie { $name }. Wbudowane: { $names }. Twoje własne pokaże /deck.
decks-setting-how = deck to pl, sk, en, nazwa twojej talii albo twoja zmieszana z inną, np. deck=party+pl
decks-none-so-hard = W tej talii nie ma haseł z difficulty={ $difficulty }. Spróbuj difficulty=all
decks-too-many = Nie możesz mieć więcej talii, limit to { $count }. Usuń jedną przez /deck delete NAZWA i wyślij to jeszcze raz.

decks-button-use = Użyj
decks-button-mix = Zmieszaj z wbudowaną
decks-button-export = Pobierz
decks-button-delete = Usuń
decks-button-column = Kolumna { $column }
decks-button-all-columns = Wszystkie kolumny
decks-button-language = Język odpowiedzi: { $language }

decks-refused-too-large = Ten plik jest za duży. Limit to { $count } KiB.
decks-refused-unpacks-too-large = Ten skoroszyt jest za duży po rozpakowaniu. Limit to { $count } KiB; zapisz same hasła jako CSV.
decks-refused-too-many-rows = Za dużo wierszy. Limit to { $count }.
decks-refused-too-many-columns = Za dużo kolumn. Limit to { $count }.
decks-refused-too-many-sheets = Ten skoroszyt ma za dużo arkuszy. Limit to { $count }.
decks-refused-unsupported = Nie umiem odczytać tego pliku. Zapisz go jako CSV, XLSX, JSON lub zwykły tekst w UTF-8, bez ochrony hasłem.
decks-refused-broken-json = Ten JSON ma błąd w wierszu { $count }. Popraw go albo zapisz hasła jako tekst, po jednym w wierszu.
decks-refused-which-column = W której kolumnie są hasła?
decks-refused-empty = Nie widzę tam żadnego hasła.
decks-refused-missing-columns = W nagłówku brakuje potrzebnej kolumny. Talia musi mieć „phrase”, a tabela odpowiedzi także „guess”.

decks-row-skipped = Pomijam wiersz { $row }, { $problem }: { $value }
decks-row-kept = Wiersz { $row }, { $problem }: { $value }
decks-problem-no-phrase = brak hasła
decks-problem-too-long =
    ma ponad { $count ->
        [one] { $count } znak
        [few] { $count } znaki
       *[many] { $count } znaków
    }
decks-problem-duplicate = powtórka
decks-problem-unreadable = nieczytelny (data, formuła lub uszkodzony tekst)
decks-problem-unknown-category = nieznana kategoria, więc pasuje do każdego pola
decks-problem-no-category = bez kategorii, więc pasuje do każdego pola
decks-problem-ignored = tej części nie używam
decks-problem-ambiguous = niejednoznaczny, czytam jako
decks-problem-garbled = litery wyglądają na uszkodzone
decks-more-problems = Pozostałe uwagi ({ $count }) dotyczą wierszy: { $rows }
decks-of-chat = Talie tego czatu: { $names }
decks-shared = Ten czat ma teraz talię <b>{ $name }</b>. Każdy gospodarz może nią grać przez <code>deck={ $name }</code>, a nikt nie może jej przeczytać.
decks-unshared = Ten czat nie ma już talii <b>{ $name }</b>.
decks-not-shared = Ten czat nie ma talii { $name }.
decks-chat-full = Największa liczba talii czatu: { $count }. Jedną usuniesz przez /deck unshare NAZWA.
decks-chat-secret = { $name } to talia tego czatu. Można nią grać, ale nie można jej czytać ani zmieniać.
