"""The walk through one game: its deal, its calls and its cards, each compared with what the tags state."""

from __future__ import annotations

from pbntools.checks.auction import follow_auction
from pbntools.checks.deal import check_deal, suits_shown
from pbntools.checks.notes import check_notes
from pbntools.checks.play import PlayWalk, Setting, follow_play, unknown_card
from pbntools.checks.play_faults import explain, explain_leader, explain_misplaced, misplaced_cards
from pbntools.engine.auction import Auction
from pbntools.engine.boards import board_dealer, board_vulnerability
from pbntools.engine.calls import Strain
from pbntools.engine.cards import PACK
from pbntools.engine.contract import PASSED_OUT, Contract, FinalContract
from pbntools.engine.deal import HIDDEN_DEAL, Deal
from pbntools.engine.play import Play
from pbntools.engine.seats import Seat
from pbntools.records.findings import Fault, Kind, RecordRule
from pbntools.records.game import Game
from pbntools.records.rules import auction, notes as note_rules, play, result, tags
from pbntools.records.sections import EndMark, RecordedAuction, RecordedPlay
from pbntools.records.source import END, Place


class Walk:
    """What a game's auction and play give. `contract` and `declarer` come from the auction alone."""

    auction: Auction | None = None
    play: Play | None = None
    first_column: Seat | None = None
    contract: FinalContract | None = None
    declarer: Seat | None = None
    disputed = False
    """Whether the tags and the auction disagree on the contract or the declarer."""
    auction_sound = True
    play_sound = True
    """Whether the deal and every card could be followed."""
    is_diagram = False
    """Whether the hands are uneven, so that their play says nothing about the result."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.faults: list[Fault] = []
        self.dealer, self.vulnerable = game.dealer, game.vulnerable
        if self.dealer is None or self.vulnerable is None:
            self._assume_marks()
        played = game.play is not None and any(game.play.cards)
        if "Deal" in game.unreadable:
            self.play_sound = False
        elif game.deal is not None and (faults := check_deal(game.deal, game.play)):
            self.faults += faults
            self.play_sound = not faults[0].is_error
            self.is_diagram = not game.deal.is_playable
        if game.auction is not None:
            self._walk_auction(game.auction)
        if game.play is not None:
            self._walk_play(game.play, played)

    def _fault(self, rule: RecordRule, message: str, tag: str, label: str = "") -> None:
        self.faults.append(Fault(rule, message, Place(tag), label))

    def _assume_marks(self) -> None:
        game, assumed = self.game, []
        number = None if game.is_rubber_or_chicago else game.board_number
        if self.dealer is None and game.auction and game.auction.first:
            self.dealer = game.auction.first
        if number is None or not (game.deal or game.contract or game.auction or game.score_rows):
            return
        if self.dealer is None and "Dealer" not in game.unreadable:
            self.dealer = board_dealer(number)
            assumed.append(f"Dealer {self.dealer.letter}")
        if self.vulnerable is None and _has_mistyped_vulnerable(game):
            message = "the Vulnerable tag seems to be mistyped, so it is not taken from the board's number"
            self._fault(tags.MISSING_TAG, message, "Board")
        elif self.vulnerable is None and "Vulnerable" not in game.unreadable:
            self.vulnerable = board_vulnerability(number)
            assumed.append(f"Vulnerable {self.vulnerable}")
        if assumed:
            verb = "is" if len(assumed) == 1 else "are"
            message = f"{' and '.join(assumed)} {verb} not given, but taken from the number of board {number}"
            self._fault(tags.ASSUMED_FROM_BOARD, message, "Board")

    def _require(self, section: str, needed: dict[str, object], has_content: bool) -> None:
        game = self.game
        missing = [
            name
            for name, value in needed.items()
            if value is None and name not in game.unreadable and (has_content or name not in game.tags)
        ]
        if missing and game.source is not None and game.source.format == "pbn":
            names = " or ".join("first seat" if name == section else name for name in missing)
            self._fault(tags.MISSING_TAG, f"the {section.lower()} has no {names}", section)

    def _walk_auction(self, record: RecordedAuction) -> None:
        game, first = self.game, record.first or self.dealer
        if record.annotations or record.notes:
            self.faults += check_notes("Auction", record)
        if (game.dealer is None or record.first is None) and (record.first or record.calls):
            self._require("Auction", {"Dealer": game.dealer, "Auction": record.first}, bool(record.calls))
        if first is None or not record.calls:
            self.auction = Auction(first) if first else None
            return
        self.auction, faults, self.auction_sound = follow_auction(record, first)
        self.faults += faults
        if "Auction" in game.unreadable:
            self.auction_sound = False
        elif game.dealer is not None and first is not game.dealer:
            self.auction_sound = False
            message = f"{first} makes the first call, but the Dealer tag says {game.dealer}"
            self._fault(auction.DEALER_MISMATCH, message, "Dealer")
        if not self.auction_sound:
            return
        if record.end is EndMark.CONTINUED and self.auction.ended:
            message = "the auction has ended, so no call is left for the + to stand for"
            self.faults.append(Fault(note_rules.END_MARK, message, Place("Auction", END), kind=Kind.DEPARTURE))
        self.contract, self.declarer = self.auction.contract, self.auction.declarer
        if self.contract is None:
            self._compare_unfinished(record, self.auction)
        else:
            self._compare_contract(self.contract)

    def _compare_unfinished(self, record: RecordedAuction, made: Auction) -> None:
        game, stated, so_far = self.game, self.game.contract, made.if_all_pass()
        reached = so_far.contract
        if stated and isinstance(reached, Contract) and (stated is PASSED_OUT or _is_lower(stated, reached)):
            self.disputed = True
            message = f"the Contract tag says {stated.symbol}, but the auction has reached {reached.symbol}"
            self._fault(result.CONTRACT_MISMATCH, message, "Contract")
            return
        if isinstance(stated, Contract) and game.declarer is not None and not game.declarer_swapped:
            is_bid = stated.bid is made.last_bid
            declarer = so_far.declarer if is_bid else made.first_to_name(stated.strain, game.declarer)
            if declarer is not None and declarer is not game.declarer:
                self._wrong_declarer(game.declarer, declarer, stated)
                return
        if record.end is None and (stated or (game.play and any(game.play.cards))):
            place = Place("Auction", len(record.calls) - 1)
            self.faults.append(Fault(auction.UNFINISHED_AUCTION, f"the auction stops with {made.turn} to call", place))

    def _compare_contract(self, contract: FinalContract) -> None:
        game, stated = self.game, self.game.contract
        if stated is not None and stated is not contract and stated != contract:
            self.disputed = True
            bid = "is passed out" if contract is PASSED_OUT else f"ends in {contract.symbol}"
            self._fault(
                result.CONTRACT_MISMATCH,
                f"the Contract tag says {stated.symbol}, but the auction {bid}",
                "Contract",
            )
        if self.declarer is None or game.declarer is None or not isinstance(contract, Contract):
            return
        if game.declarer_swapped and game.declarer is self.declarer.partner:
            message = f"{game.declarer} played the hand, though the auction made {self.declarer} declarer"
            self._fault(note_rules.IRREGULARITY, message, "Declarer")
            self.declarer = game.declarer
        elif (game.declarer is not self.declarer or game.declarer_swapped) and not self.disputed:
            self._wrong_declarer(game.declarer, self.declarer, contract)

    def _wrong_declarer(self, stated: Seat, declarer: Seat, contract: Contract) -> None:
        self.disputed = True
        written = f"^{stated.letter}, a swap with dummy" if self.game.declarer_swapped else stated
        message = f"the Declarer tag says {written}, but the auction makes {declarer} declarer"
        self._fault(result.DECLARER_MISMATCH, message, "Declarer", f"{declarer} first bid {contract.strain}")

    def _walk_play(self, record: RecordedPlay, played: bool) -> None:
        game = self.game
        if record.annotations or record.notes:
            self.faults += check_notes("Play", record)
        if game.contract is PASSED_OUT or self.contract is PASSED_OUT:
            if played and not self.disputed:
                self._fault(play.PLAY_WHEN_PASSED_OUT, "cards are played, but the board is passed out", "Play")
                self.play_sound = False
            return
        whole = game.deal and game.contract and game.declarer is not None and record.first is not None
        if not whole and (record.first or played):
            declarer = game.declarer or game.trump or (game.deal and game.deal.is_ending) or None
            needed = {"Deal": game.deal, "Declarer": declarer, "Contract": game.contract or game.trump}
            self._require("Play", {**needed, "Play": record.first}, played)
        if len(record.cards) > len(PACK) and not any(record.cards[len(PACK) :]):
            message = "the play goes on after the thirteenth trick"
            self.faults.append(Fault(play.EXTRA_TRICK, message, Place("Play", len(PACK))))
        if self.play_sound:
            self._follow_cards(record, game.deal or HIDDEN_DEAL, played)
        if "Play" in game.unreadable:
            self.play_sound = False

    def _settings(self, record: RecordedPlay, deal: Deal) -> list[Setting]:
        """The ways to follow the play: more than one only where the tags and the auction disagree."""
        game = self.game
        contract, declarer, first = self.contract, self.declarer, record.first
        # The usual case, in which the auction and the Play tag agree, needs none of the lists below.
        if isinstance(contract, Contract) and declarer is not None and first is declarer.lho and not self.disputed:
            return [Setting(deal, contract.strain, first, first)]
        strains: list[Strain] = [game.trump] if game.trump else []
        strains += (bid.strain for bid in (contract, game.contract) if isinstance(bid, Contract))
        if not strains and deal.is_ending and len(suits_shown(deal)) == 1:
            strains = [Strain.NOTRUMP]  # in a diagram of one suit, trumps make no difference
        leaders = [seat.lho for seat in (declarer, game.declarer) if seat is not None]
        if first is not None and (first in leaders or not leaders or not self.auction_sound or deal.is_ending):
            leaders = [first]
        return [
            Setting(deal, strain, leader, first or leader)
            for strain in dict.fromkeys(strains)
            for leader in leaders[:1]
        ]

    def _follow_cards(self, record: RecordedPlay, deal: Deal, played: bool) -> None:
        settings = self._settings(record, deal)
        if not settings:
            if record.first is not None:
                self._add_play_faults(explain_misplaced(record, misplaced_cards(record, deal, record.first)))
            return
        setting, walk = settings[0], follow_play(record, settings[0])
        if walk.illegal:
            # Cards that are legal in the other strain are not a second fault.
            for other in settings[1:]:
                if not (other_walk := follow_play(record, other)).illegal:
                    setting, walk = other, other_walk
        self.play, self.first_column = walk.play, setting.first
        if played and (walk.faults or walk.illegal or walk.gap is not None or setting.first is not setting.leader):
            self._add_play_faults(self._play_faults(record, setting, walk))
        elif walk.faults:
            self._add_play_faults(walk.faults)

    def _play_faults(self, record: RecordedPlay, setting: Setting, walk: PlayWalk) -> list[Fault]:
        lead = explain_leader(record, setting, walk) if setting.first is not setting.leader else None
        if lead and lead.is_error:
            return [lead]
        faults = explain(record, setting, walk) if walk.illegal or walk.gap is not None else []
        if faults:
            return walk.faults + faults
        return walk.faults + [remark for remark in (lead, unknown_card(walk, record)) if remark]

    def _add_play_faults(self, faults: list[Fault]) -> None:
        self.faults += faults
        self.play_sound = not any(fault.is_error for fault in faults)


def _is_lower(stated: Contract, reached: Contract) -> bool:
    return (stated.bid.height, stated.risk) < (reached.bid.height, reached.risk)


def _has_mistyped_vulnerable(game: Game) -> bool:
    """A misspelt tag, or one lost in a comment, may say otherwise than the board's number does."""
    if any(name.startswith("Vul") and name != "Vulnerable" for name in game.tags):
        return True
    return any(comment.style == ";" and 'Vulnerable "' in comment.text for comment in game.comments)
