"""A term or a rule in plain words, with its figure for a stock where it has one."""

from dataclasses import replace

from django.utils.translation import gettext as _
from pydantic import Field

from foundation.words import say
from queries import lexicon, registry
from queries.arguments import Arguments, Symbol
from queries.context import Context
from queries.results import Next, Result

MOST_TERMS = 3


class ExplainArguments(Arguments):
    term: str = Field(min_length=1, max_length=300, description="A term, or a question about a rule")
    symbol: Symbol | None = Field(
        None, description="Also give the figure for this stock, if the term has one"
    )


@registry.register("explain")
def explain(arguments: ExplainArguments, context: Context) -> Result:
    """What a term of investing means, or how a rule of the market, of Korean tax or of HAMA works:
    settlement, ex-dividend days, short selling, covered calls, ISAs, why bonds fall when rates rise."""
    glossary = lexicon.terms()
    codes = [arguments.term] if arguments.term in glossary else lexicon.asked_about(arguments.term.lower())
    found = {code: glossary[code] for code in codes[:MOST_TERMS]}
    if not found:
        return Result(
            _("Glossary"),
            arguments.term,
            _("The glossary has no entry for that."),
            gaps=[_("No term was recognised.")],
        )
    first = next(iter(found.values()))
    result = Result(
        title=_("Glossary"),
        understood=say("What “{term}” means", term=", ".join(term.title for term in found.values())),
        sentence="\n\n".join(term.meaning for term in found.values()),
        rows=[{"term": code, "name": term.title, "meaning": term.meaning} for code, term in found.items()],
        next=[
            Next(say("What “{term}” means", term=glossary[code].title), "explain", {"term": code})
            for code in first.see
        ],
    )
    return (
        _with_figures(result, arguments.symbol, first.measures, context)
        if arguments.symbol and first.measures
        else result
    )


def _with_figures(meaning: Result, symbol: str, measures: list[str], context: Context) -> Result:
    compare = registry.get("compare")
    figures = compare.answer(compare.read({"symbols": [symbol], "measures": measures}), context)
    return replace(
        figures,
        title=meaning.title,
        understood=f"{meaning.understood} · {figures.understood}",
        sentence=f"{meaning.sentence}\n\n{figures.sentence}",
        next=[*figures.next[:2], *meaning.next[:1]],
        arguments={},
    )
