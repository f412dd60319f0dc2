from django.urls import path

from portfolio.api import Entries, Overview, Portfolios

urlpatterns = [
    path("api/v1/portfolio", Overview.as_view()),
    path("api/v1/entries", Entries.as_view()),
    path("api/v1/portfolios", Portfolios.as_view({"get": "list", "post": "create"})),
    path("api/v1/portfolios/<int:pk>", Portfolios.as_view({"get": "retrieve", "patch": "partial_update"})),
]
