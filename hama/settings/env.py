"""The environment. `hama.cli` has already filled its gaps from `.env`."""

import environ

env = environ.Env()
