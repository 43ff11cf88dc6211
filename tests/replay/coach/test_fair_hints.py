"""Hint, Why? and Claim the Rest see only what the player sees. The positions are plain textbook ones."""

import re

import pytest

import pbntools as pbn
from pbntools.engine.cards import SUIT_LETTERS
from tests.support.finesses import LOSING_FINESSE, NO_FINESSE
from tests.support.minimax import needs_solver
from tests.support.replaying import BID, HEAD, replaying

FASTEST = "+ + + +"
CARD = re.compile("[♠♥♦♣][2-9TJQKA]")


def game(deal, contract, auction, play=""):
    text = f'[Board "1"]\n[Dealer "S"]\n[Vulnerable "None"]\n[Deal "S:{deal}"]\n[Declarer "S"]\n'
    text += f'[Contract "{contract}"]\n[Auction "S"]\n{auction} AP\n'
    return f'{text}[Play "W"]\n{play}\n*\n' if play else text


BARE_KING = game(
    "AQJT9.A32.A32.K2 K.QJT9.QJT9.8765 8765.K54.K54.AQJ 432.876.876.T943", "6S", "1S Pass 4S Pass 6S", "HQ HK H6 H2"
)
TWO_WAY = game("AJ2.AKQ.AKQ.AKQJ Q54.JT98.T98.T98 KT3.432.5432.432 9876.765.J76.765", "7NT", "7NT", "HJ H2 H5 HA")
SEQUENCE = game("AKQJ72.A42.K53.2 43.KQJ5.T98.AQ76 T98.763.AQJ4.J54 65.T98.762.KT983", "4S", "1S Pass 2S Pass 4S")


def caption(screen):
    """All the words beneath the table, with those that are scrolled out of view."""
    screen.resize(110, 60)
    rule = next(y for y, line in enumerate(screen.lines) if "─" * 45 in line)
    return " ".join(" ".join(screen.lines[rule + 1 : -1]).split())


def test_hint_and_why_for_calls(no_solver):
    with replaying(BID) as screen:
        assert "No call or card has been made yet." in screen.press("w")
        assert re.search(r"Hint: bid 1NT\. .*17", screen.press("right right i"))
        assert re.search(r"Why South's 1NT\? .*17", screen.press("right w"))
        screen.press("left enter")
        screen.enter("2S")
        assert "Why South's 2♠? Our system (SAYC) would choose 1NT." in screen.press("w")


def test_a_hidden_hands_call_has_its_meaning_and_no_hint(no_solver):
    with replaying(BID) as screen:
        assert "South's hand is hidden" in screen.press("v v right right i")
        assert re.search(r"Why South's 1NT\? In our system \(SAYC\): [^.]*15-17", screen.press("right w"))
        assert "You have" not in screen.words


def test_a_hint_needs_only_the_hands_that_the_player_sees(no_solver):
    with replaying(SEQUENCE.replace("AKQJ72.A42.K53.2", "-").replace("T98.763.AQJ4.J54", "-")) as screen:
        assert "South's hand is not recorded." in screen.press("i")
        assert "Hint: play ♥K." in screen.press("l i")
        assert "the solver would play better" in screen.words


def test_a_card_that_equals_the_computers_gets_its_reason(no_solver):
    with replaying(SEQUENCE) as screen:
        screen.press("y w")
        screen.enter("HJ")
        assert "Why ♥J? It has the same power as ♥K, the computer's choice." in screen.press("w")


def test_a_two_way_finesse_is_no_claim(no_solver):
    with replaying(TWO_WAY) as screen:
        assert "Claim the Rest" not in screen.press("l down y s")
        assert "No claim" in screen.press("m")


def test_a_defender_may_claim_the_rest(no_solver):
    deal = "432.AKQJT98765.. AKQJT98765.432.. ..AKQJT98.AKQJT9 ..765432.8765432"
    with replaying(game(deal, "1NT", "1NT", "SA D8 D2 S2")) as screen:
        assert "Claim the Rest" not in screen.press("l down y w")
    deal = ".AKQJT98765432.. AKQJT98765432... ..AKQJT98.AKQJT9 ..765432.8765432"
    with replaying(game(deal, "1NT", "1NT", "SA D8 D2 H2")) as screen:
        assert "Claim the Rest" in screen.press("l down y w")
        assert "You: NS -350: 1NT-7 by South" in screen.press("m")


