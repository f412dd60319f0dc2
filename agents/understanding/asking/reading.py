"""From a question to its requests, with how sure the reading is."""

import re
from dataclasses import dataclass, replace
from typing import cast

from django.utils.translation import gettext as _

from agents.runs.requests import Help, Query, Reply, Request, Research
from agents.understanding import clauses
from agents.understanding.asking import (
    classifier,
    features,
    follow_ups,
    forms,
    offers,
    other_topics,
    sectors,
    strangers,
    topics,
)
from agents.understanding.asking.wording import Wording
from agents.understanding.clauses import Clause
from agents.understanding.cues import cue
from agents.understanding.memory import Memory
from agents.understanding.mood import Mood, moods
from agents.understanding.vocabulary import COURTESY, EVERYDAY, is_known
from foundation.words import say
from market import instruments
from queries import lexicon

# Below DOUBTFUL, HAMA asks which reading is meant. Below SURE, it answers and says that it may have erred.
# A reading must be LIKELY to set aside a rule that acts.
DOUBTFUL, LIKELY, SURE = 0.25, 0.6, 0.8
# A long post often wants more than its topic's query gives, and a follow-up something else than it says.
SURE_OF_A_POST = 0.97
# How much likelier the last question's query is, for a message that names no stock.
STAYING = 2.5
WORTH_OFFERING, WORTH_ANSWERING = 0.06, 0.12
MOST_READINGS = 3
MOST_QUESTIONS = 3
WORDS_OF_A_PLAIN_QUESTION = 7
# So few match some glossary entry by accident.
FEW_LETTERS = 12

_ASKS = cue(
    r"(?:줘|주세요|줄래|주고|주라|봐|좀|[하되려았었]나|[임됨함]|[는은인건]가|모르겠[어네다])요?[ .!~,]{0,4}$",
    "^ ?(?:and )?(?:show|tell|give|analy[sz]e|check|compare|find|list)"
    "|(?<=[.,!] )(?:(?:so|but|and|ok|by) )?"
    "(?:when|is|are|am|has|have|did|does|do i|can i|would|will|any(?:thing)?)",
)
_ORDERS_RESEARCH = cue("분석|리서치|리포트", "analy[sz](?:e|is)|research|deep[ -]dive")
_WHY = cue("왜|이유|때문", "why")
_QUESTION_PART = re.compile(
    r"뭐|뭘|무엇|무슨|얼마|어느|어떤|어때|어떻|언제|몇|[가-힣](?<!그리)[고며지],|\?\s+\S|"
    r"\b(?:what|which|how|when|should)\b",
    re.I,
)
_OWNING = cue(
    "샀|산 ?[거건]|내[껀건]|내 [꺼거것]|내가 가진|들고 있|그 회사",
    "(?:the|my) [a-z]+ one|bought|my [a-z]+ stock",
)
# Where there is a model, it takes every question but those that ask for a plain fact or for what no tool has.
_PLAIN_FACTS = (
    "quote",
    "compare",
    "explain",
    "market",
    "flows",
    "calendar.hours",
    "dividends.stock",
    "what_if.break_even",
)
_BEYOND_THE_ANALYST = ("orders", "track_record", "help", "smalltalk")
# A rule goes before these topics' figures, and in the place of those that only share its words.
_BESIDE_A_RULE = (
    "dividends.stock",
    "tax.year",
    "tax.harvest",
    "tax.accounts",
    "risk",
    "holdings",
    "outlook",
    "research",
)
_GIVES_WAY_TO_A_RULE = ("trades", "calendar.hours", "dividends.mine", "track_record", "what_if.break_even")
# Unless the classifier is sure, a narrow topic needs a word of one of its families in `synonyms.txt`.
_WORDS_NEEDED = {
    "orders": {"order"},
    "track_record": {"calls", "you"},
    "reports": {"verdict", "earlier", "you"},
    "calendar": {"open", "when", "release", "earnings", "announce", "lately", "today"},
    "tax": {"tax", "wrapper", "save_tax"},
    "flows": {"investors"},
    "dividends": {"dividend"},
}
_DEFINING = cue(
    "[이가은는]? (?:뭐야|뭐예요|뭔데|뜻[이은]?(?: 뭐야)?)|이?란",
    "what(?:'s| is| are| does)(?: an?)?|mean|define",
)
_PERSONAL = cue(r"(?<![가-힣])[내제]\s|오늘|지금", "my|its|the|today|now")
_ASKING_WORDS = EVERYDAY.extended(
    "계좌 포트폴리오 포트 잔고 예수금 현금 장 열어 portfolio balance cash holdings analyse analyze open"
)


