"""A script for the model stand-in that does the briefing's jobs well."""

import json
import re

from tests.support.model_server import call_tools


def draft_in(request):
    """The turns that a section's editor was handed, or None for the closing's request."""
    found = re.search(r"<draft>(.*)</draft>", request["messages"][1]["content"], re.S)
    return found and json.loads(found[1])


def reworded(turn):
    """A sentence for each figure that the turn must print, or else its own words in another register."""
    moves = ("/change", "/week")
    printed = [
        f"{{{id}}}했어요." if id.endswith(moves) else f"{{{id} is}}예요." for id in turn.get("print", [])
    ]
    return printed or [turn["text"].replace("습니다.", "어요.")]


def good_writer(request):
    """Rewords each section a little, and closes on the first high-impact event ahead that it looks up."""
    if draft := draft_in(request):
        return {"turns": [[{"text": text, "facts": []} for text in reworded(turn)] for turn in draft]}
    replies = [json.loads(each["content"]) for each in request["messages"] if each["role"] == "tool"]
    if not replies:
        dates = sorted(set(re.findall(r"\t(\d{8})\t", request["messages"][1]["content"])))
        prices = {"ticker": "^GSPC", "start_date": dates[0], "end_date": dates[0]}
        return call_tools(get_calendar={"date": ",".join(dates)}, get_ohlcv=prices)
    event = next(each for each in replies[0]["events"] if each["impact"] == 3 and not each["released"])
    forecast = f" {{calendar#{event['id']}/forecast is}}예요." if event["forecast"] else ""
    return {
        "closing_turns": [
            {"speaker": "진행자", "text": "오늘 내용을 정리해 볼까요?"},
            {"speaker": "해설자", "text": "뉴욕 증시와 주요 테마를 살펴봤어요."},
            {"speaker": "진행자", "text": "다가오는 일정은요?"},
            {
                "speaker": "해설자",
                "text": f"중요한 발표가 있어요.{forecast}",
                "sources": [{"pk": f"calendar#{event['id']}"}],
            },
            {"speaker": "해설자", "text": "예상은 빗나갈 수 있으니 신중하게 판단하세요."},
        ]
    }
