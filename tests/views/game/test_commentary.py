import pytest

from pbntools.engine.typed_in import read_hand
from pbntools.views.game.commentary import Run, plain, runs, spells_out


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


@pytest.mark.parametrize(
    "diagram",
    [
        "AKJ6 65 43 AJT32",
        "A K J 6, A J 10 3 2",
        "ARV6 AVX32",
        "AHB6 AB1032",
        "AKB6 ABZ32",
        "AKW6 AW1032",
        "EKKn6 EKn1032",
    ],
)
def test_a_hand_is_recognised_whatever_the_language_of_its_ranks(diagram):
    assert spells_out(diagram, [read_hand("AKJ6.65.43.AJT32")])
    assert not spells_out(diagram, [read_hand("AKQ6.65.43.AQT32")])


@pytest.mark.parametrize(
    ("comment", "tells"),
    [("  Ouest        Est\n  ARV6         D752", True), ("\\S A K J 6", True), ("With AKJ6 you would lead it.", False)],
)
def test_one_suit_tells_only_where_it_is_a_piece_of_a_diagram(comment, tells):
    assert spells_out(comment, [read_hand("AKJ6.65.43.AJT32")]) is tells
