from django.urls import path

from watches import api, views
from watches.standing import views as standing

urlpatterns = [
    path("watches", views.overview, name="watches"),
    path("watches/<int:pk>", views.change, name="watch"),
    path("watches/<int:pk>/without-asking", standing.authorise_stop, name="authorise_stop"),
    path("watches/standing/new", standing.new, name="new_standing_order"),
    path("watches/standing/<int:pk>", standing.order, name="standing_order"),
    path("approvals/<uuid:id>/standing/edit", standing.edit_card, name="edit_standing_card"),
    path("approvals/<uuid:id>/standing/approve", standing.approve_card, name="approve_standing_card"),
    path("watches/resume/<int:pk>", views.resume_pilot, name="resume_pilot"),
    path("api/v1/watches", api.Watches.as_view({"get": "list", "post": "create"})),
    path("api/v1/watches/<int:pk>", api.Watches.as_view({"patch": "partial_update", "delete": "destroy"})),
    path("api/v1/alerts", api.Alerts.as_view()),
]
