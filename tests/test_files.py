import codecs
import random
import unicodedata

import pytest

from games.files import NotText, decode_text

TEXTS = ["żółć\nłódź\n", "ľadový medveď;ťava;kôň\n", "plain = 1\n", "PÄŤ\nkôň\n"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS)
def test_encodings(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["👩‍🎨 malarka", 'key = "\u200b1"', "IŚĆ SPAĆ", "# coding: cp1250 ż"]
)
def test_utf_8_is_not_taken_for_another_encoding(text):
    assert decode_text(text.encode()) == text


def test_big_endian_mark():
    assert decode_text(codecs.BOM_UTF16_BE + "żaba".encode("utf-16-be")) == "żaba"


@pytest.mark.parametrize("ending", ["\r\n", "\r", "\r\r\n", "\u2028"])
def test_line_endings(ending):
    assert decode_text(f"a{ending}b{ending}".encode()) == "a\nb\n"


def test_accents_are_composed():
    assert decode_text(unicodedata.normalize("NFD", "żółć").encode()) == "żółć"


@pytest.mark.parametrize("data", [b"", b"a", b"kot\x00\npies\n"])
def test_short_and_untidy_text_is_text(data):
    assert decode_text(data) == data.decode()


@pytest.mark.parametrize(
    "data",
    [
        random.Random(1).randbytes(2000),
        bytes(100),
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01\x00\x00\x00\x01\x08\x02",
        ("a" + "\u0301\u0323" * 5000).encode(),
        "kot\npies".encode("utf-16-le"),
    ],
    ids=["random", "zeros", "picture", "combining marks", "UTF-16 without its mark"],
)
def test_binary_data(data):
    with pytest.raises(NotText):
        decode_text(data)
