"""Thirty wrong scorers, written by a model in the manner of beginners."""


def attempt_01(guess, answer):
    """Gives yellow whenever the letter is anywhere in the answer, with no pool."""
    result = ""
    for i in range(5):
        if guess[i] == answer[i]:
            result = result + "G"
        elif guess[i] in answer:
            result = result + "Y"
        else:
            result = result + "-"
    return result


def attempt_02(guess, answer):
    """Forgets to take a letter out of the pool after a yellow."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] = "Y"
    return "".join(marks)


def attempt_03(guess, answer):
    """Second pass does not skip greens, so a green can turn yellow."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return "".join(marks)


def attempt_04(guess, answer):
    """Uses one pass, so an early yellow takes the letter that a later green needs."""
    pool = list(answer)
    out = []
    for i in range(len(guess)):
        letter = guess[i]
        if letter == answer[i]:
            out.append("G")
            if letter in pool:
                pool.remove(letter)
        elif letter in pool:
            out.append("Y")
            pool.remove(letter)
        else:
            out.append("-")
    return out


def attempt_05(guess, answer):
    """Has the return indented inside the second loop."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
        return "".join(marks)


def attempt_06(guess, answer):
    """Tests the answer instead of the pool, then removes a letter that has gone."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] != "G":
            if guess[i] in answer:
                marks[i] = "Y"
                pool.remove(guess[i])
    return "".join(marks)


def attempt_07(guess, answer):
    """Leaves green letters in the pool."""
    score = [0, 0, 0, 0, 0]
    pool = list(answer)
    for n in range(5):
        if guess[n] == answer[n]:
            score[n] = 2
    for n in range(5):
        if score[n] == 0 and guess[n] in pool:
            score[n] = 1
            pool.remove(guess[n])
    return score


def attempt_08(guess, answer):
    """Prints the marks instead of returning them."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    print("".join(marks))


def attempt_09(guess, answer):
    """The else in the second pass wipes out the greens."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] != "G" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
        else:
            marks[i] = "-"
    return "".join(marks)


def attempt_10(guess, answer):
    """Second pass stops one letter short."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(0, 4):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return marks


def attempt_11(guess, answer):
    """Compares positions with index(), which only finds a letter's first copy."""
    colours = ""
    for letter in guess:
        if letter not in answer:
            colours += "-"
        elif guess.index(letter) == answer.index(letter):
            colours += "G"
        else:
            colours += "Y"
    return colours


def attempt_12(guess, answer):
    """Throws away the result of replace(), so the pool never shrinks."""
    marks = ["-", "-", "-", "-", "-"]
    pool = answer
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.replace(guess[i], "", 1)
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool.replace(guess[i], "", 1)
    return "".join(marks)


def attempt_13(guess, answer):
    """Blanks the pool at the guess's position rather than where the letter was found."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool[i] = None
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool[i] = None
    return "".join(marks)


def attempt_14(guess, answer):
    """Tries to assign to a character of a string."""
    result = "-----"
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            result[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if result[i] == "-" and guess[i] in pool:
            result[i] = "Y"
            pool.remove(guess[i])
    return result


def attempt_15(guess, answer):
    """Uses if instead of elif, so a green adds a yellow too and the result is too long."""
    feedback = ""
    for x in range(5):
        if guess[x] == answer[x]:
            feedback += "G"
        if guess[x] in answer:
            feedback += "Y"
        else:
            feedback += "-"
    return feedback


def attempt_16(guess, answer):
    """Writes == instead of = when marking a yellow."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] == "Y"
            pool.remove(guess[i])
    return "".join(marks)


def attempt_17(guess, answer):
    """Greys every non-green copy when the guess has more copies than the answer."""
    result = []
    for i in range(5):
        c = guess[i]
        if c == answer[i]:
            result.append(2)
        elif c in answer and guess.count(c) <= answer.count(c):
            result.append(1)
        else:
            result.append(0)
    return result


def attempt_18(guess, answer):
    """Uses replace() without a count, which takes every copy out of the pool."""
    marks = ["-"] * 5
    left = answer
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            left = left.replace(guess[i], "")
    for i in range(5):
        if marks[i] != "G" and guess[i] in left:
            marks[i] = "Y"
            left = left.replace(guess[i], "")
    return "".join(marks)


