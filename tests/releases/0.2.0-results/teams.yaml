/tournaments/teams:
  id: teams
  name: Renamed
  ruleset: battalion-battle
  final: true
  revisions:
  - {revision: 1, seq: 50, finalized_at: '2027-01-02T18:07:38.993455Z'}
  - {revision: 2, seq: 52, finalized_at: '2027-01-02T18:07:38.996164Z'}
  as_of: 53
  head: 6ea3737c77502ce6449d1c62d1106880af00aa2e305e77831b743f3218894b9d
  ignored: []
  settings: {venue: The Old Drill Hall, time_zone: Europe/London, starts_at: '2026-03-14T09:00:00Z', private: true}
/tournaments/teams/standings:
  ruleset: battalion-battle
  as_of: 53
  head: 6ea3737c77502ce6449d1c62d1106880af00aa2e305e77831b743f3218894b9d
  final: true
  revision: 2
  awards:
  - {seq: 49, title: Best painted, player: bo}
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, losses: 0}
  - {rank: 1, player: bo, name: Bo Warde, label: Bo Warde, club: Northgate Lancers, wins: 2, losses: 0}
  - {rank: 1, player: cy, name: Cy, label: Cy, club: null, wins: 2, losses: 0}
  - {rank: 4, player: di, name: Di, label: Di, club: null, wins: 0, losses: 2}
  - {rank: 4, player: eve, name: Forgotten player, label: Forgotten player, club: null, wins: 0, losses: 2}
  - {rank: 4, player: fin, name: Fin, label: Fin, club: null, wins: 0, losses: 2}
/tournaments/teams/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo Warde, label: Bo Warde, club: Northgate Lancers}
  - {id: cy, name: Cy, label: Cy, club: null}
  - {id: di, name: Di, label: Di, club: null}
  - {id: eve, name: Forgotten player, label: Forgotten player, club: null}
  - {id: fin, name: Fin, label: Fin, club: null}
/tournaments/teams/feed:
  as_of: 53
  more: false
  notices:
  - seq: 8
    timestamp: '2027-01-02T18:07:38.959903Z'
    type: match_arranged
    data:
      match: teams
      title: Battle 1
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
  - seq: 31
    timestamp: '2027-01-02T18:07:38.970470Z'
    type: result_changed
    data:
      match: teams
      title: Battle 1
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
      status: finished
      source: log
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 32
    timestamp: '2027-01-02T18:07:38.971841Z'
    type: match_arranged
    data:
      match: cancelled
      title: Battle 2
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
  - seq: 33
    timestamp: '2027-01-02T18:07:38.973390Z'
    type: match_cancelled
    data:
      match: cancelled
      title: Battle 2
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
  - seq: 34
    timestamp: '2027-01-02T18:07:38.974728Z'
    type: match_arranged
    data:
      match: paper
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
  - seq: 37
    timestamp: '2027-01-02T18:07:38.978158Z'
    type: result_changed
    data:
      match: paper
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
      status: finished
      source: slip
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 38
    timestamp: '2027-01-02T18:07:38.980880Z'
    type: result_changed
    data:
      match: paper
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
      status: disputed
      source: slip
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 39
    timestamp: '2027-01-02T18:07:38.982475Z'
    type: result_changed
    data:
      match: paper
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
      status: finished
      source: ruling
      outcome: win
      winner: blue
      drawn_by: []
      scores: {}
      winner_name: Di & Forgotten player & Fin
      withdrawn: false
  - seq: 40
    timestamp: '2027-01-02T18:07:38.983712Z'
    type: result_changed
    data:
      match: paper
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
      status: disputed
      source: slip
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 41
    timestamp: '2027-01-02T18:07:38.984951Z'
    type: result_changed
    data:
      match: paper
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Forgotten player & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Forgotten player}
        - {id: fin, name: Fin}
      status: finished
      source: ruling
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 50
    timestamp: '2027-01-02T18:07:38.993455Z'
    type: tournament_finalized
    data:
      revision: 1
      standings:
      - {rank: 1, player: ada, name: Ada}
      - {rank: 1, player: bo, name: Bo Warde}
      - {rank: 1, player: cy, name: Cy}
      - {rank: 4, player: di, name: Di}
      - {rank: 4, player: eve, name: Forgotten player}
      - {rank: 4, player: fin, name: Fin}
  - seq: 51
    timestamp: '2027-01-02T18:07:38.994909Z'
    type: tournament_reopened
    data:
      revision: 1
      standings: []
  - seq: 52
    timestamp: '2027-01-02T18:07:38.996164Z'
    type: tournament_finalized
    data:
      revision: 2
      standings:
      - {rank: 1, player: ada, name: Ada}
      - {rank: 1, player: bo, name: Bo Warde}
      - {rank: 1, player: cy, name: Cy}
      - {rank: 4, player: di, name: Di}
      - {rank: 4, player: eve, name: Forgotten player}
      - {rank: 4, player: fin, name: Fin}
/tournaments/teams/matches/teams:
  id: teams
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 23
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: red
  decided_by: concession
  ignored: []
  notes: []
  objectives:
  - name: The main table
    status: decided
    target: {table: main}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: the last survivors of Ada & Bo Warde & Cy broke out'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: 'ended in turn 2: Di & Forgotten player & Fin lost every platoon there'
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 0
  ending: concession
  scores:
    red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 1, companies_broken: 1}
  attacker: red
  defender: blue
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks:
    left: {turn: 1}
    right: {turn: 2}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: destroyed, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: First, label: First, place: on_table, table: main, since: 2, host: null, broke_out_of: left, exit_half: left, fell_back_from: null, reported: null}
        - {id: b, name: Second, label: Second, place: on_table, table: main, since: 2, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
        - {id: eyes, name: Observer, label: Observer, place: on_table, table: main, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: breaking_out, table: main, since: 2, host: null, broke_out_of: right, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: breaking_out, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: breaking_out, table: main, escort: a}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: falling_back, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: left, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 2
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: destroyed, table: right, since: 2, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: routed, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: routed, table: right, escort: null}
/tournaments/teams/matches/paper:
  id: paper
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 7
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: red
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 3
  ending: null
  scores:
    red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: routed}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
