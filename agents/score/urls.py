from django.urls import path

from agents.score import api, views

urlpatterns = [
    path("track-record", views.track_record, name="track_record"),
    path("track-record/backtests/<int:pk>", views.backtest, name="backtest"),
    path("approvals/<uuid:id>/backtest", views.backtest_proposal, name="backtest_proposal"),
    path("portfolio/strategy/<int:id>/backtest", views.backtest_version, name="backtest_strategy"),
    path("api/v1/track-record", api.TrackRecord.as_view()),
    path("api/v1/backtests", api.Backtests.as_view({"post": "create"})),
    path("api/v1/backtests/<int:pk>", api.Backtests.as_view({"get": "retrieve"})),
]
