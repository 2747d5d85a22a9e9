import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from simplemma.strategies.dictionaries.stream_dictionary_factory import StreamMap

from games.kalambury.deck import LANGUAGES, Category, Phrase
from games.kalambury.judge import Judge, Verdict, for_language
from games.kalambury.judge.dictionary import Dictionary
from games.text import strip_accents
from tests.kalambury.guesses import FOLDER, noun_pairs, read_cases

CORRECT, CLOSE, WRONG = Verdict.CORRECT, Verdict.CLOSE, Verdict.WRONG


def action(text, *aliases):
    return Phrase(text, Category.ACTION, aliases)


def thing(text, *aliases):
    return Phrase(text, Category.OBJECT, aliases)


def being(text, *aliases):
    return Phrase(text, Category.PERSON, aliases)


def title(text, *aliases):
    return Phrase(text, Category.SAYING, aliases, title=True)


def mistakes(language, cases):
    judge = for_language(language)
    return [c for c in cases if (judge.verdict(c.phrase, c.guess) is CORRECT) != c.accept]


def assert_targets(language, cases):
    wrong = mistakes(language, cases)
    assert len(wrong) <= 0.08 * len(cases), wrong
    assert sum(not c.accept for c in wrong) <= 0.02 * sum(not c.accept for c in cases), wrong


@pytest.mark.parametrize(
    ("phrase", "counts", "does_not"),
    [
        (Phrase("strach ma wielkie oczy", Category.SAYING), "strach ma duże oczy", "strach"),
        (action("grać na gitarze"), "granie na gitarze", "grać"),
        (action("wyprowadzić psa na spacer"), "spacerować z psem", "spacerować"),
        (being("Adam Małysz"), "Małysz", "skoczek narciarski"),
    ],
)
def test_rulebook_examples_with_or_without_a_category(phrase, counts, does_not):
    for card in (phrase, Phrase(phrase.text)):
        assert for_language("pl").verdict(card, counts) is CORRECT
        assert for_language("pl").verdict(card, does_not) is not CORRECT


@pytest.mark.parametrize("language", LANGUAGES)
def test_development_guesses(language):
    cases = read_cases(FOLDER / f"{language}-development.tsv")
    known = read_cases(FOLDER / f"{language}-misjudged.tsv")
    assert mistakes(language, [*cases, *known]) == known


