"""From observations as training code keeps them back to frames as the game drew them."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from distill.errors import DistillError

type Frame = NDArray[np.uint8]
type Array = NDArray[Any]

SAMPLE_FRAMES, SAMPLE_BYTES = 200, 64 << 20  # how frames are laid out is told from the first ones
SCALES = {"0 to 1": (0, 255), "-1 to 1": (1, 127.5), "0 to 255": (0, 1)}  # add, then multiply
ROUNDING = 0.13  # of a colour's step; float16 is off by up to an eighth
FAINT, FAINT_KINDS = 12, 8
EXACT = "A policy knows things by their exact colours"


def clean_frames(observations: Iterable[Array], notes: list[str]) -> Iterator[Frame]:
    """uint8 frames with their channels last. What had to be undone is added to `notes`."""
    rest = iter(observations)
    first = next(rest)
    sample = [first, *islice(rest, min(SAMPLE_FRAMES, SAMPLE_BYTES // first.nbytes + 4))]
    scale = _scale(sample)
    if first.dtype.kind == "f":
        notes.append(f"Floats from {scale} were mapped back to bytes.")
    layered = [_layers_last(_bytes(one, scale)) for one in sample]
    keep = _newest(layered, notes)
    _refuse_lossy([one[keep] for one in layered])
    later = (_layers_last(_bytes(one, scale)) for one in rest)
    for one in chain(layered, later):
        yield np.ascontiguousarray(one[keep])


def _scale(sample: list[Array]) -> str:
    kind = sample[0].dtype.kind
    if kind not in "uif":
        raise DistillError(f"its frames hold {sample[0].dtype}, not numbers.")
    least, most = min(one.min() for one in sample), max(one.max() for one in sample)
    return "0 to 255" if kind != "f" or most > 1 else "-1 to 1" if least < 0 else "0 to 1"


def _bytes(observation: Array, scale: str) -> Frame:
    if observation.dtype == np.uint8:
        return observation
    shift, factor = SCALES[scale]
    values = (observation.astype(np.float64) + shift) * factor
    whole = np.rint(values).clip(0, 255)
    if not (np.abs(values - whole) <= ROUNDING).all():
        raise DistillError(
            f"its frames are {observation.dtype} from {observation.min():.4g} to "
            f"{observation.max():.4g}, scaled or normalised in a way that cannot be undone. "
            f"{EXACT}, so save the game's own uint8 frames."
        )
    return whole.astype(np.uint8)


def _layers_last(frame: Frame) -> Frame:
    """Channels, and the frames of a stack, along one last axis, oldest first."""
    if frame.ndim == 4:
        return np.dstack([_layers_last(one) for one in frame])
    if frame.ndim == 3 and frame.shape[0] < frame.shape[2] and frame.shape[2] > 4:
        return frame[0] if len(frame) == 1 else frame.transpose(1, 2, 0)
    return frame


def _newest(sample: list[Frame], notes: list[str]) -> tuple[Any, ...]:
    """The index of the layers that are the frame itself."""
    if sample[0].ndim == 2:
        return np.s_[:, :]
    layers = sample[0].shape[2]
    changes = [(old, new) for old, new in pairwise(sample) if not np.array_equal(old, new)]
    for width in 1, 3:
        # In a stack, each observation is the one before it moved along by a frame.
        moved = sum(np.array_equal(old[..., width:], new[..., :-width]) for old, new in changes)
        if layers > width and moved > len(changes) / 2:
            notes.append(
                f"Of each stack of {layers // width} frames the newest was taken; "
                "the policy takes single frames."
            )
            return np.s_[..., -1] if width == 1 else np.s_[..., -3:]
    if layers == 4 and all((one[..., 3] == 255).all() for one in sample):  # opaque RGBA
        return np.s_[..., :3]
    if layers not in (1, 3):
        raise DistillError(
            f"its frames have {layers} channels, which are neither grey, RGB nor a stack of "
            "successive frames. Save single frames."
        )
    return np.s_[...,]


def _refuse_lossy(sample: list[Frame]) -> None:
    """Compression leaves a haze of faint changes around whatever moves; a game does not."""
    verdicts = []
    for old, new in pairwise(sample):
        changed = old != new
        if changed.any():
            change = new[changed].astype(np.int16) - old[changed]
            faint = change[np.abs(change) <= FAINT]
            verdicts.append(len(faint) > len(change) / 2 and len(np.unique(faint)) >= FAINT_KINDS)
    if sum(verdicts) > len(verdicts) / 2:
        raise DistillError(
            "its frames look lossy, as after JPEG or video: most pixels that change do so only "
            f"faintly. {EXACT}, so save the frames without loss."
        )
