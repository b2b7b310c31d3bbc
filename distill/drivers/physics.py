"""The built-in author's rounds: fit, play with the model so far, replay it, and fit again."""

import itertools
from types import ModuleType
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from distill.drivers.outcome import Outcome, Progress
from distill.drivers.random_play import random_buttons
from distill.games.metered import MeteredGame
from distill.learn.physics.author import write_up
from distill.learn.physics.contest import Contest, is_setback
from distill.learn.physics.experiments import Experiments
from distill.learn.physics.footage import Footage
from distill.learn.physics.practice import Practice
from distill.learn.physics.rulebook import open_questions
from distill.learn.physics.strategy import guides
from distill.learn.physics.theory import Theory, theorise
from distill.learn.physics.writing import model_source, sentence
from distill.model.background import as_channels
from distill.model.physics_loading import Reloader
from distill.model.physics_replay import PhysicsReplay, lost_life, replay_physics
from distill.recording.store import Step
from distill.workspace.folder import Workspace
from distill.workspace.history import Figures

# The share of the budget that is spent by the end of each round, and how much of each round's
# play is experiment rather than an attempt to win. The first round is random play.
ROUNDS = [(0.09, 1), (0.16, 1), (0.25, 1), (0.36, 1), (0.5, 1), (0.66, 0.6), (0.83, 0.2), (1, 0)]
SHORTEST_ROUND = 200  # frames; less is not worth a fit
EXPERIMENT_FRAMES = 80
STRAYING = 0.15, 0.02  # the chance in each frame of leaving a habit, at first and in the end
SETTLED = 0.5  # the share of the budget from which habits that thrive keep their theory
STRAY_FRAMES = [1, 1, 1, 1, 2, 3, 4, 7]
STRAY_SHARE = 0.04  # of the wait for a gain, at most: a longer stray would break up a run of them


def fit_physics(game: MeteredGame, workspace: Workspace, seed: int, progress: Progress) -> Outcome:
    rounds = _Rounds(game, workspace, seed, progress)
    # On matrices this small, threads only wait for each other; on a busy machine, for long.
    with threadpool_limits(1, "blas"):
        for number, (share, curiosity) in enumerate(ROUNDS, 1):
            until = round(share * game.budget)
            if game.left and until - game.spent >= min(SHORTEST_ROUND, game.left):
                rounds.play(f"round {number} of {len(ROUNDS)}", until, curiosity)
        return rounds.finish()


