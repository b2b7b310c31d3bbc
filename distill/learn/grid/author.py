"""The built-in author at play: it plans where it has laws, and explores where it has none."""

from collections import Counter, deque

from distill.learn.grid.drafting import induce
from distill.learn.grid.evidence import Evidence
from distill.learn.grid.experiments import FAR, Experiments
from distill.learn.grid.imagining import Lookahead
from distill.learn.grid.printing import model_source
from distill.learn.grid.theory import GOAL, Theory, as_bits
from distill.model.grid_loading import load_plain
from distill.model.grid_planning import plan_grid
from distill.runtime.contract import GOING, LOST, WON, State
from distill.runtime.grid.actions import CLICK, RESET, TAKE_BACK, Action, Attempt
from distill.runtime.grid.explorer import Explorer
from distill.runtime.grid.graph import UNTRIED
from distill.runtime.grid.history import History
from distill.runtime.grid.laws import EDGE, turned
from distill.runtime.grid.model import Follower
from distill.runtime.grid.world import Piece

COMPILED_SEARCHES = 3  # in a fit; each takes seconds
SEARCH_MEGABYTES = 250  # the cap that ends a search, as a cap on time would not repeat
DOUBT = 0.05  # the share of contradictions up to which a law is worth a long search
# Looking ahead is rationed, in moves imagined, so that a fit is quick and repeats exactly.
EFFORT_FOR_A_LEVEL, EFFORT_FOR_AN_ACTION, EFFORT_OF_INDUCING = 100_000, 300, 1_000
LIKELY, POSSIBLE = 0.55, 0.25  # beliefs in an aim
BUTTON_TRIES = 4  # before a button is taken to do nothing


