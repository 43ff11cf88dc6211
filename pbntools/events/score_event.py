"""Scores an event from start to end."""

from __future__ import annotations

import os

from pbntools.checks.given_games import SomeGames, each_report
from pbntools.checks.outcome import Trust
from pbntools.checks.settle import has_old_penalties
from pbntools.engine.misuse import require
from pbntools.events.allowances import allow
from pbntools.events.apply_rulings import adjust_boards, cancel_results
from pbntools.events.awards import Award, in_words
from pbntools.events.choose_method import Choice, choose_method, scoring_to_write
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.gather.assemble import assemble
from pbntools.events.gather.boards import Event
from pbntools.events.gather.fouled import find_fouled
from pbntools.events.gather.readings import readings
from pbntools.events.infer_method import sign_of_teams
from pbntools.events.listed_rulings import handicaps_in_words, with_listed_fouls, with_listed_rulings
from pbntools.events.methods import Method, RankBy
from pbntools.events.mistakes.find import as_warnings, mistakes_in
from pbntools.events.pairs.comparisons import COMPARISONS, Butler
from pbntools.events.pairs.instant import score_instantly
from pbntools.events.pairs.points import score_boards
from pbntools.events.pairs.swiss import rank_swiss, swiss_matches
from pbntools.events.rank_by import choose_rank_by, refuse_idle_rulings
from pbntools.events.ranking import rank_pairs
from pbntools.events.rubber import write_sheets
from pbntools.events.ruled_lines import EventIndex
from pbntools.events.rulings import Ruling, load_rulings
from pbntools.events.scores import Scores
from pbntools.events.teams.league import award_victory_points, league
from pbntools.events.teams.match_totals import holds_match_totals, read_matches, score_totals
from pbntools.events.teams.matches import Match
from pbntools.events.teams.points import score_at_imps, score_board_a_match
from pbntools.events.teams.rooms import find_matches, seat_teams, sign_of_pairs
from pbntools.events.vp_scales import choose_scale
from pbntools.records.scoring_tag import names_old_penalties
from pbntools.scoring.rubber import Form


def score_event(
    games: SomeGames,
    method: Method | str | None = None,
    *,
    conventions: Conventions | None = None,
    rulings: str | os.PathLike[str] | None = None,
    trust: Trust | str | None = None,
) -> Scores:
    """Score games as one event. They may be results, hand records and lists of names, from any files.

    Without a `method`, the games decide. `rulings` is the path of a TOML file, and `trust` is as for `check`.
    Raises ScoringError if the method cannot be computed, or a ruling cannot be applied.
    """
    require("conventions", conventions, Conventions | None, "a Conventions")
    require("rulings", rulings, str | os.PathLike | None, "the path of a TOML file")
    if method is not None and method not in list(Method):
        raise ScoringError(f"{method} is not a method; the methods are {', '.join(Method)}")
    conventions = conventions or Conventions()
    ruled = load_rulings(rulings) if rulings is not None else []
    event = assemble(each_report(games, trust), conventions.sessions, join=method != Method.CONTRACT)
    if names_old_penalties(conventions.scoring or "") and not all(
        has_old_penalties(line.game) for line in event.firsts()
    ):
        raise ScoringError("OldMP changes each contract's score, so it must stand in the file's own Scoring tag")
    choice = choose_method(event, Method(method) if method else None, conventions.scoring)
    scores = Scores(choice.method, choice.why, event, rulings=ruled)
    scores.scoring = scoring_to_write(event, choice, replaced=conventions.scoring is not None)
    refuse_idle_rulings(ruled, choice)
    scores.ranked_by = choose_rank_by(event, choice.method, conventions)
    if choice.method.is_teams:
        _score_teams(scores, choice, conventions, ruled, asked=method is not None)
    elif choice.method.has_score_sheet:
        _adjust(event, ruled)
        scores.sheets, scores.conventions = write_sheets(event, Form(choice.method))
        if len(event.files) > 1:
            scores.conventions.append("the files follow one another in the order given")
    elif choice.method is Method.CONTRACT:
        _adjust(event, ruled)
    else:
        _score_pairs(scores, choice, conventions, ruled)
    if scores.unit:
        _warn_of_stated_scores(event)
        _warn_of_lone_awards(event)
    if method != Method.CONTRACT:
        scores.files = readings(event)
        at_pairs = bool(scores.unit) and not choice.method.is_teams
        scores.mistakes = mistakes_in(event, at_pairs=at_pairs, fields_given=conventions.fields is not None)
        event.warnings += as_warnings(scores.mistakes)
    return scores


def _warn_of_stated_scores(event: Event) -> None:
    """Such a score may be a director's adjustment, which must not be dropped unseen."""
    if boards := event.misscored:
        more = f" and in {len(boards) - 1} more" if len(boards) > 1 else ""
        event.warnings.append(
            f"the stated score is not what the contract gives in one result on board {boards[0] or '?'}{more}; "
            "the contract's score counts, unless a ruling replaces it"
        )


