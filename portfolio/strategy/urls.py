from django.urls import path

from portfolio.strategy import api, views

urlpatterns = [
    path("portfolio/strategy", views.strategy, name="strategy"),
    path("portfolio/strategy/<int:id>/restore", views.restore, name="restore_strategy"),
    path("api/v1/strategy-versions", api.Versions.as_view()),
    path("api/v1/strategy-versions/<int:id>/restore", api.Restore.as_view()),
]
