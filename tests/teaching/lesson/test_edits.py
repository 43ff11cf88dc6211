"""What each edit keeps, and what it says that it dropped."""

import pytest

import pbntools as pbn
from pbntools.dealing.random_source import Chance
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.seats import Seat, Vulnerability
from pbntools.records.source import Place
from pbntools.teaching.lesson import board_edits, move_edits, remark_edits
from pbntools.teaching.lesson.change import INTRODUCTION, EditError
from pbntools.teaching.lesson.typed_deal import deal_of, read_wish, whole_deal
from pbntools.timeline.moves import Timeline
from pbntools.views.game.commentary import plain
from tests.support.replaying import BID, DEAL, HEAD


@pytest.fixture
def hold_up(examples):
    """P P 1NT P 3NT P P P; then SK S4 S2 S3, SQ S8 S6 S7, SJ C2 ST SA, two more tricks, and a claim of ten."""
    return next(pbn.load(examples / "lesson.pbn"))


def line(game):
    return " ".join(move.action.text for move in Timeline(pbn.check(game)).moves)


def put(game, step, text):
    return move_edits.with_moves(
        game, step, [(Card if word[0] in "SHDC" else Call).parse(word) for word in text.split()]
    )


def test_a_call_that_changes_the_declarer_changes_the_opening_leader(hold_up):
    game, effects = put(hold_up, 2, "1D")
    assert game.declarer is Seat.NORTH
    assert line(game).startswith("Pass Pass 1D Pass 3NT Pass Pass Pass S2 S3 SK S4 SQ")
    assert "Dropped the result, 10 tricks." in effects


def test_a_call_that_leaves_the_contract_alone_loses_only_its_alert(hold_up):
    game, effects = put(hold_up, 2, "2NT")
    assert line(game) == line(hold_up).replace("1NT", "2NT")
    assert (pbn.check(game).outcome.tricks, len(game.comments), game.auction.notes) == (10, len(hold_up.comments), {})
    assert effects == ("Dropped the note or mark of 1 move.",)


def test_a_call_drops_those_that_it_makes_illegal(hold_up):
    game, effects = put(hold_up, 3, "4S")
    assert line(game) == "Pass Pass 1NT 4S"
    assert (game.contract, game.result) == (None, None)
    assert effects[0] == "Dropped 4 calls (3NT Pass Pass Pass): North bids 3NT, which is not higher than West's 4♠."
    assert "Dropped 20 cards, from trick 1 on: there is no contract to play." in effects
    assert "Dropped the result, 10 tricks." in effects


def test_several_calls_are_replaced_at_once(hold_up):
    assert line(put(hold_up, 2, "4NT Pass 6NT").game).startswith("Pass Pass 4NT Pass 6NT Pass Pass Pass SK S4")


def test_a_last_pass_that_becomes_a_double_is_passed_out_and_keeps_the_play(hold_up):
    game = put(hold_up, 7, "X").game
    assert (str(game.contract), line(game).count(" ")) == ("3NTX", 11 + 20 - 1)


def test_a_card_changes_places_with_the_same_one_played_later(hold_up):
    game, effects = put(hold_up, 11, "S7")
    assert line(game) == line(hold_up).replace("S3", "_").replace("S7", "S3").replace("_", "S7")
    assert "♠3 takes the place of ♠7 in trick 2." in effects
    assert pbn.check(game).outcome.tricks == 10


def test_a_card_that_wins_the_trick_keeps_what_can_still_be_played(hold_up):
    game, effects = put(hold_up, 11, "SA")
    assert line(game).endswith("SK S4 S2 SA S7 SQ S8 S6 SJ C2 ST S3 D2 D3 DA DQ CQ CK C7 C6")
    assert not any("cards" in effect for effect in effects)


def test_an_illegal_move_is_refused(hold_up):
    with pytest.raises(EditError, match="while holding"):
        put(hold_up, 9, "H2")


def test_an_illegal_call_in_a_record_can_be_corrected():
    [game] = pbn.loads(HEAD + '[Auction "N"]\nPass Pass 1NT Pass 1D {meant 3NT} Pass Pass Pass\n')
    game = put(game, 4, "3NT").game
    assert not pbn.check(game).has_errors
    assert (str(game.contract), game.comments[0].place) == ("3NT", Place("Auction", 4))


