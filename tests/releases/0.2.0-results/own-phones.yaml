/tournaments/own-phones:
  id: own-phones
  name: Own-Phones
  ruleset: odyssey-350
  final: false
  revisions: []
  as_of: 49
  head: 6839845429112096dca4fb595a34e13ae68115b52255fd55a5d56fa24d53c889
  ignored: []
  level: casual
  format_name: Odyssey 350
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
/tournaments/own-phones/standings:
  ruleset: odyssey-350
  as_of: 49
  head: 6839845429112096dca4fb595a34e13ae68115b52255fd55a5d56fa24d53c889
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
    wins: 3
    losses: 2
    draws: 0
    points: 3
    byes: 0
    modified_wins: 0
    objective_points: 9
    mov: 639.5
    strength_of_schedule: 0.4
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 1, mov: 168.5, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: bo, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: bo, result: win, objective_points: 2, mov: 151, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: bo, result: loss, objective_points: 1, mov: 120, modified_win: false, disputed: false}
  - rank: 2
    player: bo
    name: Bo
    label: Bo
    club: null
    faction: null
    status: active
    wins: 2
    losses: 3
    draws: 0
    points: 2
    byes: 0
    modified_wins: 0
    objective_points: 6
    mov: 602
    strength_of_schedule: 0.6
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 3, stage: swiss, match: r3-t1, opponent: ada, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 4, stage: swiss, match: r4-t1, opponent: ada, result: loss, objective_points: 0, mov: 151, modified_win: false, disputed: false}
    - {round: 5, stage: swiss, match: r5-t1, opponent: ada, result: win, objective_points: 1, mov: 100, modified_win: false, disputed: false}
