# /// script
# requires-python = ">=3.11,<3.13"
# dependencies = ["ocatari==2.2.1", "ale-py", "numpy==1.26.*", "opencv-python-headless"]
# [tool.uv]
# override-dependencies = ["opencv-python; sys_platform == 'never'"]
# ///
"""Print the microseconds that OCAtari's vision takes on each of the frames in an .npy file.

`realtime.py` runs this in an environment of its own, because OCAtari needs numpy 1.
"""

import sys
import time

import numpy as np
from ocatari.ram.extract_ram_info import init_objects
from ocatari.vision.extract_vision_info import detect_objects_vision

game, frames = sys.argv[1], np.load(sys.argv[2])
objects = init_objects(game, False, vision=True)
seconds = []
for _ in range(3):
    start = time.perf_counter()
    for frame in frames:
        frame.copy()
    fetched = time.perf_counter()
    for frame in frames:
        detect_objects_vision(objects, frame.copy(), game, False)
    seconds.append(time.perf_counter() - fetched - (fetched - start))
print(min(seconds) / len(frames) * 1e6)
