"""The steps from the boards of a pairs or individual event to its ranking."""

from __future__ import annotations

from pbntools.events.choice.choose_method import Choice, scoring_to_write
from pbntools.events.conventions import Conventions
from pbntools.events.gather.fouled import find_fouled
from pbntools.events.methods import Method
from pbntools.events.pairs.comparisons import COMPARISONS, Butler
from pbntools.events.pairs.instant import score_instantly
from pbntools.events.pairs.points import score_boards
from pbntools.events.pairs.swiss import rank_swiss, swiss_matches
from pbntools.events.ranking import rank_pairs
from pbntools.events.rulings.allowances import allow
from pbntools.events.rulings.board_rulings import apply_to_boards
from pbntools.events.rulings.listed_rulings import handicaps_in_words, with_listed_fouls, with_listed_rulings
from pbntools.events.rulings.ruling import Ruling
from pbntools.events.scores import Scores
from pbntools.events.teams.league import award_victory_points
from pbntools.events.vp_scales import choose_scale


def score_pairs(scores: Scores, choice: Choice, conventions: Conventions, rulings: list[Ruling]) -> None:
    """Fill in each result's points, the allowances and the ranking."""
    event = scores.event
    find_fouled(event)
    index = apply_to_boards(event, with_listed_fouls(event, rulings))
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
