"""Obscene words and slurs. Model-written. Medical words are not among them."""

import re
from collections.abc import Iterable

_PREFIXES = "(naj)?(ne)?(po)?(do|na|o|ob|od|po|pod|pre|pri|roz|u|vy|za|zo|z|s)?"
_ADJECTIVE = "([ýáéíú]|ej|o[mu]|ý[mc].*|é[hm].*|ejš.*)"
# Roots are tied to the start of the word or to a prefix: "výchovný" and "sprchuj" are innocent.
_VULGAR = re.compile(
    rf"""
    {_PREFIXES} (
        jeb.* | kurv(?!at|im).* | kuriev | kokot(?!ic).* | mrd[aáknl].* | šuk[aá].* | trtk[aá].*
        | sra(ť|l[aoi]?|[nt]{_ADJECTIVE}|[nt]i[eau].*|[nt]ím) | ser(te|me|ie[mš]?|ie[mt]e|ú|úc.*)?
        | sier[aá].* | šťa(ť|l[aoi]?|n{_ADJECTIVE}|ni[eau].*|ním) | ští([mš]|[mt]e)? | štia
        | buzer.*
    )
    | (ne)?(do|vy|roz)? pič(?!ik).* | kund(a|y|e|u|ou|ami|ách|ám|ič.*) | kúnd | čurá[kc].*
    | chuj.* | buz[ní][aáiíekcouy].* | hovn(?!ivá).* | hovien.* | hajz.* | zmrd.* | prde[lľ].*
    | sráč.* | srač(k.*|iek) | posero.* | prúser.* | šťank.* | doriti | riťoliz.*
    | ri(ť|ti|ťou|te|tí|tiam|tiach|ťami|tk[aeuy]|tkou) | cec(ok|k[ayu]|ko[mv]|koch|kami|kat.*)
    | neg(er|ersk.*|r[ai]|ro[mv].?|rov[hm].|rový.*|rovej|roch|rami) | cigoš.* | teploš.*
    | fľandr.* | cundr.*
    """,
    re.VERBOSE,
)
_INNOCENT = re.compile("(ne)?(po|roz|za)?smrd.*|sier[aá].?|štíte")
# People may lay these under any rules, but they would be jarring from a computer.
RUDE = re.compile(
    "cigá[nň].*|prd.*|suk[ay]|šľapk.*|č[uú]ra.*|debil.*|idiot.*|kretén.*|pobehlic.*|pak[oá]|bordel.*"
    "|sex.*"
)


def vulgar_among(words: Iterable[str]) -> set[str]:
    return {word for word in words if _VULGAR.fullmatch(word) and not _INNOCENT.fullmatch(word)}
