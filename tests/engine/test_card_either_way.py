import pytest

from pbntools.engine.cards import card_either_way


@pytest.mark.parametrize(
    ("text", "card"), [("H2", "H2"), ("2H", "H2"), ("ks", "SK"), ("10♥\ufe0f", "HT"), (" d10", "DT")]
)
def test_the_suit_may_come_first_or_last(text, card):
    assert card_either_way(text).text == card


@pytest.mark.parametrize("text", ["", "H", "1H", "01H", "HH", "Hx"])
def test_what_is_no_card_gives_none(text):
    assert card_either_way(text) is None
