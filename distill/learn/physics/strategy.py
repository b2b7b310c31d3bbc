"""What the planner needs beside the laws: which buttons differ, how far to look, where to head."""

import itertools

import numpy as np

from distill.learn.physics.law import AXES, SIDES, Law, Stage, phrase
from distill.learn.physics.outcomes import DEAR_LIFE
from distill.learn.physics.theory import Theory
from distill.learn.physics.tracks import Tracks
from distill.runtime.blobs import Table
from distill.runtime.plans import PLACES

WORK = 200_000  # for each revision of a plan, in laws applied to one object
SLOWEST = 4  # frames between two revisions
LURE = 0.4  # prizes that it costs to be a whole field away from something worth having
WHIMS = 0.003, 0.1
HOMESICK = 0.01
HASTE = 0.016  # prizes that it costs to move by its own length just before a bounce


def button_groups(theory: Theory) -> list[list[int]]:
    """The buttons that move things alike, the safest first. The idle group comes first."""
    tables = [(name, table) for law in theory.laws() for name, table in law.tables.items()]
    moves = [table for name, table in tables if name not in ("rewards", "boosts")]
    boosts = [table for name, table in tables if name == "boosts"]
    groups: dict[tuple[float, ...], list[int]] = {}
    # Speeding up what will come back may win sooner, but leaves less time to meet it.
    boosted = np.sum([np.zeros(theory.footage.buttons), *boosts], axis=0)
    for button in np.lexsort((-tries(theory), boosted)).tolist():
        effect = tuple(table[button] for table in moves) if moves else (button,)
        groups.setdefault(effect, []).append(button)
    return [groups[effect] for effect in sorted(groups, key=np.count_nonzero)]


def tries(theory: Theory) -> Table:
    """How often each button was held during one of the player's bounces."""
    held = [bounce.held for bounce in theory.bounces if bounce.is_own]
    return np.sum([np.zeros(theory.footage.buttons, np.int64), *held], axis=0)


