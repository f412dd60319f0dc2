"""The best case against the stock. A rise through resistance would prove it wrong."""

from agents.research.analysts.cases import case
from agents.research.findings import Finding, Findings


def argue(findings: Findings) -> Finding:
    return case(findings, side=-1, level="resistance")
