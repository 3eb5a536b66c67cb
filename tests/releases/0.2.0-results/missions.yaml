/tournaments/missions:
  id: missions
  name: Missions
  ruleset: microcosmic
  final: false
  revisions: []
  as_of: 156
  head: 631ddececbd7f596d6a32eb10616f8ce3ff53132b1c9fa1559334d801fe75f14
  ignored: []
  settings:
    venue: null
    time_zone: null
    starts_at: null
    campaign: false
    cvp_to_win: null
    games: null
    private: false
    games_each: null
    optional_rules: []
  suggested_games:
  - [di, cy]
/tournaments/missions/standings:
  ruleset: microcosmic
  as_of: 156
  head: 631ddececbd7f596d6a32eb10616f8ce3ff53132b1c9fa1559334d801fe75f14
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 7, draws: 3, losses: 5, games: 15, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 4, draws: 3, losses: 9, games: 16, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 2, draws: 1, losses: 1, games: 4, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 4, player: di, name: Di, label: Di, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: null, army_points: null, debt: null}
/tournaments/missions/players:
  players:
  - {id: ada, name: Ada, label: Ada, club: null}
  - {id: bo, name: Bo, label: Bo, club: null}
  - {id: cy, name: Cy, label: Cy, club: null}
  - {id: di, name: Di, label: Di, club: null}
