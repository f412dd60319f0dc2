from django.urls import path

from portfolio import tax_views, views
from portfolio.api import ArchivePreview, Entries, Overview, Portfolios

urlpatterns = [
    path("portfolios", views.portfolio_list, name="portfolios"),
    path("portfolios/<int:portfolio_id>", views.edit, name="portfolio_edit"),
    path("portfolios/<int:portfolio_id>/activate", views.activate, name="portfolio_activate"),
    path("portfolios/<int:portfolio_id>/archive", views.archive, name="portfolio_archive"),
    path("portfolios/<int:portfolio_id>/restore", views.restore, name="portfolio_restore"),
    path("portfolios/tax", tax_views.overseas_tax, name="overseas_tax"),
    path("api/v1/overseas-tax", tax_views.OverseasTaxView.as_view()),
    path("api/v1/portfolios/<int:pk>/archive", ArchivePreview.as_view()),
    path("api/v1/portfolio", Overview.as_view()),
    path("api/v1/entries", Entries.as_view()),
    path("api/v1/portfolios", Portfolios.as_view({"get": "list", "post": "create"})),
    path("api/v1/portfolios/<int:pk>", Portfolios.as_view({"get": "retrieve", "patch": "partial_update"})),
]
