from django.urls import reverse

from agents.runs.answers import Answer
from agents.runs.context import RunContext
from agents.runs.requests import Export
from foundation.words import say
from portfolio.records.exports import FORMATS, LABELS


def answer(request: Export, run: RunContext) -> Answer:
    table = LABELS[request.table]
    links = [
        {
            "label": f"{table} (.{extension})",
            "url": f"{reverse('export', args=[request.table, extension])}?portfolio_id={run.portfolio.pk}",
        }
        for extension in sorted(FORMATS, key=lambda extension: extension != request.format)
    ]
    text = say("Here is the file for {name}: {table}.", name=run.portfolio.name, table=table)
    return {"text": text, "links": links}
