from django.urls import path

from portfolio import views
from portfolio.api import ArchivePreview, Entries, Overview, Portfolios
from portfolio.tax import api as tax

urlpatterns = [
    path("portfolios", views.portfolio_list, name="portfolios"),
    path("portfolios/<int:portfolio_id>", views.edit, name="portfolio_edit"),
    path("portfolios/<int:portfolio_id>/activate", views.activate, name="portfolio_activate"),
    path("portfolios/<int:portfolio_id>/archive", views.archive, name="portfolio_archive"),
    path("portfolios/<int:portfolio_id>/restore", views.restore, name="portfolio_restore"),
    path("api/v1/overseas-tax", tax.OverseasTaxView.as_view()),
    path("api/v1/overseas-tax/workbook", tax.TaxWorkbookView.as_view(), name="tax_workbook"),
    path("api/v1/portfolios/<int:pk>/archive", ArchivePreview.as_view()),
    path("api/v1/portfolio", Overview.as_view()),
    path("api/v1/entries", Entries.as_view()),
    path("api/v1/portfolios", Portfolios.as_view({"get": "list", "post": "create"})),
    path("api/v1/portfolios/<int:pk>", Portfolios.as_view({"get": "retrieve", "patch": "partial_update"})),
]
