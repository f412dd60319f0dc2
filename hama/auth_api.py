"""The two routes that need no token, because they give one."""

from urllib.parse import urlsplit

from allauth.account.adapter import get_adapter
from allauth.mfa.base.forms import AuthenticateForm
from allauth.mfa.utils import is_mfa_enabled
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.invitations import gate
from accounts.models import User
from foundation.errors import Refusal
from foundation.rest import validated
from hama import registration, signup

LOOPBACK = ("127.0.0.1", "::1", "localhost")
TOKEN_NAME = "API"


class WrongCredentials(Refusal):
    status = 401


class CredentialsSerializer(serializers.Serializer[None]):
    username = serializers.CharField(max_length=150)
    password = serializers.CharField(max_length=registration.MAX_PASSWORD_LENGTH, trim_whitespace=False)


class SignUpSerializer(CredentialsSerializer):
    invitation = serializers.CharField(
        max_length=100, required=False, help_text="The code in an invitation's link."
    )


class SignInSerializer(CredentialsSerializer):
    code = serializers.CharField(
        max_length=20, required=False, help_text="Needed where two-step sign-in is on."
    )
    scope = serializers.ChoiceField(tokens.Scope.choices, default=tokens.Scope.FULL)
    name = serializers.CharField(
        max_length=60, default=TOKEN_NAME, help_text="Shown in Settings and on its cards."
    )


class TokenSerializer(serializers.Serializer[None]):
    token = serializers.CharField()


class SignUpView(APIView):
    authentication_classes = permission_classes = ()

    @extend_schema(request=SignUpSerializer, responses={201: TokenSerializer})
    def post(self, request: Request) -> Response:
        body = validated(SignUpSerializer, request.data)
        invitation = body.get("invitation") or _operators_code(request)
        registration.screen(request._request, invitation)
        form = registration.RegistrationForm({**body, "invitation": invitation})
        if not form.is_valid():
            faults = {field: [str(error) for error in errors] for field, errors in form.errors.items()}
            raise serializers.ValidationError(faults)
        user = registration.register(**form.cleaned_data)
        return Response({"token": tokens.issue(user, TOKEN_NAME)}, 201)


class TokenView(APIView):
    authentication_classes = permission_classes = ()

    @extend_schema(request=SignInSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        body = validated(SignInSerializer, request.data)
        code, name, scope = body.pop("code", ""), body.pop("name"), body.pop("scope")
        try:
            user = get_adapter().authenticate(request._request, **body)
        except ValidationError as error:
            raise registration.TooManyAttempts from error
        if user is None or not user.is_active:
            raise WrongCredentials("wrong_credentials", _("The username or password is wrong."))
        _check_second_factor(user, code)
        signup.set_up(user)
        return Response({"token": tokens.issue(user, name, scope)})


def _operators_code(request: Request) -> str:
    """On a server that only its own machine can reach, the first user needs no link."""
    private = urlsplit(settings.PUBLIC_URL).hostname in LOOPBACK
    direct = request.META.get("REMOTE_ADDR") in LOOPBACK and "X-Forwarded-For" not in request.headers
    return (private and direct and gate.first_user_code()) or ""


def _check_second_factor(user: User, code: str) -> None:
    if not is_mfa_enabled(user):
        return
    form = AuthenticateForm({"code": code}, user=user)
    if form.has_error("code", "too_many_login_attempts"):
        raise registration.TooManyAttempts
    if not form.is_valid():
        raise WrongCredentials("code_needed", _("Send your authenticator app's current code as `code`."))