/tournaments/teams/matches/teams/replay:
  steps:
  - seq: 9
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 10
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 2, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 11
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 12
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 13
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 14
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 2, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 15
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 3, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 16
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 17
    type: battle_muster_closed
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 18
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 19
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 20
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 21
    type: team_destroyed
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 22
    type: platoon_broke_out
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 23
    type: platoon_broke_out
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 24
    type: battle_turn_handed_over
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 25
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 26
    type: platoon_entry_checked
    status: counts
    turn: 2
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 27
    type: platoon_entry_checked
    status: counts
    turn: 2
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 28
    type: team_arrived
    status: counts
    turn: 2
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 29
    type: platoon_destroyed
    status: counts
    turn: 2
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 30
    type: company_broke
    status: counts
    turn: 2
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 31
    type: battle_conceded
    status: counts
    turn: 2
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/teams/matches/paper/replay:
  steps:
  - seq: 35
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 36
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 37
    type: battle_reported
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 38
    type: result_challenged
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 41
    type: winner_ruled
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 39
    type: winner_ruled
    status: voided
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections:
    - {seq: 40, restores: false}
/tournaments/teams/matches/teams?as_of=23:
  id: teams
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 15
  turn: 1
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: The main table
    status: the attacker holds 0 of 2 in the Forward zone and 0 of 2 in the Rear Area zone
    target: {table: main}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: the last survivors of Ada & Bo & Cy broke out'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: the attacker holds 0 of 3
    target: {table: right}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  ending: null
  scores:
    red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: red
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks:
    left: {turn: 1}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: destroyed, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: First, label: First, place: breaking_out, table: main, since: 1, host: null, broke_out_of: left, exit_half: left, fell_back_from: null, reported: null}
        - {id: b, name: Second, label: Second, place: breaking_out, table: main, since: 1, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
        - {id: eyes, name: Observer, label: Observer, place: breaking_out, table: main, escort: a}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: a}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: 1
        platoons:
        - {id: a, name: a, label: a, place: falling_back, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: left, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/teams/matches/teams?as_of=27:
  id: teams
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 19
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: The main table
    status: the attacker holds 0 of 2 in the Forward zone and 0 of 2 in the Rear Area zone
    target: {table: main}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: the last survivors of Ada & Bo & Cy broke out'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: the attacker holds 0 of 3
    target: {table: right}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  ending: null
  scores:
    red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: red
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks:
    left: {turn: 1}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: destroyed, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: First, label: First, place: on_table, table: main, since: 2, host: red0, broke_out_of: left, exit_half: left, fell_back_from: null, reported: null}
        - {id: b, name: Second, label: Second, place: on_table, table: main, since: 2, host: red0, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
        - {id: eyes, name: Observer, label: Observer, place: on_table, table: main, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: a}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: 2
        platoons:
        - {id: a, name: a, label: a, place: falling_back, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: left, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/teams/matches/teams?as_of=29:
  id: teams
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 21
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes:
  - {code: commander_check_due}
  objectives:
  - name: The main table
    status: the attacker holds 0 of 2 in the Forward zone and 0 of 2 in the Rear Area zone
    target: {table: main}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: the last survivors of Ada & Bo & Cy broke out'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: 'ended in turn 2: Di & Forgotten player & Fin lost every platoon there'
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 0
  ending: null
  scores:
    red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 1, companies_broken: 1}
  attacker: red
  defender: blue
  to_play: red
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks:
    left: {turn: 1}
    right: {turn: 2}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: destroyed, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: First, label: First, place: on_table, table: main, since: 2, host: null, broke_out_of: left, exit_half: left, fell_back_from: null, reported: null}
        - {id: b, name: Second, label: Second, place: on_table, table: main, since: 2, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
        - {id: eyes, name: Observer, label: Observer, place: on_table, table: main, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: breaking_out, table: main, since: 2, host: null, broke_out_of: right, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: breaking_out, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: breaking_out, table: main, escort: a}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: 2
        platoons:
        - {id: a, name: a, label: a, place: falling_back, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: left, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 2
        commander_check_due: true
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: destroyed, table: right, since: 2, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: routed, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: routed, table: right, escort: null}
/tournaments/teams/matches/paper?as_of=36:
  id: paper
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 2
  turn: 1
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: null
  scores:
    red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
/tournaments/teams/matches/paper?as_of=38:
  id: paper
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 4
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: red
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: null
  scores:
    red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: routed}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
/tournaments/teams/standings?as_of=38:
  ruleset: battalion-battle
  as_of: 38
  head: dc43a9566b33b1159744c4df59c55ceb16d0550c94b702080b2c311dbce7272d
  final: false
  revision: null
  awards: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, losses: 0}
  - {rank: 1, player: bo, name: Bo, label: Bo, club: null, wins: 2, losses: 0}
  - {rank: 1, player: cy, name: Cy, label: Cy, club: null, wins: 2, losses: 0}
  - {rank: 4, player: di, name: Di, label: Di, club: null, wins: 0, losses: 2}
  - {rank: 4, player: eve, name: Forgotten player, label: Forgotten player, club: null, wins: 0, losses: 2}
  - {rank: 4, player: fin, name: Fin, label: Fin, club: null, wins: 0, losses: 2}
