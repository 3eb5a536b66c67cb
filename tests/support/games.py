from service import games

GAMES = games.installed()
RULESETS = GAMES.rulesets
