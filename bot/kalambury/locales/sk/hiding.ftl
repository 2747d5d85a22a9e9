# Slovak. Model-written from the English catalogue.

hiding-button-report = 🚩 Nahlásiť
hiding-button-hide = 🙈 Skryť
hiding-label = Ťah { $number }, { $name }
hiding-label-daily = Kresba dňa { $number }, { $name }
hiding-nothing = Nie je tu žiadna kresba.
hiding-which = Ktorá kresba? Pri staršej napíš za príkaz číslo ťahu alebo meno autora.
hiding-gone = Tú kresbu už nemám.
hiding-already = Tá kresba už je skrytá.
hiding-not-yours = Kresbu môže skryť iba moderátor alebo hostiteľ. Hráči ju môžu nahlásiť cez /report.
hiding-not-yours-daily = Skryť ju môže iba moderátor alebo jej autor. Ostatní ju môžu nahlásiť cez /report.
hiding-own = To je tvoja vlastná kresba.
hiding-players-only = Kresby z tej hry môžu nahlásiť iba jej hráči.
hiding-you-may = Môžeš ju skryť hneď. Nedá sa to vrátiť.
hiding-counted = Tvoje nahlásenie sa počíta. Ešte chýba: { $count }.
hiding-reported = 🚩 Niekto nahlásil kresbu ({ $drawing }). Skryť ju môže moderátor alebo väčšina hráčov. Ešte chýba nahlásení: { $count }.
hiding-done-hide = 🙈 Kresba je skrytá ({ $drawing }).
hiding-done-majority = 🙈 Väčšina hráčov nahlásila kresbu, a tak je skrytá ({ $drawing }).
hiding-upload-stays = Autorovu vlastnú správu s tým obrázkom sa mi nepodarilo zmazať. Správca to môže urobiť.
