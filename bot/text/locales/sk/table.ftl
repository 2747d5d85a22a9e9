# Slovak. Model-written from the English catalogue.

table-in = o { $time }
table-seconds = { $count } s
table-minutes = { $count } min
table-hours = { $count } h
table-days =
    { $count ->
        [one] { $count } deň
        [few] { $count } dni
       *[other] { $count } dní
    }

table-team-1 = 🔴 Červení
table-team-2 = 🔵 Modrí
table-team-3 = 🟢 Zelení
table-team-4 = 🟠 Oranžoví
table-somebody = Niekto

table-button-join = Pridať sa
table-button-leave = Odísť
table-button-teams = Tímy
table-button-settings = Nastavenia
table-button-start = Štart
table-button-shuffle = Premiešať
table-button-balance = Vyrovnať podľa ratingu
table-button-resume = Pokračovať
table-button-rematch = Odveta
table-button-reopen = Otvoriť znova
table-button-score = Skóre
table-button-agree = Súhlasím
table-button-show = Ukáž mi
table-button-open-dm = Súkromný chat

table-welcome = 🎲 <b>Game Night</b> prináša do tohto chatu stolové hry. Vyber si:
table-welcome-more = /help ti vždy povie, čo môžeš robiť.
table-welcome-dm = Pridaj ma do skupiny a hraj s kamarátmi.
table-help-lobby = Ak chceš hrať, stlač „Pridať sa“ alebo napíš /join. Stôl vedie { $host } a hru spustí tlačidlom „Štart“ alebo cez /begin. Ďalej: /settings, /rules, /leave, /language.
table-language-which = Akým jazykom mám v tomto chate hovoriť?
table-language-set = Odteraz v tomto chate hovorím po slovensky.
table-dm-open = Už ti môžem písať. Vráť sa k hre { $game }; čo je iba pre teba, pošlem sem.
table-dm-unexpected = Toto som nečakal. /help ti povie, čo môžeš teraz robiť.
table-did-you-mean = Taký príkaz nepoznám. Myslíš { $command }?
table-which = Sedíš pri viacerých stoloch. Ku ktorému to patrí?
table-which-forgotten = Tú správu už nemám. Pošli ju, prosím, znova.

table-lobby = <b>{ $game }</b>: kto hrá?
table-words-in-pl = poľské
table-words-in-sk = slovenské
table-words-in-en = anglické
table-players = Hráči ({ $count }/{ $most }): { $names }
table-one-team = Kým je vás menej ako { $count }, hráte všetci v jednom tíme.
table-lobby-waiting = Ak chceš hrať, stlač „Pridať sa“. { $host } môže hru spustiť, keď budete aspoň dvaja.
table-lobby-ready = Ak chceš hrať, stlač „Pridať sa“. Keď budete všetci, { $host } stlačí „Štart“.
table-lobby-alone = Pridaj si za súpera počítač a stlač „Štart“.
table-lobby-begun = Hra <b>{ $game }</b> sa začala: { $names }
table-lobby-closed = <b>{ $game }</b>: tento stôl je zavretý.
table-invited = { $names }: { $host } pozýva na hru <b>{ $game }</b>.
table-invited-begins = Začne sa, len čo sa pridajú všetci pozvaní.
table-invited-expired = Pozvánka vypršala, tak stôl zatváram.
table-invited-in-dm = Pozývať sa dá v skupine, v ktorej si s nimi aj so mnou.
table-invited-too-many = To je priveľa mien. Pozvať môžeš najviac: { $count }.
table-lobby-expired =
    { $count ->
        [one] Po { $count } minúte ticha zatváram stôl.
        [few] Po { $count } minútach ticha zatváram stôl.
       *[other] Po { $count } minútach ticha zatváram stôl.
    }
