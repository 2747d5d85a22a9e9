## Levels. A typed level is known by the first three letters of these names.

computer-level-easy = Ľahký
computer-level-medium = Stredný
computer-level-hard = Ťažký
computer-level-master = Majster
computer-about-easy = Ľahký: krátke slová, ktoré pozná aj dieťa
computer-about-medium = Stredný: bežné slová ako sviatočný hráč
computer-about-hard = Ťažký: celý slovník a šetrí si dobré písmená
computer-about-master = Majster: myslí dopredu a hrá na víťazstvo
computer-which-level = Ako dobre má počítač hrať?
computer-failed = Toto sa mi nepodarilo vypočítať. Skús to ešte raz.
computer-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodov
    }

## Buttons

computer-button-seat = 🤖 Počítač
computer-button-take-over = 🤖 Nahradiť počítačom: { $name }
computer-button-hint = 💡 Rada
computer-button-more = Prezraď viac
computer-button-lay = Vyložiť
computer-button-review = Rozbor
computer-button-animation = ▶️ Celá hra
computer-button-answer = Odpovedať súkromne
computer-button-ranking = Rebríček
computer-button-yesterday = Včera

## Seats

computer-seated = Pridáva sa počítač: { $names }. Počet hráčov: { $count }.
computer-solo = Hra sa začína: ty proti počítaču, { $names }. Ťahy píš rovno sem; keď nevieš ako ďalej, poradí ti /hint.
computer-help = Musíš odísť? /leave computer odovzdá tvoje písmená počítaču a hra pokračuje.
computer-help-hint = /hint ti poradí s ťahom. Keď sa spýtaš znova, dozvieš sa viac.
computer-no-such-level = Úroveň { $name } nepoznám. Na výber je ľahký, stredný, ťažký a majster, napríklad /computer ťažký
computer-no-settings = Tento stôl je už otvorený. Pravidlá zmeníš cez /settings a za /computer napíš len úroveň.
computer-no-vacancy = Hra už beží a počítač v nej môže len nahradiť hráča, ktorý je preč, alebo ktorý odišiel, kým sú vo vrecku písmená. /leave computer mu odovzdá tvoje miesto; /stop zatvorí stôl.
computer-leave-how = /leave uvoľní tvoje miesto. /leave computer ho odovzdá počítaču; môžeš pridať úroveň, napríklad /leave computer ťažký
computer-leave-in-lobby = Hra sa ešte nezačala, takže niet čo odovzdať. /leave uvoľní tvoje miesto, /computer pridá počítač a /kick ho odoberie.
computer-last-person = Pri stole by zostali len počítače. Zatvoríš ho cez /stop.

## Hints, in private

computer-hints-off = V tejto hre sú rady vypnuté. Ďalšiu otvor takto: /kriskros hints=on
computer-hint-points = 💡 Najlepší ťah je za <b>{ computer-points }</b>.
computer-hint-found = 💡 Najlepší nájdený ťah je za <b>{ computer-points }</b>.
computer-hint-parts = Vyložené alebo predĺžené slová: { $count }.
computer-hint-across = Slovo sa začína na <b>{ $square }</b> a ide vodorovne. Počet písmen: { $count }.
computer-hint-down = Slovo sa začína na <b>{ $square }</b> a ide zvisle. Počet písmen: { $count }.
computer-hint-more = Ďalší /hint prezradí viac.
computer-hint-move = 💡 <b>{ $move }</b> je za { computer-points }.
computer-hint-none = 💡 Z tvojich písmen nevidím žiadne slovo. Skús /swap.
computer-hint-pass = 💡 Z tvojich písmen nevidím žiadne slovo a vrecko je prázdne. Skús /pass.

## The review

