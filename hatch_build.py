"""Puts the compiled translations in the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Translations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        runpy.run_path(str(root / "hama" / "catalogs.py"))["compile_catalogs"](root / "locale")
        for compiled in root.glob("locale/*/LC_MESSAGES/django.mo"):
            build_data["force_include"][str(compiled)] = f"hama/{compiled.relative_to(root).as_posix()}"
