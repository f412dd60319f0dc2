from django.urls import path

from queries.api import QueryList, RunQuery

urlpatterns = [
    path("api/v1/queries", QueryList.as_view()),
    path("api/v1/queries/<str:name>", RunQuery.as_view()),
]
