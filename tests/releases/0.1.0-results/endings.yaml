/tournaments/endings:
  id: endings
  name: Endings
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 97
  head: 423b0309a2aa5633f322a3a1624bd6106c75cfb8b9ef7681bb8bbe08dfb6cd20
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
  round: 15
  list_deadline: null
  disputes: []
/tournaments/endings/standings:
  as_of: 97
  head: 423b0309a2aa5633f322a3a1624bd6106c75cfb8b9ef7681bb8bbe08dfb6cd20
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
    status: active
    wins: 10
    losses: 5
    byes: 0
    modified_wins: 1
    objective_points: 8
    mov: 2227
    strength_of_schedule: 0.3333333333333333
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 3, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: win, objective_points: 1, mov: 250, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: ada, result: win, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: ada, result: win, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 6, stage: swiss, match: r6-t1, opponent: ada, result: win, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 7, stage: swiss, match: r7-t1, opponent: ada, result: win, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 8, stage: swiss, match: r8-t1, opponent: ada, result: win, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 9, stage: swiss, match: r9-t1, opponent: ada, result: win, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 10, stage: swiss, match: r10-t1, opponent: ada, result: loss, objective_points: 0, mov: 121, modified_win: false, disputed: false}
    - {round: 11, stage: swiss, match: r11-t1, opponent: ada, result: win, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 12, stage: swiss, match: r12-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 13, stage: swiss, match: r13-t1, opponent: ada, result: win, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 14, stage: swiss, match: r14-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 15, stage: swiss, match: r15-t1, opponent: ada, result: win, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: ada
    name: Ada
    status: active
    wins: 5
    losses: 10
    byes: 0
    modified_wins: 0
    objective_points: 10
    mov: 2649
    strength_of_schedule: 0.6666666666666666
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 1, mov: 250, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: loss, objective_points: 0, mov: 250, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: bo, result: loss, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: bo, result: loss, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 6, stage: swiss, match: r6-t1, opponent: bo, result: loss, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 7, stage: swiss, match: r7-t1, opponent: bo, result: loss, objective_points: 0, mov: 121, modified_win: false, disputed: false}
    - {round: 8, stage: swiss, match: r8-t1, opponent: bo, result: loss, objective_points: 0, mov: 186, modified_win: false, disputed: false}
    - {round: 9, stage: swiss, match: r9-t1, opponent: bo, result: loss, objective_points: 0, mov: 183, modified_win: false, disputed: false}
    - {round: 10, stage: swiss, match: r10-t1, opponent: bo, result: win, objective_points: 0, mov: 183, modified_win: false, disputed: false}
    - {round: 11, stage: swiss, match: r11-t1, opponent: bo, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 12, stage: swiss, match: r12-t1, opponent: bo, result: win, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 13, stage: swiss, match: r13-t1, opponent: bo, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 14, stage: swiss, match: r14-t1, opponent: bo, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
    - {round: 15, stage: swiss, match: r15-t1, opponent: bo, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/endings/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: domination
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 8
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: complete_destruction
  ignored: []
  notes: []
  ending: complete_destruction
  scores:
    ada: {objective_points: 1, destruction_bonus: 1, mov: 250, pv_destroyed: 99}
    bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r2-t1:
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
  version: 9
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: complete_destruction
  ignored: []
  notes: []
  ending: complete_destruction
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 99}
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
      ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 99}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r3-t1:
  id: r3-t1
  ruleset: odyssey-350
  round: 3
  table: 1
  scenario: domination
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
  decided_by: objective_points
  ignored: []
  notes: []
  ending: complete_destruction
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
    bo: {objective_points: 1, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
  deployments:
    ada:
      units:
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 35
      force_pv: 328
    bo:
      units:
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 35
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r4-t1:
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
/tournaments/endings/matches/r5-t1:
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
  version: 6
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: bunkers_destroyed
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r6-t1:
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
    ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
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
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r7-t1:
  id: r7-t1
  ruleset: odyssey-350
  round: 7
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
  source: log
  outcome: win
  winner: bo
  decided_by: pv_remaining
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 35}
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
      - {id: bastion, chassis: Bastion, variant: null, type: BM, pv: 129, base_pv: null, skill: 4, size: 4, armor: 10, structure: 8, damage: 5/5/2, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 164
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r8-t1:
  id: r8-t1
  ruleset: odyssey-350
  round: 8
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
  source: log
  outcome: win
  winner: bo
  decided_by: pv_destroyed
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 64
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r9-t1:
  id: r9-t1
  ruleset: odyssey-350
  round: 9
  table: 1
  scenario: domination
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
  winner: bo
  decided_by: pv_destroyed
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 1}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 65
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 1}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r10-t1:
  id: r10-t1
  ruleset: odyssey-350
  round: 10
  table: 1
  scenario: stand_up_fight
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
  decided_by: pv_destroyed
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 32}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 1}
  deployments:
    ada:
      units:
      - {id: bastion, chassis: Bastion, variant: null, type: BM, pv: 129, base_pv: null, skill: 4, size: 4, armor: 10, structure: 8, damage: 5/5/2, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 130
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 32}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 1}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r11-t1:
  id: r11-t1
  ruleset: odyssey-350
  round: 11
  table: 1
  scenario: domination
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 4
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: roll_off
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
/tournaments/endings/matches/r12-t1:
  id: r12-t1
  ruleset: odyssey-350
  round: 12
  table: 1
  scenario: domination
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
  decided_by: deployed_pv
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
      - {id: battery, chassis: Battery, variant: null, type: OBA, pv: 8, base_pv: null, skill: 4, size: null, armor: null, structure: null, damage: null, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 107
      force_pv: 107
  logged:
    winner: ada
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r13-t1:
  id: r13-t1
  ruleset: odyssey-350
  round: 13
  table: 1
  scenario: domination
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
  winner: bo
  decided_by: force_pv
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
      force_pv: 107
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r14-t1:
  id: r14-t1
  ruleset: odyssey-350
  round: 14
  table: 1
  scenario: domination
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 4
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: forfeit
  ignored: []
  notes: []
  ending: forfeit
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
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
      force_pv: 107
  logged:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r15-t1:
  id: r15-t1
  ruleset: odyssey-350
  round: 15
  table: 1
  scenario: domination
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
  winner: bo
  decided_by: forfeit
  ignored: []
  notes: []
  ending: forfeit
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    bo: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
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
      force_pv: 107
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/endings/matches/r1-t1/replay:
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
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 10
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 12
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 64}
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 13
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 250, pv_destroyed: 99}
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 14
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 1, mov: 250, pv_destroyed: 99}
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r2-t1/replay:
  steps:
  - seq: 16
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 17
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 18
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 19
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 20
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 21
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 22
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 215, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 23
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 99}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 24
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 99}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r3-t1/replay:
  steps:
  - seq: 26
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 27
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 29
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 30
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
    before: null
    corrections: []
  - seq: 31
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 250, pv_destroyed: 35}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r4-t1/replay:
  steps:
  - seq: 33
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 34
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 35
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 36
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 37
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 38
    type: time_expired
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r5-t1/replay:
  steps:
  - seq: 40
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 41
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 42
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 43
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 44
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 45
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r6-t1/replay:
  steps:
  - seq: 47
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 48
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 49
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 50
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 51
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 52
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r7-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 86, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 56
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 57
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 35}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r8-t1/replay:
  steps:
  - seq: 59
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 60
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 61
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
    before: null
    corrections: []
  - seq: 62
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 35}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r9-t1/replay:
  steps:
  - seq: 64
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 65
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 185, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 66
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 1}
    before: null
    corrections: []
  - seq: 67
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 1}
    before: null
    corrections: []
  - seq: 68
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 186, pv_destroyed: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r10-t1/replay:
  steps:
  - seq: 70
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 71
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 120, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 72
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 1}
    before: null
    corrections: []
  - seq: 73
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 32}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 1}
    before: null
    corrections: []
  - seq: 74
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 183, pv_destroyed: 32}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r11-t1/replay:
  steps:
  - seq: 76
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 77
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 78
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 79
    type: roll_off_won
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r12-t1/replay:
  steps:
  - seq: 82
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 83
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 84
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r13-t1/replay:
  steps:
  - seq: 86
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 87
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 88
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r14-t1/replay:
  steps:
  - seq: 90
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 91
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 92
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 93
    type: match_forfeited
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 250, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r15-t1/replay:
  steps:
  - seq: 95
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 96
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 97
    type: match_forfeited
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 125, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/endings/matches/r11-t1?as_of=78:
  id: r11-t1
  ruleset: odyssey-350
  round: 11
  table: 1
  scenario: domination
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 3
  turn: 1
  status: awaiting_roll_off
  source: null
  outcome: null
  winner: null
  decided_by: null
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
  logged: null
  slip: null
  ruling: null
  disagreements: []
