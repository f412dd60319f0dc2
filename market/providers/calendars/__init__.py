"""The live economic calendar: TradingEconomics, or else ForexFactory with the BLS and BEA schedules."""
