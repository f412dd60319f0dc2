"""A briefing as a file to keep."""

import re

from django.utils.translation import gettext as _

from briefing.models import Briefing
from briefing.presentation import section_name, speaker_name, title
from market.provenance import source_name


def markdown(briefing: Briefing) -> str:
    numbers = {source["pk"]: number for number, source in enumerate(briefing.sources, start=1)}
    blocks = [f"# {_plain(title(briefing))}", f"> {_plain(briefing.nutshell)}"]
    for section, turns in briefing.sections.items():
        blocks.append(f"## {section_name(briefing.show, section, briefing.named)}")
        for turn in turns:
            notes = "".join(f"[^{numbers[source['pk']]}]" for source in turn["sources"])
            blocks.append(f"**{speaker_name(turn)}**: {_plain(turn['text'])}{notes}")
    blocks.append(f"## {_('Sources')}")
    blocks.append("\n".join(f"[^{numbers[source['pk']]}]: {_note(source)}" for source in briefing.sources))
    return "\n\n".join(blocks) + "\n"


def _note(source: dict[str, str]) -> str:
    name = _plain(source["title"])
    if source["url"]:
        name = f"[{name}](<{re.sub(r'[<>]', '', ''.join(source['url'].split()))}>)"
    return f"{name}, {_plain(source_name(source['provider']))}" if source["provider"] else name


def _plain(text: str) -> str:
    """A headline stays text, whatever Markdown or HTML it holds."""
    return re.sub(r"([\\`*_\[\]<>|~])", r"\\\1", " ".join(text.split()))
