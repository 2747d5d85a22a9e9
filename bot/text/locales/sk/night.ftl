night-title = Herný večer: { $game }
night-weekdays = pondelok utorok streda štvrtok piatok sobota nedeľa
night-months = januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra
night-day = { $weekday } { $day }. { $month }
night-examples = v piatok 20:00, každý piatok 20:00, zajtra 19:30
night-how = Večer naplánuješ príkazom /night s hrou ({ GAMES("", "alebo") }) a časom, napríklad <code>každý piatok o 20</code>, <code>zajtra 19:30</code> alebo <code>15.1. 19:30</code>. Za časom môžu byť nastavenia. Časové pásmo určí <code>/night zone Bratislava</code>.
night-needs-group = Večery sa plánujú v skupine alebo v kanáli.
night-too-long = To je pridlhé. Najviac znakov: { $count }.
night-too-many = Tento chat má naplánovaný najvyšší počet večerov ({ $count }). /night ich ukáže a môžeš niektorý zrušiť.
night-planned-already = Ten večer už je naplánovaný. Pozvánku ukáže <code>/night show { $number }</code>.
night-time-unknown-word = Nerozumiem slovu „{ $word }“. { night-how }
night-time-unclear = Neviem z toho vyčítať deň a hodinu. { night-how }
night-time-one-day = Večer môže byť len v jeden deň. Na každý ďalší deň naplánuj ďalší.
night-time-no-such-day = Taký deň neexistuje: { $day }
night-time-past = Ten čas už prešiel.
night-time-too-far = Večer sa dá naplánovať najviac { $count } rokov dopredu.
night-which-game = Ktorou hrou sa večer začne?
night-which-time = Ktorý čas myslíš? Časy sú v pásme { $zone }. Ak nesedí žiadny, pošli príkaz znova.
night-which = Ktorý večer?
night-question-gone = Tá otázka už neplatí alebo bola pre niekoho iného. Pošli /night s hrou a časom znova.
night-zone = 🕗 Časové pásmo tohto chatu je <b>{ $zone }</b>; teraz je tam { $hour }.
night-zone-which = V ktorom časovom pásme je tento chat?
night-zone-how = Vyber si alebo napíš veľké mesto: <code>/night zone Praha</code>.
night-zone-unknown = Časové pásmo „{ $name }“ nepoznám.
night-zone-kept = Už naplánovaným večerom čas zostáva. Presunúť sa dajú cez /night.
night-card =
    📅 <b>{ $title }</b>
    { $when }
