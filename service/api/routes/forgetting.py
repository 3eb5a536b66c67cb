from service.api.endpoints import Routes

routes = Routes("Forgetting", "Taking one person's name out of a tournament.")
