/tournaments/season:
  id: season
  name: Renamed
  ruleset: microcosmic
  final: true
  revisions:
  - {revision: 1, seq: 49, finalized_at: '2027-01-02T18:07:38.863803Z'}
  - {revision: 2, seq: 51, finalized_at: '2027-01-02T18:07:38.866278Z'}
  as_of: 52
  head: 2c1265588b75256bad53b846b1568306b6023e122427742dea60e101f4e60015
  ignored: []
  settings:
    venue: The Old Drill Hall
    time_zone: Europe/London
    starts_at: '2026-03-14T09:00:00Z'
    campaign: true
    cvp_to_win: null
    games: null
    private: false
    games_each: 5
    optional_rules: [friendly_fire]
  suggested_games: []
/tournaments/season/standings:
  ruleset: microcosmic
  as_of: 52
  head: 2c1265588b75256bad53b846b1568306b6023e122427742dea60e101f4e60015
  final: true
  revision: 2
  awards:
  - {seq: 48, title: Best painted, player: bo}
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 3, draws: 0, losses: 1, games: 4, has_left: false, cvp: 3, army_points: 11, debt: 0}
  - {rank: 2, player: bo, name: Bo Warde, label: Bo Warde, club: Northgate Lancers, wins: 1, draws: 0, losses: 2, games: 3, has_left: false, cvp: 1, army_points: 11, debt: 0}
  - {rank: 3, player: cy, name: Forgotten player, label: Forgotten player, club: null, wins: 0, draws: 0, losses: 1, games: 1, has_left: true, cvp: 0, army_points: 8, debt: 0}
/tournaments/season/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo Warde, label: Bo Warde, club: Northgate Lancers}
  - {id: cy, name: Forgotten player, label: Forgotten player, club: null}
/tournaments/season/feed:
  as_of: 52
  more: false
  notices:
  - seq: 13
    timestamp: '2027-01-02T18:07:38.830057Z'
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
  - seq: 14
    timestamp: '2027-01-02T18:07:38.831400Z'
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
  - seq: 15
    timestamp: '2027-01-02T18:07:38.834941Z'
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
      status: disputed
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 16
    timestamp: '2027-01-02T18:07:38.836779Z'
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
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 17
    timestamp: '2027-01-02T18:07:38.838075Z'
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
      - id: cy
        name: Forgotten player
        players:
        - {id: cy, name: Forgotten player}
  - seq: 26
    timestamp: '2027-01-02T18:07:38.841192Z'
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
      - id: cy
        name: Forgotten player
        players:
        - {id: cy, name: Forgotten player}
      status: finished
      source: log
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 28
    timestamp: '2027-01-02T18:07:38.843800Z'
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
  - seq: 29
    timestamp: '2027-01-02T18:07:38.845223Z'
    type: result_changed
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
      status: finished
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 31
    timestamp: '2027-01-02T18:07:38.848346Z'
    type: match_arranged
    data:
      match: g4
      title: Game 4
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
  - seq: 37
    timestamp: '2027-01-02T18:07:38.849739Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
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
      outcome: win
      winner: ada
      drawn_by: []
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 38
    timestamp: '2027-01-02T18:07:38.851318Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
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
      status: disputed
      source: slip
      outcome: win
      winner: bo
      drawn_by: []
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 39
    timestamp: '2027-01-02T18:07:38.853074Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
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
  - seq: 49
    timestamp: '2027-01-02T18:07:38.863803Z'
    type: tournament_finalized
    data:
      revision: 1
      standings:
      - {rank: 1, player: ada, name: Ada}
      - {rank: 2, player: bo, name: Bo Warde}
      - {rank: 3, player: cy, name: Forgotten player}
  - seq: 50
    timestamp: '2027-01-02T18:07:38.865290Z'
    type: tournament_reopened
    data:
      revision: 1
      standings: []
  - seq: 51
    timestamp: '2027-01-02T18:07:38.866278Z'
    type: tournament_finalized
    data:
      revision: 2
      standings:
      - {rank: 1, player: ada, name: Ada}
      - {rank: 2, player: bo, name: Bo Warde}
      - {rank: 3, player: cy, name: Forgotten player}