@needs_solver
def test_the_hint_is_the_finesse_though_the_king_is_bare_offside():
    with replaying(BARE_KING) as screen:
        screen.press(f"{FASTEST} l down y s")
        screen.enter("S5")
        screen.press("i")
        assert re.search(r"Hint: play ♠[QJT9]\. .*(?i:finesse).* layout", caption(screen))
        assert not re.search(r"[Nn]eeds? 12", screen.words)


def test_the_computer_leads_from_its_sequence_and_why_says_so(no_solver):
    with replaying(SEQUENCE) as screen:
        assert "West leads ♥K. North to play." in screen.press(f"{FASTEST} y s")
        assert "the solver would play better" in screen.words
        assert re.search("West leads ♥K: .*sequence", screen.press("w"))
        assert "loser" in screen.press("i")
        screen.enter("H7")
        assert "Why ♥7?" in screen.press("w")
        assert "loser" not in screen.words


@pytest.mark.parametrize("seat", "sw")
def test_why_covers_each_move_and_names_no_hidden_card(no_solver, seat):
    with replaying(BID) as screen:
        screen.press(f"{FASTEST} y {seat}")
        stage = screen.app.session.stage
        for _ in range(4):
            before = len(stage.position.cards_played())
            screen.enter(stage.position.play.legal_cards()[0].text)
            screen.press("w")
            told, position = caption(screen).partition("Trick ")[0], stage.position
            assert all(card.symbol in told for card in position.cards_played()[before:])
            hidden = {card for each in pbn.Seat if not stage.sees(each) for card in position.hand(each)}
            # Only the user's own reason may speak of missing cards, and it cannot place them.
            computers = told[re.search("(West|North|East|South) (leads|follows|discards)|$", told).start() :]
            assert not hidden & {pbn.Card.parse(name.translate(SUIT_LETTERS)) for name in CARD.findall(computers)}


def test_a_bare_deal_is_offered_in_the_contract_that_would_be_bid(no_solver):
    # 17 balanced points opposite 9, with no major to look for.
    with replaying(HEAD.replace("K9843.A62 T62.J975.A6.QJ54", "K9843.AJ2 T62.J975.A6.Q654")) as screen:
        assert "(Enter for 3NT by S, as we bid it)" in screen.press(f"{FASTEST} y")
        assert "you play North and South" in screen.press("enter s")
        assert "1NT" in screen.words


def test_the_hints_stop_drawing_trumps_once_the_defenders_have_none(no_solver):
    deal = "KQ.J98.AKJT7.Q96 T865432.64.4.T84 7.KT72.Q9865.A72 AJ9.AQ53.32.KJ53"
    with replaying(game(deal, "5D", "5D")) as screen:
        screen.press(f"{FASTEST} y s")
        stage = screen.app.session.stage
        while len(stage.position.play.tricks) < 8:
            play = stage.position.play
            card = pbn.Card.parse(screen.press("i").partition("Hint: play ")[2][:2].translate(SUIT_LETTERS))
            if not any(play.hand(seat).cards(pbn.Suit.DIAMONDS) for seat in pbn.Side.EW.seats):
                assert "draw trumps" not in screen.words.lower()
            screen.enter(card.text)
        assert not any(play.hand(seat).cards(pbn.Suit.DIAMONDS) for seat in pbn.Side.EW.seats)


@needs_solver
def test_why_keeps_the_four_hand_view_apart_from_the_fair_one():
    with replaying(LOSING_FINESSE) as screen:
        screen.press("right right right w")
        assert "mistake," not in screen.words.lower()
        assert "With all four hands in view: ♠Q costs" in caption(screen)
        assert "four hands" not in screen.press("v w")
    with replaying(NO_FINESSE) as screen:
        assert "Why ♠A? A mistake, on what South could see: ♠Q is better." in screen.press("right right right w")


@needs_solver
def test_the_solvers_view_is_labelled_in_every_activity():
    with replaying(NO_FINESSE) as screen:
        for keys in ("d", "enter", "y s"):
            assert "with all four hands known" in screen.press(keys)


@needs_solver
def test_a_costly_card_is_called_a_mistake_or_bad_luck():
    with replaying(LOSING_FINESSE) as screen:
        assert "Bad luck: on what South could see" in screen.press("x")
        assert "With all four hands in view: ♠A would have cost nothing." in screen.press("right")
    with replaying(NO_FINESSE) as screen:
        assert "A mistake, on what South could see. ♠Q is better." in screen.press("v x right")
        assert "punishes" not in caption(screen)
        assert "the line that punishes it is ♠2 ♠8 ♠A ♠3 (North wins)" in screen.press("h")
