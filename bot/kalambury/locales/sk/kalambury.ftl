# Slovak. Model-written from the English catalogue.

kalambury-title = Kalambury
kalambury-pitch =
    Jeden kreslí tajné zadanie, ostatní ho hádajú.
    Zadania: { $language } (iné nájdeš pod „Nastavenia“).
kalambury-invitation = /kalambury: kreslenie a hádanie, v tímoch alebo všetci naraz. 2 až 60 hráčov.
kalambury-too-few =
    Treba aspoň { $count ->
        [one] { $count } hráča
        [few] { $count } hráčov
       *[other] { $count } hráčov
    }. Počkaj, kým sa niekto pridá.
kalambury-rules =
    <b>Kalambury</b>
    • Tímy sa striedajú. Ja hádžem kockou a pole určí druh zadania.
    • Jeden hráč dostane zadanie súkromne a kreslí ho. Háda iba jeho tím, tipy píše do chatu.
    • Za tip s rovnakým významom je žetón. Názvy musia byť presné. Kto kreslí, môže uznať aj tip, ktorý mi ušiel.
    • Žiadne písmená, slová ani gestá: kto kreslí, má iba Áno a Nie. Súperi môžu nahlásiť faul.
    • Za prechod štartom je žetón, ak sa oň prihlásiš skôr, než sa spustí čas.
    • Špeciálne polia: dva žetóny, dvojnásobný čas, voľný výber, ružová alebo žltá, výmena karty a trest (strata ťahu a žetónu).
    • Keď sa žetóny minú, vyhráva tím, ktorý ich má najviac. Dvaja či traja hráči hrajú spolu a zbierajú ich čo najviac.
    • Pri mode=all nie sú tímy ani plán: hádajú všetci, skorší tip dá viac bodov a kto kreslí, získa za každý. Pri steal=on môžu v poslednej tretine času hádať aj ostatné tímy.
kalambury-help-drawer = Kreslíš. Zadanie ukáže /phrase. Pošli mi obrázok alebo stlač „Môžeme“ a kresli tak, aby to ostatní videli. Na tipy odpovedaj cez /yes a /no; /accept uzná tip, ktorý mi ušiel.
kalambury-help-guesser = Hádaš. Keď beží čas, píš tipy do chatu alebo za /guess. Zlý tip nič nestojí.
kalambury-help-opponent = Hrá iný tím, tak nenapovedaj. Písmená či slová v kresbe nahlásiš cez /foul.
kalambury-help-watching = Iba sa pozeráš. Cez /join sa hneď dostaneš do hry.
kalambury-help-all = Hádaš každú kresbu, a čím skôr, tým viac bodov. Napíš mi tip súkromne alebo použi /guess tam, kde ho vidíš iba ty, a ostatní hádajú ďalej. Správny tip v spoločnom chate ukončí ťah.
kalambury-lobby-all = Bez tímov: každú kresbu hádajú všetci. Počet ťahov: { $count }.
kalambury-lobby-length = ⏱ Hra potrvá asi { $count } min.
kalambury-lobby-big = Je vás veľa a väčšina by čakala. Nech každú kresbu hádajú všetci (mode=all), alebo nech ostatné tímy môžu kradnúť (steal=on).
kalambury-lobby-full = Tímy sú plné. Pri mode=all je 60 miest.

kalambury-button-phrase = Moje zadanie
kalambury-button-ready = Môžeme
kalambury-button-draw = 🎨 Kresliť
kalambury-button-watch = 👀 Sledovať
kalambury-button-swap = Vymeniť kartu
kalambury-button-claim = Žetón za okruh
kalambury-button-yes = 👍 Áno
kalambury-button-no = 👎 Nie
kalambury-button-accept-which = Uznať…
kalambury-button-accept = Uznať: { $guess }
kalambury-button-foul = Faul
kalambury-button-uphold = Potvrdiť
kalambury-button-dismiss = Zamietnuť
kalambury-button-replay = Prehrať
kalambury-button-mode-all = Hádajú všetci
kalambury-button-steal = Povoliť kradnutie
kalambury-button-no-canvas = Môžeme, bez plátna
kalambury-button-paper = 📷 Čas na fotku
kalambury-button-pass = Iné zadanie ({ $count })
kalambury-button-split = Rozdeliť na tímy
kalambury-button-accept-none = Žiadny z nich