@dataclass(frozen=True)
class Reading:
    requests: list[Request]
    chance: float
    topic: str = ""
    # The chance that the words are an instruction after all.
    command: float = 0
    rivals: tuple[list[Request], ...] = ()
    # Of the first of the rivals.
    second_chance: float = 0

    @property
    def asks_for_data(self) -> bool:
        return self.topic not in ("command", "smalltalk", "")


def read(message: str, memory: Memory) -> Reading:
    if not _asks_a_meaning(message) and (changed := follow_ups.read(message, memory)):
        return Reading(changed, SURE, "follow_up")
    words = _with_the_holding_meant(Wording(message), memory)
    whole = _read_one(words, memory)
    last = memory.last_question
    is_alike = isinstance(last, Query) and _kind(whole) == last.name and follow_ups.is_elliptical(message)
    if (is_alike or whole.chance < LIKELY) and (changed := follow_ups.read_loosely(message, memory)):
        chance, second_chance = (LIKELY, 0) if is_alike else (DOUBTFUL, whole.chance)
        return Reading(changed, chance, "follow_up", whole.command, (whole.requests,), second_chance)
    if (
        whole.chance < LIKELY
        and words.asked is not words
        and (changed := follow_ups.read(words.asked.typed, memory))
    ):
        return Reading(changed, LIKELY, "follow_up", whole.command, (whole.requests,), whole.chance)
    if whole.topic == "smalltalk" and message.endswith("?") and isinstance(last, Query):
        return Reading([last], DOUBTFUL, "follow_up", whole.command, whole.rivals)
    reading = _with_the_rule(_one_by_one(words, whole, memory) or whole, words)
    return _leaning_on_the_last(reading, words, memory) if isinstance(last, Query) else reading


def _leaning_on_the_last(reading: Reading, words: Wording, memory: Memory) -> Reading:
    """A few words that name no stock take their sense from the talk, which the classifier does not see."""
    last = cast(Query, memory.last_question)
    if words.symbols or len(words.typed) >= topics.FOLLOW_UP_LETTERS or reading.chance == 1:
        return reading
    is_open = reading.chance < SURE_OF_A_POST or reading.topic == "explain"
    if last.name in ("explain", "tax") and is_open:
        told = last.given.get("term", "")
        before = f"{memory.last_message} {lexicon.terms()[told].title if told else 'tax 세금'}"
        if code := lexicon.following(words.typed.lower(), before.lower(), told):
            rule: list[Request] = [Query.of("explain", {"term": code})]
            if rule != reading.requests[:1]:
                return Reading(rule, DOUBTFUL, "explain", reading.command, (reading.requests,), DOUBTFUL)
    is_plain = reading.chance >= SURE_OF_A_POST or not reading.asks_for_data
    return reading if is_plain else replace(reading, chance=min(reading.chance, LIKELY))


def _asks_a_meaning(message: str) -> bool:
    """ "베타가 뭐야?" is no follow-up, though "베타는?" is."""
    words = Wording(message)
    return (
        words.has(_DEFINING)
        and not words.symbols
        and not words.has(_PERSONAL)
        and words.has(lexicon.any_term())
    )


def _with_the_holding_meant(words: Wording, memory: Memory) -> Wording:
    """ "The bank one" is the one bank that the investor owns."""
    meant = (
        sectors.members(words.sectors, memory.held) if not words.stocks and _OWNING.search(words.text) else []
    )
    return Wording(f"{instruments.get(meant[0]).label} {words.typed}") if len(meant) == 1 else words


def _with_the_rule(reading: Reading, words: Wording) -> Reading:
    """A question that turns on a rule gets it from the glossary, beside its figures or before a guess."""
    if reading.topic == "explain":
        return (
            reading
            if _is_the_entry_asked_for(reading, words)
            else replace(reading, chance=min(reading.chance, LIKELY))
        )
    if reading.topic == "command" or (reading.topic == "unsupported" and reading.chance >= SURE):
        return reading
    question, is_a_guess = words.typed.lower(), reading.chance < LIKELY or not offers.label(reading.requests)
    plain = lexicon.plainly_asked(question)
    is_near = (is_a_guess or reading.topic == "tax.accounts") and len(question) > FEW_LETTERS
    codes = plain or (lexicon.likely_asked(question) if is_near else [])
    rules = [Query.of("explain", {"term": code}) for code in codes[:1]]
    if not rules or rules[0] in reading.requests:
        return reading
    if plain and (is_a_guess or reading.topic in _GIVES_WAY_TO_A_RULE):
        rivals = (reading.requests, *reading.rivals)
        return Reading([*rules], DOUBTFUL, "explain", reading.command, rivals, reading.chance)
    if is_a_guess:
        return replace(reading, rivals=([*rules], *reading.rivals), second_chance=DOUBTFUL)
    beside = [
        rule.model_copy(update={"second_guess": True}) for rule in rules if reading.topic in _BESIDE_A_RULE
    ]
    return replace(reading, requests=[*reading.requests, *beside])


