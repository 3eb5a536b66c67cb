/tournaments/campaign:
  id: campaign
  name: Campaign
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 40
  head: b0dbf78a1cc8ff5044672789dd33cea8aa03fcce2dba5089800e3f08d102942a
  ignored: []
  settings:
    venue: null
    time_zone: null
    starts_at: null
    campaign: true
    cvp_to_win: null
    games: 2
    private: false
    games_each: null
    optional_rules: []
  suggested_games: []
/tournaments/campaign/standings:
  ruleset: microcosmic
  as_of: 40
  head: b0dbf78a1cc8ff5044672789dd33cea8aa03fcce2dba5089800e3f08d102942a
  final: false
  revision: null
  awards: []
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo, label: Bo, club: null}
  - {id: cy, name: Cy, label: Cy, club: null}
/tournaments/campaign/feed:
  as_of: 40
  more: false
  notices:
  - seq: 14
    timestamp: '2027-01-02T13:10:42.259300Z'
    type: match_arranged
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 15
    timestamp: '2027-01-02T13:10:42.271655Z'
    type: result_changed
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 16
    timestamp: '2027-01-02T13:10:42.318478Z'
    type: match_arranged
    data:
      match: g2
      title: Game 2
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 17
    timestamp: '2027-01-02T13:10:42.334769Z'
    type: result_changed
    data:
      match: g2
      title: Game 2
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 18
    timestamp: '2027-01-02T13:10:42.344527Z'
    type: match_arranged
    data:
      match: g3
      title: Game 3
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
  - seq: 19
    timestamp: '2027-01-02T13:10:42.354785Z'
    type: result_changed
    data:
      match: g3
      title: Game 3
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      status: finished
      source: slip
      outcome: draw
      winner: null
      drawn_by: [bo, cy]
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 21
    timestamp: '2027-01-02T13:10:42.378534Z'
    type: result_changed
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: ruling
      outcome: win
      winner: bo
      drawn_by: []
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 25
    timestamp: '2027-01-02T13:10:42.430270Z'
    type: match_arranged
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
  - seq: 33
    timestamp: '2027-01-02T13:10:42.434752Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      status: finished
      source: log
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 34
    timestamp: '2027-01-02T13:10:42.441139Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      status: in_progress
      source: null
      outcome: null
      winner: null
      drawn_by: []
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 35
    timestamp: '2027-01-02T13:10:42.455492Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      status: finished
      source: log
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
/tournaments/campaign/matches/g1:
  id: g1
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 3
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 2
  number: 1
  in_campaign: true
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments: {}
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/campaign/matches/g2:
  id: g2
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 2
  in_campaign: true
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 5
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 1
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/campaign/matches/g3:
  id: g3
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [bo, cy]
  sides:
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: draw
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 3
  in_campaign: true
  attacker: null
  ending: null
  drawn_by: [bo, cy]
  scores:
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    cy: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    bo:
      army: null
      points: 5
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 9
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/campaign/matches/g4:
  id: g4
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, cy]
  sides:
  - id: ada
    players: [ada]
  - id: cy
    players: [cy]
  version: 10
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: concession
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Cy
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 2
  number: 4
  in_campaign: true
  attacker: null
  ending: concession
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: legion
      points: 9
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 1
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 2
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 2
      formations:
      - id: scouts
        name: Scouts
        cost: 2
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 2, cy: 9}
    opening: {ada: 0, cy: 7}
    rolls: [1, 1]
    ploys: []
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/campaign/matches/g1/replay:
  steps:
  - seq: 21
    type: winner_ruled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 15
    type: game_reported
    status: voided
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections:
    - {seq: 22, restores: false}
/tournaments/campaign/matches/g2/replay:
  steps:
  - seq: 17
    type: game_reported
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/campaign/matches/g3/replay:
  steps:
  - seq: 19
    type: game_reported
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/campaign/matches/g4/replay:
  steps:
  - seq: 26
    type: roster_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 27
    type: roster_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 28
    type: stands_counted
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 29
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 30
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 31
    type: command_points_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 32
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections:
    - {seq: 34, restores: false}
    - {seq: 35, restores: true}
  - seq: 33
    type: game_conceded
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/campaign/standings?as_of=15:
  ruleset: microcosmic
  as_of: 15
  head: 2e99baf28bcefd59c01d29ce24c17aba75234ac6fc9e4dfb1f31aa0cdc5a8a0f
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 1, draws: 0, losses: 0, games: 1, has_left: false, cvp: 1, army_points: 6, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 0, losses: 1, games: 1, has_left: false, cvp: 0, army_points: 7, debt: 0}
  - {rank: 2, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 0, losses: 0, games: 0, has_left: false, cvp: 0, army_points: 5, debt: 0}
/tournaments/campaign/players/ada/roster?as_of=15:
  player: ada
  name: Ada
  label: Ada
  army: null
  cvp: 1
  army_points: 6
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 1, army_points: 1}
  notes: []
/tournaments/campaign/players/bo/roster?as_of=15:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 0
  army_points: 7
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 0, army_points: 2}
  notes: []
/tournaments/campaign/standings?as_of=17:
  ruleset: microcosmic
  as_of: 17
  head: 9b16b9e957007fab5fd1d850beebc9678b84f3a5d3c9a1d51c2d1dc9ff3ac199
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 0, games: 2, has_left: false, cvp: 3, army_points: 7, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 0, losses: 2, games: 2, has_left: false, cvp: 0, army_points: 9, debt: 0}
  - {rank: 2, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 0, losses: 0, games: 0, has_left: false, cvp: 0, army_points: 5, debt: 0}
