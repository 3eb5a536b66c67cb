/tournaments/campaign:
  id: campaign
  name: Campaign
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 40
  head: 26fefff0eb914caf3d8cd1775f5a48beba598a9f249be128bf6ffc592a3b2a19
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
  head: 26fefff0eb914caf3d8cd1775f5a48beba598a9f249be128bf6ffc592a3b2a19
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
    timestamp: '2027-01-02T18:07:38.779573Z'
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
    timestamp: '2027-01-02T18:07:38.780982Z'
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
    timestamp: '2027-01-02T18:07:38.783444Z'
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
    timestamp: '2027-01-02T18:07:38.785020Z'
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
    timestamp: '2027-01-02T18:07:38.787209Z'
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
    timestamp: '2027-01-02T18:07:38.788632Z'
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
    timestamp: '2027-01-02T18:07:38.792204Z'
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
    timestamp: '2027-01-02T18:07:38.797894Z'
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
    timestamp: '2027-01-02T18:07:38.799687Z'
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
    timestamp: '2027-01-02T18:07:38.801717Z'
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
    timestamp: '2027-01-02T18:07:38.803688Z'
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
  head: 8d98e3997a880c035c4aaf06ae0e70526707beba25c8fb2f1d56c03887a9891c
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
  head: 3955c8acfa1a76cdb9846aa069ec3b49b15bb856c6e44def3e316b9dfc8420a8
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
  head: e76074a5e1ff5ff378b50aef46b9e27b0ad201c5dc56f7b303006dc71cec2c4d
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
  head: 5223fabd6d79b76492fb0a057988d7307cc0b280529c10c4383bf93d5a42a76e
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
  head: f247156c2d81005ca8a4dfe943e0113dc232cda6d3829e917aec3cc93f1c80e1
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
  head: 313cbe2e68b23c4bd3790c798212607c3c7679e58f7e18eb63a67d77aeac6f85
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
  head: b780a4a67d0c6eac93fb5a933de5b821f046e4d900c7d1eeccb6c77b0ecc3f3d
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
  head: d8eb23427796dbec6e8be9d29ab0918648bb91af37de9df2f10dfdf6ee0efa23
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
  head: 35e974a3dd0ff4def64029f30692797b29f37fd79c5a84fcee2ff443b07b3869
  final: false
  revision: null
  awards: []
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, draws: 0, losses: 1, games: 3, has_left: false, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 1, losses: 1, games: 3, has_left: false, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: 0, army_points: 8, debt: 0}
