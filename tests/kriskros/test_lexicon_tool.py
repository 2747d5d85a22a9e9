import os
import random
import shutil
import subprocess
from collections import Counter

import pytest

from games.kriskros.lexicon import Fault, Lexicon, builtin
from tools.lexicon.__main__ import main
from tools.lexicon.classify import LISTS, read_list
from tools.lexicon.hunspell import Affixes, read_entries

AFFIXES = """
PFX N Y 1
PFX N 0 ne .
SFX z Y 2 # a comment
SFX z a y a is:nominative is:plural
SFX z a ou [^i]a is:instrumental
"""
ENTRIES = """0
žaba/z po:noun is:feminine
Orava/z
ČSĽA
kôš/B po:noun is:masculine
koša
veziem/N
vezieš
vezieme
viezla
viezli
viezlo
"""


def test_a_dictionary_becomes_a_lexicon(tmp_path):
    (tmp_path / "sk_SK.aff").write_text(AFFIXES, encoding="utf-8")
    (tmp_path / "sk_SK.dic").write_text(ENTRIES, encoding="utf-8")
    main([str(tmp_path), "--output", str(tmp_path / "sk.graph")])
    lexicon = Lexicon.open(tmp_path / "sk.graph")
    expected = {
        "žaby": None,
        "veziem": None,
        "žabou": Fault.INFLECTED,
        "koša": Fault.INFLECTED,
        "viezla": Fault.INFLECTED,
        "oravou": Fault.NAME,
        "čsľa": Fault.ABBREVIATION,
        "nežaba": Fault.UNKNOWN,
    }
    assert {word: lexicon.fault(word) for word in expected} == expected


def test_a_missing_dictionary_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path)])
    assert "sk_SK.dic" in capsys.readouterr().err


def test_no_word_is_listed_twice():
    counts = Counter(word for name in LISTS for word in read_list(name))
    assert [word for word, count in counts.items() if count > 1] == []


@pytest.mark.parametrize(("name", "fault"), LISTS.items())
def test_the_shipped_lexicon_follows_the_lists(name, fault):
    allowed = {fault, Fault.NAME, Fault.ABBREVIATION} if fault is Fault.UNKNOWN else {fault}
    assert [word for word in read_list(name) if builtin().fault(word) not in allowed] == []


@pytest.mark.reference
@pytest.mark.skipif(not shutil.which("hunspell"), reason="hunspell is not installed")
def test_hunspell_accepts_the_expanded_forms(shared):
    folder = shared / "dictionary"
    affixes = Affixes(folder / "sk_SK.aff")
    entries = random.Random(1).sample(read_entries(folder / "sk_SK.dic"), 300)
    forms = {
        form.word for entry in entries if entry.word.isalpha() for form in affixes.forms(entry)
    }
    refused = subprocess.run(
        ["hunspell", "-i", "utf-8", "-l", "-d", folder / "sk_SK"],
        input="\n".join(forms),
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C.UTF-8"},
        check=True,
    ).stdout.split()
    assert len(forms) > 3000
    # Hunspell misreads some conditions next to an accented letter, and so refuses "úseky".
    assert len(refused) < len(forms) / 500
