/tournaments/optional-rules:
  id: optional-rules
  name: Optional-Rules
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 114
  head: c77503a39674f417ac49520a7947feb9bbfe8153dde22f1051208d395f1188f1
  ignored: []
  settings: {campaign: false, cvp_to_win: null, games: null, private: false}
/tournaments/optional-rules/standings:
  as_of: 114
  head: c77503a39674f417ac49520a7947feb9bbfe8153dde22f1051208d395f1188f1
  final: false
  revision: null
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 0, draws: 1, losses: 0, cvp: null, army_points: null, debt: null}
  - {rank: 1, player: bo, name: Bo, wins: 0, draws: 1, losses: 0, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: cy, name: Cy, wins: 0, draws: 0, losses: 0, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: di, name: Di, wins: 0, draws: 0, losses: 0, cvp: null, army_points: null, debt: null}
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
  version: 12
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  number: 1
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: conscripted
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: marauders
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: singularity
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    cy:
      army: mecha
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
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
    di:
      army: null
      points: 10
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: walkers, name: Walkers, cost: 4, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
      - {id: scouts, name: Scouts, cost: 1, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points:
    balances: {ada: 0, bo: 4, cy: 2, di: 2}
    opening: {ada: 0, bo: 4, cy: 2, di: 2}
    rolls: []
    ploys: []
  climate: null
  weather: []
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: temperate
  weather:
  - {round: 1, level: 6, weather: storm}
  - {round: 2, level: 1, weather: fog}
  - {round: 3, level: 2, weather: rain}
  - {round: 4, level: 3, weather: fine}
  - {round: 5, level: 4, weather: fine}
  - {round: 6, level: 5, weather: rain}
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: frozen
  weather:
  - {round: 1, level: 6, weather: storm}
  - {round: 2, level: 1, weather: snow}
  - {round: 3, level: 2, weather: fog}
  - {round: 4, level: 3, weather: fine}
  - {round: 5, level: 4, weather: snow}
  - {round: 6, level: 5, weather: snow}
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: desert
  weather:
  - {round: 1, level: 6, weather: sandstorm}
  - {round: 2, level: 1, weather: dust}
  - {round: 3, level: 2, weather: fine}
  - {round: 4, level: 3, weather: fine}
  - {round: 5, level: 4, weather: fine}
  - {round: 6, level: 5, weather: dust}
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
  command_points: null
  climate: vacuum
  weather:
  - {round: 1, level: 6, weather: meteors}
  - {round: 2, level: 1, weather: fine}
  - {round: 3, level: 2, weather: fine}
  - {round: 4, level: 3, weather: meteors}
  - {round: 5, level: 4, weather: fine}
  - {round: 6, level: 5, weather: fine}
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
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
    bo:
      army: null
      points: 5
      formations:
      - {id: spears, name: Spears, cost: 5, stands: 4, aircraft: false, fate: steady, stands_left: 4, credited_to: null}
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
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 11
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 12
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 13
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 14
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 15
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 16
    type: ploy_played
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 17
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 18
    type: command_points_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/optional-rules/matches/g2/replay:
  steps:
  - seq: 20
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 24
    type: ploy_played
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
  set_aside: []
/tournaments/optional-rules/matches/g3/replay:
  steps:
  - seq: 28
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: command_points_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 32
    type: ploy_played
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
  set_aside: []
/tournaments/optional-rules/matches/g4/replay:
  steps:
  - seq: 36
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy-di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
  set_aside: []
/tournaments/optional-rules/matches/g5/replay:
  steps:
  - seq: 41
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 44
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 45
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 46
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 47
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 48
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 49
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 50
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 51
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 52
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 53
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
  - seq: 55
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 58
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 59
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 60
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 61
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 62
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 63
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 64
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 65
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 66
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 67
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
  - seq: 69
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 72
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 73
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 74
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 75
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 76
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 77
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 78
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 79
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 80
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 81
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
  - seq: 83
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 86
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 87
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 88
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 89
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 90
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 91
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 92
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 93
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 94
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 95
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
  - seq: 97
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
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
    type: weather_rolled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 100
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 101
    type: weather_rolled
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 102
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 103
    type: weather_rolled
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 104
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 105
    type: weather_rolled
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 106
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 107
    type: weather_rolled
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 108
    type: round_ended
    status: counts
    turn: 5
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 109
    type: weather_rolled
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 110
    type: round_ended
    status: counts
    turn: 6
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 111
    type: weather_rolled
    status: counts
    turn: 7
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 112
    type: round_ended
    status: counts
    turn: 7
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 113
    type: weather_rolled
    status: counts
    turn: 8
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 114
    type: result_declared
    status: counts
    turn: 8
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
