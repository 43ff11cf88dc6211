import dataclasses
import io
import stat

import pytest

import pbntools as pbn
from tests.support.games import as_file, random_games
from tests.support.records import AUCTION, BOARD, GAME, HANDS, PLAY, TAGS, codes, first_tricks, game, results


def formatted(text):
    return pbn.dumps(pbn.loads(text)).replace("\r\n", "\n")


def dumped(games):
    file = io.BytesIO()
    pbn.dump(games, file)
    return file.getvalue()


def test_the_export_format_in_full():
    text = f"""% PBN 1.0
% kept for its program
{{Before the game}}
[Zone "x"] {{about the zone}}
[deal "N:{HANDS.lower()}"] ; about the deal
[ScoreTable "Contract\\4L;Declarer;Result\\2R"]
3N n 9 {{the only row}}
[Vulnerable "love"] [Dealer "S"] [Board "3"] [Date "2014-04-27 19:30"] [Result "EW 3"]
[Auction "N"] - - 1s {{five}} $20 ! {{good}} =1= p 4s ap
[Note "1:a \\"quote\\""] {{about the note}}
[Play "W"] d3 d4 dj? da - - - s3
[Annotator "Wren"]
"""
    assert (
        formatted(text)
        == """% PBN 2.1
% EXPORT
% kept for its program
{Before the game}
[Event "?"]
[Site "?"]
[Date "2014.04.27"]
[Board "3"]
[West "?"]
[North "?"]
[East "?"]
[South "?"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "S:KJ963.A72.A5.KQ4 87.J64.T863.A973 AQ52.K83.Q74.J62 T4.QT95.KJ92.T85"]
; about the deal
[Scoring "?"]
[Declarer "S"]
[Contract "4S"]
[Result "10"]
[Annotator "Wren"]
[Time "19:30:??"]
[Zone "x"]
{about the zone}
[Auction "S"]
1S {five} =1= $1 {good} $20 Pass 4S Pass
Pass Pass
[Note "1:a \\"quote\\""]
{about the note}
[Play "W"]
D3 D4 DJ $8 DA
- - - S3
*
[ScoreTable "Contract\\4L;Declarer;Result\\2R"]
{the only row}
3NT  N  9
"""
    )


def test_generated_games_come_back_the_same_and_meet_the_export_format():
    text = as_file(random_games(4, 150))
    written = dumped(pbn.loads(text))
    assert codes(written, export=True) == []
    for old, new in zip(pbn.loads(text), pbn.loads(written), strict=True):
        assert dataclasses.replace(new, tags=old.tags, comments=()) == old
    assert dumped(pbn.loads(written)) == written


def test_what_can_be_derived_is_filled_in_and_nothing_else():
    assert [game(formatted(BOARD + AUCTION + PLAY)).tags[name] for name in ("Declarer", "Contract", "Result")] == [
        "S",
        "4S",
        "10",
    ]
    assert game(formatted(BOARD + AUCTION + first_tricks(12))).tags["Result"] == "?"


@pytest.mark.parametrize(
    "tail",
    [
        '[Auction "N"]\n^S 1S ^I 1H\n*\n',
        '[Auction "N"]\n1C +\n',
        '[Play "W"]\nD3 D4 ^R C5 DA\nS7 SA ^L S4 S3\n*\n',
        '[Play "W"]\nD3 D4 DJ DA\n+ - - S3\n',
    ],
)
def test_irregularities_and_unfinished_sections_are_written_as_they_were(tail):
    assert formatted(TAGS + tail).endswith(tail)


def test_the_opening_leaders_column_comes_first_and_comments_move_with_their_cards():
    assert formatted(TAGS + '[Play "N"]\nD4 DJ {third} DA D3!\n').endswith('[Play "W"]\nD3 $7 D4 DJ {third} DA\n*\n')


def test_a_game_with_errors_is_passed_through_and_the_file_does_not_claim_export():
    faulty = GAME.replace('[Result "10"]', '[result   "11"] {so}')
    assert formatted(f"{faulty}\n{TAGS}").startswith(f"% PBN 2.1\n{faulty}\n[Event")


