from django.urls import path

from agents.research import api, views

urlpatterns = [
    path("api/v1/research", api.Research.as_view()),
    path("research", views.report_list, name="research_reports"),
    path("research/<uuid:id>", views.report, name="research_report"),
]
