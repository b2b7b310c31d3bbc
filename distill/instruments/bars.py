"""Fit a bar that fills or drains as actions are taken."""

import numpy as np

LONGEST_BAR = 1_000  # actions


def fit_bar(counts: list[int], cells: int) -> str:
    """`counts[n]` of the bar's `cells` have changed after n actions. Gives every law that fits."""
    actions = np.arange(len(counts))
    lengths = np.arange(1, LONGEST_BAR + 1)
    exact = cells * actions / lengths[:, None]
    ways = {"floor": np.floor(exact), "ceil": np.ceil(exact), "round": np.round(exact)}
    ways["round half up"] = np.floor(exact + 0.5)
    laws = []
    for name, predicted in ways.items():
        fits = lengths[(np.minimum(predicted, cells) == counts).all(1)]
        if len(fits):
            span = f"= {fits[0]}" if len(fits) == 1 else f"from {fits[0]} to {fits[-1]}"
            laws.append(f"{name}({cells} * n / N) with N {span}")
    seen = f"Cells changed after n actions: {' '.join(map(str, counts))}"
    return f"{seen}\n" + ("Fits: " + "; ".join(laws) if laws else "No steady rate fits.")
