settings-kriskros-words = check: neznáme slová odmietnem. challenge: musia ich odhaliť súperi.
settings-kriskros-forms = recommended: základné tvary slov. all: všetky pády a časy.
settings-kriskros-min-length = Počet písmen v najkratšom slove.
settings-kriskros-turn-time = Sekundy na ťah. 1d je pomalá hra, off je bez limitu.
settings-kriskros-placement = free: slová kamkoľvek. connected: od stredu, musia sa dotýkať.
settings-kriskros-hints = Či sa smie použiť /hint.
settings-kriskros-dictionary = Jazyk slov a písmen.