def test_a_game_that_is_passed_through_alone_keeps_what_it_inherited():
    text = f'[Event "##Cup"]\n[Site "Hall"]\n{TAGS}\n[Site "#"]\n[Declarer "W"]\n[Contract "4S"]\n{AUCTION}'
    second = list(pbn.loads(text))[1]
    assert pbn.check(second).has_errors
    assert game(pbn.dumps(second)).tags == second.tags
    assert formatted(text).endswith(text[text.index('\n[Site "#"]') :])


def test_a_standing_tag_does_not_leak_into_a_game_from_another_file():
    games = [game('[Room "##Open"]\n' + TAGS), game(TAGS)]
    assert [each.tag("Room") for each in pbn.loads(pbn.dumps(games))] == ["Open", None]


@pytest.mark.parametrize(("name", "encoding"), [("Bjørn", "latin-1"), ("Łukasz 个", "utf-8"), ("Ã©", "utf-8")])
def test_no_character_is_lost(name, encoding):
    written = dumped(game(f'[North "{name}"]\n'))
    assert name.encode(encoding) in written
    assert (b"charset=UTF-8" in written) == (encoding == "utf-8")
    assert game(written).tags["North"] == name


def test_text_that_has_no_place_in_the_format_becomes_a_comment():
    text = formatted(f'Our }} boards\n{TAGS}[Result "9"]\n[Note "no number"]\n\nThe end\n')
    for kept in ("; Our } boards\n", '; [Result "9"]\n', '; [Note "no number"]\n', "; The end\n"):
        assert kept in text
    assert codes(text) == []


def test_a_game_built_in_code():
    deal = pbn.parse_deal(f"N:{HANDS}")
    play = pbn.Play(deal, pbn.Strain.SPADES, pbn.Seat.WEST, map(pbn.Card.parse, ["D3", "D4", "DJ", "DA", "S3"]))
    built = pbn.Game(
        tags={"Event": 'The "Cup"\nfinal'},
        board="1",
        deal=deal,
        auction=pbn.RecordedAuction(pbn.Seat.NORTH, tuple(map(pbn.Call.parse, "P P 4S P P P".split()))),  # noqa: SIM905
        play=pbn.RecordedPlay.of(play.tricks),
        result=pbn.StatedTricks(10),
        comments=(pbn.Comment("a } b", pbn.Place("Deal")),),
        tables={"TotalScoreTable": pbn.Table.of(["Rank", "Names"], [[1, "Wren; Swift"], [None, ""]])},
    )
    written = dumped(built)
    assert (codes(written, export=True), results(written)) == ([], [("4S", "S", 10, 420)])
    assert game(written).tags["Event"] == 'The "Cup" final'
    assert game(written).tables["TotalScoreTable"].column("Names") == ["Wren; Swift", ""]
    assert [comment.text for comment in game(written).comments if comment.style != "%"] == ["a } b"]


def test_a_change_made_in_code_is_written_even_if_the_game_has_errors():
    changed = dataclasses.replace(game(GAME.replace('"10"', '"11"')), board="7")
    assert game(pbn.dumps(changed)).board == "7"


def test_dump_replaces_a_file_whole_or_not_at_all(tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text("old")
    path.chmod(0o640)
    mode = stat.S_IMODE(path.stat().st_mode)

    def failing():
        yield game(GAME)
        raise RuntimeError

    with pytest.raises(RuntimeError):
        pbn.dump(failing(), path)
    assert path.read_text() == "old"
    pbn.dump(game(GAME), path)
    assert (results(path.read_bytes()), stat.S_IMODE(path.stat().st_mode)) == ([("4S", "S", 10, 420)], mode)
    assert list(tmp_path.iterdir()) == [path]


def test_comments_do_not_make_a_line_of_calls_too_long():
    remark = "{" + "word " * 30 + "}"
    written = pbn.dumps(pbn.loads(GAME.replace("1C Pass 1S", f"1C {remark}\nPass {remark}\n1S {remark}\n")))
    assert (written.count(remark), codes(written, export=True)) == (3, [])
