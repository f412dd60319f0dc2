"""From the bytes of a file to rows of holdings and trades. Nothing here knows the market or the ledger."""
