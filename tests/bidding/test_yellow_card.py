"""The calls that the Yellow Card asks for. North deals, and nobody is vulnerable."""

import pytest

import pbntools as pbn
from tests.bidding.table import auction, hand

LESSONS = """
                        | KQ752.A84.K93.J2   | 1S
                        | AQ752.KQ843.K3.2   | 1S
                        | KQ75.A84.K93.J62   | 1C
                        | KQ7.A8.K943.J652   | 1D
                        | KQ75.A843.K93.Q2   | 1D
                        | KQ7.AQ843.K93.Q2   | 1NT
                        | KQ7.AQ84.AK3.QJ2   | 2NT
                        | AKQ.AQ84.AK3.KJ2   | 3NT
                        | AKQJ84.AK4.AQ3.2   | 2C
                        | 84.KQJ843.J93.72   | 2H
                        | 8.73.KQJ9843.752   | 3D
                        | KQJ98743.7.84.52   | 4S
                        | K85.Q843.K93.J72   | Pass
P P                     | AKJ85.Q84.932.72   | 1S
P P P                   | 8.KJ84.KQ93.Q872   | Pass
1NT P                   | KQ75.84.A943.J72   | 2C
1NT P                   | 75.J8643.943.872   | 2D
1NT P                   | KQ753.A4.K43.872   | 2H
1NT P                   | 75.84.943.QT8743   | 2S
1NT P                   | K75.Q84.KJ43.872   | 2NT
1NT P                   | K75.A84.KQ43.872   | 3NT
1NT P                   | K75.AQ4.KQ43.Q72   | 4NT
1NT X                   | 75.J8643.943.872   | 2D
1NT P 2C P              | KQ75.AQ84.K9.Q72   | 2H
1NT P 2C P              | KQ7.AQ8.K943.Q72   | 2D
1NT P 2H P              | K7.AQ84.KQ43.Q72   | 2S
1NT P 2H P              | KQ75.AQ8.KQ43.J2   | 3S
1NT P 2H P 2S P         | KQ753.A4.K43.872   | 3NT
1NT P 2H P 2S P         | KQ7532.A4.K43.87   | 4S
1NT P 2H P 2S P 3NT P   | AJ8.KQ85.AJ72.J4   | 4S
1NT P 2S P 3C P         | 75.84.QT8743.943   | 3D
1NT P 4C P              | AQ7.AQ84.K93.J72   | 4S
1NT 2H                  | KQ75.84.AQ43.J72   | 3H
2NT P                   | KJ75.84.Q943.872   | 3C
1H P                    | J75.84.Q943.8762   | Pass
1H P                    | K75.Q84.Q943.87x   | 2H
1H P                    | KJ75.84.Q943.872   | 1S
1H P                    | KJ7.84.Q943.Q872   | 1NT
1H P                    | K75.KQ84.K943.87   | 3H
1H P                    | A75.KQ84.KQ43.87   | 2NT
1H P                    | 7.KJ843.Q9432.87   | 4H
1H P                    | A75.84.AQJ43.Q72   | 2D
1H P                    | AQ7.Q4.KQ43.K872   | 3NT
1C P                    | KJ75.Q843.K9.872   | 1H
1C P                    | KJ75.84.Q943.872   | 1D
1S P                    | J854.A752.8.AT72   | 3S
2C P 2H P 4NT P         | 42.QJ975.A52.K53   | 5D
1S P 4NT P              | KQ753.A84.A93.72   | 5H
1D P                    | AQ7.KJ4.K943.872   | 2NT
1D P                    | AKQ753.AK4.K4.87   | 2S
1H P 2NT P              | A75.AQ843.K943.7   | 3C
1H P 2NT P              | A75.AQ843.Q94.72   | 4H
1D P 1H P               | K75.Q8.AQ943.Q72   | 1NT
1D P 1H P               | K75.KQ84.AQ94.72   | 2H
1D P 1H P               | KQ7.K8.AQJ43.K72   | 2NT
1D P 1S P               | 7.AKJ4.AQJ943.K7   | 2H
1D P 1S P               | 75.A84.AKQJ43.K7   | 3D
1S P 2S P               | AKJ753.AK4.KJ3.7   | 4S
1S P 2S P               | KQ753.A84.K93.72   | Pass
1D P 1S P 2C P          | AKJ75.843.K9.K72   | 2H
2C P                    | 753.843.J943.872   | 2D
2C P                    | AKJ75.843.J94.72   | 2S
2C P 2D P               | AKQ.AQ84.KQ3.K72   | 2NT
2H P 2NT P              | 84.KQJ843.A93.72   | 3D
2H P 2NT P              | 84.KQT843.J93.72   | 3H
1S P 3S P 4NT P         | KQ75.A84.J943.72   | 5D
1S P 3S P 4NT P         | KQ75.K84.QJ43.72   | 5C
1S P 3S P 5NT P         | KQ75.A84.J943.72   | 7S
1D                      | AQJ75.K84.943.72   | 1S
1D                      | KQ75.AJ84.9.K872   | X
1D                      | AQ7.KJ4.KQ93.J72   | 1NT
1D                      | KQJ753.84.943.72   | 2S
1D                      | KQJ75.AJ843.9.72   | 2D
1D                      | AKJ753.AK4.9.KJ2   | X
1S                      | 7.84.KQJ43.AJ872   | 2NT
1H P P                  | K75.AQ4.Q943.J72   | 1NT
2H                      | KQ75.8.AQ43.K872   | X
1D X P                  | 8753.843.943.872   | 1S
1D X P                  | KQ753.A84.943.72   | 2S
1D X P                  | K75.Q84.KJ93.872   | 1NT
1D 1S P                 | K75.A84.9432.J72   | 2S
1H 2H P                 | 75.8432.K943.Q72   | 2NT
1D 1S                   | 753.KQ84.K94.872   | X
1C 1H                   | KQ75.843.K94.872   | X
1C 1H                   | KQ753.84.K94.872   | 1S
1H 1S                   | 75.KQ84.AK94.Q72   | 2S
1H X                    | KQ75.84.AJ94.Q72   | XX
1H X                    | 75.KQ84.AJ94.J72   | 2NT
1H X                    | 75.QJ84.K9432.72   | 3H
1H 2C P P               | KQ75.AQ843.K94.7   | X
P P 1H P                | KQ7.84.AJ94.Q872   | 2NT
"""


