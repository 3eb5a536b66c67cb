/tournaments/battles:
  id: battles
  name: Battles
  ruleset: battalion-battle
  final: false
  revisions: []
  as_of: 119
  head: 0bb9dd0e8230650cad61dc4709dc2434077afa935e0f510941b888473b4df768
  ignored: []
  settings: {venue: null, time_zone: null, starts_at: null, private: false}
/tournaments/battles/standings:
  ruleset: battalion-battle
  as_of: 119
  head: 0bb9dd0e8230650cad61dc4709dc2434077afa935e0f510941b888473b4df768
  final: false
  revision: null
  awards: []
  rows:
  - {rank: 1, player: di, name: Di, label: Di, club: null, wins: 3, losses: 1}
  - {rank: 1, player: eve, name: Eve, label: Eve, club: null, wins: 3, losses: 1}
  - {rank: 1, player: fin, name: Fin, label: Fin, club: null, wins: 3, losses: 1}
  - {rank: 4, player: ada, name: Ada, label: Ada, club: null, wins: 1, losses: 3}
  - {rank: 4, player: bo, name: Bo, label: Bo, club: null, wins: 1, losses: 3}
  - {rank: 4, player: cy, name: Cy, label: Cy, club: null, wins: 1, losses: 3}
/tournaments/battles/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo, label: Bo, club: null}
  - {id: cy, name: Cy, label: Cy, club: null}
  - {id: di, name: Di, label: Di, club: null}
  - {id: eve, name: Eve, label: Eve, club: null}
  - {id: fin, name: Fin, label: Fin, club: null}
/tournaments/battles/feed:
  as_of: 119
  more: false
  notices:
  - seq: 8
    timestamp: '2027-01-02T18:07:38.913860Z'
    type: match_arranged
    data:
      match: objectives
      title: Battle 1
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
  - seq: 39
    timestamp: '2027-01-02T18:07:38.922521Z'
    type: result_changed
    data:
      match: objectives
      title: Battle 1
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
      status: finished
      source: log
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 40
    timestamp: '2027-01-02T18:07:38.924700Z'
    type: match_arranged
    data:
      match: held-out
      title: Battle 2
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
  - seq: 71
    timestamp: '2027-01-02T18:07:38.927067Z'
    type: result_changed
    data:
      match: held-out
      title: Battle 2
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
      status: finished
      source: log
      outcome: win
      winner: blue
      drawn_by: []
      scores: {}
      winner_name: Di & Eve & Fin
      withdrawn: false
  - seq: 72
    timestamp: '2027-01-02T18:07:38.930295Z'
    type: match_arranged
    data:
      match: withdrawal
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
  - seq: 91
    timestamp: '2027-01-02T18:07:38.932335Z'
    type: result_changed
    data:
      match: withdrawal
      title: Battle 3
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
      status: finished
      source: log
      outcome: win
      winner: blue
      drawn_by: []
      scores: {}
      winner_name: Di & Eve & Fin
      withdrawn: false
  - seq: 92
    timestamp: '2027-01-02T18:07:38.934988Z'
    type: match_arranged
    data:
      match: time
      title: Battle 4
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
  - seq: 106
    timestamp: '2027-01-02T18:07:38.939275Z'
    type: result_changed
    data:
      match: time
      title: Battle 4
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
      status: finished
      source: log
      outcome: win
      winner: red
      drawn_by: []
      scores: {}
      winner_name: Ada & Bo & Cy
      withdrawn: false
  - seq: 107
    timestamp: '2027-01-02T18:07:38.941447Z'
    type: result_changed
    data:
      match: time
      title: Battle 4
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
      status: finished
      source: ruling
      outcome: win
      winner: blue
      drawn_by: []
      scores: {}
      winner_name: Di & Eve & Fin
      withdrawn: false
  - seq: 108
    timestamp: '2027-01-02T18:07:38.942801Z'
    type: match_arranged
    data:
      match: short
      title: Battle 5
      round: null
      table: null
      scenario: battalion_battle
      scenario_name: Battalion battle
      sides:
      - id: red
        name: Ada & Bo & Cy
        players:
        - {id: ada, name: Ada}
        - {id: bo, name: Bo}
        - {id: cy, name: Cy}
      - id: blue
        name: Di & Eve & Fin
        players:
        - {id: di, name: Di}
        - {id: eve, name: Eve}
        - {id: fin, name: Fin}