/tournaments/missions/feed:
  as_of: 156
  more: false
  notices:
  - seq: 6
    timestamp: '2027-01-02T18:07:38.491897Z'
    type: match_arranged
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 13
    timestamp: '2027-01-02T18:07:38.494068Z'
    type: result_changed
    data:
      match: g1
      title: Game 1
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 14
    timestamp: '2027-01-02T18:07:38.496551Z'
    type: match_arranged
    data:
      match: g2
      title: Game 2
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 22
    timestamp: '2027-01-02T18:07:38.498575Z'
    type: result_changed
    data:
      match: g2
      title: Game 2
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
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
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 23
    timestamp: '2027-01-02T18:07:38.501215Z'
    type: match_arranged
    data:
      match: g3
      title: Game 3
      round: null
      table: null
      scenario: escalating_engagement
      scenario_name: Escalating Engagement
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 34
    timestamp: '2027-01-02T18:07:38.509127Z'
    type: match_arranged
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: to_the_death
      scenario_name: To The Death
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 43
    timestamp: '2027-01-02T18:07:38.511391Z'
    type: result_changed
    data:
      match: g4
      title: Game 4
      round: null
      table: null
      scenario: to_the_death
      scenario_name: To The Death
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 44
    timestamp: '2027-01-02T18:07:38.513489Z'
    type: match_arranged
    data:
      match: g5
      title: Game 5
      round: null
      table: null
      scenario: to_the_death
      scenario_name: To The Death
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
  - seq: 52
    timestamp: '2027-01-02T18:07:38.515502Z'
    type: result_changed
    data:
      match: g5
      title: Game 5
      round: null
      table: null
      scenario: to_the_death
      scenario_name: To The Death
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      status: finished
      source: log
      outcome: draw
      winner: null
      drawn_by: [ada, bo]
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 53
    timestamp: '2027-01-02T18:07:38.517398Z'
    type: match_arranged
    data:
      match: g6
      title: Game 6
      round: null
      table: null
      scenario: breakthrough
      scenario_name: Breakthrough
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 60
    timestamp: '2027-01-02T18:07:38.519165Z'
    type: result_changed
    data:
      match: g6
      title: Game 6
      round: null
      table: null
      scenario: breakthrough
      scenario_name: Breakthrough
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 61
    timestamp: '2027-01-02T18:07:38.520990Z'
    type: match_arranged
    data:
      match: g7
      title: Game 7
      round: null
      table: null
      scenario: breakthrough
      scenario_name: Breakthrough
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 68
    timestamp: '2027-01-02T18:07:38.522753Z'
    type: result_changed
    data:
      match: g7
      title: Game 7
      round: null
      table: null
      scenario: breakthrough
      scenario_name: Breakthrough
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
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 69
    timestamp: '2027-01-02T18:07:38.524458Z'
    type: match_arranged
    data:
      match: g8
      title: Game 8
      round: null
      table: null
      scenario: breakthrough
      scenario_name: Breakthrough
      sides:
      - id: ada-cy
        name: Ada & Cy
        players:
        - {id: ada, name: Ada}
        - {id: cy, name: Cy}
      - id: bo-di
        name: Bo & Di
        players:
        - {id: bo, name: Bo}
        - {id: di, name: Di}
  - seq: 79
    timestamp: '2027-01-02T18:07:38.526688Z'
    type: result_changed
    data:
      match: g8
      title: Game 8
      round: null
      table: null
      scenario: breakthrough
      scenario_name: Breakthrough
      sides:
      - id: ada-cy
        name: Ada & Cy
        players:
        - {id: ada, name: Ada}
        - {id: cy, name: Cy}
      - id: bo-di
        name: Bo & Di
        players:
        - {id: bo, name: Bo}
        - {id: di, name: Di}
      status: finished
      source: log
      outcome: win
      winner: ada-cy
      drawn_by: []
      scores: {}
      winner_name: Ada & Cy
      withdrawn: false
  - seq: 80
    timestamp: '2027-01-02T18:07:38.528547Z'
    type: match_arranged
    data:
      match: g9
      title: Game 9
      round: null
      table: null
      scenario: take_and_hold
      scenario_name: Take and Hold
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 85
    timestamp: '2027-01-02T18:07:38.530284Z'
    type: result_changed
    data:
      match: g9
      title: Game 9
      round: null
      table: null
      scenario: take_and_hold
      scenario_name: Take and Hold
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
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 86
    timestamp: '2027-01-02T18:07:38.531887Z'
    type: match_arranged
    data:
      match: g10
      title: Game 10
      round: null
      table: null
      scenario: take_and_hold
      scenario_name: Take and Hold
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 93
    timestamp: '2027-01-02T18:07:38.533587Z'
    type: result_changed
    data:
      match: g10
      title: Game 10
      round: null
      table: null
      scenario: take_and_hold
      scenario_name: Take and Hold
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
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 94
    timestamp: '2027-01-02T18:07:38.535435Z'
    type: match_arranged
    data:
      match: g11
      title: Game 11
      round: null
      table: null
      scenario: take_and_hold
      scenario_name: Take and Hold
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
  - seq: 99
    timestamp: '2027-01-02T18:07:38.537208Z'
    type: result_changed
    data:
      match: g11
      title: Game 11
      round: null
      table: null
      scenario: take_and_hold
      scenario_name: Take and Hold
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      status: finished
      source: log
      outcome: win
      winner: cy
      drawn_by: []
      scores: {}
      winner_name: Cy
      withdrawn: false
  - seq: 100
    timestamp: '2027-01-02T18:07:38.538988Z'
    type: match_arranged
    data:
      match: g12
      title: Game 12
      round: null
      table: null
      scenario: total_war
      scenario_name: Total War
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 107
    timestamp: '2027-01-02T18:07:38.540781Z'
    type: result_changed
    data:
      match: g12
      title: Game 12
      round: null
      table: null
      scenario: total_war
      scenario_name: Total War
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 108
    timestamp: '2027-01-02T18:07:38.542610Z'
    type: match_arranged
    data:
      match: g13
      title: Game 13
      round: null
      table: null
      scenario: snatch_and_grab
      scenario_name: Snatch and Grab
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 117
    timestamp: '2027-01-02T18:07:38.544350Z'
    type: result_changed
    data:
      match: g13
      title: Game 13
      round: null
      table: null
      scenario: snatch_and_grab
      scenario_name: Snatch and Grab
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
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 118
    timestamp: '2027-01-02T18:07:38.546340Z'
    type: match_arranged
    data:
      match: g14
      title: Game 14
      round: null
      table: null
      scenario: snatch_and_grab
      scenario_name: Snatch and Grab
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 127
    timestamp: '2027-01-02T18:07:38.548228Z'
    type: result_changed
    data:
      match: g14
      title: Game 14
      round: null
      table: null
      scenario: snatch_and_grab
      scenario_name: Snatch and Grab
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 128
    timestamp: '2027-01-02T18:07:38.550158Z'
    type: match_arranged
    data:
      match: g15
      title: Game 15
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: di
        name: Di
        players:
        - {id: di, name: Di}
  - seq: 132
    timestamp: '2027-01-02T18:07:38.551849Z'
    type: result_changed
    data:
      match: g15
      title: Game 15
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: di
        name: Di
        players:
        - {id: di, name: Di}
      status: finished
      source: log
      outcome: draw
      winner: null
      drawn_by: [cy, di]
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 133
    timestamp: '2027-01-02T18:07:38.553415Z'
    type: match_arranged
    data:
      match: g16
      title: Game 16
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 136
    timestamp: '2027-01-02T18:07:38.555118Z'
    type: result_changed
    data:
      match: g16
      title: Game 16
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 137
    timestamp: '2027-01-02T18:07:38.556715Z'
    type: match_arranged
    data:
      match: g17
      title: Game 17
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 140
    timestamp: '2027-01-02T18:07:38.558398Z'
    type: result_changed
    data:
      match: g17
      title: Game 17
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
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
      scores: {}
      winner_name: Ada
      withdrawn: false
  - seq: 141
    timestamp: '2027-01-02T18:07:38.558398Z'
    type: result_changed
    data:
      match: g17
      title: Game 17
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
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
      scores: {}
      winner_name: Bo
      withdrawn: false
  - seq: 142
    timestamp: '2027-01-02T18:07:38.560618Z'
    type: result_changed
    data:
      match: g17
      title: Game 17
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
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
      scores: {}
      winner_name: null
      withdrawn: false
  - seq: 143
    timestamp: '2027-01-02T18:07:38.561999Z'
    type: match_arranged
    data:
      match: g18
      title: Game 18
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: di
        name: Di
        players:
        - {id: di, name: Di}
  - seq: 146
    timestamp: '2027-01-02T18:07:38.563670Z'
    type: result_changed
    data:
      match: g18
      title: Game 18
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: di
        name: Di
        players:
        - {id: di, name: Di}
      status: finished
      source: log
      outcome: win
      winner: di
      drawn_by: []
      scores: {}
      winner_name: Di
      withdrawn: false
  - seq: 147
    timestamp: '2027-01-02T18:07:38.565030Z'
    type: match_cancelled
    data:
      match: g18
      title: Game 18
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: di
        name: Di
        players:
        - {id: di, name: Di}
  - seq: 147
    timestamp: '2027-01-02T18:07:38.565030Z'
    type: result_changed
    data:
      match: g18
      title: Game 18
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: cy
        name: Cy
        players:
        - {id: cy, name: Cy}
      - id: di
        name: Di
        players:
        - {id: di, name: Di}
      status: pending
      source: null
      outcome: null
      winner: null
      drawn_by: []
      scores: {}
      winner_name: null
      withdrawn: true
  - seq: 148
    timestamp: '2027-01-02T18:07:38.566777Z'
    type: match_arranged
    data:
      match: g19
      title: Game 19
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 151
    timestamp: '2027-01-02T18:07:38.570170Z'
    type: match_arranged
    data:
      match: g20
      title: Game 20
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
  - seq: 154
    timestamp: '2027-01-02T18:07:38.574432Z'
    type: match_arranged
    data:
      match: g21
      title: Game 21
      round: null
      table: null
      scenario: core
      scenario_name: The core mission
      sides:
      - id: ada
        name: Ada
        players:
        - {id: ada, name: Ada}
      - id: bo
        name: Bo
        players:
        - {id: bo, name: Bo}
