"""One deal, bid and played by hand, and short ways to check a text."""

import io

import pbntools as pbn

HANDS = "AQ52.K83.Q74.J62 T4.QT95.KJ92.T85 KJ963.A72.A5.KQ4 87.J64.T863.A973"
BOARD = f'[Board "1"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "N:{HANDS}"]\n'
TAGS = BOARD + '[Declarer "S"]\n[Contract "4S"]\n[Result "10"]\n'
AUCTION = '[Auction "N"]\n1C Pass 1S Pass\n2S Pass 4S Pass\nPass Pass\n'
# Columns are West, North, East, South. South loses the ♣A, a diamond and a heart: ten tricks, 420.
PLAY = """[Play "W"]
D3 D4 DJ DA
S7 SA S4 S3
S8 S2 ST SK
CA C2 C5 CK
D6 D7 D9 D5
D8 DQ DK S6
C3 C6 C8 CQ
C7 CJ CT C4
H4 H3 H5 HA
H6 HK H9 H2
HJ H8 HQ H7
DT S5 D2 S9
C9 SQ HT SJ
"""
GAME = TAGS + AUCTION + PLAY
FOUR_SPADES = ("4S", "S", 10, 420)


def first_tricks(count):
    return "".join(PLAY.splitlines(keepends=True)[: count + 1])


def game(text):
    (only,) = pbn.loads(text)
    return only


def report(text, **options):
    return pbn.check(game(text), **options)


def findings(text, **options):
    return list(pbn.validate(io.BytesIO(text if isinstance(text, bytes) else text.encode()), **options))


def codes(text, **options):
    return [finding.code for finding in findings(text, **options)]


def results(source):
    """The contract, declarer, tricks and North-South score of every result, in a text or in a list of games."""
    games = source if isinstance(source, list) else pbn.loads(source)
    outcomes = (result.outcome for each in games for result in pbn.check(each).results)
    return [(o.contract and str(o.contract), o.declarer and o.declarer.letter, o.tricks, o.score_ns) for o in outcomes]


def with_result(tricks, text=TAGS):
    return text.replace('"10"', f'"{tricks}"')
