from service.games.odyssey.presenters.titles import round_heading
from service.games.odyssey.rules.forces.verdict import NOT_CHECKED
from service.games.odyssey.rules.formats.index import DEFAULT
from service.games.odyssey.rules.formats.wording import title_of
from service.games.odyssey.rules.match.side import labels_of
from service.games.odyssey.rules.scenarios.bunkers import ARMOR
from service.games.odyssey.web import (
    board,
    catalogue,
    console,
    insertions,
    lists,
    own_matches,
    own_page,
    public,
    rules_pages,
    scoring,
    slips,
)
from service.games.odyssey.web.format_forms import SHIPPED_OPTIONS
from service.games.odyssey.web.match_forms import MATCH_FORMS
from service.games.odyssey.web.result_form import result_inputs
from service.games.odyssey.web.tournament_forms import TOURNAMENT_FORMS
from service.web import occasion_inputs
from service.web.forms import Input
from service.web.game_pages import GamePages

LEVELS = [
    ("competition", "Competition: 3 rounds"),
    ("tournament", "Tournament: 3 to 5 rounds, and a top 8 from 33 players"),
    ("casual", "Casual: any number of rounds"),
]
PAGES = GamePages(
    title="Alpha Strike",
    package=__package__,
    folder="odyssey",
    script="odyssey.js",
    style="odyssey.css",
    front=public.find_my_table,
    player=public.results,
    own_page=own_page.overview,
    console=console.overview,
    tournament_forms=TOURNAMENT_FORMS,
    match_forms=MATCH_FORMS,
    scoring=scoring.OdysseyScoring(),
    creation_inputs=(
        Input(
            "format",
            "Format",
            "select",
            SHIPPED_OPTIONS,
            DEFAULT,
            "For house rules, pick the nearest. Then change it or upload your own, under Rules.",
        ),
        Input(
            "level",
            "Level",
            "select",
            LEVELS,
            "competition",
            "The number of rounds can be changed later, in the settings.",
        ),
        occasion_inputs.venue(),
        occasion_inputs.time_zone(),
        Input(
            "settings/starts_at",
            "Starts at (optional)",
            "datetime-local",
            hint="The date on the sheets. At tournament level, lists are due three days before.",
            required=False,
        ),
    ),
    notices={
        "published": "The round is published.",
        "list": "The list is stored.",
        "report_changed": "Your opponent had just changed their result, so nothing was confirmed. Read it again.",
        "catalogue": "The catalogue is updated.",
    },
    ranks_by_lot=True,
    scorers_page="slips.enter",
    own_pages=(
        public.pages,
        console.pages,
        lists.pages,
        own_page.pages,
        own_matches.pages,
        catalogue.pages,
        slips.pages,
        rules_pages.pages,
    ),
    admin_links={"Unit catalogue": "catalogue.manage"},
    template_globals={
        "FULL_ARMOR": ARMOR,
        "NOT_CHECKED": NOT_CHECKED,
        "choice": board.choice,
        "controls_of": board.controls,
        "may_command": board.may_command,
        "deployments_to_replace": insertions.deployments_to_replace,
        "labels_of": labels_of,
        "result_inputs": result_inputs,
        "round_heading": round_heading,
        "format_title": title_of,
    },
)
