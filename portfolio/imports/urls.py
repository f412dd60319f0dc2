from django.urls import path, re_path

from portfolio.imports import api, portfolio_views, views

urlpatterns = [
    path("import", views.upload, name="import"),
    path("import/<uuid:import_id>", views.preview, name="import_preview"),
    path("import/<uuid:import_id>/rows/<slug:ref>", views.fix_row, name="import_row"),
    path("import/<uuid:import_id>/confirm", views.confirm, name="import_confirm"),
    path("import/<uuid:import_id>/discard", views.discard, name="import_discard"),
    path("portfolios", portfolio_views.portfolio_list, name="portfolios"),
    path("portfolios/<int:portfolio_id>", portfolio_views.edit, name="portfolio_edit"),
    path("portfolios/<int:portfolio_id>/activate", portfolio_views.activate, name="portfolio_activate"),
    path("portfolios/record", portfolio_views.record, name="record_entry"),
    path("portfolios/tax", portfolio_views.overseas_tax, name="overseas_tax"),
    path("api/v1/imports", api.ImportsView.as_view()),
    path("api/v1/imports/<uuid:id>", api.ImportView.as_view()),
    path("api/v1/imports/<uuid:id>/confirm", api.ConfirmImportView.as_view()),
    path("api/v1/records", api.RecordsView.as_view()),
    path("api/v1/overseas-tax", api.OverseasTaxView.as_view()),
    re_path(
        r"^api/v1/exports/(?P<table>holdings|trades|audit)\.(?P<extension>xlsx|csv)$",
        api.ExportView.as_view(),
        name="export",
    ),
]
