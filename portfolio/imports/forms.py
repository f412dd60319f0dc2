from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from portfolio.imports import labels
from portfolio.imports.previews import Preview
from portfolio.imports.reading.actions import CASH_ACTIONS, Action
from portfolio.imports.reading.columns import MONEY_FIELDS, Field
from portfolio.imports.rows import Row, Status
from portfolio.records.forms import FigureField, day_field


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("A balance or trade history"),
        required=False,
        allow_empty_file=True,
        # The file stays chosen while its password is asked for, so the server need not keep it.
        widget=forms.FileInput(attrs={"hx-preserve": "true"}),
    )
    text = forms.CharField(
        label=_("Or paste a table"),
        required=False,
        strip=False,
        widget=forms.Textarea(attrs={"rows": 4, "placeholder": _("Name, Quantity, Average cost")}),
    )
    password = forms.CharField(
        label=_("The PDF's password"),
        required=False,
        strip=False,
        max_length=200,
        widget=forms.PasswordInput(attrs={"autocomplete": "off", "autofocus": True}),
    )


class RowForm(forms.Form):
    symbol = forms.CharField(label=_("Stock name or code"), max_length=60, required=False)
    action = forms.ChoiceField(
        label=labels.FIELDS[Field.ACTION], choices=[("", "—"), *labels.ROW_KINDS.items()], required=False
    )
    day = day_field(labels.FIELDS[Field.DAY])
    ratio = FigureField(_("New shares for each old one"))
    quantity = FigureField(labels.FIELDS[Field.QUANTITY], max_digits=24, decimal_places=12)
    amount = FigureField(labels.FIELDS[Field.AMOUNT])
    price = FigureField(labels.FIELDS[Field.PRICE])
    rate = FigureField(_("Won to the dollar"))
    earlier_price = FigureField(_("Average cost of the missing shares"))

    def __init__(self, row: Row, data: Any = None) -> None:
        """Offers the fields at fault, or all of them for a row with none."""
        super().__init__(data, prefix=row.ref)
        unsure = [name for name in self.fields if name in row.faults]
        if row.action == Action.SPLIT:
            usual = ["symbol", "ratio"]
        else:
            is_cash = row.action in CASH_ACTIONS or (row.status == Status.IGNORED and not row.instrument)
            usual = ["action", "amount"] if is_cash else ["symbol", "quantity", "price"]
            usual += ["rate"] if row.currency == "USD" else []
        if data is None:
            self.fields = {name: self.fields[name] for name in unsure or usual}

    def fix(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value not in (None, "")}


class ReadingForm(forms.Form):
    """How the whole file is read."""

    sheet = forms.TypedChoiceField(label=_("Sheet"), coerce=int)
    day = day_field(_("Date of the balance"), help_text=_("Trades up to this day are taken to be in it."))
    date_order = forms.ChoiceField(
        label=_("Order of dates"),
        required=False,
        choices=[
            ("", "—"),
            ("ymd", _("Year, month, day")),
            ("mdy", _("Month, day, year")),
            ("dmy", _("Day, month, year")),
        ],
    )
    rate = FigureField(_("Won to the dollar"), help_text=_("For dollar rows that give no rate."))
    whole_account = forms.BooleanField(
        label=_("Remove holdings that this balance leaves out"), required=False
    )

    def __init__(self, shown: Preview, data: Any = None) -> None:
        is_balance = shown.layout.shape == "holdings"
        initial = shown.corrections.model_dump() | {"sheet": shown.sheet}
        initial["day"] = shown.balance_day if is_balance else shown.corrections.day
        super().__init__(data, initial=initial)
        self.fields["sheet"] = forms.TypedChoiceField(
            label=_("Sheet"), coerce=int, choices=enumerate(shown.sheet_names)
        )
        if not is_balance:
            self.fields["day"] = day_field(_("Date for rows that have none"))
        relevant = {
            "sheet": len(shown.sheet_names) > 1,
            "day": is_balance or shown.corrections.day or any("day" in row.faults for row in shown.problems),
            "date_order": shown.dates_read_two_ways or shown.corrections.date_order,
            "rate": any(row.currency == "USD" for row in shown.rows),
            "whole_account": shown.plan.absent,
        }
        self.fields = {name: field for name, field in self.fields.items() if relevant[name]}

    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.changed_data}


class ColumnsForm(forms.Form):
    """One choice for each of the table's columns, labelled with its heading and a sample."""

    def __init__(self, shown: Preview, data: Any = None) -> None:
        super().__init__(data, prefix="column")
        meanings = {index: field for field, indexes in shown.layout.columns.items() for index in indexes}
        # Of two columns with one meaning, the better stays first.
        self._order = list(dict.fromkeys([*meanings, *range(len(shown.table.headings))]))
        samples = shown.table.lines[0][1]
        for index, heading in enumerate(shown.table.headings):
            sample = samples[index] if index < len(samples) else ""
            self.fields[str(index)] = forms.ChoiceField(
                label=heading or _("Column %d") % (index + 1),
                help_text=sample,
                choices=[("", _("Not used")), *labels.FIELDS.items()],
                initial=meanings.get(index),
                required=False,
            )

    def clean(self) -> None:
        # Charges add up, money may come in two currencies, and a side or a date may take two columns.
        repeatable = {"", *MONEY_FIELDS, Field.ACTION, Field.DAY}
        chosen = [field for field in self.cleaned_data.values() if field not in repeatable]
        if len(chosen) != len(set(chosen)):
            raise forms.ValidationError(_("Two columns cannot mean the same thing."))

    def changes(self) -> dict[str, Any]:
        columns: dict[str, list[int]] = {}
        for index in self._order:
            if field := self.cleaned_data[str(index)]:
                columns.setdefault(field, []).append(index)
        return {"columns": columns}
