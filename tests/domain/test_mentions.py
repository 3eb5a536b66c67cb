import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.domain.mentions import FORGOTTEN, Mentions, is_redacted

OTHERS = {"ann": {"Ann Lee"}, "dave": {"Dave Jones"}, "twin": {"Bo Ward"}}


def without(name, text, concerning="", most=2000, **options):
    mentions = Mentions("me", OTHERS | {"me": {name}})
    return mentions.replaced(text, most, frozenset(concerning.split()), **options).replace(FORGOTTEN, "#")


@pytest.mark.parametrize(
    ("name", "text", "becomes"),
    [
        ("Quillon Zarathe", "QUILLON \n zarathe's dice", "#'s dice"),
        ("Quillon Zarathe", "Zarathe, Quillon left; zarathe and Quillon", "# left; # and #"),
        ("Quillon Zarathe", "Zarathe Guards, under Quillon Smith", "# Guards, under Quillon Smith"),
        ("José O’Neill", "jose o'neill, or Jose\u0301 O’NEILL", "#, or #"),
        (
            "Will Long",
            "Will says he will fire at long range, Long agrees",
            "# says he will fire at long range, # agrees",
        ),
        ("Al", "Always ask al, not Alice or Sal", "Always ask #, not Alice or Sal"),
        ("Ann", "Ann beat Ann Lee and Joanna", "# beat Ann Lee and Joanna"),
        ("Dave Miller", "dave jones met Dave", "dave jones met #"),
        ("Player 7", "Forgotten player at table 7", "# at table 7"),
        ("霧島", "判定は霧島さんへ", "判定は#さんへ"),
        ("Łukasz Żółć", "Lukasz Zolc here. ŁUKASZ, or Zolc", "# here. #, or #"),
        ("Seán O’Brien", "O'Brien, or OBrien", "#, or #"),
        ("Zoë Ward", "Write to zoe.ward@example.org. Ward. Zoe.", "Write to #@example.org. #. #."),
        ("Straße", "STRASSE lost", "# lost"),
        ("A. (x+)*", "a. (x+)* and A", "# and A"),
    ],
)
def test_a_name_is_found_as_people_write_it(name, text, becomes):
    assert without(name, text) == becomes


@pytest.mark.parametrize(("concerning", "becomes"), [("twin", "Bo Ward"), ("me", "#"), ("me twin", "#"), ("", "#")])
def test_a_namesake_keeps_what_concerns_only_them(concerning, becomes):
    assert without("Bo Ward", "Bo Ward", concerning) == becomes


def test_in_a_games_own_text_only_a_full_name_counts():
    assert without("Art", "ART", in_full=True) == "ART"
    assert without("Art Pike", "Pike, of Art Pike", in_full=True) == "Pike, of #"


@given(st.lists(st.sampled_from(["Al", "Kell", "al kell", " ", ", ", "x", "é", "ß", FORGOTTEN])), st.integers(20, 60))
def test_what_is_left_fits_and_is_known_for_a_redaction(words, most):
    text = "".join(words)[:most]
    after = Mentions("me", {"me": {"Al Kell"}}).replaced(text, most)
    assert len(after) <= most
    assert after == text or is_redacted(text, after)


@pytest.mark.parametrize("after", ["Ada won", "# lost", "# won again", "#Ada won", "So # won", "#A#d#a# won"])
def test_other_changes_are_no_redaction(after):
    assert not is_redacted("Ada won", after.replace("#", FORGOTTEN))
