from decimal import Decimal
from typing import Any

from rest_framework import serializers

from foundation.rest import MoneyField, plain
from portfolio.imports.previews import Preview
from portfolio.imports.reading.actions import Action
from portfolio.imports.reading.columns import Field
from portfolio.imports.reading.dates import ORDERS
from portfolio.imports.rows import Row, Status

SMALLEST = Decimal("0.000001")
OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


def figure(minimum: Decimal = SMALLEST) -> MoneyField:
    return MoneyField(max_digits=18, min_value=minimum, **OPTIONAL)


class PortfolioChoiceSerializer(serializers.Serializer):
    portfolio_id = serializers.IntegerField(min_value=1, max_value=2**63 - 1, **OPTIONAL)


class UploadSerializer(PortfolioChoiceSerializer):
    file = serializers.FileField(required=False, allow_empty_file=True)
    text = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)
    password = serializers.CharField(
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        max_length=200,
        write_only=True,
        help_text="Opens a PDF. It is neither stored nor logged.",
    )


class FixSerializer(serializers.Serializer):
    symbol = serializers.CharField(max_length=60, **OPTIONAL)
    action = serializers.ChoiceField(list(Action), **OPTIONAL)
    day = serializers.DateField(**OPTIONAL)
    quantity = MoneyField(max_digits=24, decimal_places=12, min_value=Decimal("1e-12"), **OPTIONAL)
    price = figure(Decimal(0))
    rate = figure()
    earlier_price = figure(Decimal(0))
    amount = figure()
    ratio = figure()
    include = serializers.BooleanField(**OPTIONAL)
    force = serializers.BooleanField(**OPTIONAL)


class CorrectionsSerializer(PortfolioChoiceSerializer):
    sheet = serializers.IntegerField(min_value=0, required=False)
    columns = serializers.DictField(
        child=serializers.IntegerField(min_value=0),
        required=False,
        help_text=f"Replaces the whole mapping, with columns counted from 0. Keys: {', '.join(Field)}.",
    )
    date_order = serializers.ChoiceField(ORDERS, required=False, allow_blank=True)
    day = serializers.DateField(**OPTIONAL)
    rate = figure()
    whole_account = serializers.BooleanField(required=False)
    rows = serializers.DictField(child=FixSerializer(), required=False, help_text="By each row's `ref`.")

    def validate_columns(self, columns: dict[str, int]) -> dict[str, int]:
        for name in columns:
            serializers.ChoiceField(list(Field)).run_validation(name)
        return columns


class ConfirmationSerializer(PortfolioChoiceSerializer):
    skip_problems = serializers.BooleanField(default=False)


class ImportRowSerializer(serializers.Serializer):
    ref = serializers.CharField()
    line = serializers.IntegerField()
    status = serializers.ChoiceField(list(Status))
    action = serializers.ChoiceField(list(Action), allow_null=True)
    day = serializers.DateField(allow_null=True)
    symbol = serializers.CharField(allow_null=True)
    name = serializers.CharField()
    quantity = serializers.FloatField(allow_null=True)
    price = MoneyField(allow_null=True)
    currency = serializers.CharField(allow_null=True)
    rate = MoneyField(allow_null=True)
    amount = MoneyField(allow_null=True, help_text="Before fee and tax, in `currency`.")
    fee = MoneyField(allow_null=True, help_text="In won.")
    tax = MoneyField(allow_null=True, help_text="In won.")
    problem = serializers.CharField(allow_null=True)
    note = serializers.CharField()

    def to_representation(self, row: Row) -> dict[str, Any]:
        # Spelled out, because the fields' own machinery would take seconds over 50,000 rows.
        return {
            "ref": row.ref,
            "line": row.line,
            "status": row.status,
            "action": row.action,
            "day": row.day,
            "symbol": row.symbol,
            "name": row.name,
            "quantity": None if row.quantity is None else _count(row.quantity),
            "price": None if row.price is None else plain(row.price),
            "currency": row.currency,
            "rate": None if row.rate is None else plain(row.rate),
            "amount": row.record and plain(row.record.amount),
            "fee": row.record and plain(row.record.fee),
            "tax": row.record and plain(row.record.tax),
            "problem": row.problem,
            "note": row.note,
        }


class ShareCountField(serializers.FloatField):
    def to_representation(self, value: Any) -> Any:
        return _count(value)


class ImportChangeSerializer(serializers.Serializer):
    symbol = serializers.CharField(source="instrument.symbol")
    quantity_before = ShareCountField(source="before.quantity")
    quantity = ShareCountField(source="after.quantity")
    cost = MoneyField(source="after.cost")


class BalanceDifferenceSerializer(serializers.Serializer):
    line = serializers.IntegerField()
    symbol = serializers.CharField(allow_null=True, help_text="Null for the cash in won.")
    stated = ShareCountField()
    computed = ShareCountField()


class BalanceCheckSerializer(serializers.Serializer):
    rows = serializers.IntegerField(help_text="How many rows give a running balance.")
    differences = BalanceDifferenceSerializer(many=True)


class PreviewSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="upload.pk")
    filename = serializers.CharField(source="upload.filename")
    portfolio_id = serializers.IntegerField(source="upload.portfolio_id", allow_null=True)
    shape = serializers.ChoiceField(["holdings", "trades", "daily"], source="layout.shape")
    sheets = serializers.ListField(child=serializers.CharField(), source="sheet_names")
    sheet = serializers.IntegerField()
    headings = serializers.ListField(child=serializers.CharField(), source="table.headings")
    columns = serializers.SerializerMethodField()
    columns_remembered = serializers.BooleanField()
    unused_columns = serializers.ListField(child=serializers.CharField())
    balance_check = BalanceCheckSerializer(source="plan.check")
    questions = serializers.SerializerMethodField(help_text="The `ref` of each row to answer for.")
    counts = serializers.DictField(child=serializers.IntegerField())
    notices = serializers.ListField(child=serializers.CharField())
    changes = ImportChangeSerializer(many=True, source="plan.changes")
    rows = ImportRowSerializer(many=True, source="share_rows")
    ignored = ImportRowSerializer(many=True, source="ignored_rows")

    def get_columns(self, preview: Preview) -> dict[str, int]:
        return preview.columns

    def get_questions(self, preview: Preview) -> list[str]:
        return [row.ref for row in preview.questions]


class ConfirmedImportSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    portfolio_id = serializers.IntegerField()
    confirmed_at = serializers.DateTimeField()
    counts = serializers.DictField(child=serializers.IntegerField())


def _count(quantity: Decimal) -> float:
    return float(quantity) if quantity % 1 else int(quantity)
