"""Games as a page of their own, or as a part of another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from pbntools.analysis.step_figures import StepFigures
from pbntools.engine.deal import HAND_SIZE
from pbntools.timeline.moves import Timeline
from pbntools.views.game import commentary, labels as wording, transcript
from pbntools.views.html.pages import render_pieces
from pbntools.views.replay_page.figures import cost_of
from pbntools.views.replay_page.page_game import PageGame
from pbntools.views.replay_page.steps import letters, spoken_names


def replay_page(timelines: Sequence[Timeline], figures: Mapping[Timeline, StepFigures]) -> Iterator[str]:
    """The page, piece by piece. It takes its title from the first game's event."""
    title = wording.tag_text(timelines[0].game, "Event") if timelines else ""
    return render_pieces("replay.html", title=title or "Bridge deals", **player_values(timelines, figures))


def player_values(timelines: Sequence[Timeline], figures: Mapping[Timeline, StepFigures]) -> dict[str, object]:
    """What a template must be given to include `player.html`."""
    games = [PageGame(number, timeline, figures.get(timeline)) for number, timeline in enumerate(timelines, 1)]
    return {
        "games": games,
        "events": _by_event(games),
        "spoken_names": spoken_names(),
        "as_data": _as_data,
        "letters": letters,
        "cost_of": cost_of,
        "has_layout": _has_layout,
        "tricks_of": transcript.tricks_of,
        "wording": wording,
        "HAND_SIZE": HAND_SIZE,
    }


def _by_event(games: Sequence[PageGame]) -> list[tuple[str, list[PageGame]]]:
    """The games in order, under their events. One that names no event belongs to the last that did."""
    events: list[tuple[str, list[PageGame]]] = []
    for game in games:
        if not events or game.event not in ("", events[-1][0]):
            events.append((game.event, []))
        events[-1][1].append(game)
    return events


def _as_data(value: object) -> Markup:
    """JSON for an attribute in single quotes. It has no character that HTML would obey there."""
    return htmlsafe_json_dumps(value, ensure_ascii=False, separators=(",", ":"))


def _has_layout(paragraph: Sequence[commentary.Run]) -> bool:
    return commentary.has_layout("".join(run.text for run in paragraph))
