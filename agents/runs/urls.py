from django.urls import path

from agents.runs import api

urlpatterns = [
    path("api/v1/chat", api.Chat.as_view()),
    path("api/v1/trades", api.Trades.as_view()),
    path("api/v1/runs/<uuid:pk>", api.RunDetail.as_view()),
    path("api/v1/runs/<uuid:pk>/cancel", api.RunCancel.as_view()),
    path("api/v1/conversations", api.Conversations.as_view()),
    path("api/v1/conversations/<uuid:pk>", api.ConversationDetail.as_view()),
]
