"""Rebuilds the everyday Slovak words, after `pip install wordfreq`: python -m tools.everyday"""

import re
from pathlib import Path

from wordfreq import iter_wordlist, zipf_frequency  # type: ignore[import-not-found]

from games.kriskros.lexicon import Forms, Lexicon, builtin
from games.text import fold

_SHIPPED = Path(__file__).parents[1] / "games" / "kriskros" / "data" / "everyday-sk.txt"

# On the Zipf scale 3 is once in a million words, and each step is ten times as often.
_EVERYDAY = 3.5
_COMMON = 4.5
_OWED_TO_ANOTHER = 1.0

# Vulgar, sexual, violent and insulting words, unfit for a child's opponent. Model-written.
_UNFIT = re.compile(
    r"""
    .*(jeb|kurv|kokot|chuj|hovn[oáa]|sex|porn|erot|masturb|orgaz|znásil|prostit|pedof|úchyl).*
    | (pič|prd|riť|mrd|šuk|hajz|ceck|buzer|buzn|cigán|neger|negr|penis|vagín|erekc|sperm).*
    | (debil|idiot|kretén|bastard|dement|retard|blb|sprost|bordel|kondóm|lesb|anál|oráln).*
    | (na|po|vy|do|o|za|pre)?(srať|sral.?|sran[ýáéí]|ser|ser[iu]|ser(ie|ú).{0,2}|sračk.|šťať)
    | suk[ay] | štetk[ay] | šľapk[ay] | sviň[ae] | svine | zadok | zadky | prsia | kozy | gay
    | žid | židia | židov | sakra | doriti | pako | fajka
    | panic | drog[ay] | opitý | satan | vrah | zabiť | teror | styk
    """,
    re.VERBOSE,
)
# Rare words that are frequent only as fragments, names or foreign words. Model-written.
_NOISE = re.compile(
    """
    ah|alt|as|aut|bezo|bon|br|cha|che|chi|cti|dej|der|des|dna|don|dvoj|ehm|há|hi|hip|hm|hor|hu|já
    |jak|jen|kane|la|log|lux|lži|maj|maxi|midi|mol|mono|môžme|nebi|nik|nov|novo|odo|oh|onak|papa
    |pat|pi|pia|polo|prv|rev|rias|sira|tis|tr|ver|ves|vsi|záloh|zoči|žlto
    |astra|bacha|bob|brit|briti|donna|eden|erika|ester|fiat|filip|frank|hana|henry|iris|jura|kola
    |kozák|lego|malta|margo|maria|marka|nato|nemec|nivy|porto|rím|rocky|roty|ruby|rus|šali|tatra
    |tatry|tesla|tomáš|tony|viola|zeman|žiar
    |blond|boom|boss|boy|cup|derby|folk|gang|gate|grand|gray|hot|lady|lord|port|revue|ski|stone
    """,
    re.VERBOSE,
)


def is_everyday(word: str, lexicon: Lexicon) -> bool:
    """The counts come from the web, where English and words typed without accents abound."""
    if lexicon.attested.fault(word) or _NOISE.fullmatch(word) or _UNFIT.fullmatch(word):
        return False
    frequency: float = zipf_frequency(word, "sk")
    if frequency >= _COMMON:
        return True
    look_alikes = lexicon.spellings(word, Forms.ALL) if word == fold(word) else []
    rivals = [zipf_frequency(word, "en"), *(zipf_frequency(each, "sk") for each in look_alikes)]
    return frequency >= _EVERYDAY and all(rival < frequency + _OWED_TO_ANOTHER for rival in rivals)


def main() -> None:
    words = sorted(word for word in iter_wordlist("sk") if is_everyday(word, builtin()))
    _SHIPPED.write_text("\n".join(words) + "\n", encoding="utf-8", newline="\n")
    print(f"{len(words):,} words in {_SHIPPED}")


if __name__ == "__main__":
    main()
