"""Every string in the source has its Korean, and the catalogs hold nothing else."""

import ast
import re
from collections import defaultdict

import polib
from django.utils.translation.template import templatize

from foundation.words import PARTICLES, say, short_won, with_particle
from hama.settings import ASSET_DIR

SOURCES = [*(path.parent.name for path in ASSET_DIR.glob("*/__init__.py")), "templates"]
SOURCES = [folder for folder in SOURCES if folder not in ("tests", "benchmarks")]
PLAIN = {"_", "say", "gettext", "gettext_lazy", "gettext_noop", "ngettext", "ngettext_lazy"}
WITH_CONTEXT = {"pgettext", "pgettext_lazy", "npgettext", "npgettext_lazy"}
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"\b(n?p?gettext|_)\(({STRING})(?:, ({STRING}))?")


def calls_in(path):
    """Each call's name and its leading string arguments."""
    text = path.read_text()
    if path.suffix != ".py":
        for name, *arguments in TEMPLATE_CALL.findall(templatize(text)):
            yield name, [ast.literal_eval(argument) for argument in arguments if argument]
        return
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            yield name, [argument.value for argument in node.args if isinstance(argument, ast.Constant)]


def source_strings():
    paths = (path for folder in SOURCES for path in (ASSET_DIR / folder).rglob("*"))
    return {
        (None, strings[0]) if name in PLAIN else (strings[0], strings[1])
        for path in paths
        if path.suffix in (".py", ".html", ".txt")
        for name, strings in calls_in(path)
        if name in PLAIN or (name in WITH_CONTEXT and len(strings) > 1)
    }


def korean():
    found = defaultdict(set)
    for catalog in (ASSET_DIR / "locale" / "ko").glob("*.po"):
        for entry in polib.pofile(str(catalog)).translated_entries():
            found[entry.msgctxt, entry.msgid].add(entry.msgstr or entry.msgstr_plural[0])
    return found


def reworded_from_libraries():
    return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(str(ASSET_DIR / "locale/ko/libraries.po"))}


def test_the_catalogs_match_the_source():
    wanted, translated = source_strings(), korean().keys()
    assert sorted(wanted - translated, key=str) == []
    assert sorted(translated - wanted - reworded_from_libraries(), key=str) == []


def test_no_string_has_two_translations():
    assert {string: texts for string, texts in korean().items() if len(texts) > 1} == {}


def test_a_translation_uses_only_the_values_that_it_is_given():
    for (_context, english), texts in korean().items():
        for text in texts:
            assert set(re.findall(r"\{(\w+)", text)) <= set(re.findall(r"\{(\w+)", english)), text
            assert set(re.findall(r"\{\w+:([가-힣]+)\}", text)) <= set(PARTICLES), text


def test_particles_follow_the_sound_of_the_name():
    names = ["삼성전자", "셀트리온", "NAVER", "HMM", "KODEX 200", "LG", "S-Oil"]
    assert "".join(with_particle(name, "을")[-1] for name in names) == "를을를을을를을"
    assert [with_particle(word, "으로") for word in ("서울", "500원", "7주")] == [
        "서울로",
        "500원으로",
        "7주로",
    ]
    assert say("{name} cannot be traded here.", name="코스피").startswith("코스피는 ")


def test_large_amounts_are_read_in_korean_units():
    assert [short_won(n) for n in (123_400_000, 99_999_999, -2_500_000, 950)] == [
        "1억 2,340만 원",
        "1억 원",
        "−250만 원",
        "950원",
    ]
