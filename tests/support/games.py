"""Random legal games as PBN text. The rules are written out again here, so that nothing under test is used."""

import random
from dataclasses import dataclass

SEATS = "NESW"
RANKS = "AKQJT98765432"
STRAINS = ["C", "D", "H", "S", "NT"]
BIDS = [f"{level}{strain}" for level in range(1, 8) for strain in STRAINS]
VULNERABLE = ["None", "NS", "EW", "All"]


@dataclass
class Made:
    """A game's facts. Seats are 0 to 3 from North, and a row of the play is by seat from the opening leader."""

    board: int
    dealer: int
    vulnerable: str
    hands: list
    calls: list
    contract: str
    declarer: int | None
    rows: list
    leaders: list
    tricks: int | None
    first_hand: int = 0
    first_call: int | None = None
    first_column: int | None = None

    @property
    def deal(self):
        hands = (
            ".".join("".join(sorted((c[1] for c in hand if c[0] == suit), key=RANKS.index)) for suit in "SHDC")
            for hand in self.hands
        )
        return f"{SEATS[self.first_hand]}:{' '.join(hands)}"

    @property
    def text(self):
        tags = {
            "Event": "Generated",
            "Board": self.board,
            **{name: f"{name} {self.board}" for name in ("West", "North", "East", "South")},
            "Dealer": SEATS[self.dealer],
            "Vulnerable": self.vulnerable,
            "Deal": self.deal,
            "Declarer": "" if self.declarer is None else SEATS[self.declarer],
            "Contract": self.contract,
            "Result": "" if self.tricks is None else self.tricks,
            "Auction": SEATS[self.first_call],
        }
        lines = [f'[{name} "{value}"]' for name, value in tags.items()]
        lines += (" ".join(self.calls[at : at + 4]) for at in range(0, len(self.calls), 4))
        if self.rows:
            lines += [f'[Play "{SEATS[self.first_column]}"]', *map(" ".join, self.rows)]
            lines += ["*"] * (len(self.rows) < 13 or "-" in self.rows[-1])
        return "\n".join(lines) + "\n"


def as_file(games):
    return "\n".join(game.text for game in games)


def random_games(seed, count, **options):
    rng = random.Random(seed)
    return [random_game(rng, board, **options) for board in range(1, count + 1)]


def random_game(rng, board=1, *, claims=True, passed_out=True, hands=None):
    """With `claims`, about half of the plays stop early, some of them inside a trick. `hands` sets the deal."""
    pack = [suit + rank for suit in "SHDC" for rank in RANKS]
    rng.shuffle(pack)
    hands = hands or [pack[seat::4] for seat in range(4)]
    dealer = (board - 1) % 4
    vulnerable = VULNERABLE[(board - 1 + (board - 1) // 4) % 4]
    calls, contract, declarer = _auction(rng, dealer)
    while declarer is None and not passed_out:
        calls, contract, declarer = _auction(rng, dealer)
    game = Made(board, dealer, vulnerable, hands, calls, contract, declarer, [], [], None, first_call=dealer)
    if declarer is not None:
        game.first_column = (declarer + 1) % 4
        _play(rng, game, rng.randrange(1, 52) if claims and rng.random() < 0.5 else 52)
    return game


def _auction(rng, dealer):
    calls, height, bidder, risk, named = [], -1, None, "", {}
    while len(calls) < 4 or calls[-3:] != ["Pass"] * 3:
        seat, chance = (dealer + len(calls)) % 4, rng.random()
        ours = bidder is not None and (seat - bidder) % 2 == 0
        if chance < 0.4 and height < 34:
            height, bidder, risk = min(34, height + rng.randint(1, 6)), seat, ""
            named.setdefault((seat % 2, height % 5), seat)
            calls.append(BIDS[height])
        elif chance < 0.5 and bidder is not None and risk == ("X" if ours else ""):
            risk += "X"
            calls.append(risk)
        else:
            calls.append("Pass")
    return (calls, "Pass", None) if bidder is None else (calls, BIDS[height] + risk, named[bidder % 2, height % 5])


def _play(rng, game, shown):
    held, leader, game.tricks = [list(hand) for hand in game.hands], game.first_column, 0
    for number in range(13):
        trick = {}
        for seat in ((leader + turn) % 4 for turn in range(4)):
            following = [card for card in held[seat] if trick and card[0] == trick[leader][0]]
            trick[seat] = rng.choice(following or held[seat])
            held[seat].remove(trick[seat])
        if 4 * number < shown:
            seen = list(trick)[: shown - 4 * number]
            columns = [(game.first_column + column) % 4 for column in range(4)]
            game.rows.append([trick[seat] if seat in seen else "-" for seat in columns])
            game.leaders.append(leader)
        trump, led = game.contract[1], trick[leader][0]
        ranked = {(card[0] == trump, card[0] == led, -RANKS.index(card[1])): seat for seat, card in trick.items()}
        leader = ranked[max(ranked)]
        game.tricks += (leader - game.declarer) % 2 == 0