table-joined = { $name } sa pridáva. Počet hráčov: { $count }.
table-joined-team = { $name } hrá: { $team }. Hráči: { $count }.
table-no-teams = Táto hra nemá tímy: každý hrá za seba.
table-teams-fixed = Po začatí hry sa tímy už nedajú meniť.
table-no-such-team = Taký tím nie je. Zadaj farbu alebo číslo od 1 do { $count }, napríklad /join 2
table-teams-how = Napíš /teams shuffle (premiešať) alebo /teams balance (vyrovnať). Môžeš pridať počet tímov, od 2 do { $count }.
table-handicap-no-message-content = ⚠️ Bežné správy tu nevidím, tak hádaj cez /guess a kresby mi posielaj súkromne. Kto bota prevádzkuje, môže zapnúť Message Content Intent v Discord Developer Portal.
table-handicap-privacy-mode = ⚠️ V režime súkromia nevidím bežné správy, tak hádaj cez /guess alebo odpoveďou na moju správu. Napravíš to, keď ma urobíš správcom skupiny, alebo keď v BotFather vypneš /setprivacy a pridáš ma do skupiny znova.
table-handicap-not-in-thread = ⚠️ Nie som členom tohto súkromného vlákna, takže sem nemôžem písať. Označ ma v ňom a skús to znova.
table-handicap-missing-permissions = ⚠️ Chýbajú mi tu oprávnenia. Správca mi musí povoliť vidieť tento kanál, posielať správy a prikladať obrázky.

table-left = { $name } odchádza od stola.
table-kicked = { $name } musí odísť od stola a už nehrá.
table-empty = Všetci odišli, tak stôl zatváram.
table-new-host = Stôl teraz vedie { $name }.
table-went-away = 💤 { $name } tu zrejme nie je, tak nebudem čakať. Späť do hry sa dá cez /join.
table-came-back = { $name } je späť.
table-kick-whom = Kto má odísť od stola?
table-host-whom = Kto má byť hostiteľom?
table-no-such-player = Kto je { $name }? Pri stole sú: { $names }.

table-paused = ⏸ { $name } pozastavuje hru.
table-paused-idle = ⏸ Už dlhšie nikto nehrá, tak som hru pozastavil.
table-paused-outage = ⏸ Chvíľu som bol offline, tak som hru pozastavil. Nič sa nestratilo.
table-paused-hint = Čas stojí, kým niekto nestlačí „Pokračovať“ alebo nenapíše /resume.
table-resumed = ▶️ { $name } opäť spúšťa hru.
table-stopped = ⏹ { $name } zatvára stôl.
table-expired =
    { $count ->
        [one] Po { $count } dni bez ťahu túto hru končím.
        [few] Po { $count } dňoch bez ťahu túto hru končím.
       *[other] Po { $count } dňoch bez ťahu túto hru končím.
    }
table-room-lost = Do chatu s tvojou hrou už nemôžem písať: buď zanikol, alebo mi chýba oprávnenie. Rozohraná hra je pozastavená. Keď sa to napraví, napíš tam /resume; alebo sem napíš /stop.
table-winner = 🏆 Víťazstvo: <b>{ $names }</b>
table-shared-win = 🏆 Remíza! O víťazstvo sa delia: <b>{ $names }</b>

table-motion =
    { $count ->
        [one] { $name } chce { $wish }. Treba súhlas hostiteľa alebo ešte { $count } hráča.
        [few] { $name } chce { $wish }. Treba súhlas hostiteľa alebo ešte { $count } hráčov.
       *[other] { $name } chce { $wish }. Treba súhlas hostiteľa alebo ešte { $count } hráčov.
    }
table-motion-pause = pozastaviť hru
table-motion-resume = pokračovať v hre
table-motion-skip = preskočiť tento ťah
table-motion-stop = zavrieť stôl
table-motion-kick = vyradiť z hry: { $name }
table-motion-counted = Tvoj hlas je zarátaný. Chýbajúce hlasy: { $count }.
table-vote-counted = Tvoj hlas je zarátaný.
table-vote-how = Napíš /vote yes (áno) alebo /vote no (nie).

