"""Pupils' work, for the tests to hand in."""

import json

from wordle_widget.grading.grade_rows import grade_of
from wordle_widget.grading.grades_table import Grades
from wordle_widget.grading.jobs import MarkedWork

RIGHT = """
def my_score(guess, answer):
    marks = ["G" if g == a else "-" for g, a in zip(guess, answer)]
    pool = [a for g, a in zip(guess, answer) if g != a]
    for i, letter in enumerate(guess):
        if marks[i] == "-" and letter in pool:
            marks[i] = YELLOW
            pool.remove(letter)
    return "".join(marks)
"""
NAIVE = """
def my_score(guess, answer):
    return ["G" if g == a else "Y" if g in answer else "-" for g, a in zip(guess, answer)]
"""
WHOLE = f"YELLOW = 'Y'{RIGHT}"
HELPER = WHOLE.replace("my_score", "helper")


def notebook(*cells):
    """Each cell is its source, or a pair of a tag and its source."""
    pairs = [("", cell) if isinstance(cell, str) else cell for cell in cells]
    made = [{"cell_type": "code", "source": x, "metadata": {"tags": [tag]}} for tag, x in pairs]
    return json.dumps({"cells": made})


def graded(*names):
    """A table in which each of these files is right."""
    return Grades(grade_of(name, MarkedWork(1.0, None, "Correct")) for name in names)


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def inside(line):
    """A right scorer with this line in it."""
    return WHOLE.replace("    return", f"    {line}\n    return")
