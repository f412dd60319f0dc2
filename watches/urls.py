from django.urls import path

from watches import api, views

urlpatterns = [
    path("watches", views.overview, name="watches"),
    path("watches/<int:pk>", views.change, name="watch"),
    path("watches/resume/<int:pk>", views.resume_pilot, name="resume_pilot"),
    path("api/v1/watches", api.Watches.as_view({"get": "list", "post": "create"})),
    path("api/v1/watches/<int:pk>", api.Watches.as_view({"patch": "partial_update", "delete": "destroy"})),
    path("api/v1/alerts", api.Alerts.as_view()),
]
