"""What the player's own bounces add to the risk of a plan: code, and its constants."""

import numpy as np

from distill.learn.physics.motion import Motion
from distill.runtime.tracking import Floats

NERVES = 0.05  # prizes by which the middle half of the reach is better than its ends
DREAD = 0.3  # and what it costs to count on the very end of the reach
PATIENCE = 0.8  # the least of that, where a contact is unsure but waiting for a better one is safe
WELL_TRIED = 15  # contacts after which the player counts only on the reach that it has seen

# A rally that never ends scores nothing, so a long one makes the player bolder.
BEFORE_CONTACT = """\
rallies = min(s[it + AGE], s[DROUGHT]) // rally
bold = min(max(rallies / 16 - 1, 0.0), 1.0)
least, most = least - bold * untried_low, most + bold * untried_high
margin = min(offset - least, most - offset)"""
# Each rally has a fancy for another offset, so that play does not go round in circles. Every
# eighth one insists on it, as the model may keep promising a win that does not come. In the end
# even a lost life is better than a safe loop.
AFTER_CONTACT = """\
outward = abs(2 * offset - least - most) / (most - least)
s[RISK] += stakes * (s[HURRY] + nerves * max(2 * outward - 1, 0.0) ** 2)
s[RISK] += dread * (1 - bold / 2) * np.exp(-((max(margin, 0.0) / spread) ** 2))
astray = abs((offset - least) / (most - least) - 0.2 - 0.6 * (rallies * 0.618 % 1))
despair = max(rallies / 48, 1.0) ** 3
s[RISK] += min(astray, 0.3) * (1.0 if rallies % 8 == 7 else 0.08) * despair"""


def tried_ends(offsets: Floats) -> tuple[float, float]:
    _, low, *_, high, _ = np.sort(offsets)  # one far hit may be a misreading
    return low, high


def caution(
    reach: tuple[float, float],
    offsets: Floats,
    times: list[float],
    sideways: Motion,
    stakes: float,
    dares: bool,
) -> dict[str, float]:
    """The constants, from the contacts so far. An experiment `dares` to use the whole reach."""
    least, most = reach
    if not dares and len(offsets) >= WELL_TRIED:
        low, high = tried_ends(offsets)
        least, most = max(least, low - 0.5), min(most, high + 0.5)
    gaps = np.diff(sorted(times))
    # A contact between two frames is hard to time. With sticky buttons every rally is a risk too.
    can_wait = sideways.best.ticks > 1 and not len(sideways.slips)
    return {
        "least": least,
        "most": most,
        "untried_low": least - reach[0],
        "untried_high": reach[1] - most,
        "nerves": NERVES,
        "dread": 0 if dares else max(DREAD * stakes, PATIENCE * can_wait),
        "stakes": 1 if dares else stakes,
        "rally": round(float(np.quantile(gaps, 0.7))) + 1 if len(gaps) else 1_000,
    }