/tournaments/campaign/players/ada/roster?as_of=17:
  player: ada
  name: Ada
  label: Ada
  army: null
  cvp: 3
  army_points: 7
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 2, games: 2, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 1, army_points: 1}
  - {match: g2, cvp: 2, army_points: 1}
  notes: []
/tournaments/campaign/players/bo/roster?as_of=17:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 0
  army_points: 9
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 0, games: 2, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 2, misses_next_game: true}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: true}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 0, army_points: 2}
  - {match: g2, cvp: 0, army_points: 2}
  notes: []
/tournaments/campaign/standings?as_of=19:
  ruleset: microcosmic
  as_of: 19
  head: bce9f3cc505d2b5d7c53997c890a273f5256e17a400e7fa091d8047f8d75d7da
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 0, games: 2, has_left: false, cvp: 3, army_points: 7, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 1, losses: 2, games: 3, has_left: false, cvp: 0, army_points: 11, debt: 0}
  - {rank: 2, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 0, games: 1, has_left: false, cvp: 0, army_points: 7, debt: 0}
/tournaments/campaign/players/bo/roster?as_of=19:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 0
  army_points: 11
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 3, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 2, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 0, army_points: 2}
  - {match: g2, cvp: 0, army_points: 2}
  - {match: g3, cvp: 0, army_points: 2}
  notes: []
/tournaments/campaign/players/cy/roster?as_of=19:
  player: cy
  name: Cy
  label: Cy
  army: null
  cvp: 0
  army_points: 7
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g3, cvp: 0, army_points: 2}
  notes: []
/tournaments/campaign/standings?as_of=21:
  ruleset: microcosmic
  as_of: 21
  head: b7b9714b5485780f8bec70ad49d6291934286c0427584d67d9577319b363ad77
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 1, draws: 0, losses: 1, games: 2, has_left: false, cvp: 2, army_points: 8, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 0, games: 1, has_left: false, cvp: 0, army_points: 7, debt: 0}
/tournaments/campaign/players/bo/roster?as_of=21:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 1
  army_points: 0
  debt: 1
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 3, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 2, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: kites, name: Kites, cost: 11, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 1, army_points: 1}
  - {match: g2, cvp: 0, army_points: 2}
  - {match: g3, cvp: 0, army_points: 2}
  - {match: null, cvp: 0, army_points: -11}
  notes: []
/tournaments/campaign/matches/g4?as_of=34:
  id: g4
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, cy]
  sides:
  - id: ada
    players: [ada]
  - id: cy
    players: [cy]
  version: 9
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored:
  - {seq: 33, code: too_early_to_concede}
  notes: []
  objectives:
  - name: The markers of Ada
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Cy
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 1
  number: 4
  in_campaign: true
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: legion
      points: 9
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 1
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 2
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 2
      formations:
      - id: scouts
        name: Scouts
        cost: 2
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 2, cy: 9}
    opening: {ada: 0, cy: 7}
    rolls: [1, 1]
    ploys: []
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/campaign/players/ada/roster?as_of=35:
  player: ada
  name: Ada
  label: Ada
  army: legion
  cvp: 3
  army_points: 9
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 0, army_points: 2}
  - {match: g2, cvp: 2, army_points: 1}
  - {match: g4, cvp: 1, army_points: 1}
  notes: []
/tournaments/campaign/players/bo/roster?as_of=35:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 1
  army_points: 0
  debt: 1
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 2, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: kites, name: Kites, cost: 11, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -1}
  - {match: g1, cvp: 1, army_points: 1}
  - {match: g2, cvp: 0, army_points: 2}
  - {match: g3, cvp: 0, army_points: 2}
  - {match: null, cvp: 0, army_points: -11}
  notes: []
/tournaments/campaign/players/cy/roster?as_of=35:
  player: cy
  name: Cy
  label: Cy
  army: null
  cvp: 0
  army_points: 8
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: scouts, name: Scouts, cost: 2, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: null, cvp: 0, army_points: -2}
  - {match: g3, cvp: 0, army_points: 2}
  - {match: g4, cvp: 0, army_points: 2}
  notes: []
/tournaments/campaign/standings?as_of=35:
  ruleset: microcosmic
  as_of: 35
  head: 9b84f022114997d130f80518cc3b6530d1b07e205a96f8c68e5f98f475cfdb12
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=36:
  ruleset: microcosmic
  as_of: 36
  head: 52055d7045a4b09a344e84d3a60f5817325a45c91a9dbb855b47b3596e177cf8
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=37:
  ruleset: microcosmic
  as_of: 37
  head: af0e4b83f4660fad52e3d88377b7ca9c2444be592daf115efa35c88d786a338d
  final: false
  revision: null
  awards: []
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=38:
  ruleset: microcosmic
  as_of: 38
  head: 8d483046da96826f8fac0fd4b16aa5b1bddf669f900ca99101a983ec279c6996
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=39:
  ruleset: microcosmic
  as_of: 39
  head: 3e406a895b3c528aef695c0daffd99c2368eed7624b0c27566491561ded0328a
  final: false
  revision: null
  awards: []
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
