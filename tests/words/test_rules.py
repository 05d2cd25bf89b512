"""The rules of docs/files.md, each with the cases that it is there for."""

import re
from pathlib import Path

import pytest

import wordle_widget as ww
from wordle_widget.words import headings
from wordle_widget.words.spelling_words import read_spelling_words

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

PAIR = ("otter", "heron")
CLUES = [("otter", "It swims"), ("heron", "It wades")]
NOTES = ("a small river beast", "a large water bird", "lives under the earth")


def spellings(path, **options):
    return " ".join(read_spelling_words(path, **options).written)


def puzzles(source, **options):
    return [(row.word, row.clue) for row in ww.JumbleGame(source, **options).puzzles]


def puzzle_words(path, **options):
    return " ".join(word for word, _ in puzzles(path, **options))


def answers(path, **options):
    return " ".join(ww.WordList.from_file(path, **options).answers)


def with_notes(mark):
    return "\n".join(map(mark.join, zip([*PAIR, "badger"], NOTES, strict=True)))


def short(value):
    return getattr(value, "__name__", None) or repr(value)[:36]


@pytest.mark.parametrize(
    "content",
    [
        # Rows
        "2\notter/Tpm\nheron/m\n",
        "otter/SM\nheron\n",
        "otter*\nheron**\n",
        "otter\n*heron",
        "- otter\n-heron",
        "2024\nIt is 9/10,otter\nIt is 8/10,heron",
        "1. otter\n2. heron •",
        "- [ ] otter\n- [x] heron",
        "☐ otter\n☐ heron",
        "1. **otter**\n2. **heron**",
        "a) otter\nb) heron",
        "otter\n: It swims.\n\nheron\n: It wades.",
        "otter:it swims\nheron:it wades",
        "otter - swims, dives\nheron – wades, flies",
        "otter (tricky)\nheron",
        "otter" + " " * 40_000 + "heron",
        "clue,word\n#1 swimmer,otter\na bird,heron",
        "clue;word\nsmall, furry;otter\ntall, grey;heron",
        "sep=;\nIt swims: fast;otter\nIt wades: slowly;heron",
        'clue;word\n"a,\nb,\nc,\nd,\ne";otter\nIt wades;heron',
        "| Word | Clue |\n|---|---|\n| otter | It swims |\n| heron | It wades |",
        "Week 3: rivers\notter, heron",
        "Week 3\notter heron",
        # Headers and titles
        "Spelling,Look,Cover,Write,Check\notter,,,,\nheron,,,,",
        "Spelling,Look,Cover,Write,Check\notter\nheron",
        "Front,Back\notter,It swims\nheron,It wades",
        "word,count\notter,3\nheron,1",
        "Year 3 Spellings - Autumn Term\notter\nheron",
        "Class 4B | Spellings\notter\nheron",
        "Name: ______\notter\nheron",
        "Spelling words\nWord\notter\nheron",
        "My words:\nBeast,Clue\notter,It swims\nheron,It wades",
        "Words\n1,otter\n2,heron",
        "Spellings,Week 3,Mrs Oak\nClue,Word\nIt swims,otter\nIt wades,heron",
        # Columns
        "Root word,Word\nswim,otter\nwade,heron",
        "German,English\nOtter,otter\nHeron,heron",
        "Clue,Beast\nswims,otter\nwades,heron",
        "Group,Beast,Clue\nriver,otter,It swims\nriver,heron,It wades",
        "a river beast,otter\na tall bird,heron",
        "Word\notter" + "," * 60 + "7\nheron",
        # Cells
        "Word\notter\nBonus words\nheron\nWeek 2",
        "Word,No.\notter,1\n\nWord,No.\nheron,0",
        "No,Word\n1,otter\n2,heron\n3,\n4,",
    ],
    ids=short,
)
def test_a_list_as_people_save_it(file, content):
    path = file(content)
    assert spellings(path) == answers(path) == answers(path, length=5) == "otter heron"


