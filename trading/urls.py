from django.urls import path

from trading.api import Approvals, Orders

urlpatterns = [
    path("api/v1/approvals", Approvals.as_view({"get": "list"})),
    path("api/v1/approvals/<uuid:pk>", Approvals.as_view({"get": "retrieve"})),
    path("api/v1/approvals/<uuid:pk>/approve", Approvals.as_view({"post": "approve"})),
    path("api/v1/approvals/<uuid:pk>/reject", Approvals.as_view({"post": "reject"})),
    path("api/v1/approvals/<uuid:pk>/edit", Approvals.as_view({"post": "edit"})),
    path("api/v1/orders", Orders.as_view({"get": "list"})),
    path("api/v1/orders/<int:pk>", Orders.as_view({"get": "retrieve"})),
    path("api/v1/orders/<int:pk>/cancel", Orders.as_view({"post": "cancel"})),
    path("api/v1/orders/<int:pk>/confirm", Orders.as_view({"post": "confirm"})),
]
