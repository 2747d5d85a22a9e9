# Slovak. Model-written from the English catalogue.

records-of = <b>{ $name }</b> · { $league }
records-top = 🏆 <b>{ $league }</b>
records-assisted = { $game } s radami alebo počítačom
records-place = { $place } { $name }: { $summary }
records-summary =
    rating { $rating }, { $games ->
        [one] { $games } hra
        [few] { $games } hry
       *[other] { $games } hier
    }, { $wins ->
        [one] { $wins } výhra
        [few] { $wins } výhry
       *[other] { $wins } výhier
    }
records-held = { $feat } – { $name }
records-best-word =
    { $count ->
        [one] Najlepšie slovo: { $word }, { $count } bod
        [few] Najlepšie slovo: { $word }, { $count } body
       *[other] Najlepšie slovo: { $word }, { $count } bodov
    }
records-best-turn =
    { $count ->
        [one] Najlepší ťah: { $count } bod, so slovom { $word }
        [few] Najlepší ťah: { $count } body, so slovom { $word }
       *[other] Najlepší ťah: { $count } bodov, so slovom { $word }
    }
records-fastest = Najrýchlejšie uhádnutie: { $seconds } s
records-drawer = Uhádnuté kresby: { $guessed }/{ $count }
records-none = { $name } ešte nemá v tomto chate dohranú hru.
records-none-named = Nikto s takým menom tu ešte nedohral hru. Tých, čo áno, ukáže /top.
records-empty = V tomto chate sa ešte nedohrala žiadna hra. Začni cez { GAMES("/", "alebo") }.
records-in-dm = Rekordy patria každému chatu zvlášť a v tomto sa ešte žiadna hra nedohrala. Napíš to v skupine, kde hráte.

records-button-forget = Áno, vymazať
records-forget-sure = Vymažem tvoje výsledky a ratingy vo všetkých chatoch, tvoje balíčky, kresby aj dohrané hry a vyradím ťa z rozohraných. Nedá sa to vrátiť. Stlač tlačidlo alebo napíš /forget yes. Údaje chatu môže vymazať správca cez /forget chat.
records-forget-chat-sure = Vymažem výsledky, ratingy, nastavenia, zoznamy slov a dohrané hry tohto chatu. Nedá sa to vrátiť. Stlač tlačidlo alebo napíš /forget chat yes.
records-forget-admin-only = Údaje chatu môže vymazať iba jeho správca.
records-forget-stop-first = V tomto chate beží hra. Najprv ju ukonči cez /stop.
records-forgotten = Tvoje údaje sú vymazané.
records-forgotten-chat = Údaje tohto chatu sú vymazané.
records-forget-no-name = /forget neberie meno: každý môže vymazať len svoje údaje. Pre svoje napíš iba /forget; údaje chatu vymaže správca cez /forget chat.
records-chart = Graf ratingu po každej hre
records-chart-axis = Hry
records-period-week = Tento týždeň
records-period-month = Tento mesiac
records-period-season = Táto sezóna
records-period-all = Celkovo
records-none-yet = V tom čase sa nedohrala žiadna hra.
records-tally = { $place } { $name }: výhry { $wins } z { $games }
records-columns = hra, miesto, meno, hry, výhry, rating
