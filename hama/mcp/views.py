"""Settings > Assistants: a token for an outside assistant, inside a configuration to copy."""

import json

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import tokens
from accounts.forms import AssistantTokenForm
from accounts.requests import investor
from accounts.tokens import Scope
from accounts.views import MOST_LISTED


@login_required
def assistants(request: HttpRequest) -> HttpResponse:
    user, url = investor(request), f"{settings.PUBLIC_URL}/mcp"
    form = AssistantTokenForm(request.POST or None, existing=user.tokens.all())
    configuration = None
    if form.is_valid():
        secret = tokens.issue(user, form.cleaned_data["name"], form.cleaned_data["scope"])
        server = {"type": "http", "url": url, "headers": {"Authorization": f"Bearer {secret}"}}
        configuration, form = json.dumps({"mcpServers": {"hama": server}}, indent=2), AssistantTokenForm()
    limited = user.tokens.exclude(scope=Scope.FULL).order_by("-id")[:MOST_LISTED]
    context = {"form": form, "url": url, "configuration": configuration, "tokens": limited}
    return render(request, "mcp/assistants.html", context)