computer-review-wait = 🔎 Prechádzam hru…
computer-review-title = 🔎 <b>Rozbor hry</b>
computer-review-best = <b>{ $name }</b>, najlepší ťah: { $move } za { computer-points }
computer-review-no-move = <b>{ $name }</b>: bez vyloženého slova
computer-review-share = { $percent } % z bodov, ktoré sa dali získať ({ $made } z { $possible })
computer-review-share-found = { $percent } % z bodov za najlepšie nájdené ťahy ({ $made } z { $possible })
computer-review-miss = <b>{ $name }</b>, nevyužitá šanca:
computer-review-more = Ďalšie nevyužité šance:
computer-review-comparison = { $round }. ťah: <b>{ $move }</b> za { computer-points } namiesto { $made }
computer-review-comparison-found = { $round }. ťah: <b>{ $move }</b> za { computer-points } (najlepší nájdený) namiesto { $made }
computer-review-axis = ťahy
computer-review-chart-alt = Graf skóre, ťah po ťahu. Čísla ukáže /score.
computer-review-animation = Celá hra, ťah po ťahu
computer-review-empty = V tej hre nikto nevyložil slovo, takže niet čo rozoberať.
computer-review-how = /review urobí rozbor poslednej hry a /review hra ju ukáže ako animáciu.
computer-review-recent = O to tu už pred chvíľou niekto požiadal. Znova to môžem poslať o { $time }.
computer-move-alt = Hrací plán v tom ťahu; nevyužitý ťah je modrý.

## The daily puzzle

computer-puzzle-wait = 🧩 Pripravujem hlavolam…
computer-puzzle =
    🧩 <b>Hlavolam dňa { $date }</b> · { $language }
    Nájdi najlepší ťah s písmenami <code>{ $tiles }</code>
    Je za <b>{ computer-points }</b>.
computer-puzzle-found =
    🧩 <b>Hlavolam dňa { $date }</b> · { $language }
    Nájdi najlepší ťah s písmenami <code>{ $tiles }</code>
    Najlepší nájdený je za <b>{ computer-points }</b>.
computer-puzzle-parts = Vyložené alebo predĺžené slová: { $count }. Oddeľ ich čiarkami.
computer-puzzle-how = Odpovedz takto: /puzzle H8 vodorovne SLOVO. Počet pokusov: { $tries }; nepovolený ťah sa neráta. Nový hlavolam príde o polnoci UTC.
computer-puzzle-how-in-group = Neprezraď to ostatným: stlač tlačidlo a pošli mi súkromne /puzzle H8 vodorovne SLOVO. Počet pokusov: { $tries }. Nový hlavolam príde o polnoci UTC.
computer-puzzle-no-dm = { $name }, si v rebríčku tohto chatu, ale nemôžem ti písať súkromne. Napíš mi najprv ty a odpoveď pošli tam: /puzzle H8 vodorovne SLOVO
computer-puzzle-unreadable = Tomu nerozumiem. Odpovedz takto: /puzzle H8 vodorovne SLOVO. Ďalej: /puzzle, /puzzle top, /puzzle včera.
computer-puzzle-read = <b>{ $move }</b> je za { computer-points }.
computer-puzzle-beaten = To je viac než najlepší nájdený ťah!
computer-puzzle-free = Tento pokus sa neráta.
computer-puzzle-solved = ✅ Dnešný hlavolam máš vyriešený!
computer-puzzle-so-far = Tvoje dnešné maximum: { computer-points }.
computer-puzzle-tries =
    { $count ->
        [one] Máš ešte { $count } pokus.
        [few] Máš ešte { $count } pokusy.
       *[other] Máš ešte { $count } pokusov.
    }
computer-puzzle-spent = Už nemáš žiadny pokus. Riešenie ukážem zajtra.
computer-puzzle-yesterday = Včerajšie riešenie: <b>{ $move }</b> za { computer-points }.
computer-puzzle-yesterday-found = Včerajší najlepší nájdený ťah: <b>{ $move }</b> za { computer-points }.
computer-puzzle-today = 🧩 <b>Dnes</b>
computer-puzzle-place-today = { $place } { $name }: { computer-points }, pokusy { $tries }
computer-puzzle-ever = 🏆 <b>Všetky hlavolamy</b> (najviac 100 za deň)
computer-puzzle-place-ever = { $place } { $name }: { $marks }, vyriešené: { $solved }
computer-puzzle-nobody = Dnes tu ešte nikto neodpovedal. Hlavolam ukáže /puzzle.
computer-puzzle-record = 🧩 Vyriešené hlavolamy ({ $language }): { $solved }; body: { $marks }
