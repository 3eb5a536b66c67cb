from service.api.endpoints import Routes

routes = Routes("Receipts", "Proof of a result, for a player to keep.")
