import pytest

import wordle_widget as ww

GAMES = "bcf,hmb,mat\nbcf,hmb,hat\nbcf,fat\nbcf,cat\nbcf,bat\n"
TREE = """\
bcf BBB1 hat BGG2 mat GGG3
             GGG2
    BBY1 fat GGG2
    BYB1 cat GGG2
    GBB1 bat GGG2
"""


@pytest.mark.parametrize("form", ["tree", "games"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_tree_comes_back_the_same_but_not_proven(random_words, form, mode):
    words = random_words(3, 60, 10, "abcgy")
    solved = ww.solve(ww.Position(words, mode=mode, max_guesses=None))
    loaded = ww.Solution.from_text(solved.to_text(form), words=words, mode=mode, max_guesses=None)
    assert (loaded.to_text(), loaded.position) == (solved.to_text(), solved.position)
    assert (solved.proven, loaded.proven) == (True, False)


@pytest.mark.parametrize(
    "text",
    [
        GAMES.upper().replace("\n", "\r\n"),
        "\ufeff# mine\n\n" + GAMES.replace(",", ", "),
        GAMES.replace(",", ";").replace("\n", ";;\n"),
        GAMES.replace(",", "\t") + "bcf\tbat",
    ],
)
def test_games_as_people_save_them(traps, text):
    assert ww.Solution.from_text(text, words=traps).to_text(format="games") == GAMES


def test_a_tree_needs_no_indentation(traps):
    flat = "\n".join(map(str.strip, TREE.splitlines()))
    assert ww.Solution.from_text(flat, words=traps).to_text() == TREE


@pytest.mark.parametrize(
    ("text", "options", "words"),
    [
        ("", {}, "no strategy"),
        (GAMES.replace("hmb,hat", "hat"), {}, "Line 2: it plays hat where line 1 plays hmb"),
        (GAMES.replace("bcf,fat", "bcf,zzz,fat"), {}, "Line 3: 'zzz' cannot be played"),
        (GAMES.replace("cat", "cat,cat"), {}, "Line 4: the game is won after 2 guesses"),
        (GAMES + "\nbcf,hmb", {}, "Line 7: 'hmb' is not an answer"),
        (GAMES, {"max_guesses": 2}, "Line 1: the game is lost after 2"),
        ("bat,bcf,cat", {"mode": "hard"}, "Line 1: 'bcf' cannot be played: 2nd letter"),
        ("bcf,bat", {}, "no line for 'cat', nor for 3 other answers"),
        (TREE.replace("BYB1", "YYB1"), {}, "Line 4: bcf gets BYB for cat, not YYB"),
        (TREE.replace("fat GGG2", "fat GGG3"), {}, "Line 3: GGG3 does not follow on"),
        (TREE.replace("fat GGG2", "fat"), {}, "Line 3: 'fat' has no clues"),
        ("hat GGG2", {}, "Line 1: GGG2 does not follow on"),
    ],
)
def test_a_fault_names_its_line(traps, text, options, words):
    with pytest.raises(ValueError, match=words):
        ww.Solution.from_text(text, words=traps, **options)


def test_the_record_on_the_classic_lists_goes_out_and_comes_in(classic):
    best = ww.solve(ww.Position(classic), first="salet", by="worst")
    loaded = ww.Solution.from_text(best.to_text(format="games"), words=classic)
    assert (loaded.total, loaded.worst, best.proven) == (7920, 5, True)
