/tournaments/penalties:
  id: penalties
  name: Penalties
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 28
  head: 227bee0cf951ed99a397ab9de7c669b62942eb1d8328bcf7a103316ba0eb860d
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
  round: 3
  list_deadline: null
  disputes: []
/tournaments/penalties/standings:
  as_of: 28
  head: 227bee0cf951ed99a397ab9de7c669b62942eb1d8328bcf7a103316ba0eb860d
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 5
    mov: 255
    strength_of_schedule: 0.16666666666666666
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 2
    byes: 0
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.3888888888888889
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.3333333333333333
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: null
    player: cy
    name: Cy
    status: disqualified
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 0.6666666666666666
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/matches/r1-t1:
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
  source: penalty
  outcome: double_loss
  winner: null
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    ada: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: null, mov: 200, pv_destroyed: null}
      bo: {objective_points: 3, destruction_bonus: null, mov: 90, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/penalties/matches/r1-t2:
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
  source: penalty
  outcome: win
  winner: di
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    cy: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
    di: {objective_points: 2, destruction_bonus: null, mov: 140, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      di: {objective_points: 1, destruction_bonus: null, mov: 140, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/penalties/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: overrun
  players: [eve, ada]
  sides:
  - id: eve
    players: [eve]
  - id: ada
    players: [ada]
  version: 1
  turn: 1
  status: finished
  source: penalty
  outcome: double_loss
  winner: null
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    eve: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
    ada: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: eve
    scores:
      eve: {objective_points: 4, destruction_bonus: null, mov: 250, pv_destroyed: null}
      ada: {objective_points: 0, destruction_bonus: null, mov: 10, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/penalties/matches/r2-t2:
  id: r2-t2
  ruleset: odyssey-350
  round: 2
  table: 2
  scenario: overrun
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
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    bo: {objective_points: 3, destruction_bonus: null, mov: 130, pv_destroyed: null}
    cy: {objective_points: 1, destruction_bonus: null, mov: 20, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: bo
    scores:
      bo: {objective_points: 3, destruction_bonus: null, mov: 130, pv_destroyed: null}
      cy: {objective_points: 1, destruction_bonus: null, mov: 20, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/penalties/matches/r3-t1:
  id: r3-t1
  ruleset: odyssey-350
  round: 3
  table: 1
  scenario: head_hunter
  players: [eve, di]
  sides:
  - id: eve
    players: [eve]
  - id: di
    players: [di]
  version: 0
  turn: 1
  status: pending
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
  deployments: null
  logged: null
  slip: null
  ruling: null
  disagreements: []
/tournaments/penalties/matches/r3-t2:
  id: r3-t2
  ruleset: odyssey-350
  round: 3
  table: 2
  scenario: head_hunter
  players: [ada, cy]
  sides:
  - id: ada
    players: [ada]
  - id: cy
    players: [cy]
  version: 0
  turn: 1
  status: finished
  source: penalty
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    ada: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
    cy: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip: null
  ruling: null
  disagreements: []
/tournaments/penalties/matches/r1-t1/replay:
  steps:
  - seq: 8
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 22
    type: penalty_issued
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: penalty_issued
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/penalties/matches/r1-t2/replay:
  steps:
  - seq: 9
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 23
    type: penalty_issued
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/penalties/matches/r2-t1/replay:
  steps:
  - seq: 11
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 26
    type: penalty_issued
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 27
    type: penalty_issued
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 14
    type: penalty_issued
    status: voided
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 15, restores: false}
  - seq: 16
    type: penalty_issued
    status: voided
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 17, restores: false}
/tournaments/penalties/matches/r2-t2/replay:
  steps:
  - seq: 12
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/penalties/matches/r3-t1/replay:
  steps: []
  set_aside:
  - seq: 14
    type: penalty_issued
    status: voided
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 15, restores: false}
  - seq: 16
    type: penalty_issued
    status: voided
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 17, restores: false}
  - seq: 18
    type: penalty_issued
    status: voided
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 19, restores: false}
/tournaments/penalties/matches/r3-t2/replay:
  steps:
  - seq: 25
    type: penalty_issued
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/penalties/rounds/1?as_of=7:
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
  byes: [eve]
  slots: []
/tournaments/penalties/rounds/2?as_of=10:
  number: 2
  stage: swiss
  scenario: overrun
  matches:
  - id: r2-t1
    table: 1
    players: [eve, ada]
  - id: r2-t2
    table: 2
    players: [bo, cy]
  byes: [di]
  slots: []
/tournaments/penalties/rounds/3?as_of=13:
  number: 3
  stage: swiss
  scenario: head_hunter
  matches:
  - id: r3-t1
    table: 1
    players: [eve, di]
  - id: r3-t2
    table: 2
    players: [ada, cy]
  byes: [bo]
  slots: []
/tournaments/penalties/standings?as_of=14:
  as_of: 14
  head: fd3b7dd6d02466290d701decca6cab6b9755dc454f235e7b0bd25238929a20d8
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 8
    mov: 345
    strength_of_schedule: 0.75
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 3, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 1
    objective_points: 6
    mov: 325
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 2
    objective_points: 5
    mov: 390
    strength_of_schedule: 0.4166666666666667
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 1, mov: 140, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: eve, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 5
    mov: 170
    strength_of_schedule: 0.6666666666666666
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: 5
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 2
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.8333333333333334
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=16:
  as_of: 16
  head: 0f6c56e5e172a5ce16d4965f37c18eb22b333be0af80eac4a690122385c110a2
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 8
    mov: 345
    strength_of_schedule: 0.75
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 3, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 1
    objective_points: 6
    mov: 325
    strength_of_schedule: 0.3333333333333333
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 2
    objective_points: 5
    mov: 390
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 1, mov: 140, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: eve, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 5
    mov: 170
    strength_of_schedule: 0.6666666666666666
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: null
    player: eve
    name: Eve
    status: disqualified
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0.8333333333333334
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=18:
  as_of: 18
  head: f420096fc811c5df98e11c08c9cafa406aed17cf24111160bd0b03ea8d0a7e89
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 8
    mov: 345
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 3, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 2
    objective_points: 5
    mov: 390
    strength_of_schedule: 0.5833333333333334
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 1, mov: 140, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: eve, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 5
    mov: 170
    strength_of_schedule: 0.6666666666666666
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: 4
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 210
    strength_of_schedule: 0.6666666666666666
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
  - rank: null
    player: eve
    name: Eve
    status: disqualified
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 6
    mov: 375
    strength_of_schedule: 0.5833333333333334
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=20:
  as_of: 20
  head: e0f5b37b74c372f0d3f224995b38132316502760bf8c179bf2976ec6c73683df
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 8
    mov: 345
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 3, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 6
    mov: 375
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
  - rank: 3
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 5
    mov: 170
    strength_of_schedule: 0.5833333333333334
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: 4
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 210
    strength_of_schedule: 0.8333333333333334
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 200, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
  - rank: 5
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 3
    mov: 265
    strength_of_schedule: 0.5
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 1, mov: 140, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
/tournaments/penalties/standings?as_of=22:
  as_of: 22
  head: c941a65523cef772e353bec7d446b40ac397bd4d8608a60ee3fe0f9c124458ca
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 3
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 8
    mov: 380
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: win, objective_points: 3, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 6
    mov: 375
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
  - rank: 3
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 5
    mov: 170
    strength_of_schedule: 0.75
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: 4
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 3
    mov: 265
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 1, mov: 140, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=23:
  as_of: 23
  head: 75c2716f8097bac2d5e83cff64bbe8c34dcf6d1d42a05ae71fb593326d8a7914
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 3
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 8
    mov: 380
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: win, objective_points: 3, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 6
    mov: 375
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=24:
  as_of: 24
  head: d24c9ec4c27881b6c35727afcdfadc3f8b0fc6e21a4b5ce36dbf9898961f4134
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 3
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 8
    mov: 380
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: win, objective_points: 3, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 6
    mov: 375
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=25:
  as_of: 25
  head: 8c8c7132ae5ff163a298157fcbfeefd02a3968fbdf578d8d28f6163f4264a931
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 3
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 8
    mov: 380
    strength_of_schedule: 0.16666666666666666
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: win, objective_points: 3, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 6
    mov: 375
    strength_of_schedule: 0.3333333333333333
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 2
    byes: 0
    modified_wins: 1
    objective_points: 2
    mov: 135
    strength_of_schedule: 0.6666666666666666
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: null
    player: cy
    name: Cy
    status: disqualified
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 0.7777777777777778
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=26:
  as_of: 26
  head: 154125ba613c301eedb7272d17a82d090c67826d0de1f8811e053bfeb713a9e3
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 3
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 8
    mov: 380
    strength_of_schedule: 0.3333333333333333
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: win, objective_points: 3, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 1
    byes: 0
    modified_wins: 2
    objective_points: 4
    mov: 250
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.6666666666666666
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: null
    player: cy
    name: Cy
    status: disqualified
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 0.8888888888888888
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=27:
  as_of: 27
  head: 872c37e94f6e9139551bd9e2c25cbbf5fb476e55c16b6af090e7fbc2673e4d8d
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 3
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 8
    mov: 380
    strength_of_schedule: 0.16666666666666666
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: win, objective_points: 3, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 2
    byes: 0
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.5
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.3333333333333333
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: null
    player: cy
    name: Cy
    status: disqualified
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 0.7777777777777778
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/penalties/standings?as_of=28:
  as_of: 28
  head: 227bee0cf951ed99a397ab9de7c669b62942eb1d8328bcf7a103316ba0eb860d
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 5
    mov: 255
    strength_of_schedule: 0.16666666666666666
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 3, mov: 130, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 265
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: win, objective_points: 2, mov: 140, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 2
    byes: 0
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.3888888888888889
    separated_by: strength_of_schedule
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 4
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 1
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0.3333333333333333
    separated_by: disqualification
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: null
    player: cy
    name: Cy
    status: disqualified
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 20
    strength_of_schedule: 0.6666666666666666
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: bo, result: loss, objective_points: 1, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
