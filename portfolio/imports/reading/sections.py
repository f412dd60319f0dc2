"""Statements whose every line opens with its section's name and "Header" or "Data", as IBKR's do."""

import re
from itertools import groupby

from portfolio.imports.reading.actions import action_named
from portfolio.imports.reading.columns import STOCK_FIELDS, Field, field_named, fields_named
from portfolio.imports.reading.grid import Line, padded

_SECTIONS_OF_SHARES = ("Trades", "Open Positions", "Transfers", "Corporate Actions")
# These repeat, lot by lot, the row above them.
_DETAILS = ("ClosedLot", "Lot")
_NAMES_A_STOCK = re.compile(r"([A-Z][A-Z. ]{0,6}?) ?\([A-Z]{2}[0-9A-Z]{10}\)")


def has_sections(lines: list[Line]) -> bool:
    marks = [cells[1] for _, cells in lines[:50] if len(cells) > 2]
    return "Header" in marks and "Data" in marks


def split(lines: list[Line]) -> tuple[list[tuple[list[str], list[Line]]], list[str]]:
    """The headings and rows of each section that holds records, and the names of the other sections."""
    tables: list[tuple[list[str], list[Line]]] = []
    unread = []
    for name, section in groupby((line for line in lines if len(line[1]) > 2), lambda line: line[1][0]):
        if name not in _SECTIONS_OF_SHARES and (not action_named(name) or "Accrual" in name):
            unread.append(name)
            continue
        headings: list[str] = []
        for line, (_, mark, *cells) in section:
            if mark == "Header":
                # Code holds remarks here, such as O for an opening trade.
                headings = ["Remark code" if cell == "Code" else cell for cell in cells]
                tables.append((headings + _added_headings(name, headings), []))
            elif (
                mark == "Data" and headings and cells[0] not in _DETAILS and not cells[0].startswith("Total")
            ):
                cells = padded(cells, len(headings))
                tables[-1][1].append((line, cells + _added_cells(name, headings, cells)))
    return tables, list(dict.fromkeys(unread))


def last_day(lines: list[Line]) -> str:
    """The end of the statement's period, which is the date of its positions."""
    period = next((cells[3] for _, cells in lines[:50] if cells[2:3] == ["Period"] and len(cells) > 3), "")
    return period.rpartition(" - ")[2]


def _added_headings(section: str, headings: list[str]) -> list[str]:
    """What the section's name and each row's description say, as columns like any other file's."""
    if section in ("Trades", "Open Positions"):
        return []
    return ["Action"] if fields_named(headings) & STOCK_FIELDS else ["Action", "Symbol"]


def _added_cells(section: str, headings: list[str], cells: list[str]) -> list[str]:
    pairs = zip(headings, cells, strict=True)
    description = next((cell for heading, cell in pairs if field_named(heading) == Field.DESCRIPTION), "")
    stock = _NAMES_A_STOCK.match(description)
    action = (
        description[stock.end() :].partition("(")[0] if stock and section == "Corporate Actions" else section
    )
    return [action.strip(), stock[1] if stock else ""][: len(_added_headings(section, headings))]
