# Slovak. Model-written from the English catalogue.

kriskros-title = Kris Kros
kriskros-pitch =
    Vykladaj slová na herný plán. Vyhráva, kto má najviac bodov.
    Slová: { $language }.
kriskros-invitation = /kriskros: skladanie slovenských, poľských či anglických slov na body. 2 až 4 hráči.
kriskros-invitation-alone = Alebo napíš /computer a zahraj si tu so mnou.
kriskros-too-few =
    Treba aspoň { $count ->
        [one] { $count } hráča
        [few] { $count } hráčov
       *[other] { $count } hráčov
    }. Počkaj, kým sa niekto pridá, alebo prizvi počítač cez /computer.
kriskros-takes = ⏱ Hra potrvá asi { $time }.
kriskros-takes-less = Na rýchlejšiu hru: /settings length=short
kriskros-takes-slow = Je to pomalá hra: každý ťah ti príde súkromnou správou.
kriskros-dictionary-choose = Slovník { $name } už tento bot nemá. Vyber iný tlačidlom pri stole alebo cez /settings.
kriskros-dictionary-gone = Slovník tejto hry, { $name }, už bot nemá. Pokračovať sa dá, keď ho prevádzkovateľ znova pridá. Alebo hru ukonči cez /stop a /rematch otvorí novú s iným slovníkom.
kriskros-rules =
    <b>Kris Kros</b>
    • Máš 8 písmen. Vylož slovo vodorovne alebo zvisle, kamkoľvek: samostatne, tesne k inému, krížom cezeň, alebo niektoré doplň.
    • V jednom ťahu môžeš vyložiť slovo a zároveň doplniť ďalšie. Oddeľ ich čiarkou.
    • Tri a viac písmen v rade musí tvoriť slovo. Dvojice bez významu sú povolené, ale nebodujú sa.
    • Platia základné tvary: prvý pád, neurčitok, rozkazovací spôsob a prítomný čas. Vlastné mená a skratky nie.
    • V každom novom či doplnenom slove sa rátajú všetky písmená. Červené polia násobia písmeno, zelené slovo, a to iba raz. Za všetkých 8 písmen je prémia 50 bodov.
    • Joker (?) nahradí hocijaké písmeno a má 0 bodov.
    • Namiesto vyloženia môžeš vymeniť písmená alebo ohlásiť pas.
    • Hra sa končí, keď je prázdne vrecko aj jeden stojanček, alebo po dvoch kolách bez slova. Zvyšné písmená sa odpočítajú.
kriskros-help =
    /play SLOVO ponúkne najlepšie miesta pre to slovo.
    /play H8 vodorovne SLOVO vyloží slovo: prvé pole, vodorovne alebo zvisle a celé slovo. Diakritiku písať nemusíš. Funguje to aj v súkromnom chate so mnou.
    /rack ukáže tvoje písmená, /swap ich vymení, /pass vynechá ťah, /word overí slovo, /tiles vypíše písmená, ktoré sú ešte v hre.
kriskros-help-watching = Iba sa pozeráš. Pridaj sa do ďalšej hry!

kriskros-button-rack = Moje písmená
kriskros-button-swap = Vymeniť
kriskros-button-pass = Pas
kriskros-button-challenge = Námietka
kriskros-button-insist = Trvám na tom
kriskros-button-allow = Uznať
kriskros-button-refuse = Neuznať
kriskros-button-confirm = Potvrdiť
kriskros-button-cancel = Zrušiť
kriskros-button-draft = Späť k môjmu ťahu
kriskros-button-dictionary = Slová: { $language }
kriskros-button-play = Potvrdiť · { kriskros-points }
kriskros-button-swap-these =
    { $count ->
        [one] Vymeniť { $count } písmeno
        [few] Vymeniť { $count } písmená
       *[other] Vymeniť { $count } písmen
    }

kriskros-premium-letter = písmeno
kriskros-premium-word = slovo
kriskros-whose = Kris Kros: { $names }
kriskros-board-alt = Herný plán hry Kris Kros. Opíše ho /board text.
kriskros-places-alt = Herný plán s miestami, ktoré správa vymenúva.
kriskros-disputed = O modrom ťahu sa hlasuje
kriskros-tiles-left =
    { $count ->
        [one] Zostáva { $count } písmeno
        [few] Zostávajú { $count } písmená
       *[other] Zostáva { $count } písmen
    }
