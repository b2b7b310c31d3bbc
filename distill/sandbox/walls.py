"""The bubblewrap command that shows a process Python, a few libraries and nothing else."""

import shutil
import site
import subprocess
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from distill.errors import DistillError

PACKAGES = ["distill", "numpy", "numba", "llvmlite", "scipy", "PIL", "zstandard", "platformdirs"]
BUNDLED_LIBRARIES = {"PIL": "pillow.libs"}  # where a wheel keeps them, if not in <package>.libs
SYSTEM = ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache"]
PYTHON_HOME = Path(sys.base_prefix).resolve()  # pyenv and uv may reach it through a link
ISOLATION = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"]
SCRATCH = "/scratch"
ENVIRONMENT = {
    "HOME": SCRATCH,
    "TMPDIR": SCRATCH,
    "DISTILL_CACHE": SCRATCH,
    "NUMBA_CACHE_DIR": SCRATCH,
    "PYTHONPATH": "/packages",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "OPENBLAS_NUM_THREADS": "1",
}


def walled_python(scratch: Path, readable: dict[str, Path]) -> list[str]:
    """Starts Python with `scratch` to write in, and each `readable` file under its given name."""
    python = str(Path(sys.executable).resolve())
    words = [bubblewrap(), *ISOLATION]
    for path in [*SYSTEM, f"{PYTHON_HOME}/lib", python]:
        words += ["--ro-bind-try", path, path]
    for name in PACKAGES:
        spec = find_spec(name)
        assert spec
        assert spec.origin
        home = Path(spec.origin).parent
        for folder in home, home.with_name(BUNDLED_LIBRARIES.get(name, f"{name}.libs")):
            words += ["--ro-bind-try", str(folder), f"/packages/{folder.name}"]
    for hidden in _game_folders():
        words += ["--tmpfs", hidden, "--remount-ro", hidden]
    for inside, file in readable.items():
        words += ["--ro-bind", str(file.resolve()), inside]
    words += ["--bind", str(scratch), SCRATCH, "--chdir", SCRATCH, "--dev", "/dev"]
    return [*words, "--remount-ro", "/dev", "--remount-ro", "/", python, "-S", "-P"]


def _game_folders() -> list[str]:
    """Folders inside those shown that may hold games: other packages, and our own games."""
    shown = (*SYSTEM, f"{PYTHON_HOME}/lib")
    installed = site.getsitepackages([sys.prefix, str(PYTHON_HOME)])
    hidden = {path for path in installed if path.startswith(shown) and Path(path).is_dir()}
    if (Path(__file__).parents[1] / "envs").is_dir():
        hidden.add("/packages/distill/envs")
    return sorted(hidden)


@cache
def bubblewrap() -> str:
    """The path of a `bwrap` that works here. Without one, no LLM's code is run."""
    refusal = "Code that an LLM wrote runs only in a sandbox"
    path = shutil.which("bwrap")
    if path is None:
        raise DistillError(
            f"{refusal}: install bubblewrap (apt install bubblewrap), or on macOS and Windows "
            "run distill in a Linux virtual machine."
        )
    trial = [path, *ISOLATION, "--ro-bind", "/", "/", path, "--version"]
    result = subprocess.run(trial, capture_output=True, text=True, env={}, check=False)
    if result.returncode:
        raise DistillError(
            f"{refusal}, and bubblewrap cannot make one here ({' '.join(result.stderr.split())}). "
            "Allow unprivileged user namespaces; on Ubuntu: "
            "sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0"
        )
    return path
