# Polish. Model-written from the English catalogue.

hiding-button-report = 🚩 Zgłoś
hiding-button-hide = 🙈 Ukryj
hiding-label = Kolejka { $number }, { $name }
hiding-label-daily = Rysunek dnia { $number }, { $name }
hiding-nothing = Nie ma tu żadnego rysunku.
hiding-which = Który rysunek? Przy starszym wpisz po komendzie numer kolejki albo imię autora.
hiding-gone = Nie mam już tego rysunku.
hiding-already = Ten rysunek jest już ukryty.
hiding-not-yours = Rysunek może ukryć tylko moderator lub gospodarz. Gracze mogą go zgłosić przez /report.
hiding-not-yours-daily = Ukryć go może tylko moderator lub autor. Inni mogą go zgłosić przez /report.
hiding-own = To twój własny rysunek.
hiding-players-only = Rysunki z tej gry mogą zgłaszać tylko jej gracze.
hiding-you-may = Możesz go ukryć od razu. Nie da się tego cofnąć.
hiding-counted = Twoje zgłoszenie się liczy. Brakuje jeszcze: { $count }.
hiding-reported = 🚩 Zgłoszono rysunek ({ $drawing }). Ukryć go może moderator albo większość graczy. Brakuje jeszcze zgłoszeń: { $count }.
hiding-done-hide = 🙈 Rysunek został ukryty ({ $drawing }).
hiding-done-majority = 🙈 Większość graczy zgłosiła rysunek, więc został ukryty ({ $drawing }).
hiding-upload-stays = Nie udało mi się usunąć wiadomości autora z tym obrazkiem. Może to zrobić administrator.
