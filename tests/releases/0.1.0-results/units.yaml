/tournaments/units:
  id: units
  name: Units
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 29
  head: f141b16d575c696347648764d5d01cdbd0a48d34326a75adc1aadbe25bb4e205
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
/tournaments/units/standings:
  as_of: 29
  head: f141b16d575c696347648764d5d01cdbd0a48d34326a75adc1aadbe25bb4e205
  final: false
  revision: null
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
    objective_points: 0
    mov: 267
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 0, mov: 144, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: win, objective_points: 0, mov: 123, modified_win: false, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 3
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 296
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: loss, objective_points: 0, mov: 145, modified_win: false, disputed: false}
/tournaments/units/matches/r1-t1:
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
  version: 15
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: pv_destroyed
  ignored: []
  notes:
  - {code: deployment_pv}
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - id: marten
        chassis: Marten
        variant: null
        type: BM
        pv: 64
        base_pv: null
        skill: 4
        size: 3
        armor: 6
        structure: 5
        damage: 3/3/1
        abilities: null
        rules_level: null
        mul_id: null
        condition: whole
        lost_in_turn: null
        marks: {armor: 0, structure: 4, medium: '0', long: '1', immobilized: false}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
    bo:
      units:
      - id: bastion
        chassis: Bastion
        variant: null
        type: BM
        pv: 129
        base_pv: null
        skill: 4
        size: 4
        armor: 10
        structure: 8
        damage: 5/5/2
        abilities: null
        rules_level: null
        mul_id: null
        condition: crippled
        lost_in_turn: 1
        marks: {armor: 0, structure: 4, medium: '5', long: '2', immobilized: false}
      - id: marten
        chassis: Marten
        variant: null
        type: BM
        pv: 64
        base_pv: null
        skill: 4
        size: 3
        armor: 6
        structure: 5
        damage: 3/3/1
        abilities: null
        rules_level: null
        mul_id: null
        condition: destroyed
        lost_in_turn: 1
        marks: {armor: 0, structure: 0, medium: '3', long: '1', immobilized: false}
      - id: dray
        chassis: Dray
        variant: null
        type: CV
        pv: 22
        base_pv: null
        skill: 4
        size: 2
        armor: 4
        structure: 4
        damage: 2/2/1
        abilities: null
        rules_level: null
        mul_id: null
        condition: crippled
        lost_in_turn: 1
        marks: {armor: 4, structure: 4, medium: '0', long: '0', immobilized: false}
      - id: wren
        chassis: Wren
        variant: null
        type: BM
        pv: 35
        base_pv: null
        skill: 4
        size: 2
        armor: 2
        structure: 3
        damage: 2/0/0
        abilities: null
        rules_level: null
        mul_id: null
        condition: crippled
        lost_in_turn: 1
        marks: {armor: 1, structure: 3, medium: '0', long: '0', immobilized: true}
      - id: limpets
        chassis: Limpets
        variant: null
        type: BA
        pv: 13
        base_pv: null
        skill: 4
        size: 1
        armor: 0
        structure: 1
        damage: 1/1/0
        abilities: null
        rules_level: null
        mul_id: null
        condition: whole
        lost_in_turn: null
        marks: {armor: 0, structure: 1, medium: '1', long: '0', immobilized: false}
      commanders: []
      pv: 263
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/units/matches/r2-t1:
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
  version: 3
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: deployed_pv
  ignored: []
  notes:
  - {code: deployment_pv}
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: bastion, chassis: Bastion, variant: null, type: BM, pv: 129, base_pv: null, skill: 4, size: 4, armor: 10, structure: 8, damage: 5/5/2, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 250
      force_pv: 328
    bo:
      units:
      - {id: bastion, chassis: Bastion, variant: null, type: BM, pv: 129, base_pv: null, skill: 4, size: 4, armor: 10, structure: 8, damage: 5/5/2, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 251
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/units/matches/r3-t1:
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
  version: 3
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: deployed_pv
  ignored: []
  notes:
  - {code: deployment_units}
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 123, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 145, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: imp0, chassis: Imp0, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp1, chassis: Imp1, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp2, chassis: Imp2, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp3, chassis: Imp3, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp4, chassis: Imp4, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: gnat, chassis: Gnat, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: limpets, chassis: Limpets, variant: null, type: BA, pv: 13, base_pv: null, skill: 4, size: 1, armor: 0, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: sappers, chassis: Sappers, variant: null, type: CI, pv: 10, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 105
      force_pv: 328
    bo:
      units:
      - {id: imp0, chassis: Imp0, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp1, chassis: Imp1, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp2, chassis: Imp2, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp3, chassis: Imp3, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: imp4, chassis: Imp4, variant: null, type: PM, pv: 9, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: mite, chassis: Mite, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: gnat, chassis: Gnat, variant: null, type: CV, pv: 1, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: limpets, chassis: Limpets, variant: null, type: BA, pv: 13, base_pv: null, skill: 4, size: 1, armor: 0, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: sappers, chassis: Sappers, variant: null, type: CI, pv: 10, base_pv: null, skill: 4, size: 1, armor: 1, structure: 1, damage: 1/1/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      - {id: dray, chassis: Dray, variant: null, type: CV, pv: 22, base_pv: null, skill: 4, size: 2, armor: 4, structure: 4, damage: 2/2/1, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 127
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 123, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 145, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/units/matches/r1-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 9
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 10
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 19, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 51, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 12
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 51, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 13
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 115.5, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 14
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 115.5, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 15
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 126.5, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 16
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 126.5, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 17
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 18
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 19
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 20
    type: unit_damaged
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 21
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 144, pv_destroyed: 64}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/units/matches/r2-t1/replay:
  steps:
  - seq: 23
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 24
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 25
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/units/matches/r3-t1/replay:
  steps:
  - seq: 27
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 123, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 145, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 29
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 123, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 145, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
