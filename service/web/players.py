"""The console's players, their lists, and the list checker that anyone may use."""

from service.web.pages import Pages

pages = Pages("players")
