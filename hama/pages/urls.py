from django.urls import path

from agents.chat import views as chat
from hama import auth_api
from hama.pages import demo, dividends, entry, history, home, search, stocks, tax
from hama.pages.markets import comparison, overview, screener
from trading import views as approvals

urlpatterns = [
    path("", home.home, name="home"),
    path("signup", entry.sign_up, name="account_signup"),
    path("api/v1/auth/signup", auth_api.SignUpView.as_view()),
    path("api/v1/auth/token", auth_api.TokenView.as_view()),
    path("demo/sign-in/<signed_user>", entry.demo_sign_in, name="demo_sign_in"),
    path("demo/banner", demo.banner, name="demo_banner"),
    path("demo/step", demo.step, name="demo_step"),
    path("chat", chat.chat, name="chat"),
    path("chat/order", chat.ask_order, name="ask_order"),
    path("chat/<uuid:id>", chat.conversation, name="conversation"),
    path("chat/<uuid:id>/turns", chat.new_turns, name="new_turns"),
    path("chat/runs/<uuid:id>", chat.turn, name="turn"),
    path("chat/runs/<uuid:id>/cancel", chat.cancel, name="cancel_run"),
    path("approvals", approvals.inbox, name="approvals"),
    path("approvals/arrivals", approvals.arrivals, name="approval_arrivals"),
    path("approvals/count", approvals.count, name="approval_count"),
    path("approvals/<uuid:id>", approvals.approval, name="approval"),
    path("approvals/<uuid:id>/card", approvals.card, name="approval_card"),
    path("approvals/<uuid:id>/approve", approvals.approve, name="approve"),
    path("approvals/<uuid:id>/edit", approvals.edit, name="edit_approval"),
    path("approvals/<uuid:id>/reject", approvals.reject, name="reject"),
    path("portfolios/tax", tax.tax, name="overseas_tax"),
    path("portfolios/<int:id>/tax-plan", tax.propose, name="propose_tax_plan"),
    path("orders", history.orders, name="orders"),
    path("orders/ledger", history.ledger, name="ledger"),
    path("orders/activity", history.activity, name="activity"),
    path("orders/<int:id>/cancel", approvals.cancel_order, name="cancel_order"),
    path("orders/<int:id>/confirm", approvals.confirm_ticket, name="confirm_ticket"),
    path("portfolio/dividends", dividends.dividends, name="dividends"),
    path("events/<int:id>", history.event),
    path("market", overview.overview, name="market"),
    path("market/screener", screener.screener, name="screener"),
    path("market/screens/<int:id>/delete", screener.delete, name="delete_screen"),
    path("market/compare", comparison.comparison, name="comparison"),
    path("watchlist", search.watchlist, name="watchlist"),
    path("stocks", search.search, name="stock_search"),
    path("suggestions", search.suggestions, name="stock_suggestions"),
    *stocks.urlpatterns,
]
