import os

import pytest


@pytest.fixture(scope="session", autouse=True)
def private_environment(tmp_path_factory):
    """No test sees the user's cache, keys or workspace."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("ANTHROPIC_", "ARC_", "DISTILL_")):
                patch.delenv(name)
        patch.setenv("DISTILL_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
