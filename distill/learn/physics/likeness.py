"""Which looks are one kind: poses, recolourings, later versions, and a row of look-alikes."""

import itertools
from collections import defaultdict
from dataclasses import replace

import numpy as np

from distill.learn.physics.blocks import Blocks
from distill.learn.physics.census import NEW, Census, Mask, size_misfits
from distill.learn.physics.kind import Kind
from distill.model.kernels import kernel
from distill.runtime.blobs import Table
from distill.runtime.figures import gap_between
from distill.runtime.scenes import Look
from distill.runtime.seeing import WHOLE

type Members = dict[Kind, Mask]  # the figures of each kind; the commonest kind comes first

CROWD = 4  # this many things of one shape are one kind, whatever their colours


def join_alike(census: Census, kinds: Members, blocks: Blocks | None) -> Members:
    kinds = dict(kinds)
    if blocks:
        _join_tinted(census, kinds, blocks)
    _join_poses(census, kinds)
    shapes = defaultdict(list)
    for kind, mine in kinds.items():
        shapes[kind.size, np.median(census.area[mine])].append(kind)
    for crowd in shapes.values():
        for other in crowd[1:] if len(crowd) >= CROWD else []:
            _merge(kinds, crowd[0], other)
    for kind, other in itertools.combinations(list(kinds), 2):
        alike = kind in kinds and other in kinds and _could_replace(census, kinds, kind, other)
        if alike and _take_turns(census, kinds[kind], kinds[other]):
            _merge(kinds, kind, other)
    return kinds


def split_by_place(census: Census, kind: Kind, mine: Mask) -> Members:
    """Two or three look-alikes that each keep to their own strip are different things."""
    counts = np.bincount(census.time[mine], minlength=census.frames)
    if (counts > 0).mean() < 0.8 or (counts > 1).mean() < 0.1:
        return {kind: mine}
    plain = census.near[mine & (census.size == kind.size).all(1)]
    for axis in range(2):
        places, visits = np.unique(plain[:, axis], return_counts=True)
        places = places[visits > 0.002 * visits.sum()]
        gaps = np.flatnonzero(np.diff(places) > kind.size[axis] + 2)
        borders = (places[gaps] + places[gaps + 1] + kind.size[axis]) // 2
        middles, parts = (census.near + census.far)[:, axis] / 2, {}
        for low, high in itertools.pairwise(
            [kind.zone[axis], *borders.tolist(), kind.zone[axis + 2]]
        ):
            left, top, right, bottom = kind.zone
            zone = (left, low, right, high) if axis else (low, top, high, bottom)
            parts[replace(kind, zone=zone)] = mine & (low <= middles) & (middles < high)
        crowded = [
            (np.diff(census.time[own]) == 0).sum() > 0.02 * own.sum() for own in parts.values()
        ]
        if 2 <= len(parts) <= 3 and not any(crowded):
            return parts
    return {kind: mine}


def without_parts(census: Census, kinds: Members) -> Members:
    """What is nearly always at the side of something larger is a loose part of that."""
    whole: Members = {}
    larger = np.zeros(len(census.time), bool)
    for kind in sorted(kinds, key=lambda kind: -census.area[kinds[kind]].mean()):
        sample = np.flatnonzero(kinds[kind])[:: kinds[kind].sum() // 2_000 + 1]
        if _attached(census.table, census.start, census.time, sample, larger) < 0.8:
            whole[kind] = kinds[kind]
            larger |= kinds[kind]
    return {kind: mine for kind, mine in kinds.items() if kind in whole}


def _could_replace(census: Census, kinds: Members, kind: Kind, other: Kind) -> bool:
    """They are of a size, and about as lively: what a thing turns into may be a mere mark."""
    if size_misfits(kind.size, other.size) > WHOLE:
        return False
    calmer, livelier = sorted(census.travelled[kinds[one]].mean() for one in (kind, other))
    return bool(livelier <= 3 * calmer)


def _merge(kinds: Members, kind: Kind, other: Kind) -> None:
    kind.looks, kind.leap = kind.looks + other.looks, max(kind.leap, other.leap)
    kinds[kind] = kinds[kind] | kinds.pop(other)


def _join_tinted(census: Census, kinds: Members, blocks: Blocks) -> None:
    """A small thing in one block's colour may take the others': some games colour by row."""
    tints = tuple(colour for colour in np.unique(blocks.colours).tolist() if colour >= 0)
    small = [kind for kind in kinds if np.prod(kind.size) < np.prod(blocks.size) / 2]
    if tinted := [kind for kind in small if set(tints) & set(kind.looks[0].colours)]:
        for other in tinted[1:]:
            kinds[tinted[0]] = kinds[tinted[0]] | kinds.pop(other)
        for other in small:
            if other not in tinted and other.size == tinted[0].size:  # in a row with no blocks
                _merge(kinds, tinted[0], other)
        tinted[0].looks = [*tinted[0].looks, look := Look(tinted[0].size, tints)]
        kinds[tinted[0]] |= census.like(look)


def _join_poses(census: Census, kinds: Members) -> None:
    """A look that mostly comes out of another, and does not stand beside it, is a pose of that."""
    order = list(kinds)
    owner = np.full(len(census.time), len(order))
    for number, mine in enumerate(kinds.values()):
        owner[mine] = number
    linked = census.before >= 0
    changes = np.zeros((len(order) + 1,) * 2, int)
    np.add.at(changes, (owner[census.before[linked]], owner[linked]), 1)
    arrivals = np.bincount(owner[census.fate == NEW], minlength=len(order))
    heads = list(range(len(order)))
    for later in range(len(order)):
        for first in np.argsort(-changes[:later, later])[:2]:
            count, back = changes[first, later], changes[later, first]
            alike = _could_replace(census, kinds, order[heads[first]], order[later])
            if count >= 3 and count > arrivals[later] / 2 and (alike or back > count / 3):
                heads[later] = heads[first]
                _merge(kinds, order[heads[first]], order[later])
                break


def _take_turns(census: Census, mine: Mask, theirs: Mask) -> bool:
    """One has the other's haunts and numbers while that is away, as in a later wave."""
    shown = [np.bincount(census.time[own], minlength=census.frames) > 0 for own in (mine, theirs)]
    both, apart = (shown[0] & shown[1]).sum(), shown[0].sum() * shown[1].mean()
    nears = [np.quantile(census.near[own], 0.02, axis=0) for own in (mine, theirs)]
    fars = [np.quantile(census.far[own], 0.98, axis=0) for own in (mine, theirs)]
    shared = np.minimum(*fars) - np.maximum(*nears)
    same_haunts = (shared > 0.5 * (np.maximum(*fars) - np.minimum(*nears))).all()
    fewer, more = sorted(
        own.sum() / at.sum() for own, at in zip((mine, theirs), shown, strict=True)
    )
    return bool(more < 1.7 * fewer and apart > 30 and both < 0.15 * apart and same_haunts)


@kernel
def _attached(table: Table, start: Table, time: Table, sample: Table, others: Mask) -> float:
    """The share of the sampled figures that are beside one of the others."""
    count = 0
    for i in sample:
        for j in range(start[time[i]], start[time[i] + 1]):
            if others[j] and gap_between(table, i, j) <= 3:
                count += 1
                break
    return count / len(sample)
