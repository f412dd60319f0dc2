"""The investor's words for an import's codes."""

from django.utils.translation import pgettext_lazy

from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.columns import Field
from portfolio.models import Entry

# Exports use these too, so each must be a word that `action_named` reads, in both languages.
ACTIONS = {
    Action.BALANCE: pgettext_lazy("import", "Balance"),
    Action.BUY: pgettext_lazy("import", "Buy"),
    Action.SELL: pgettext_lazy("import", "Sell"),
    Action.TRANSFER_IN: pgettext_lazy("import", "Transfer in"),
    Action.TRANSFER_OUT: pgettext_lazy("import", "Transfer out"),
    Action.SPLIT: pgettext_lazy("import", "Split"),
}
# Any other row is called what its entry in the ledger is.
ROW_KINDS = {action: ACTIONS.get(action) or Entry.Kind(action.value).label for action in Action}

FIELDS = {
    Field.CODE: pgettext_lazy("export", "Code"),
    Field.NAME: pgettext_lazy("export", "Name"),
    Field.QUANTITY: pgettext_lazy("export", "Quantity"),
    Field.PRICE: pgettext_lazy("export", "Price"),
    Field.DAY: pgettext_lazy("export", "Trade date"),
    Field.ACTION: pgettext_lazy("export", "Side"),
    Field.AMOUNT: pgettext_lazy("export", "Amount"),
    Field.CURRENCY: pgettext_lazy("export", "Currency"),
    Field.RATE: pgettext_lazy("export", "Exchange rate"),
    Field.FEE: pgettext_lazy("import", "Fee"),
    Field.TAX: pgettext_lazy("import", "Tax"),
    Field.NET: pgettext_lazy("import", "Amount after charges"),
    Field.SETTLED: pgettext_lazy("import", "Settlement date"),
    Field.CASH_BALANCE: pgettext_lazy("import", "Cash left"),
    Field.DESCRIPTION: pgettext_lazy("import", "Description"),
    Field.ASSET_CLASS: pgettext_lazy("import", "Kind of asset"),
    Field.STATUS: pgettext_lazy("import", "Cancelled or not"),
    Field.NUMBER: pgettext_lazy("import", "Row's number"),
    Field.ORIGINAL_NUMBER: pgettext_lazy("import", "Number of the row cancelled"),
    Field.HELD: pgettext_lazy("export", "Shares held"),
    Field.AVERAGE_COST: pgettext_lazy("export", "Average cost"),
    Field.COST: pgettext_lazy("export", "Total cost"),
    Field.WON_COST: pgettext_lazy("export", "Cost in won"),
    Field.PURCHASE_RATE: pgettext_lazy("import", "Rate at purchase"),
    Field.AS_OF: pgettext_lazy("export", "As of"),
    Field.COUNTS_FROM: pgettext_lazy("export", "Counts from"),
    Field.BUY_QUANTITY: pgettext_lazy("import", "Quantity bought"),
    Field.BUY_PRICE: pgettext_lazy("import", "Purchase price"),
    Field.BUY_AMOUNT: pgettext_lazy("import", "Purchase amount"),
    Field.SELL_QUANTITY: pgettext_lazy("import", "Quantity sold"),
    Field.SELL_PRICE: pgettext_lazy("import", "Sale price"),
    Field.SELL_AMOUNT: pgettext_lazy("import", "Sale amount"),
}