kalambury-category-action = činnosť
kalambury-category-object = predmet
kalambury-category-saying = príslovie či názov
kalambury-category-person = osoba či zviera
kalambury-category-title = názov
kalambury-category-none = bez kategórie
kalambury-effect-start = štart
kalambury-effect-penalty = trest
kalambury-effect-two-tokens = dva žetóny
kalambury-effect-double-time = dvojnásobný čas
kalambury-effect-free-choice = voľný výber
kalambury-effect-pink-or-yellow = ružová či žltá
kalambury-effect-swap = výmena karty

kalambury-hints = 💡 { $hints }
kalambury-hint-words =
    { $count ->
        [one] { $count } slovo
        [few] { $count } slová
       *[other] { $count } slov
    }
kalambury-kind-noun = podstatné meno
kalambury-kind-verb = sloveso
kalambury-kind-adjective = prídavné meno
kalambury-kind-adverb = príslovka
kalambury-kind-pronoun = zámeno
kalambury-kind-numeral = číslovka
kalambury-kind-preposition = predložka
kalambury-kind-conjunction = spojka
kalambury-kind-particle = častica

kalambury-tokens =
    { $count ->
        [one] { $count } žetón
        [few] { $count } žetóny
       *[other] { $count } žetónov
    }
kalambury-tokens-left =
    { $count ->
        [one] Zostáva { $count } žetón
        [few] Zostávajú { $count } žetóny
       *[other] Zostáva { $count } žetónov
    }
kalambury-turn-of = Ťah { $turn }/{ $turns }
kalambury-score = { $team }: { $tokens }
kalambury-score-square = { $team }: { $tokens }, pole { $square }/{ $squares }
kalambury-track-alt = Herný plán hry Kalambury. Opíše ho /board text.
kalambury-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodov
    }
kalambury-and-more = { $names } a ďalší ({ $count })
kalambury-the-rest = Všetkých ukáže /score.
kalambury-scoreboard-alt = Najlepší hráči. Všetkých ukáže /score.
kalambury-drawing-alt = Kresba

kalambury-rolled-for-start = Začína najvyšší hod: { $rolls }.
kalambury-moved = 🎲 { $team }: na kocke je { $roll }.
kalambury-square = Pole: { $square }
kalambury-turn =
    { $count ->
        [one] ✏️ Kreslí { $name }, háda { $guessers }.
        [few] ✏️ Kreslí { $name }; hádajú { $guessers }.
       *[other] ✏️ Kreslí { $name }; hádajú { $guessers }.
    }
kalambury-waiting = { $name }, zadanie máš v súkromnej správe. Čas sa spustí, keď začneš.
kalambury-may-claim = 🏁 Prechod štartom! Prihlás sa o žetón za okruh, kým sa nespustí čas.
kalambury-claim-or-lose = 🏁 Prechod štartom, ale na trestné pole. { $name }, tvoj tím má { $time } na to, aby sa prihlásil o žetón za okruh.
kalambury-lap = 🏁 { $team }: žetón za okruh.
kalambury-penalty = ❗ Trest! { $team }: strata ťahu.
kalambury-penalty-token = ❗ Trest! { $team }: strata ťahu a žetónu.
kalambury-reshuffled = Tento chat už videl celý balíček, tak ho miešam odznova.
kalambury-nudge = ⏳ { $name }, čakáme na teba. Tvoj ťah preskočím { $time }.
kalambury-drawing = ✏️ Kreslí { $name }. { $guessers }: sem s tipmi!
kalambury-clock = ⏳ Čas vyprší { $time }
kalambury-clock-stopped = ⏸ Čas stojí.
kalambury-drew = ✏️ Kresba: { $name }.
kalambury-hurry = ⏰ Rýchlo! Čas vyprší { $time }
kalambury-nod-yes = 👍 { $name } prikyvuje.
kalambury-nod-no = 👎 { $name } krúti hlavou.
kalambury-nod-after = Posledný tip: { $guess }
kalambury-you-are-close = 🤔 Prihára!
kalambury-turn-all = ✏️ Kreslí { $name }; hádajú všetci ostatní.
kalambury-drawing-all = ✏️ Kreslí { $name }. Hádajú všetci! Keď mi tip pošleš súkromne, ostatní hrajú ďalej.
kalambury-next = Potom kreslí: { $name }
kalambury-you-are-next = ✏️ Potom kreslíš ty. Zadanie ti príde sem.
kalambury-stealing = 🏴‍☠️ Teraz môžu hádať aj ostatné tímy!
kalambury-have-it = ✅ Zatiaľ uhádli: { $names }
kalambury-you-have-it = ✅ Máš to! +{ kalambury-points }
kalambury-guess-paused = ⏸ Hra je pozastavená, takže tipy sa nerátajú. Pošli ten svoj znova po /resume.
kalambury-deck-changed = Balíček dal jeho majiteľ vymazať, tak pokračujeme so vstavanými zadaniami.
kalambury-nudge-paper = Kreslíš na papier? /paper ti dá čas.
kalambury-passed = { $name } si berie iné zadanie.
kalambury-on-paper = 📷 { $name } chystá obrázok. Čas sa spustí, keď príde.
kalambury-paper-granted = Nakresli to a pošli mi fotku. Bez nej ťah preskočím { $time }.
kalambury-time-up = ⌛ Čas vypršal! Zadanie: <b>{ $phrase }</b>
kalambury-may-accept = { $name }, bol niektorý tip dosť dobrý? Na uznanie máš { $time }.

