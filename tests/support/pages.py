"""Reading and submitting pages without a browser."""

import lxml.html
from django.test import Client

from tests.support.jobs import run_jobs

HTMX = {"HX-Request": "true"}


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def tree(response):
    return lxml.html.fromstring(response.text)


def text(response):
    return " ".join(tree(response).text_content().split())


def press(client, response, label, headers=None, **typed):
    """Submit the form whose button reads `label`, as it was drawn but for what is `typed`."""
    [button] = tree(response).xpath("//button[normalize-space() = $label]", label=label)
    [form] = button.xpath("ancestor::form")
    values = {}
    for name, value in form.form_values():
        values.setdefault(name, []).append(value)
    if button.get("name"):
        values[button.get("name")] = button.get("value", "")
    action = button.get("formaction") or form.get("action") or response.request["PATH_INFO"]
    answer = client.post(action, values | typed, headers=headers, follow=True)
    run_jobs()
    return answer
