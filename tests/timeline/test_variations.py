import random

import pbntools as pbn
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position
from pbntools.timeline.variations import with_call, with_card
from tests.support.games import as_file, random_games
from tests.support.replaying import BID


def saved(game):
    report = pbn.check(next(pbn.loads(pbn.dumps(game))), export=True)
    assert not report.has_errors
    assert not [finding for finding in report.findings if finding.severity is not pbn.Severity.NOTE]
    return Timeline(report)


def test_a_line_from_any_point_is_saved_and_read_back():
    rng = random.Random(7)
    for game in pbn.loads(as_file(random_games(7, 60))):
        record = Timeline(pbn.check(game))
        position = Position(record, rng.randrange(len(record.moves)))
        action = rng.choice(position.play.legal_cards() if position.play else position.auction.legal_calls())
        line = saved((with_card if position.play else with_call)(position, action))
        assert [move.action for move in line.moves] == [*(move.action for move in position.moves), action]


def test_a_line_keeps_what_came_before_it_and_drops_the_rest():
    play = '[Play "W"]\nSK =1= {kept} ^R H2 S2 S3\nSQ =2= {dropped} S4 S6 S7\n*\n[Note "1:top"]\n[Note "2:next"]\n'
    record = Timeline(pbn.check(next(pbn.loads(f'[Result "9"]\n[Score "NS 400"]\n{BID}{play}'))))
    line = saved(with_card(Position(record, 12), pbn.Card.parse("HT")))
    assert (line.moves[8].notes, line.moves[8].comments) == (("top",), ("kept",))
    assert line.moves[9].annotation.irregularity is pbn.Irregularity.REVOKE
    assert not any(word in pbn.dumps(line.game) for word in ("dropped", "next", "400"))
