"""Chooses the method from the Scoring tag (PBN 3.4.12) or the shape of the event, and refuses what is not known."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from pbntools.checks.outcome import has_old_penalties
from pbntools.events.choice.infer_method import NAMED_BY, has_comparisons, infer_method, may_be_pairs_or_teams
from pbntools.events.errors import ScoringError
from pbntools.events.event import Event
from pbntools.events.methods import Method
from pbntools.records.scoring_tag import butler_drop, respelled_scoring_fields
from pbntools.scoring.imps import IMP_SCALE, IMP_SCALE_1948, Scale

_TAGS = {
    Method.MATCHPOINTS: "MP",
    Method.BUTLER: "IMP;Butler",
    Method.CROSS_IMPS: "IMP",
    Method.TEAMS: "IMP",
    Method.BOARD_A_MATCH: "BAM",
    Method.INSTANT: "Instant",
    Method.CHICAGO: "Chicago",
    Method.CHICAGO_CLASSIC: "Chicago;Classic",
    Method.RUBBER: "Rubber",
}
_MODIFIERS = {Method.MATCHPOINTS: ("MP1", "MP2"), Method.BUTLER: ("Experts", "Median"), Method.BOARD_A_MATCH: ("MP1",)}
# What a tag must add where the shape of the event suggests another method.
_KINDS = {Method.MATCHPOINTS: "Pairs", Method.TEAMS: "Teams"}
_AT_IMPS = (Method.BUTLER, Method.CROSS_IMPS, Method.TEAMS)
# What the standard names but does not define, and the methods that each would change.
_UNDEFINED = {
    "Cavendish": (),
    "IMP_1961": _AT_IMPS,
    "EMP": _AT_IMPS,
    "Bastille": (Method.BUTLER,),
    **dict.fromkeys(("Mitchell2", "Mitchell3", "Mitchell4", "Ascherman", "FrenchMP"), (Method.MATCHPOINTS,)),
}
_OTHER_WORDS = {"imp", "imps", "imp_1948", "oldmp", "mean", "median", "pairs", "classic", "none"}
_KNOWN = _OTHER_WORDS.union(*map(str.split, NAMED_BY.values()), map(str.lower, _UNDEFINED))


class Choice(NamedTuple):
    """The method by which an event is scored, the reason for it, and the modifiers that its scoring names."""

    method: Method
    why: str
    words: frozenset[str]
    """The fields of the Scoring tag, in lower case."""
    drop: int
    """How many scores the tag leaves out at each end of a Butler datum."""

    @property
    def cross(self) -> str:
        """What cross-IMPs are divided by: nothing (Cross), the scores (Cross1) or the comparisons (Cross2)."""
        return next((kind for kind in ("Cross2", "Cross1", "Cross") if kind.lower() in self.words), "Cross2")

    @property
    def scale(self) -> Scale:
        """The IMP scale to use."""
        return IMP_SCALE_1948 if "imp_1948" in self.words else IMP_SCALE

    @property
    def scale_in_words(self) -> list[str]:
        """The IMP scale as a convention to report; empty for today's."""
        return ["the IMP scale of 1948"] if self.scale is IMP_SCALE_1948 else []


def choose_method(event: Event, method: Method | None, scoring: str | None) -> Choice:
    """Choose how to score an event. `method` and `scoring`, if they are given, win over what the event says.

    Raises ScoringError for a scoring that cannot be computed.
    """
    text = scoring if scoring is not None else _commonest_scoring(event, warn=method is None)
    spelled = {word.lower(): word for word in respelled_scoring_fields(text)}
    words = frozenset(spelled)
    # Some programs put the score, or a question mark, in the tag.
    unknown = [word for lower, word in spelled.items() if lower not in _KNOWN and word[0].isalpha()]
    only_unknown = method is None and words.isdisjoint(_KNOWN)
    if unknown and (scoring is not None or (only_unknown and has_comparisons(event))):
        raise _refusal(" ".join(unknown))
    if unknown and method is not Method.CONTRACT:
        event.warnings.append(f"{' '.join(unknown)}, in the Scoring tag, is not known and has no effect")
    french = scoring is None and (event.tag("FrenchMP") or "").lower() == "yes"
    source = "the Scoring tag says" if scoring is None else "the scoring is given as"
    if method:
        chosen, why = method, "it was asked for"
    else:
        chosen, why = infer_method(event, words, f'{source} "{text}"')
        if words.isdisjoint(("teams", "bam", "pairs")) and may_be_pairs_or_teams(event):
            event.doubt(_other_reading(chosen))
    for name, changed in _UNDEFINED.items():
        in_scoring = name.lower() in words and (method is None or chosen in changed)
        in_own_tag = name == "FrenchMP" and french and chosen in changed
        if in_scoring or in_own_tag:
            raise _refusal(name)
    drop = butler_drop(text)
    if drop is None:
        # The standard's plain Butler keeps every score. Where the tag is silent, the usual practice holds.
        drop = 0 if "butler" in words else 1
    return Choice(chosen, why, words, drop)


def scoring_to_write(event: Event, choice: Choice, *, replaced: bool) -> str | None:
    """A Scoring tag that says how the event is scored; None if its own does, and was not `replaced`."""
    method, words = choice.method, choice.words
    if method is Method.CONTRACT or (words and not replaced and infer_method(event, words, "")[0] is method):
        return None
    tag, kept = _TAGS[method], [word for word in _MODIFIERS.get(method, ()) if word.lower() in words]
    if method is Method.CROSS_IMPS:
        tag += f";{choice.cross}"
    elif method is Method.BUTLER and choice.drop and words.isdisjoint(("experts", "median")):
        tag += f"-{2 * choice.drop}"
    if method in _AT_IMPS and "imp_1948" in words:
        kept.append("IMP_1948")
    if any(has_old_penalties(line.game) for line in event.firsts()):
        kept.append("OldMP")
    if method in _KINDS and infer_method(event, frozenset([tag.lower()]), "")[0] is not method:
        kept.append(_KINDS[method])
    return ";".join([tag, *kept])


def _other_reading(chosen: Method) -> str:
    if chosen.is_teams:
        return "the numbers are taken as teams; if they are pairs, give --method matchpoints"
    return "the numbers are taken as pairs, though they meet twice on each board; for teams, give --method teams"


def _refusal(name: str) -> ScoringError:
    return ScoringError(
        f"{name} scoring cannot be computed: pbntools has no definition of it. "
        "To score another way, give a method and a scoring, as in --method matchpoints --scoring MP"
    )


def _commonest_scoring(event: Event, *, warn: bool) -> str:
    tags = Counter(filter(None, (line.game.tag("Scoring") for line in event.firsts())))
    texts = [text for text, _ in tags.most_common() if text[0].isalpha()]
    if warn and len({text.lower() for text in texts}) > 1:
        event.warnings.append(f'the Scoring tags differ: "{texts[0]}" is the commonest, but "{texts[1]}" is there too')
    return texts[0] if texts else ""
