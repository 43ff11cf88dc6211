import pytest

import pbntools as pbn
from pbntools.timeline.moves import Timeline
from pbntools.timeline.position import Position


@pytest.mark.parametrize(
    ("tags", "at_first", "after_the_lead"),
    [
        ("", "NESW", "NESW"),
        ('[Hidden "NEW"]', "S", "NS"),
        ('[Student "E"]', "E", "NE"),
        ('[Student "nobody"]\n[Hidden "W"]', "NES", "NES"),
    ],
)
def test_the_tags_say_which_hands_are_face_up(examples, tmp_path, tags, at_first, after_the_lead):
    lesson = (examples / "lesson.pbn").read_text("utf-8").replace('[Scoring "IMP"]', tags or '[Scoring "IMP"]')
    (tmp_path / "lesson.pbn").write_text(lesson, "utf-8")
    timeline = Timeline(pbn.check(next(pbn.load(tmp_path / "lesson.pbn"))))
    seen = [Position(timeline, step).face_up for step in (0, timeline.calls + 1)]
    assert ["".join(seat.letter for seat in sorted(seats)) for seats in seen] == [at_first, after_the_lead]
