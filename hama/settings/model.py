"""The language model: any server of the OpenAI chat-completions protocol. With none, templates write."""

from hama.settings.env import env

MODEL_API_KEY = env.str("OPENAI_API_KEY", default="")
MODEL_BASE_URL = env.str("OPENAI_BASE_URL", default="")
MODEL_NAME = env.str("HAMA_MODEL", default="") or "gpt-6-luna"
MODEL_IS_NAMED = bool(env.str("HAMA_MODEL", default=""))
MODEL_TIMEOUT_SECONDS = env.float("HAMA_MODEL_TIMEOUT", default=30)
# How long a process leaves a failed server alone before it tries again.
MODEL_REST_SECONDS = env.float("HAMA_MODEL_REST", default=30)
MODEL_MAX_REPLY_TOKENS = env.int("HAMA_MODEL_MAX_REPLY_TOKENS", default=3000)
MODEL_DAILY_TOKENS = env.int("HAMA_MODEL_DAILY_TOKENS", default=500_000)
