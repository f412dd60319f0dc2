"""Compiles `locale/LANG/*.po`, one catalog a topic, into the single file that Django reads.

It needs no gettext tools and no Django, so the wheel's build can call it too.
"""

import os
from pathlib import Path

import polib


def compile_catalogs(locale_dir: Path) -> None:
    for language in (path for path in locale_dir.iterdir() if path.is_dir()):
        sources = sorted(language.glob("*.po"))
        target = language / "LC_MESSAGES" / "django.mo"
        if sources and _outdated(target, sources):
            _merge(sources, target)


def _outdated(target: Path, sources: list[Path]) -> bool:
    return not target.exists() or max(path.stat().st_mtime for path in sources) >= target.stat().st_mtime


def _merge(sources: list[Path], target: Path) -> None:
    merged = polib.POFile()
    merged.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=1; plural=0;"}
    entries = {
        (entry.msgctxt, entry.msgid): entry
        for source in sources
        for entry in polib.pofile(str(source)).translated_entries()
    }
    merged.extend(entries.values())
    target.parent.mkdir(exist_ok=True)
    # Several processes start at once, and none may read a half-written file.
    draft = target.with_name(f"{os.getpid()}.mo")
    merged.save_as_mofile(str(draft))
    draft.replace(target)
