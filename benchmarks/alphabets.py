"""Made-up text in each script."""

from random import Random

VOCABULARY = 2000  # words, for prose


def _between(first, last):
    return [chr(code) for code in range(ord(first), ord(last) + 1)]


def _syllables(consonants, virama, vowels):
    return [consonant + ending for consonant in consonants for ending in ("", *vowels, virama + consonants[0])]


LETTERS = {
    "Latin": _between("a", "z"),
    "Arabic": _between("ا", "غ") + _between("ف", "ي"),
    "Hebrew": _between("א", "ת"),
    "Devanagari": _syllables(_between("क", "न"), "्", "ािीुे"),
    "Khmer": _syllables(_between("ក", "យ"), "្", "ាិុេ"),
    "Chinese": [bytes([row, cell]).decode("gb2312") for row in range(0xB0, 0xB8) for cell in range(0xA1, 0xFF)],
    "emoji": _between("🦀", "🦗"),
    "heaps of marks": [letter + "".join(_between("\u0300", "\u0314")) for letter in "qxz"],
}
_MIXED = ("Latin", "Arabic", "Hebrew", "Devanagari", "Khmer", "Chinese")
# The alphabets that words are drawn from, and what follows each word. With no gap, each letter is drawn anew.
SCRIPTS = {
    **{name: ([name], " ") for name in LETTERS},
    "Arabic, unbroken": (["Arabic"], ""),
    "mixed by word": (_MIXED, " "),
    "mixed by letter": (_MIXED, ""),
}


def prose(script, length, random):
    """Words that recur by Zipf's law, as a language's do."""
    words = random_letters(script, 20 * VOCABULARY, Random(0)).split()[:VOCABULARY]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    return " ".join(random.choices(words, weights, k=length))[:length]


def random_letters(script, length, random):
    alphabets, gap = SCRIPTS[script]
    text = ""
    while len(text) < length:
        letters = LETTERS[random.choice(alphabets)]
        text += "".join(random.choices(letters, k=random.randint(2, 9) if gap else 1)) + gap
    return text[:length]
