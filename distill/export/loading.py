"""Import generated source. It has to be a real file, or numba could not cache its machine code."""

import hashlib
import importlib.util
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

import platformdirs

from distill.errors import DistillError
from distill.export.policy import read_fit


def cache_folder() -> Path:
    return Path(os.environ.get("DISTILL_CACHE") or platformdirs.user_cache_dir("distill"))


def import_source(source: str) -> ModuleType:
    """Import `source` from a file named after its content, so equal source compiles once."""
    name = f"distilled_{hashlib.sha256(source.encode()).hexdigest()[:20]}"
    if name in sys.modules:
        return sys.modules[name]
    path = cache_folder() / f"{name}.py"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(source, encoding="utf-8")
        draft.replace(path)
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    assert spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module


def load(path: str | os.PathLike[str], *, trust: bool = False) -> Any:
    """The policy in an exported file, ready for `reset()` and `act(frame)`.

    One that an LLM wrote plays from inside the sandbox, unless you have read it and `trust` it.
    """
    source = read_policy(Path(path))
    if not trust and read_fit(source, str(path)).get("author") != "builtin":
        from distill.sandbox.policy import SandboxedPolicy

        return SandboxedPolicy(source)
    module = import_source(source)
    if not hasattr(module, "Policy"):
        raise DistillError(f"{path} is not a policy: it defines no class Policy.")
    return module.Policy()


def read_policy(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise DistillError(f"Cannot read the policy {path}: {error}.") from error
