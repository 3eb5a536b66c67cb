/tournaments/ranking:
  id: ranking
  name: Ranking
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 23
  head: 38a05ba770c75d1fa11c474c15bdd86f1d3f67288313ca224af4d23dbee32c44
  ignored: []
  level: casual
  settings:
    ranking: [wins, objective_points, mov, strength_of_schedule]
    half_pv: exact
    swiss_rounds: null
    cut_size: null
    seed: 7
    private: false
    starts_at: null
    lists_due: null
  plan: {swiss_rounds: null, cut_size: 0}
  round: 2
  list_deadline: null
  disputes: []
/tournaments/ranking/standings:
  as_of: 23
  head: 38a05ba770c75d1fa11c474c15bdd86f1d3f67288313ca224af4d23dbee32c44
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 200
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: fin, result: win, objective_points: 3, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: fin, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 2
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 20
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: cy, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 240
    strength_of_schedule: 0.25
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 3, mov: 240, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0.75
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 5
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 199.5
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: hal, result: win, objective_points: 3, mov: 199.5, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: hal, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 6
    player: hal
    name: Hal
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 100
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: gus, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 7
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: eve, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 8
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0.75
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/ranking/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: king_of_the_hill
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
  ending: null
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 10, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 10, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r1-t2:
  id: r1-t2
  ruleset: odyssey-350
  round: 1
  table: 2
  scenario: king_of_the_hill
  players: [cy, di]
  sides:
  - id: cy
    players: [cy]
  - id: di
    players: [di]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: cy
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    cy: {objective_points: 4, destruction_bonus: null, mov: 50, pv_destroyed: null}
    di: {objective_points: 3, destruction_bonus: null, mov: 240, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 50, pv_destroyed: null}
      di: {objective_points: 3, destruction_bonus: null, mov: 240, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r1-t3:
  id: r1-t3
  ruleset: odyssey-350
  round: 1
  table: 3
  scenario: king_of_the_hill
  players: [eve, fin]
  sides:
  - id: eve
    players: [eve]
  - id: fin
    players: [fin]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: eve
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    eve: {objective_points: 3, destruction_bonus: null, mov: 200, pv_destroyed: null}
    fin: {objective_points: 1, destruction_bonus: null, mov: 100, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: eve
    scores:
      eve: {objective_points: 3, destruction_bonus: null, mov: 200, pv_destroyed: null}
      fin: {objective_points: 1, destruction_bonus: null, mov: 100, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r1-t4:
  id: r1-t4
  ruleset: odyssey-350
  round: 1
  table: 4
  scenario: king_of_the_hill
  players: [gus, hal]
  sides:
  - id: gus
    players: [gus]
  - id: hal
    players: [hal]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: gus
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    gus: {objective_points: 3, destruction_bonus: null, mov: 199.5, pv_destroyed: null}
    hal: {objective_points: 1, destruction_bonus: null, mov: 100, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: gus
    scores:
      gus: {objective_points: 3, destruction_bonus: null, mov: 199.5, pv_destroyed: null}
      hal: {objective_points: 1, destruction_bonus: null, mov: 100, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: overrun
  players: [ada, cy]
  sides:
  - id: ada
    players: [ada]
  - id: cy
    players: [cy]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 10, pv_destroyed: null}
    cy: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 10, pv_destroyed: null}
      cy: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r2-t2:
  id: r2-t2
  ruleset: odyssey-350
  round: 2
  table: 2
  scenario: overrun
  players: [di, bo]
  sides:
  - id: di
    players: [di]
  - id: bo
    players: [bo]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: di
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    di: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: di
    scores:
      di: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r2-t3:
  id: r2-t3
  ruleset: odyssey-350
  round: 2
  table: 3
  scenario: overrun
  players: [eve, fin]
  sides:
  - id: eve
    players: [eve]
  - id: fin
    players: [fin]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: eve
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    eve: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
    fin: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: eve
    scores:
      eve: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
      fin: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r2-t4:
  id: r2-t4
  ruleset: odyssey-350
  round: 2
  table: 4
  scenario: overrun
  players: [hal, gus]
  sides:
  - id: hal
    players: [hal]
  - id: gus
    players: [gus]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: hal
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    hal: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
    gus: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: hal
    scores:
      hal: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
      gus: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/ranking/matches/r1-t1/replay:
  steps:
  - seq: 11
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r1-t2/replay:
  steps:
  - seq: 12
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r1-t3/replay:
  steps:
  - seq: 13
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      fin: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r1-t4/replay:
  steps:
  - seq: 14
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      gus: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      hal: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r2-t1/replay:
  steps:
  - seq: 16
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r2-t2/replay:
  steps:
  - seq: 17
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r2-t3/replay:
  steps:
  - seq: 18
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      fin: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/matches/r2-t4/replay:
  steps:
  - seq: 19
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      hal: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      gus: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/ranking/rounds/1?as_of=10:
  number: 1
  stage: swiss
  scenario: king_of_the_hill
  matches:
  - id: r1-t1
    table: 1
    players: [ada, bo]
  - id: r1-t2
    table: 2
    players: [cy, di]
  - id: r1-t3
    table: 3
    players: [eve, fin]
  - id: r1-t4
    table: 4
    players: [gus, hal]
  byes: []
  slots: []
/tournaments/ranking/standings?as_of=14:
  as_of: 14
  head: 1c5a1bf4193298c8900f39650ff4dd11dd37c9b2747d9b055adf35742af2d78b
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 200
    strength_of_schedule: 0
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: fin, result: win, objective_points: 3, mov: 200, modified_win: false, disputed: false}
  - rank: 3
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 199.5
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: hal, result: win, objective_points: 3, mov: 199.5, modified_win: false, disputed: false}
  - rank: 4
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 10
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
  - rank: 5
    player: di
    name: Di
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 240
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 3, mov: 240, modified_win: false, disputed: false}
  - rank: 6
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: lot
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: eve, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
  - rank: 7
    player: hal
    name: Hal
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
  - rank: 8
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/ranking/rounds/2?as_of=15:
  number: 2
  stage: swiss
  scenario: overrun
  matches:
  - id: r2-t1
    table: 1
    players: [ada, cy]
  - id: r2-t2
    table: 2
    players: [di, bo]
  - id: r2-t3
    table: 3
    players: [eve, fin]
  - id: r2-t4
    table: 4
    players: [hal, gus]
  byes: []
  slots: []
