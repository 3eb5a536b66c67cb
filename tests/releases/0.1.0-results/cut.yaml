/tournaments/cut:
  id: cut
  name: Cut
  ruleset: odyssey-350
  final: true
  revisions:
  - {revision: 1, seq: 33, finalized_at: '2026-12-26T11:12:56.116866Z'}
  as_of: 33
  head: 4bc19b9bcd8159b8adfc2dd072d72f7ac2edf885d219001de7f978d809fb2563
  ignored: []
  level: tournament
  settings:
    ranking: [wins, objective_points, mov, strength_of_schedule]
    half_pv: exact
    swiss_rounds: 1
    cut_size: 8
    seed: 7
    private: false
    starts_at: null
    lists_due: null
  plan: {swiss_rounds: 1, cut_size: 8}
  round: 4
  list_deadline: null
  disputes: []
/tournaments/cut/standings:
  as_of: 33
  head: 4bc19b9bcd8159b8adfc2dd072d72f7ac2edf885d219001de7f978d809fb2563
  final: true
  revision: 1
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 80
    strength_of_schedule: 0
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: ivy, result: win, objective_points: 4, mov: 80, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: ivy, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 4, stage: cut, match: r4-t1, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 2
    player: cy
    name: Cy
    status: dropped
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 70
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: hal, result: win, objective_points: 4, mov: 70, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: hal, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t2, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 3
    player: jo
    name: Jo
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 1
    separated_by: podium_bar
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t1, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 4
    player: di
    name: Di
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 60
    strength_of_schedule: 0
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: win, objective_points: 4, mov: 60, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: eve, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t1, opponent: jo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 4, stage: cut, match: r4-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 90
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: jo, result: win, objective_points: 4, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: jo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 6
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: fin, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 7
    player: hal
    name: Hal
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 20
    strength_of_schedule: 1
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: cy, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 8
    player: ivy
    name: Ivy
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: bo, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: bo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 9
    player: fin
    name: Fin
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 40
    strength_of_schedule: 1
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: eve, result: loss, objective_points: 0, mov: 40, modified_win: false, disputed: false}
  - rank: 10
    player: gus
    name: Gus
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 30
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: di, result: loss, objective_points: 0, mov: 30, modified_win: false, disputed: false}
/tournaments/cut/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: king_of_the_hill
  players: [ada, jo]
  sides:
  - id: ada
    players: [ada]
  - id: jo
    players: [jo]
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
    ada: {objective_points: 4, destruction_bonus: null, mov: 90, pv_destroyed: null}
    jo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: null, mov: 90, pv_destroyed: null}
      jo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r1-t2:
  id: r1-t2
  ruleset: odyssey-350
  round: 1
  table: 2
  scenario: king_of_the_hill
  players: [bo, ivy]
  sides:
  - id: bo
    players: [bo]
  - id: ivy
    players: [ivy]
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
    bo: {objective_points: 4, destruction_bonus: null, mov: 80, pv_destroyed: null}
    ivy: {objective_points: 0, destruction_bonus: null, mov: 10, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: bo
    scores:
      bo: {objective_points: 4, destruction_bonus: null, mov: 80, pv_destroyed: null}
      ivy: {objective_points: 0, destruction_bonus: null, mov: 10, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r1-t3:
  id: r1-t3
  ruleset: odyssey-350
  round: 1
  table: 3
  scenario: king_of_the_hill
  players: [cy, hal]
  sides:
  - id: cy
    players: [cy]
  - id: hal
    players: [hal]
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
    cy: {objective_points: 4, destruction_bonus: null, mov: 70, pv_destroyed: null}
    hal: {objective_points: 0, destruction_bonus: null, mov: 20, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 70, pv_destroyed: null}
      hal: {objective_points: 0, destruction_bonus: null, mov: 20, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r1-t4:
  id: r1-t4
  ruleset: odyssey-350
  round: 1
  table: 4
  scenario: king_of_the_hill
  players: [di, gus]
  sides:
  - id: di
    players: [di]
  - id: gus
    players: [gus]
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
    di: {objective_points: 4, destruction_bonus: null, mov: 60, pv_destroyed: null}
    gus: {objective_points: 0, destruction_bonus: null, mov: 30, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 60, pv_destroyed: null}
      gus: {objective_points: 0, destruction_bonus: null, mov: 30, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r1-t5:
  id: r1-t5
  ruleset: odyssey-350
  round: 1
  table: 5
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
    eve: {objective_points: 4, destruction_bonus: null, mov: 50, pv_destroyed: null}
    fin: {objective_points: 0, destruction_bonus: null, mov: 40, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: eve
    scores:
      eve: {objective_points: 4, destruction_bonus: null, mov: 50, pv_destroyed: null}
      fin: {objective_points: 0, destruction_bonus: null, mov: 40, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: overrun
  players: [ada, jo]
  sides:
  - id: ada
    players: [ada]
  - id: jo
    players: [jo]
  version: 2
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    jo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: jo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      jo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
  ruling:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      jo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  disagreements: []
/tournaments/cut/matches/r2-t2:
  id: r2-t2
  ruleset: odyssey-350
  round: 2
  table: 2
  scenario: overrun
  players: [di, eve]
  sides:
  - id: di
    players: [di]
  - id: eve
    players: [eve]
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
    eve: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      eve: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r2-t3:
  id: r2-t3
  ruleset: odyssey-350
  round: 2
  table: 3
  scenario: overrun
  players: [bo, ivy]
  sides:
  - id: bo
    players: [bo]
  - id: ivy
    players: [ivy]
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
    bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    ivy: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: bo
    scores:
      bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      ivy: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r2-t4:
  id: r2-t4
  ruleset: odyssey-350
  round: 2
  table: 4
  scenario: overrun
  players: [cy, hal]
  sides:
  - id: cy
    players: [cy]
  - id: hal
    players: [hal]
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
    hal: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      hal: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r3-t1:
  id: r3-t1
  ruleset: odyssey-350
  round: 3
  table: 1
  scenario: head_hunter
  players: [di, jo]
  sides:
  - id: di
    players: [di]
  - id: jo
    players: [jo]
  version: 2
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: di
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    jo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      jo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  ruling:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      jo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  disagreements: []
/tournaments/cut/matches/r3-t2:
  id: r3-t2
  ruleset: odyssey-350
  round: 3
  table: 2
  scenario: head_hunter
  players: [bo, cy]
  sides:
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 0
  turn: 1
  status: finished
  source: walkover
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    bo: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
    cy: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments: null
  logged: null
  slip: null
  ruling: null
  disagreements: []
/tournaments/cut/matches/r4-t1:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: point_capture
  players: [bo, di]
  sides:
  - id: bo
    players: [bo]
  - id: di
    players: [di]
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
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
    di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
  deployments: null
  logged: null
  slip:
    winner: di
    scores:
      bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/cut/matches/r1-t1/replay:
  steps:
  - seq: 13
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      jo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r1-t2/replay:
  steps:
  - seq: 14
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ivy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r1-t3/replay:
  steps:
  - seq: 15
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      hal: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r1-t4/replay:
  steps:
  - seq: 16
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      gus: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r1-t5/replay:
  steps:
  - seq: 17
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      fin: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r2-t1/replay:
  steps:
  - seq: 21
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      jo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: result_ruled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      jo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r2-t2/replay:
  steps:
  - seq: 22
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      eve: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r2-t3/replay:
  steps:
  - seq: 23
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ivy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r2-t4/replay:
  steps:
  - seq: 24
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      hal: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r3-t1/replay:
  steps:
  - seq: 26
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      jo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 29
    type: result_ruled
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      jo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r3-t2/replay:
  steps:
  - seq: 27
    type: player_dropped
    status: counts
    turn: 1
    scores:
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/matches/r4-t1/replay:
  steps:
  - seq: 31
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/cut/rounds/1?as_of=12:
  number: 1
  stage: swiss
  scenario: king_of_the_hill
  matches:
  - id: r1-t1
    table: 1
    players: [ada, jo]
  - id: r1-t2
    table: 2
    players: [bo, ivy]
  - id: r1-t3
    table: 3
    players: [cy, hal]
  - id: r1-t4
    table: 4
    players: [di, gus]
  - id: r1-t5
    table: 5
    players: [eve, fin]
  byes: []
  slots: []
/tournaments/cut/rounds/2?as_of=20:
  number: 2
  stage: cut
  scenario: overrun
  matches:
  - id: r2-t1
    table: 1
    players: [ada, jo]
  - id: r2-t2
    table: 2
    players: [di, eve]
  - id: r2-t3
    table: 3
    players: [bo, ivy]
  - id: r2-t4
    table: 4
    players: [cy, hal]
  byes: []
  slots: [ada, jo, di, eve, bo, ivy, cy, hal]
/tournaments/cut/standings?as_of=24:
  as_of: 24
  head: 2e9b79c86b7c119790757d2e39756714d2b50e91f46c7cb1f5a6db4ff161b18d
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 80
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: ivy, result: win, objective_points: 4, mov: 80, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: ivy, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 2
    player: cy
    name: Cy
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 70
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: hal, result: win, objective_points: 4, mov: 70, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: hal, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 3
    player: di
    name: Di
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 60
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: win, objective_points: 4, mov: 60, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: eve, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 4
    player: jo
    name: Jo
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 1
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: ada, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 90
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: jo, result: win, objective_points: 4, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: jo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 6
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: fin, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 7
    player: hal
    name: Hal
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 20
    strength_of_schedule: 1
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: cy, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 8
    player: ivy
    name: Ivy
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: bo, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: bo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 9
    player: fin
    name: Fin
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 40
    strength_of_schedule: 1
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: eve, result: loss, objective_points: 0, mov: 40, modified_win: false, disputed: false}
  - rank: 10
    player: gus
    name: Gus
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 30
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: di, result: loss, objective_points: 0, mov: 30, modified_win: false, disputed: false}
/tournaments/cut/rounds/3?as_of=25:
  number: 3
  stage: cut
  scenario: head_hunter
  matches:
  - id: r3-t1
    table: 1
    players: [di, jo]
  - id: r3-t2
    table: 2
    players: [bo, cy]
  byes: []
  slots: [jo, di, bo, cy]
/tournaments/cut/standings?as_of=28:
  as_of: 28
  head: 5b261bc7ab376247bcecf4fc72c89102cf4005d0765aec73cefd7da71b549a8d
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 80
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: ivy, result: win, objective_points: 4, mov: 80, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: ivy, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: di
    name: Di
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 60
    strength_of_schedule: 0
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: win, objective_points: 4, mov: 60, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: eve, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t1, opponent: jo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 3
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 90
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: jo, result: win, objective_points: 4, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: jo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 4
    player: cy
    name: Cy
    status: dropped
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 70
    strength_of_schedule: 0
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: hal, result: win, objective_points: 4, mov: 70, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: hal, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t2, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 5
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: fin, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 6
    player: hal
    name: Hal
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 20
    strength_of_schedule: 1
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: cy, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 7
    player: ivy
    name: Ivy
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: bo, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: bo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 8
    player: jo
    name: Jo
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 1
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t1, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 9
    player: fin
    name: Fin
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 40
    strength_of_schedule: 1
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: eve, result: loss, objective_points: 0, mov: 40, modified_win: false, disputed: false}
  - rank: 10
    player: gus
    name: Gus
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 30
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: di, result: loss, objective_points: 0, mov: 30, modified_win: false, disputed: false}
/tournaments/cut/rounds/4?as_of=30:
  number: 4
  stage: cut
  scenario: point_capture
  matches:
  - id: r4-t1
    table: 1
    players: [bo, di]
  byes: []
  slots: [di, bo]
/tournaments/cut/standings?as_of=31:
  as_of: 31
  head: 4cd6474107ce5bb554edb2d44614734ff573b6c445fbc729d139ab9c583db553
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: di
    name: Di
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 60
    strength_of_schedule: 0
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: gus, result: win, objective_points: 4, mov: 60, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: eve, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t1, opponent: jo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 4, stage: cut, match: r4-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 80
    strength_of_schedule: 0
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: ivy, result: win, objective_points: 4, mov: 80, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: ivy, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t2, opponent: cy, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 4, stage: cut, match: r4-t1, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 3
    player: cy
    name: Cy
    status: dropped
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 70
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: hal, result: win, objective_points: 4, mov: 70, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: hal, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t2, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
  - rank: 4
    player: jo
    name: Jo
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 1
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 3, stage: cut, match: r3-t1, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 5
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 90
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: jo, result: win, objective_points: 4, mov: 90, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t1, opponent: jo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 6
    player: eve
    name: Eve
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 50
    strength_of_schedule: 0
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: fin, result: win, objective_points: 4, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 7
    player: hal
    name: Hal
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 20
    strength_of_schedule: 1
    separated_by: seed
    rounds:
    - {round: 1, stage: swiss, match: r1-t3, opponent: cy, result: loss, objective_points: 0, mov: 20, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t4, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 8
    player: ivy
    name: Ivy
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 10
    strength_of_schedule: 1
    separated_by: cut
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: bo, result: loss, objective_points: 0, mov: 10, modified_win: false, disputed: false}
    - {round: 2, stage: cut, match: r2-t3, opponent: bo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 9
    player: fin
    name: Fin
    status: dropped
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 40
    strength_of_schedule: 1
    separated_by: mov
    rounds:
    - {round: 1, stage: swiss, match: r1-t5, opponent: eve, result: loss, objective_points: 0, mov: 40, modified_win: false, disputed: false}
  - rank: 10
    player: gus
    name: Gus
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 30
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t4, opponent: di, result: loss, objective_points: 0, mov: 30, modified_win: false, disputed: false}
