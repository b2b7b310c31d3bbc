"""What an installation gets."""

import shutil
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_wheel_is_one_package_with_every_file_of_ours(tmp_path):
    source, litter = tmp_path / "source", shutil.ignore_patterns("__pycache__", ".*")
    for name in "distill", "envs":
        shutil.copytree(ROOT / name, source / name, ignore=litter)
    ours = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    for name in "pyproject.toml", "README.md", "LICENSE":
        shutil.copy(ROOT / name, source)
    subprocess.run(["uv", "build", "-q", "--wheel", "-o", tmp_path, source], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packed == {f"distill/{name.removeprefix('distill/')}" for name in ours}
