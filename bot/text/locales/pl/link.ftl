# Polish. Model-written from the English catalogue.

link-how = Żeby grać przy jednym stole z dwóch czatów, otwórz stół w jednym i wpisz tam /link. Dostaniesz kod dla drugiego. Administrator może przez /link always udostępniać wszystkie stoły.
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
link-always-code = 🔗 Żeby połączyć czaty na stałe, administrator drugiego wpisuje tam <code>/link { $code }</code> w ciągu { $count } min.
link-always-request = 🔗 { $name } prosi o połączenie na stałe czatu { $room } ({ $platform }) z tym czatem. Oba widziałyby każdą nową grę, imiona graczy i ich odpowiedzi. Decyduje administrator.
link-always-waiting = 🔗 Teraz musi na to zezwolić administrator drugiego czatu.
link-always-done = 🔗 Czaty są połączone na stałe: każdy nowy stół widać w obu. Administrator każdego z nich może to cofnąć przez /link always off.
link-always-denied = Administrator odrzucił połączenie.
link-always-off = Czaty nie są już połączone. Trwające gry toczą się dalej w obu.
link-always-none = Ten czat nie jest połączony z innym.
link-always-already = Ten czat jest już połączony z innym. Kończy to /link always off.
link-always-stays = Dotyczy to tylko tego stołu. Połączenie czatów kończy administrator przez /link always off.
