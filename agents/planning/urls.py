from django.urls import path

from agents.planning import api, views

urlpatterns = [
    path("portfolio", views.portfolio, name="portfolio"),
    path("portfolio/result", views.portfolio_result, name="portfolio_result"),
    path("portfolios/<int:id>/rebalance", views.rebalance, name="rebalance"),
    path("portfolios/<int:id>/strategy", views.draw_up_strategy, name="draw_up_strategy"),
    path("portfolios/<int:id>/strategy/edit", views.edit_strategy, name="edit_strategy"),
    path("approvals/<uuid:id>/effect", views.rebalance_effect, name="rebalance_effect"),
    path("api/v1/risk", api.Risk.as_view()),
    path("api/v1/rebalances", api.Rebalances.as_view()),
    path("api/v1/strategies", api.Strategies.as_view()),
]
