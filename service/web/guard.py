"""What keeps other sites out: a check on every form, and headers on every answer."""

import hmac

from flask import Response, request

from service.domain.refusals import NotAllowed
from service.http.cookies import SignedIn

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def csrf_token(sign_in_token: str) -> str:
    """Derived from the cookie rather than a server's secret, so a phone's queued taps outlive a restart."""
    return hmac.new(sign_in_token.encode(), b"csrf", "sha256").hexdigest()


def check_origin() -> None:
    """All that protects signing in, where there is no cookie yet."""
    site, origin = request.headers.get("Sec-Fetch-Site"), request.headers.get("Origin")
    # Browsers send the first only over HTTPS or to localhost.
    foreign = (
        site not in ("same-origin", "none")
        if site
        else origin is not None and origin.partition("://")[2] != request.host
    )
    if foreign:
        raise NotAllowed(
            "foreign_form", "This form was sent from another site. Open Warledger's own page, and send it there."
        )


def check_csrf(holder: SignedIn) -> None:
    if hmac.compare_digest(request.form.get("csrf", "").encode(), csrf_token(holder.token).encode()):
        return
    actor = holder.caller.actor
    if actor and actor.player:
        remedy = f"This phone is now {actor.name}'s. If you are somebody else, scan your own card first."
    else:
        remedy = "Reload it, and try again."
    raise NotAllowed("stale_form", f"Nothing was stored, since that page was loaded under another sign-in. {remedy}")


def harden(response: Response) -> Response:
    response.headers["X-Content-Type-Options"] = "nosniff"  # answers quote users' text
    response.headers["Referrer-Policy"] = "same-origin"
    if is_page := response.mimetype == "text/html":
        response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    if is_page or "Cache-Control" not in response.headers:
        response.headers["Cache-Control"] = "no-store"  # a cookie may have authorised it, and a proxy cannot tell
    return response
