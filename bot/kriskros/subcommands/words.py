"""Looking words up in a Kris Kros dictionary."""

from argparse import Namespace

from bot.config import ConfigError
from bot.kriskros import dictionaries
from bot.options import configuration
from bot.text.localizer import Localizer
from games.kriskros.lexicon import Forms, Lexicon


def word(options: Namespace) -> int:
    lexicon = _lexicon(options)
    for asked in options.words:
        shown = " ".join(asked.split())
        if fault := lexicon.fault(asked.strip(), Forms(options.forms)):
            print(shown, "no", Localizer("en").plain(dictionaries.fault_key(fault)), sep="\t")
        else:
            print(shown, "yes", sep="\t")
    return 0


def _lexicon(options: Namespace) -> Lexicon:
    if options.dictionary == dictionaries.BUILT_IN:
        return dictionaries.open_dictionary(dictionaries.BUILT_IN)
    known = dictionaries.EquipmentCatalogue(configuration(options))
    if options.dictionary not in known.equipment:
        raise ConfigError(
            f"--dictionary must be one of {', '.join(known.equipment)}."
            " Add another with gamenight language add."
        )
    return known.lexicon(options.dictionary)