night-card-once = O { $hour } v pásme { $zone }.
night-card-weekly = Každý týždeň o { $hour } v pásme { $zone }.
night-card-organiser = Organizuje { $name }
night-card-below = 📅 <b>{ $title }</b>: pozvánka je nižšie.
night-card-hint = Stôl sa v tom čase otvorí sám.
night-answers-yes = ✅ Prídu ({ $count }): { $names }
night-answers-maybe = 🤔 Možno ({ $count }): { $names }
night-answers-no = ❌ Neprídu ({ $count }): { $names }
night-answers-full = Tento večer má najvyšší počet odpovedí ({ $count }). Prísť môžeš aj tak.
night-noted-yes = { $name } príde. Keď sa začne, ozvem sa.
night-noted-maybe = { $name } možno príde. Keď sa začne, ozvem sa.
night-noted-no = { $name } nepríde.
night-calendar = Otvor tento súbor a večer sa ti pridá do kalendára.
night-event-description = Ak chceš pripomienku, stlač „Prídem“ na pozvánke v kanáli. Stôl sa tam otvorí sám.
night-list = 📅 <b>Naplánované večery</b>
night-list-running = 🎲 Práve prebieha: <b>{ $title }</b>
night-weekly = každý týždeň
night-none = Nie je tu naplánovaný žiadny večer.
night-gone = Ten večer sa už skončil alebo bol zrušený. Ďalšie ukáže /night.
night-not-begun = Žiadny večer sa tu ešte nezačal. Naplánované ukáže /night.
night-organiser-only = To môže len organizátor ({ $name }), správca alebo moderátor.
night-move-how = Na kedy ho presunúť? Vyber si alebo napíš iný čas: <code>/night move { $number } v sobotu 19:00</code>.
night-move-which = Najprv napíš číslo večera podľa zoznamu /night: <code>/night move 1 v sobotu 19:00</code>.
night-moved = 📅 <b>{ $title }</b> má nový termín: { $when }. Ak ti nevyhovuje, zmeň odpoveď na pozvánke.
night-moved-weekly = { night-moved } Presúvajú sa aj ďalšie týždne.
night-changed = Pozvánka je upravená.
night-cancel-sure = Zrušiť <b>{ $title }</b>, { $when }?
night-cancelled = 🚫 Ruší sa <b>{ $title }</b>, { $when }.
night-cancelled-for-good = { night-cancelled } Rušia sa aj ďalšie týždne.
night-missed = 😴 <b>{ $title }</b>, { $when }, sa neotvoril, lebo bot nebežal. Prepáčte!
night-deserted = Na <b>{ $title }</b> už niekoľko týždňov nikto neprišiel, preto sa viac neotvorí. Nový naplánuje /night.
night-reminder = ⏰ <b>{ $title }</b> sa začne { $soon }.
night-begun = 📅 <b>{ $title }</b>, { $when }, sa začal.
night-opens = 🎲 <b>{ $title }</b> sa začína! Stlač „Som tu“ a usadím ťa.
night-table = { $game }, stôl { $number }
night-table-opens = Otvára sa stôl { $number }: { $names }.
night-table-in-thread = { night-table-opens } Má vlastné vlákno.
night-table-alone = Pri ostatných stoloch sa už hrá. Počkaj, kým príde niekto ďalší, alebo napíš /leave a pridaj sa k odvete.
night-games =
    { $count ->
        [one] { $count } hra
        [few] { $count } hry
       *[other] { $count } hier
    }
night-points =
    { $count ->
        [one] { $count } bod
        [few] { $count } body
       *[other] { $count } bodov
    }
night-scoreboard = 📊 <b>Poradie večera</b> ({ night-games })
night-score = { $name }: <b>{ night-points }</b> (výhry: { $wins } z { $games })
night-score-others = … a ďalší ({ $count })
night-score-none = Počas večera sa ešte nedohrala žiadna hra.
night-score-rule = Počíta sa tu každá hra: za prvé miesto { $first }, za posledné { $last }, ostatní { $between }.
night-end-sure = Jedna hra ešte beží. Môže pokračovať, ale do večera sa nezapočíta.
night-over = 🌙 <b>Večer sa skončil</b> ({ night-games }). Vďaka za hru!
night-over-no-games = 🌙 Večer sa skončil. Nedohrala sa žiadna hra.
night-crown = 🏆 { $crown }: <b>{ $names }</b>
night-winner = Večer vyhráva
night-winners = Večer vyhrávajú
night-best-turn = Najlepší ťah
night-best-turn-feat = { $word } za { $count }
night-fastest-guess = Najrýchlejšie uhádnutie
night-fastest-guess-feat = { $seconds } s
night-recap-heading = { $day } · { night-games }
night-recap-alt = Víťaz večera, poradie, najlepšie chvíle a kresby
night-button-yes = Prídem
night-button-maybe = Možno
night-button-no = Nie
night-button-calendar = Do kalendára
night-button-show = Ukázať
night-button-move = Presunúť
night-button-cancel = Zrušiť
night-button-cancel-sure = Áno, zrušiť
night-button-skip = Len tento týždeň
night-button-for-good = Natrvalo
night-button-here = Som tu
night-button-score = Poradie večera
night-button-end = Ukončiť večer
night-button-end-sure = Aj tak ukončiť
