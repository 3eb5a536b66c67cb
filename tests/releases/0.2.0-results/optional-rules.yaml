/tournaments/optional-rules:
  id: optional-rules
  name: Optional-Rules
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 115
  head: 8b4e498b48b3a6d9a66e4f5b734932aee4e65f353b532ce9a83068b0def31151
  ignored: []
  settings:
    venue: null
    time_zone: null
    starts_at: null
    campaign: false
    cvp_to_win: null
    games: null
    private: false
    games_each: null
    optional_rules: []
  suggested_games: []
/tournaments/optional-rules/standings:
  ruleset: microcosmic
  as_of: 115
  head: 8b4e498b48b3a6d9a66e4f5b734932aee4e65f353b532ce9a83068b0def31151
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 0, draws: 1, losses: 0, games: 1, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 1, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 1, losses: 0, games: 1, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 0, draws: 0, losses: 0, games: 0, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: di, name: Di, label: Di, club: null, wins: 0, draws: 0, losses: 0, games: 0, has_left: false, cvp: null, army_points: null, debt: null}
/tournaments/optional-rules/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo, label: Bo, club: null}
  - {id: cy, name: Cy, label: Cy, club: null}
  - {id: di, name: Di, label: Di, club: null}
/tournaments/optional-rules/feed:
  as_of: 115
  more: false
  notices:
  - seq: 6
    timestamp: '2027-01-02T18:07:38.585754Z'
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
  - seq: 20
    timestamp: '2027-01-02T18:07:38.590210Z'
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
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
  - seq: 28
    timestamp: '2027-01-02T18:07:38.729301Z'
    type: match_arranged
    data:
      match: g3
      title: Game 3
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
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
  - seq: 36
    timestamp: '2027-01-02T18:07:38.734625Z'
    type: match_arranged
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada-bo
        name: Ada & Bo
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
      - id: cy-di
        name: Cy & Di
        players:
        - {id: cy, name: Cy}
        - {id: di, name: Di}
  - seq: 41
    timestamp: '2027-01-02T18:07:38.739111Z'
    type: match_arranged
    data:
      match: g5
      title: Game 5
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
  - seq: 55
    timestamp: '2027-01-02T18:07:38.743503Z'
    type: match_arranged
    data:
      match: g6
      title: Game 6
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
  - seq: 69
    timestamp: '2027-01-02T18:07:38.747552Z'
    type: match_arranged
    data:
      match: g7
      title: Game 7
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
  - seq: 83
    timestamp: '2027-01-02T18:07:38.751656Z'
    type: match_arranged
    data:
      match: g8
      title: Game 8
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
  - seq: 97
    timestamp: '2027-01-02T18:07:38.755634Z'
    type: match_arranged
    data:
      match: g9
      title: Game 9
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
  - seq: 115
    timestamp: '2027-01-02T18:07:38.759907Z'
    type: result_changed
    data:
      match: g9
      title: Game 9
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
      source: log
      outcome: draw
      winner: null
      drawn_by: [ada, bo]
      scores: {}
      winner_name: null
      withdrawn: false
