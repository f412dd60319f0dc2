from django.urls import path

from portfolio.restrictions import views
from portfolio.restrictions.api import Restrictions

urlpatterns = [
    path("settings/restrictions", views.restrictions, name="restrictions"),
    path("settings/restrictions/<int:id>/lift", views.lift, name="lift_restriction"),
    path("api/v1/restrictions", Restrictions.as_view({"get": "list", "post": "create"})),
    path("api/v1/restrictions/<int:pk>", Restrictions.as_view({"delete": "destroy"})),
]
