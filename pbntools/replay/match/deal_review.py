"""After a deal: all four hands, the score, and the moves to try again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pbntools.checks.report import Report
from pbntools.engine.calls import Call
from pbntools.engine.cards import Card
from pbntools.engine.contract import PASSED_OUT
from pbntools.match.assistance import Assistance
from pbntools.replay.activities.base import HELP
from pbntools.replay.caption import explanation
from pbntools.replay.key import Command, Key
from pbntools.replay.keys import COMMANDS
from pbntools.replay.match.base import SCORE, STOP, MatchActivity, on_key
from pbntools.replay.match.deal_missteps import DealMissteps, Misstep
from pbntools.replay.match.second_try import SecondTry
from pbntools.replay.pages import TextPage
from pbntools.replay.sight import Sight
from pbntools.replay.stage import RefusedError
from pbntools.timeline.cursor import Cursor
from pbntools.views.game.commentary import Run
from pbntools.views.game.labels import board_of
from pbntools.views.game.narration import claimed, ending
from pbntools.views.screen import match_score
from pbntools.views.screen.listings import traveller
from pbntools.views.screen.palette import ACCENT, QUIET
from pbntools.views.screen.prose import said
from pbntools.views.screen.scene import Button, Paragraph, Scene

_MISSTEP_KEYS = "123456789"


class DealReview(MatchActivity):
    """The deal just played, open at its result. The arrows step through it."""

    title = "After the deal"

    def __init__(self, missteps: DealMissteps) -> None:
        super().__init__(missteps.session)
        self._missteps, self._match = missteps, missteps.session.match
        self.stage.cursor = cursor = Cursor(missteps.timeline.game)
        cursor.go(cursor.timeline.last_step)
        self.stage.sight = Sight(all_hands=True, bottom=self.seat)

    def leave(self) -> None:
        self.session.coach.solver_view = False

    def attempt(self, action: Call | Card) -> None:
        raise RefusedError("The deal is over. Enter goes on, and r plays it again.")

    def _try_again(self, misstep: Misstep | None) -> None:
        self.session.begin(partial(SecondTry, self._missteps, misstep))

    def _go_on(self) -> None:
        if self._match.finished:
            self.session.show_winner()
        else:
            self._missteps.is_open = False
            self.session.deal()

    def _why(self) -> None:
        missteps = self._missteps.missteps
        if not (self.stage.position.is_last and missteps):
            self.session.coach.why(self.explained())
            return
        paragraphs = [part for each in missteps for part in (said(""), said(each.headline, "bold"), said(each.answer))]
        self.session.page = TextPage(f"{board_of(self._missteps.timeline.game)}: what was better", paragraphs)

    def _other_tables(self) -> list[Report]:
        if self._match.sheets:
            return []
        return list(dict.fromkeys(report for report, _ in self._match.boards[len(self._match.played) - 1].results))

    def _show_traveller(self) -> None:
        own, others = self._missteps.timeline.report, self._other_tables()
        if not others:
            raise RefusedError("No other table's result is known on this deal.")
        self.session.page = TextPage(f"{board_of(own.game)}: traveller", traveller([own, *others], own, {}))

    def keys(self) -> Sequence[Key]:
        session = self.session
        retries = {
            key: on_key(self._try_again, misstep) for key, misstep in zip(_MISSTEP_KEYS, self._missteps.missteps)
        }
        steps = {name: COMMANDS[name] for name in ("left", "right", "up", "down", "home", "end")}
        ways_out: dict[str, Command] = {"escape": lambda _: session.escape(), "q": lambda _: session.ask_to_quit()}
        return (
            Key(
                "Enter n",
                "the next deal; after the last, the winner",
                dict.fromkeys(("enter", "n"), lambda _: self._go_on()),
            ),
            Key("1 to 9", "try that call or card again, and play on from there", retries),
            Key("w", "Why? What was better; or, as you step, the move just made", {"w": lambda _: self._why()}),
            Key("r", "Replay This Deal, which does not count", {"r": lambda _: self._try_again(None)}),
            Key("← → ↑ ↓", "step through the deal; Home and End go to its start and its result", steps),
            Key("d", "the solver's view, as you step", {"d": COMMANDS["d"]}),
            Key("t", "the traveller, on a file's boards", {"t": lambda _: self._show_traveller()}),
            *self.common_keys(),
            Key("Esc q", "quit; the match is saved, and can be resumed", ways_out),
        )

    def buttons(self) -> list[Button]:
        onward = Button("enter", "Enter", "who won?" if self._match.finished else "next deal")
        return [onward, Button("r", "r", "replay this deal"), Button("w", "w", "why?"), SCORE, HELP, STOP]

    def status(self) -> str:
        words = str(Assistance.of(self._missteps.timeline.game))
        return f"played with {words}" if words else ""

    def dressed(self, scene: Scene) -> Scene:
        session, position = self.session, scene.position
        offers = [Button("left", "←", "step back")]
        if not position.is_last or session.coach.solver_view:
            offers += Button("right", "→", "on"), Button("d", "d", "solver"), Button("end", "End", "result")
            return replace(scene, offers=offers)
        if self._other_tables():
            offers.insert(0, Button("t", "t", "traveller"))
        links = {_offered(key, misstep): key for key, misstep in zip(_MISSTEP_KEYS, self._missteps.missteps)}
        caption = list(self.stage.remarks)
        if session.selected_call is not None:
            caption.append(explanation(position, session.selected_call, self.stage.sight))
        caption += *self._result(), *links
        if more := len(self._missteps.missteps) - len(links):
            caption.append(said(f"And {more} more, which w lists.", QUIET))
        if words := " ".join(self._missteps.closing_words()):
            caption.append(said(words, QUIET))
        tally = match_score.tally(self._match, session.comparisons)
        return replace(scene, offers=offers, caption=caption, caption_links=links, tally=tally, hands_as_dealt=True)

    def _result(self) -> Iterator[Paragraph]:
        match, timeline = self._match, self._missteps.timeline
        if timeline.contract is PASSED_OUT:
            again = "" if match.boards else " The cards are dealt again."
            yield said(f"Passed out, so neither side scores.{again}", "bold")
        else:
            *claim, result, _ = ending(timeline)
            # In a record, a play that stops in the first trick is only a gap. Here it can only be a claim.
            if claim and claimed(timeline) is None:
                claim = ["You claimed the rest."]
            yield said(result.removeprefix("Result: "), "bold") + said(" ".join(["", *claim]))
        yield from match_score.deal_score(match.played[-1], match.side)
        if not match.sheets:
            comparison = self.session.comparisons.get(len(match.played) - 1)
            yield match_score.compared(comparison) if comparison else said("Comparing…", QUIET)


def _offered(key: str, misstep: Misstep) -> Paragraph:
    return Run(f"{key}: try again", ("bold", ACCENT)), Run(f"  {misstep.headline}")
