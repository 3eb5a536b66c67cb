/tournaments/competition:
  id: competition
  name: Competition
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 3
  head: 3aed5628bfcede7c4fc1be9fd39b2d6dcece024bb2db120bca8ae426dd73dd75
  ignored: []
  level: competition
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
/tournaments/competition/standings:
  as_of: 3
  head: 3aed5628bfcede7c4fc1be9fd39b2d6dcece024bb2db120bca8ae426dd73dd75
  final: false
  revision: null
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: bo
    name: Bo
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
    player: ada
    name: Ada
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
