# Slovak. Model-written from the English catalogue.

link-how = Ak majú dva chaty hrať pri jednom stole, otvor v jednom hru a pred štartom tam napíš /link. Dostaneš kód pre druhý.
link-code =
    { $count ->
        [one] 🔗 V druhom chate, na Discorde alebo Telegrame, napíš <code>/link { $code }</code> do { $count } minúty.
        [few] 🔗 V druhom chate, na Discorde alebo Telegrame, napíš <code>/link { $code }</code> do { $count } minút.
       *[other] 🔗 V druhom chate, na Discorde alebo Telegrame, napíš <code>/link { $code }</code> do { $count } minút.
    }
link-request = 🔗 { $host }: { $name } chce k tomuto stolu pripojiť chat { $room } ({ $platform }). Oba chaty by videli hru, mená hráčov aj ich tipy.
link-button-allow = Povoliť
link-button-deny = Odmietnuť
link-waiting = 🔗 Pýtam sa hostiteľa toho stola. Keď to povolí, stôl sa objaví aj tu.
link-denied = Hostiteľ prepojenie odmietol.
link-done = 🔗 Oba chaty teraz hrajú pri jednom stole. Prenáša sa iba hra a tipy.
link-room-lost = Spojenie s druhým chatom sa stratilo, takže jeho hráči odchádzajú od stola.
link-off = Chaty už tento stôl nezdieľajú, a tak hostia od neho odchádzajú.
link-bad-code = Kód je nesprávny, použitý alebo starý. Hostiteľ dostane nový cez /link.
link-no-request = Na prepojenie nečaká žiadny chat.
link-room-busy = Ten kód je pre druhý chat. Napíš ho tam.
link-lobby-only = Chaty sa dajú prepojiť iba pred začiatkom hry.
link-already = Tento stôl už zdieľajú dva chaty. /link off to ukončí.
link-not-linked = Tento stôl nie je zdieľaný s iným chatom.
