"""Writes the stand-in model's replies: any schema, filled with sentences about the prompt's facts.

It words figures in its own ways (rounded, in 만 and 억, with a verb for the sign) and shares no code with
the check, so that what is kept of its text says something about the check.
"""

import json
import random
import re
import zlib

# Every lie carries this figure or reverses a direction, so a test can look for it.
INVENTED = "987,654"


class Author:
    def __init__(self, request, *, lying=False):
        prompt = "\n".join(message.get("content") or "" for message in request["messages"])
        self.schema = json.loads(prompt.split("Its schema:\n", 1)[1].splitlines()[0])
        blocks = re.findall(r"<facts>\n(.*?)</facts>", prompt, re.S)
        self.facts = [json.loads(line) for block in blocks for line in block.splitlines()]
        self.korean = "해요체" in prompt
        self.lying = lying
        self.random = random.Random(zlib.crc32(prompt.encode()))

    def reply(self):
        return self._fill(self.schema)

    def _fill(self, schema):
        if "$ref" in schema:
            return self._fill(self.schema["$defs"][schema["$ref"].rsplit("/", 1)[1]])
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._fill(options[0])
        if "enum" in schema or "const" in schema:
            return schema.get("enum", [schema.get("const")])[0]
        if schema.get("type") == "object":
            fields = {name: self._fill(part) for name, part in schema.get("properties", {}).items()}
            return fields | (self.claim() if {"text", "facts"} <= fields.keys() else {})
        if schema.get("type") == "array":
            count = max(schema.get("minItems", 0), min(2, schema.get("maxItems", 2)))
            return [self._fill(schema["items"]) for _ in range(count)]
        if schema.get("type") == "string":
            return self.claim()["text"]
        return {"boolean": False, "null": None}.get(schema.get("type"), schema.get("minimum", 1))

    def claim(self):
        fact = self.random.choice(self.facts) if self.facts else None
        if self.lying:
            text = f"주가는 {INVENTED}원이에요." if self.korean else f"The price is ₩{INVENTED}."
        elif fact is None:
            text = "차분히 살펴볼게요." if self.korean else "Let us take a calm look."
        else:
            text = self.sentence(fact)
        return {"text": text, "facts": [fact["id"]] if fact else []}

    def sentence(self, fact):
        if "quote" in fact:
            quote = re.sub(r"[<>{}]", "", fact["quote"][:400])
            if self.korean:
                return f"눈여겨볼 만한 소식이 하나 전해졌어요. {quote}"
            return f"One report that deserves a reader's attention is worded as follows. {quote}"
        label, value = fact["label"], fact["value"]
        size = self._size(abs(value), fact["unit"])
        if not (fact.get("change") or value < 0):
            forms = (
                ["{} 수치는 {} 수준이에요.", "{} 기준으로 {}입니다."] if self.korean else ["{} stands at {}."]
            )
            return self.random.choice(forms).format(label, size)
        if self.random.random() < 0.4:
            signed = ("+" if value > 0 else self.random.choice("-−")) + size.removeprefix("약 ").removeprefix(
                "about "
            )
            return f"{label} 수치는 {signed}입니다." if self.korean else f"{label} was {signed}."
        verbs = {
            (True, True): ["올랐어요", "상승했어요", "늘었어요", "높아요"],
            (True, False): ["내렸어요", "하락했어요", "줄었어요", "낮아요"],
            (False, True): ["rose", "gained", "is up"],
            (False, False): ["fell", "dropped", "is down"],
        }
        verb = self.random.choice(verbs[self.korean, value > 0])
        return f"{label} 쪽을 보면 {size} {verb}." if self.korean else f"{label}: it {verb} {size}."

    def _size(self, value, unit):
        scales = (
            [(1e12, "조"), (1e8, "억"), (1e4, "만")]
            if self.korean
            else [(1e9, " billion"), (1e6, " million")]
        )
        scale, word = next(((scale, word) for scale, word in scales if value >= scale), (1, ""))
        if word and self.random.random() < 0.7:
            figure = f"{'약' if self.korean else 'about'} {value / scale:,.1f}{word}"
        else:
            places = 0 if value >= 1000 or unit == "count" else self.random.choice([1, 2])
            figure = f"{value:,.{places}f}"
        korean = {
            "KRW": " 원",
            "USD": "달러",
            "percent": "%",
            "points": "%포인트",
            "ratio": "배",
            "shares": " 주",
        }
        english = {"KRW": " won", "USD": " dollars", "percent": "%", "points": " percentage points"}
        english |= {"ratio": " times", "shares": " shares"}
        return figure + (korean if self.korean else english).get(unit, "")