class Author:
    """Proposes each action from a history that the driver extends."""

    # These start afresh in each level.
    _banned: dict[tuple[tuple[Piece, ...], int], bool]  # moves that went wrong; true if they lost
    _presses: Counter[int]  # of buttons whose effect is unknown
    _effort: int  # the lookahead left to spend
    _failures: int  # plans that went astray or were not found
    _rest: int  # actions left to the explorer before planning again

    def __init__(self, history: History, seed: int) -> None:
        self._history = history
        self.explorer = Explorer(history, seed)
        self.evidence = Evidence(self.explorer.bars)
        self.doing = "exploring"
        self._plan: deque[Action] = deque()
        self._now: Follower | None = None
        self._attempt: Attempt | None = None
        self._experiments = Experiments(self.evidence, self.explorer, -1)
        self._code: list[object] = []
        self._theory = Theory([], [])
        self._explained: frozenset[int] = frozenset()  # the buttons that the laws account for
        self._planned = False  # whether the last action came from a plan
        self._arrived = False  # whether that plan was an errand to some place
        self._searches_left = COMPILED_SEARCHES

    def choose(self) -> Action:
        attempt = self._history.attempts[-1]
        self.catch_up()
        self._check(attempt)
        if attempt.status != GOING:
            return Action(RESET)
        self._effort += EFFORT_FOR_AN_ACTION
        if len(self.evidence.looks) > len(self._theory.looks):
            self._rest = 0
        if not self._plan and self._rest <= 0 and self._effort > 0:
            self._think(attempt)
        self._rest -= 1
        self._planned = bool(self._plan)
        if self._plan:
            action = self._plan.popleft()
            self._arrived = self.doing.startswith(("following", "visiting"))
        else:
            self.doing = "exploring"
            action = self.explorer.choose(self._explained)
        if self._now and action.id != RESET:
            self._now.advance(action)
        return action

    def catch_up(self) -> None:
        self.explorer.catch_up()
        self.evidence.catch_up(self._history.attempts)

    def _check(self, attempt: Attempt) -> None:
        """Hold the model's prediction against what the last action did."""
        if attempt.level != self._experiments.level:
            self._experiments = Experiments(self.evidence, self.explorer, attempt.level)
            self._banned, self._presses = {}, Counter()
            self._effort = EFFORT_FOR_A_LEVEL
            self._rest = self._failures = 0
        if attempt is not self._attempt:
            self._attempt, self._now = attempt, None
            self._plan.clear()
            self._rest = min(self._rest, self._failures)
            return
        event = self.evidence.events[-1]
        self._experiments.note_visit(self._theory, event)
        if not self._now:
            return
        missed = self._now.model.misses(self._now.frame, attempt.frame).any()
        if not missed and attempt.status == GOING:
            return
        world, now = self.evidence.world, self._now
        # A piece that is expected but not seen may be hidden, unless it is the player's.
        expected = {piece[:3] for piece in world.pieces_in(now.level, now.state)}
        seen = {piece[:3] for piece in event.after.pieces}
        astray = any(piece in seen or piece[0] in self._theory.driven for piece in expected ^ seen)
        if self._planned and not event.timed_out:
            if astray or event.after is event.before or event.status == LOST:
                move = now.model.to_move(now.level, now.state, event.action)
                self._banned[_places(event.before.pieces), move] = event.status == LOST
            self._failures += astray
        if astray or event.recoloured or event.after is event.before:
            self._plan.clear()
            self._now = None
            self._rest = (
                3 * max(self._failures - 2, 0) if self._planned else min(self._rest, self._failures)
            )

    def _think(self, attempt: Attempt) -> None:
        """Find the laws again, and a plan in them; with no plan, leave it to the explorer."""
        self._theory = theory = induce(self.evidence)
        for goal in self._experiments.guesses(theory):
            theory.patches |= goal.patches  # so that the model's states can be tested for it
        code = [theory.status, len(theory.looks), theory.floors, theory.patches]
        code += [law.body for law in theory.laws]
        if code != self._code:
            self._code, self._source = code, model_source(theory)
            self._model = load_plain(self._source)
            # The new laws may explain what went wrong, but a loss is not risked again.
            self._banned = {key: lost for key, lost in self._banned.items() if lost}
            self._failures = max(self._failures - 1, 0)
        self._now = now = Follower(self._model, attempt)
        ahead = Lookahead(now, self._is_banned)
        ways = {
            "trying a button": lambda: self._press_unknown(attempt),
            "planning to the goal": lambda: self._plan_win(attempt, ahead),
            "probing": self._probe,
            "trying a goal": lambda: self._experiments.guess_goal(theory, ahead),
            "following an aim": lambda: self._experiments.follow_aim(ahead, LIKELY),
            "visiting an object": lambda: self._experiments.visit_something(theory, ahead),
            "following a weak aim": lambda: self._experiments.follow_aim(ahead, POSSIBLE),
        }
        self._explained = frozenset(theory.buttons)
        if any(piece.kind in theory.shaky for piece in self.evidence.scene.pieces):
            ways, self._explained = {}, frozenset()
        for self.doing, way in ways.items():
            if plan := way():
                self._plan.extend(plan)
                break
        else:
            self._failures += 1
            self._rest = 5 + self._failures
        self._effort -= ahead.effort + EFFORT_OF_INDUCING

    def _press_unknown(self, attempt: Attempt) -> list[Action]:
        """A button that moved nothing may have been blocked, so it is tried where there is room."""
        scene, steps = self.evidence.scene, self._theory.steps
        known: set[int] = set()
        room = False
        for number, piece in enumerate(scene.pieces):
            own = {button: step for (kind, _, button), step in steps.items() if kind == piece.kind}
            known |= own.keys()
            if len(own) >= 4:
                return []
            unused = {turned(*step, turn) for step in own.values() for turn in range(4)}
            for step in unused - set(own.values()):
                room |= not scene.ahead(number, *step) & as_bits([*self._theory.walls, EDGE])
        graph, node = self.explorer.graph, self.explorer.node
        for button in sorted(set(attempt.offered) - {CLICK}, key=self._presses.__getitem__):
            worth_it = self._presses[button] < (BUTTON_TRIES if room else 0 if known else 1)
            untried = graph.edges["target"][graph.edge_of(node, Action(button))] == UNTRIED
            if worth_it and untried and button not in {*known, TAKE_BACK}:
                self._presses[button] += 1
                return [Action(button)]
        return []

    def _probe(self) -> list[Action]:
        """At the end of an experiment, try the buttons that no law explains."""
        arrived, self._arrived = self._arrived, False
        action = self.explorer.probe(self._explained) if arrived else None
        return [action] if action else []

    def _plan_win(self, attempt: Attempt, ahead: Lookahead) -> list[Action]:
        if not any(law.phase == GOAL for law in self._theory.laws):
            return []
        for prospect in ahead.prospects(FAR):
            if prospect.status == WON:
                return ahead.path_to(prospect)
        trusted = all(law.against <= DOUBT * law.seen for law in self._theory.laws)
        if ahead.is_complete or not trusted or not self._searches_left:
            return []
        self._searches_left -= 1
        forever = float("inf")
        return plan_grid(self._source, attempt, "", "auto", 60, SEARCH_MEGABYTES, forever).actions

    def _is_banned(self, state: State, move: int) -> bool:
        if not self._banned or not self._now:
            return False
        pieces = self.evidence.world.pieces_in(self._now.level, state)
        return (_places(pieces), move) in self._banned


def _places(pieces: list[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(piece._replace(turn=0) for piece in pieces))