def _is_the_entry_asked_for(reading: Reading, words: Wording) -> bool:
    """The classifier is sure only that some rule is asked about."""
    question = words.typed.lower()
    sure = {*lexicon.find(words.asked.typed.lower()), *lexicon.likely_asked(question)}
    return all(each.arguments["term"] in sure for each in reading.requests if isinstance(each, Query))


def needs_no_model(reading: Reading, message: Clause) -> bool:
    """One plain request, surely read, that its query answers whole."""
    if reading.chance < SURE or len(reading.requests) > 1 or reading.requests[0].kind == "reply":
        return False
    # The classifier can be sure of one part of a question that has several, or miss a condition.
    if message.has(_WHY) or len(_QUESTION_PART.findall(message.typed)) > 1:
        return False
    if reading.topic == "research":
        return message.has(_ORDERS_RESEARCH)
    if reading.topic in _BEYOND_THE_ANALYST:
        return True
    return reading.topic in _PLAIN_FACTS and len(message.typed.split()) <= WORDS_OF_A_PLAIN_QUESTION


def to_serve(reading: Reading, rambles: bool = False) -> list[Request]:
    """The requests. Where the reading is in doubt, that is said first, with the other readings."""
    others = [each for each in reading.rivals if offers.label(each)]
    own = offers.label(reading.requests)
    if not own:
        is_guess = reading.chance < LIKELY and reading.topic != "smalltalk" and others
        return [_which(others)] if is_guess else reading.requests
    second = _second_guess(reading) if rambles or reading.chance < LIKELY else []
    if reading.chance + reading.second_chance * bool(second) < DOUBTFUL:
        return [_which([reading.requests, *others])]
    if reading.chance >= (SURE_OF_A_POST if rambles else SURE):
        return reading.requests
    if second:
        text = say(
            "I am not sure which you meant, so here are both: {first}; {second}.",
            first=own,
            second=offers.label(second),
        )
    else:
        text = say(
            "I may not have caught all of that. The nearest that I can answer is: {reading}.", reading=own
        )
    choices = [offers.choice(each) for each in others[bool(second) : MOST_READINGS - 1]]
    return [Reply(text=text, outcome="answered", choices=choices), *reading.requests, *second]


def _second_guess(reading: Reading) -> list[Request]:
    """A close second reading is served too, where it is only a query and so costs little."""
    is_close = reading.second_chance >= WORTH_ANSWERING and len(reading.requests) < MOST_QUESTIONS
    served = {forms.topic_of(each) for each in reading.requests if isinstance(each, Query)}
    rival = reading.rivals[0] if is_close else []
    queries = [
        each
        for each in rival
        if isinstance(each, Query)
        and each not in reading.requests
        and forms.topic_of(each) not in served - {"explain"}
    ]
    return [each.model_copy(update={"second_guess": True}) for each in queries[:1]]


def _which(readings: list[list[Request]]) -> Reply:
    choices = list({offers.label(each): offers.choice(each) for each in readings}.values())[:MOST_READINGS]
    return Reply(
        text=_("I am not sure what you are asking, and I did nothing. Is it one of these?"),
        choices=choices,
        outcome="asked",
    )


def read_clause(clause: Clause, memory: Memory) -> list[Request]:
    """A question that stands beside an instruction. Unless every word of it is known, it leaves doubt."""
    words = Wording(clause.typed)
    reading = _read_one(words, memory)
    all_known = all(is_known(word.lower()) for word in words.clause.leftover(_ASKING_WORDS))
    if not reading.asks_for_data or reading.chance < LIKELY or not (asks(clause) or all_known):
        return []
    if all_known and words.symbols == [mention.symbol for mention in clause.stocks]:
        clause.explain(0, len(clause.text))
    return reading.requests


