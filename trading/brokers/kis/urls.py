from django.urls import path

from trading.brokers.kis import api, views

urlpatterns = [
    path("settings/broker", views.overview, name="broker_keys"),
    path("settings/broker/add", views.add, name="kis_add"),
    path("settings/broker/<int:pk>", views.act, name="kis_act"),
    path("settings/broker/<int:pk>/keys", views.keys, name="kis_keys"),
    path("settings/broker/<int:pk>/live", views.go_live, name="kis_live"),
    path("settings/broker/orders/<int:pk>", views.resolve, name="kis_resolve"),
    path("api/v1/portfolios/<int:pk>/kis", api.Link.as_view()),
    path("api/v1/portfolios/<int:pk>/reconcile", api.Reconcile.as_view()),
    path("api/v1/orders/<int:pk>/resolve", api.Resolve.as_view()),
]