/tournaments/ranking/standings?as_of=19:
  as_of: 19
  head: 83b085a54d1480e37c330dea77f59be595f9452695bef1f654516bcfd6e46e58
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 200
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: fin, result: win, objective_points: 3, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: fin, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 2
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 20
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: cy, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 240
    strength_of_schedule: 0.25
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 3, mov: 240, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0.75
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 5
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 199.5
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: hal, result: win, objective_points: 3, mov: 199.5, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: hal, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 6
    player: hal
    name: Hal
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 100
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: gus, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 7
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: eve, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 8
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0.75
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/ranking/standings?as_of=20:
  as_of: 20
  head: 8a44a576e6f67ff37e5fe6976052d76ed6972b0b62c143bff2539c6717f5939e
  final: false
  revision: null
  ranking: [objective_points, wins, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 200
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: fin, result: win, objective_points: 3, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: fin, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 240
    strength_of_schedule: 0.25
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 3, mov: 240, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 3
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0.75
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 199.5
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: hal, result: win, objective_points: 3, mov: 199.5, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: hal, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 20
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: cy, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
  - rank: 6
    player: hal
    name: Hal
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 100
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: gus, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 7
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: eve, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 8
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0.75
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/ranking/standings?as_of=21:
  as_of: 21
  head: 1ee612d7d1b4dd168a7938dd8e498e622d8ad47d01c8eaf47bd78faef08dd031
  final: false
  revision: null
  ranking: [mov, wins, objective_points, strength_of_schedule]
  rows:
  - rank: 1
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 240
    strength_of_schedule: 0.25
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 3, mov: 240, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 200
    strength_of_schedule: 0
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: fin, result: win, objective_points: 3, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: fin, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 3
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 199.5
    strength_of_schedule: 0.5
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: hal, result: win, objective_points: 3, mov: 199.5, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: hal, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: hal
    name: Hal
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 100
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: gus, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 5
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: eve, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 6
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0.75
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 7
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 20
    strength_of_schedule: 0.25
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: cy, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
  - rank: 8
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0.75
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/ranking/standings?as_of=22:
  as_of: 22
  head: f76419a9ec7146be4c9b870c85aa47011bf50bb997c2db55901a5a2c876e69e3
  final: false
  revision: null
  ranking: [strength_of_schedule, wins, objective_points, mov]
  rows:
  - rank: 1
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 100
    strength_of_schedule: 1
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: eve, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 2
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0.75
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 3
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0.75
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 199.5
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: hal, result: win, objective_points: 3, mov: 199.5, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: hal, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 5
    player: hal
    name: Hal
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 100
    strength_of_schedule: 0.5
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: loss, objective_points: 1, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t4, opponent: gus, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 6
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 20
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: cy, result: win, objective_points: 1, mov: 10, modified_win: false, disputed: false}
  - rank: 7
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 240
    strength_of_schedule: 0.25
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 3, mov: 240, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
  - rank: 8
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 200
    strength_of_schedule: 0
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: fin, result: win, objective_points: 3, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t3, opponent: fin, result: win, objective_points: 1, mov: 0, modified_win: false, disputed: false}
