"""Making moves in the live game, each against a prediction that is fixed beforehand."""

import itertools
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy import ndimage

from distill.errors import DistillError
from distill.instruments.registry import Reply
from distill.instruments.views import unexplained
from distill.recording.store import START, Step
from distill.runtime.contract import GOING, LOST, UNKNOWN, WON
from distill.runtime.grid.actions import CLICK, RESET, Action
from distill.runtime.grid.cells import Lattice
from distill.workspace.claims import ABOUT_THE_END, Claim, Colours, Mask, Transition
from distill.workspace.moves import Move, parse_move, written
from distill.workspace.predictions import Purpose

if TYPE_CHECKING:
    from distill.instruments.study import Study

SLACK = 2  # pixels by which a real-time prediction may be off
MOST_CROPPED = 4  # actions in a batch, each of which may be shown before and after
ENDINGS = {GOING: "play to go on", WON: "a win", LOST: "a loss"}


@dataclass(frozen=True)
class Manner:
    """How a batch is played and told."""

    terse: bool = False  # whether claims that held go without saying
    lattice: Lattice | None = None  # if changes are told cell by cell
    tolerated: int = 0  # pixels that a model may get wrong without ending the batch


@dataclass
class _Batch:
    """What a batch has to tell."""

    manner: Manner
    short: bool  # whether there is room for a crop of every move
    lines: list[str] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)
    quiet: list[int] = field(default_factory=list)  # steps that went as predicted
    crop: str = ""  # of the last move

    def say(self, *lines: str) -> None:
        if self.quiet:
            span = "-".join(dict.fromkeys(map(str, (self.quiet[0], self.quiet[-1]))))
            self.lines.append(f"{span}: as predicted")
        self.quiet = []
        self.lines += filter(None, lines)


