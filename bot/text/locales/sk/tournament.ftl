# Slovak. Model-written from the English catalogue.

tournament-table = <b>{ $title }</b> · { $game }
tournament-table-ready-by = Hra sa začne, keď obe strany stlačia Môžeme hrať (alebo napíšu /begin). Kto to nestihne, { $time } prehrá kontumačne. Začína prvá uvedená strana.
tournament-table-you-are-ready = Zapísané. Hra sa začne, keď bude pripravená aj druhá strana.
tournament-table-fixed = Toto je turnajový stôl: hráči aj nastavenia sú dané a nemá hostiteľa. Pozri /tournament.
tournament-table-motion = { $name } chce { $wish }. Treba súhlas druhej strany alebo moderátora.
tournament-table-given-up = { $title }: jedna strana sa vzdala.
tournament-table-expired = { $title }: čas na čakanie vypršal.
tournament-table-help = Toto je turnajový stôl. Hra sa začne, keď obe strany napíšu /begin. Na /pause, /skip a /stop treba obe strany a /leave znamená vzdať sa. Poradie ukáže /tournament.
tournament-button-ready = Môžeme hrať
tournament-button-standings = Poradie
tournament-table-resting = Aby boli strany vyrovnané, túto hru vynechá: { $names }.
tournament-table-closed = { $title }: túto hru už turnaj nepotrebuje, a tak sa stôl zatvára.

## Buttons and options

tournament-button-join = Prihlásiť sa
tournament-button-leave = Odhlásiť sa
tournament-button-start = Štart
tournament-button-new-team = Nový tím
tournament-button-settings = Nastavenia
tournament-button-back = Späť
tournament-button-menu = Organizátor…
tournament-button-page = Otvoriť ako stránku
tournament-button-games = Dvojice
tournament-button-all = Celé poradie
tournament-button-last = Minulý turnaj
tournament-button-result = Zadať výsledok
tournament-button-next = Ďalšie kolo hneď
tournament-button-remove = Odobrať hráča
tournament-button-link = Pridať ďalší chat
tournament-button-unlink = Odpojiť druhý chat
tournament-button-end = Ukončiť
tournament-button-end-sure = Áno, ukončiť
tournament-button-wins = Vyhráva { $name }
tournament-button-draw = Remíza
tournament-button-nobody = Bez víťaza
tournament-button-replay = Hrať znova
tournament-option-system = Systém: { $value }
tournament-option-pace = Tempo: { $value }
tournament-option-rounds = Kolá: { $value }
tournament-option-team-size = Veľkosť tímu: { $value }
tournament-option-wait = Čakanie: { $value }
tournament-auto = automaticky
tournament-system-is-swiss = švajčiarsky
tournament-system-is-robin = každý s každým
tournament-system-is-knockout = vyraďovací
tournament-pace-is-live = naživo
tournament-pace-is-days = na viac dní

## Sign-up

tournament-offer = 🏆 Nebeží tu žiadny turnaj. Ak ho chceš založiť, vyber hru:
tournament-sign-up = 🏆 <b>Turnaj: { $title }</b>
tournament-about-swiss = Každý hrá všetky kolá, vždy proti súperovi s podobným skóre.
tournament-about-robin = Každý sa s každým stretne raz.
tournament-about-knockout = Kto prehrá, vypadáva.
tournament-about-live = Hrá sa naživo. Stôl čaká na hráčov { $time }.
tournament-about-days = Hrá sa viac dní. Stôl čaká na hráčov { $time }.
tournament-two-chats = 🔗 Hrajú dva chaty.
tournament-nobody-yet = Zatiaľ nie je nikto prihlásený.
tournament-players = Hráči ({ $number }): { $names }
tournament-teams = Tímy ({ $number }):
tournament-how = Ak chceš hrať, stlač Prihlásiť sa. Keď budete všetci, { $name } stlačí Štart.
tournament-an-admin = správca
tournament-entered = { $name } sa prihlasuje na turnaj.
tournament-entered-team = { $name } hrá za tím { $team }.
tournament-entered-alone = { $name } zakladá tím { $team } a hľadá spoluhráča: <code>/tournament join { $team }</code>
tournament-back = { $name } je späť v turnaji. Za vynechané hry body nie sú.
tournament-left = { $name } sa odhlasuje z turnaja.
tournament-begun = 🏆 <b>{ $title }</b>: turnaj sa začal.
tournament-cancelled = Turnaj je zrušený.

## Rounds and standings

tournament-heading = 🏆 <b>{ $status }</b> · { $title }
tournament-round = Kolo { $round } z { $total }
tournament-final = Finále
tournament-final-standings = Konečné poradie
tournament-board = 🏆 Kolo { $round }, stôl { $board }
tournament-game = { $board }: <b>{ $game }</b>
tournament-bye = voľno, ráta sa ako výhra
tournament-forfeit = kontumácia
tournament-no-winner = bez víťaza
tournament-absent = Pre neúčasť odhlasujem: { $names }. Do ďalšieho kola sa dá vrátiť tlačidlom Prihlásiť sa.
tournament-draw-replayed = Vo vyraďovacom turnaji treba víťaza, takže sa hrá znova a začína druhá strana.
tournament-draw-seed = Po druhej remíze postupuje vyššie nasadená strana: { $name }.
tournament-undecided = Táto hra sa skončila bez výsledku. { $name }: čo má platiť? Bez odpovede sa bude hrať znova { $time }.
tournament-undecided-again = Táto hra sa opäť skončila bez výsledku. { $name }: čo má platiť? Bez odpovede ju { $time } prehrajú obe strany.
tournament-next-round = Ďalšie kolo sa začne { $time }.
tournament-games-left = Nedohrané hry v tomto kole: { $games }.
tournament-won = 🎉 Turnaj vyhráva <b>{ $names }</b>!
tournament-won-shared = 🎉 O prvé miesto sa delia: <b>{ $names }</b>.
tournament-nobody-won = Turnaj sa končí bez víťaza.
tournament-picture = Poradie v turnaji
tournament-more = a ďalší: { $more }
tournament-column-name = Meno
tournament-column-points = Body
tournament-column-buchholz = Buch.
tournament-column-berger = S–B
tournament-column-spread = +/−
tournament-order-swiss = Výhra je 1 bod, remíza ½. Pri rovnosti rozhodujú body súperov (Buchholz), potom rozdiel skóre.
tournament-order-robin = Výhra je 1 bod, remíza ½. Pri rovnosti rozhodujú vzájomné hry, potom body porazených súperov (Sonneborn–Berger) a nakoniec rozdiel skóre.
tournament-order-knockout = O poradí rozhoduje dosiahnuté kolo.

