import os

# A developer's own model and keys must never reach a test.
for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "HAMA_MODEL"):
    os.environ[name] = ""
os.environ["HAMA_SECRET_KEY"] = "only-for-tests-" * 4
os.environ["HAMA_MARKET_MODE"] = "simulated"

from hama.settings import *  # noqa: E402

ALLOWED_HOSTS = [*ALLOWED_HOSTS, "testserver"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Or each test client would index every static file.
WHITENOISE_AUTOREFRESH = True
# Or every test that moves the clock would write a show for each of its users.
BRIEFING_SCHEDULED = False