kriskros-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodov
    }
kriskros-text-across = { $square } vodorovne: { $word }
kriskros-text-down = { $square } zvisle: { $word }
kriskros-text-empty = Herný plán je prázdny.
kriskros-text-triple-word = Voľné polia 3× slovo: { $squares }
kriskros-text-double-word = Voľné polia 2× slovo: { $squares }
kriskros-text-triple-letter = Voľné polia 3× písmeno: { $squares }
kriskros-text-double-letter = Voľné polia 2× písmeno: { $squares }
kriskros-sheet-key = Body za ťah a priebežný súčet. - pas, ~ výmena, x stiahnuté slovo.

kriskros-turn = { $name }, si na ťahu.
kriskros-turn-timed = { $name }, si na ťahu. Máš { $time }.
kriskros-thinking = { $name } premýšľa…
kriskros-how-free = Napíš /play SLOVO a vyber si miesto, alebo ho zadaj: /play H8 vodorovne SLOVO (alebo zvisle). Písmená máš v súkromnej správe a pod tlačidlom „Moje písmená“.
kriskros-how-connected = Napíš /play SLOVO a vyber si miesto, alebo ho zadaj: /play H8 vodorovne SLOVO (alebo zvisle). Prvé slovo ide cez stred, ďalšie sa napájajú. Písmená máš v súkromnej správe a pod tlačidlom „Moje písmená“.
kriskros-nudge = ⏳ { $name }, tvoj ťah sa skončí { $time }.
kriskros-reminder = ⏳ V hre Kris Kros si na ťahu a čas ti vyprší { $time }. /play môžeš napísať aj sem.
kriskros-slow = Pomalá hra: ťahy chodia súkromnou správou a tento plán sa priebežne obnovuje.
kriskros-idle-warning =
    { $count ->
        [one] ⚠️ Posledná šanca: ak v tomto ťahu nepribudne slovo, hra sa končí.
        [few] ⚠️ Ak za najbližšie { $count } ťahy nepribudne slovo, hra sa končí. Výmena sa neráta.
       *[other] ⚠️ Ak za najbližších { $count } ťahov nepribudne slovo, hra sa končí. Výmena sa neráta.
    }
kriskros-last-round = 🔔 Toto je posledné kolo krátkej hry.

kriskros-drew = Začína písmeno s najvyššou hodnotou: { $draws }.
kriskros-played = { $name } vykladá <b>{ $move }</b> za <b>{ kriskros-points }</b>.
kriskros-laid = ✅ Vyložené: <b>{ $move }</b> za <b>{ kriskros-points }</b>.
kriskros-bonus = 🎉 Prémia za všetky písmená: +{ $count }
kriskros-unscored = Bez bodov: { $pairs }
kriskros-swapped =
    { $count ->
        [one] { $name } si mení { $count } písmeno.
        [few] { $name } si mení { $count } písmená.
       *[other] { $name } si mení { $count } písmen.
    }
kriskros-nothing-passed = { $name } hlási pas.
kriskros-nothing-skipped = { $name }: ťah sa preskakuje.
kriskros-nothing-missed = { $name }: čas vypršal.
kriskros-clock-ran-out = ⏱ { $name } už nemá čas na hodinách. Body si necháva, ale ďalej neťahá.
kriskros-nothing-voted-down = Slovo nezískalo väčšinu, takže { $name } stráca ťah.
kriskros-redealt = Nikto nevedel začať, tak majú všetci nové písmená.
kriskros-vote =
    🗳 { $name } trvá na ťahu <b>{ $move }</b>.
    { $faults }
    Ostatní, uznáte ho? Máte { $time }.
kriskros-vote-opened = 🗳 Ostatní hlasujú o ťahu { $move }.
kriskros-vote-carried = Uznané hlasovaním: { $words }. Čo si chat pamätá do ďalších hier, ukáže /words.
kriskros-challenge-failed = { $challenger } namieta, ale ťah platí a { $name } si body necháva.
kriskros-withdrawn =
    { $challenger } namieta a má pravdu.
    { $faults }
    { $name } si berie písmená späť a stráca ťah.
