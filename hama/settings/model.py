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
MODEL_DAILY_TOKENS = env.int("HAMA_MODEL_DAILY_TOKENS", default=2_000_000)
# For one question to the analyst: rounds of tool calls, tokens and seconds.
ANALYST_ROUNDS = env.int("HAMA_ANALYST_ROUNDS", default=4)
ANALYST_TOKENS = env.int("HAMA_ANALYST_TOKENS", default=120_000)
ANALYST_SECONDS = env.float("HAMA_ANALYST_SECONDS", default=90)