class _Rounds:
    def __init__(
        self, game: MeteredGame, workspace: Workspace, seed: int, progress: Progress
    ) -> None:
        self._game, self._workspace, self._progress = game, workspace, progress
        self._rng = np.random.default_rng([seed, game.spent])
        self._buttons = random_buttons(game.recording.settings["actions"], self._rng)
        self._footage: Footage | None = None
        self._theory: Theory | None = None
        self._newest: Theory  # habits need the whole footage
        self._practice: Practice | None = None
        self._tried: tuple[Theory, int, PhysicsReplay] | None = None  # and from which step
        self._latest: Step | None = None
        self._reloader = Reloader(game.recording.settings)
        self._contest = Contest()
        self._checks: list[str] = []

    def play(self, name: str, until: int, curiosity: float) -> None:
        first = len(self._game.recording)
        theory = self._theorise(name) if first >= SHORTEST_ROUND else None
        style, replay = self._contest.choice(theory) if theory else "chance", None
        if theory and style == "laws":
            replay = self._experiment(theory, name, until, curiosity)
        elif theory and style == "habit":
            keep = self._contest.is_thriving(self._newest) and first >= SETTLED * self._game.budget
            self._practise(self._habits(keep), f"{name}: forming habits", until)
        while self._game.spent < until:
            self._step_in_play()
            self._act(next(self._buttons), f"{name}: playing at random")
        self._contest.note(style, slice(first, len(self._game.recording)), replay)

    def finish(self) -> Outcome:
        theory = self._theorise("finishing")
        self._progress(self._game.spent, "finishing: replaying")
        by_habit = self._contest.choice(theory, is_final=True) == "habit"
        practice = self._habits(keep=True) if by_habit else None
        theory = practice.theory if practice else self._sounder(theory)
        draft = write_up(theory, practice)
        replay = self._replay(self._reloader.load(draft.model), 0, samples=150)
        rules = draft.rules + _replay_section(replay, self._checks)
        note = f"Fit {len(self._game.recording):,} frames"
        figures = Figures(self._game.spent, replay.errors)
        self._workspace.save_model(draft.model, rules, note, str(replay), figures)
        laws, facts = list(map(sentence, theory.laws())), {"replay_errors": replay.errors}
        return Outcome(laws, str(replay), _warning(theory, by_habit), facts)

    def _experiment(self, theory: Theory, name: str, until: int, curiosity: float) -> PhysicsReplay:
        """Plan by the laws, and see how well they foretold what happened."""
        game, first = self._game, len(self._game.recording)
        experiments = Experiments(theory, self._rng)
        self._progress(game.spent, f"{name}: compiling")
        laws = theory.laws(wishes=True) + guides(theory) + experiments.laws()
        model = self._reloader.load(model_source(theory, laws))
        policy = model.Policy(int(self._rng.integers(2**31)))
        doing = f"{name}: {'experimenting' if curiosity > 0.5 else 'playing to win'}"
        for button in itertools.islice(experiments.sweeps(), (until - game.spent) // 3):
            self._step_in_play()
            self._act(button, doing)
        while game.spent < until:
            wishes, swaps = experiments.next() if self._rng.random() < curiosity else ({}, {})
            policy.params[:] = list((model.PARAMS | wishes).values())
            self._trial(policy, swaps, min(game.spent + EXPERIMENT_FRAMES, until), doing)
        replay = self._replay(model, first, samples=40)
        self._tried = theory.still(), first, replay
        self._checks.append(f"| {first:,} to {len(game.recording) - 1:,} | {replay} |")
        draft = write_up(theory)
        note, figures = f"Fit {first:,} frames", Figures(first, replay.errors)
        self._workspace.save_model(draft.model, draft.rules, note, str(replay), figures)
        return replay

    def _sounder(self, newest: Theory) -> Theory:
        """No frames are left to show up a false law, so the one before may be the safer theory."""
        if not (self._tried and self._contest.latest == "laws"):
            return newest
        tried, first, replay = self._tried
        model = self._reloader.load(write_up(newest).model)
        return tried if is_setback(self._replay(model, first, samples=1), replay) else newest

    def _habits(self, keep: bool) -> Practice:
        """Habits lose much when they are copied to a new theory, and only play makes up for it."""
        if not (keep and self._practice and self._contest.latest == "habit"):
            self._practice = Practice(self._newest, self._practice)
        return self._practice

    def _practise(self, practice: Practice, doing: str, until: int) -> None:
        """Play by habit, but now and then hold a random button, less often towards the end."""
        game, held = self._game, 0
        while game.spent < until:
            before = self._step_in_play()
            button = practice.choose(as_channels(before.frame), before.action)
            if held:
                button, held = max(before.action, 0), held - 1
            elif self._rng.random() < np.interp(game.spent, (0, game.budget), STRAYING):
                button = int(self._rng.integers(game.recording.settings["actions"]))
                held = int(self._rng.choice(STRAY_FRAMES)) - 1
                held = min(held, int(STRAY_SHARE * practice.wait))
            step = self._act(button, doing)
            died = lost_life(step, before)
            practice.feel(button, step.reward, died, step.ended, game.spent / game.budget)
        draft = write_up(practice.theory, practice)
        self._workspace.save_model(draft.model, draft.rules, f"Practise to frame {until:,}")

    def _theorise(self, name: str) -> Theory:
        self._game.save()
        self._progress(self._game.spent, f"{name}: searching for laws")
        if self._footage:
            self._footage.catch_up()
        self._footage = self._footage or Footage(self._game.recording)
        theory = self._newest = theorise(self._footage)
        # New sights may confuse the author about which thing it plays; then the old view stands.
        if theory.player or not (self._theory and self._theory.player):
            self._theory = theory
        return self._theory

    def _trial(self, policy: Any, swaps: dict[int, int], until: int, doing: str) -> None:
        first_action = self._game.recording.settings["first_action"]
        while self._game.spent < until:
            if self._latest and self._latest.ended:
                policy.reset()
            button = policy.act(self._step_in_play().frame) - first_action
            button = swaps.get(button, button)
            policy.overrule(button + first_action)
            self._act(button, doing)

    def _step_in_play(self) -> Step:
        """The latest step, or the first of a new episode if that one ended the last."""
        if self._latest is None or self._latest.ended:
            self._latest = self._game.start(int(self._rng.integers(2**31)))
        return self._latest

    def _act(self, button: int, doing: str) -> Step:
        self._latest = self._game.step(button)
        if self._game.spent % 25 == 0:
            self._progress(self._game.spent, doing)
        return self._latest

    def _replay(self, model: ModuleType, start: int, samples: int) -> PhysicsReplay:
        assert self._footage
        params, background = model.Policy().params, self._footage.background
        return replay_physics(model, params, self._game.recording, start, samples, background)


def _replay_section(replay: PhysicsReplay, checks: list[str]) -> str:
    lines = ["", "## Replay", "", f"On the whole recording: {replay}."]
    if mismatch := replay.first_mismatch:
        lines.append(f"The first mismatch is at step {mismatch.step}: {mismatch.words}.")
    if checks:
        lines += [
            "",
            "| Steps | The model from before these steps, replayed on them |",
            "|---|---|",
        ]
    return "\n".join([*lines, *checks, ""])


def _warning(theory: Theory, by_habit: bool) -> str:
    ledger = theory.ledger
    unexplained = sum(len(ledger.open[what]) for what in ("gains", "losses", "deaths"))
    if not theory.player:
        cause = next(open_questions(theory))
    elif not ledger.count:
        cause = "No reward was ever seen."
    elif unexplained > ledger.count / 2:
        cause = f"No law explains {unexplained} of the {ledger.count} rewards and lost lives."
    elif by_habit:
        cause = "The laws do not show how to score."
    else:
        return ""
    if by_habit:
        return f"The policy plays by habit and not by planning, so expect modest play. {cause}"
    return f"This fit learned little of use, so expect weak play. {cause}"
