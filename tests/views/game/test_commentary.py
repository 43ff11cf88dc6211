import pytest

from pbntools.views.game.commentary import Run, plain, runs


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"Lead the \SK, not 4\H or \Ds", "Lead the ♠K, not 4♥ or ♦s"),
        ("5+ !H, 4!s, !Cs and @DK", "5+ ♥, 4♠, ♣s and ♦K"),
        ("wow!such play!So my_Suit a@Domain", "wow!such play!So my_Suit a@Domain"),
        ("one<br>two &amp; <span style='x'>three</span>", "one\ntwo & three"),
        ("suits&notrump, R&D, A&times2 &notrump; &spades;&#9829;", "suits&notrump, R&D, A&times2 &notrump; ♠♥"),
        ("<12 HCP or >17, <a few>", "<12 HCP or >17, <a few>"),
        ("first\\n\nsecond", "first\nsecond"),
        ("\x1b[2J&#x202e;", "\ufffd[2J\ufffd"),
    ],
)
def test_plain(written, shown):
    assert plain(written) == shown


def test_emphasis_nests():
    assert runs("<b>a<i>b</i></b>c") == [Run("a", ("bold",)), Run("b", ("bold", "italic")), Run("c")]


def test_prose_is_rejoined_but_diagrams_and_lists_are_not():
    prose = "Declarer wins the lead in hand and at once plays a trump to the"
    kept = "\n\n      A K 4        Q 9\n      J 3          T 2\n- one\n- two"
    assert plain(f"{prose}\nQueen.{kept}") == f"{prose} Queen.{kept}"
