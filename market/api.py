from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from foundation.words import say
from market.indicators.batch import MOST_TICKERS, analyze_all
from market.indicators.windows import LONGEST_WINDOW, Windows


class TickerField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        # As a JSON number, 005930 has already lost its zeros.
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class TickersField(serializers.ListField):
    def run_child_validation(self, data: Any) -> Any:
        if len(data) > MOST_TICKERS:
            self.fail("max_length", max_length=MOST_TICKERS)
        return super().run_child_validation(data)


def _window() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=2, max_value=LONGEST_WINDOW, required=False)


def _figure() -> serializers.FloatField:
    return serializers.FloatField(allow_null=True)


class WindowsSerializer(serializers.Serializer[Any]):
    rsi_window = _window()
    macd_fast = _window()
    macd_slow = _window()
    macd_signal = _window()
    bollinger_window = _window()
    bollinger_std = serializers.FloatField(min_value=0.1, max_value=10, required=False)
    ma_windows = serializers.ListField(child=_window(), min_length=1, max_length=8, required=False)
    ma_tail = serializers.IntegerField(min_value=1, max_value=250, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if unknown := sorted(set(self.parent.initial_data["windows"]) - set(self.fields)):
            raise serializers.ValidationError(say("There is no window named {name}.", name=unknown[0]))
        try:
            Windows.configured(**attrs)
        except ValueError as error:
            raise serializers.ValidationError(str(error)) from error
        return attrs


class AnalyzeRequestSerializer(serializers.Serializer[Any]):
    tickers = TickersField(
        child=TickerField(max_length=100, allow_blank=True), min_length=1, max_length=MOST_TICKERS
    )
    windows = WindowsSerializer(required=False)

    def validate_tickers(self, tickers: list[str]) -> list[str]:
        if not any(tickers):
            self.fields["tickers"].fail("empty")
        return tickers


class MacdSerializer(serializers.Serializer[Any]):
    macd = _figure()
    signal = _figure()
    histogram = _figure()
    fast = serializers.IntegerField()
    slow = serializers.IntegerField()
    signal_window = serializers.IntegerField()


class BollingerBandSerializer(serializers.Serializer[Any]):
    upper = _figure()
    middle = _figure()
    lower = _figure()


class RetracementSerializer(serializers.Serializer[Any]):
    high = serializers.FloatField()
    low = serializers.FloatField()
    levels = serializers.DictField(child=serializers.FloatField())


class TimeframeSerializer(serializers.Serializer[Any]):
    cost = serializers.FloatField(help_text="The last close")
    rsi = _figure()
    rsi_wilder = _figure()
    macd = MacdSerializer()
    bollinger_band = BollingerBandSerializer()
    ma_av = serializers.DictField(child=serializers.ListField(child=serializers.FloatField()))
    fibonacci_retracement = RetracementSerializer(required=False)


class TechnicalAnalysisSerializer(serializers.Serializer[Any]):
    timestamp = serializers.DateTimeField()
    ticker = serializers.CharField()
    symbol = serializers.CharField()
    as_of = serializers.DateField(help_text="The day of the last bar")
    source = serializers.CharField()  # type: ignore[assignment]
    stale = serializers.BooleanField()
    daily = TimeframeSerializer()
    weekly = TimeframeSerializer()
    monthly = TimeframeSerializer()
    summation = serializers.ListField(child=serializers.FloatField())


class AnalyzeResultSerializer(serializers.Serializer[Any]):
    ticker = serializers.CharField()
    status = serializers.CharField(help_text="`ok` with a payload, or `error` with a detail")
    payload = TechnicalAnalysisSerializer(required=False)
    detail = serializers.CharField(required=False)


class AnalyzeResponseSerializer(serializers.Serializer[Any]):
    requested = serializers.ListField(child=serializers.CharField())
    results = AnalyzeResultSerializer(many=True)


class AnalyzeView(APIView):
    post_scope = "read"

    @extend_schema(request=AnalyzeRequestSerializer, responses=AnalyzeResponseSerializer)
    def post(self, request: Request) -> Response:
        """Technical indicators for each ticker, on daily, weekly and monthly bars."""
        asked = AnalyzeRequestSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        windows = Windows.configured(**asked.validated_data.get("windows", {}))
        return Response(analyze_all(asked.validated_data["tickers"], windows))
