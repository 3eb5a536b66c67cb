"""The commands that only MicroCosmic has."""

from dataclasses import replace

from service.commands.access import Caller
from service.commands.lookups import player_of
from service.commands.service import Service
from service.commands.writer import Writer
from service.events.entry import Submission
from service.projections.ledger import Ledger
from service.rules.microcosmic.club.arranging import GameArranged
from service.rules.microcosmic.club.views import RosterView, roster_view
from service.rules.microcosmic.game.slips import GameReported
from service.rules.refusals import NotFound, Refusal


def roster_of(ledger: Ledger, player: str) -> RosterView:
    player_of(ledger, player)
    if not ledger.tournament.campaign:
        raise NotFound("no_campaign", f"Only a campaign has rosters, and {ledger.tournament.name} is not one.")
    return roster_view(ledger.tournament, ledger.reports(), player)


def recorded_as(ledger: Ledger, form: str) -> str | None:
    """The game that `record_game` made of a form."""
    entry = ledger.own.timeline.by_id.get(form)
    return entry.event.match if entry and isinstance(entry.event, GameArranged) else None


def record_game(
    service: Service, caller: Caller, tournament: str, form: str, game: GameArranged, report: GameReported
) -> None:
    """Arranges a game that has been played, under the next free id, and reports it: both or neither. `form` is the id
    of both entries, so the same again stores nothing."""

    def decide(writer: Writer) -> None:
        ledger = writer.ledger
        if match := recorded_as(ledger, form):
            first = ledger.match(match).timeline.by_id.get(form)
            if first is None or first.event != report:
                title = ledger.tournament.fixtures[match].title.lower()
                raise Refusal("recorded_before", f"This was recorded as {title}. Open that to replace its report.")
            return
        match = ledger.tournament.free_id("g")
        writer.submit(Submission(replace(game, match=match), id=form))
        writer.submit(Submission(report, id=form), match)

    service.write(caller, tournament, decide)
