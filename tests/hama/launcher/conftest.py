import tempfile
from pathlib import Path

import pytest

from hama.launcher.home import Home


@pytest.fixture
def home(monkeypatch):
    """Not under `tmp_path`, which the user that runs Postgres for root cannot enter."""
    monkeypatch.delenv("HAMA_MARKET_MODE")
    with tempfile.TemporaryDirectory(prefix="hama-") as folder:
        Path(folder).chmod(0o711)
        yield Home(Path(folder).resolve() / "내 문서, it's mine")