def _warn_of_lone_awards(event: Event) -> None:
    """A row that gives one award does not say what the other side got."""
    boards: dict[str, list[str]] = {}
    for line in event.lines:
        due, row = line.ns.due, line.result.row
        if type(due) is not Award or due.percent in (None, 50) or row is None or line.ruling is not None:
            continue
        if line.game.score_rows[row].award and not (line.stated("Score_NS") and line.stated("Score_EW")):
            boards.setdefault(f"NS {due.label} and EW {in_words(line.ew.due)}", []).append(line.board.name)
    for taken, names in boards.items():
        more = f" and in {len(names) - 1} more" if len(names) > 1 else ""
        event.warnings.append(
            f"only one award is given in one result on board {names[0]}{more}, and is taken as {taken}; "
            "to say otherwise, fill in both Score_NS and Score_EW, or give a ruling"
        )


def _adjust(event: Event, rulings: list[Ruling]) -> EventIndex:
    index = EventIndex(event)
    cancel_results(index, rulings)
    adjust_boards(index, rulings, [])
    return index


def _score_pairs(scores: Scores, choice: Choice, conventions: Conventions, rulings: list[Ruling]) -> None:
    event = scores.event
    find_fouled(event)
    index = _adjust(event, with_listed_fouls(event, rulings))
    if choice.method is Method.INSTANT:
        scores.unit, scores.conventions = score_instantly(event, conventions)
        scores.places = 2
    else:
        comparison = COMPARISONS[choice.method](choice, conventions)
        scores.unit, scores.places = comparison.unit, max(comparison.places, conventions.round_boards or 0)
        scores.conventions = score_boards(event, comparison)
        if comparison.unit == "IMP":
            scores.conventions += choice.scale_in_words
        if isinstance(comparison, Butler) and conventions.drop is not None:
            scores.scoring = scoring_to_write(event, choice._replace(drop=comparison.most_dropped), replaced=True)
    event.warnings += event.doubts_of_pairs
    at_imps = scores.unit == "IMP"
    rulings = with_listed_rulings(event, rulings, "VP" if scores.is_swiss_pairs else scores.unit)
    if scores.is_swiss_pairs:
        scores.matches = swiss_matches(event)
        scores.allowances = allow(index, rulings, "VP", scores.matches, at_imps=at_imps)
        scale = choose_scale(conventions.vp_scale, at_imps=at_imps)
        words = award_victory_points(scores.matches, scale, conventions.match_boards)
        scores.ranking = rank_swiss(event, scores.matches)
    else:
        scores.allowances = allow(index, rulings, scores.unit, [], at_imps=at_imps)
        scores.ranking, words = rank_pairs(event, conventions, scores.allowances)
    scores.conventions += words + handicaps_in_words(event, scores.allowances)
    if event.links:
        scores.conventions.append(event.links)


def _score_teams(
    scores: Scores, choice: Choice, conventions: Conventions, rulings: list[Ruling], *, asked: bool
) -> None:
    event = scores.event
    totals_only = any(holds_match_totals(line.game) for line in event.firsts())
    top = _board_a_match_top(choice)
    legs = conventions.legs or {"one": "joined", "files": "apart", "dates": "apart"}.get(conventions.sessions or "")
    if totals_only and top:
        raise ScoringError("board-a-match needs the boards, but the file holds only the totals of its matches")
    matches = read_matches(event) if totals_only else _matches(event, legs, refuse=asked)
    if cancel_results(EventIndex(event), rulings) and not totals_only:
        # A table that was entered twice may now be compared by its other entry.
        matches = find_matches(event, legs)
        seat_teams(event, matches)
    index = EventIndex(event)
    adjust_boards(index, rulings, matches)
    scores.unit = "MP" if top else "IMP"
    if top:
        scores.conventions = score_board_a_match(matches, top, conventions)
    elif not totals_only:
        scores.conventions = score_at_imps(matches, choice, conventions)
    by_vps = scores.ranked_by is RankBy.VPS
    unit = "VP" if by_vps else scores.unit
    scores.allowances = allow(index, with_listed_rulings(event, rulings, unit), unit, matches, at_imps=not top)
    scale = choose_scale(conventions.vp_scale, at_imps=True)
    if totals_only:
        scores.conventions = score_totals(matches, conventions.match_boards, scale)
    elif not top:
        scores.conventions += award_victory_points(matches, scale, conventions.match_boards)
    if scores.ranked_by is RankBy.IMPS:
        scores.conventions.append("ranked by all IMPs won less all IMPs lost")
    scores.matches = [match for match in matches if match.boards != 0]
    scores.ranking = league(scores.matches, scores.ranked_by, top)


def _board_a_match_top(choice: Choice) -> int | None:
    """What a board won is worth; None for a match at IMPs."""
    if choice.method is Method.TEAMS:
        return None
    return 2 if "mp1" in choice.words else 1


def _matches(event: Event, legs: str | None, *, refuse: bool) -> list[Match]:
    matches = find_matches(event, legs)
    if event.games and not sign_of_teams(event) and (why := sign_of_pairs(event, matches)):
        doubt = (
            f"these results do not look like a team match, as {why}. Teams need the tags Room, or HomeTeam and "
            "VisitTeam; for pairs, use --method matchpoints, butler or cross-imps"
        )
        if refuse:
            raise ScoringError(doubt)
        event.warnings.append(doubt)
    seat_teams(event, matches)
    return matches