def test_swapped_cards_change_hands_and_places_in_the_play(hold_up):
    game = board_edits.with_cards_swapped(hold_up, Card.parse("S4"), Card.parse("S2")).game
    assert str(game.deal) == DEAL.replace("84.", "82.").replace("T62.", "T64.")
    assert " SK S2 S4 S3 " in line(game)
    with pytest.raises(EditError, match="West holds both"):
        board_edits.with_cards_swapped(hold_up, Card.parse("SK"), Card.parse("SQ"))


def test_figures_that_are_no_longer_true_are_dropped():
    [game] = pbn.loads(BID.replace("[Auction", '[Result "9"]\n[Score "NS 400"]\n[Scoring "IMP"]\n[Auction'))
    game, effects = board_edits.with_vulnerability(game, Vulnerability.ALL)
    assert (effects, game.tag("Scoring")) == (("Dropped, as no longer true: Score.",), "IMP")
    assert pbn.check(game).outcome.score_ns == 600


@pytest.mark.parametrize("text", ["Łódź ♠K שלום", "a {set} of\ncards", "word " * 80 + "ends\nNext line", "one\n\ntwo"])
def test_a_comment_reads_as_it_was_typed(text):
    [comment] = remark_edits.with_comment(next(pbn.loads(BID)), INTRODUCTION, text).game.comments
    assert plain(comment.text) == text


def test_a_shared_note_changes_for_one_call_alone():
    [game] = pbn.loads(HEAD + '[Auction "N"]\n1C =1= Pass 1D =1= AP\n[Note "1:natural"]\n')
    game = remark_edits.with_note(game, Place("Auction", 2), "4+ ♥").game
    assert [move.notes for move in Timeline(pbn.check(game)).moves[:3]] == [("natural",), (), ("4+ \\H",)]


def test_the_mark_for_your_call_stays_with_the_call_to_come():
    [game] = pbn.loads(HEAD + '[Auction "N"]\n1C Pass + $2\n')
    game = remark_edits.with_comment(game, INTRODUCTION, "Your call.").game
    assert "1C Pass + $2\n" in game.source.text
    assert "$2" not in put(game, 2, "1D Pass Pass Pass").game.source.text


def test_hands_are_dealt_as_they_are_asked_for():
    wishes = {Seat.NORTH: "AQx KJx Kxxx Axx", Seat.SOUTH: "10-12 5+S", Seat.WEST: "-"}
    deal = deal_of({seat: read_wish(text) for seat, text in wishes.items()}, Chance("1"))
    north, east, south, west = deal.hands
    assert (north.hcp, north.shape, len(east), west) == (17, (3, 3, 4, 3), 13, None)
    assert "T" not in str(north)
    assert 10 <= south.hcp <= 12
    assert south.shape[0] >= 5


def test_a_hand_that_is_wrong_is_refused():
    with pytest.raises(EditError, match="12 cards"):
        read_wish("AQ3.KJ4.K952.A8")
    with pytest.raises(EditError, match="North holds ♠A too"):
        deal_of(dict.fromkeys([Seat.NORTH, Seat.EAST], read_wish("Axx xxx xxx xxxx")), Chance("1"))


@pytest.mark.parametrize("text", [DEAL, DEAL[2:].replace(" ", "\n"), f'[Deal "{DEAL}"]'])
def test_a_whole_deal_is_read_in_any_of_its_forms(text):
    found = whole_deal(text)
    assert str(getattr(found, "deal", found)) == DEAL


def test_comments_keep_their_steps_when_the_tags_are_put_in_order():
    [game] = pbn.loads(BID + '[Room "Open"]\n{bid}\n[Play "W"]\nSK S4 S2 S3\n*\n[Site "Here"]\n{played}\n')
    game = remark_edits.with_comment(game, INTRODUCTION, "dealt").game
    steps = {comment.text: step for comment, step in Timeline(pbn.check(game)).comment_steps}
    assert steps == {"dealt": 0, "bid": 8, "played": None}
