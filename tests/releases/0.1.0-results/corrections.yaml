/tournaments/corrections:
  id: corrections
  name: Corrections
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 57
  head: 7fa3125b314a2ad879220a8bef21e04ee2ba86c0ac89ca6b040415ae9c86e012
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
  round: 6
  list_deadline: null
  disputes: []
/tournaments/corrections/standings:
  as_of: 57
  head: 7fa3125b314a2ad879220a8bef21e04ee2ba86c0ac89ca6b040415ae9c86e012
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 3
    losses: 3
    byes: 0
    modified_wins: 1
    objective_points: 6
    mov: 703
    strength_of_schedule: 0.3333333333333333
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: loss, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: win, objective_points: 1, mov: 186, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: bo, result: loss, objective_points: 1, mov: 5, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: bo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 6, stage: swiss, match: r6-t1, opponent: bo, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 4
    byes: 0
    modified_wins: 0
    objective_points: 5
    mov: 603
    strength_of_schedule: 0.5
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: ada, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 6, stage: swiss, match: r6-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/corrections/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: domination
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 8
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
    bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r3-t1:
  id: r3-t1
  ruleset: odyssey-350
  round: 3
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored:
  - {seq: 27, code: bunker_down}
  - {seq: 28, code: unit_already_destroyed}
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r4-t1:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 14
  turn: 1
  status: finished
  source: ruling
  outcome: double_loss
  winner: null
  decided_by: null
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 5, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip:
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 250, pv_destroyed: null}
  ruling:
    winner: null
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  disagreements:
  - {figure: winner, player: null, slip: bo, log: ada}
  - {figure: mov, player: bo, slip: 250, log: 151}
/tournaments/corrections/matches/r5-t1:
  id: r5-t1
  ruleset: odyssey-350
  round: 5
  table: 1
  scenario: bunkers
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
  ending: null
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
    bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged: null
  slip:
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r6-t1:
  id: r6-t1
  ruleset: odyssey-350
  round: 6
  table: 1
  scenario: bunkers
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
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: forfeit
  scores:
    ada: {objective_points: 2, destruction_bonus: null, mov: 125, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
  slip:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: null, mov: 125, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 0, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r1-t1/replay:
  steps:
  - seq: 7
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 8
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 9
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 12, restores: false}
    - {seq: 13, restores: true}
  - seq: 10
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/corrections/matches/r2-t1/replay:
  steps:
  - seq: 15
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 16
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 21
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: 17
    corrections: []
  - seq: 17
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 18
    type: objective_claimed
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 19
    type: time_expired
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 20
    type: unit_destroyed
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: 17
    corrections:
    - {seq: 22, restores: false}
/tournaments/corrections/matches/r3-t1/replay:
  steps:
  - seq: 24
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 25
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 31
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: 26
    corrections: []
  - seq: 32
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: 26
    corrections: []
  - seq: 29
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 26
    type: bunker_hit
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 30, restores: false}
  - seq: 27
    type: bunker_hit
    status: ignored
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: unit_crippled
    status: ignored
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
/tournaments/corrections/matches/r4-t1/replay:
  steps:
  - seq: 34
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 35
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 36
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 37
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 38
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 45
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 46
    type: result_ruled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 47
    type: result_ruled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 39
    type: slip_submitted
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 40, restores: false}
  - seq: 41
    type: slip_submitted
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 42, restores: false}
  - seq: 43
    type: slip_submitted
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 44, restores: false}
/tournaments/corrections/matches/r5-t1/replay:
  steps:
  - seq: 49
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 50
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 51
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 52
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/corrections/matches/r6-t1/replay:
  steps:
  - seq: 54
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 55
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 56
    type: match_forfeited
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 57
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/corrections/matches/r1-t1?as_of=11:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 5
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r1-t1?as_of=12:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 6
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: bunker_damage
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r2-t1?as_of=19:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: domination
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
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r2-t1?as_of=21:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: domination
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: complete_destruction
  ignored:
  - {seq: 18, code: play_ended}
  - {seq: 19, code: play_ended}
  notes: []
  ending: complete_destruction
  scores:
    ada: {objective_points: 1, destruction_bonus: 1, mov: 250, pv_destroyed: 99}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 1, mov: 250, pv_destroyed: 99}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r3-t1?as_of=29:
  id: r3-t1
  ruleset: odyssey-350
  round: 3
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 6
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: bunker_damage
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r4-t1?as_of=38:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 5
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/disputes?as_of=39:
  disputes: []
