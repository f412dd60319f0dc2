from django.urls import path

from hama import auth_api
from hama.pages import entry

urlpatterns = [
    path("signup", entry.sign_up, name="account_signup"),
    path("demo/sign-in/<signed_user>", entry.demo_sign_in, name="demo_sign_in"),
    path("api/v1/auth/signup", auth_api.SignUpView.as_view()),
    path("api/v1/auth/token", auth_api.TokenView.as_view()),
]