kriskros-last-call = { $name } už nemá písmená. Ak nikto nevznesie námietku, hra sa skončí o { $time }.
kriskros-last-call-time = To bol posledný ťah. Ak nikto nevznesie námietku, hra sa skončí o { $time }.
kriskros-took-over = { $leaver } odchádza, miesto preberá { $name }.

kriskros-end-went-out = Vrecko je prázdne a jeden stojanček tiež. Koniec hry.
kriskros-end-no-more-words = Dve kolá bez slova. Koniec hry.
kriskros-end-time-up = Čas vypršal. Koniec hry.
kriskros-end-others-left = Zostal iba jeden hráč. Koniec hry.
kriskros-end-abandoned = Nikto nevedel začať, tak sa hra ruší.
kriskros-deduction = { $name }, zvyšné písmená { $tiles }: −{ $count }
kriskros-best-word = Najlepšie slovo: { $word }, { kriskros-points } ({ $name })
kriskros-best-turn = Najlepší ťah: { kriskros-points } ({ $name })
kriskros-hints-used =
    { $count ->
        [one] 💡 { $name }: { $count } rada
        [few] 💡 { $name }: { $count } rady
       *[other] 💡 { $name }: { $count } rád
    }

kriskros-rack = Tvoje písmená: <code>{ $tiles }</code>
kriskros-rack-values = Body: { $values }
kriskros-rack-joker = ? je joker: stačí napísať písmeno, ktoré potrebuješ.
kriskros-rack-empty = Už nemáš žiadne písmená.
kriskros-nothing-to-show = V tejto hre nemáš písmená.
kriskros-preview = Čítam to ako <b>{ $move }</b>. Vyložiť?
kriskros-which-reading = Dá sa to čítať viacerými spôsobmi. Ktorý myslíš?
kriskros-which-place = Toto sú najlepšie miesta. Kam ho vyložiť?
kriskros-may-insist = Nič ťa to nestojí, skús iné slovo. Alebo na ňom trvaj: ostatní budú hlasovať a bez väčšiny strácaš ťah.
kriskros-try-again = Nič ťa to nestojí, skús iné slovo.
kriskros-cancelled = Zrušené. Stále si na ťahu.
kriskros-swap-which = Ťukni na písmená, ktoré chceš vymeniť, alebo ich napíš za /swap. Stojí ťa to ťah.
kriskros-unseen =
    Písmená, ktoré nevidíš: { $count } (vo vrecku: { $bag })
    { $tiles }

kriskros-cover-rack = { $name }, nemôžem ti písať súkromne. Toto tlačidlo ukáže tvoje písmená iba tebe.
kriskros-cover-turn = { $name }, hra Kris Kros čaká na teba a nemôžem ti písať súkromne.
kriskros-cover-draft = { $name }, potvrď tu svoj ťah. „Ukáž mi“ prezradí iba tebe, ako ho čítam a koľko dá bodov.
kriskros-cover-refused = { $name }, slovník tento ťah neuznáva, ale nič ťa to nestojí. Tlačidlo ti ukáže prečo.
kriskros-cover-tiles = { $name }, s tvojimi písmenami to nejde, ale nič ťa to nestojí. Tlačidlo ich ukáže iba tebe.
kriskros-cover-swap = { $name }, napíš písmená, ktoré chceš vymeniť, takto: /swap AEX
kriskros-cover-other = { $name }, toto je iba pre teba.

kriskros-word-yes = ✅ { $word } sa dá vyložiť.
kriskros-word-no = ❌ { $word }: { $reason }.
kriskros-word-accents = S diakritikou sa dá: { $words }
kriskros-word-how =
    Za príkaz napíš najviac { $count ->
        [one] { $count } slovo
        [few] { $count } slová
       *[other] { $count } slov
    }, takto: /word SLOVO
kriskros-fault-inflected = ohnutý tvar, platí iba s nastavením forms=all
kriskros-fault-name = vlastné meno
kriskros-fault-abbreviation = skratka alebo značka
kriskros-fault-too-short = prikrátke
kriskros-fault-too-long = pridlhé, môže mať najviac 15 písmen
kriskros-fault-letters = má znaky, ktoré nie sú v abecede
kriskros-fault-unknown = nie je v slovníku
kriskros-fault-banned = v tomto chate zakázané (pozri /words)
kriskros-fault-vulgar = vulgárne, také slová v tejto hre neplatia
kriskros-words =
    Vlastné slová tohto chatu ({ $language }), platia od ďalšej hry.
    Povolené: { $allowed }
    Zakázané: { $banned }
