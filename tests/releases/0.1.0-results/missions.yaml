/tournaments/missions:
  id: missions
  name: Missions
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 156
  head: 4aa80dc1290335ed794f4edc981fe5ab3caf77cdf977bb2da9a3c55e0777e305
  ignored: []
  settings: {campaign: false, cvp_to_win: null, games: null, private: false}
/tournaments/missions/standings:
  as_of: 156
  head: 4aa80dc1290335ed794f4edc981fe5ab3caf77cdf977bb2da9a3c55e0777e305
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 7, draws: 3, losses: 5, cvp: null, army_points: null, debt: null}
  - {rank: 2, player: bo, name: Bo, wins: 4, draws: 3, losses: 9, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: cy, name: Cy, wins: 2, draws: 1, losses: 1, cvp: null, army_points: null, debt: null}
  - {rank: 4, player: di, name: Di, wins: 0, draws: 1, losses: 1, cvp: null, army_points: null, debt: null}
/tournaments/missions/matches/g1:
  id: g1
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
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
  winner: ada
  decided_by: markers
  ignored: []
  notes: []
  number: 1
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 3, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g2:
  id: g2
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 8
  turn: 4
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: markers
  ignored: []
  notes: []
  number: 2
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [ada, bo]
  scores:
    ada: {score: 1, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g3:
  id: g3
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 10
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored:
  - {seq: 28, code: too_many_arrivals}
  - {seq: 29, code: too_many_arrivals}
  - {seq: 30, code: too_many_arrivals}
  - {seq: 32, code: too_many_arrivals}
  notes: []
  number: 3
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
      points: 5
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g4:
  id: g4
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
  version: 9
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: victory_points
  ignored: []
  notes: []
  number: 4
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
    bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: bo}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: routed, stands_left: 4, credited_to: ada}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g5:
  id: g5
  ruleset: microcosmic
  round: null
  table: null
  scenario: to_the_death
  players: [ada, bo, cy]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 8
  turn: 3
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: victory_points
  ignored: []
  notes: []
  number: 5
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [ada, bo]
  scores:
    ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
    bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
    cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: bo}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: ada}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g6:
  id: g6
  ruleset: microcosmic
  round: null
  table: null
  scenario: breakthrough
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: breakthrough
  ignored: []
  notes: []
  number: 6
  in_campaign: false
  attacker: ada
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: exited, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g7:
  id: g7
  ruleset: microcosmic
  round: null
  table: null
  scenario: breakthrough
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: breakthrough
  ignored: []
  notes: []
  number: 7
  in_campaign: false
  attacker: ada
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 11
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: exited, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: kites, name: Kites, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 11
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: kites, name: Kites, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g8:
  id: g8
  ruleset: microcosmic
  round: null
  table: null
  scenario: breakthrough
  players: [ada, cy, bo, di]
  sides:
  - id: ada-cy
    players: [ada, cy]
  - id: bo-di
    players: [bo, di]
  version: 10
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: ada-cy
  decided_by: breakthrough
  ignored: []
  notes: []
  number: 8
  in_campaign: false
  attacker: ada-cy
  ending: mission
  drawn_by: []
  scores:
    ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
    bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: exited, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: exited, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    di:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g9:
  id: g9
  ruleset: microcosmic
  round: null
  table: null
  scenario: take_and_hold
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 5
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: objectives
  ignored: []
  notes: []
  number: 9
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: ada}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g10:
  id: g10
  ruleset: microcosmic
  round: null
  table: null
  scenario: take_and_hold
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: victory_points
  ignored: []
  notes: []
  number: 10
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: routed, stands_left: 4, credited_to: bo}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g11:
  id: g11
  ruleset: microcosmic
  round: null
  table: null
  scenario: take_and_hold
  players: [ada, bo, cy]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 5
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: cy
  decided_by: objectives
  ignored: []
  notes: []
  number: 11
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g12:
  id: g12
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
  version: 7
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: victory_points
  ignored: []
  notes: []
  number: 12
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 10, cost_destroyed: 5, cost_routed: 1}
    bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: ada}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: routed, stands_left: 4, credited_to: ada}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g13:
  id: g13
  ruleset: microcosmic
  round: null
  table: null
  scenario: snatch_and_grab
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: markers_carried
  ignored: []
  notes: []
  number: 13
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: routed, stands_left: 4, credited_to: bo}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g14:
  id: g14
  ruleset: microcosmic
  round: null
  table: null
  scenario: snatch_and_grab
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: markers_carried
  ignored: []
  notes: []
  number: 14
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 1, cost_destroyed: 5, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: destroyed, stands_left: 0, credited_to: ada}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g15:
  id: g15
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [bo, cy, di]
  sides:
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  - id: di
    players: [di]
  version: 4
  turn: 1
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: declaration
  ignored: []
  notes: []
  number: 15
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [cy, di]
  scores:
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    di: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    di:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g16:
  id: g16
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
  source: log
  outcome: win
  winner: ada
  decided_by: concession
  ignored: []
  notes: []
  number: 16
  in_campaign: false
  attacker: null
  ending: concession
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g17:
  id: g17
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
  version: 5
  turn: 1
  status: finished
  source: ruling
  outcome: draw
  winner: null
  decided_by: null
  ignored: []
  notes: []
  number: 17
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
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g19:
  id: g19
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
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  number: 19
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
      points: 11
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: f, name: F, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: g, name: G, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: h, name: H, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: i, name: I, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: j, name: J, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: k, name: K, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 11
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: f, name: F, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: g, name: G, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: h, name: H, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: i, name: I, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: j, name: J, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: k, name: K, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g20:
  id: g20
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
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  number: 20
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
      points: 10
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: f, name: F, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: g, name: G, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: h, name: H, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: i, name: I, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: j, name: J, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: f, name: F, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: g, name: G, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: h, name: H, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: i, name: I, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: j, name: J, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g21:
  id: g21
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
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes:
  - {code: mega_battle}
  - {code: mega_battle}
  number: 21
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
      points: 11
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: f, name: F, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: g, name: G, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: h, name: H, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: i, name: I, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: j, name: J, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: k, name: K, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 11
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: f, name: F, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: g, name: G, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: h, name: H, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: i, name: I, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: j, name: J, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: k, name: K, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g1/replay:
  steps:
  - seq: 7
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 8
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 9
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 10
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 11
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 12
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 13
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 3, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g2/replay:
  steps:
  - seq: 15
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 16
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 17
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 18
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 19
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 20
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 21
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 2, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 22
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 1, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g3/replay:
  steps:
  - seq: 24
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 25
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 26
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 31
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 27
    type: round_ended
    status: voided
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections:
    - {seq: 33, restores: false}
  - seq: 32
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: 28
    corrections: []
  - seq: 28
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 29
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 30
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
/tournaments/missions/matches/g4/replay:
  steps:
  - seq: 35
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 36
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 37
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 38
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 39
    type: formation_rallied
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 40
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  - seq: 41
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  - seq: 42
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  - seq: 43
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g5/replay:
  steps:
  - seq: 45
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 46
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 47
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 48
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 49
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 50
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 51
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 52
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g6/replay:
  steps:
  - seq: 54
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 55
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 56
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 57
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 58
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 59
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 60
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g7/replay:
  steps:
  - seq: 62
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 63
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 64
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 65
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 66
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 67
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 68
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g8/replay:
  steps:
  - seq: 70
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 71
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 72
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 73
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 74
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 75
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 76
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 77
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 78
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 79
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g9/replay:
  steps:
  - seq: 81
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 82
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 83
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 84
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 85
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g10/replay:
  steps:
  - seq: 87
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 88
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 89
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 90
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 91
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 92
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 93
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g11/replay:
  steps:
  - seq: 95
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 96
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 97
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 98
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 99
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g12/replay:
  steps:
  - seq: 101
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 102
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 103
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 104
    type: formation_routed
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 1}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 105
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 9, cost_destroyed: 0, cost_routed: 1}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 106
    type: formation_destroyed
    status: counts
    turn: 3
    scores:
      ada: {score: 10, cost_destroyed: 5, cost_routed: 1}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 107
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 10, cost_destroyed: 5, cost_routed: 1}
      bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g13/replay:
  steps:
  - seq: 109
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 110
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 111
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 1, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 112
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 2, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 113
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 2, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 114
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 115
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 116
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 117
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g14/replay:
  steps:
  - seq: 119
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 120
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 121
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 122
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 123
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 124
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 125
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 126
    type: marker_picked_up
    status: counts
    turn: 4
    scores:
      ada: {score: 1, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 127
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 1, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g15/replay:
  steps:
  - seq: 129
    type: army_fielded
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 130
    type: army_fielded
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 131
    type: army_fielded
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 132
    type: result_declared
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g16/replay:
  steps:
  - seq: 134
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 135
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 136
    type: game_conceded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g17/replay:
  steps:
  - seq: 138
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 139
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 140
    type: result_declared
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 141
    type: game_reported
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 142
    type: winner_ruled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g19/replay:
  steps:
  - seq: 149
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 150
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g20/replay:
  steps:
  - seq: 152
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 153
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g21/replay:
  steps:
  - seq: 155
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 156
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g3?as_of=32:
  id: g3
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 3
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored:
  - {seq: 30, code: too_many_arrivals}
  notes: []
  number: 3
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
      points: 5
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: a, name: A, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: b, name: B, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: c, name: C, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: d, name: D, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
      - {id: e, name: E, cost: 1, stands: 4, aircraft: false, fate: in_reserve, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/matches/g17?as_of=141:
  id: g17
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
  version: 4
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  number: 17
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: null
  weather: []
/tournaments/missions/standings?as_of=141:
  as_of: 141
  head: 6b3e3dea5dd1f56d5f9a0052d364328526faf7c4e1e24af07823b2409b41ec84
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 7, draws: 2, losses: 6, cvp: null, army_points: null, debt: null}
  - {rank: 2, player: bo, name: Bo, wins: 5, draws: 2, losses: 9, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: cy, name: Cy, wins: 2, draws: 1, losses: 1, cvp: null, army_points: null, debt: null}
  - {rank: 4, player: di, name: Di, wins: 0, draws: 1, losses: 1, cvp: null, army_points: null, debt: null}
