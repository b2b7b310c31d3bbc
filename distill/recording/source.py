"""What every importer hands over, and the limits that each checks before it unpacks anything."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from distill.errors import DistillError
from distill.recording.store import Step

SMALLEST_SIDE, LARGEST_SIDE = 8, 1_024
MOST_FRAMES = 200_000
MOST_VALUES = 16_000_000_000  # in all frames together: 158,000 Atari frames
MOST_LAYERS = 48  # the channels of a frame, times the frames of a stack
UNNAMED = "an unnamed game"


@dataclass(frozen=True)
class Source:
    """Somebody's recording. Its steps are unpacked as they are read."""

    settings: dict[str, Any]  # like a game's, as far as the file tells
    steps: Iterable[Step]  # a Gymnasium action counts from `first_action`, as in the store
    notes: list[str] = field(default_factory=list)  # what was mended or left out; may grow


def buttons(settings: dict[str, Any]) -> range:
    """The actions of a Gymnasium game, as the game numbers them."""
    return range(settings["first_action"], settings["first_action"] + settings["actions"])


def may_be_one_game(env: str, other: str) -> bool:
    """Pong, ALE/Pong-v5 and PongNoFrameskip-v4 are one game, and an unnamed one may be any."""
    names = (re.split("[:/]", one.lower())[-1].split("-")[0] for one in (env, other))
    plain = {re.sub("_|(noframeskip|deterministic)$", "", name) for name in names}
    return len(plain) == 1 or UNNAMED in (env, other)


def check_count(count: int, what: str = "frames") -> None:
    if count > MOST_FRAMES:
        raise DistillError(f"it holds {count:,} {what}, and the limit is {MOST_FRAMES:,}.")


def check_size(count: int, shape: Sequence[int]) -> None:
    """`shape` is that of one observation, with its axes in any order."""
    check_count(count)
    *layers, short, long = [0, 0, *sorted(shape)][-max(len(shape), 2) :]
    if short < SMALLEST_SIDE:
        raise DistillError(
            f"its observations have shape {tuple(shape)}, and are no pictures of at least "
            f"{SMALLEST_SIDE} pixels a side."
        )
    if long > LARGEST_SIDE or math.prod(layers) > MOST_LAYERS:
        raise DistillError(
            f"its frames have shape {tuple(shape)}, and the limit is {LARGEST_SIDE:,} pixels a "
            f"side and {MOST_LAYERS} channels."
        )
    if (values := count * math.prod(shape)) > MOST_VALUES:
        raise DistillError(
            f"its {count:,} frames unpack to {values / 1e9:,.1f} GB, and the limit is "
            f"{MOST_VALUES / 1e9:.0f} GB."
        )