def planning(theory: Theory) -> dict[str, float]:
    window = _window(theory)
    objects = {tracks.kind: max(len(tracks.time) / tracks.frames, 1) for tracks in theory.tracks}
    work = sum(
        np.prod([(kind.slots + objects[kind]) / 2 for kind in law.kinds]) for law in theory.laws()
    )
    pace = min(max(window // 8, 1), SLOWEST)
    # A long way between hazards is hard to find, so what a slow pace saves goes into that.
    allowed = WORK * (pace * 1.25 if _is_threading(theory) and not sweeping(theory) else 1)
    scenarios = _scenarios(theory)
    if theory.bounces and theory.sticky and pace == SLOWEST:  # there is time to try rarer slips
        scenarios, allowed = 9, 1.6 * allowed
    return {
        "horizon": window + _payoff_time(theory, window),
        "window": window,
        "effort": int(round(allowed / (work + 8), -2)) if theory.player else 0,
        # Nearly every shot misses, so a search that has found nothing must go on.
        "idle": 1 if theory.shots else 0.25,
        "pace": pace,
        "life": DEAR_LIFE if len(theory.ledger.all_deaths) else 2,
        "prize": theory.ledger.prize,
        "scenarios": scenarios,
    }


def sweeping(theory: Theory) -> tuple[str, float] | None:
    """If the player threads between hazards along one line: its place in a state, and a stride."""
    steered = [motion for motion in theory.motions if "buttons" in motion.terms]
    if len(steered) != 1 or theory.shots or not _is_threading(theory):
        return None
    [motion] = steered
    steps = abs(motion.tracks.moves[:, motion.axis])
    spot = f"{motion.tracks.kind.name} + {AXES[motion.axis]}".upper()
    return spot, max(float(np.median(steps[steps > 0])) / 2, theory.footage.size.max() / PLACES)


def _is_threading(theory: Theory) -> bool:
    return any(outcome.is_hazard for outcome in theory.outcomes) and not theory.bounces


def by_habit(wait: float) -> dict[str, float]:
    """A habit can go round in circles. The rarer the gains, the more whims it takes to get out."""
    return {"pace": 1, "whim": round(float(np.clip(wait / 2_000, *WHIMS)), 3)}


def guides(theory: Theory) -> list[Law]:
    """Laws for the heuristic, which leads the player to rewards beyond the horizon."""
    if not (player := theory.player):
        return []
    laws = []
    for outcome in theory.outcomes:
        if outcome.it is not player or outcome.reward <= 0 or outcome.deadly:
            continue
        if outcome.other:
            laws.append(lure(theory, player, outcome.other, LURE))
            continue
        axis, high, edge = outcome.line
        code = f"s[COST] += pull * abs(s[it + {AXES[axis].upper()}] - edge)"
        constants = {"pull": 2 * LURE / theory.footage.size[axis], "edge": edge}
        words = f"it pays to head for the {SIDES[axis][high]}"
        laws.append(
            Law(
                f"head_{SIDES[axis][high]}", Stage.GUIDE, words, "", code, (player.kind,), constants
            )
        )
    contacts = [round(t.time) for bounce in theory.bounces if bounce.is_own for t in bounce.turns]
    if contacts and not laws:
        reachable = np.quantile(player.place[player.seen], [0.01, 0.99], axis=0)
        laws.append(homing(theory, player, "wait_in_the_middle", reachable.mean(0), HOMESICK))
    return [*laws, _hurrying(theory, player)] if contacts else laws


def _hurrying(theory: Theory, player: Tracks) -> Law:
    code = """\
moved = abs(s[it + X] - s[it + LAST_X]) + abs(s[it + Y] - s[it + LAST_Y])
s[HURRY] = memory * s[HURRY] + haste * moved"""
    constants = {"memory": 1 - 4 / _window(theory), "haste": HASTE / max(player.kind.size)}
    if theory.sticky:
        code += "\ns[HURRY] += jitter * (s[PRESSED] != s[PRESSED + 1])  # it may slip many times"
        constants["jitter"] = HASTE
    words = "a bounce is safest if the player has been there for a while"
    return Law("player_hurries", Stage.FOLLOWING, words, "", code, (player.kind,), constants)


def lure(theory: Theory, player: Tracks, other: Tracks, pull: float) -> Law:
    name = other.kind.name
    across, down = np.subtract(other.kind.size, player.kind.size) / 2
    code = f"""\
x, y = s[it + X] - {across}, s[it + Y] - {down}
s[COST] += pull * nearest(s, {name.upper()}, {other.kind.slots}, x, y, far)"""
    far = float(theory.footage.size.mean())
    words = f"it pays to be near {phrase(other.kind)}"
    constants = {"pull": pull / far, "far": far}
    return Law(f"head_for_{name}", Stage.GUIDE, words, "", code, (player.kind,), constants)


def homing(theory: Theory, player: Tracks, name: str, home: np.ndarray, pull: float) -> Law:
    code = "s[COST] += pull * (abs(s[it + X] - x) + abs(s[it + Y] - y))"
    constants = {"pull": pull / theory.footage.size.mean(), "x": home[0], "y": home[1]}
    words = f"with nothing else to do, it pays to wait near {home[0]:.0f}, {home[1]:.0f}"
    return Law(name, Stage.GUIDE, words, "", code, (player.kind,), constants)


def _scenarios(theory: Theory) -> int:
    if theory.bounces or theory.sticky:
        return 5
    return 2 if any(outcome.grazes is not None for outcome in theory.outcomes) else 1


def _window(theory: Theory) -> int:
    """A plan must be long enough to cross the field."""
    if not (player := theory.player):
        return 12
    steps = np.nan_to_num(abs(player.moves)).sum(1)
    pace = np.quantile(np.convolve(steps, np.ones(4) / 4), 0.97)
    return int(np.clip(1.3 * np.ptp(player.place, axis=0).max() / max(pace, 0.1), 12, 60))


def _payoff_time(theory: Theory, window: int) -> int:
    """How long it may take to show what the player's bounce or shot was good for."""
    shots = [t for s in theory.spawnings if s.offset is not None for t in s.steps.tolist()]
    causes = dict.fromkeys(shots, 1.0)  # each with how much longer it would take at its slowest
    for bounce in (bounce for bounce in theory.bounces if bounce.is_own):
        speeds = [abs(turn.after[bounce.axis]) for turn in bounce.turns]
        slowest = min(abs(bounce.turns[0].before[bounce.axis]), np.quantile(speeds, 0.1))
        for turn, speed in zip(bounce.turns, speeds, strict=True):
            causes[round(turn.time)] = max(speed / slowest, 1)
    answers = [round(t.time) for b in theory.bounces if not b.is_own for t in b.turns]
    verdicts = np.sort([*np.flatnonzero(theory.ledger.rewards > 0), *answers])
    waits = []
    for cause, later in itertools.pairwise([*sorted(causes), np.inf]):
        for verdict in verdicts[(verdicts >= cause) & (verdicts < later)][:1]:
            waits.append((verdict - cause) * causes[cause])
    return int(np.clip(1.3 * np.quantile(waits, 0.8) if waits else 0, window // 2, 240))