/tournaments/season/matches/g1:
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
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 1
  number: 1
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
        stands_left: 3
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 9
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 2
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
        stands_left: 3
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
  optional_rules: [friendly_fire]
/tournaments/season/matches/g2:
  id: g2
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, cy]
  sides:
  - id: ada
    players: [ada]
  - id: cy
    players: [cy]
  version: 10
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: concession
  ignored: []
  notes:
  - {code: late_concession}
  - {code: stands_assumed}
  objectives: []
  corrections: 0
  number: 2
  in_campaign: true
  attacker: null
  ending: concession
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 5, cost_routed: 0}
    cy: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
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
        stands_counted: false
        rerolls: 1
        rerolls_used: 1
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
      points: 5
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points:
    balances: {ada: 1, cy: 3}
    opening: {ada: 0, cy: 4}
    rolls: [1]
    ploys:
    - {round: 1, activation: 1, player: cy, ploy: call_to_arms, cancels: null, cost: 2, cancelled: false}
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: [2]
  terrain_by: ada
  optional_rules: [friendly_fire]
/tournaments/season/matches/g3:
  id: g3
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
  number: 3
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
      points: 4
      formations:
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
  optional_rules: [friendly_fire]
/tournaments/season/matches/g4:
  id: g4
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
  version: 8
  turn: 2
  status: finished
  source: ruling
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 1
  number: 4
  in_campaign: true
  attacker: null
  ending: mission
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
  command_points:
    balances: {ada: 2, bo: 2}
    opening: {ada: 0, bo: 0}
    rolls: [1, 1]
    ploys: []
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: [friendly_fire]
/tournaments/season/matches/g1/replay:
  steps:
  - seq: 14
    type: game_reported
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 15
    type: result_challenged
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 16
    type: winner_ruled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/season/matches/g2/replay:
  steps:
  - seq: 18
    type: roster_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 19
    type: roster_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 20
    type: terrain_assigned
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 21
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 22
    type: reroll_used
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 23
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 5}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 24
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 5}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 25
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 5, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 26
    type: game_conceded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 5, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 27
    type: stands_counted
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 5, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/season/matches/g3/replay:
  steps:
  - seq: 29
    type: game_reported
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/season/matches/g4/replay:
  steps:
  - seq: 32
    type: roster_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 33
    type: roster_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 34
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 35
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 36
    type: command_points_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 37
    type: result_declared
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 38
    type: game_reported
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 39
    type: winner_ruled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/season/standings?as_of=14:
  ruleset: microcosmic
  as_of: 14
  head: 3194702eddad66854035431508b55fbd788cc2bffb6a7f489b68b6eba040ca31
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 1, draws: 0, losses: 0, games: 1, has_left: false, cvp: 1, army_points: 7, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 0, losses: 1, games: 1, has_left: false, cvp: 0, army_points: 8, debt: 0}
  - {rank: 2, player: cy, name: Forgotten player, label: Forgotten player, club: null, wins: 0, draws: 0, losses: 0, games: 0, has_left: false, cvp: 0, army_points: 6, debt: 0}
/tournaments/season/players/ada/roster?as_of=14:
  player: ada
  name: Ada
  label: Ada
  army: null
  cvp: 1
  army_points: 7
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g1, cvp: 1, army_points: 1}
  notes: []
/tournaments/season/players/bo/roster?as_of=14:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 0
  army_points: 8
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 1, games: 1, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g1, cvp: 0, army_points: 2}
  notes: []
/tournaments/season/matches/g1?as_of=15:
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
  version: 2
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 1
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
        stands_left: 3
        credited_to: null
        stands_counted: true
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 9
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 2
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
        stands_left: 3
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
  optional_rules: [friendly_fire]
