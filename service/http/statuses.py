"""The names of HTTP's statuses. Python 3.13 renamed four, but they are in error codes and in the OpenAPI document."""

from http import HTTPStatus

_AS_RELEASED = {
    413: "Request Entity Too Large",
    414: "Request-URI Too Long",
    416: "Requested Range Not Satisfiable",
    422: "Unprocessable Entity",
}


def title_of(status: int) -> str:
    return _AS_RELEASED.get(status) or HTTPStatus(status).phrase


def name_of(status: int) -> str:
    """Such as NOT_FOUND."""
    return title_of(status).upper().replace(" ", "_").replace("-", "_")
