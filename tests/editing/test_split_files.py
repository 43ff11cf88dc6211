from pathlib import Path

import pytest

import pbntools as pbn
from pbntools.editing.split_files import split
from tests.support.games import as_file, random_games


def contents(folder):
    return {path.name: [game.board for game in pbn.load(path)] for path in folder.iterdir()}


def test_split_by_count(tmp_path):
    made = random_games(1, 5)
    assert split(pbn.loads(as_file(made)), tmp_path, 2) == 3
    assert contents(tmp_path) == {"part-001.pbn": ["1", "2"], "part-002.pbn": ["3", "4"], "part-003.pbn": ["5"]}
    assert (tmp_path / "part-002.pbn").read_text() == "% PBN 2.1\n" + as_file(made[2:4])


def test_each_file_stands_alone(tmp_path):
    text = '[Event "##Pairs"][Site "Åre"][Board "1"]\n\n[Site "#"][Board "2"]\n\n[Board "1"]\n'
    split(pbn.loads(text), tmp_path / "new" / "folder", "board")
    assert contents(tmp_path / "new" / "folder") == {"board-1.pbn": ["1", "1"], "board-2.pbn": ["2"]}
    (game,) = pbn.load(tmp_path / "new" / "folder" / "board-2.pbn")
    assert game.tags == {"Event": "Pairs", "Site": "Åre", "Board": "2"}


def test_a_tag_cannot_choose_a_path(tmp_path):
    events = ["../../up", "/root", "C:\\\\x", "NUL", "a b", "A/B", "a.b", "..", "?", "ü" * 400, "a b"]
    text = "\n".join(f'[Event "{event}"][Board "{board}"]\n' for board, event in enumerate(events, 1))
    split(pbn.loads(text), tmp_path / "out", "Event")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    found = contents(tmp_path / "out")
    assert len({name.lower() for name in found}) == 10
    assert (found["event-up.pbn"], found["event-NUL.pbn"], found["event-a-b.pbn"]) == (["1"], ["4"], ["5", "11"])


def test_no_file_is_replaced(tmp_path):
    (tmp_path / "board-2.pbn").write_text("mine")
    with pytest.raises(FileExistsError):
        split(pbn.loads(as_file(random_games(1, 2))), tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_more_parts_than_may_be_open_at_once(tmp_path):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (64, before[1]))
    try:
        assert split(pbn.loads("".join(f'[Board "{n % 80 + 1}"]\n\n' for n in range(160))), tmp_path) == 80
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
    assert contents(tmp_path)["board-80.pbn"] == ["80", "80"]


@pytest.mark.parametrize("step", ["replace", "rename"], ids=["while writing", "while moving into place"])
@pytest.mark.parametrize("folder", [".", "new/boards"])
def test_an_interrupted_split_leaves_nothing_to_block_the_next(tmp_path, monkeypatch, step, folder):
    games, steps, real = list(pbn.deal_boards(4, seed="split")), [], getattr(Path, step)

    def third_is_interrupted(*arguments):
        steps.append(real(*arguments))
        if len(steps) == 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, step, third_is_interrupted)
    with pytest.raises(KeyboardInterrupt):
        pbn.split(games, tmp_path / folder)
    assert list(tmp_path.iterdir()) == []
    assert pbn.split(games, tmp_path / folder) == len(list((tmp_path / folder).iterdir())) == 4
