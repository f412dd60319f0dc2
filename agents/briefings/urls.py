from django.urls import path

from agents.briefings import api, views

urlpatterns = [
    path("briefings/new", views.ask, name="ask_for_briefing"),
    path("api/v1/briefings", api.Briefings.as_view()),
    path("api/v1/briefings/closing", api.Closing.as_view()),
]
