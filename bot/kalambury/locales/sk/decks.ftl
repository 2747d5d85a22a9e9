# Slovak. Model-written from the English catalogue.

decks-built-in = Vstavané balíčky: { $names }
decks-yours = Tvoje balíčky: { $names }
decks-add-how =
    Ak chceš pridať vlastný, pošli mi súkromne súbor (CSV, TSV, XLSX, JSON alebo text) alebo mi tam teraz vlož zoznam: jedno zadanie na riadok, alebo všetky oddelené čiarkami. Stĺpce s kategóriou a synonymami sú nepovinné. Najviac { $rows ->
        [one] { $rows } riadok
        [few] { $rows } riadky
       *[other] { $rows } riadkov
    } a { $size } KiB.
decks-how = /deck use NÁZOV, /deck mix NÁZOV pl, /deck export NÁZOV, /deck delete NÁZOV
decks-dm-only = Balíčky sa posielajú súkromne, aby zadania nikto nevidel. Napíš mi /deck v súkromnom chate.
decks-summary =
    Balíček { $name }: { $count ->
        [one] { $count } zadanie
        [few] { $count } zadania
       *[other] { $count } zadaní
    }, jazyk tipov: { $language }.
decks-added = Uložené. Zahráš si ho cez /kalambury deck={ $name }
decks-sent-to-room = Čo sa pošle sem, vidia všetci, preto to neberiem ako balíček. Ak sú v tom tvoje zadania, vymaž to. Napíš mi súkromne /deck a pošli mi to tam.
decks-begins = Začína sa takto: { $phrases }
decks-pasted-name = zoznam-{ $day }-{ $month }
decks-column = Stĺpec { $column }: { $cells }
decks-column-aliases = Ak sú v jednom stĺpci ďalšie správne odpovede, nadpíš stĺpce „heslo“ a „synonymá“ a pošli to znova.
decks-column-forgotten = Ten zoznam už nemám. Pošli mi ho znova.
decks-garbled = Niektoré písmená vyzerajú pokazené. Ulož súbor v kódovaní UTF-8 (v Exceli: CSV UTF-8) a skús to znova.
decks-exported = Tvoj balíček { $name }:
decks-delete-sure = Natrvalo vymazať balíček { $name }?
decks-deleted = Balíček { $name } je vymazaný.
decks-in-use = Hrá sa s balíčkom: { $name }
decks-no-lobby = Nevedieš žiadny stôl hry Kalambury, ktorý čaká na štart. Otvor ho v skupine: /kalambury { $setting }
decks-unknown = Balíček { $name } neexistuje. Vstavané: { $names }. Tvoje vlastné ukáže /deck.
decks-setting-how = deck môže byť pl, sk, en, názov tvojho balíčka alebo tvoj zmiešaný s iným, napríklad deck=party+pl
decks-none-so-hard = V tom balíčku nie je žiadne zadanie s difficulty={ $difficulty }. Skús difficulty=all
decks-too-many = Viac balíčkov mať nemôžeš, limit je { $count }. Jeden vymaž cez /deck delete NÁZOV a pošli mi to znova.

decks-button-use = Použiť
decks-button-mix = Zmiešať so vstavaným
decks-button-export = Stiahnuť
decks-button-delete = Vymazať
decks-button-column = Stĺpec { $column }
decks-button-all-columns = Všetky stĺpce
decks-button-language = Jazyk tipov: { $language }

decks-refused-too-large = Súbor je priveľký. Limit je { $count } KiB.
decks-refused-unpacks-too-large = Zošit je po rozbalení priveľký. Limit je { $count } KiB; ulož iba zadania ako CSV.
decks-refused-too-many-rows = Je tam priveľa riadkov. Limit je { $count }.
decks-refused-too-many-columns = Je tam priveľa stĺpcov. Limit je { $count }.
decks-refused-too-many-sheets = Zošit má priveľa hárkov. Limit je { $count }.
decks-refused-unsupported = Tento súbor neviem prečítať. Ulož ho ako CSV, XLSX, JSON alebo čistý text v UTF-8, bez hesla.
decks-refused-broken-json = Tento JSON má chybu v riadku { $count }. Oprav ju alebo ulož zadania ako text, jedno na riadok.
decks-refused-which-column = V ktorom stĺpci sú zadania?
decks-refused-empty = Nevidím tam žiadne zadanie.
decks-refused-missing-columns = V hlavičke chýba stĺpec, ktorý potrebujem. Balíček musí mať „phrase“, tabuľka tipov aj „guess“.

decks-row-skipped = Riadok { $row } vynechávam, { $problem }: { $value }
decks-row-kept = Riadok { $row }, { $problem }: { $value }
decks-problem-no-phrase = chýba zadanie
decks-problem-too-long =
    má viac ako { $count ->
        [one] { $count } znak
        [few] { $count } znaky
       *[other] { $count } znakov
    }
decks-problem-duplicate = opakuje sa
decks-problem-unreadable = nedá sa prečítať (dátum, vzorec alebo poškodený text)
decks-problem-unknown-category = neznáma kategória, takže sa hodí na každé pole
decks-problem-no-category = bez kategórie, takže sa hodí na každé pole
decks-problem-ignored = túto časť nepoužijem
decks-problem-ambiguous = nejednoznačné, čítam to ako
decks-problem-garbled = písmená vyzerajú pokazené
decks-more-problems = Ďalšie poznámky ({ $count }) k riadkom: { $rows }
decks-of-chat = Balíčky tohto chatu: { $names }
decks-shared = Tento chat má teraz balíček <b>{ $name }</b>. Každý hostiteľ s ním môže hrať cez <code>deck={ $name }</code> a nikto si ho neprečíta.
decks-unshared = Tento chat už nemá balíček <b>{ $name }</b>.
decks-not-shared = Tento chat nemá balíček { $name }.
decks-chat-full = Najväčší počet balíčkov chatu: { $count }. Jeden odoberieš cez /deck unshare NÁZOV.
decks-chat-secret = { $name } je balíček tohto chatu. Dá sa s ním hrať, ale nedá sa čítať ani meniť.
