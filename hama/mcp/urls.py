from django.urls import path

from hama.mcp import api, views

urlpatterns = [
    path("mcp", api.Mcp.as_view()),
    path("settings/assistants", views.assistants, name="assistants"),
]
