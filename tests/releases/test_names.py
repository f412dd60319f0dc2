"""Each name that a release's docs, tests and benchmarks used still resolves."""

import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest


def resolves(name):
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


@pytest.mark.parametrize(
    "listing", sorted(Path(__file__).parent.glob("*-names.txt")), ids=lambda path: path.stem
)
def test_every_name_of_a_release_resolves(listing):
    assert [name for name in listing.read_text().split() if not resolves(name)] == []


def test_an_old_path_gives_the_same_objects_as_the_new():
    from agents.watch.models import Watch as old

    from watches.models import Watch as new

    assert old is new
    assert not resolves("agents.watch.no_such_module")


def test_an_old_path_works_as_a_programs_first_import():
    subprocess.run([sys.executable, "-c", "from accounts.errors import Refusal"], check=True)
