"""Writes the stand-in model's replies: any schema, filled with sentences that point at the prompt's facts."""

import json
import random
import re
import zlib

# Every lie carries this figure, so a test can look for it.
INVENTED = "987,654"


class Author:
    def __init__(self, request, *, lying=False):
        prompt = "\n".join(message.get("content") or "" for message in request["messages"])
        self.schema = json.loads(prompt.split("Its schema:\n", 1)[1].splitlines()[0])
        blocks = re.findall(r"<facts>\n(.*?)</facts>", prompt, re.S)
        self.facts = [json.loads(line) for block in blocks for line in block.splitlines()]
        self.facts = [fact for fact in self.facts if "term" not in fact]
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
        if "headline" in fact:
            return "눈여겨볼 만한 보도가 있어요." if self.korean else "One report deserves attention."
        if "statement" in fact:
            return f"{{{fact['id']}}}"
        if "move" in fact:
            return f"{{{fact['id']}}}" + ("했어요." if self.korean else ".")
        return f"{{{fact['id']} is}}" + ("예요." if self.korean else ".")
