"""Pupils' work, for the tests to hand in."""

import json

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
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def inside(line):
    """A right scorer with this line in it."""
    return WHOLE.replace("    return", f"    {line}\n    return")
