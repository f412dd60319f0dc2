"""The research agent."""

from hama.settings.env import env

# A worker that takes longer over its data is named as a gap. A model's writing has a timeout of its own.
RESEARCH_WORKER_SECONDS = env.float("HAMA_RESEARCH_WORKER_TIMEOUT", default=15)
