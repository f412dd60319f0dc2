"""The environment, with `.env` in the working directory filling its gaps."""

from pathlib import Path

import environ

env = environ.Env()
if Path(".env").is_file():
    env.read_env(".env")