/tournaments/season/standings?as_of=15:
  ruleset: microcosmic
  as_of: 15
  head: 3b673c56c347443d35d64b83766b83f5f3b54bfa34199c084f3d5972a780d822
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 1, draws: 0, losses: 0, games: 1, has_left: false, cvp: 1, army_points: 7, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 0, losses: 1, games: 1, has_left: false, cvp: 0, army_points: 8, debt: 0}
  - {rank: 2, player: cy, name: Forgotten player, label: Forgotten player, club: null, wins: 0, draws: 0, losses: 0, games: 0, has_left: false, cvp: 0, army_points: 6, debt: 0}
/tournaments/season/standings?as_of=29:
  ruleset: microcosmic
  as_of: 29
  head: 4dfc1eab58373765f8cfe90bb883d101ca97740d8eb05250c5547fcb8baf8c06
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 3, draws: 0, losses: 0, games: 3, has_left: false, cvp: 2, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 0, draws: 0, losses: 2, games: 2, has_left: false, cvp: 0, army_points: 10, debt: 0}
  - {rank: 2, player: cy, name: Forgotten player, label: Forgotten player, club: null, wins: 0, draws: 0, losses: 1, games: 1, has_left: false, cvp: 0, army_points: 8, debt: 0}
/tournaments/season/players/ada/roster?as_of=29:
  player: ada
  name: Ada
  label: Ada
  army: null
  cvp: 2
  army_points: 9
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 3, games: 3, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g1, cvp: 1, army_points: 1}
  - {match: g2, cvp: 1, army_points: 1}
  - {match: g3, cvp: 0, army_points: 1}
  notes: []
/tournaments/season/players/bo/roster?as_of=29:
  player: bo
  name: Bo
  label: Bo
  army: null
  cvp: 0
  army_points: 10
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 2, games: 2, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g1, cvp: 0, army_points: 2}
  - {match: g3, cvp: 0, army_points: 2}
  notes: []
/tournaments/season/matches/g4?as_of=38:
  id: g4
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
  version: 7
  turn: 2
  status: disputed
  source: slip
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 4
  in_campaign: true
  attacker: null
  ending: mission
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
  command_points:
    balances: {ada: 2, bo: 2}
    opening: {ada: 0, bo: 0}
    rolls: [1, 1]
    ploys: []
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: [friendly_fire]
/tournaments/season/players/ada/roster?as_of=48:
  player: ada
  name: Ada
  label: Ada
  army: null
  cvp: 3
  army_points: 11
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 4, games: 4, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g1, cvp: 1, army_points: 1}
  - {match: g2, cvp: 1, army_points: 1}
  - {match: g3, cvp: 1, army_points: 1}
  - {match: g4, cvp: 0, army_points: 2}
  notes: []
/tournaments/season/players/bo/roster?as_of=48:
  player: bo
  name: Bo Warde
  label: Bo Warde
  army: null
  cvp: 1
  army_points: 11
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 1, games: 2, misses_next_game: false}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 2, games: 2, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g1, cvp: 0, army_points: 2}
  - {match: g3, cvp: 0, army_points: 2}
  - {match: g4, cvp: 1, army_points: 1}
  notes: []
/tournaments/season/players/cy/roster?as_of=48:
  player: cy
  name: Forgotten player
  label: Forgotten player
  army: null
  cvp: 0
  army_points: 8
  debt: 0
  formations:
  - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, xp: 0, games: 1, misses_next_game: true}
  - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, xp: 0, games: 0, misses_next_game: false}
  history:
  - {match: null, cvp: 0, army_points: 15}
  - {match: null, cvp: 0, army_points: -5}
  - {match: null, cvp: 0, army_points: -4}
  - {match: g2, cvp: 0, army_points: 2}
  notes: []
