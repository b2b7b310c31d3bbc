"""Choosing frames from the recording, and showing them."""

import re
from typing import TYPE_CHECKING, Any

import numpy as np

from distill.errors import DistillError
from distill.instruments.bars import fit_bar
from distill.instruments.pictures import save_picture, spread
from distill.instruments.registry import Reply
from distill.instruments.views import SAME, Box, Viewer, tiling
from distill.model.grid_attempts import attempts
from distill.recording.store import START, Step
from distill.runtime.grid.actions import Action
from distill.runtime.grid.cells import Lattice
from distill.workspace.claims import Colours, Mask, box_mask, extent

if TYPE_CHECKING:
    from distill.instruments.study import Study

MOST_LINES = 60
MOST_TEXTS = 4
RECENT_FRAMES = 120  # of a real-time game, when no range is given
ONLY_FOR = {"cells": "grid", "bar": "grid", "animation": "grid", "tracks": "physics"}


class Eyes:
    def __init__(self, study: Study) -> None:
        self._study, self._recording = study, study.recording
        self.viewer = Viewer(grid=study.kind == "grid")
        self.shape = self._recording[-1].frame.shape[:2]
        self.whole: Box = (0, 0, self.shape[1], self.shape[0])

    @property
    def ignored(self) -> Mask:
        return box_mask(self._study.setup.ignored, self.shape)

    def frame(self, number: int) -> Colours:
        return self.viewer.colours(self._recording[number].frame)

    def outcome(self, step: Step) -> Colours:
        """The frame that an action led to. After a level's win, that level's last frame."""
        next_level = self.viewer.grid and step.reward > 0 and not step.ended
        return self.viewer.colours(step.frames[-2:][0] if next_level else step.frame)

    def picture(self, frames: dict[str, Any], box: Box | None = None) -> str:
        first = next(iter(frames.values()))
        box = box or (0, 0, first.shape[1], first.shape[0])
        return save_picture(self._study.place.folder, frames, box, self.viewer.grid)

    def look(
        self, steps: str, view: str, region: str = "", mixed: bool = False, lattice: str = ""
    ) -> Reply:
        if ONLY_FOR.get(view, self._study.kind) != self._study.kind:
            kind = "grid" if ONLY_FOR[view] == "grid" else "real-time"
            raise DistillError(f"The view {view} is for {kind} games.")
        numbers = self._numbers(steps, RECENT_FRAMES if view == "tracks" else 1)
        box = self.box(region) if region else self.whole
        last, title = numbers[-1], f"Step {numbers[-1]}"
        frame = self.frame(last)
        match view:
            case "text":
                return Reply(self._texts(numbers, box))
            case "cells":
                cells = self.viewer.cells(frame, self._fit_lattice(lattice, frame, box), box)
                return Reply(f"{title}: {cells}")
            case "objects":
                return Reply(f"{title}. {self.viewer.objects(frame, box, mixed)}")
            case "diff":
                return self._difference(numbers, box, self.lattice(lattice))
            case "animation":
                return self._animation(last, box)
            case "bar":
                return Reply(self._bar(last, box))
            case "tracks":
                return Reply(self._ask("tracks", numbers))
        chosen = [numbers[index] for index in spread(len(numbers))]
        picture = self.picture({f"step {n}": self.frame(n) for n in chosen}, box)
        if view == "picture" or len(numbers) > 1:
            return Reply(f"Steps {' '.join(map(str, chosen))}", [picture])
        as_text = self.viewer.grid or region
        words = self.viewer.text(frame, box) if as_text else self.viewer.objects(frame, box, mixed)
        return Reply(f"{title}\n{words}", [picture])

    def events(self, steps: str, recent: int = 20, lattice: str = "") -> Reply:
        cells = self.lattice(lattice)
        if not self.viewer.grid:
            return Reply(self._ask("events", self._numbers(steps, len(self._recording))))
        numbers = self._numbers(steps, recent)
        lines = [
            f"{n}: {self.action(n)} | {self.effect(n, None, cells)}" for n in numbers[:MOST_LINES]
        ]
        if len(numbers) > MOST_LINES:
            lines.append(f"[cut; go on with {numbers[MOST_LINES]}-{numbers[-1]}]")
        return Reply("\n".join(lines))

    def action(self, number: int) -> str:
        step = self._recording[number]
        if step.action == START or not self.viewer.grid:
            return "start" if step.action == START else str(step.action)
        return str(Action(step.action, step.info.get("x", 0), step.info.get("y", 0)))

    def effect(self, number: int, since: int | None = None, lattice: Lattice | None = None) -> str:
        """One line on what a step did, or all the steps after `since`."""
        step = self._recording[number]
        if step.action == START:
            return "the game is opened"
        before = self.frame(number - 1 if since is None else since)
        words = self.viewer.difference(before, self.outcome(step), self.ignored, lattice)
        if (count := len(step.frames)) > 1 + (self.viewer.grid and step.reward > 0):
            words += f" [animation of {count} frames{self._in_passing(before, step)}]"
        if self.viewer.grid and (step.reward > 0 or step.ended):
            return f"{'LEVEL WON' if step.reward > 0 else 'GAME OVER'}; {words}"
        return words

    def contrast(self, frames: dict[str, Colours], cells: Mask) -> str:
        """Two frames and their difference, cropped to where they differ."""
        *_, last = frames.values()
        panels = frames | {"difference": np.where(cells, last, SAME)}
        return self.viewer.crops(panels, cells)

    def mismatch(self, predicted: Colours, real: Colours, cells: Mask) -> Reply:
        if not cells.any():
            return Reply("")
        frames = {"predicted": predicted, "real": real}
        picture = self.picture(frames | {"difference": np.where(cells, real, SAME)})
        return Reply(self.contrast(frames, cells), [picture])

    def box(self, text: str) -> Box:
        if not (match := re.fullmatch(r"(\d+),(\d+),([1-9]\d*),([1-9]\d*)", text.replace(" ", ""))):
            raise DistillError(f'A region is X,Y,W,H, such as 10,20,8,8, not "{text}".')
        if not (mask := box_mask([list(map(int, match.groups()))], self.shape)).any():
            raise DistillError(f"{text} lies outside the {self.shape[1]}x{self.shape[0]} frame.")
        return extent(mask)

    def lattice(self, text: str) -> Lattice | None:
        """The lattice by whose cells a difference is to be told, if any."""
        if text and not self.viewer.grid:
            raise DistillError("Only a grid game has a lattice.")
        return self._fit_lattice(text, self.frame(-1), self.whole) if text else None

    def check_status(self, boxes: list[list[int]]) -> None:
        if box_mask(boxes, self.shape).mean() > 0.5:
            raise DistillError("Status displays cannot take more than half of the frame.")

    def _in_passing(self, before: Colours, step: Step) -> str:
        """Where an animation showed something that neither of its ends does."""
        between = self.viewer.colours(step.frames[:-1])
        passing = ((between != before) & (between != self.outcome(step))).any(0) & ~self.ignored
        if not passing.any():
            return ""
        colours = np.unique(between[(between != before) & passing]).tolist()
        box = ",".join(map(str, extent(passing)))
        return f"; {'+'.join(map(self.viewer.name, colours))} showed in {box}"

    def _numbers(self, text: str, recent: int) -> range:
        count = len(self._recording)
        if not text:
            return range(max(count - recent, 0), count)
        if not (match := re.fullmatch(r"(\d+)(-(\d*))?", text.strip())):
            raise DistillError(f'Steps are given as 12 or 10-20, not "{text}".')
        first = int(match[1])
        last = min(int(match[3] or count), count - 1) if match[2] else first
        if not first <= last < count:
            raise DistillError(f"There is no step {text}; the recording has 0-{count - 1}.")
        return range(first, last + 1)

    def _ask(self, job: str, numbers: range) -> str:
        span = {"first": numbers[0], "last": numbers[-1], "most": MOST_LINES}
        return str(self._study.ask(f"motion:{job}", self._study.patience, **span))

    def _texts(self, numbers: range, box: Box) -> str:
        if len(numbers) * box[2] <= 120:
            return self.viewer.side_by_side({f"step {n}": self.frame(n) for n in numbers}, box)
        if len(numbers) > MOST_TEXTS:
            raise DistillError(f"Text shows {MOST_TEXTS} frames at most; give a smaller region.")
        return "\n".join(f"Step {n}\n{self.viewer.text(self.frame(n), box)}" for n in numbers)

    def _difference(self, numbers: range, box: Box, lattice: Lattice | None) -> Reply:
        last = numbers[-1]
        first = numbers[0] if len(numbers) > 1 else max(last - 1, 0)
        frames = {f"step {first}": self.frame(first)}
        frames[f"step {last}"] = after = self.outcome(self._recording[last])
        overlooked = self.ignored if box == self.whole else ~box_mask([box], self.shape)
        cells = (self.frame(first) != after) & ~overlooked
        line = self.viewer.difference(self.frame(first), after, overlooked, lattice)
        if not cells.any():
            return Reply(line)
        return Reply(f"{line}\n{self.contrast(frames, cells)}", [self.picture(frames, box)])

    def _animation(self, number: int, box: Box) -> Reply:
        frames = [
            self.frame(max(number - 1, 0)),
            *self.viewer.colours(self._recording[number].frames),
        ]
        overlooked = self.ignored | ~box_mask([box], self.shape)
        fresh = [n for n in range(1, len(frames)) if (frames[n] != frames[n - 1]).any()]
        lines = [f"Step {number}, action {self.action(number)}: {len(frames) - 1} frames."]
        lines += [
            f"frames[{n - 1}]: {self.viewer.difference(frames[n - 1], frames[n], overlooked)}"
            for n in fresh[:MOST_LINES]
        ]
        shown = [[0, *fresh][index] for index in spread(len(fresh) + 1)]
        sheet = {f"frames[{n - 1}]" if n else "before": frames[n] for n in shown}
        return Reply("\n".join(lines), [self.picture(sheet, box)])

    def _bar(self, number: int, box: Box) -> str:
        if box == self.whole:
            raise DistillError("Give the bar's whole region.")
        played = [one for one in attempts(self._recording) if one.steps[0] < number and one.actions]
        if not played:
            raise DistillError("No action has been taken yet.")
        x, y, width, height = box
        crops = np.array(played[-1].frames)[:, y : y + height, x : x + width]
        counts = (crops != crops[0]).any(axis=1 if width >= height else 2).sum(axis=1)
        law = fit_bar(counts.tolist(), max(width, height))
        return f"The attempt that began at step {played[-1].steps[0]}.\n{law}"

    def _fit_lattice(self, text: str, frame: Colours, box: Box) -> Lattice:
        if text in ("", "auto"):
            board = box_mask([box], self.shape) & ~self.ignored
            return tiling(np.where(board, frame, np.bincount(frame.ravel()).argmax()))
        match = re.fullmatch(r"([1-9]\d?),(\d+),(\d+)", text.replace(" ", ""))
        if not match or int(match[1]) > min(self.shape) // 2:
            raise DistillError(f'A lattice is SIZE,X,Y, such as 4,0,0, not "{text}".')
        size, x, y = map(int, match.groups())
        return Lattice(size, x % size, y % size)
