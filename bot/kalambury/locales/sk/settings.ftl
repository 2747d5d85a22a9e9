settings-kalambury-tokens = Keď sa žetóny minú, hra sa končí. 20 vystačí asi na 35 minút.
settings-kalambury-turn-time = Sekundy na kresbu.
settings-kalambury-deck = Zadania: pl, sk, en alebo tvoje vlastné z /deck.
settings-kalambury-difficulty = all (všetky), easy (ľahké), medium (stredné) alebo hard (ťažké).
settings-kalambury-hints = Čo sa dozvedia hádajúci: words (počet slov), category (kategóriu), kinds (slovné druhy), all (všetko) alebo off (nič).
settings-kalambury-lap = claim: o žetón za okruh sa treba prihlásiť. auto: pridám ho sám.
settings-kalambury-turns = Počet ťahov v hre dvoch alebo troch hráčov.
