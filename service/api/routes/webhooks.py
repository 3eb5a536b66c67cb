from service.api.endpoints import Routes

routes = Routes("Webhooks", "The feed, posted to your server.")
