from django.urls import path

from agents.trade.standing_api import StandingOrders

urlpatterns = [
    path("api/v1/standing-orders", StandingOrders.as_view({"get": "list", "post": "create"})),
    path("api/v1/standing-orders/<int:pk>", StandingOrders.as_view({"get": "retrieve", "delete": "destroy"})),
    *(
        path(f"api/v1/standing-orders/<int:pk>/{deed}", StandingOrders.as_view({"post": deed}))
        for deed in ("edit", "pause", "resume")
    ),
]
