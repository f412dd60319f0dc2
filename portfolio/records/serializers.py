from decimal import Decimal
from typing import Any

from rest_framework import serializers

from foundation.rest import MoneyField
from portfolio.records import manual, wording
from portfolio.records.booking import Effect
from portfolio.records.record import Cash, Kind

KINDS = [kind.value for kind in Kind]
OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


def _figure(minimum: str = "0", places: int = 6) -> MoneyField:
    return MoneyField(max_digits=12 + places, decimal_places=places, min_value=Decimal(minimum), **OPTIONAL)


class ShareCountField(serializers.FloatField):
    def to_representation(self, value: Any) -> Any:
        return float(value) if value % 1 else int(value)


class AccountChoiceSerializer(serializers.Serializer[Any]):
    portfolio_id = serializers.IntegerField(min_value=1, max_value=2**63 - 1, **OPTIONAL)


class RecordFilterSerializer(AccountChoiceSerializer):
    symbol = serializers.CharField(max_length=60, required=False)
    voided = serializers.BooleanField(default=False, help_text="Include the records that were voided.")


class PreviewChoiceSerializer(serializers.Serializer[Any]):
    preview = serializers.BooleanField(default=False, help_text="Give the effect, and change nothing.")


class RecordFieldsSerializer(serializers.Serializer[Any]):
    symbol = serializers.CharField(max_length=60, **OPTIONAL)
    unlisted = serializers.BooleanField(required=False, help_text="Take a code that the listing lacks.")
    day = serializers.DateField(**OPTIONAL)
    quantity = _figure(places=12)
    price = _figure()
    amount = _figure()
    currency = serializers.ChoiceField(["KRW", "USD"], **OPTIONAL)
    rate = _figure("0.000001")
    fee = _figure()
    tax = _figure()
    ratio = _figure("0.0001", places=12)
    new_symbol = serializers.CharField(max_length=60, allow_blank=True, **OPTIONAL)
    acquired_on = serializers.DateField(**OPTIONAL)
    note = serializers.CharField(max_length=200, allow_blank=True, **OPTIONAL)


class NewRecordSerializer(RecordFieldsSerializer, AccountChoiceSerializer):
    kind = serializers.ChoiceField([kind.value for kind in manual.ALL_KINDS])


class RecordCorrectionSerializer(RecordFieldsSerializer):
    kind = serializers.ChoiceField(KINDS, required=False)
    earlier_price = _figure()


class RecordSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    portfolio_id = serializers.IntegerField()
    kind = serializers.CharField()
    day = serializers.DateField()
    at = serializers.DateTimeField(allow_null=True)
    symbol = serializers.CharField()
    quantity = ShareCountField()
    price = MoneyField()
    amount = MoneyField()
    currency = serializers.CharField()
    rate = MoneyField()
    rate_assumed = serializers.BooleanField()
    fee = MoneyField()
    tax = MoneyField()
    settled_in = serializers.ChoiceField([purse.value for purse in Cash], source="cash")
    ratio = MoneyField(allow_null=True)
    new_symbol = serializers.CharField()
    acquired_on = serializers.DateField(allow_null=True)
    earlier_price = MoneyField(allow_null=True)
    note = serializers.CharField()
    source = serializers.CharField()  # type: ignore[assignment]
    import_id = serializers.UUIDField(source="batch", allow_null=True)
    voided_at = serializers.DateTimeField(allow_null=True)


class BookedRecordSerializer(RecordSerializer):
    cash = MoneyField(help_text="What it did to the account's won.")
    notices = serializers.ListField(child=serializers.CharField())


class HoldingFiguresSerializer(serializers.Serializer[Any]):
    quantity = ShareCountField()
    cost = MoneyField()
    realised = MoneyField()


class HoldingChangeSerializer(serializers.Serializer[Any]):
    portfolio_id = serializers.IntegerField()
    symbol = serializers.CharField()
    before = HoldingFiguresSerializer()
    after = HoldingFiguresSerializer()


class EffectSerializer(serializers.Serializer[Effect]):
    changes = HoldingChangeSerializer(many=True)
    cash = serializers.ListField(child=MoneyField(), help_text="Before and after.")
    dollars = serializers.ListField(child=MoneyField(), help_text="Before and after.")
    problems = serializers.SerializerMethodField(help_text="With any of these, the change is refused.")

    def get_problems(self, effect: Effect) -> list[str]:
        return wording.problems(effect.problems)


class CorrectedRecordSerializer(RecordSerializer):
    effect = EffectSerializer()
