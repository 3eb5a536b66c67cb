"""The REST API: routes and schemas over the commands. `openapi.yaml` is generated from it."""
