from typing import cast

from django.http import HttpRequest
from rest_framework.request import Request

from accounts.models import User


def investor(request: HttpRequest | Request) -> User:
    """The signed-in user, on a route that admits nobody else."""
    return cast(User, request.user)
