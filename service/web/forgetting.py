from service.web.pages import Pages

pages = Pages("forgetting")