/tournaments/own-phones/players:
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
/tournaments/own-phones/feed:
  as_of: 49
  more: false
  notices:
  - seq: 6
    timestamp: '2027-01-02T18:07:38.339105Z'
    type: round_paired
    data:
      round: 1
      title: Round 1
      matches:
      - match: r1-t1
        title: Round 1, table 1
        round: 1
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
  - seq: 10
    timestamp: '2027-01-02T18:07:38.349015Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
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
      source: null
      outcome: null
      winner: null
      drawn_by: []
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 11
    timestamp: '2027-01-02T18:07:38.352660Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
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
      source: players
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 4, mov: 150}
        bo: {objective_points: 1, mov: 50}
      winner_name: Ada
      withdrawn: false
  - seq: 12
    timestamp: '2027-01-02T18:07:38.355664Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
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
      source: players
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 4, mov: 150}
        bo: {objective_points: 1, mov: 50}
      winner_name: Ada
      withdrawn: false
  - seq: 13
    timestamp: '2027-01-02T18:07:38.357675Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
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
      source: players
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 4, mov: 150}
        bo: {objective_points: 1, mov: 50}
      winner_name: Ada
      withdrawn: false
  - seq: 14
    timestamp: '2027-01-02T18:07:38.358766Z'
    type: round_paired
    data:
      round: 2
      title: Round 2
      matches:
      - match: r2-t1
        title: Round 2, table 1
        round: 2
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
  - seq: 19
    timestamp: '2027-01-02T18:07:38.366738Z'
    type: result_changed
    data:
      match: r2-t1
      title: Round 2, table 1
      round: 2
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
      source: players
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 20
    timestamp: '2027-01-02T18:07:38.368343Z'
    type: result_changed
    data:
      match: r2-t1
      title: Round 2, table 1
      round: 2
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
      source: null
      outcome: null
      winner: null
      drawn_by: []
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 21
    timestamp: '2027-01-02T18:07:38.368343Z'
    type: result_changed
    data:
      match: r2-t1
      title: Round 2, table 1
      round: 2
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
      source: players
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 22
    timestamp: '2027-01-02T18:07:38.370719Z'
    type: result_changed
    data:
      match: r2-t1
      title: Round 2, table 1
      round: 2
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
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 168.5}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 23
    timestamp: '2027-01-02T18:07:38.371912Z'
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
  - seq: 27
    timestamp: '2027-01-02T18:07:38.373505Z'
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
      outcome: win
      winner: ada
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 28
    timestamp: '2027-01-02T18:07:38.375576Z'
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
      winner: bo
      drawn_by: []
      scores:
        ada: {objective_points: 0, mov: 151}
        bo: {objective_points: 1, mov: 151}
      winner_name: Bo
      withdrawn: false
  - seq: 29
    timestamp: '2027-01-02T18:07:38.377189Z'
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
      winner: bo
      drawn_by: []
      scores:
        ada: {objective_points: 0, mov: 151}
        bo: {objective_points: 1, mov: 151}
      winner_name: Bo
      withdrawn: false
  - seq: 30
    timestamp: '2027-01-02T18:07:38.377189Z'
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
      winner: bo
      drawn_by: []
      scores:
        ada: {objective_points: 0, mov: 151}
        bo: {objective_points: 1, mov: 151}
      winner_name: Bo
      withdrawn: false
  - seq: 34
    timestamp: '2027-01-02T18:07:38.380975Z'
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
      outcome: win
      winner: bo
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 50}
        bo: {objective_points: 4, mov: 150}
      winner_name: Bo
      withdrawn: false
  - seq: 35
    timestamp: '2027-01-02T18:07:38.382094Z'
    type: round_paired
    data:
      round: 4
      title: Round 4
      matches:
      - match: r4-t1
        title: Round 4, table 1
        round: 4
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
  - seq: 39
    timestamp: '2027-01-02T18:07:38.383805Z'
    type: result_changed
    data:
      match: r4-t1
      title: Round 4, table 1
      round: 4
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
        ada: {objective_points: 1, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 40
    timestamp: '2027-01-02T18:07:38.385840Z'
    type: result_changed
    data:
      match: r4-t1
      title: Round 4, table 1
      round: 4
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
        ada: {objective_points: 2, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 41
    timestamp: '2027-01-02T18:07:38.387496Z'
    type: result_changed
    data:
      match: r4-t1
      title: Round 4, table 1
      round: 4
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
        ada: {objective_points: 2, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 42
    timestamp: '2027-01-02T18:07:38.387496Z'
    type: result_changed
    data:
      match: r4-t1
      title: Round 4, table 1
      round: 4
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
        ada: {objective_points: 2, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 44
    timestamp: '2027-01-02T18:07:38.389187Z'
    type: result_changed
    data:
      match: r4-t1
      title: Round 4, table 1
      round: 4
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
        ada: {objective_points: 2, mov: 151}
        bo: {objective_points: 0, mov: 151}
      winner_name: Ada
      withdrawn: false
  - seq: 46
    timestamp: '2027-01-02T18:07:38.390964Z'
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
  - seq: 49
    timestamp: '2027-01-02T18:07:38.394950Z'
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
      source: slip
      outcome: win
      winner: bo
      drawn_by: []
      scores:
        ada: {objective_points: 1, mov: 120}
        bo: {objective_points: 1, mov: 100}
      winner_name: Bo
      withdrawn: false
/tournaments/own-phones/matches/r1-t1:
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
  source: players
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
  ending: null
  scores:
    ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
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
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
    bo:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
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
  status: finished
  source: ruling
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
        bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      draw: false
      tie_break: null
    bo:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
        bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 168.5, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  disagreements:
  - {figure: mov, player: ada, slip: 151, log: 168.5}
/tournaments/own-phones/matches/r3-t1:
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
  version: 11
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
    status: 5 armour
    target: {player: bo, bunker: 1}
    held_by: null
    gone: false
    armor: 5
    scored: null
  - name: Ada's bunker 2
    status: 5 armour
    target: {player: bo, bunker: 2}
    held_by: null
    gone: false
    armor: 5
    scored: null
  - name: Ada's bunker 3
    status: 20 armour
    target: {player: bo, bunker: 3}
    held_by: null
    gone: false
    armor: 20
    scored: null
  corrections: 2
  ending: time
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
  awaiting_deployment: []
  logged:
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling:
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    draw: false
    tie_break: null
  disagreements:
  - {figure: objective_points, player: ada, slip: 0, log: 1}
  - {figure: objective_points, player: bo, slip: 1, log: 2}
/tournaments/own-phones/matches/r4-t1:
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
  status: finished
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
    scored: null
  - name: Bo's bunker 2
    status: 5 armour
    target: {player: ada, bunker: 2}
    held_by: null
    gone: false
    armor: 5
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
  ending: time
  scores:
    ada: {objective_points: 2, destruction_bonus: null, mov: 151, pv_destroyed: null}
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
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: null, mov: 151, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r5-t1:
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
  source: slip
  outcome: win
  winner: bo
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
  ending: null
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 120, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 100, pv_destroyed: null}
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
    winner: bo
    scores:
      ada: {objective_points: 1, destruction_bonus: null, mov: 120, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 100, pv_destroyed: null}
    draw: false
    tie_break: on bunkers destroyed, 1 to 0
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r1-t1/replay:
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
    type: result_reported
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 10
    type: result_reported
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 11
    type: result_reported
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 12
    type: result_contested
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 13
    type: contest_dismissed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/own-phones/matches/r2-t1/replay:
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
  - seq: 17
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 20
    type: unit_crippled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: 18
    corrections: []
  - seq: 18
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 19
    type: result_reported
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 21
    type: report_kept
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 22
    type: result_ruled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/own-phones/matches/r3-t1/replay:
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
  - seq: 26
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 28
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 30
    type: dispute_kept_open
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 31
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 32
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 33
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 34
    type: result_ruled
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 27
    type: time_expired
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 29, restores: false}
/tournaments/own-phones/matches/r4-t1/replay:
  steps:
  - seq: 36
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 37
    type: deployment_declared
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 38
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 40
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 42
    type: dispute_kept_open
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 43
    type: bunker_hit
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 44
    type: time_expired
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 45
    type: dispute_closed
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 2, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 39
    type: time_expired
    status: voided
    turn: 1
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 41, restores: false}
/tournaments/own-phones/matches/r5-t1/replay:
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
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      ada: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/own-phones/matches/r1-t1?as_of=8:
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
  version: 2
  turn: 1
  status: in_progress
  source: null
  outcome: null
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
  ending: null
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r1-t1?as_of=9:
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
  version: 3
  turn: 1
  status: in_progress
  source: null
  outcome: null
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
  ending: null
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
  awaiting_deployment: []
  logged: null
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/disputes?as_of=10:
  disputes:
  - match: r1-t1
    round: 1
    table: 1
    players: [ada, bo]
    causes: [reports]
    disagreements: []
    reports:
      ada:
        winner: ada
        scores:
          ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
          bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
        draw: false
        tie_break: null
      bo:
        winner: bo
        scores:
          ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
          bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        draw: false
        tie_break: null
    contests: []
/tournaments/own-phones/matches/r1-t1?as_of=10:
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
  version: 4
  turn: 1
  status: disputed
  source: null
  outcome: null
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
  ending: null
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
  awaiting_deployment: []
  logged: null
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
    bo:
      winner: bo
      scores:
        ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
        bo: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r1-t1?as_of=11:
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
  source: players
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
  ending: null
  scores:
    ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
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
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
    bo:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/disputes?as_of=12:
  disputes:
  - match: r1-t1
    round: 1
    table: 1
    players: [ada, bo]
    causes: [contest]
    disagreements: []
    reports: {}
    contests:
    - {player: bo, seq: 12}
/tournaments/own-phones/standings?as_of=12:
  ruleset: odyssey-350
  as_of: 12
  head: e9b4b9ead92f95f4c22ef11475f47e097b4ba3cb95472e68aa3d3ebe814f4bb8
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
    wins: 1
    losses: 0
    draws: 0
    points: 1
    byes: 0
    modified_wins: 0
    objective_points: 4
    mov: 150
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: true}
  - rank: 2
    player: bo
    name: Bo
    label: Bo
    club: null
    faction: null
    status: active
    wins: 0
    losses: 1
    draws: 0
    points: 0
    byes: 0
    modified_wins: 0
    objective_points: 1
    mov: 50
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: ada, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: true}
/tournaments/own-phones/matches/r1-t1?as_of=12:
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
  status: disputed
  source: players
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
  ending: null
  scores:
    ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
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
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
    bo:
      winner: ada
      scores:
        ada: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
        bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: [bo]
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r2-t1?as_of=17:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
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
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  ending: null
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r2-t1?as_of=18:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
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
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
        bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r2-t1?as_of=19:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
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
  source: players
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
        bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      draw: false
      tie_break: null
    bo:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
        bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r2-t1?as_of=21:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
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
  status: disputed
  source: players
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  ending: time
  scores:
    ada: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 168.5, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports:
    ada:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
        bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      draw: false
      tie_break: null
    bo:
      winner: ada
      scores:
        ada: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
        bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      draw: false
      tie_break: null
  contested_by: []
  slip: null
  ruling: null
  disagreements:
  - {figure: mov, player: ada, slip: 151, log: 168.5}
