/tournaments/battles:
  id: battles
  name: Battles
  ruleset: battalion-battle
  final: false
  revisions: []
  as_of: 119
  head: cc27ac4bad99e9217fde08937799864f6e519e88df9d5b727852a940c3daa444
  ignored: []
  settings: {private: false}
/tournaments/battles/standings:
  as_of: 119
  head: cc27ac4bad99e9217fde08937799864f6e519e88df9d5b727852a940c3daa444
  final: false
  revision: null
  rows:
  - {rank: 1, player: di, name: Di, wins: 3, losses: 1}
  - {rank: 1, player: eve, name: Eve, wins: 3, losses: 1}
  - {rank: 1, player: fin, name: Fin, wins: 3, losses: 1}
  - {rank: 4, player: ada, name: Ada, wins: 1, losses: 3}
  - {rank: 4, player: bo, name: Bo, wins: 1, losses: 3}
  - {rank: 4, player: cy, name: Cy, wins: 1, losses: 3}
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
  notes: []
  ending: objectives
  scores:
    red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: null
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
        player: ada
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 1
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: 2, host: null, broke_out_of: left, fell_back_from: null}
        - {id: b, place: on_table, table: main, since: 3, host: null, broke_out_of: left, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: falling_back, table: main, since: 3, host: null, broke_out_of: null, fell_back_from: right}
      - id: red4
        name: red4
        player: bo
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: 2, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: on_table, table: main, since: 3, host: null, broke_out_of: null, fell_back_from: null}
        - {id: c, place: on_table, table: main, since: 3, host: null, broke_out_of: null, fell_back_from: null}
      - id: red5
        name: red5
        player: cy
        arm: mechanised
        points: 1500
        air_support: 3
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: 3, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: on_table, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: destroyed, table: left, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: 3, host: null, broke_out_of: null, fell_back_from: right}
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
  ending: held_out
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 6, platoons_lost: 0, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: null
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
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: mechanised
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: mechanised
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue4
        name: blue4
        player: eve
        arm: mechanised
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue5
        name: blue5
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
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
  - {code: broke_above_half}
  ending: withdrawal
  scores:
    red: {platoons: 7, platoons_lost: 5, companies_broken: 2}
    blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
  attacker: blue
  defender: red
  to_play: null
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
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 1
        next_dice: null
        platoons:
        - {id: a, place: destroyed, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: routed, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: 1
        next_dice: null
        platoons:
        - {id: a, place: destroyed, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: destroyed, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
        - {id: c, place: routed, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: falling_back, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: left}
      - id: red3
        name: red3
        player: ada
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: breaking_out, table: main, since: 1, host: null, broke_out_of: left, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue4
        name: blue4
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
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
  ending: time
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: blue
  defender: red
  to_play: null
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
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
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
  ending: null
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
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
        player: ada
        arm: infantry
        points: 1499
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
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
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 25
    type: battle_turn_handed_over
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 26
    type: platoon_left_reserve
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 27
    type: battle_turn_started
    status: counts
    turn: 1
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 28
    type: company_dice_rolled
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 29
    type: platoon_entry_checked
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 30
    type: platoon_entry_checked
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 31
    type: battle_turn_handed_over
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 32
    type: battle_turn_started
    status: counts
    turn: 2
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 33
    type: company_committed
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 34
    type: company_dice_rolled
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 35
    type: company_dice_rolled
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 36
    type: platoon_entry_checked
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 37
    type: battle_turn_handed_over
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 38
    type: company_dice_rolled
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
    before: null
    corrections: []
  - seq: 39
    type: battle_turn_started
    status: counts
    turn: 3
    scores:
      red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
      blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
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
  ending: null
  scores:
    red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 5, platoons_lost: 0, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: null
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
        player: ada
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 1
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red4
        name: red4
        player: bo
        arm: mechanised
        points: 1500
        air_support: 2
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
        - {id: c, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red5
        name: red5
        player: cy
        arm: mechanised
        points: 1500
        air_support: 3
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: in_reserve, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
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
  notes: []
  ending: null
  scores:
    red: {platoons: 9, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 5, platoons_lost: 1, companies_broken: 0}
  attacker: red
  defender: blue
  to_play: red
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
        player: ada
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: mechanised
        points: 1500
        air_support: 1
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: mechanised
        points: 1500
        air_support: 0
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: 2, host: red0, broke_out_of: left, fell_back_from: null}
        - {id: b, place: breaking_out, table: main, since: 1, host: null, broke_out_of: left, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: mechanised
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red4
        name: red4
        player: bo
        arm: mechanised
        points: 1500
        air_support: 2
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: 3
        platoons:
        - {id: a, place: on_table, table: main, since: 2, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: reinforcing, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
        - {id: c, place: reinforcing, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: red5
        name: red5
        player: cy
        arm: mechanised
        points: 1500
        air_support: 3
        table: null
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: held_back, table: null, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
        - {id: b, place: on_table, table: main, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: tank
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: tank
        points: 1500
        air_support: 0
        table: null
        below_half_strength: true
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: destroyed, table: left, since: 1, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: tank
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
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
  ending: null
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: null
  defender: null
  to_play: null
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
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: false
      orders: null
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
/tournaments/battles/standings?as_of=106:
  as_of: 106
  head: e6fced467dc9474e8c473c1e7636f93941c73431b5b1af9de7c5346a54b8e8d2
  final: false
  revision: null
  rows:
  - {rank: 1, player: ada, name: Ada, wins: 2, losses: 2}
  - {rank: 1, player: bo, name: Bo, wins: 2, losses: 2}
  - {rank: 1, player: cy, name: Cy, wins: 2, losses: 2}
  - {rank: 1, player: di, name: Di, wins: 2, losses: 2}
  - {rank: 1, player: eve, name: Eve, wins: 2, losses: 2}
  - {rank: 1, player: fin, name: Fin, wins: 2, losses: 2}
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
  ending: time
  scores:
    red: {platoons: 4, platoons_lost: 0, companies_broken: 0}
    blue: {platoons: 4, platoons_lost: 0, companies_broken: 0}
  attacker: blue
  defender: red
  to_play: null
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
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red1
        name: red1
        player: bo
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red2
        name: red2
        player: cy
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: red3
        name: red3
        player: ada
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
    blue:
      commander: di
      orders_given: true
      orders: {}
      air_support: {}
      companies:
      - id: blue0
        name: blue0
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue1
        name: blue1
        player: eve
        arm: infantry
        points: 1500
        air_support: 0
        table: main
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: main, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue2
        name: blue2
        player: fin
        arm: infantry
        points: 1500
        air_support: 0
        table: left
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: left, since: null, host: null, broke_out_of: null, fell_back_from: null}
      - id: blue3
        name: blue3
        player: di
        arm: infantry
        points: 1500
        air_support: 0
        table: right
        below_half_strength: false
        broke_in_turn: null
        next_dice: null
        platoons:
        - {id: a, place: on_table, table: right, since: null, host: null, broke_out_of: null, fell_back_from: null}