def attempt_19(guess, answer):
    """Breaks out of the second pass at a green instead of continuing."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] == "G":
            break
        if guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return "".join(marks)


def attempt_20(guess, answer):
    """Pops greens by position from a pool that is getting shorter."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.pop(i)
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return marks


def attempt_21(guess, answer):
    """Tests the letter count with >= 0 instead of > 0."""
    counts = {}
    for ch in answer:
        if ch in counts:
            counts[ch] += 1
        else:
            counts[ch] = 1
    marks = [0] * 5
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = 2
            counts[guess[i]] -= 1
    for i in range(5):
        if marks[i] == 0 and guess[i] in counts and counts[guess[i]] >= 0:
            marks[i] = 1
            counts[guess[i]] -= 1
    return marks


def attempt_22(guess, answer):
    """Only moves the while counter on when the letter is not green, so it loops for ever."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    i = 0
    while i < 5:
        if marks[i] != "G":
            if guess[i] in pool:
                marks[i] = "Y"
                pool.remove(guess[i])
            i = i + 1
    return "".join(marks)


marks_23 = ["-", "-", "-", "-", "-"]


def attempt_23(guess, answer):
    """Keeps the marks in a global list that is never reset between calls."""
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks_23[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks_23[i] != "G" and guess[i] in pool:
            marks_23[i] = "Y"
            pool.remove(guess[i])
    return "".join(marks_23)


def attempt_24(guess, answer):
    """Has no break in the inner loop, so one yellow uses up every copy."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool[i] = "*"
    for i in range(5):
        if marks[i] != "G":
            for j in range(5):
                if guess[i] == pool[j]:
                    marks[i] = "Y"
                    pool[j] = "*"
    return "".join(marks)


def attempt_25(guess, answer):
    """Tests for the letter being in the word first, so green is never reached."""
    s = ""
    for i in range(5):
        if guess[i] in answer:
            s += "Y"
        elif guess[i] == answer[i]:
            s += "G"
        else:
            s += "-"
    return s


def attempt_26(guess, answer):
    """Marks the positions of the answer's letters yellow instead of the guess's."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] == "-" and answer[i] in guess:
            marks[i] = "Y"
            pool.remove(answer[i])
    return "".join(marks)


def attempt_27(guess, answer):
    """Skips no greens in the second pass and never removes yellows from the pool."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if guess[i] in pool:
            marks[i] = "Y"
    return marks


def attempt_28(guess, answer):
    """Returns str() of the list instead of joining it."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for i in range(5):
        if marks[i] == "-" and guess[i] in pool:
            marks[i] = "Y"
            pool.remove(guess[i])
    return str(marks)


def attempt_29(guess, answer):
    """Allows a yellow only the first time that a letter appears in the guess."""
    seen = []
    result = ""
    for i in range(5):
        if guess[i] == answer[i]:
            result += "G"
        elif guess[i] in answer and guess[i] not in seen:
            result += "Y"
        else:
            result += "-"
        seen.append(guess[i])
    return result


def attempt_30(guess, answer):
    """Loops over letters with the old i from the first pass, and forgets to remove."""
    marks = ["-"] * 5
    pool = list(answer)
    for i in range(5):
        if guess[i] == answer[i]:
            marks[i] = "G"
            pool.remove(guess[i])
    for letter in guess:
        if marks[i] != "G" and letter in pool:
            marks[i] = "Y"
    return "".join(marks)


ATTEMPTS = [
    attempt_01,
    attempt_02,
    attempt_03,
    attempt_04,
    attempt_05,
    attempt_06,
    attempt_07,
    attempt_08,
    attempt_09,
    attempt_10,
    attempt_11,
    attempt_12,
    attempt_13,
    attempt_14,
    attempt_15,
    attempt_16,
    attempt_17,
    attempt_18,
    attempt_19,
    attempt_20,
    attempt_21,
    attempt_22,
    attempt_23,
    attempt_24,
    attempt_25,
    attempt_26,
    attempt_27,
    attempt_28,
    attempt_29,
    attempt_30,
]
