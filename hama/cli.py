"""The `hama` command, which is also `manage.py`."""

import gc
import os
import sys
from pathlib import Path

from django.core.management import CommandError, execute_from_command_line, load_command_class

from hama.launcher import databases, env_file, supervisor
from hama.launcher.home import Home

# These choose their own database, so they must run before the settings are read.
LAUNCHERS = {"demo", "serve", "test", "backup", "restore"}
NEED_NO_DATABASE = {"check", "diffsettings", "findstatic", "spectacular"}
ONLY_ASK = {"--help", "-h", "--version"}
# At Python's 700, the collector keeps walking modules that are still loading.
OBJECTS_BETWEEN_COLLECTIONS = 10_000


def main() -> None:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        env_file.load(Path(".env"))
        if os.environ.get("DATABASE_URL") == "":
            del os.environ["DATABASE_URL"]
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hama.settings")
        _dispatch(sys.argv[1] if sys.argv[1:] else "help")
    except CommandError as error:
        sys.exit(f"CommandError: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(command: str) -> None:
    if command in LAUNCHERS:
        load_command_class("hama", command).run_from_argv(sys.argv)
    elif supervisor.is_child():
        supervisor.exit_with_parent()
        execute_from_command_line()
    elif command in ("help", "version") or ONLY_ASK.intersection(sys.argv):
        execute_from_command_line()
    elif command in NEED_NO_DATABASE:
        os.environ["HAMA_SECRET_KEY"] = Home.locate().secret_key()
        execute_from_command_line()
    else:
        with databases.current(Home.locate()) as database:
            os.environ.update(database.environment())
            execute_from_command_line()
