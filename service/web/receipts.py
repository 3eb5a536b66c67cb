"""Checking a receipt, from this Warledger or any other. Nothing is stored."""

from service.commands import checking_receipts
from service.commands.keys import signing_key
from service.http import throttles
from service.http.calls import ANYONE, Call, presenter_of
from service.presenters.sheets import audit_sheet
from service.web import forms, uploads
from service.web.pages import Page, Pages, render

pages = Pages("receipts")


@pages.form("/receipt", ANYONE)
def check(call: Call) -> Page:
    ours = signing_key(call.service.database).thumbprint
    if forms.posted():
        with throttles.in_turn(call.caller, None), forms.collecting(uploads.source()):
            receipt = checking_receipts.check(uploads.given().content, call.service.rulesets)
            sheet = audit_sheet(presenter_of(receipt.state), receipt.state, receipt.claims.match, receipt.story)
            table = receipt.state.match(receipt.claims.match).fixture
            return render("receipts/checked.html", sheet=sheet, table=table, signer=receipt.thumbprint, ours=ours)
    return render("receipts/check.html", ours=ours)
