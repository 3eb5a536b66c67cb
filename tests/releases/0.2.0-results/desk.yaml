/tournaments/desk:
  id: desk
  name: Renamed
  ruleset: odyssey-350
  final: true
  revisions:
  - {revision: 1, seq: 42, finalized_at: '2027-01-02T18:07:38.449713Z'}
  - {revision: 2, seq: 44, finalized_at: '2027-01-02T18:07:38.452988Z'}
  as_of: 45
  head: 3a10ad775729719da482e229b1db63d0a143256fdd109e61796172a5d010ddb4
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
    starts_at: '2026-03-14T09:00:00Z'
    lists_due: null
    max_players: 8
    check_in: true
    clubs_apart: 2
    fresh_tables: true
    venue: The Old Drill Hall
    time_zone: Europe/London
  plan: {swiss_rounds: null, cut_size: 0}
  round: 2
  list_deadline: null
  disputes: []
  warnings: []
/tournaments/desk/standings:
  ruleset: odyssey-350
  as_of: 45
  head: 3a10ad775729719da482e229b1db63d0a143256fdd109e61796172a5d010ddb4
  final: true
  revision: 2
  awards:
  - {seq: 41, title: Best painted, player: bo}
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: cy
    name: Cy
    label: Cy
    club: Kestworth
    faction: null
    status: active
    wins: 2
    losses: 0
    draws: 0
    points: 2
    byes: 0
    modified_wins: 0
    objective_points: 8
    mov: 300
    strength_of_schedule: 0.25
    separated_by: lot
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: b8e60a5673d6, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 2
    player: di
    name: Forgotten player
    label: Forgotten player
    club: null
    faction: null
    status: active
    wins: 2
    losses: 0
    draws: 0
    points: 2
    byes: 0
    modified_wins: 0
    objective_points: 8
    mov: 300
    strength_of_schedule: 0.25
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: ada, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: bo, result: win, objective_points: 4, mov: 150, modified_win: false, disputed: false}
  - rank: 3
    player: b8e60a5673d6
    name: Fin
    label: Fin
    club: Dun Valley
    faction: null
    status: active
    wins: 1
    losses: 1
    draws: 0
    points: 1
    byes: 1
    modified_wins: 1
    objective_points: 3
    mov: 175
    strength_of_schedule: 1
    separated_by: lot
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
    - {round: 2, stage: swiss, match: r2-t2, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
  - rank: 4
    player: ada
    name: Ada
    label: Ada
    club: Kestworth
    faction: null
    status: active
    wins: 1
    losses: 1
    draws: 0
    points: 1
    byes: 1
    modified_wins: 1
    objective_points: 3
    mov: 175
    strength_of_schedule: 1
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: r1-t2, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 5
    player: bo
    name: Bo Warde
    label: Bo Warde
    club: Northgate Lancers
    faction: null
    status: active
    wins: 0
    losses: 2
    draws: 0
    points: 0
    byes: 0
    modified_wins: 0
    objective_points: 2
    mov: 100
    strength_of_schedule: 1
    separated_by: null
    rounds:
    - {round: 1, stage: swiss, match: r1-t1, opponent: cy, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
    - {round: 2, stage: swiss, match: r2-t1, opponent: di, result: loss, objective_points: 1, mov: 50, modified_win: false, disputed: false}
/tournaments/desk/players:
  players:
  - id: ada
    name: Ada
    label: Ada
    club: Kestworth
    status: active
    checked_in: true
    has_force: false
    reserved_table: null
    barred_from: []
    penalties: []
  - id: bo
    name: Bo Warde
    label: Bo Warde
    club: Northgate Lancers
    status: active
    checked_in: true
    has_force: false
    reserved_table: null
    barred_from: []
    penalties: []
  - id: cy
    name: Cy
    label: Cy
    club: Kestworth
    status: active
    checked_in: true
    has_force: false
    reserved_table: null
    barred_from: []
    penalties: []
  - id: di
    name: Forgotten player
    label: Forgotten player
    club: null
    status: active
    checked_in: true
    has_force: false
    reserved_table: null
    barred_from: []
    penalties: []
  - id: absent
    name: Absent
    label: Absent
    club: null
    status: active
    checked_in: false
    has_force: false
    reserved_table: null
    barred_from: []
    penalties: []
  - id: b8e60a5673d6
    name: Fin
    label: Fin
    club: Dun Valley
    status: active
    checked_in: true
    has_force: false
    reserved_table: null
    barred_from: []
    penalties: []
/tournaments/desk/feed:
  as_of: 45
  more: false
  notices:
  - seq: 19
    timestamp: '2027-01-02T18:07:38.418399Z'
    type: round_paired
    data:
      round: 1
      title: Round 1
      matches:
      - match: r1-t1
        title: Round 1, table 1
        round: 1
        table: 1
        scenario: king_of_the_hill
        scenario_name: King of the Hill
        sides:
        - id: cy
          name: Cy
          players:
          - {id: cy, name: Cy}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      - match: r1-t2
        title: Round 1, table 2
        round: 1
        table: 2
        scenario: king_of_the_hill
        scenario_name: King of the Hill
        sides:
        - id: di
          name: Forgotten player
          players:
          - {id: di, name: Forgotten player}
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
      - match: r1-t3
        title: Round 1, table 3
        round: 1
        table: 3
        scenario: king_of_the_hill
        scenario_name: King of the Hill
        sides:
        - id: b8e60a5673d6
          name: Fin
          players:
          - {id: b8e60a5673d6, name: Fin}
        - id: eve
          name: Eve
          players:
          - {id: eve, name: Eve}
      byes: []
  - seq: 20
    timestamp: '2027-01-02T18:07:38.421555Z'
    type: round_changed
    data:
      round: 1
      title: Round 1
      matches:
      - match: r1-t1
        title: Round 1, table 1
        round: 1
        table: 1
        scenario: king_of_the_hill
        scenario_name: King of the Hill
        sides:
        - id: cy
          name: Cy
          players:
          - {id: cy, name: Cy}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      - match: r1-t2
        title: Round 1, table 2
        round: 1
        table: 2
        scenario: king_of_the_hill
        scenario_name: King of the Hill
        sides:
        - id: di
          name: Forgotten player
          players:
          - {id: di, name: Forgotten player}
        - id: ada
          name: Ada
          players:
          - {id: ada, name: Ada}
      byes:
      - {id: b8e60a5673d6, name: Fin}
  - seq: 21
    timestamp: '2027-01-02T18:07:38.424464Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
      table: 1
      scenario: king_of_the_hill
      scenario_name: King of the Hill
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: win
      winner: cy
      drawn_by: []
      scores:
        cy: {objective_points: 4, mov: 150}
        bo: {objective_points: 1, mov: 50}
      winner_name: Cy
      withdrawn: false
  - seq: 23
    timestamp: '2027-01-02T18:07:38.427400Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
      table: 1
      scenario: king_of_the_hill
      scenario_name: King of the Hill
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: pending
      source: null
      outcome: null
      winner: null
      drawn_by: []
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 24
    timestamp: '2027-01-02T18:07:38.427400Z'
    type: result_changed
    data:
      match: r1-t1
      title: Round 1, table 1
      round: 1
      table: 1
      scenario: king_of_the_hill
      scenario_name: King of the Hill
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: win
      winner: cy
      drawn_by: []
      scores:
        cy: {objective_points: 4, mov: 150}
        bo: {objective_points: 1, mov: 50}
      winner_name: Cy
      withdrawn: false
  - seq: 26
    timestamp: '2027-01-02T18:07:38.430163Z'
    type: result_changed
    data:
      match: r1-t2
      title: Round 1, table 2
      round: 1
      table: 2
      scenario: king_of_the_hill
      scenario_name: King of the Hill
      sides:
      - id: di
        name: Forgotten player
        players:
        - {id: di, name: Forgotten player}
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      status: finished
      source: slip
      outcome: win
      winner: di
      drawn_by: []
      scores:
        di: {objective_points: 4, mov: 150}
        ada: {objective_points: 1, mov: 50}
      winner_name: Forgotten player
      withdrawn: false
  - seq: 28
    timestamp: '2027-01-02T18:07:38.432603Z'
    type: result_changed
    data:
      match: r1-t2
      title: Round 1, table 2
      round: 1
      table: 2
      scenario: king_of_the_hill
      scenario_name: King of the Hill
      sides:
      - id: di
        name: Forgotten player
        players:
        - {id: di, name: Forgotten player}
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      status: pending
      source: null
      outcome: null
      winner: null
      drawn_by: []
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 29
    timestamp: '2027-01-02T18:07:38.432603Z'
    type: result_changed
    data:
      match: r1-t2
      title: Round 1, table 2
      round: 1
      table: 2
      scenario: king_of_the_hill
      scenario_name: King of the Hill
      sides:
      - id: di
        name: Forgotten player
        players:
        - {id: di, name: Forgotten player}
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      status: finished
      source: slip
      outcome: win
      winner: di
      drawn_by: []
      scores:
        di: {objective_points: 4, mov: 150}
        ada: {objective_points: 1, mov: 50}
      winner_name: Forgotten player
      withdrawn: false
  - seq: 31
    timestamp: '2027-01-02T18:07:38.434878Z'
    type: round_paired
    data:
      round: 2
      title: Round 2
      matches:
      - match: r2-t1
        title: Round 2, table 1
        round: 2
        table: 1
        scenario: overrun
        scenario_name: Overrun
        sides:
        - id: di
          name: Forgotten player
          players:
          - {id: di, name: Forgotten player}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      - match: r2-t2
        title: Round 2, table 2
        round: 2
        table: 2
        scenario: overrun
        scenario_name: Overrun
        sides:
        - id: cy
          name: Cy
          players:
          - {id: cy, name: Cy}
        - id: b8e60a5673d6
          name: Fin
          players:
          - {id: b8e60a5673d6, name: Fin}
      byes:
      - {id: ada, name: Ada}
  - seq: 32
    timestamp: '2027-01-02T18:07:38.438887Z'
    type: round_cancelled
    data:
      round: 2
      title: Round 2
      matches:
      - match: r2-t1
        title: Round 2, table 1
        round: 2
        table: 1
        scenario: overrun
        scenario_name: Overrun
        sides:
        - id: di
          name: Forgotten player
          players:
          - {id: di, name: Forgotten player}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      - match: r2-t2
        title: Round 2, table 2
        round: 2
        table: 2
        scenario: overrun
        scenario_name: Overrun
        sides:
        - id: cy
          name: Cy
          players:
          - {id: cy, name: Cy}
        - id: b8e60a5673d6
          name: Fin
          players:
          - {id: b8e60a5673d6, name: Fin}
      byes:
      - {id: ada, name: Ada}
  - seq: 33
    timestamp: '2027-01-02T18:07:38.440430Z'
    type: round_paired
    data:
      round: 2
      title: Round 2
      matches:
      - match: r2-t1
        title: Round 2, table 1
        round: 2
        table: 1
        scenario: overrun
        scenario_name: Overrun
        sides:
        - id: di
          name: Forgotten player
          players:
          - {id: di, name: Forgotten player}
        - id: bo
          name: Bo
          players:
          - {id: bo, name: Bo}
      - match: r2-t2
        title: Round 2, table 2
        round: 2
        table: 2
        scenario: overrun
        scenario_name: Overrun
        sides:
        - id: cy
          name: Cy
          players:
          - {id: cy, name: Cy}
        - id: b8e60a5673d6
          name: Fin
          players:
          - {id: b8e60a5673d6, name: Fin}
      byes:
      - {id: ada, name: Ada}
  - seq: 34
    timestamp: '2027-01-02T18:07:38.441994Z'
    type: result_changed
    data:
      match: r2-t1
      title: Round 2, table 1
      round: 2
      table: 1
      scenario: overrun
      scenario_name: Overrun
      sides:
      - id: di
        name: Forgotten player
        players:
        - {id: di, name: Forgotten player}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      status: finished
      source: slip
      outcome: win
      winner: di
      drawn_by: []
      scores:
        di: {objective_points: 4, mov: 150}
        bo: {objective_points: 1, mov: 50}
      winner_name: Forgotten player
      withdrawn: false
  - seq: 35
    timestamp: '2027-01-02T18:07:38.443303Z'
    type: result_changed
    data:
      match: r2-t2
      title: Round 2, table 2
      round: 2
      table: 2
      scenario: overrun
      scenario_name: Overrun
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: b8e60a5673d6
        name: Fin
        players:
        - {id: b8e60a5673d6, name: Fin}
      status: finished
      source: slip
      outcome: win
      winner: cy
      drawn_by: []
      scores:
        cy: {objective_points: 4, mov: 150}
        b8e60a5673d6: {objective_points: 1, mov: 50}
      winner_name: Cy
      withdrawn: false
  - seq: 42
    timestamp: '2027-01-02T18:07:38.449713Z'
    type: tournament_finalized
    data:
      revision: 1
      standings:
      - {rank: 1, player: cy, name: Cy}
      - {rank: 2, player: di, name: Forgotten player}
      - {rank: 3, player: b8e60a5673d6, name: Fin}
      - {rank: 4, player: ada, name: Ada}
      - {rank: 5, player: bo, name: Bo Warde}
  - seq: 43
    timestamp: '2027-01-02T18:07:38.451677Z'
    type: tournament_reopened
    data:
      revision: 1
      standings: []
  - seq: 44
    timestamp: '2027-01-02T18:07:38.452988Z'
    type: tournament_finalized
    data:
      revision: 2
      standings:
      - {rank: 1, player: cy, name: Cy}
      - {rank: 2, player: di, name: Forgotten player}
      - {rank: 3, player: b8e60a5673d6, name: Fin}
      - {rank: 4, player: ada, name: Ada}
      - {rank: 5, player: bo, name: Bo Warde}
/tournaments/desk/matches/r1-t1:
  id: r1-t1
  ruleset: odyssey-350
  round: 1
  table: 1
  scenario: king_of_the_hill
  players: [cy, bo]
  sides:
  - id: cy
    players: [cy]
  - id: bo
    players: [bo]
  version: 3
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: cy
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 1
  ending: null
  scores:
    cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements: []
/tournaments/desk/matches/r1-t2:
  id: r1-t2
  ruleset: odyssey-350
  round: 1
  table: 2
  scenario: king_of_the_hill
  players: [di, ada]
  sides:
  - id: di
    players: [di]
  - id: ada
    players: [ada]
  version: 3
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: di
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 1
  ending: null
  scores:
    di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      ada: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements: []
/tournaments/desk/matches/r2-t1:
  id: r2-t1
  ruleset: odyssey-350
  round: 2
  table: 1
  scenario: overrun
  players: [di, bo]
  sides:
  - id: di
    players: [di]
  - id: bo
    players: [bo]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: di
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: null
  scores:
    di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: di
    scores:
      di: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      bo: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements: []
/tournaments/desk/matches/r2-t2:
  id: r2-t2
  ruleset: odyssey-350
  round: 2
  table: 2
  scenario: overrun
  players: [cy, b8e60a5673d6]
  sides:
  - id: cy
    players: [cy]
  - id: b8e60a5673d6
    players: [b8e60a5673d6]
  version: 1
  turn: 1
  status: finished
  source: slip
  outcome: win
  winner: cy
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: null
  scores:
    cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
    b8e60a5673d6: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
  deployments: null
  awaiting_deployment: []
  logged: null
  reports: {}
  contested_by: []
  slip:
    winner: cy
    scores:
      cy: {objective_points: 4, destruction_bonus: null, mov: 150, pv_destroyed: null}
      b8e60a5673d6: {objective_points: 1, destruction_bonus: null, mov: 50, pv_destroyed: null}
    draw: false
    tie_break: null
  ruling: null
  disagreements: []
/tournaments/desk/matches/r1-t1/replay:
  steps:
  - seq: 24
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 21
    type: slip_submitted
    status: voided
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 23, restores: false}
/tournaments/desk/matches/r1-t2/replay:
  steps:
  - seq: 29
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 26
    type: slip_submitted
    status: voided
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      ada: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections:
    - {seq: 28, restores: false}
/tournaments/desk/matches/r2-t1/replay:
  steps:
  - seq: 34
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 32
    type: round_cancelled
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 33
    type: round_restored
    status: counts
    turn: 1
    scores:
      di: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      bo: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/desk/matches/r2-t2/replay:
  steps:
  - seq: 35
    type: slip_submitted
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      b8e60a5673d6: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 32
    type: round_cancelled
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      b8e60a5673d6: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  - seq: 33
    type: round_restored
    status: counts
    turn: 1
    scores:
      cy: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
      b8e60a5673d6: {objective_points: 0, destruction_bonus: 0, mov: null, pv_destroyed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/desk/rounds/1?as_of=19:
  number: 1
  stage: swiss
  scenario: king_of_the_hill
  matches:
  - id: r1-t1
    table: 1
    players: [cy, bo]
  - id: r1-t2
    table: 2
    players: [di, ada]
  byes: [b8e60a5673d6]
  slots: []
/tournaments/desk/rounds/1?as_of=20:
  number: 1
  stage: swiss
  scenario: king_of_the_hill
  matches:
  - id: r1-t1
    table: 1
    players: [cy, bo]
  - id: r1-t2
    table: 2
    players: [di, ada]
  byes: [b8e60a5673d6]
  slots: []
/tournaments/desk/standings?as_of=20:
  ruleset: odyssey-350
  as_of: 20
  head: e5232c4636a9c1f3702c070600ffcb668624913b45e701b584072ce0cc0d8718
  final: false
  revision: null
  awards: []
  ranking: [wins, objective_points, mov, strength_of_schedule]
  rows:
  - rank: 1
    player: b8e60a5673d6
    name: Fin
    label: Fin
    club: Dun Valley
    faction: null
    status: active
    wins: 1
    losses: 0
    draws: 0
    points: 1
    byes: 1
    modified_wins: 1
    objective_points: 2
    mov: 125
    strength_of_schedule: 0
    separated_by: wins
    rounds:
    - {round: 1, stage: swiss, match: null, opponent: null, result: bye, objective_points: 2, mov: 125, modified_win: true, disputed: false}
  - rank: 2
    player: cy
    name: Cy
    label: Cy
    club: Kestworth
    faction: null
    status: active
    wins: 0
    losses: 0
    draws: 0
    points: 0
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0
    separated_by: lot
    rounds: []
  - rank: 3
    player: di
    name: Forgotten player
    label: Forgotten player
    club: null
    faction: null
    status: active
    wins: 0
    losses: 0
    draws: 0
    points: 0
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0
    separated_by: lot
    rounds: []
  - rank: 4
    player: bo
    name: Bo
    label: Bo
    club: null
    faction: null
    status: active
    wins: 0
    losses: 0
    draws: 0
    points: 0
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0
    separated_by: lot
    rounds: []
  - rank: 5
    player: ada
    name: Ada
    label: Ada
    club: Kestworth
    faction: null
    status: active
    wins: 0
    losses: 0
    draws: 0
    points: 0
    byes: 0
    modified_wins: 0
    objective_points: 0
    mov: 0
    strength_of_schedule: 0
    separated_by: null
    rounds: []
/tournaments/desk/rounds/2?as_of=31:
  number: 2
  stage: swiss
  scenario: overrun
  matches:
  - id: r2-t1
    table: 1
    players: [di, bo]
  - id: r2-t2
    table: 2
    players: [cy, b8e60a5673d6]
  byes: [ada]
  slots: []
