# Polish. Model-written from the English catalogue.

link-how = Aby dwa czaty grały przy jednym stole, otwórz grę na jednym i przed startem wpisz tam /link. Dostaniesz kod dla drugiego.
link-code =
    { $count ->
        [one] 🔗 Na drugim czacie, na Discordzie lub Telegramie, wpisz <code>/link { $code }</code> w ciągu { $count } minuty.
        [few] 🔗 Na drugim czacie, na Discordzie lub Telegramie, wpisz <code>/link { $code }</code> w ciągu { $count } minut.
       *[many] 🔗 Na drugim czacie, na Discordzie lub Telegramie, wpisz <code>/link { $code }</code> w ciągu { $count } minut.
    }
link-request = 🔗 { $host }: { $name } chce dołączyć do tego stołu czat { $room } ({ $platform }). Oba czaty będą widzieć grę, imiona graczy i ich odpowiedzi.
link-button-allow = Zezwól
link-button-deny = Odmów
link-waiting = 🔗 Pytam gospodarza tamtego stołu. Gdy się zgodzi, zapisy pojawią się też tutaj.
link-denied = Gospodarz nie zgadza się na połączenie.
link-done = 🔗 Oba czaty grają teraz przy jednym stole. Przekazuję tylko grę i odpowiedzi.
link-room-lost = Nie mam już dostępu do drugiego czatu, więc jego gracze odchodzą od stołu.
link-off = Czaty nie dzielą już tego stołu, więc goście od niego odchodzą.
link-bad-code = Ten kod jest błędny, zużyty albo za stary. Poproś gospodarza o nowy z /link.
link-no-request = Żaden czat nie czeka na połączenie.
link-room-busy = Ten kod jest dla drugiego czatu. Wpisz go tam.
link-lobby-only = Czaty można połączyć tylko przed rozpoczęciem gry.
link-already = Ten stół dzielą już dwa czaty. /link off to zakończy.
link-not-linked = Ten stół nie jest dzielony z innym czatem.