@pytest.mark.parametrize("lesson", LESSONS.strip("\n").splitlines(), ids=lambda line: " ".join(line.split()))
def test_the_call(lesson):
    calls, cards, expected = map(str.strip, lesson.split("|"))
    assert str(pbn.suggest_call(hand(cards), auction(calls)).call) == expected


@pytest.mark.parametrize(
    ("calls", "forcing", "artificial"),
    [
        ("1NT", False, False),
        ("2C", True, True),
        ("1NT P 2C", True, True),
        ("1NT P 2D", True, True),
        ("1H P 1S", True, False),
        ("P P 1H P 1S", False, False),
        ("1H P 2NT", True, True),
        ("1H P 3H", False, False),
        ("1D P 1S P 2H", True, False),
        ("1D P 1S P 2C P 2H", True, True),
        ("2H P 2S", True, False),
        ("1D 2D", True, True),
        ("1D 1H P 1S", False, False),
        ("1S P 3S P 4NT", True, True),
        ("1NT P 4NT", False, False),
        ("1D 1S P 2D", True, True),
        ("1NT 2H 3H", True, True),
    ],
)
def test_what_forces_and_what_is_a_convention(calls, forcing, artificial):
    *before, call = calls.split()
    meaning = pbn.explain_call(auction(" ".join(before)), pbn.Call.parse(call))
    assert (meaning.forcing, meaning.artificial) == (forcing, artificial)


@pytest.mark.parametrize(
    ("calls", "kind"),
    [("1D", "Takeout"), ("4D", "Takeout"), ("4H", "penalties"), ("1H 2S", "Negative"), ("1H 3C", "penalties")],
)
def test_what_a_double_is_for(calls, kind):
    assert kind in pbn.explain_call(auction(calls), pbn.Call.parse("X")).text
