/tournaments/attendance:
  id: attendance
  name: Attendance
  ruleset: odyssey-350
  final: true
  revisions:
  - {revision: 1, seq: 28, finalized_at: '2026-12-26T11:12:55.602349Z'}
  - {revision: 2, seq: 31, finalized_at: '2026-12-26T11:12:55.624730Z'}
  as_of: 31
  head: 281c820f7326cec0e7c1f9de07455f0271e76549eb4fccbd3ab69fbf33897c1e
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
/tournaments/attendance/standings:
  as_of: 31
  head: 281c820f7326cec0e7c1f9de07455f0271e76549eb4fccbd3ab69fbf33897c1e
  final: true
  revision: 2
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada Kell
    status: active
    wins: 3
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 11
    mov: 420
    strength_of_schedule: 0.2222222222222222
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 3, mov: 120, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1.3, opponent: eve, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 2
    player: cy
    name: Cy
    status: active
    wins: 2
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 6
    mov: 250
    strength_of_schedule: 0.3888888888888889
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 2, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2.3, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 3
    player: eve
    name: Eve
    status: dropped
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 2
    objective_points: 5
    mov: 300
    strength_of_schedule: 0.8333333333333334
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1.3, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 4
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 6
    mov: 240
    strength_of_schedule: 0.3333333333333333
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 2, mov: 90, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t3.2, opponent: fin, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 5
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 6
    player: bo
    name: Bo
    status: dropped
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 120
    strength_of_schedule: 0.8888888888888888
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2.3, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 7
    player: fin
    name: Fin
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 50
    strength_of_schedule: 0.5
    separated_by: null
    rounds:
    - {round: 3, stage: swiss, match: r3-t3.2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
/tournaments/attendance/matches/r1-t1:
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
    ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r1-t2:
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
    cy: {objective_points: 2, destruction_bonus: null, mov: 100, pv_destroyed: null}
    di: {objective_points: 2, destruction_bonus: null, mov: 90, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: cy
    scores:
      cy: {objective_points: 2, destruction_bonus: null, mov: 100, pv_destroyed: null}
      di: {objective_points: 2, destruction_bonus: null, mov: 90, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: overrun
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
    ada: {objective_points: 3, destruction_bonus: null, mov: 120, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 20, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 3, destruction_bonus: null, mov: 120, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 20, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r2-t2:
  id: r2-t2
  ruleset: odyssey-350
  round: 2
  table: 2
  scenario: overrun
  players: [eve, cy]
  sides:
  - id: eve
    players: [eve]
  - id: cy
    players: [cy]
  version: 1
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: eve
  decided_by: forfeit
  ignored: []
  notes: []
  ending: forfeit
  scores:
    eve: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
    cy: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
  deployments: null
  logged:
    winner: eve
    scores:
      eve: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
      cy: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r3-t1.3:
  id: r3-t1.3
  ruleset: odyssey-350
  round: 3
  table: 1
  scenario: head_hunter
  players: [ada, eve]
  sides:
  - id: ada
    players: [ada]
  - id: eve
    players: [eve]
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
    ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    eve: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      eve: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r3-t2.3:
  id: r3-t2.3
  ruleset: odyssey-350
  round: 3
  table: 2
  scenario: head_hunter
  players: [cy, bo]
  sides:
  - id: cy
    players: [cy]
  - id: bo
    players: [bo]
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
    cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r3-t3.2:
  id: r3-t3.2
  ruleset: odyssey-350
  round: 3
  table: 3
  scenario: head_hunter
  players: [di, fin]
  sides:
  - id: di
    players: [di]
  - id: fin
    players: [fin]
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
    di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    fin: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      fin: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/attendance/matches/r1-t1/replay:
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
  set_aside: []
/tournaments/attendance/matches/r1-t2/replay:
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
  set_aside: []
/tournaments/attendance/matches/r2-t1/replay:
  steps:
  - seq: 12
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/attendance/matches/r2-t2/replay:
  steps:
  - seq: 13
    type: match_forfeited
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
      cy: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/attendance/matches/r3-t1.3/replay:
  steps:
  - seq: 22
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/attendance/matches/r3-t2.3/replay:
  steps:
  - seq: 24
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/attendance/matches/r3-t3.2/replay:
  steps:
  - seq: 26
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      fin: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/attendance/rounds/1?as_of=7:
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
/tournaments/attendance/rounds/2?as_of=11:
  number: 2
  stage: swiss
  scenario: overrun
  matches:
  - id: r2-t1
    table: 1
    players: [ada, bo]
  - id: r2-t2
    table: 2
    players: [eve, cy]
  byes: []
  slots: []
/tournaments/attendance/standings?as_of=13:
  as_of: 13
  head: a0c442716a560a9d20acbd3cc914d104b6e4017d8700601f3f8bde9ce1f66e73
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 7
    mov: 270
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 3, mov: 120, modified_win: false, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 250
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: cy
    name: Cy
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
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 2, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: di
    name: Di
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 90
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 2, mov: 90, modified_win: false, disputed: false}
  - rank: 5
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 70
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
/tournaments/attendance/rounds/3?as_of=14:
  number: 3
  stage: swiss
  scenario: head_hunter
  matches:
  - id: r3-t1.3
    table: 1
    players: [ada, eve]
  - id: r3-t2.3
    table: 2
    players: [cy, bo]
  - id: r3-t3.2
    table: 3
    players: [di, fin]
  byes: [gus]
  slots: []
/tournaments/attendance/rounds/3?as_of=18:
  number: 3
  stage: swiss
  scenario: head_hunter
  matches:
  - id: r3-t1.3
    table: 1
    players: [ada, eve]
  - id: r3-t2.3
    table: 2
    players: [cy, bo]
  - id: r3-t3.2
    table: 3
    players: [di, fin]
  byes: [gus]
  slots: []
/tournaments/attendance/standings?as_of=18:
  as_of: 18
  head: 4a571e2586aced6f1f53d28bef6dba8b665241d538e12469416ff714b50b9d58
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 7
    mov: 270
    strength_of_schedule: 0
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 3, mov: 120, modified_win: false, disputed: false}
  - rank: 2
    player: eve
    name: Eve
    status: active
    wins: 2
    losses: 0
    byes: 1
    modified_wins: 2
    objective_points: 4
    mov: 250
    strength_of_schedule: 0.5
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 3
    player: cy
    name: Cy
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
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 2, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: di
    name: Di
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 90
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 2, mov: 90, modified_win: false, disputed: false}
  - rank: 5
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 70
    strength_of_schedule: 1
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
  - rank: 6
    player: fin
    name: Fin
    status: active
    wins: 0
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0
    separated_by: lot
    rounds: []
  - rank: 7
    player: gus
    name: Gus
    status: active
    wins: 0
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0
    separated_by: null
    rounds: []
/tournaments/attendance/rounds/3?as_of=21:
  number: 3
  stage: swiss
  scenario: head_hunter
  matches:
  - id: r3-t1.3
    table: 1
    players: [ada, eve]
  - id: r3-t2.3
    table: 2
    players: [cy, bo]
  - id: r3-t3.2
    table: 3
    players: [di, fin]
  byes: [gus]
  slots: []
/tournaments/attendance/standings?as_of=28:
  as_of: 28
  head: e676824328b40ce637235dac780047c9d462885a98af442390ea8c0e5793786f
  final: true
  revision: 1
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 3
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 11
    mov: 420
    strength_of_schedule: 0.2222222222222222
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 3, mov: 120, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1.3, opponent: eve, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 2
    player: cy
    name: Cy
    status: active
    wins: 2
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 6
    mov: 250
    strength_of_schedule: 0.3888888888888889
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: win, objective_points: 2, mov: 100, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: eve, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2.3, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 3
    player: eve
    name: Eve
    status: dropped
    wins: 2
    losses: 1
    byes: 1
    modified_wins: 2
    objective_points: 5
    mov: 300
    strength_of_schedule: 0.8333333333333334
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1.3, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 4
    player: di
    name: Di
    status: active
    wins: 1
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 6
    mov: 240
    strength_of_schedule: 0.3333333333333333
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: cy, result: loss, objective_points: 2, mov: 90, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t3.2, opponent: fin, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 5
    player: gus
    name: Gus
    status: active
    wins: 1
    losses: 0
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 3, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 6
    player: bo
    name: Bo
    status: dropped
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 120
    strength_of_schedule: 0.8888888888888888
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t2.3, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 7
    player: fin
    name: Fin
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 50
    strength_of_schedule: 0.5
    separated_by: null
    rounds:
    - {round: 3, stage: swiss, match: r3-t3.2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
