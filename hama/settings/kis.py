"""Korea Investment & Securities. Its hosts are the operator's to set, never a user's."""

from hama.settings.env import env

KIS_HOSTS = {
    "kis_mock": env.str("HAMA_KIS_MOCK_URL", default="https://openapivts.koreainvestment.com:29443"),
    "kis_live": env.str("HAMA_KIS_LIVE_URL", default="https://openapi.koreainvestment.com:9443"),
}
# Seconds between calls on one key. KIS allows 1 a second on the mock host and 18 on the real one, but
# refuses some below that.
KIS_SPACING = {
    "kis_mock": env.float("HAMA_KIS_MOCK_SPACING", default=1.05),
    "kis_live": env.float("HAMA_KIS_LIVE_SPACING", default=0.125),
}
KIS_TIMEOUT = env.float("HAMA_KIS_TIMEOUT", default=10)
ALLOW_LIVE_TRADING = env.bool("HAMA_ALLOW_LIVE_TRADING", default=False)
