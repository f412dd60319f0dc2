from django.urls import path

from portfolio.imports import api, undo, views

urlpatterns = [
    path("import", views.upload, name="import"),
    path("import/<uuid:import_id>", views.preview, name="import_preview"),
    path("import/<uuid:import_id>/rows/<slug:ref>", views.fix_row, name="import_row"),
    path("import/<uuid:import_id>/confirm", views.confirm, name="import_confirm"),
    path("import/<uuid:import_id>/discard", views.discard, name="import_discard"),
    path("import/<uuid:import_id>/undo", undo.page, name="import_undo"),
    path("api/v1/imports", api.ImportsView.as_view()),
    path("api/v1/imports/<uuid:id>", api.ImportView.as_view()),
    path("api/v1/imports/<uuid:id>/confirm", api.ConfirmImportView.as_view()),
    path("api/v1/imports/<uuid:id>/undo", undo.UndoImport.as_view()),
]
