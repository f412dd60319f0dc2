import pytest
from django.core.management import CommandError, call_command

from benchmarks.harness.product import prepared


def test_the_deployment_check_is_clean_behind_tls():
    with prepared(settings={"HAMA_PUBLIC_URL": "https://hama.example.org"}) as product:
        done = product.command("check", "--deploy", "--fail-level=WARNING")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"PUBLIC_URL": "http://hama.example.org"}, "HAMA_PUBLIC_URL"),
        ({"DEBUG": True}, "DEBUG"),
        ({"SECRET_KEY": "short"}, "SECRET_KEY"),
        ({"MARKET_MODE": "simulated"}, "loopback only"),
    ],
)
def test_an_unsafe_set_up_is_refused_on_a_public_address(settings, change, reason):
    for name, value in ({"MARKET_MODE": "live", "PUBLIC_URL": "https://hama.example.org"} | change).items():
        setattr(settings, name, value)
    with pytest.raises(CommandError, match=reason):
        call_command("prepare", "--public")
