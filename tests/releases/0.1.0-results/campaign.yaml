/tournaments/campaign:
  id: campaign
  name: Campaign
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 40
  head: bef89c34430abf766bfb33e96c60fcb93b5d9bbdc157b55ff766c46135defed6
  ignored: []
  settings: {campaign: true, cvp_to_win: null, games: 2, private: false}
/tournaments/campaign/standings:
  as_of: 40
  head: bef89c34430abf766bfb33e96c60fcb93b5d9bbdc157b55ff766c46135defed6
  final: false
  revision: null
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 1, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 1, cvp: 0, army_points: 8, debt: 0}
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: null}
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 1, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: null}
  command_points: null
  climate: null
  weather: []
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: null
      points: 9
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 2, credited_to: null}
    cy:
      army: null
      points: 2
      formations:
      - {id: scouts, name: Scouts, cost: 2, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
  command_points:
    balances: {ada: 2, cy: 9}
    opening: {ada: 0, cy: 7}
    rolls: [1, 1]
    ploys: []
  climate: null
  weather: []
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
  as_of: 15
  head: c9544eb73ec1f0d4b90748eb6717ad994203c89f900ebf66a461581eef1963c0
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 1, draws: 0, losses: 0, cvp: 1, army_points: 6, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 0, draws: 0, losses: 1, cvp: 0, army_points: 7, debt: 0}
  - {rank: 2, player: cy, name: Cy, wins: 0, draws: 0, losses: 0, cvp: 0, army_points: 5, debt: 0}
/tournaments/campaign/players/ada/roster?as_of=15:
  player: ada
  name: Ada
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
  as_of: 17
  head: f19fa201e87e43826c57b2f082f3b87d4665c1da01d51daa163f42b58ae0f33b
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 0, cvp: 3, army_points: 7, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 0, draws: 0, losses: 2, cvp: 0, army_points: 9, debt: 0}
  - {rank: 2, player: cy, name: Cy, wins: 0, draws: 0, losses: 0, cvp: 0, army_points: 5, debt: 0}
/tournaments/campaign/players/ada/roster?as_of=17:
  player: ada
  name: Ada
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
  as_of: 19
  head: a07659b8f4c99751483b41f4d6ae80b413753fd6b629176f523001a88d76933b
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 0, cvp: 3, army_points: 7, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 0, draws: 1, losses: 2, cvp: 0, army_points: 11, debt: 0}
  - {rank: 2, player: cy, name: Cy, wins: 0, draws: 1, losses: 0, cvp: 0, army_points: 7, debt: 0}
/tournaments/campaign/players/bo/roster?as_of=19:
  player: bo
  name: Bo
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
  as_of: 21
  head: bc3de0a5601e0862096422d3056014e235c341c5a6182e03c86cfbfdb38a92b1
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 1, draws: 0, losses: 1, cvp: 2, army_points: 8, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 0, cvp: 0, army_points: 7, debt: 0}
/tournaments/campaign/players/bo/roster?as_of=21:
  player: bo
  name: Bo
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 2, credited_to: null}
    cy:
      army: null
      points: 2
      formations:
      - {id: scouts, name: Scouts, cost: 2, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
  command_points:
    balances: {ada: 2, cy: 9}
    opening: {ada: 0, cy: 7}
    rolls: [1, 1]
    ploys: []
  climate: null
  weather: []
/tournaments/campaign/players/ada/roster?as_of=35:
  player: ada
  name: Ada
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
  as_of: 35
  head: 1b68be458a51f309fc3e3b4d534da72f0246247a112a243abad9d46f90fe5ee5
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 1, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 1, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=36:
  as_of: 36
  head: 33958b74ed601f6392d34e14f564f24eca50285ec4e00810028d99c521f4a3c7
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 1, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 1, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=37:
  as_of: 37
  head: 29f1010ae76b9fa096314202476c55dd05279b10b7f40d3e86ad725db7b0a734
  final: false
  revision: null
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 1, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 1, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=38:
  as_of: 38
  head: ae182f976f6e8d6d0515632ccbac4ad36304a24d61be6a89b1807eba0407e4a4
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 1, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 1, cvp: 0, army_points: 8, debt: 0}
/tournaments/campaign/standings?as_of=39:
  as_of: 39
  head: 665c522af78d84215c63ae391843702d31e7b48ea7f92f5e0d90941166c49dca
  final: false
  revision: null
  champions: [ada]
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, draws: 0, losses: 1, cvp: 3, army_points: 9, debt: 0}
  - {rank: 2, player: bo, name: Bo, wins: 1, draws: 1, losses: 1, cvp: 1, army_points: 0, debt: 1}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 1, losses: 1, cvp: 0, army_points: 8, debt: 0}