/tournaments/optional-rules/matches/g1:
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
  version: 13
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 1
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 1}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: routed
        stands_left: 4
        credited_to: bo
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 4, bo: 11}
    opening: {ada: 10, bo: 10}
    rolls: [2, 2]
    ploys:
    - {round: 1, activation: 1, player: ada, ploy: command_intervention, cancels: null, cost: 1, cancelled: false}
    - {round: 1, activation: 2, player: ada, ploy: forced_march, cancels: null, cost: 1, cancelled: false}
    - {round: 1, activation: 3, player: ada, ploy: take_cover, cancels: null, cost: 2, cancelled: true}
    - {round: 1, activation: 4, player: ada, ploy: retain_the_initiative, cancels: null, cost: 2, cancelled: false}
    - {round: 1, activation: 5, player: ada, ploy: spotter_drones, cancels: null, cost: 2, cancelled: false}
    - {round: 1, activation: 6, player: ada, ploy: call_to_arms, cancels: null, cost: 2, cancelled: false}
    - {round: 1, activation: 3, player: bo, ploy: signal_jammer, cancels: ada, cost: 3, cancelled: false}
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g2:
  id: g2
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, bo, cy]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 7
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
  number: 2
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    cy: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: legion
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: conscripted
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: marauders
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 9, bo: 9, cy: 9}
    opening: {ada: 10, bo: 10, cy: 10}
    rolls: [2]
    ploys:
    - {round: 1, activation: 1, player: ada, ploy: unto_death_and_beyond, cancels: null, cost: 3, cancelled: false}
    - {round: 1, activation: 1, player: bo, ploy: call_for_bombardment, cancels: null, cost: 3, cancelled: false}
    - {round: 1, activation: 1, player: cy, ploy: waaaaaar, cancels: null, cost: 3, cancelled: false}
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g3:
  id: g3
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, bo, cy]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 7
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
  number: 3
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    cy: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: gracile
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: singularity
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: mecha
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 9, bo: 9, cy: 9}
    opening: {ada: 10, bo: 10, cy: 10}
    rolls: [2]
    ploys:
    - {round: 1, activation: 1, player: ada, ploy: misdirection, cancels: null, cost: 3, cancelled: false}
    - {round: 1, activation: 1, player: bo, ploy: swarming, cancels: null, cost: 3, cancelled: false}
    - {round: 1, activation: 1, player: cy, ploy: repair_drones, cancels: null, cost: 3, cancelled: false}
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g4:
  id: g4
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, bo, cy, di]
  sides:
  - id: ada-bo
    players: [ada, bo]
  - id: cy-di
    players: [cy, di]
  version: 4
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
  number: 4
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada-bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    cy-di: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    di:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 0, bo: 4, cy: 2, di: 2}
    opening: {ada: 0, bo: 4, cy: 2, di: 2}
    rolls: []
    ploys: []
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g5:
  id: g5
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
  version: 13
  turn: 6
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 5
  in_campaign: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: temperate
  weather:
  - {round: 1, level: 6, weather: storm}
  - {round: 2, level: 1, weather: fog}
  - {round: 3, level: 2, weather: rain}
  - {round: 4, level: 3, weather: fine}
  - {round: 5, level: 4, weather: fine}
  - {round: 6, level: 5, weather: rain}
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g6:
  id: g6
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
  version: 13
  turn: 6
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 6
  in_campaign: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: frozen
  weather:
  - {round: 1, level: 6, weather: storm}
  - {round: 2, level: 1, weather: snow}
  - {round: 3, level: 2, weather: fog}
  - {round: 4, level: 3, weather: fine}
  - {round: 5, level: 4, weather: snow}
  - {round: 6, level: 5, weather: snow}
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g7:
  id: g7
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
  version: 13
  turn: 6
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 7
  in_campaign: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: desert
  weather:
  - {round: 1, level: 6, weather: sandstorm}
  - {round: 2, level: 1, weather: dust}
  - {round: 3, level: 2, weather: fine}
  - {round: 4, level: 3, weather: fine}
  - {round: 5, level: 4, weather: fine}
  - {round: 6, level: 5, weather: dust}
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g8:
  id: g8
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
  version: 13
  turn: 6
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 8
  in_campaign: false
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: vacuum
  weather:
  - {round: 1, level: 6, weather: meteors}
  - {round: 2, level: 1, weather: fine}
  - {round: 3, level: 2, weather: fine}
  - {round: 4, level: 3, weather: meteors}
  - {round: 5, level: 4, weather: fine}
  - {round: 6, level: 5, weather: fine}
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g9:
  id: g9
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
  version: 18
  turn: 8
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: declaration
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 9
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [ada, bo]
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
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
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: chaotic
  weather:
  - {round: 1, level: 2, weather: fine}
  - {round: 2, level: 2, weather: fine}
  - {round: 3, level: 1, weather: storm}
  - {round: 4, level: 6, weather: rain}
  - {round: 5, level: 5, weather: gravity_distortion}
  - {round: 6, level: 4, weather: fog}
  - {round: 7, level: 3, weather: meteors}
  - {round: 8, level: 4, weather: fog}
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/optional-rules/matches/g1/replay:
  steps:
  - seq: 7
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 8
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 9
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 10
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 11
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 12
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 13
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 14
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 15
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 16
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 17
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 18
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 19
    type: command_points_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g2/replay:
  steps:
  - seq: 21
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 22
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 23
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 24
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 25
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 26
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 27
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g3/replay:
  steps:
  - seq: 29
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 30
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 31
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 32
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 33
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 34
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 35
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g4/replay:
  steps:
  - seq: 37
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy-di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 38
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy-di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 39
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy-di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 40
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy-di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g5/replay:
  steps:
  - seq: 42
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 43
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 44
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 45
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 46
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 47
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 48
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 49
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 50
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 51
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 52
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 53
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 54
    type: weather_rolled
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g6/replay:
  steps:
  - seq: 56
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 57
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 58
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 59
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 60
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 61
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 62
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 63
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 64
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 65
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 66
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 67
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 68
    type: weather_rolled
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g7/replay:
  steps:
  - seq: 70
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 71
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 72
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 73
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 74
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 75
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 76
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 77
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 78
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 79
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 80
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 81
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 82
    type: weather_rolled
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g8/replay:
  steps:
  - seq: 84
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 85
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 86
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 87
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 88
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 89
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 90
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 91
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 92
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 93
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 94
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 95
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 96
    type: weather_rolled
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g9/replay:
  steps:
  - seq: 98
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 99
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 100
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 101
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 102
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 103
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 104
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 105
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 106
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 107
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 108
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 109
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 110
    type: weather_rolled
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 111
    type: round_ended
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 112
    type: weather_rolled
    status: counts
    turn: 7
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 113
    type: round_ended
    status: counts
    turn: 7
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 114
    type: weather_rolled
    status: counts
    turn: 8
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 115
    type: result_declared
    status: counts
    turn: 8
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