def _read_one(words: Wording, memory: Memory) -> Reading:
    if bare := _bare(words, memory):
        return bare
    chances = _in_context(classifier.current().chances(strangers.masked(words)), words, memory)
    found: list[Reading] = []
    ruled_out = 0.0
    for topic, chance in chances.items():
        if found and chance < WORTH_OFFERING:
            break
        requests = (
            topics.requests_for(topic, words, memory)
            if chance >= SURE or _has_its_words(topic, words, memory)
            else []
        )
        same = next((place for place, each in enumerate(found) if each.requests == requests), None)
        if not requests and topic == "explain" and chance >= SURE:
            return Reading([Help(topic="no_term")], chance, topic)
        if not requests:
            ruled_out += chance
        elif same is None:
            found.append(Reading(requests, chance, topic))
        else:
            found[same] = replace(found[same], chance=found[same].chance + chance)
    best, *others = sorted(found, key=lambda each: -each.chance)
    # Only half of what was ruled out counts for the rest, since the question may be of that kind after all.
    chance = best.chance / (1 - ruled_out / 2)
    others = [each for each in others if offers.label(each.requests)]
    rivals, second_chance = tuple(each.requests for each in others), others[0].chance if others else 0
    return Reading(best.requests, chance, best.topic, chances["command"], rivals, second_chance)


def _has_its_words(topic: str, words: Wording, memory: Memory) -> bool:
    query, last = topic.partition(".")[0], memory.last_question
    goes_on = (
        last.name == query if isinstance(last, Query) else query == "reports" and isinstance(last, Research)
    )
    return (
        goes_on or query not in _WORDS_NEEDED or bool(_WORDS_NEEDED[query] & features.families(words.masked))
    )


def _in_context(chances: dict[str, float], words: Wording, memory: Memory) -> dict[str, float]:
    last = memory.last_question
    if words.stocks or not isinstance(last, Query) or last.name in ("quote", "explain"):
        return chances
    odds = {
        topic: chance * (STAYING if topic.partition(".")[0] == last.name else 1)
        for topic, chance in chances.items()
    }
    total = sum(odds.values())
    return {topic: odds[topic] / total for topic in sorted(odds, key=lambda topic: -odds[topic])}


def _bare(words: Wording, memory: Memory) -> Reading | None:
    """A name alone asks its price, and a term alone its meaning."""
    if words.symbols and not words.clause.cut().leftover(COURTESY):
        return Reading([Query.of("quote", {"symbols": words.symbols})], 1, "quote")
    rest = words.clause.cut()
    named = [lexicon.terms()[code] for code in lexicon.find(rest.text)]
    rest.take(lexicon.any_term())
    # Straight after a stock, a bare "PER?" wants the figure.
    is_asked = rest.take(_DEFINING) or (named and named[0].measures and not follow_ups.subjects(memory))
    if named and is_asked and not (rest.slots or rest.leftover(COURTESY) or rest.has(_PERSONAL)):
        return Reading(other_topics.explain(words, follow_ups.subjects(memory)), 1, "explain")
    return None


def asks(clause: Clause) -> bool:
    return Mood.QUESTION in moods(clause) or clause.has(_ASKS)


def _one_by_one(words: Wording, whole: Reading, memory: Memory) -> Reading | None:
    """Several questions of different kinds in one message, each with the stock of the one before."""
    parts = [words.clause.cut(span.start, span.end) for span in clauses.split(words.clause)]
    asking = [part for part in parts if asks(part)]
    if not 1 < len(asking) <= MOST_QUESTIONS + 1:
        return None
    opening = [Query.of("quote", {"symbols": words.subjects})] if words.subjects else []
    readings: dict[str, Reading] = {}
    for part in asking:
        earlier = [request for each in reversed(readings.values()) for request in each.requests]
        reading = _read_one(Wording(part.typed), replace(memory, asked=[*earlier, *opening, *memory.asked]))
        is_plain = reading.chance >= (LIKELY if part is asking[-1] else SURE) or (
            reading.topic == whole.topic and reading.chance >= DOUBTFUL
        )
        if reading.asks_for_data and is_plain and offers.label(reading.requests):
            readings.setdefault(
                _kind(reading), whole if reading.topic == whole.topic and not part.stocks else reading
            )
    if len(readings) < 2:
        return None
    chosen = list(readings.values())[:MOST_QUESTIONS]
    return Reading([request for each in chosen for request in each.requests], SURE, "several", whole.command)


def _kind(reading: Reading) -> str:
    last = reading.requests[-1]
    return last.name if isinstance(last, Query) else last.kind
