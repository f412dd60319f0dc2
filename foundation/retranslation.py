"""Sentences that were stored in one language, worded again in the reader's.

A stored sentence is matched to the catalog entry that made it, and its values go into the other side of that
entry. A sentence that matches no entry stays as it is, and so does a value that is no figure or known name.
"""

import re
import string
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import NamedTuple

import polib
from django.conf import settings

from foundation import words

Rename = Callable[[str], str | None]

# Matching is not linear, and no notice is this long.
LONGEST_TEXT = 2000
_HANGUL = re.compile("[가-힣]")
_SENTENCE = re.compile(r".*?(?:[.?]\s+|$)", re.S)
_SIGN, _DIGITS = f"([+{words.MINUS}]?)", r"(\d[\d,]*(?:\.\d+)?)"
_LARGE_UNITS = {"조": 10**12, "억": 10**8, "만": 10**4}
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
_WEEKDAYS = dict(zip("월화수목금토일", ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"), strict=True))
_KOREAN_WEEKDAYS = {english: korean for korean, english in _WEEKDAYS.items()}


def _large_won(found: re.Match[str]) -> str:
    parts = re.findall(r"([\d,]+)([조억만])", found[2])
    amount = sum(int(count.replace(",", "")) * _LARGE_UNITS[unit] for count, unit in parts)
    return words.short_won(-amount if found[1] == words.MINUS else amount, signed=bool(found[1]))


# By whether the reader's language is Korean: a figure as `words` gives it in the other, and its rewording.
_FIGURES: dict[bool, dict[str, Callable[[re.Match[str]], str]]] = {
    False: {
        f"{_SIGN}{_DIGITS}원": lambda found: f"{found[1]}₩{found[2]}",
        f"{_SIGN}{_DIGITS}달러": lambda found: f"{found[1]}${found[2]}",
        rf"{_SIGN}((?:\d[\d,]*[조억만] )+)원": _large_won,
        f"{_DIGITS}주": lambda found: words.shares(Decimal(found[1].replace(",", ""))),
        r"(1[0-2]|[1-9])월 (\d+)일\(([월화수목금토일])\)( \d\d:\d\d)?": lambda found: (
            f"{_WEEKDAYS[found[3]]}, {_MONTHS[int(found[1]) - 1]} {found[2]}{found[4] or ''}"
        ),
    },
    True: {
        f"{_SIGN}₩{_DIGITS}": lambda found: f"{found[1]}{found[2]}원",
        rf"{_SIGN}\${_DIGITS}": lambda found: f"{found[1]}{found[2]}달러",
        f"{_DIGITS} shares?": lambda found: f"{found[1]}주",
        rf"({'|'.join(_KOREAN_WEEKDAYS)}), ({'|'.join(_MONTHS)}) (\d+)( \d\d:\d\d)?": lambda found: (
            f"{_MONTHS.index(found[2]) + 1}월 {found[3]}일({_KOREAN_WEEKDAYS[found[1]]}){found[4] or ''}"
        ),
    },
}


class _Entry(NamedTuple):
    stored: str
    wanted: str
    # The stretches of `stored` between its values.
    literals: list[str]
    is_a_sentence: bool


def retranslate(text: str, rename: Rename) -> str:
    """`rename` gives a name of the other language in the reader's, or None."""
    if len(text) > LONGEST_TEXT or not (words.in_korean() or _HANGUL.search(text)):
        return text
    entries = [each for each in _entries(words.in_korean()) if all(part in text for part in each.literals)]
    told, rest = [], text
    while rest:
        worded = next(filter(None, (_opening(rest, entry, rename) for entry in entries)), None)
        if worded is None:
            sentence = _SENTENCE.match(rest)
            assert sentence
            worded = sentence[0], sentence.end()
        told.append(worded[0])
        rest = rest[worded[1] :]
    return "".join(told)


def _opening(text: str, entry: _Entry, rename: Rename) -> tuple[str, int] | None:
    """The entry's words in place of those that open the text, and how many characters they replace."""
    readings = []
    # Two values side by side can be split in more than one way. The split that knows more of them wins.
    for found in filter(None, (_pattern(entry.stored, lazy).match(text) for lazy in (True, False))):
        values = {name: _value(value, rename) for name, value in found.groupdict().items() if name != "_gap"}
        # An entry that is no whole sentence has few words of its own, and could match anything.
        if not (all(values.values()) or entry.is_a_sentence):
            continue
        filled = {name: value or found[name] for name, value in values.items()}
        worded = words.fill(entry.wanted, **filled) + found["_gap"]
        readings.append((sum(map(bool, values.values())), worded, found.end()))
    return max(readings, key=lambda reading: reading[0])[1:] if readings else None


def _value(value: str, rename: Rename) -> str | None:
    if re.fullmatch(f"{_SIGN}{_DIGITS}%?", value):
        return value
    for pattern, reword in _FIGURES[words.in_korean()].items():
        if found := re.fullmatch(pattern, value):
            return reword(found)
    if name := rename(value):
        return name
    parts = value.split(", ")
    if len(parts) > 1 and all(known := [_value(part, rename) for part in parts]):
        return ", ".join(map(str, known))
    if value.endswith(".") and (inner := retranslate(value, rename)) != value:
        return inner
    return None


@cache
def _pattern(template: str, lazy: bool) -> re.Pattern[str]:
    parts, seen = [], set()
    for literal, name, particle, _conversion in string.Formatter().parse(template):
        parts.append(re.escape(literal))
        if name:
            # A value stays within its sentence, though it may be a sentence's last words.
            value = rf"(?P<{name}>(?:(?!\.\s).)+{'?' * lazy}\.??)"
            parts.append(f"(?P={name})" if name in seen else value)
            seen.add(name)
        if particle:
            parts.append(f"(?:{particle}|{words.PARTICLES[particle]})")
    return re.compile("".join(parts) + r"(?P<_gap>(?<=[.?”])\s+|$)")


@cache
def _entries(into_korean: bool) -> list[_Entry]:
    """The catalog's entries that lose no value on the way, those with the most words of their own first."""
    found = []
    for entry in polib.mofile(str(settings.LOCALE_PATHS[0] / "ko" / "LC_MESSAGES" / "django.mo")):
        stored, wanted = (entry.msgid, entry.msgstr) if into_korean else (entry.msgstr, entry.msgid)
        is_a_sentence = entry.msgid.endswith((".", "?", "”"))
        if "%(" in entry.msgid or not entry.msgstr or not (is_a_sentence or "{" in entry.msgid):
            continue
        literals = [part for part in re.split(r"\{[^}]*\}", stored) if part]
        has_words = re.search("[a-z]{2}" if into_korean else _HANGUL, "".join(literals))
        if has_words and _names(stored) == _names(wanted):
            found.append(_Entry(stored, wanted, literals, is_a_sentence))
    return sorted(found, key=lambda each: -sum(map(len, each.literals)))


def _names(template: str) -> set[str]:
    return set(re.findall(r"\{(\w+)", template))
