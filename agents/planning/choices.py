"""Buttons and links that the planning answers share."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _

from agents.runs import titles
from agents.runs.answers import Answer
from agents.runs.requests import Request


def button(request: Request, label: str = "") -> dict[str, Any]:
    label = label or titles.of(request)
    return {"label": label, "message": label, "request": request.model_dump(mode="json")}


def confirmation(text: str, request: Request) -> Answer:
    """A question whose yes makes `request`."""
    return {
        "text": text,
        "pending": request.model_dump(mode="json"),
        "choices": [{"label": reply, "message": reply} for reply in (_("Yes, please"), _("No, thanks"))],
    }


def portfolio_page() -> dict[str, str]:
    return {"label": _("Open the portfolio"), "url": reverse("portfolio")}