@pytest.mark.parametrize("language", LANGUAGES)
def test_held_out_guesses_meet_the_targets(language):
    assert_targets(language, read_cases(FOLDER / f"{language}-held-out.tsv"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_unrelated_nouns_seldom_win(language):
    cases = noun_pairs(language, 500)
    assert len(mistakes(language, cases)) < 0.1 * len(cases)


@pytest.mark.parametrize(
    ("noun", "describes", "does_not"),
    [
        ("guitar", "electric", "pelican"),
        ("car", "police", "sandwich"),
        ("table", "kitchen", "giraffe"),
        ("skateboard", "plastic", "chandelier"),
        ("pie", "pumpkin", "stapler"),
        ("hat", "wizard", "teapot"),
        ("saddle", "camel", "trumpet"),
        ("dog", "puppy", "dolphin"),
        ("mug", "coffee", "canoe"),
        ("submarine", "rescue", "whale"),
    ],
)
def test_a_noun_describes_only_what_it_fits(noun, describes, does_not):
    assert for_language("en").verdict(thing(noun), f"{describes} {noun}") is CORRECT
    assert for_language("en").verdict(thing(noun), f"{does_not} {noun}") is not CORRECT


@pytest.mark.parametrize(
    ("language", "word", "slips", "others"),
    [
        ("sk", "batoh", "batog batho bath", "batoz batol atoh"),
        ("sk", "banik", "banil banyk", "batik"),
        ("pl", "szafa", "szada szfa", "szapa szaja"),
        ("en", "rocket", "rockrt rokcet", "brocket"),
    ],
)
def test_a_typo_in_a_short_word_is_a_likely_slip(language, word, slips, others):
    judge = for_language(language)
    guesses = f"{slips} {others}".split()
    assert [
        each for each in guesses if judge.verdict(thing(word), each) is CORRECT
    ] == slips.split()


@pytest.mark.reference
def test_reference_guesses_meet_the_targets(shared):
    assert_targets("pl", read_cases(shared / "cases" / "guesses.tsv"))


@pytest.mark.parametrize(
    ("phrase", "guess", "verdict"),
    [
        (action("grać na gitarze"), "gitara", CLOSE),
        (action("grać na gitarze"), "grać na pianinie", CLOSE),
        (action("grać na gitarze"), "leżeć na plaży", WRONG),
        (action("grać na gitarze"), "gitara, skrzypce, flet", WRONG),
        (title("Król Lew"), "Lew Król", CLOSE),
        (title("Ogniem i mieczem"), "ogień i miecz", CLOSE),
        (title("Shrek"), "Shrke", CLOSE),
        (being("Adam Małysz"), "Adam", CLOSE),
        (being("kot"), "kod", CLOSE),
        (being("kot"), "czarny kot", CORRECT),
        (being("kot"), "miska kota", CLOSE),
        (being("kot"), "słoń", WRONG),
        (being("kot"), "pies kot mysz chomik", WRONG),
        (being("kot"), "pies albo kot", WRONG),
        (being("kot"), "kot kot kot", CORRECT),
        (being("kot"), "kot " + "!" * 4000, CORRECT),
        (being("kot"), "kot pies " * 400, WRONG),
        (being("kot"), "9" * 5000, WRONG),
        (being("kot"), "", WRONG),
        (being("kot"), "czy to", WRONG),
        (being("żółw"), unicodedata.normalize("NFD", "ŻÓŁW"), CORRECT),
        (Phrase("nie ma róży bez kolców"), "nie ma mowy", WRONG),
        (thing("samolot", "statek powietrzny"), "statki powietrzne", CORRECT),
        (title("Gwiezdne wojny", "Star Wars"), "star wars", CORRECT),
        (title("Gwiezdne wojny", "Star Wars"), "star war", CLOSE),
        (Phrase("zolw"), "żółwie", CORRECT),
        (Phrase("🐢"), "🐢", CORRECT),
        (Phrase("🐢"), "🐍", WRONG),
        (Phrase("rok 1410"), "rok 1411", CLOSE),
        (action("kąpać się"), "kapcie", WRONG),
        (action("nakrywać do stołu"), "stoliczku, nakryj się", CLOSE),
    ],
    ids=lambda value: getattr(value, "text", value)[:30],
)
def test_verdicts(phrase, guess, verdict):
    assert for_language("pl").verdict(phrase, guess) is verdict


@pytest.mark.parametrize(
    ("phrase", "wins", "loses"),
    [
        (Phrase("sofa or couch"), "couch", "or"),
        (Phrase("sofa/couch"), "sofa", "chair"),
        (Phrase("pen, pencil or crayon"), "pencil", "marker"),
        (Phrase("ride a horse or pony"), "riding a pony", "pony"),
        (action("wash or dry the dishes"), "washing dishes", "wash"),
        (thing("red or green apple"), "red apple", "red"),
        (Phrase("trick or treat"), "trick or treat", "treat"),
        (Phrase("to be or not to be"), "to be, or not to be", "not to be"),
        (Phrase("AC/DC"), "acdc", "dc"),
        (Phrase("Baloo (The Jungle Book)"), "baloo", "the jungle book"),
        (Phrase("bat [animal]"), "a bat", "animal"),
        (Phrase("(electric) guitar"), "electric guitar", "electric"),
        (Phrase("(kite)"), "kite", "kit"),
        (Phrase("take a nap"), "nap", "take"),
        (Phrase("make a cake"), "making cakes", "cake"),
        (Phrase("catch a fish"), "fishing", "fish"),
        (Phrase("albert einstein"), "einstein", "albert"),
        (Phrase("dog"), "no, a dog", "no dog"),
    ],
    ids=lambda value: getattr(value, "text", value),
)
def test_phrases_as_people_write_them_in_their_own_decks(phrase, wins, loses):
    assert for_language("en").verdict(phrase, wins) is CORRECT
    assert for_language("en").verdict(phrase, loses) is not CORRECT


@pytest.mark.parametrize(
    ("language", "phrase", "text"),
    [
        ("pl", being("kot"), "kotek"),
        ("pl", being("kot"), "no przecież rysuję kota, ludzie"),
        ("pl", being("żółw"), "bla " * 900 + "zolw!"),
        ("pl", thing("strzykawka"), "s t r z y k a w k a"),
        ("pl", thing("samochód", "auto"), "mam narysować auto i nie umiem"),
        ("pl", action("myć zęby"), "podpowiem wam: mycie zebow, szybko"),
        ("pl", title("Król Lew"), "wylosowałem krol lew niestety"),
        ("sk", action("umývať si zuby"), "kreslim umyvanie zubov predsa"),
        ("en", thing("bat (for baseball)"), "how does one draw a bat, honestly"),
        ("en", thing("sofa or couch"), "my couch is bigger than that one"),
        ("en", thing("guitar"), "an electric guitar"),
        ("pl", action("łowić ryby"), "dziadek lowi ryby"),
        ("en", action("walk the dog"), "come on, he is walking his dog there"),
    ],
    ids=lambda value: getattr(value, "text", value)[:30],
)
def test_drawer_gives_the_phrase_away(language, phrase, text):
    assert for_language(language).gives_away(phrase, text)


@pytest.mark.parametrize(
    ("language", "phrase", "text"),
    [
        ("pl", being("kot"), "kto teraz zgaduje?"),
        ("pl", being("kot"), "kotlet mi stygnie"),
        ("pl", being("mama"), "nie mam pomysłu"),
        ("pl", being("mama"), "mam!"),
        ("pl", thing("morze"), "moze zaczniemy od nowa"),
        ("pl", thing("tama"), "patrzcie tam w rogu"),
        ("pl", thing("laska"), "łaska boska, że zdążyłem"),
        ("pl", action("rysować"), "już rysuję, chwila"),
        ("pl", action("grać na gitarze"), "lubię grać w kalambury"),
        ("pl", Phrase("czas to pieniądz"), "kończy się czas"),
        ("sk", being("pes"), "pekne, skoro to máte"),
        ("en", thing("bat (for baseball)"), "I never liked baseball"),
        ("en", action("waiting"), "wait, sorry guys"),
        ("en", thing("saw"), "can you see it now?"),
        ("en", title("Jaws"), "my jaw hurts from laughing"),
    ],
    ids=lambda value: getattr(value, "text", value),
)
def test_chatter_gives_nothing_away(language, phrase, text):
    assert not for_language(language).gives_away(phrase, text)


@pytest.mark.parametrize("language", LANGUAGES)
@given(text=st.text(min_size=1), guess=st.text(), category=st.sampled_from([None, *Category]))
def test_any_text_is_judged_and_wins_its_own_card(language, text, guess, category):
    judge, phrase = for_language(language), Phrase(text, category)
    assert judge.verdict(phrase, text) is CORRECT
    if judge.verdict(phrase, guess) is CORRECT:
        assert judge.gives_away(phrase, guess)


@pytest.mark.parametrize("language", LANGUAGES)
@given(data=st.data())
def test_small_words_never_win_a_card_that_has_a_real_one(language, data):
    judge = for_language(language)
    grammar = judge._grammar
    small = st.sampled_from(sorted(grammar.joiners | grammar.ignored | grammar.minor))
    words = data.draw(st.lists(small, min_size=1, max_size=4))
    assert judge.verdict(Phrase(" ".join([*words, "tarzan"])), " ".join(words)) is not CORRECT
    assert judge.verdict(Phrase(" ".join(words)), " ".join(words).upper()) is CORRECT


def test_dictionary_has_simplemmas_forms_and_restores_their_accents():
    ours, theirs = Dictionary("sk", for_language("sk")._grammar.accented_letters), StreamMap("sk")
    forms = [form for form in list(theirs)[::499] if (form + theirs[form]).isalpha()]
    assert len(forms) > 1000
    for form in forms:
        assert ours.spellings(strip_accents(form)).get(form) == theirs[form].lower()
    assert list(ours.spellings("koža")) == ["koža"]
    assert ours.spellings("žžžž") == {}


def test_a_cache_folder_is_accepted_and_left_empty(tmp_path):
    assert Judge("en", tmp_path).verdict(being("mouse"), "mice") is CORRECT
    assert list(tmp_path.iterdir()) == []


def test_threads_share_one_judge():
    cases = read_cases(FOLDER / "en-development.tsv")
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(for_language, ["en"] * 4))) == 1
        assert list(pool.map(mistakes, ["en"] * 4, [cases] * 4)) == [[]] * 4


def test_unknown_language_is_named():
    with pytest.raises(ValueError, match="'de'"):
        for_language("de")
