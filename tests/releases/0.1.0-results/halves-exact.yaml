/tournaments/halves-exact:
  id: halves-exact
  name: Halves-Exact
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 13
  head: 3d20010ba260d9ba650ddbd4eb840385a7aca1e805c09ec3905016cd8682e524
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
  round: 1
  list_deadline: null
  disputes: []
/tournaments/halves-exact/standings:
  as_of: 13
  head: 3d20010ba260d9ba650ddbd4eb840385a7aca1e805c09ec3905016cd8682e524
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    status: active
    wins: 1
    losses: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 153.5
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 2, mov: 153.5, modified_win: false, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    status: active
    wins: 0
    losses: 1
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 215
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 215, modified_win: false, disputed: false}
/tournaments/halves-exact/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: stand_up_fight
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
    ada: {objective_points: 2, destruction_bonus: 0, mov: 153.5, pv_destroyed: 131.5}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
  deployments:
    ada:
      units:
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 35
      force_pv: 328
    bo:
      units:
      - {id: bastion, chassis: Bastion, variant: null, type: BM, pv: 129, base_pv: null, skill: 4, size: 4, armor: 10, structure: 8, damage: 5/5/2, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: crippled, lost_in_turn: 1, marks: null}
      commanders: []
      pv: 228
      force_pv: 328
  logged:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 153.5, pv_destroyed: 131.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
  slip: null
  ruling: null
  disagreements: []
/tournaments/halves-exact/matches/r1-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 22, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 9
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 86.5, pv_destroyed: 64.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 10
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 104, pv_destroyed: 82}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 136, pv_destroyed: 114}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 12
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 153.5, pv_destroyed: 131.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 13
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 153.5, pv_destroyed: 131.5}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 215, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
