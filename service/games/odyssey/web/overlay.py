from service.games.odyssey.rules.ruleset import ODYSSEY
from service.web.pages import Pages

pages = Pages("overlay", ODYSSEY)