/tournaments/own-phones/matches/r3-t1?as_of=27:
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
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r3-t1?as_of=28:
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
  version: 5
  turn: 1
  status: disputed
  source: slip
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
    ada: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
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
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip:
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements:
  - {figure: winner, player: null, slip: bo, log: ada}
  - {figure: objective_points, player: ada, slip: 0, log: 1}
  - {figure: objective_points, player: bo, slip: 1, log: 0}
/tournaments/own-phones/matches/r3-t1?as_of=30:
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
  status: disputed
  source: slip
  outcome: win
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
    ada: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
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
    winner: bo
    scores:
      ada: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements:
  - {figure: winner, player: null, slip: bo, log: ada}
  - {figure: objective_points, player: ada, slip: 0, log: 1}
  - {figure: objective_points, player: bo, slip: 1, log: 0}
/tournaments/own-phones/disputes?as_of=33:
  disputes:
  - match: r3-t1
    round: 3
    table: 1
    players: [ada, bo]
    causes: [log]
    disagreements:
    - {figure: objective_points, player: ada, slip: 0, log: 1}
    - {figure: objective_points, player: bo, slip: 1, log: 2}
    reports: {}
    contests: []
/tournaments/own-phones/matches/r4-t1?as_of=39:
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
  version: 4
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: objective_points
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
/tournaments/own-phones/matches/r4-t1?as_of=40:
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
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
    ada: {objective_points: 2, destruction_bonus: null, mov: 151, pv_destroyed: null}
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
      - {id: wren, chassis: Wren, variant: null, type: BM, pv: 35, base_pv: null, skill: 4, size: 2, armor: 2, structure: 3, damage: 2/0/0, abilities: null, rules_level: null, mul_id: null, condition: whole, lost_in_turn: null, marks: null}
      commanders: []
      pv: 99
      force_pv: 328
  awaiting_deployment: []
  logged:
    winner: ada
    scores:
      ada: {objective_points: 1, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: 151, pv_destroyed: 0}
    draw: false
    tie_break: null
  reports: {}
  contested_by: []
  slip:
    winner: ada
    scores:
      ada: {objective_points: 2, destruction_bonus: null, mov: 151, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements:
  - {figure: objective_points, player: ada, slip: 2, log: 1}
/tournaments/own-phones/matches/r4-t1?as_of=42:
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
  status: disputed
  source: slip
  outcome: win
  winner: ada
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: Bo's bunker 1
    status: 5 armour
    target: {player: ada, bunker: 1}
    held_by: null
    gone: false
    armor: 5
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
    ada: {objective_points: 2, destruction_bonus: null, mov: 151, pv_destroyed: null}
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
      ada: {objective_points: 2, destruction_bonus: null, mov: 151, pv_destroyed: null}
      bo: {objective_points: 0, destruction_bonus: null, mov: 151, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements:
  - {figure: objective_points, player: ada, slip: 2, log: 1}
/tournaments/own-phones/matches/r5-t1?as_of=48:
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
  version: 2
  turn: 1
  status: in_progress
  source: null
  outcome: null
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
  ending: null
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
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip: null
  ruling: null
  disagreements: []
