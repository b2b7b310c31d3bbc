"""Small physics games with known laws. Importing this registers them as `Distill/<Name>-v0`."""

import gymnasium as gym

NAMES = ["Crossing", "Gallery", "Hover", "Orchard", "Quarry"]
EPISODE_FRAMES = 1_500

for name in NAMES:
    gym.register(
        f"Distill/{name}-v0",
        entry_point=f"{__name__}.{name.lower()}:{name}",
        max_episode_steps=EPISODE_FRAMES,
    )
