"""Puts a message into the wordings that the rules read. It changes no figure, side or direction."""

import re
from collections.abc import Callable

from agents.understanding.clauses import Clause
from agents.understanding.cues import Cue, cue
from agents.understanding.standing import english, korean
from agents.understanding.standing.sentence import joined, literal

_DECORATION = re.compile("[ㅋㅎㅠㅜ]{1,20}|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]{1,20}")
_SPACES = re.compile(" {2,40}")
# 떨어진다면 and "떨어진 종목이 있으면" are 떨어지면: the stem is the syllable without its final ㄴ.
_ENDS_IN_N = "".join(chr(code) for code in range(0xAC00 + 4, 0xD7A4, 28) if chr(code) not in "는은")
_SUPPOSED = cue(f"([{_ENDS_IN_N}])(?:다면| (?:종목|주식|것|거|게)[이가]? (?:있으면|나오면|생기면|있을 때))")
# By itself "11만 5주" may be one number. In a row of them, each is a step.
_PRICE_THEN_SHARES = re.compile(r"(?<![\d.,])\d{1,3}(?:\.\d)?만(?: ?\d천)?(?= <SHARES>)")
_HANGUL = re.compile("[가-힣]")
_KOREAN = [(cue(said), plain) for said, plain in korean.PARAPHRASES]
_ENGLISH = [(cue(english=said), plain) for said, plain in english.PARAPHRASES]


def plainly(message: Clause) -> Clause:
    message = _replaced(message, _DECORATION, " ")
    message = _replaced(message, _SUPPOSED, lambda match: chr(ord(match[1]) - 4) + "면")
    if len(_PRICE_THEN_SHARES.findall(message.text)) > 1:
        message = _replaced(message, _PRICE_THEN_SHARES, lambda match: f"{match[0]}원에")
    for said, plain in _KOREAN if message.has(_HANGUL) else _ENGLISH:
        message = _replaced(message, said, plain)
    return message


def _replaced(message: Clause, said: Cue, wording: str | Callable[[re.Match[str]], str]) -> Clause:
    r"""In a wording, \1 stands for a group, with the stocks and figures in it."""
    pieces, position = [], 0
    for match in said.finditer(message.text):
        pieces.append(message.cut(position, match.start()))
        for index, piece in enumerate(
            re.split(r"\\(\d)", wording if isinstance(wording, str) else wording(match))
        ):
            if index % 2 == 0:
                pieces.append(literal(piece))
            elif match[int(piece)]:
                pieces.append(message.cut(*match.span(int(piece))))
        position = match.end()
    if not pieces:
        return message
    return _replaced(joined([*pieces, message.cut(position)]), _SPACES, " ")
