"""What a conversation about orders has left behind, and its buttons."""

from trading.models import Order, Proposal


def cards():
    return [str(each.legs.get()) for each in Proposal.objects.filter(status="pending")]


def statuses():
    return [order.status for order in Order.objects.all()]


def said(run):
    return run["final_response"]["text"]


def labels(run):
    return [choice["label"] for choice in run["final_response"]["choices"]]


def tap(api, run, place=0):
    return api.run("chat", choice_id=run["final_response"]["choices"][place]["id"])
