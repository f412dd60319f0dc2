from django.urls import path

from market.api import AnalyzeView

urlpatterns = [path("api/analyze", AnalyzeView.as_view())]
