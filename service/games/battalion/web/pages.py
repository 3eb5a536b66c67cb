"""The battalion battle's pages."""

from service.games.battalion.rules.ruleset import BATTALION
from service.web.plain_pages import plain_pages

PAGES = plain_pages(BATTALION)
