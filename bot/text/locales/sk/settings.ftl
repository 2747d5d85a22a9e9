# Slovak. Model-written from the English catalogue.

settings-line = <code>{ $setting }</code> { $meaning }
settings-changed = Vlastné pravidlá: { $settings }
settings-usual = Platia bežné pravidlá.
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

settings-kriskros-words = check: neznáme slová odmietnem. challenge: musia ich odhaliť súperi.
settings-kriskros-forms = recommended: základné tvary slov. all: všetky pády a časy.
settings-kriskros-min-length = Počet písmen v najkratšom slove.
settings-kriskros-turn-time = Sekundy na ťah. 1d je pomalá hra, off je bez limitu.
settings-kriskros-placement = free: slová kamkoľvek. connected: od stredu, musia sa dotýkať.
settings-kriskros-hints = Či sa smie použiť /hint.
settings-kriskros-dictionary = Jazyk slov a písmen.

settings-kalambury-tokens = Keď sa žetóny minú, hra sa končí. 20 vystačí asi na 35 minút.
settings-kalambury-turn-time = Sekundy na kresbu.
settings-kalambury-deck = Zadania: pl, sk, en alebo tvoje vlastné z /deck.
settings-kalambury-difficulty = all (všetky), easy (ľahké), medium (stredné) alebo hard (ťažké).
settings-kalambury-hints = Čo sa dozvedia hádajúci: words (počet slov), category (kategóriu), kinds (slovné druhy), all (všetko) alebo off (nič).
settings-kalambury-lap = claim: o žetón za okruh sa treba prihlásiť. auto: pridám ho sám.
settings-kalambury-turns = Počet ťahov v hre dvoch alebo troch hráčov.
