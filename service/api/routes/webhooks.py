from flask import Response

from service.api.endpoints import TOURNAMENT, Routes, answer
from service.api.shapes import list_of
from service.domain.roles import Role
from service.http.calls import Call
from service.webhooks import managing
from service.webhooks.managing import AddedWebhook, NewWebhook, WebhookView

routes = Routes("Webhooks", "The feed, posted to your server.")

WEBHOOKS = f"{TOURNAMENT}/webhooks"
WEBHOOK = f"{WEBHOOKS}/<id:webhook>"


@routes.operation(
    "POST",
    WEBHOOKS,
    access=Role.ADMIN,
    body=NewWebhook,
    answers={201: AddedWebhook, 200: AddedWebhook},
    examples={"a bot on this machine": {"value": {"id": "chat-bot", "url": "http://127.0.0.1:8351/"}}},
)
def add_webhook(call: Call, body: NewWebhook) -> Response:
    """Add a webhook

    Each later notice of the feed is posted to `url`, in order and at least once, signed as Standard Webhooks specifies.
    The same id with the same URL again answers 200 and stores nothing.
    """
    added = managing.add(*call, body)
    return answer(added, 201 if added.secret else 200)


@routes.operation(
    "GET", WEBHOOKS, access=Role.ADMIN, answers={200: list_of("Webhooks", "webhooks", WebhookView)}, beyond_the_log=True
)
def list_webhooks(call: Call) -> Response:
    """List the webhooks, each with its state"""
    return answer({"webhooks": managing.listed(*call)})


@routes.operation("POST", f"{WEBHOOK}/pause", access=Role.ADMIN, answers={200: WebhookView})
def pause_webhook(call: Call, webhook: str) -> Response:
    """Pause a webhook

    It keeps its place in the feed.
    """
    return answer(managing.set_paused(*call, webhook, paused=True))


@routes.operation("POST", f"{WEBHOOK}/resume", access=Role.ADMIN, answers={200: WebhookView})
def resume_webhook(call: Call, webhook: str) -> Response:
    """Resume a webhook

    It is sent what it missed. One that is failing is tried again at once.
    """
    return answer(managing.set_paused(*call, webhook, paused=False))


@routes.operation("DELETE", WEBHOOK, access=Role.ADMIN, answers={204: None})
def delete_webhook(call: Call, webhook: str) -> Response:
    """Delete a webhook"""
    managing.remove(*call, webhook)
    return Response(status=204)
