"""Every public function takes reports where it takes games, and names misuse at the call."""

import doctest
import inspect
import io
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

import pbntools as pbn
from pbntools.analysis.solver import solver_available

FUNCTIONS = {name: value for name in pbn.__all__ if inspect.isfunction(inspect.unwrap(value := getattr(pbn, name)))}

# North opened notrump, so the tags and the calls disagree on who made 3NT.
DOUBTFUL = """[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"]
[Declarer "E"]
[Contract "3NT"]
[Result "9"]
[Auction "N"]
3NT Pass Pass Pass
"""
GAME = next(pbn.loads(DOUBTFUL))
SOUND = next(pbn.loads(DOUBTFUL.replace('Declarer "E"', 'Declarer "N"')))


def written(write, games, **options):
    write(games, file := io.BytesIO(), **options)
    return file.getvalue()


def split_files(games):
    with tempfile.TemporaryDirectory() as folder:
        pbn.split(games, folder)
        return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


USES = {
    "analyze": pbn.analyze,
    "check": lambda game: pbn.check(game).outcome,
    "convert": lambda games: written(pbn.convert, games, format="csv"),
    "dump": lambda games: written(pbn.dump, games),
    "dumps": pbn.dumps,
    "renumber": lambda games: pbn.renumber(games, 5),
    "rotate": pbn.rotate,
    "rows": pbn.rows,
    "score_event": lambda games: [line.outcome for line in pbn.score_event(games, "contract").results],
    "select": pbn.select,
    "split": split_files,
    "stats": pbn.stats,
    "suggest_card": pbn.suggest_card,
    "transcript": pbn.transcript,
    "unique": pbn.unique,
    "with_scores": lambda games: pbn.with_scores(games, pbn.score_event(SOUND, "contract")),
}
TAKE_ONE = ("check", "rotate", "suggest_card", "transcript")


def result(name, games):
    found = USES[name](games)
    if name == "analyze":
        return [analysis.makeable for analysis in found]
    return list(found) if isinstance(found, Iterator) else found


def test_every_function_that_takes_games_is_tried_here():
    annotations = {name: str(inspect.signature(function).parameters) for name, function in FUNCTIONS.items()}
    takers = {name for name, text in annotations.items() if "Game" in text or "Report" in text}
    assert takers == USES.keys()


@pytest.mark.parametrize("name", USES)
def test_a_report_serves_as_its_game(name):
    if name == "analyze" and not solver_available():
        pytest.skip("needs the solver")
    expected, report = result(name, SOUND), pbn.check(SOUND)
    assert expected
    assert result(name, report) == expected
    if name not in TAKE_ONE:
        assert result(name, [report]) == result(name, iter([report])) == expected


@pytest.mark.parametrize("wrong", [3, None, b"[Board]", [3], [GAME, "a.pbn"], {"Board": "1"}, GAME.deal], ids=type)
@pytest.mark.parametrize("name", USES)
def test_what_is_no_game_is_refused_at_the_call(name, wrong):
    with pytest.raises(TypeError, match=r"(?i)game.* report.*, not \w+"):
        USES[name](wrong)


def test_an_iterator_is_not_read_at_the_call_and_its_items_are_refused_as_they_come():
    games = pbn.select(iter([GAME, 3]))
    assert next(games) is GAME
    with pytest.raises(TypeError, match="each of the games must be a Game or a Report, not int"):
        next(games)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_function_says_what_it_wanted(name):
    parameters = inspect.signature(FUNCTIONS[name]).parameters.values()
    required = [each for each in parameters if each.default is each.empty and each.kind is not each.VAR_KEYWORD]
    with pytest.raises(TypeError, match=r"(must be|takes|is needed).*, not object"):
        FUNCTIONS[name](*[object()] * len(required))


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda: pbn.renumber(GAME, "1"), "first must be a whole number"),
        (lambda: pbn.rotate(GAME, 1.5), "turns must be"),
        (lambda: pbn.select(GAME, made="no"), "made must be True or False"),
        (lambda: pbn.select(GAME, tag=[3]), "each tag must be a str"),
        (lambda: pbn.split(GAME, 3), "folder must be a path"),
        (lambda: pbn.stats(GAME, player=7), "player must be a name"),
        (lambda: pbn.dump(GAME, 3), "target must be a path or a file"),
        (lambda: pbn.convert(GAME, io.StringIO(), format="csv"), '"wb"'),
        (lambda: pbn.with_scores(GAME, GAME), "scores must be the Scores"),
        (lambda: pbn.score_event(GAME, conventions={"drop": 1}), "conventions must be a Conventions"),
        (lambda: pbn.Conventions(scoring=1), "scoring must be the text of a Scoring tag"),
        (lambda: pbn.Conventions(min_boards="12"), "min_boards must be a number"),
        (lambda: pbn.Conventions(drop="1"), "drop must be a number"),
        (lambda: pbn.victory_points(2.5, 8), "margin must be a whole number"),
        (lambda: pbn.victory_points(3, "8"), "boards must be a number"),
        (lambda: pbn.matchpoints(["420", "50"]), "each score must be a number"),
        (lambda: pbn.deal_boards("24"), "boards must be a count"),
        (lambda: pbn.deal_boards(["1"]), "each board's number must be a whole number"),
        (lambda: pbn.load(__file__, encoding=8), "encoding must be"),
        (lambda: pbn.loads(DOUBTFUL, format=3), "format must be"),
        (lambda: pbn.validate(__file__, format=3), "format must be"),
    ],
)
def test_other_arguments_are_refused_at_the_call(misuse, message):
    with pytest.raises(TypeError, match=message):
        misuse()


def test_a_report_keeps_its_trust():
    trusted = pbn.check(GAME, trust="tags")
    assert [row["score_ns"] for row in pbn.rows([GAME, trusted])] == [None, -400]
    assert list(pbn.select(GAME, made=True)) == []
    assert list(pbn.select(trusted, made=True)) == [GAME]
    assert [pbn.stats(given)["contracts"]["made"] for given in (GAME, trusted)] == [0, 1]
    assert b",-400," in written(pbn.convert, trusted, format="csv")
    assert "400" in pbn.transcript(trusted)
    assert "400" not in pbn.transcript(GAME)
    assert pbn.rotate(trusted, "declarer=S").declarer is pbn.Seat.SOUTH


def test_a_report_is_checked_again_only_for_what_is_asked_anew():
    report = pbn.check(GAME, trust="tags", export=True)
    assert pbn.check(report) is report
    again = pbn.check(report, trust="cards")
    assert again.outcome.score_ns == 400
    assert again.findings == report.findings != pbn.check(GAME).findings
    assert [line.outcome.score_ns for line in pbn.score_event(report, "contract", trust="cards").results] == [400]


@pytest.mark.parametrize("name", [name for name, function in FUNCTIONS.items() if ">>>" in function.__doc__])
def test_the_example_in_a_docstring_works(name, examples, tmp_path, monkeypatch):
    shutil.copytree(examples, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    if FUNCTIONS[name].__module__.startswith("pbntools.analysis") and not solver_available():
        pytest.skip("needs the solver")
    test = doctest.DocTestParser().get_doctest(FUNCTIONS[name].__doc__, {"pbn": pbn, **vars(pbn)}, name, None, 0)
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed
