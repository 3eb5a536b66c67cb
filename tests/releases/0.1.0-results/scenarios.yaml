/tournaments/scenarios:
  id: scenarios
  name: Scenarios
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 118
  head: 79ea4622334e44737d21d0b5e25875745937bf9f4a175005572023f6fce46f1e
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
  round: 10
  list_deadline: null
  disputes: []
/tournaments/scenarios/standings:
  as_of: 118
  head: 79ea4622334e44737d21d0b5e25875745937bf9f4a175005572023f6fce46f1e
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 6
    losses: 4
    byes: 0
    modified_wins: 0
    objective_points: 26
    mov: 1882
    strength_of_schedule: 0.4
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 4, mov: 151, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: loss, objective_points: 2, mov: 164, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: bo, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: bo, result: win, objective_points: 2, mov: 173, modified_win: false, disputed: false}
    - {round: 6, stage: swiss, match: r6-t1, opponent: bo, result: win, objective_points: 4, mov: 250, modified_win: false, disputed: false}
    - {round: 7, stage: swiss, match: r7-t1, opponent: bo, result: win, objective_points: 4, mov: 214, modified_win: false, disputed: false}
    - {round: 8, stage: swiss, match: r8-t1, opponent: bo, result: win, objective_points: 4, mov: 249, modified_win: false, disputed: false}
    - {round: 9, stage: swiss, match: r9-t1, opponent: bo, result: loss, objective_points: 2, mov: 228, modified_win: false, disputed: false}
    - {round: 10, stage: swiss, match: r10-t1, opponent: bo, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    status: active
    wins: 4
    losses: 6
    byes: 0
    modified_wins: 0
    objective_points: 14
    mov: 1545
    strength_of_schedule: 0.6
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 176, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: win, objective_points: 2, mov: 151, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: ada, result: win, objective_points: 4, mov: 151, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: ada, result: loss, objective_points: 1, mov: 151, modified_win: false, disputed: false}
    - {round: 6, stage: swiss, match: r6-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 7, stage: swiss, match: r7-t1, opponent: ada, result: loss, objective_points: 0, mov: 161, modified_win: false, disputed: false}
    - {round: 8, stage: swiss, match: r8-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 9, stage: swiss, match: r9-t1, opponent: ada, result: win, objective_points: 2, mov: 151, modified_win: false, disputed: false}
    - {round: 10, stage: swiss, match: r10-t1, opponent: ada, result: win, objective_points: 4, mov: 151, modified_win: false, disputed: false}
/tournaments/scenarios/matches/r1-t1:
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
  version: 14
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: objectives
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: sappers, chassis: Sappers, variant: null, type: CI, pv: 10, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 74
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
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: capture_the_flag
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 11
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: objectives
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r3-t1:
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
  version: 11
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: deployed_pv
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 2, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
    bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 86
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r4-t1:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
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
  winner: bo
  decided_by: objective_points
  ignored: []
  notes: []
  ending: objectives
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r5-t1:
  id: r5-t1
  ruleset: odyssey-350
  round: 5
  table: 1
  scenario: king_of_the_hill
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 14
  turn: 5
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes:
  - {code: deployment_protomechs}
  ending: time
  scores:
    ada: {objective_points: 2, destruction_bonus: 0, mov: 173, pv_destroyed: 64}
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
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 5, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: limpets, chassis: Limpets, variant: null, type: BA, pv: 13, base_pv: null, skill: 4, size: 1, armor: 0, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: sappers, chassis: Sappers, variant: null, type: CI, pv: 10, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp0, chassis: Imp0, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp1, chassis: Imp1, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 141
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 173, pv_destroyed: 64}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r6-t1:
  id: r6-t1
  ruleset: odyssey-350
  round: 6
  table: 1
  scenario: stand_up_fight
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 12
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: complete_destruction
  ignored: []
  notes: []
  ending: complete_destruction
  scores:
    ada: {objective_points: 4, destruction_bonus: 1, mov: 250, pv_destroyed: 230}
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
      - {id: bastion, chassis: Bastion, variant: null, type: BM, pv: 129, base_pv: null, skill: 4, size: 4, armor: 10, structure: 8, damage: 5/5/2, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: gnat, chassis: Gnat, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 2, marks: null}
      - {id: battery, chassis: Battery, variant: null, type: OBA, pv: 8, base_pv: null, skill: 4, size: null, armor: null, structure: null, damage: null, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 238
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: 1, mov: 250, pv_destroyed: 230}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r7-t1:
  id: r7-t1
  ruleset: odyssey-350
  round: 7
  table: 1
  scenario: overrun
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 11
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: objectives
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 214, pv_destroyed: 64}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 121
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 100
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 214, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r8-t1:
  id: r8-t1
  ruleset: odyssey-350
  round: 8
  table: 1
  scenario: head_hunter
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 10
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  ending: objectives
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 249, pv_destroyed: 121}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: [marten, wren]
      pv: 99
      force_pv: 328
    bo:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: [marten, wren]
      pv: 122
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 249, pv_destroyed: 121}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r9-t1:
  id: r9-t1
  ruleset: odyssey-350
  round: 9
  table: 1
  scenario: point_capture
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
  decided_by: deployed_pv
  ignored: []
  notes: []
  ending: time
  scores:
    ada: {objective_points: 2, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
    bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 22
      force_pv: 328
  logged:
    winner: bo
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r10-t1:
  id: r10-t1
  ruleset: odyssey-350
  round: 10
  table: 1
  scenario: point_capture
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
  ending: objectives
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/scenarios/matches/r1-t1/replay:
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
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 9
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 10
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 12
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 13
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 14
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 15
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 16
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 17
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 18
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 19
    type: bunker_demolished
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 20
    type: turn_ended
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 176, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r2-t1/replay:
  steps:
  - seq: 22
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 23
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 24
    type: flag_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 25
    type: flag_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 26
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 27
    type: flag_captured
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: flag_captured
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 29
    type: turn_ended
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 30
    type: flag_captured
    status: counts
    turn: 3
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 31
    type: flag_captured
    status: counts
    turn: 3
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 32
    type: turn_ended
    status: counts
    turn: 3
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r3-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 36
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 37
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 38
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 39
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 40
    type: objective_contested
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 41
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 42
    type: objective_claimed
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 43
    type: objective_claimed
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 44
    type: time_expired
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 164, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r4-t1/replay:
  steps:
  - seq: 46
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 47
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 48
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 49
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 50
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 51
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 52
    type: objective_claimed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 53
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r5-t1/replay:
  steps:
  - seq: 55
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 56
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 57
    type: hill_measured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 58
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 59
    type: turn_ended
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 60
    type: hill_measured
    status: counts
    turn: 3
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 61
    type: turn_ended
    status: counts
    turn: 3
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 62
    type: hill_measured
    status: counts
    turn: 4
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 63
    type: hill_measured
    status: counts
    turn: 4
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 109, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 64
    type: unit_crippled
    status: counts
    turn: 4
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 141, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 65
    type: turn_ended
    status: counts
    turn: 4
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 141, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 66
    type: hill_measured
    status: counts
    turn: 5
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 141, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 67
    type: unit_destroyed
    status: counts
    turn: 5
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 173, pv_destroyed: 64}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 68
    type: time_expired
    status: counts
    turn: 5
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 173, pv_destroyed: 64}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r6-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 20, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 72
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 84.5, pv_destroyed: 64.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 73
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 85, pv_destroyed: 65}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 74
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 149.5, pv_destroyed: 129.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 75
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 150, pv_destroyed: 130}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 76
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 214, pv_destroyed: 194}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 77
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 214.5, pv_destroyed: 194.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 78
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 215, pv_destroyed: 195}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 79
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 215, pv_destroyed: 195}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 80
    type: unit_destroyed
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 250, pv_destroyed: 230}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 81
    type: turn_ended
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 1, mov: 250, pv_destroyed: 230}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r7-t1/replay:
  steps:
  - seq: 83
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 84
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 150, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 129, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 85
    type: zones_measured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 150, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 129, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 86
    type: zones_measured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 150, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 129, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 87
    type: zones_measured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 150, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 129, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 88
    type: zones_measured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 150, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 129, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 89
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 150, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 90
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 214, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 91
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 214, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 92
    type: zones_measured
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 214, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 93
    type: turn_ended
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 214, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 161, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r8-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 128, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 97
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 160, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 98
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 182, pv_destroyed: 22}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 99
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 214, pv_destroyed: 86}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 100
    type: marker_retrieved
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 214, pv_destroyed: 86}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 101
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 249, pv_destroyed: 121}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 102
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 249, pv_destroyed: 121}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 103
    type: marker_retrieved
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 249, pv_destroyed: 121}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 104
    type: turn_ended
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 249, pv_destroyed: 121}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r9-t1/replay:
  steps:
  - seq: 106
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 107
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 108
    type: point_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 109
    type: point_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 110
    type: point_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 111
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 228, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r10-t1/replay:
  steps:
  - seq: 113
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 114
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 115
    type: point_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 116
    type: point_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 117
    type: point_captured
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 118
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 4, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/scenarios/matches/r2-t1?as_of=29:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: capture_the_flag
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 8
  turn: 3
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  ending: null
  scores:
    ada: {objective_points: 3, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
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
  logged: null
  slip: null
  ruling: null
  disagreements: []