## The organiser

tournament-menu = Pre organizátora. Príkazy vypíše /tournament help.
tournament-done = Hotovo.
tournament-result-which = Ktorá hra?
tournament-decided = ✍️ { $name } zapisuje výsledok.
tournament-replayed = ✍️ { $name } dáva hru zopakovať.
tournament-remove-whom = Koho mám z turnaja odobrať? Na tento turnaj sa už neprihlási.
tournament-removed = Z turnaja odoberám: { $names }.
tournament-end-sure = Ukončiť turnaj hneď? Rozohrané hry sa zatvoria a poradie ostane, aké je.
tournament-ended-by = { $name } ukončuje turnaj.
tournament-link-code = 🔗 Do hodiny napíš v druhom chate, na Discorde alebo Telegrame, <code>/tournament link { $code }</code>.
tournament-link-cover = Kód pre druhý chat je len pre organizátora. Ak neprišiel, stlač tlačidlo.
tournament-linked = 🔗 Tento turnaj teraz hrajú dva chaty a oba vidia mená aj hry.
tournament-unlinked = Druhý chat opúšťa turnaj a jeho hráči sú odhlásení.
tournament-help =
    🏆 <code>/tournament</code> ukáže turnaj alebo ponúkne nový. Za príkaz môžeš napísať:
    <code>join</code> (aj s názvom tímu), <code>leave</code>, <code>standings</code>, <code>games</code>, <code>csv</code>
    Nový turnaj: { GAMES("", "alebo") }, potom <code>swiss</code>, <code>robin</code> alebo <code>knockout</code> a <code>live</code> alebo <code>days</code>
    <code>settings rounds=5 turn_time=120</code>, <code>start</code>, <code>link</code> (ďalší chat), <code>next</code>, <code>remove MENO</code>, <code>end</code>
    <code>result 2.1 MENO</code> určí víťaza v 2. kole pri 1. stole; aj <code>remiza</code>, <code>nikto</code>, <code>znova</code> alebo <code>310:280</code>

## Refusals

tournament-gone = Taký turnaj už neexistuje.
tournament-busy = V chate môže byť naraz jeden turnaj a ten už beží. Ukáže ho /tournament.
tournament-needs-group = Turnaj sa hrá v skupine. Napíš /tournament tam.
tournament-needs-teams = Turnaj v tejto hre sa hrá v tímoch, takže toto nastavenie nejde.
tournament-organiser-only = To môže len organizátor ({ $name }) alebo správca chatu, v ktorom turnaj vznikol.
tournament-is-sign-up = Turnaj sa ešte nezačal.
tournament-is-running = Turnaj sa už začal.
tournament-is-ended = Tento turnaj sa skončil. Nový ponúkne /tournament.
tournament-full = To je priveľa účastníkov. V tomto systéme ich môže byť najviac { $count }.
tournament-too-few = Na turnaj treba aspoň dvoch hráčov. Ak chceš hrať aj ty, stlač Prihlásiť sa.
tournament-too-few-teams = Na turnaj treba aspoň dva tímy. Najmenší počet hráčov v tíme: { $fewest }.
tournament-entered-already = Tvoju prihlášku už mám.
tournament-not-entered = V tomto turnaji nehráš.
tournament-barred = Na tento turnaj sa už nemôžeš prihlásiť.
tournament-knocked-out = V tomto turnaji už žiadnu hru nemáš.
tournament-too-late-to-enter = Na prihlásenie do tohto turnaja je už neskoro.
tournament-team-full = Tím { $team } je plný.
tournament-team-fixed = Po začiatku turnaja sa tímy nemenia. Stále môžeš založiť nový: /tournament join
tournament-no-such-entrant = Medzi prihlásenými nie je { $name }.
tournament-games-pending = Nedohrané hry v tomto kole: { $games }. Počkaj na ne alebo zadaj ich výsledky.
tournament-result-how = Neviem, ktorú hru alebo aký výsledok myslíš. <code>/tournament result</code> ponúkne tlačidlá; alebo napíš <code>/tournament result 2.1 MENO</code> pre víťaza v 2. kole pri 1. stole.
tournament-too-late-to-correct = Na to je neskoro: turnaj už od tej hry pokročil.
tournament-link-bad = Ten kód je nesprávny, použitý alebo starý. Organizátor dostane nový cez /tournament link.
tournament-linked-already = Tento turnaj už hrajú dva chaty a viac ich byť nemôže.
tournament-not-linked = Tento turnaj nehrá žiadny ďalší chat.
