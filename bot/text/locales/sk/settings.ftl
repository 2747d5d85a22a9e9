# Slovak. Model-written from the English catalogue.

settings-line = <code>{ $setting }</code> { $meaning }
settings-changed = Vlastné pravidlá: { $settings }
settings-usual = Platia bežné pravidlá.
settings-dropped = Minulé nastavenie { $settings } teraz nie je dostupné, takže platí bežné. Čo je na výber, ukážu „Nastavenia“.
settings-how = Hostiteľ ich zmení takto: /settings { $example }
settings-fixed = Pravidlá sa dohadujú pred hrou, počas nej sa meniť nedajú.
settings-unknown = Nastavenie { $name } nepoznám. Na výber sú: { $names }. Píše sa to takto: { $example }
settings-not-a-choice = { $name } môže byť: { $choices }.
settings-not-a-number = { $name } musí byť celé číslo od { $low } do { $high }.
settings-not-a-time = { $name } musí byť čas v sekundách od { $low } do { $high }. Fungujú aj jednotky: 90, 2m, 1h, 1d.
settings-too-long =
    To je pridlhé: nastavenia môžu mať najviac { $count ->
        [one] { $count } znak
        [few] { $count } znaky
       *[other] { $count } znakov
    }.
settings-is-off = nie
settings-is-on = áno
settings-is-all = všetky
settings-is-pl = poľština
settings-is-sk = slovenčina
settings-is-en = angličtina
settings-defaults-how = Správca ich určí tak, že napíše /defaults, hru ({ GAMES("", "alebo") }) a nastavenia, napríklad turn_time=60; <code>off</code> namiesto nich to zruší. Hostiteľ ich môže pre svoj stôl zmeniť.
settings-defaults-none = { $game }: stôl sa otvára s nastaveniami poslednej hry v chate.
settings-defaults-fixed = { $game }: stôl sa vždy otvára s nastaveniami: { $settings }
