/tournaments/house-format:
  id: house-format
  name: House-Format
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 43
  head: adddf1d48bafe9229ab12f2111fbd8bc5c3802eaeaa43fc598f716908ee4d1a6
  ignored: []
  level: casual
  format_name: Thursday night
  settings:
    ranking: [wins, objective_points, mov, strength_of_schedule]
    half_pv: exact
    swiss_rounds: null
    cut_size: null
    seed: 7
    private: false
    starts_at: null
    lists_due: null
    max_players: 256
    check_in: false
    clubs_apart: 0
    fresh_tables: false
    venue: null
    time_zone: null
  plan: {swiss_rounds: null, cut_size: 0}
  round: 5
  list_deadline: null
  disputes: []
  warnings: []
/tournaments/house-format/standings:
  ruleset: odyssey-350
  as_of: 43
  head: adddf1d48bafe9229ab12f2111fbd8bc5c3802eaeaa43fc598f716908ee4d1a6
  final: false
  revision: null
  awards: []
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: ada
    name: Ada
    label: Ada
    club: null
    faction: null
    status: active
    wins: 2
    losses: 1
    draws: 2
    points: 8
    byes: 0
    modified_wins: 1
    objective_points: 10
    mov: 495.5
    strength_of_schedule: 0.3333333333333333
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 121, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: loss, objective_points: 0, mov: 121, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: draw, objective_points: 1, mov: 5, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: bo, result: draw, objective_points: 2, mov: 138.5, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: bo, result: win, objective_points: 3, mov: 110, modified_win: true, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    label: Bo
    club: null
    faction: null
    status: active
    wins: 1
    losses: 2
    draws: 2
    points: 5
    byes: 0
    modified_wins: 0
    objective_points: 6
    mov: 462
    strength_of_schedule: 0.5333333333333333
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 0, mov: 121, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: win, objective_points: 3, mov: 220, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: draw, objective_points: 1, mov: 0, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: ada, result: draw, objective_points: 2, mov: 121, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: ada, result: loss, objective_points: 0, mov: 0, modified_win: false, disputed: false}
/tournaments/house-format/players:
  players:
  - id: ada
    name: Ada
    label: Ada
    club: null
    status: active
    checked_in: false
    has_force: true
    reserved_table: null
    barred_from: []
    penalties: []
  - id: bo
    name: Bo
    label: Bo
    club: null
    status: active
    checked_in: false
    has_force: true
    reserved_table: null
    barred_from: []
    penalties: []
