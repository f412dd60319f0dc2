"""Statements as PDFs, laid out in the ways that brokers lay them out."""

import io

from reportlab.lib.pagesizes import A4, landscape
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.platypus import SimpleDocTemplate, Table

FONT = "HYGothic-Medium"
pdfmetrics.registerFont(UnicodeCIDFont(FONT))
STYLES = {
    "ruled": [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("ALIGN", (4, 1), (-1, -1), "RIGHT")],
    "lined": [("LINEBELOW", (0, 0), (-1, -1), 0.5, "grey"), ("ALIGN", (3, 0), (-1, -1), "RIGHT")],
    "bare": [("ALIGN", (0, 0), (-1, -1), "CENTER"), ("VALIGN", (0, 0), (-1, -1), "TOP")],
}


def pdf(*tables, style="lined", password=None, numbered=True, face=FONT):
    """Each table is a title and its rows, whose cells are parted by bars."""
    font = [("FONT", (0, 0), (-1, -1), face, 8, 9.5), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    parts = []
    for title, rows in tables:
        parts.append(Table([[title]], style=font, rowHeights=30))
        parts.append(Table([row.split("|") for row in rows], style=font + STYLES[style], repeatRows=1))

    def number_page(canvas, document):
        canvas.drawString(400, 30, f"{document.page} / 9" if numbered else "")

    document = SimpleDocTemplate(content := io.BytesIO(), pagesize=landscape(A4), encrypt=password)
    document.build(parts, onFirstPage=number_page, onLaterPages=number_page)
    return content.getvalue()


def locked_statement(password):
    """In English, since reportlab leaves a Korean font's own strings unencrypted, which garbles them."""
    rows = ["Trade date|Side|Symbol|Quantity|Price", "2025-11-04|Buy|AAPL|2|230.00"]
    return pdf(("Trades", rows), password=password, face="Helvetica")
