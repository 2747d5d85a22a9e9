import json

import pytest

from games.kriskros.word_list import HunspellFile, WordList

ALPHABET = "aąbcćdeęfghijklłmnńoóprsśtuwyzźżľ"
WORDS = ["kot", "żółw", "dom"]


def lines(form, header=""):
    return header + "\n".join(form.format(word, word.upper(), word.title()) for word in WORDS)


SHAPES = {
    "a count on top": lines("{0}", "3\n"),
    "comments": lines("{0}", "# made by us\n// twice\n"),
    "capitals": lines("{1}", "Warszawa\n"),
    "mostly capitals": "KOT\nŻÓŁW\ndom",
    "capitalised": lines("{2}"),
    "names and abbreviations": lines("{0}", "Warszawa\nPKP\n"),
    "counts": lines("{0} 1234"),
    "ranks and counts": lines("17\t{0}\t0.5"),
    "numbered": lines("1. {0}"),
    "table": lines("{0},noun,12", "word,kind,count\n"),
    "meanings": lines("{1} a thing, or two, at home [n]"),
    "meanings after a tab": lines("{0}\ta thing, at home"),
    "one line": ", ".join(WORDS),
    "one tight line": ",".join(WORDS),
    "forms of a word": "kot\nżółw, dom",
    "array": json.dumps(WORDS, ensure_ascii=False),
    "escaped array": json.dumps(WORDS, indent=1),
    "object": json.dumps(dict.fromkeys(WORDS, 1), indent=1, ensure_ascii=False),
    "phrases beside the words": lines("{0}", "kot domowy\n"),
}


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_the_same_words_however_they_are_listed(text):
    assert list(WordList(text, ALPHABET)) == WORDS


def test_a_line_that_holds_more_than_its_word_is_counted_once():
    words = WordList(SHAPES["table"], ALPHABET)
    assert (len(list(words)), words.left_out) == (3, {"columns": 3})


@pytest.mark.parametrize(
    "text",
    [
        "2\nale\ndom/AB",
        "dom/AB\nkot/C\nale",
        "# notice\n2\ndom/12,3 po:noun",
        "SET UTF-8\nSFX A Y 1",
    ],
)
def test_hunspell_is_refused(text):
    with pytest.raises(HunspellFile):
        WordList(text, ALPHABET)


def test_letters_that_look_wrong_are_noticed():
    words = WordList("kot\nślimak".encode("iso-8859-2").decode("cp1250"), ALPHABET)
    assert (list(words), words.garbled) == (["kot"], (2, "¶limak"))


def test_one_odd_name_in_a_long_list_raises_no_alarm():
    words = WordList("kot\n" * 2000 + "Vanuaą", ALPHABET)
    assert (len(list(words)), words.garbled) == (2000, None)