/tournaments/battles/matches/objectives:
  id: objectives
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 31
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: red
  decided_by: objectives
  ignored: []
  notes:
  - {code: commander_check_due}
  objectives:
  - name: The main table
    status: decided
    target: {table: main}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: Di & Eve & Fin lost every platoon there'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: 'ended in turn 3: the attacker held 2 of its 3 objectives'
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 0
  ending: objectives
  scores:
    red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
  attacker: red
  defender: blue
  to_play: null
  objectives_held: {forward: 1, rear: 1, left: 0, right: 2}
  ended_flanks:
    left: {turn: 1}
    right: {turn: 3}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {red4: main}
      air_support: {main: red5}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 1
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: 2, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: on_table, table: main, since: 3, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: falling_back, table: main, since: 3, host: null, broke_out_of: null, exit_half: null, fell_back_from: right, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: red4
        name: red4
        label: red4
        player: bo
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: 2, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: on_table, table: main, since: 3, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: c, name: c, label: c, place: on_table, table: main, since: 3, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red5
        name: red5
        label: red5
        player: cy
        arm: mechanised
        points: 1500
        air_support: 3
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: 3, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: on_table, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 1
        commander_check_due: true
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: destroyed, table: left, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: routed, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: routed, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: 3, host: null, broke_out_of: null, exit_half: null, fell_back_from: right, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
/tournaments/battles/matches/held-out:
  id: held-out
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 31
  turn: 9
  status: finished
  source: log
  outcome: win
  winner: blue
  decided_by: held_out
  ignored: []
  notes: []
  objectives:
  - name: The main table
    status: decided
    target: {table: main}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The left flank
    status: decided
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: decided
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 0
  ending: held_out
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: mechanised
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: mechanised
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
      - id: blue4
        name: blue4
        label: blue4
        player: eve
        arm: mechanised
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: held_back, table: null, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: held_back, table: null, escort: null}
      - id: blue5
        name: blue5
        label: blue5
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: held_back, table: null, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: held_back, table: null, escort: null}
/tournaments/battles/matches/withdrawal:
  id: withdrawal
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 19
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: blue
  decided_by: withdrawal
  ignored: []
  notes:
  - {code: below_half_strength}
  - {code: broke_above_half}
  objectives:
  - name: The main table
    status: decided
    target: {table: main}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: the last survivors of Di & Eve & Fin broke out'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: decided
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 0
  ending: withdrawal
  scores:
    red: {platoons: 7, platoons_lost: 5, companies_broken: 2}
    blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
  attacker: blue
  defender: red
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks:
    left: {turn: 1}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 1
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: destroyed, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: routed, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: routed, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: routed, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 1
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: destroyed, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: destroyed, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: c, name: c, label: c, place: routed, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: routed, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: routed, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: falling_back, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: left, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: breaking_out, table: main, since: 1, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: falling_back, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: falling_back, table: main, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
      - id: blue4
        name: blue4
        label: blue4
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: held_back, table: null, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: held_back, table: null, escort: null}
/tournaments/battles/matches/time:
  id: time
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 15
  turn: 1
  status: finished
  source: ruling
  outcome: win
  winner: blue
  decided_by: null
  ignored: []
  notes: []
  objectives:
  - name: The main table
    status: decided
    target: {table: main}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The left flank
    status: decided
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: decided
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 1
  ending: time
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: blue
  defender: red
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/battles/matches/short:
  id: short
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 11
  turn: 1
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored:
  - {seq: 117, code: too_few_companies}
  notes: []
  objectives: []
  corrections: 2
  ending: null
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: infantry
        points: 1499
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/battles/matches/objectives/replay:
  steps:
  - seq: 9
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 10
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 2, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 11
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 12
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 13
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 8, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 14
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 15
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 2, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 16
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 3, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 17
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 18
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 19
    type: battle_muster_closed
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 20
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 21
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 22
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 23
    type: company_dice_rolled
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 24
    type: platoon_destroyed
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 25
    type: battle_turn_handed_over
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 26
    type: platoon_left_reserve
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 27
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 28
    type: company_dice_rolled
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 29
    type: platoon_entry_checked
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 30
    type: platoon_entry_checked
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 31
    type: battle_turn_handed_over
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 32
    type: battle_turn_started
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 33
    type: company_committed
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 34
    type: company_dice_rolled
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 35
    type: company_dice_rolled
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 36
    type: platoon_entry_checked
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 37
    type: battle_turn_handed_over
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 38
    type: company_dice_rolled
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  - seq: 39
    type: battle_turn_started
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/battles/matches/held-out/replay:
  steps:
  - seq: 41
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 42
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 2, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 43
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 3, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 44
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 45
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 46
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 2, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 47
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 3, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 48
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 49
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 50
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 51
    type: battle_muster_closed
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 52
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 53
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 54
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 55
    type: battle_turn_handed_over
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 56
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 57
    type: battle_turn_handed_over
    status: counts
    turn: 2
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 58
    type: battle_turn_started
    status: counts
    turn: 2
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 59
    type: battle_turn_handed_over
    status: counts
    turn: 3
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 60
    type: battle_turn_started
    status: counts
    turn: 3
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 61
    type: battle_turn_handed_over
    status: counts
    turn: 4
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 62
    type: battle_turn_started
    status: counts
    turn: 4
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 63
    type: battle_turn_handed_over
    status: counts
    turn: 5
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 64
    type: battle_turn_started
    status: counts
    turn: 5
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 65
    type: battle_turn_handed_over
    status: counts
    turn: 6
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 66
    type: battle_turn_started
    status: counts
    turn: 6
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 67
    type: battle_turn_handed_over
    status: counts
    turn: 7
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 68
    type: battle_turn_started
    status: counts
    turn: 7
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 69
    type: battle_turn_handed_over
    status: counts
    turn: 8
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 70
    type: battle_turn_started
    status: counts
    turn: 8
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 71
    type: battle_turn_handed_over
    status: counts
    turn: 9
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/battles/matches/withdrawal/replay:
  steps:
  - seq: 73
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 2, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 74
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 5, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 75
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 6, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 76
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 77
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 78
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 2, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 79
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 3, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 80
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 81
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 82
    type: battle_muster_closed
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 83
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 84
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 85
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 86
    type: platoon_broke_out
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 87
    type: platoon_destroyed
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 1, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 88
    type: platoon_destroyed
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 2, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 89
    type: company_broke
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 3, companies_broken: 1}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 90
    type: platoon_destroyed
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 4, companies_broken: 1}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 91
    type: company_broke
    status: counts
    turn: 1
    scores:
      red: {platoons: 7, platoons_lost: 5, companies_broken: 2}
      blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/battles/matches/time/replay:
  steps:
  - seq: 93
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 94
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 2, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 95
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 3, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 96
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 97
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 98
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 2, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 99
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 3, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 100
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 101
    type: battle_muster_closed
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 102
    type: battle_roll_off_won
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 103
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 104
    type: battle_orders_given
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 105
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 106
    type: battle_time_called
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 107
    type: winner_ruled
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/battles/matches/short/replay:
  steps:
  - seq: 119
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: 109
    corrections: []
  - seq: 110
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 2, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 111
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 3, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 112
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 113
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 1, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 114
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 2, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 115
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 3, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  - seq: 116
    type: company_mustered
    status: counts
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 109
    type: company_mustered
    status: voided
    turn: 1
    scores:
      red: {platoons: 1, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 0, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections:
    - {seq: 118, restores: false}
  - seq: 117
    type: battle_muster_closed
    status: ignored
    turn: 1
    scores:
      red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    before: null
    corrections: []
/tournaments/battles/matches/objectives?as_of=20:
  id: objectives
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 12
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
  ending: null
  scores:
    red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: null
      air_support: {main: red0}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 1
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
      - id: red4
        name: red4
        label: red4
        player: bo
        arm: mechanised
        points: 1500
        air_support: 2
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: c, name: c, label: c, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: held_back, table: null, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: held_back, table: null, escort: null}
      - id: red5
        name: red5
        label: red5
        player: cy
        arm: mechanised
        points: 1500
        air_support: 3
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: held_back, table: null, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: held_back, table: null, escort: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: in_reserve, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/battles/matches/objectives?as_of=30:
  id: objectives
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 22
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes:
  - {code: commander_check_due}
  objectives:
  - name: The main table
    status: the attacker holds 2 of 2 in the Forward zone and 0 of 2 in the Rear Area zone
    target: {table: main}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The left flank
    status: 'ended in turn 1: Di & Eve & Fin lost every platoon there'
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: the attacker holds 1 of 3
    target: {table: right}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  ending: null
  scores:
    red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 5, platoons_lost: 1, companies_broken: 1}
  attacker: red
  defender: blue
  to_play: red
  objectives_held: {forward: 2, rear: 0, left: 0, right: 1}
  ended_flanks:
    left: {turn: 1}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {red4: main}
      air_support: {main: red0}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 1
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: 2, host: red0, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: breaking_out, table: main, since: 1, host: null, broke_out_of: left, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: breaking_out, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: breaking_out, table: main, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
      - id: red4
        name: red4
        label: red4
        player: bo
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: 3
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: 2, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: reinforcing, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: c, name: c, label: c, place: reinforcing, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: reinforcing, table: main, escort: null}
      - id: red5
        name: red5
        label: red5
        player: cy
        arm: mechanised
        points: 1500
        air_support: 3
        table: null
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: held_back, table: null, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: held_back, table: null, escort: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        - {id: b, name: b, label: b, place: on_table, table: main, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 1
        commander_check_due: true
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: destroyed, table: left, since: 1, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: routed, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: routed, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/battles/matches/time?as_of=101:
  id: time
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 9
  turn: 1
  status: awaiting_roll_off
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  ending: null
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
/tournaments/battles/standings?as_of=106:
  ruleset: battalion-battle
  as_of: 106
  head: 5279bfe5e61e91a2a807d1c148e268991766acd9e68950cad363ee03d4ac8dbc
  final: false
  revision: null
  awards: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 2, losses: 2}
  - {rank: 1, player: bo, name: Bo, label: Bo, club: null, wins: 2, losses: 2}
  - {rank: 1, player: cy, name: Cy, label: Cy, club: null, wins: 2, losses: 2}
  - {rank: 1, player: di, name: Di, label: Di, club: null, wins: 2, losses: 2}
  - {rank: 1, player: eve, name: Eve, label: Eve, club: null, wins: 2, losses: 2}
  - {rank: 1, player: fin, name: Fin, label: Fin, club: null, wins: 2, losses: 2}