class Player:
    def __init__(self, study: Study) -> None:
        self._study, self._game, self._recording = study, study.game, study.recording
        self.grid = study.kind == "grid"
        self.click = CLICK if self.grid else None
        if not self._game.budget:
            return  # there is only the imported recording
        if self.grid:
            from distill.games.arc import begin

            begin(self._game, study.setup.seed)
        else:
            self.new_episode()

    @property
    def latest(self) -> Step:
        return self._recording[-1]

    @property
    def offered(self) -> list[int]:
        if self.grid:
            return list(self.latest.info["available_actions"])
        return list(range(self._recording.settings["actions"]))

    @property
    def introduction(self) -> str:
        height, width = self._study.eyes.shape
        name = self._recording.settings["env"]
        if not self.grid:
            return f"Game: {name}. Real time, {width}x{height} pixels."
        spent = self._actions_by_level()
        won = [str(spent[level]) for level in range(self.latest.info["levels_completed"])]
        record = f" Actions on each level won: {' '.join(won)}." * bool(won)
        return f"Game: {name}. A grid, {width}x{height}.{record}"

    @property
    def standing(self) -> str:
        info, spent = self.latest.info, f"{self._game.spent:,} of {self._game.budget:,}"
        actions = f"Actions: {' '.join(map(str, self.offered))}"
        if not self.grid:
            lives = f" Lives: {info['lives']}." if info.get("lives") else ""
            return f"Step {len(self._recording) - 1}; {spent} frames spent.{lives} {actions}."
        if info["state"] == "WIN":
            return f"THE GAME IS WON, in {self._game.spent:,} actions."
        level = f"Level {info['levels_completed'] + 1} of {info['win_levels']}"
        if info["state"] == "GAME_OVER":
            return f"{level}: GAME OVER; only 0 (RESET) works. {spent} actions spent."
        return f"{level}; {spent} actions spent. {actions}, and 0 (RESET)."

    def new_episode(self) -> None:
        self._game.start(self._study.setup.seed + len(self._recording))

    def manner(self, quiet: bool, lattice: str, tolerate: int) -> Manner:
        if tolerate < 0:
            raise DistillError("tolerate must be at least 0.")
        return Manner(quiet, self._study.eyes.lattice(lattice), tolerate)

    def act(self, texts: list[str], manner: Manner) -> Reply:
        moves = [parse_move(text, self._study.eyes.shape, self.click) for text in texts]
        return self.run(moves, "probe", "model.py", manner)

    def run(self, moves: list[Move], purpose: Purpose, model: str, manner: Manner) -> Reply:
        """Make the moves until one misses, or a level or an episode ends."""
        source = self._check(moves, model)
        count, began = sum(len(move.actions) for move in moves), len(self._recording)
        batch = _Batch(manner, short=count <= MOST_CROPPED)
        if source:
            batch.say(*self._study.models.revise())
        try:
            for move in self._singly(moves):
                if not self._make(move, purpose, model, source, batch):
                    break
        except DistillError as error:
            if len(self._recording) == began:
                raise
            batch.say(f"Stopped: {error}")
        left = count - (len(self._recording) - began)
        batch.say(batch.crop, f"{left} more not played." if left else "")
        view = self.afterwards()
        return Reply("\n".join([*batch.lines, view.text]), batch.pictures or view.pictures)

    def afterwards(self) -> Reply:
        """Where play stands; a new level or episode is shown in full."""
        eyes, lines = self._study.eyes, []
        if self.latest.ended and not self.grid:
            self.new_episode()
            lines.append("The episode ended, and a new one has begun.")
        if len(sources := self._study.models.sources()) > 1:
            refuted = self._study.models.refuted()
            verdicts = (
                f"{name} {'is REFUTED' if name in refuted else 'stands'}" for name in sources
            )
            lines.append(f"Rivals: {', '.join(verdicts)}.")
        fresh = self.grid and self.latest.reward > 0 and not self.latest.ended
        view = eyes.look("", "auto" if fresh else "picture")
        return Reply("\n".join([*lines, self.standing, *[view.text] * fresh]), view.pictures)

    def _check(self, moves: list[Move], model: str) -> str:
        """Refuse a bad batch before any of it is paid for. Returns the model, if one is needed."""
        if not moves:
            raise DistillError("Give at least one move.")
        height, width = self._study.eyes.shape
        for action in {action for move in moves for action in move.actions}:
            if action.id not in self.offered + [RESET] * self.grid:
                raise DistillError(f"There is no action {action.id}. {self.standing}")
            if action.x >= width or action.y >= height:
                raise DistillError(f"{action} lies outside the {width}x{height} frame.")
        bare = [action for move in moves if not move.claims for action in move.actions]
        if self.grid and Action(RESET) in bare:
            raise DistillError("No model predicts RESET; write '0: change'.")
        if bare and model not in self._study.models.sources():
            example = written(bare[:1], self.click)
            raise DistillError(
                f"No move without a prediction: add a claim, as in '{example}: change', or write "
                f"{model}. Nothing was spent."
            )
        return self._study.models.source(model) if bare else ""

    def _singly(self, moves: list[Move]) -> Iterator[Move]:
        """In a grid every action is graded; claims about the end apply to the last alone."""
        for move in moves:
            if not self.grid:
                yield move
                continue
            claims = move.claims
            for left, action in zip(itertools.count(len(move.actions) - 1, -1), move.actions):
                on_the_way = [claim for claim in claims if claim.word not in ABOUT_THE_END]
                due = (on_the_way or [Claim("change")]) if left and claims else claims
                yield Move([action], [claim.at(action.x, action.y) for claim in due])
                if claims:
                    seen = self._transition(len(self._recording) - 2)
                    claims = [claim.following(seen) for claim in claims]

    def _make(self, move: Move, purpose: Purpose, model: str, source: str, batch: _Batch) -> bool:
        """Whether the batch may go on."""
        study, before = self._study, len(self._recording) - 1
        self._refuse_waste(move)
        foreseen = None if move.claims else self._foresee(move, model, source)
        for action in move.actions:
            if self._game.step(action.id, action.data if self.grid else {}).ended:
                break
        now, seen = len(self._recording) - 1, self._transition(before)
        manner, slight = batch.manner, False
        if foreseen:
            miss, slight = self._model_miss(foreseen, seen, batch)
            grades = {model: miss}
        else:
            grades = {str(claim): claim.miss(seen) for claim in move.claims}
            if self.grid and seen.lost and "lose" not in grades:
                grades["play goes on"] = "the attempt was lost"
            unsure = any(grades.values()) or (move.claims == [Claim("change")] and not manner.terse)
            batch.crop = self._crop(seen) if unsure else ""
        for claim, miss in grades.items():
            study.predictions.add(now, purpose, claim, hits=int(not miss))
        missed = any(grades.values())
        goes_on = not ((missed and not slight) or seen.level_won or self.latest.ended)
        if (foreseen or manner.terse) and goes_on and not missed:
            batch.quiet += [before + 1, now]
            return True
        marks = (
            f"MISS {claim}: {miss}" if miss else f"ok {claim}" for claim, miss in grades.items()
        )
        verdict = "; ".join(marks) + " (tolerated)" * slight if missed else "ok"
        effect = study.eyes.effect(now, before, manner.lattice)
        reward = f" REWARD {seen.reward:+g}" * bool(seen.reward and not self.grid)
        actions = textwrap.shorten(written(move.actions, self.click), 40, placeholder=" ...")
        batch.say(f"{now}: {actions} {verdict} | {effect}{reward}")
        if batch.short:
            batch.say(batch.crop)
            batch.crop = ""
        return goes_on

    def _refuse_waste(self, move: Move) -> None:
        if len(move.actions) > self._game.left:
            raise DistillError(f"The budget has {self._game.left:,} frames left.")
        if not self.grid:
            return
        latest, resets = self.latest, move.actions[0].id == RESET
        if latest.info["state"] == "WIN" or (latest.ended and not resets):
            raise DistillError(self.standing)
        opened = latest.action == START and not latest.info.get("restored")
        if resets and not latest.ended and (opened or latest.action == RESET or latest.reward > 0):
            raise DistillError("The level is at its start already, so RESET would be wasted.")

    def _foresee(self, move: Move, model: str, source: str) -> dict[str, Any]:
        study, job = self._study, {"source": source, "actions": move.actions}
        foreseen = study.ask(f"{study.kind}:predict", study.patience, model, **job)
        if (foreseen["frame"] == UNKNOWN).all() and foreseen.get("status", GOING) == GOING:
            actions = written(move.actions, self.click)
            raise DistillError(f"{model} claims no cell after {actions}; give that move a claim.")
        return dict(foreseen)

    def _model_miss(
        self, foreseen: dict[str, Any], seen: Transition, batch: _Batch
    ) -> tuple[str, bool]:
        """What the model got wrong, and whether that is little enough to go on."""
        predicted, misses = foreseen["frame"], []
        if self.grid:
            cells = (predicted != seen.after) & ~foreseen["in_status"]
            status = WON if seen.level_won else LOST if seen.lost else GOING
            if foreseen["status"] != status:
                misses.append(f"it predicted {ENDINGS.get(foreseen['status'], 'no valid status')}")
        else:
            cells = _far_off(predicted, seen.after) | _far_off(seen.after, predicted)
            if np.sign(foreseen["reward"]) != np.sign(seen.reward):
                misses.append(f"it predicted a reward of {foreseen['reward']:g}")
        cells &= (predicted != UNKNOWN) & ~seen.ignored
        if seen.level_won and not misses and cells.any():
            return (
                f"the win came as predicted, but {cells.sum()} cells differ; replay shows them",
                False,
            )
        view = self._study.eyes.mismatch(predicted, seen.after, cells)
        batch.crop, batch.pictures = view.text, view.pictures
        slight = not misses and bool(cells.sum() <= batch.manner.tolerated)
        return ", ".join([f"{cells.sum()} cells differ"] * bool(cells.any()) + misses), slight

    def _crop(self, seen: Transition) -> str:
        """What the line of the difference cannot say."""
        if not self.grid or seen.level_won:
            return ""
        frames = {"before": seen.before, "after": seen.after}
        return self._study.eyes.viewer.crops(
            frames, unexplained(seen.before, seen.after, seen.changed)
        )

    def _transition(self, before: int) -> Transition:
        eyes, last = self._study.eyes, self.latest
        rewards = [step.reward for step in self._recording.steps(before + 1)]
        lives = last.info.get("lives", 0) < self._recording[before].info.get("lives", 0)
        return Transition(
            before=eyes.frame(before),
            after=eyes.outcome(last),
            ignored=eyes.ignored,
            reward=sum(rewards),
            level_won=self.grid and last.reward > 0,
            game_won=last.info.get("state") == "WIN"
            if self.grid
            else last.ended and last.reward > 0,
            lost=last.info.get("state") == "GAME_OVER" or lives or min(rewards) < 0,
        )

    def _actions_by_level(self) -> Counter[int]:
        pairs = itertools.pairwise(self._recording.played())
        return Counter(one.info["levels_completed"] for one, two in pairs if two.action != START)


def _far_off(frame: Colours, other: Colours) -> Mask:
    """Pixels whose colour `other` shows nowhere near them."""
    far = frame != other
    for colour in np.unique(frame[far]):
        near = ndimage.maximum_filter((other == colour) | (other == UNKNOWN), 2 * SLACK + 1)
        far &= ~(near & (frame == colour))
    return far