kalambury-outcome-guessed = ✅ { $guesser } to má!
kalambury-outcome-accepted = ✅ { $name } uznáva tip: { $guess } ({ $guesser })
kalambury-outcome-time-up = Tentoraz bez žetónu.
kalambury-outcome-gave-away = 🙊 { $name } prezrádza zadanie a stráca ťah.
kalambury-outcome-foul = 🚩 Faul je potvrdený: za túto kresbu nebude nič.
kalambury-outcome-silent = { $name } neodpovedá, tak ťah preskakujem.
kalambury-outcome-skipped = Ťah sa preskakuje.
kalambury-outcome-stolen = 🏴‍☠️ { $guesser } to má a kradne žetón!
kalambury-outcome-abandoned = Tento ťah zostáva nedohraný.
kalambury-phrase-was = Zadanie: <b>{ $phrase }</b>
kalambury-earned = { $team }: +{ kalambury-tokens }
kalambury-foul-called = 🚩 { $caller } hlási faul (kresba: { $name }). Potvrdiť ho môže hostiteľ ({ $host }) alebo väčšina tých, čo nekreslia. Zatiaľ sa hrá ďalej.
kalambury-foul-dismissed = Faul je zamietnutý (kresba: { $name }).
kalambury-revoked = 🚩 Faul je potvrdený. { $team }: −{ kalambury-tokens }
kalambury-seated = { $name } teraz hrá za tím { $team }.
kalambury-one-team = Na dva tímy je vás už málo. Stav bol { $score }; ďalej hráte spolu so všetkými týmito žetónmi.
kalambury-had-it = ✅ Uhádli: { $names }
kalambury-nobody-had-it = Nikto neuhádol.
kalambury-drawer-earned = ✏️ { $name }: +{ kalambury-points }
kalambury-foul-lapsed = Hlasovanie o faule sa skončilo a nič nemení (kresba: { $name }).
kalambury-revoked-points = 🚩 Faul je potvrdený. Všetky body za kresbu sa rušia (kresba: { $name }).
kalambury-joined = 👋 Pridáva sa { $name }.
kalambury-may-split = Už je vás dosť na dva tímy: /split
kalambury-split = Odteraz hráte v dvoch tímoch, kým sa neminú žetóny. Doterajšie si delíte rovným dielom.
kalambury-split-soon = Na dva tímy vás rozdelím po tejto kresbe.
kalambury-last-call = To bolo posledné zadanie. Ak sa nepotvrdí faul, hra sa o chvíľu skončí.
kalambury-together = 🏆 Koniec hry! <b>{ $names }</b>, vaše žetóny: { $tokens }. Odohrané ťahy: { $turns }.
kalambury-gallery = 🖼 Dnešná galéria
kalambury-replay = { $name }: { $phrase }

