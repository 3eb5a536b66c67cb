/tournaments/field-of-8:
  id: field-of-8
  name: Field-Of-8
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 9
  head: 47654a918dc19a2e4b9c20e32db51a3ebfc4ffc59eae36a3d8b72e6a4c861756
  ignored: []
  level: tournament
  settings:
    ranking: [wins, objective_points, mov, strength_of_schedule]
    half_pv: exact
    swiss_rounds: null
    cut_size: null
    seed: 7
    private: false
    starts_at: null
    lists_due: null
  plan: {swiss_rounds: 3, cut_size: 0}
  round: 0
  list_deadline: null
  disputes: []
/tournaments/field-of-8/standings:
  as_of: 9
  head: 47654a918dc19a2e4b9c20e32db51a3ebfc4ffc59eae36a3d8b72e6a4c861756
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: p2
    name: P2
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
  - rank: 2
    player: p7
    name: P7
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
  - rank: 3
    player: p6
    name: P6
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
  - rank: 4
    player: p0
    name: P0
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
  - rank: 5
    player: p1
    name: P1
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
  - rank: 6
    player: p3
    name: P3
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
    player: p5
    name: P5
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
  - rank: 8
    player: p4
    name: P4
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
