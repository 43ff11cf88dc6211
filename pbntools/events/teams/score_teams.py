"""The steps from the boards of a teams event to its matches and its league table."""

from __future__ import annotations

from pbntools.events.choice.choose_method import Choice
from pbntools.events.choice.infer_method import sign_of_teams
from pbntools.events.conventions import Conventions
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.methods import Method, RankBy
from pbntools.events.rulings.allowances import allow
from pbntools.events.rulings.board_rulings import adjust_boards, cancel_results
from pbntools.events.rulings.event_index import EventIndex
from pbntools.events.rulings.listed_rulings import with_listed_rulings
from pbntools.events.rulings.ruling import Ruling
from pbntools.events.scores import Scores
from pbntools.events.teams.league import award_victory_points, league
from pbntools.events.teams.match_totals import holds_match_totals, read_matches, score_totals
from pbntools.events.teams.matches import Match
from pbntools.events.teams.points import score_at_imps, score_board_a_match
from pbntools.events.teams.rooms import find_matches, seat_teams, sign_of_pairs
from pbntools.events.vp_scales import choose_scale


def score_teams(
    scores: Scores, choice: Choice, conventions: Conventions, rulings: list[Ruling], *, asked: bool
) -> None:
    """Fill in the scores of matches. If the method was `asked` for, results that look like pairs are refused."""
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