/tournaments/house-format/feed:
  as_of: 43
  more: false
  notices:
  - seq: 9
    timestamp: '2027-01-02T18:07:38.296547Z'
    type: round_paired
    data:
      round: 1
      title: Round 1
      matches:
      - match: r1-t1
        title: Round 1, table 1
        round: 1
        table: 1
        scenario: salvage
        scenario_name: Salvage Run
        sides:
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      byes: []
  - seq: 18
    timestamp: '2027-01-02T18:07:38.298272Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
      table: 1
      scenario: salvage
      scenario_name: Salvage Run
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: log
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 4, mov: 121}
        bo: {objective_points: 0, mov: 121}
      winner_name: Ada
      withdrawn: false
  - seq: 19
    timestamp: '2027-01-02T18:07:38.300444Z'
    type: round_paired
    data:
      round: 2
      title: Round 2
      matches:
      - match: r2-t1
        title: Round 2, table 1
        round: 2
        table: 1
        scenario: salvage
        scenario_name: Salvage Run
        sides:
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      byes: []
  - seq: 25
    timestamp: '2027-01-02T18:07:38.302253Z'
    type: result_changed
    data:
      match: r2-t1
      title: Round 2, table 1
      round: 2
      table: 1
      scenario: salvage
      scenario_name: Salvage Run
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: log
      outcome: win
      winner: bo
      drawn_by: []
      scores:
        ada: {objective_points: 0, mov: 121}
        bo: {objective_points: 3, mov: 220}
      winner_name: Bo
      withdrawn: false
  - seq: 26
    timestamp: '2027-01-02T18:07:38.304021Z'
    type: round_paired
    data:
      round: 3
      title: Round 3
      matches:
      - match: r3-t1
        title: Round 3, table 1
        round: 3
        table: 1
        scenario: bunkers
        scenario_name: Bunkers
        sides:
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      byes: []
  - seq: 29
    timestamp: '2027-01-02T18:07:38.305749Z'
    type: result_changed
    data:
      match: r3-t1
      title: Round 3, table 1
      round: 3
      table: 1
      scenario: bunkers
      scenario_name: Bunkers
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: log
      outcome: draw
      winner: null
      drawn_by: [ada, bo]
      scores:
        ada: {objective_points: 0, mov: 121}
        bo: {objective_points: 0, mov: 121}
      winner_name: null
      withdrawn: false
  - seq: 30
    timestamp: '2027-01-02T18:07:38.307960Z'
    type: result_changed
    data:
      match: r3-t1
      title: Round 3, table 1
      round: 3
      table: 1
      scenario: bunkers
      scenario_name: Bunkers
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: disputed
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 121}
        bo: {objective_points: 0, mov: 121}
      winner_name: Ada
      withdrawn: false
  - seq: 31
    timestamp: '2027-01-02T18:07:38.309805Z'
    type: result_changed
    data:
      match: r3-t1
      title: Round 3, table 1
      round: 3
      table: 1
      scenario: bunkers
      scenario_name: Bunkers
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 121}
        bo: {objective_points: 0, mov: 121}
      winner_name: Ada
      withdrawn: false
  - seq: 32
    timestamp: '2027-01-02T18:07:38.309805Z'
    type: result_changed
    data:
      match: r3-t1
      title: Round 3, table 1
      round: 3
      table: 1
      scenario: bunkers
      scenario_name: Bunkers
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: disputed
      source: slip
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 121}
        bo: {objective_points: 0, mov: 121}
      winner_name: Ada
      withdrawn: false
  - seq: 33
    timestamp: '2027-01-02T18:07:38.311933Z'
    type: result_changed
    data:
      match: r3-t1
      title: Round 3, table 1
      round: 3
      table: 1
      scenario: bunkers
      scenario_name: Bunkers
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: ruling
      outcome: draw
      winner: null
      drawn_by: [ada, bo]
      scores:
        ada: {objective_points: 1, mov: 5}
        bo: {objective_points: 1, mov: 0}
      winner_name: null
      withdrawn: false
  - seq: 34
    timestamp: '2027-01-02T18:07:38.313000Z'
    type: round_paired
    data:
      round: 4
      title: Round 4
      matches:
      - match: r4-t1
        title: Round 4, table 1
        round: 4
        table: 1
        scenario: mystery
        scenario_name: Mystery
        sides:
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      byes: []
  - seq: 39
    timestamp: '2027-01-02T18:07:38.316951Z'
    type: result_changed
    data:
      match: r4-t1
      title: Round 4, table 1
      round: 4
      table: 1
      scenario: mystery
      scenario_name: Mystery
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: draw
      winner: null
      drawn_by: [ada, bo]
      scores:
        ada: {objective_points: 2, mov: 138.5}
        bo: {objective_points: 2, mov: 121}
      winner_name: null
      withdrawn: false
  - seq: 40
    timestamp: '2027-01-02T18:07:38.318060Z'
    type: round_paired
    data:
      round: 5
      title: Round 5
      matches:
      - match: r5-t1
        title: Round 5, table 1
        round: 5
        table: 1
        scenario: bunkers
        scenario_name: Bunkers
        sides:
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      byes: []
  - seq: 43
    timestamp: '2027-01-02T18:07:38.319776Z'
    type: result_changed
    data:
      match: r5-t1
      title: Round 5, table 1
      round: 5
      table: 1
      scenario: bunkers
      scenario_name: Bunkers
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: log
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 3, mov: 110}
        bo: {objective_points: 0, mov: 0}
      winner_name: Ada
      withdrawn: false
