/tournaments/mega-battle:
  id: mega-battle
  name: Mega-Battle
  ruleset: microcosmic
  final: true
  revisions:
  - {revision: 1, seq: 16, finalized_at: '2027-01-02T18:07:38.903078Z'}
  as_of: 16
  head: 42db38489fb6ee6a301c309732b412cf2f80ad2b7d8d034e4db38c8a6e38032b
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
/tournaments/mega-battle/standings:
  ruleset: microcosmic
  as_of: 16
  head: 42db38489fb6ee6a301c309732b412cf2f80ad2b7d8d034e4db38c8a6e38032b
  final: true
  revision: 1
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 1, draws: 0, losses: 1, games: 2, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 1, player: bo, name: Bo, label: Bo, club: null, wins: 1, draws: 0, losses: 1, games: 2, has_left: false, cvp: null, army_points: null, debt: null}
/tournaments/mega-battle/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo, label: Bo, club: null}
/tournaments/mega-battle/feed:
  as_of: 16
  more: false
  notices:
  - seq: 4
    timestamp: '2027-01-02T18:07:38.895751Z'
    type: match_arranged
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: to_the_death
      scenario_name: To The Death
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 11
    timestamp: '2027-01-02T18:07:38.898119Z'
    type: result_changed
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: to_the_death
      scenario_name: To The Death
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
      winner: bo
      drawn_by: []
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 12
    timestamp: '2027-01-02T18:07:38.900223Z'
    type: match_arranged
    data:
      match: g2
      title: Game 2
      round: null
      table: null
      scenario: total_war
      scenario_name: Total War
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
    timestamp: '2027-01-02T18:07:38.901752Z'
    type: result_changed
    data:
      match: g2
      title: Game 2
      round: null
      table: null
      scenario: total_war
      scenario_name: Total War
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
    timestamp: '2027-01-02T18:07:38.903078Z'
    type: tournament_finalized
    data:
      revision: 1
      standings:
      - {rank: 1, player: ada, name: Ada}
      - {rank: 1, player: bo, name: Bo}
/tournaments/mega-battle/matches/g1:
  id: g1
  ruleset: microcosmic
  round: null
  table: null
  scenario: to_the_death
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: victory_points
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 1
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 6, cost_destroyed: 6, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: The Vanguard
        cost: 6
        stands: 8
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: bo
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: [spears, scouts]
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
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: [coherency]
/tournaments/mega-battle/matches/g2:
  id: g2
  ruleset: microcosmic
  round: null
  table: null
  scenario: total_war
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 3
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes:
  - {code: scores_disagree}
  objectives:
  - name: The markers of Ada
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 2
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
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
  command_points: null
  climate: null
  weather: []
  reported_scores: {ada: 4, bo: 10}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/mega-battle/matches/g1/replay:
  steps:
  - seq: 5
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 6
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 7
    type: formations_combined
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 8
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 6, cost_destroyed: 6, cost_routed: 0}
    before: null
    corrections: []
  - seq: 9
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 6, cost_destroyed: 6, cost_routed: 0}
    before: null
    corrections: []
  - seq: 10
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 6, cost_destroyed: 6, cost_routed: 0}
    before: null
    corrections: []
  - seq: 11
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 6, cost_destroyed: 6, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/mega-battle/matches/g2/replay:
  steps:
  - seq: 13
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 14
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 15
    type: game_reported
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
