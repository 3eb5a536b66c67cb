"""Text with Hebrew and Arabic in it, and the order in which it must stand. The names are invented.

«» marks each stretch that is to be read from the right.
"""

import re

from bidi import get_display

A, B, UNIT, CLUB = "דני לוי", "سامي حداد", "פטיש 7 כבד", "فرسان الصحراء"
ARABIC_REASON = "تأخر اللاعب 10 دقائق، ودمر Atlas AS7 (Prime) بالخطأ في الدور 3."
HEBREW_REASON = "השחקן איחר לסיבוב השני, ולכן קיבל אזהרה 2."

# Nothing but a mark can tell where these end.
KNOWN = ["מרכז קהילתי, רחוב הרצל 12", "גביע חיפה 2027", "نادي القاهرة 2", "בן־גוריון, דוד", "2027 גביע Atlas"]
WITH_NAMES = [
    f"«{A}» 2 OP and 89.5 MOV",
    f"«{B}» 2 OP and 89.5 MOV, «{A}» 1 OP and 40 MOV.",
    f"«{A}» 2 OP",
    f"«{A}» v «{B}»",
    f"«{A}», «{B}»",
    f"«{A}» 3–1 «{B}»",
    f"«{A}» 3-1 «{B}»",
    f"«{A}» · «{CLUB}»",
    f"«{A}» («{CLUB}») wins.",
    f"«{A}» (2)",
    f"«{A}» (2) 3–1 «{A}»",
    f"Objective points: «{A}» 3, «{B}» 2.",
    f"Bye: «{A}». «{B}» drops.",
    f"«{A}» destroys «{B}»'s «{UNIT}» #2 (45 PV).",
    f"«{A}» scores “«{CLUB}»” (1 of 2).",
    f"«דני7» 2 OP, «{B}» 0 OP",
    "«דני» Smith 2 OP and 89.5 MOV",
    f"Smith «דני» 3–1 «{B}»",
    "«דני» 7 has 2 OP",
    "«דני» («הגדול») 2 OP",
    "«י. בר-לב» v «ג'ורג'»",
    "«ג'ורג»'s turn",
    f"«محمد بن عبد الله بن راشد آل حداد» 3–1 «{B}»",
    f"«דוד משה חיים הלוי» beats «{A}».",
    f"«דוד משה חיים הלוי» 3–1 «{A}»",
    "«דוד משה חיים הלוי» 2 OP",
    f"«{UNIT}» #2",
    "«דני 7»",
    "«דני (הגדול)»",
    "«تم تدمير Atlas بالخطأ»",
]
WITH_PROSE = [
    f"«{ARABIC_REASON}»",
    "«איחור, אזהרה שנייה.»",
    f"Ruling by «{A}» (judge), entry 5: «{ARABIC_REASON}»",
    f"Entered by «{B}» at 10:42 UTC: «{HEBREW_REASON}» · Voided by «{A}», entry 9: «טעות» · Rule: 1 OP.",
    "Voided by Ada: «استخدم اللاعب jump jets في الدور الثالث، والسبب: خطأ في القواعد!»",
]


def typed(marked):
    return re.sub("[«»]", "", marked)


def standing(marked):
    """Its characters from the left, by another implementation of the algorithm."""
    return visible(get_display(marked.replace("«", "\u2067").replace("»", "\u2069"), base_dir="L"))


def visible(text):
    return re.sub(r"[\s\u2067\u2069]", "", text)
