# Slovak. Model-written from the English catalogue.

link-how = Ak chcete hrať pri jednom stole z dvoch chatov, otvor v jednom stôl a napíš tam /link. Dostaneš kód pre druhý chat. Správca môže cez /link always zdieľať všetky stoly.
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
link-always-code = 🔗 Chaty sa prepoja natrvalo, keď správca druhého z nich napíše tam do { $count } min <code>/link { $code }</code>.
link-always-request = 🔗 { $name } žiada natrvalo prepojiť chat { $room } ({ $platform }) s týmto. Oba by videli každú novú hru, mená hráčov aj ich tipy. Rozhodne správca.
link-always-waiting = 🔗 Teraz to musí povoliť správca druhého chatu.
link-always-done = 🔗 Chaty sú natrvalo prepojené: každý nový stôl vidno v oboch. Správca ktoréhokoľvek to zruší cez /link always off.
link-always-denied = Správca prepojenie odmietol.
link-always-off = Chaty už nie sú prepojené. Rozohrané hry sa dohrajú v oboch.
link-always-none = Tento chat nie je prepojený s iným.
link-always-already = Tento chat už je prepojený s iným. Zruší to /link always off.
link-always-stays = Platí to iba pre tento stôl. Prepojenie chatov zruší správca cez /link always off.
