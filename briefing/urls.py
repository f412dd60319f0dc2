from django.urls import path

from briefing import api, views

urlpatterns = [
    path("briefings", views.archive, name="briefings"),
    path("briefings/<int:pk>", views.show, name="briefing"),
    path("briefings/<int:pk>.md", views.download, {"extension": "md"}, name="briefing_markdown"),
    path("briefings/<int:pk>.json", views.download, {"extension": "json"}, name="briefing_json"),
    path("stocks/<str:symbol>/close/<str:stamp>", views.past_close, name="past_close"),
    path("api/v1/briefings/<int:pk>", api.BriefingDetail.as_view()),
]