kriskros-words-how = Slovo uznané hlasovaním odvtedy platí. Hostiteľ alebo správca môže napísať /words allow SLOVO, /words ban SLOVO alebo /words remove SLOVO.
kriskros-words-admin-only = Slová tohto chatu môže meniť iba hostiteľ alebo správca chatu.
kriskros-words-full = Zoznam je plný, limit je { $count }. Najprv z neho niečo odober.

kriskros-no-unreadable = Tomuto ťahu nerozumiem. Napíš iba slovo, /play SLOVO, alebo aj jeho prvé pole a smer: /play H8 vodorovne SLOVO
kriskros-no-no-word = Aké slovo tam má ísť? Napíš to takto: /play H8 vodorovne SLOVO
kriskros-no-no-such-square = Pole { $square } neexistuje. Plán siaha od A1 po { $last }.
kriskros-no-no-such-letter = Písmeno { $letter } v tejto hre nie je.
kriskros-no-off-board = { $word } sa od poľa { $square } nezmestí na plán.
kriskros-no-square-taken = Na poli { $square } už leží { $lying }, no tvoje slovo tam potrebuje { $wanted }. Zadaj pole prvého písmena slova.
kriskros-no-placements-clash = Tvoje slová potrebujú na poli { $square } dve rôzne písmená.
kriskros-no-no-new-tile = { $word } tam už leží. V ťahu musíš priložiť aspoň jedno písmeno.
kriskros-no-not-whole-word = Slovo { $word } by sa spojilo s inými písmenami a od poľa { $square } by vzniklo { $run }. Napíš celé slovo alebo ho vylož inde.
kriskros-no-too-short =
    Slovo { $word } je prikrátke. Musí mať aspoň { $count ->
        [one] { $count } písmeno
        [few] { $count } písmená
       *[other] { $count } písmen
    }.
kriskros-no-two-new-words = { $first } aj { $second } sú nové slová. V ťahu môže byť nové iba jedno; ostatné musia dopĺňať slová na pláne.
kriskros-no-one-line-only = Pri placement=connected sa v ťahu vykladá iba jedno slovo.
kriskros-no-misses-centre = Prvé slovo musí ísť cez stred, pole { $square }.
kriskros-no-not-connected = Pri placement=connected sa tvoje slovo musí dotýkať písmen na pláne.
kriskros-no-missing-tiles = Chýba ti: { $tiles }.
kriskros-no-needs-accents = { $word } beriem presne tak, ako to píšeš, a tu sa vyložiť nedá. Ak myslíš { $meant }, napíš to s diakritikou.
kriskros-no-too-many-readings = Dá sa to čítať priveľa spôsobmi. Doplň smery a diakritiku.
kriskros-no-no-place = Pre slovo { $word } na pláne nenachádzam miesto.
kriskros-no-vulgar-word = Týmto ťahom by vzniklo vulgárne slovo a také v tejto hre neplatia. Skús iné.
kriskros-no-unknown-word = Slovník neuznáva { $word }. Skús iné slovo alebo /insist.
kriskros-no-not-your-turn = Nie si na ťahu, hrá { $player }.
kriskros-no-vote-running = Počkaj na koniec hlasovania.
kriskros-no-no-tiles-named = Napíš, ktoré písmená chceš vymeniť, takto: /swap AEX
kriskros-no-bag-empty = Vrecko je prázdne, nie je za čo meniť. Vylož slovo alebo daj /pass.
kriskros-no-no-challenges = V tejto hre overujem každé slovo, takže niet čo namietať. Námietky zapne nastavenie words=challenge.
kriskros-no-nothing-to-challenge = Teraz niet proti čomu namietať. Dá sa to iba do ďalšieho ťahu.
kriskros-no-own-move = Proti vlastnému ťahu namietať nemôžeš.
kriskros-no-nothing-to-insist-on = Nemáš odmietnuté slovo, na ktorom by sa dalo trvať. Najprv ho zadaj cez /play.
kriskros-no-nobody-to-vote = Nemá kto hlasovať, takže rozhoduje slovník. /words allow SLOVO povolí slovo v ďalších hrách.
kriskros-no-already-started = Po rozdaní písmen sa už do hry Kris Kros pridať nedá. Pridaj sa do ďalšej!
