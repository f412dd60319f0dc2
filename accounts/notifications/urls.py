from django.urls import path

from accounts.notifications import views

urlpatterns = [
    path("settings/notifications", views.preferences, name="notifications"),
    path("settings/notifications/email/<str:token>", views.confirm_email, name="confirm_email"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
]