@pytest.mark.parametrize("mark", ["- ", " :: ", "=", " (n.) ", " => ", " … ", "—", "/////"])
def test_any_punctuation_between_words_and_their_notes(file, mark):
    path = file(with_notes(mark))
    assert answers(path, length=5) == "otter heron"
    assert spellings(path) == puzzle_words(path) == "otter heron badger"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("accident\nactual\naddress\nanswer\nappear", "accident actual address answer appear"),
        ("accident, answer, appear", "accident answer appear"),
        ("किताब\nधीरे-धीरे\nपानी", "किताब पानी"),
        ("back\nbag\nbat", "back bag bat"),
        ("because\nfriend\nWednesday", "because friend wednesday"),
        ("Word\nWednesday\nbecause\nfriend", "wednesday because friend"),
        ("Because\nFriend\nTotal", "because friend total"),
        ("Spring term\nbecause, friend\nsaid", "because friend said"),
        ("Week 1,Week 2,Week 3\ncat,sun,ice cream\ndog,moon,tree", "cat sun dog moon tree"),
        ("to, ice cream, said", "to said"),
        ("Hund,dog\nEis,ice cream\nKatze,cat", "hund eis katze"),
        ("otter,mammal,It swims\nheron,bird,It wades", "otter heron"),
        ("Word,Kind\notter,mammal\nheron,bird", "otter heron"),
    ],
    ids=short,
)
def test_a_clean_list_gets_no_warning(file, content, words):
    assert spellings(file(content)) == words


@pytest.mark.parametrize(
    ("content", "options", "words", "left_out"),
    [
        ("ice cream\thelado\nwater\tagua\nhot dog\tperrito", {"column": 0}, "water", "hot dog"),
        ("1. otter\n2. emery paper\n3. stoat", {"length": 5}, "otter stoat", "emery paper"),
        ("otter\nstoat/shrew\nheron", {"length": 5}, "otter heron", "stoat/shrew"),
        ("otter\n" * 200 + "stoat,shrew", {"length": 5}, "otter", "stoat,shrew"),
    ],
    ids=short,
)
def test_a_cell_is_never_split(file, content, options, words, left_out):
    read = ww.WordList.from_file if "length" in options else read_spelling_words
    assert (answers if "length" in options else spellings)(file(content), **options) == words
    assert any(left_out in each for each in read(file(content), **options).skipped.values())


def test_a_cells_clue_and_neighbours_do_not_matter(file):
    words = ["total", "range", "name", "date", "mark", "answer", "average"]
    clues = ["Add them to get the ____", "9/10", "Who?", "3", "A grade", "Clue", "9/10"]
    path = file("\n".join(["Word,Clue", *map(",".join, zip(words, clues, strict=True))]))
    assert puzzles(path) == list(zip(words, clues, strict=True))
    assert spellings(path) == " ".join(words)


@pytest.mark.parametrize(
    ("read", "content", "by_the_rules", "with_a_header"),
    [
        (spellings, "word\nwork\nworm", "work worm", "work worm"),
        (spellings, "back,front\nleft,right\nover,under", "right under", "right under"),
        (spellings, "Birds\nheron\nsnipe", "birds heron snipe", "heron snipe"),
        (spellings, "BIRDS\nHeron\nSnipe", "birds heron snipe", "heron snipe"),
        (spellings, "Week 3\nBirds\nheron", "birds heron", "heron"),
        (spellings, "beast,legs\notter,4\nheron,2", "beast otter heron", "otter heron"),
        (answers, "front\nfrost\nfroth", "front frost froth", "frost froth"),
        (puzzle_words, "Capital,Country\nParis,France", "capital paris", "paris"),
    ],
    ids=short,
)
def test_a_doubt_is_one_warning_that_header_settles(
    file, read, content, by_the_rules, with_a_header
):
    with pytest.warns(UserWarning, match="header=True") as told:
        assert read(file(content)) == by_the_rules
    assert len(told) == 1
    assert read(file(content), header=True) == with_a_header
    assert len(read(file(content), header=False).split()) > len(with_a_header.split())


@pytest.mark.parametrize(
    ("read", "content"),
    [
        (spellings, "beast\notter\nheron"),
        (spellings, "River beasts\notter\nheron"),
        (spellings, '["beast", "otter", "heron"]'),
        (spellings, "Week 3\nbeast,habit\notter,swims\nheron,wades"),
        (answers, "words\notter\nheron"),
        (puzzle_words, "Beast 1,What it does\nOtter,Swims\nHeron,Wades"),
    ],
    ids=short,
)
def test_header_true_leaves_out_just_the_header(file, read, content):
    assert read(file(content), header=True) == "otter heron"