table-none = Tu sa teraz nič nehrá. Začni cez { GAMES("/", "alebo") }.
table-none-in-dm = Nesedíš pri žiadnom stole. Napíš /join v skupine, kde sa hrá, začni tam hru cez { GAMES("/", "alebo") }, alebo si zahraj tu so mnou: /computer.
table-none-ended = Tu sa ešte nedohrala žiadna hra. Začni cez { GAMES("/", "alebo") }.
table-none-ended-game = To je pre dohranú hru { $game } a taká tu zatiaľ nie je.
table-busy = Tu už jeden stôl s hrou { $game } je. /join si k nemu sadne, /board ho ukáže, /stop ho zavrie. Ďalší otvorí <code>/{ $command } new</code>.
table-needs-group = Na to treba skupinu. Pridaj ma do nejakej a napíš to tam.
table-other-game = To patrí k druhej hre; pri tomto stole beží hra { $game }. /help ti povie, čo môžeš robiť.
table-not-begun = Hra sa ešte nezačala. Hostiteľ ju spustí tlačidlom „Štart“ alebo cez /begin.
table-already-begun = Hra sa už začala.
table-is-paused = Hra je pozastavená. Pokračuje sa cez /resume.
table-not-paused = Hra nie je pozastavená.
table-over = Tá hra sa už skončila. Ďalšiu otvorí /rematch.
table-gone = Tá hra tu už nie je.
table-stale = Na to je už neskoro. /board ukáže, ako hra stojí teraz.
table-unreadable = Uloženú hru tohto stola neviem načítať, tak som ho zavrel. Môžeš začať novú.
table-full =
    Stôl je plný, má { $count ->
        [one] { $count } miesto
        [few] { $count } miesta
       *[other] { $count } miest
    }.
table-already-seated = Pri tomto stole už sedíš.
table-not-seated = Pri tomto stole nesedíš.
table-was-kicked = Od tohto stola ťa odobrali. K ďalšiemu sa môžeš pridať.
table-not-yours = Toto tlačidlo je pre niekoho iného.
table-slow-down = To je priveľa naraz, a tak niektoré tvoje správy vynechávam. Trochu spomaľ.
table-host-only = To môže iba hostiteľ ({ $host }) alebo správca chatu.
table-anonymous = Keď píšeš v mene skupiny alebo kanála, neviem, kto si. Ak chceš hrať, píš za seba.
table-rematch-busy = Už je tu nový stôl. Pridaj sa cez /join.
table-rematch-elsewhere = Napíš /rematch v chate, kde sa hralo.
table-download-failed = Nepodarilo sa mi to stiahnuť. Pošli to, prosím, znova.
table-not-saved = Nepodarilo sa mi to uložiť, takže sa nič nezmenilo. Možno mám plný disk alebo zamknutú databázu. Skús to o chvíľu.
table-failed = Niečo sa u mňa pokazilo. Hra je v poriadku; skús to znova alebo pozri /board.
table-no-not-playing = V tejto hre nehráš.
table-no-not-now = To sa teraz nedá. /help ti povie, čo sa dá.
table-no-game-over = { table-over }
table-no-no-vote = Teraz nie je o čom hlasovať.
table-no-not-your-vote = O tomto rozhodujú ostatní hráči.
table-no-no-such-choice = Taká možnosť teraz nie je. Použi jedno z čísel z mojej poslednej ponuky.
table-button-open = 📱 Hrať na stránke
table-button-another = Ďalší stôl
table-room-full = Tu je už najvyšší počet stolov: { $count }. Najprv jeden dohraj alebo zavri cez /stop.
table-too-many = Sedíš pri najvyššom počte stolov: { $count }. Ukáže ich /games.
table-in-thread = { $name } otvára hru <b>{ $game }</b> vo vlastnom vlákne.
table-locked = Hostiteľ tento stôl zamkol.
table-which-here = Je tu viac stolov. Pre ktorý to je?
table-games = Tvoje hry:
table-games-none = Nehráš žiadnu hru. Začni cez { GAMES("/", "alebo") }.
table-games-yours = 👉 si na ťahu
table-games-lobby = ešte nezačala
table-games-paused = pozastavená
table-games-playing = čaká sa na ostatných
table-sent-privately = Poslal som ti to v súkromnej správe.
table-cover = { $name }, nemôžem ti písať súkromne. Otvor si so mnou chat, spusti ma a skús to znova.