kalambury-phrase = Nakresli: <b>{ $phrase }</b> { $category }
kalambury-choose = Vyber si, čo nakreslíš:
kalambury-how = Pošli mi náčrt alebo fotku a ja to ukážem ostatným. Alebo stlač „Môžeme“ a kresli tak, aby ťa videli. Od tej chvíle máš { $time }. Žiadne písmená ani slová!
kalambury-how-canvas = Stlač „Kresliť“; od prvej čiary máš { $time }. Môžeš mi aj poslať obrázok alebo stlačiť „Môžeme“ a kresliť tak, aby ťa videli. Žiadne písmená ani slová!
kalambury-send-more = Čas beží. Môžeš posielať ďalšie obrázky a týmito tlačidlami odpovedať na tipy.
kalambury-close = 🤔 { $name } je blízko: { $guess }
kalambury-accept-which = Ktorý tip je dosť dobrý?
kalambury-cover = { $name }, nemôžem ti písať súkromne. Pod tlačidlom „Ukáž mi“ uvidíš zadanie iba ty. Potom sem pošli kresbu alebo stlač „Môžeme“.

kalambury-nothing-to-show = Teraz nemáš zadanie. Dostane ho iba ten, kto kreslí.
kalambury-guess-how = Napíš tip za príkaz, takto: /guess mačka
kalambury-no-replay = Takú kresbu nemám. Prehrať sa dajú iba dohrané ťahy kreslené na plátne.
kalambury-too-many-pictures = Viac obrázkov v jednom ťahu nejde, limit je { $count }.
kalambury-picture-type = Tento obrázok neviem otvoriť. Pošli JPEG, HEIC, PNG, WebP alebo GIF.
kalambury-picture-bytes = Obrázok je priveľký. Limit je { $count } MiB.
kalambury-picture-pixels = Obrázok má priveľké rozlíšenie. Pošli menší alebo snímku obrazovky.
kalambury-no-team-too-small = Tím { $team } má iba jedného hráča a treba dvoch. Tím zmeníš cez /join s číslom, alebo vás rozdelím ja.
kalambury-no-team-too-big = { $team }: tento tím už má viac hráčov než iný. Samotné /join ťa dá do najmenšieho.
kalambury-no-teams-uneven = Treba aspoň dva približne rovnako veľké tímy. Tím zmeníš cez /join s číslom, alebo vás rozdelím ja.
kalambury-no-no-such-team = Taký tím v tejto hre nie je. Samotné /join ťa dá do najmenšieho.
kalambury-no-not-drawer = To môže iba ten, kto kreslí: { $player }.
kalambury-no-not-guesser = Teraz hádajú iba spoluhráči toho, kto kreslí: { $team }.
kalambury-no-choose-first = Najprv si vyber zadanie. Kartu ukáže /phrase.
kalambury-no-nothing-to-choose = Na tomto poli nie je z čoho vyberať.
kalambury-no-phrase-unseen = Najprv si prečítaj zadanie, potom stlač „Môžeme“ alebo pošli obrázok znova.
kalambury-no-clock-running = Čas už beží.
kalambury-no-clock-not-running = Teraz nikto nekreslí.
kalambury-no-no-swap = Karta sa dá vymeniť iba na poli výmeny, raz a pred spustením času.
kalambury-no-no-lap = Tvoj tím teraz nemá nárok na žetón za okruh.
kalambury-no-no-such-guess = Taký tip nepadol, nie je čo uznať.
kalambury-no-no-foul = Teraz tu nie je kresba, pri ktorej by sa dal nahlásiť faul.
kalambury-no-not-opponent = Faul môže nahlásiť iba súper.
kalambury-no-too-early-to-steal = Teraz háda iba { $team }. Ostatné tímy môžu až v poslednej tretine času.
kalambury-no-already-guessed = Ty to už máš. Nechaj hádať ostatných.
kalambury-no-own-drawing = Ty kreslíš, hádajú ostatní.
kalambury-no-no-pass = Toto zadanie odmietnuť nemôžeš. Ide to pred spustením času, toľkokrát, koľko dovolí nastavenie passes.
kalambury-no-no-more-time = Čas na obrázok dávam raz za ťah, pred spustením času.
kalambury-no-no-split = Rozdeliť sa môže iba jediný tím, ktorý narástol aspoň na štyroch.
kalambury-foul-called-no-host = 🚩 { $caller } hlási faul (kresba: { $name }). Potvrdiť ho môže väčšina tých, čo nekreslia. Zatiaľ sa hrá ďalej.