/tournaments/missions/matches/g1:
  id: g1
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: markers
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: 3 of 5 at the last round's end
    target: {}
    held_by: ada
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: 2 of 5 at the last round's end
    target: {}
    held_by: bo
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 1
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 3, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g2:
  id: g2
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 8
  turn: 4
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: markers
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: 1 of 5 at the last round's end
    target: {}
    held_by: ada
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: 1 of 5 at the last round's end
    target: {}
    held_by: bo
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 2
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [ada, bo]
  scores:
    ada: {score: 1, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g3:
  id: g3
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 10
  turn: 2
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored:
  - {seq: 28, code: too_many_arrivals}
  - {seq: 29, code: too_many_arrivals}
  - {seq: 30, code: too_many_arrivals}
  - {seq: 32, code: too_many_arrivals}
  notes: []
  objectives:
  - name: The markers of Ada
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 2
  number: 3
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 5
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 5
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g4:
  id: g4
  ruleset: microcosmic
  round: null
  table: null
  scenario: to_the_death
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: victory_points
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 4
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
    bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: bo
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: routed
        stands_left: 4
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g5:
  id: g5
  ruleset: microcosmic
  round: null
  table: null
  scenario: to_the_death
  players: [ada, bo, cy]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 8
  turn: 3
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: victory_points
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 5
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [ada, bo]
  scores:
    ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
    bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
    cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: bo
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g6:
  id: g6
  ruleset: microcosmic
  round: null
  table: null
  scenario: breakthrough
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: breakthrough
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 6
  in_campaign: false
  attacker: ada
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: exited
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g7:
  id: g7
  ruleset: microcosmic
  round: null
  table: null
  scenario: breakthrough
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: breakthrough
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 7
  in_campaign: false
  attacker: ada
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 11
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: exited
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: kites
        name: Kites
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 11
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: kites
        name: Kites
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g8:
  id: g8
  ruleset: microcosmic
  round: null
  table: null
  scenario: breakthrough
  players: [ada, cy, bo, di]
  sides:
  - id: ada-cy
    players: [ada, cy]
  - id: bo-di
    players: [bo, di]
  version: 10
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: ada-cy
  decided_by: breakthrough
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 8
  in_campaign: false
  attacker: ada-cy
  ending: mission
  drawn_by: []
  scores:
    ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
    bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: exited
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: exited
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    di:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g9:
  id: g9
  ruleset: microcosmic
  round: null
  table: null
  scenario: take_and_hold
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 5
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: objectives
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: 0 of 2 at the last round's end
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: 2 of 2 at the last round's end
    target: {}
    held_by: bo
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 9
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g10:
  id: g10
  ruleset: microcosmic
  round: null
  table: null
  scenario: take_and_hold
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: victory_points
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: 1 of 2 at the last round's end
    target: {}
    held_by: ada
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: 0 of 2 at the last round's end
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 10
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: routed
        stands_left: 4
        credited_to: bo
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g11:
  id: g11
  ruleset: microcosmic
  round: null
  table: null
  scenario: take_and_hold
  players: [ada, bo, cy]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  version: 5
  turn: 2
  status: finished
  source: log
  outcome: win
  winner: cy
  decided_by: objectives
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: 0 of 3 at the last round's end
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: 0 of 3 at the last round's end
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Cy
    status: 3 of 3 at the last round's end
    target: {}
    held_by: cy
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 11
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g12:
  id: g12
  ruleset: microcosmic
  round: null
  table: null
  scenario: total_war
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 7
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: victory_points
  ignored: []
  notes: []
  objectives:
  - name: The markers of Ada
    status: 0 of 5 at the last round's end
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: 1 of 5 at the last round's end
    target: {}
    held_by: bo
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 12
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 10, cost_destroyed: 5, cost_routed: 1}
    bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: routed
        stands_left: 4
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g13:
  id: g13
  ruleset: microcosmic
  round: null
  table: null
  scenario: snatch_and_grab
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 3
  status: finished
  source: log
  outcome: win
  winner: bo
  decided_by: markers_carried
  ignored: []
  notes: []
  objectives:
  - name: Marker 1
    status: on the ground
    target: {marker: 1}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: Marker 2
    status: on the ground
    target: {marker: 2}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: Marker 3
    status: carried by Bo's Scouts
    target: {marker: 3}
    held_by: bo
    gone: false
    armor: null
    scored: null
  - name: Marker 4
    status: on the ground
    target: {marker: 4}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: Marker 5
    status: on the ground
    target: {marker: 5}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 13
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: routed
        stands_left: 4
        credited_to: bo
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g14:
  id: g14
  ruleset: microcosmic
  round: null
  table: null
  scenario: snatch_and_grab
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 4
  status: finished
  source: log
  outcome: win
  winner: ada
  decided_by: markers_carried
  ignored: []
  notes: []
  objectives:
  - name: Marker 1
    status: carried by Ada's Scouts
    target: {marker: 1}
    held_by: ada
    gone: false
    armor: null
    scored: null
  - name: Marker 2
    status: on the ground
    target: {marker: 2}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: Marker 3
    status: on the ground
    target: {marker: 3}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: Marker 4
    status: on the ground
    target: {marker: 4}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: Marker 5
    status: on the ground
    target: {marker: 5}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 0
  number: 14
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: 1, cost_destroyed: 5, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: destroyed
        stands_left: 0
        credited_to: ada
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g15:
  id: g15
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [bo, cy, di]
  sides:
  - id: bo
    players: [bo]
  - id: cy
    players: [cy]
  - id: di
    players: [di]
  version: 4
  turn: 1
  status: finished
  source: log
  outcome: draw
  winner: null
  decided_by: declaration
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 15
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [cy, di]
  scores:
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    cy: {score: null, cost_destroyed: 0, cost_routed: 0}
    di: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    cy:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    di:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g16:
  id: g16
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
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
  decided_by: concession
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 16
  in_campaign: false
  attacker: null
  ending: concession
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g17:
  id: g17
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 5
  turn: 1
  status: finished
  source: ruling
  outcome: draw
  winner: null
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 1
  number: 17
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: [ada, bo]
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g19:
  id: g19
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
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
  objectives: []
  corrections: 0
  number: 19
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 11
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: f
        name: F
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: g
        name: G
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: h
        name: H
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: i
        name: I
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: j
        name: J
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: k
        name: K
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 11
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: f
        name: F
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: g
        name: G
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: h
        name: H
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: i
        name: I
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: j
        name: J
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: k
        name: K
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g20:
  id: g20
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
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
  objectives: []
  corrections: 0
  number: 20
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: f
        name: F
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: g
        name: G
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: h
        name: H
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: i
        name: I
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: j
        name: J
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: f
        name: F
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: g
        name: G
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: h
        name: H
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: i
        name: I
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: j
        name: J
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g21:
  id: g21
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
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
  notes:
  - {code: mega_battle}
  - {code: mega_battle}
  objectives: []
  corrections: 0
  number: 21
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 11
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: f
        name: F
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: g
        name: G
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: h
        name: H
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: i
        name: I
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: j
        name: J
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: k
        name: K
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 11
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: f
        name: F
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: g
        name: G
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: h
        name: H
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: i
        name: I
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: j
        name: J
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: k
        name: K
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g1/replay:
  steps:
  - seq: 7
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 8
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 9
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 10
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 11
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 12
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 13
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 3, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g2/replay:
  steps:
  - seq: 15
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 16
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 17
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 18
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 19
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 20
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 21
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 2, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 22
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 1, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g3/replay:
  steps:
  - seq: 24
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 25
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 26
    type: formation_arrived
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 31
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside:
  - seq: 27
    type: round_ended
    status: voided
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections:
    - {seq: 33, restores: false}
  - seq: 32
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: 28
    corrections: []
  - seq: 28
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 29
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 30
    type: formation_arrived
    status: ignored
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
/tournaments/missions/matches/g4/replay:
  steps:
  - seq: 35
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 36
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 37
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 38
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 39
    type: formation_rallied
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 40
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  - seq: 41
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  - seq: 42
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  - seq: 43
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 2.5, cost_destroyed: 0, cost_routed: 5}
      bo: {score: 1, cost_destroyed: 1, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g5/replay:
  steps:
  - seq: 45
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 46
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 47
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 48
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 49
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 50
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 51
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 52
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 4, cost_destroyed: 4, cost_routed: 0}
      bo: {score: 4, cost_destroyed: 4, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g6/replay:
  steps:
  - seq: 54
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 55
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 56
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 57
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 58
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 59
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 60
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g7/replay:
  steps:
  - seq: 62
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 63
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 64
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 65
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 66
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 67
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 68
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g8/replay:
  steps:
  - seq: 70
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 71
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 72
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 73
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 74
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 75
    type: formation_exited
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 76
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 77
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 78
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 79
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada-cy: {score: 10, cost_destroyed: 0, cost_routed: 0}
      bo-di: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g9/replay:
  steps:
  - seq: 81
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 82
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 83
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 84
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 85
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g10/replay:
  steps:
  - seq: 87
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 88
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 89
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 90
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 91
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 92
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  - seq: 93
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0.5, cost_destroyed: 0, cost_routed: 1}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g11/replay:
  steps:
  - seq: 95
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 96
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 97
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 98
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 99
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
      cy: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g12/replay:
  steps:
  - seq: 101
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 102
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 103
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 104
    type: formation_routed
    status: counts
    turn: 2
    scores:
      ada: {score: 5, cost_destroyed: 0, cost_routed: 1}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 105
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 9, cost_destroyed: 0, cost_routed: 1}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 106
    type: formation_destroyed
    status: counts
    turn: 3
    scores:
      ada: {score: 10, cost_destroyed: 5, cost_routed: 1}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 107
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 10, cost_destroyed: 5, cost_routed: 1}
      bo: {score: 2, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g13/replay:
  steps:
  - seq: 109
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 110
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 111
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 1, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 112
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 2, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 113
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 2, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 114
    type: formation_routed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 115
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 116
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  - seq: 117
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 5}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g14/replay:
  steps:
  - seq: 119
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 120
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 121
    type: marker_picked_up
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
      bo: {score: 1, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 122
    type: formation_destroyed
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 123
    type: round_ended
    status: counts
    turn: 1
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 124
    type: round_ended
    status: counts
    turn: 2
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 125
    type: round_ended
    status: counts
    turn: 3
    scores:
      ada: {score: 0, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 126
    type: marker_picked_up
    status: counts
    turn: 4
    scores:
      ada: {score: 1, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 127
    type: round_ended
    status: counts
    turn: 4
    scores:
      ada: {score: 1, cost_destroyed: 5, cost_routed: 0}
      bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g15/replay:
  steps:
  - seq: 129
    type: army_fielded
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 130
    type: army_fielded
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 131
    type: army_fielded
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 132
    type: result_declared
    status: counts
    turn: 1
    scores:
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
      cy: {score: null, cost_destroyed: 0, cost_routed: 0}
      di: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g16/replay:
  steps:
  - seq: 134
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 135
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 136
    type: game_conceded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g17/replay:
  steps:
  - seq: 138
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 139
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 140
    type: result_declared
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 141
    type: game_reported
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 142
    type: winner_ruled
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g19/replay:
  steps:
  - seq: 149
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 150
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g20/replay:
  steps:
  - seq: 152
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 153
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g21/replay:
  steps:
  - seq: 155
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  - seq: 156
    type: army_fielded
    status: counts
    turn: 1
    scores:
      ada: {score: null, cost_destroyed: 0, cost_routed: 0}
      bo: {score: null, cost_destroyed: 0, cost_routed: 0}
    before: null
    corrections: []
  set_aside: []
/tournaments/missions/matches/g3?as_of=32:
  id: g3
  ruleset: microcosmic
  round: null
  table: null
  scenario: escalating_engagement
  players: [ada, bo]
  sides:
  - id: ada
    players: [ada]
  - id: bo
    players: [bo]
  version: 9
  turn: 3
  status: in_progress
  source: null
  outcome: null
  winner: null
  decided_by: null
  ignored:
  - {seq: 30, code: too_many_arrivals}
  notes: []
  objectives:
  - name: The markers of Ada
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  - name: The markers of Bo
    status: not counted yet
    target: {}
    held_by: null
    gone: false
    armor: null
    scored: null
  corrections: 1
  number: 3
  in_campaign: false
  attacker: null
  ending: null
  drawn_by: []
  scores:
    ada: {score: 0, cost_destroyed: 0, cost_routed: 0}
    bo: {score: 0, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 5
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 5
      formations:
      - id: a
        name: A
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: b
        name: B
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: c
        name: C
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: d
        name: D
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: e
        name: E
        cost: 1
        stands: 4
        aircraft: false
        fate: in_reserve
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/matches/g17?as_of=141:
  id: g17
  ruleset: microcosmic
  round: null
  table: null
  scenario: core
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
  winner: bo
  decided_by: null
  ignored: []
  notes: []
  objectives: []
  corrections: 0
  number: 17
  in_campaign: false
  attacker: null
  ending: mission
  drawn_by: []
  scores:
    ada: {score: null, cost_destroyed: 0, cost_routed: 0}
    bo: {score: null, cost_destroyed: 0, cost_routed: 0}
  deployments:
    ada:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
    bo:
      army: null
      points: 10
      formations:
      - id: spears
        name: Spears
        cost: 5
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: walkers
        name: Walkers
        cost: 4
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
      - id: scouts
        name: Scouts
        cost: 1
        stands: 4
        aircraft: false
        fate: steady
        stands_left: 4
        credited_to: null
        stands_counted: false
        rerolls: 0
        rerolls_used: 0
        combines: []
  command_points: null
  climate: null
  weather: []
  reported_scores: {}
  mission_roll: []
  terrain_by: null
  optional_rules: []
/tournaments/missions/standings?as_of=141:
  ruleset: microcosmic
  as_of: 141
  head: 9882dda1d33e99b5d5166ea0044f9e6744c692353c2d404609f2c2583ea4a076
  final: false
  revision: null
  awards: []
  champions: []
  rows:
  - {rank: 1, player: ada, name: Ada, label: Ada, club: null, wins: 7, draws: 2, losses: 6, games: 15, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 2, player: bo, name: Bo, label: Bo, club: null, wins: 5, draws: 2, losses: 9, games: 16, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 3, player: cy, name: Cy, label: Cy, club: null, wins: 2, draws: 1, losses: 1, games: 4, has_left: false, cvp: null, army_points: null, debt: null}
  - {rank: 4, player: di, name: Di, label: Di, club: null, wins: 0, draws: 1, losses: 1, games: 2, has_left: false, cvp: null, army_points: null, debt: null}
