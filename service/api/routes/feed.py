from service.api.endpoints import Routes

routes = Routes("Feed", "What has happened, in order.")
