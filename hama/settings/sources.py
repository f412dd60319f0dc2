"""The operator's keys for live data, each optional, and where each source is found."""

from django.core.exceptions import ImproperlyConfigured

from hama.settings.env import env

# For quotes only. Orders go on each investor's own key.
KIS_DATA_APP_KEY = env.str("HAMA_KIS_APP_KEY", default="")
KIS_DATA_APP_SECRET = env.str("HAMA_KIS_APP_SECRET", default="")
KIS_DATA_HOST = "kis_mock" if env.bool("HAMA_KIS_KEY_IS_MOCK", default=False) else "kis_live"

DART_API_KEY = env.str("HAMA_DART_API_KEY", default="")
DART_URL = env.str("HAMA_DART_URL", default="https://opendart.fss.or.kr/api").rstrip("/")

ECOS_API_KEY = env.str("HAMA_ECOS_API_KEY", default="")
ECOS_URL = env.str("HAMA_ECOS_URL", default="https://ecos.bok.or.kr/api").rstrip("/")

NAVER_CLIENT_ID = env.str("HAMA_NAVER_CLIENT_ID", default="")
NAVER_CLIENT_SECRET = env.str("HAMA_NAVER_CLIENT_SECRET", default="")
NAVER_NEWS_URL = env.str("HAMA_NAVER_NEWS_URL", default="https://naverapihub.apigw.ntruss.com/search/v1/news")
NAVER_FLOWS_URL = env.str("HAMA_NAVER_FLOWS_URL", default="https://m.stock.naver.com/api/stock").rstrip("/")

GOOGLE_NEWS_URL = env.str("HAMA_GOOGLE_NEWS_URL", default="https://news.google.com/rss/search")

# How long an order's card waits for a source before it makes do with what is stored.
SOURCE_PATIENCE_SECONDS = env.float("HAMA_SOURCE_PATIENCE_SECONDS", default=4)

if bool(KIS_DATA_APP_KEY) != bool(KIS_DATA_APP_SECRET):
    raise ImproperlyConfigured("Set both HAMA_KIS_APP_KEY and HAMA_KIS_APP_SECRET, or neither.")
if bool(NAVER_CLIENT_ID) != bool(NAVER_CLIENT_SECRET):
    raise ImproperlyConfigured("Set both HAMA_NAVER_CLIENT_ID and HAMA_NAVER_CLIENT_SECRET, or neither.")
# The message of the error that a header would raise quotes the key.
if not all(
    key.isascii() and key.isprintable() and " " not in key
    for key in (KIS_DATA_APP_KEY + KIS_DATA_APP_SECRET, NAVER_CLIENT_ID + NAVER_CLIENT_SECRET)
):
    raise ImproperlyConfigured("A KIS or Naver key holds a space or a letter that is not ASCII.")