/tournaments/house-format/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: salvage
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  objectives:
  - name: A crate
    status: Ada 2 of 2, Bo 0 of 2
    target: {objective: crate}
    held_by: null
    gone: false
    armor: null
    scored: {ada: 2, bo: 0}
  - name: The yard
    status: not held
    target: {objective: yard}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The crane
    status: held by Ada
    target: {objective: crane}
    held_by: ada
    gone: false
    armor: null
    scored: null
  corrections: 0
  ending: time
  scores:
    ada: {objective_points: 4, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/house-format/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: salvage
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
  decided_by: complete_destruction
  ignored: []
  notes: []
  objectives:
  - name: A crate
    status: Ada 0 of 2, Bo 1 of 2
    target: {objective: crate}
    held_by: null
    gone: false
    armor: null
    scored: {ada: 0, bo: 1}
  - name: The yard
    status: not held
    target: {objective: yard}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The crane
    status: not held
    target: {objective: crane}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  ending: complete_destruction
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    bo: {objective_points: 3, destruction_bonus: 2, mov: 220, pv_destroyed: 99}
  deployments:
    ada:
      units:
      - {id: marten, chassis: Marten, variant: null, type: BM, pv: 64, base_pv: null, skill: 4, size: 3, armor: 6, structure: 5, damage: 3/3/1, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: destroyed, lost_in_turn: 1, marks: null}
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
  awaiting_deployment: []
  logged:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 3, destruction_bonus: 2, mov: 220, pv_destroyed: 99}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/house-format/matches/r3-t1:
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
  version: 7
  turn: 1
  status: finished
  source: ruling
  outcome: draw
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 20 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 2
    status: 20 armour
    target: {player: ada, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 3
    status: 20 armour
    target: {player: ada, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 1
    status: 20 armour
    target: {player: bo, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 2
    status: 20 armour
    target: {player: bo, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 3
    status: 20 armour
    target: {player: bo, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  corrections: 2
  ending: null
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 5, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 121, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 121, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling:
    winner: null
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 5, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 0, pv_destroyed: null}
    draw: true
    tie_break: null
  disagreements:
  - {figure: winner, player: null, slip: ada, log: null}
  - {figure: objective_points, player: ada, slip: 1, log: 0}
/tournaments/house-format/matches/r4-t1:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: mystery
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 5
  turn: 1
  status: finished
  source: slip
  outcome: draw
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: time
  scores:
    ada: {objective_points: 2, destruction_bonus: null, mov: 138.5, pv_destroyed: null}
    bo: {objective_points: 2, destruction_bonus: null, mov: 121, pv_destroyed: null}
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: null
    scores:
      ada: {objective_points: 2, destruction_bonus: null, mov: 138.5, pv_destroyed: null}
      bo: {objective_points: 2, destruction_bonus: null, mov: 121, pv_destroyed: null}
    draw: true
    tie_break: null
  ruling: null
  disagreements: []
/tournaments/house-format/matches/r5-t1:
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
  version: 3
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: forfeit
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 20 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 2
    status: 20 armour
    target: {player: ada, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 3
    status: 20 armour
    target: {player: ada, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 1
    status: 20 armour
    target: {player: bo, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 2
    status: 20 armour
    target: {player: bo, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 3
    status: 20 armour
    target: {player: bo, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  corrections: 0
  ending: forfeit
  scores:
    ada: {objective_points: 3, destruction_bonus: 0, mov: 110, pv_destroyed: 0}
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
      force_pv: 328
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 110, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/house-format/matches/r1-t1/replay:
  steps:
  - seq: 10
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 12
    type: objective_scored
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 13
    type: objective_scored
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 14
    type: objective_scored
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 15
    type: objective_scored
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 16
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 17
    type: objective_lost
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 18
    type: time_expired
    status: counts
    turn: 2
    scores:
      ada: {objective_points: 4, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/house-format/matches/r2-t1/replay:
  steps:
  - seq: 20
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 21
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 22
    type: objective_scored
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 23
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 185, pv_destroyed: 64}
    before: null
    corrections: []
  - seq: 24
    type: unit_destroyed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 220, pv_destroyed: 99}
    before: null
    corrections: []
  - seq: 25
    type: turn_ended
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 3, destruction_bonus: 2, mov: 220, pv_destroyed: 99}
    before: null
    corrections: []
  set_aside: []
/tournaments/house-format/matches/r3-t1/replay:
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
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 30
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 32
    type: dispute_kept_open
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 33
    type: result_ruled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 29
    type: time_expired
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 31, restores: false}
/tournaments/house-format/matches/r4-t1/replay:
  steps:
  - seq: 35
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 36
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 37
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 138.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 38
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 138.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 39
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 138.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/house-format/matches/r5-t1/replay:
  steps:
  - seq: 41
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 42
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 43
    type: match_forfeited
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 3, destruction_bonus: 0, mov: 110, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 0, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/house-format/matches/r3-t1?as_of=29:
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
  version: 3
  turn: 1
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 20 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 2
    status: 20 armour
    target: {player: ada, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 3
    status: 20 armour
    target: {player: ada, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 1
    status: 20 armour
    target: {player: bo, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 2
    status: 20 armour
    target: {player: bo, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 3
    status: 20 armour
    target: {player: bo, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  corrections: 0
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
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
  awaiting_deployment: []
  logged:
    winner: null
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    draw: true
    tie_break: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/house-format/matches/r3-t1?as_of=30:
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
  version: 4
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 20 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 2
    status: 20 armour
    target: {player: ada, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 3
    status: 20 armour
    target: {player: ada, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 1
    status: 20 armour
    target: {player: bo, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 2
    status: 20 armour
    target: {player: bo, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 3
    status: 20 armour
    target: {player: bo, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  corrections: 0
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 121, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 121, pv_destroyed: null}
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
  awaiting_deployment: []
  logged:
    winner: null
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
    draw: true
    tie_break: null
  reports: {}
  contested_by: []
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 121, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 121, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements:
  - {figure: winner, player: null, slip: ada, log: null}
  - {figure: objective_points, player: ada, slip: 1, log: 0}
/tournaments/house-format/matches/r3-t1?as_of=32:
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
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 20 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 2
    status: 20 armour
    target: {player: ada, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Bo's bunker 3
    status: 20 armour
    target: {player: ada, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 1
    status: 20 armour
    target: {player: bo, bunker: 1}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 2
    status: 20 armour
    target: {player: bo, bunker: 2}
    held_by: null
    gone: false
    armor: 20
    scored: null
  - name: Ada's bunker 3
    status: 20 armour
    target: {player: bo, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  corrections: 1
  ending: null
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 121, pv_destroyed: null}
    bo: {objective_points: 0, destruction_bonus: null, mov: 121, pv_destroyed: null}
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 121, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 121, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements:
  - {figure: winner, player: null, slip: ada, log: null}
  - {figure: objective_points, player: ada, slip: 1, log: 0}
/tournaments/house-format/matches/r4-t1?as_of=38:
  id: r4-t1
  ruleset: odyssey-350
  round: 4
  table: 1
  scenario: mystery
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 4
  turn: 1
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: time
  scores:
    ada: {objective_points: 0, destruction_bonus: 0, mov: 138.5, pv_destroyed: 0}
    bo: {objective_points: 0, destruction_bonus: 0, mov: 121, pv_destroyed: 0}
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/house-format/format?as_of=43:
  name: Thursday night
  extends: odyssey-350
  source: The Odyssey 350 rulebook, beta 0.82, by the Odysseus Legion. Warledger's manual settles what it omits.
  scenarios: [salvage, bunkers, mystery]
  force:
    pv: 320
    units: 16
    types: [BM, IM, PM, CV, CI, BA, OBA]
    rules_levels: [Introductory, Standard, Advanced]
    availability: true
    banned: []
    banned_abilities: [DRO]
    unusable_abilities: [ART, DCC, MDS, HPG, BOMB]
    by_hand: []
    limits:
    - code: force_pv
      of:
        types: []
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: force
      measure: pv
      min: null
      max: 320
      one_of: []
      'off': false
    - code: unit_count
      of:
        types: []
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: force
      measure: count
      min: null
      max: 16
      one_of: []
      'off': false
    - code: mech_count
      of:
        types: [BM, IM]
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: force
      measure: count
      min: null
      max: 12
      one_of: []
      'off': false
    - code: vehicle_count
      of:
        types: [CV, OBA]
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: force
      measure: count
      min: null
      max: 8
      one_of: []
      'off': false
    - code: infantry_count
      of:
        types: [CI, BA]
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: force
      measure: count
      min: null
      max: 5
      one_of: []
      'off': false
    - code: protomech_count
      of:
        types: [PM]
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: force
      measure: count
      min: null
      max: null
      one_of: [0, 5]
      'off': false
    - code: chassis
      of:
        types: []
        except_types: [OBA]
        skills: []
        abilities: []
        unique: null
        unless: null
      per: chassis
      measure: count
      min: null
      max: 2
      one_of: []
      'off': false
    - code: variant
      of:
        types: [BM, IM]
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: variant
      measure: count
      min: null
      max: 1
      one_of: []
      'off': false
    - code: skill_range
      of:
        types: []
        except_types: []
        skills: []
        abilities: []
        unique: null
        unless: null
      per: unit
      measure: skill
      min: 2
      max: 6
      one_of: []
      'off': false
    - code: skill_extremes
      of:
        types: []
        except_types: []
        skills: [2, 6]
        abilities: []
        unique: null
        unless: null
      per: force
      measure: count
      min: null
      max: 2
      one_of: []
      'off': false
    - code: jump
      of:
        types: []
        except_types: []
        skills: []
        abilities: [JMPS]
        unique: null
        unless: null
      per: force
      measure: rating
      min: null
      max: 2
      one_of: []
      'off': false
    - code: unique
      of:
        types: []
        except_types: []
        skills: []
        abilities: []
        unique: true
        unless: null
      per: force
      measure: count
      min: null
      max: 0
      one_of: []
      'off': false
    limits_off: []
  deployment: {pv: 220, units: 10}
  scoring:
    objective_points: 6
    destruction_bonus: 2
    draws: true
    modified_win: {objective_points: 3, mov: 110}
    points: {win: 3, draw: 1, loss: 0}
  clock: {set_up: 5, play: 55}
  scenario:
    stand_up_fight:
      title: null
      scoring: null
      pv_destroyed: [65, 130, 195]
      objectives: []
    mystery:
      title: Mystery
      scoring: null
      pv_destroyed: []
      objectives: []
    salvage:
      title: Salvage Run
      scoring: null
      pv_destroyed: []
      objectives:
      - {id: crate, name: A crate, points: 1, kind: scored, times: 2, only_for: null}
      - {id: yard, name: The yard, points: 2, kind: held, times: 1, only_for: null}
      - {id: crane, name: The crane, points: 1, kind: each_turn, times: 1, only_for: null}
  notes:
  - {code: cap_out_of_reach, pointer: /scenario/bunkers}