def test_a_heading_that_is_chosen_says_where_the_header_is(file):
    path = file("Rivers,Mrs Oak\nbeast,bird\notter,heron")
    assert (spellings(path, column="BIRD"), spellings(path, clues="beast")) == ("heron", "heron")
    with pytest.raises(ValueError, match="choose it by its number"):
        spellings(path, header=False, column="bird")


@pytest.mark.parametrize("content", ["Word,N\notter,4\nTotal,", "Word,N\nOtter,4\nTotal,4"])
def test_a_last_row_that_could_be_a_total(file, content):
    with pytest.warns(UserWarning, match="line 3: 'Total.* could be a total.* start it with #"):
        assert spellings(file(content)) == "otter total"
    assert spellings(file(content.replace("Total", "# Total"))) == "otter"


def test_a_total_that_is_not_played_is_no_doubt(file):
    assert puzzle_words(file("Word,Clue,Marks\notter,It swims,1\nTotal,,1")) == "otter"


def test_spaces_that_split_several_lines_get_a_warning(file):
    path = file(with_notes(" "))
    with pytest.warns(UserWarning, match="pass column=0"):
        assert "river" in answers(path, length=5)
    assert answers(path, length=5, column=0) == "otter heron"
    assert puzzles(path, columns=(0, 1))[0] == ("otter", NOTES[0])
    with pytest.warns(UserWarning, match="split at its spaces"):
        assert (
            spellings(file("where  Where is it?\nhere  Come here now\nwear  I wear it"))
            == "where here wear"
        )
    with pytest.warns(UserWarning, match="split at its spaces"):
        assert spellings(file("1) otter   3) stoat\n2) heron   4) trout")).count(" ") == 3


@pytest.mark.parametrize(
    ("read", "content", "told"),
    [
        (spellings, "otter heron\nstoat trout", "every word was read.* pass column=0$"),
        (spellings, "otter heron\nstoat trout\nPage 1", "only the 1st column.* column=0.* commas"),
        (spellings, "1 otter\n2 heron", "only the 2nd column.* column=1"),
        (puzzles, "1 otter It swims\n2 heron It wades", r"only the 2nd column.* columns=\(1, 2\)"),
    ],
    ids=short,
)
def test_the_warning_about_spaces_says_what_was_read(file, read, content, told):
    with pytest.warns(UserWarning, match=told):
        read(file(content))


def test_a_hyphen_between_letters_never_splits_a_line(file):
    words = "co-operate co-own re-enter re-elect de-ice non-stop"
    with pytest.raises(ValueError, match=r"'-' is not a letter.* de-ice, \.{3}$"):
        spellings(file(words.replace(" ", "\n")))


def test_column_0_takes_first_words_where_no_cell_is_a_word(file):
    assert spellings(file("otter n. a beast\nheron n. a bird"), column=0) == "otter heron"


@pytest.mark.parametrize(
    "content",
    [
        *(
            f"{header}\notter,It swims\nheron,It wades"
            for header in [
                *("Words,Meanings", "Keyword,Definition", "Animal,Clue", "Palabra,Pista"),
                *("Word,French", "Spelling words,Week 3\nWord,Clue", "Name:,Date:\n\nWord,Clue,"),
                *("Term,Autumn\n\nWord,Clue", "Plant Vocabulary,Mrs Oak\nWord,Clue", "Animals"),
            ]
        ),
        "Word,Clue\notter,It swims\nHarder\nheron,It wades",
        "Questions,Answers\nIt swims,otter\nIt wades,heron",
        "Scrambled word,Hint,Answer\ntotre,It swims,otter\nnoreh,It wades,heron",
        "Question,Word,Clue\n1,otter,It swims\n2,heron,It wades",
        "#,Word,Clue\n1,otter,It swims\n2,heron,It wades",
        "1,otter,It swims\n2,heron,It wades",
        "otter\tIt swims\t3\nheron\tIt wades\t4",
        "otter,It swims,3\nheron,It wades,4",
        "Word, Clue, Level\notter, It swims, easy\nheron, It wades, hard",
        "Year 4, autumn\n,Word,Clue\n,otter,It swims\n,heron,It wades",
        "1. otter - It swims\n2. heron - It wades\n3.\n4.",
        "```text\notter: It swims\nheron: It wades\n```",
    ],
    ids=short,
)
def test_puzzles(file, content):
    assert puzzles(file(content)) == CLUES


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("Clue;Word\nSmall, furry;otter", ("otter", "Small, furry")),
        ('otter\t"Playful" describes it', ("otter", '"Playful" describes it')),
        ("Clue | Word\nSmall - and furry | otter", ("otter", "Small - and furry")),
        ("Word,Clue,\notter,Small, furry,\nheron,It wades,", ("otter", "Small, furry")),
        ("ice cream: Cold: eat it quickly", ("ice cream", "Cold: eat it quickly")),
        ("Which beast swims?, otter", ("otter", "Which beast swims?")),
    ],
    ids=short,
)
def test_a_clue_stays_as_it_was_typed(file, content, first):
    assert puzzles(file(content))[0] == first


