"""The shared HTTP client, the record of each source's health, and the listing's master files."""

import io
import traceback
import zipfile
from datetime import timedelta

import pytest

from market import clock, health, instruments, listing
from market.errors import SourceFailure, UnknownSymbol
from market.models import SourceHealth
from market.providers import http, masters
from tests.support import loopback

pytestmark = pytest.mark.market("empty")


def call(url):
    with health.calling("dart"):
        return http.get_json(f"{url}/SECRET", {"key": "SECRET"})


@pytest.mark.parametrize(
    ("reply", "status", "requests"),
    [
        ((401, b""), "bad_key", 1),
        ((404, b""), "no_data", 1),
        ((429, b""), "quota", 1),
        ((500, b""), "outage", 2),
        ((302, b"", {"Location": "/elsewhere"}), "outage", 1),
        ((200, b"<html>"), "outage", 1),
        ((200, b"{", {"Content-Length": 99}), "outage", 2),
    ],
)
def test_a_failure_is_classified_without_its_address(db, caplog, reply, status, requests):
    asked = []
    with loopback.serving(lambda *request: asked.append(request) or reply) as url:  # noqa: SIM117
        with pytest.raises(SourceFailure) as raised:
            call(url)
    record = SourceHealth.objects.get()
    assert (raised.value.status, record.status, len(asked)) == (status, status, requests)
    assert url not in caplog.text + record.detail + "".join(traceback.format_exception(raised.value))


def test_a_failing_source_rests_longer_each_time_until_it_answers(db):
    replies = [(429, b"", {"Retry-After": "90"}), (429, b""), (429, b""), (200, {"fine": True})]
    rests = []
    with loopback.serving(lambda *_: replies.pop(0)) as url:
        for _ in range(3):
            for _ in ("asks", "rests"):
                with pytest.raises(SourceFailure, match="quota"):
                    call(url)
            retry_at = SourceHealth.objects.get().retry_at
            rests.append((retry_at - clock.now()).seconds)
            clock.set_to(retry_at)
        assert call(url) == {"fine": True}
    record = SourceHealth.objects.get()
    assert (rests, record.status, record.failures, record.retry_at) == ([90, 120, 240], "ok", 3, None)


def test_an_endless_reply_is_refused(db, monkeypatch):
    monkeypatch.setattr(http, "LARGEST_REPLY", 100)
    with loopback.serving(lambda *_: (200, b"1" * 200)) as url, pytest.raises(SourceFailure, match="larger"):
        call(url)


def krx(code, name, group="ST", tail=227):
    return f"{code:<9}KR7{code[:6]}003{name:<30}{group:0<{tail}}"


def us(symbol, korean, english, kind="2"):
    return "\t".join(["US", "22", "NAS", "나스닥", symbol, f"NAS{symbol}", korean, english, kind, *"0" * 15])


def zipped(lines):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("master", "\r\n".join(lines).encode("cp949"))
    return archive.getvalue()


@pytest.fixture
def files(db, settings):
    files = {
        "idxcode.mst": ["00013전기·전자"],
        "kospi_code.mst": [
            krx("005930", "삼성전자"),
            krx("00680K", "미래에셋증권2우B"),
            krx("439870", "KODEX 국고채30년액티브", "EF"),
            krx("Q500001", "어떤 ETN", "EN"),
        ],
        "kosdaq_code.mst": [krx("196170", "알테오젠", tail=221), krx("458650", "성우", tail=221)],
        "nasmst.cod": [us("RKLB", "로켓 랩", "ROCKET LAB CORP"), us("COMP", "지수", "INDEX", "1")],
        "nysmst.cod": [us("BRK/B", "버크셔 해서웨이 B", "BERKSHIRE HATHAWAY INC")],
        "amsmst.cod": [us("VOO", "", "VANGUARD S&P 500", "3")],
    }

    def answer(path, *_):
        lines = files[path.strip("/").removesuffix(".zip")]
        return 200, lines if isinstance(lines, bytes) else zipped(lines)

    listing.install_builtin()
    with loopback.serving(answer) as settings.LISTING_URL:
        masters.update()
        yield files


def test_the_master_files_extend_the_built_in_names(files):
    listing.install_builtin()
    names = ("성우", "00680k", "KR7005930003", "삼전", "로켓랩", "BRK.B", "카카오")
    found = [instruments.resolve(name).symbol for name in names]
    assert found == ["458650.KQ", "00680K.KS", "005930.KS", "005930.KS", "RKLB", "BRK-B", "035720.KS"]
    assert [instruments.resolve(code).type for code in ("439870", "VOO")] == ["bond_etf", "etf"]
    assert instruments.get("005930.KS").industry == "semiconductors"
    for left_out in ("어떤 ETN", "COMP"):
        with pytest.raises(UnknownSymbol):
            instruments.resolve(left_out)


def test_the_listing_is_refreshed_daily_and_follows_a_move_between_markets(files):
    files["kospi_code.mst"].append(krx("196170", "알테오젠"))
    del files["kosdaq_code.mst"][0]
    masters.update()
    assert instruments.resolve("알테오젠").symbol == "196170.KQ"
    clock.set_to(clock.now() + timedelta(days=1))
    masters.update()
    listing.install_builtin()
    assert {instruments.resolve(name).symbol for name in ("알테오젠", "196170", "Alteogen")} == {"196170.KS"}


@pytest.mark.parametrize("broken", [b"<html>Maintenance</html>", ["a line of another format"]])
def test_a_broken_download_keeps_the_listing(files, broken):
    files["kospi_code.mst"] = broken
    clock.set_to(clock.now() + timedelta(days=1))
    masters.update()
    assert SourceHealth.objects.get(source="kis_listing").status == "outage"
    assert instruments.resolve("미래에셋증권2우B").market == "KOSPI"
