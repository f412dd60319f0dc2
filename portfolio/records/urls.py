from django.urls import path, re_path

from portfolio.records import api, views

urlpatterns = [
    path("portfolios/record", views.new, name="record_entry"),
    path("portfolios/records", views.history, name="records"),
    path("portfolios/records/<int:id>", views.correct, name="record_correct"),
    path("portfolios/records/<int:id>/void", views.void, name="record_void"),
    path("api/v1/records", api.Records.as_view()),
    path("api/v1/records/<int:id>", api.OneRecord.as_view()),
    re_path(
        r"^api/v1/exports/(?P<table>holdings|trades|history|audit)\.(?P<extension>xlsx|csv)$",
        api.ExportView.as_view(),
        name="export",
    ),
]