@pytest.mark.parametrize(
    "content",
    [
        "piece of cake: very easy\nunder the weather: feeling ill",
        "piece of cake\tvery easy\nunder the weather\tfeeling ill",
        '{"piece of cake": "very easy", "under the weather": "feeling ill"}',
    ],
)
def test_a_puzzle_may_have_more_words_than_its_clue(file, content):
    assert puzzles(file(content)) == [
        ("piece of cake", "very easy"),
        ("under the weather", "feeling ill"),
    ]


@pytest.mark.parametrize("clue", ["It swims", "a beast that swims"])
def test_puzzles_that_could_be_the_other_way_round(file, clue):
    path = file(f"{clue},otter")
    with pytest.warns(UserWarning, match=r"a clue and then its word. Pass columns=\(word, clue\)"):
        puzzles(path)
    assert puzzles(path, columns=(1, 0)) == [("otter", clue)]


@pytest.mark.parametrize(
    "guesses", ["Root,Form\nhunts,stoat,rare", "Week 3,Autumn\nRoot,Form\nhunts,stoat", "stoat"]
)
def test_the_guesses_share_a_chosen_heading_if_they_have_it(file, guesses):
    path = file("Root,Form\nswims,otter\nwades,heron", "a.csv")
    words = ww.WordList.from_file(path, file(guesses, "g.csv"), column="Form")
    assert set(words.guesses) == {*PAIR, "stoat"}
    assert ("For the guesses: Read the column 'Form'" in repr(words)) == ("," in guesses)


def test_a_header_on_the_answers_costs_the_guesses_no_word(file):
    words = ww.WordList.from_file(file("beast\notter"), file("stoat\nshrew", "g.txt"), header=True)
    assert set(words.guesses) == {"otter", "stoat", "shrew"}


@pytest.mark.parametrize("read", [ww.WordList.from_file, ww.Wordle.from_list, ww.JumbleGame])
def test_bad_arguments_and_a_header_alone(file, read):
    with pytest.raises(TypeError, match="header must be True, False or None, not 0"):
        read(file("otter,It swims"), header=0)
    with pytest.raises(ValueError, match="sheet= needs an"):
        read(file("otter,It swims"), sheet=0)
    with pytest.raises(ValueError, match=r"has no (words|puzzles).*title or header"):
        read(file("Word,Clue,Level"))


@pytest.mark.parametrize("argument", [{"header": True}, {"sheet": 0}, {"clues": 1}])
def test_an_argument_about_a_file_needs_one(argument):
    with pytest.raises(TypeError, match=f"{next(iter(argument))}= needs a file"):
        ww.Wordle.from_list(["otter"], **argument)


def test_the_manual_lists_the_known_headings_in_their_order():
    page = (Path(__file__).parents[2] / "docs/files.md").read_text(encoding="utf-8")
    rows = re.findall(
        r"^\| [^|]+ \| ([a-z].+) \|$", page.replace('any one word and then "word"', "… word"), re.M
    )
    known = [headings.OF_WORDS, headings.OF_CLUES, headings.LANGUAGES]
    assert [tuple(row.split(", ")) for row in rows] == known