/tournaments/corrections/matches/r4-t1?as_of=39:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 6
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 169, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 150.5, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 169, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 150.5, pv_destroyed: null}
  ruling: null
  disagreements: []
/tournaments/corrections/matches/r4-t1?as_of=40:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/disputes?as_of=41:
  disputes:
  - match: r4-t1
    round: 4
    table: 1
    players: [ada, bo]
    disagreements:
    - {figure: mov, player: ada, slip: 169.5, log: 168.5}
/tournaments/corrections/matches/r4-t1?as_of=41:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 8
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 169.5, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 169.5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
  ruling: null
  disagreements:
  - {figure: mov, player: ada, slip: 169.5, log: 168.5}
/tournaments/corrections/matches/r4-t1?as_of=42:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/disputes?as_of=43:
  disputes:
  - match: r4-t1
    round: 4
    table: 1
    players: [ada, bo]
    disagreements:
    - {figure: objective_points, player: ada, slip: 2, log: 1}
    - {figure: mov, player: bo, slip: 150, log: 151}
/tournaments/corrections/matches/r4-t1?as_of=43:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 10
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 2, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 150, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 150, pv_destroyed: null}
  ruling: null
  disagreements:
  - {figure: objective_points, player: ada, slip: 2, log: 1}
  - {figure: mov, player: bo, slip: 150, log: 151}
/tournaments/corrections/matches/r4-t1?as_of=44:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 11
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/corrections/disputes?as_of=45:
  disputes:
  - match: r4-t1
    round: 4
    table: 1
    players: [ada, bo]
    disagreements:
    - {figure: winner, player: null, slip: bo, log: ada}
    - {figure: mov, player: bo, slip: 250, log: 151}
/tournaments/corrections/standings?as_of=45:
  as_of: 45
  head: ef1d8c4c66c0acd78054387ac49745da01013c53e75fde1ff58252270d73c766
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 2
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 3
    mov: 691.5
    strength_of_schedule: 0.5
    separated_by: objective_points
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: loss, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: win, objective_points: 1, mov: 186, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: bo, result: loss, objective_points: 1, mov: 168.5, modified_win: false, disputed: true}
  - rank: 2
    player: bo
    name: Bo
    status: active
    wins: 2
    losses: 2
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 703
    strength_of_schedule: 0.5
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: ada, result: win, objective_points: 0, mov: 250, modified_win: false, disputed: true}
/tournaments/corrections/matches/r4-t1?as_of=45:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 12
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 250, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip:
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 250, pv_destroyed: null}
  ruling: null
  disagreements:
  - {figure: winner, player: null, slip: bo, log: ada}
  - {figure: mov, player: bo, slip: 250, log: 151}
/tournaments/corrections/matches/r4-t1?as_of=46:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: bunkers
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 13
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 3, destruction_bonus: null, mov: 10, pv_destroyed: null}
    bo: {objective_points: 3, destruction_bonus: null, mov: 20, pv_destroyed: null}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip:
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 250, pv_destroyed: null}
  ruling:
    winner: ada
    scores:
      ada: {objective_points: 3, destruction_bonus: null, mov: 10, pv_destroyed: null}
      bo: {objective_points: 3, destruction_bonus: null, mov: 20, pv_destroyed: null}
  disagreements:
  - {figure: winner, player: null, slip: bo, log: ada}
  - {figure: mov, player: bo, slip: 250, log: 151}
