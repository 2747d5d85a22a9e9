# Polish. Model-written from the English catalogue.

settings-line = <code>{ $setting }</code> { $meaning }
settings-changed = Własne zasady: { $settings }
settings-usual = Obowiązują zwykłe zasady.
settings-dropped = Poprzednie ustawienie { $settings } nie jest teraz dostępne, więc obowiązuje zwykłe. Co jest do wyboru, pokażą „Ustawienia”.
settings-how = Gospodarz zmienia je tak: /settings { $example }
settings-fixed = Zasady ustala się przed grą, w trakcie nie można ich zmieniać.
settings-unknown = Nie ma ustawienia { $name }. Do wyboru: { $names }. Napisz tak: { $example }
settings-not-a-choice = { $name } może mieć wartość: { $choices }.
settings-not-a-number = { $name } musi być liczbą całkowitą od { $low } do { $high }.
settings-not-a-time = { $name } to czas w sekundach, od { $low } do { $high }. Działają też jednostki: 90, 2m, 1h, 1d.
settings-too-long =
    Za długie: ustawienia mogą mieć najwyżej { $count ->
        [one] { $count } znak
        [few] { $count } znaki
       *[many] { $count } znaków
    }.
settings-is-off = nie
settings-is-on = tak
settings-is-all = wszystkie
settings-is-pl = polski
settings-is-sk = słowacki
settings-is-en = angielski
settings-defaults-how = Administrator ustala je, wpisując /defaults, grę ({ GAMES("", "lub") }) i ustawienia, na przykład turn_time=60; <code>off</code> zamiast nich to cofa. Gospodarz może je zmienić dla swojego stołu.
settings-defaults-none = { $game }: stół otwiera się z ustawieniami ostatniej gry na czacie.
settings-defaults-fixed = { $game }: stół zawsze otwiera się z ustawieniami: { $settings }