/tournaments/battles/matches/time?as_of=106:
  id: time
  ruleset: battalion-battle
  round: null
  table: null
  scenario: battalion_battle
  players: [ada, bo, cy, di, eve, fin]
  sides:
  - id: red
    players: [ada, bo, cy]
  - id: blue
    players: [di, eve, fin]
  version: 14
  turn: 1
  status: finished
  source: log
  outcome: win
  winner: red
  decided_by: time
  ignored: []
  notes: []
  objectives:
  - name: The main table
    status: decided
    target: {table: main}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The left flank
    status: decided
    target: {table: left}
    held_by: null
    gone: true
    armor: null
    scored: null
  - name: The right flank
    status: decided
    target: {table: right}
    held_by: null
    gone: true
    armor: null
    scored: null
  corrections: 0
  ending: time
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: blue
  defender: red
  to_play: null
  objectives_held: {forward: 0, rear: 0, left: 0, right: 0}
  ended_flanks: {}
  deployments:
    red:
      commander: ada
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: red0
        name: red0
        label: red0
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red1
        name: red1
        label: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: red2
        name: red2
        label: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: red3
        name: red3
        label: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        label: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue1
        name: blue1
        label: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: main, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: main, escort: null}
      - id: blue2
        name: blue2
        label: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: left, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: left, escort: null}
      - id: blue3
        name: blue3
        label: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        commander_check_due: false
        next_dice: null
        platoons:
        - {id: a, name: a, label: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, exit_half: null, fell_back_from: null, reported: null}
        teams:
        - {id: command, name: Company Command, label: Company Command, place: on_table, table: right, escort: null}
        - {id: second-in-command, name: 2I/C, label: 2I/C, place: on_table, table: right, escort: null}
