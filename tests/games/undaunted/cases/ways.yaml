# Objectives, scouting and the command cards. Model-written, from the rules. Most use   a b c d
#                                                                                        e f g
#                                                                                       h i j k
# From a to j is 3. By b the marked way ends at once; by e it goes on to i.
name: a longer run beats the cover of a dead end
game: undaunted
decide: card
with: {card: rifleman-a}
table:
  rows: ["a b c d", ". e f g", "h i j k"]
  cover: {b: 3}
  objectives: {j: 1}
  ai: {units: {rifleman-a: a}, scouted: [b, e, i]}
expect:
  orders: [{do: move, to: e}]
---
name: equal objectives are a question
game: undaunted
decide: card
with: {card: rifleman-a}
table: {rows: ["a b c"], objectives: {a: 1, c: 1}, ai: {units: {rifleman-a: b}, scouted: [a]}}
expect:
  question: {id: choose-objective, options: [a, c]}
---
name: unless every answer gives the same step
game: undaunted
decide: card
with: {card: rifleman-a}
table:
  rows: ["a b c d", ". e f g", "h i j k"]
  objectives: {h: 1, i: 1}
  ai: {units: {rifleman-a: a}, scouted: [e]}
expect:
  orders: [{do: move, to: e}]
---
# A scout's range is 2: 3-2-1 = 0.
name: a scout two away still guards a controlled objective
game: undaunted
decide: pick-objective
with: {unit: rifleman-a}
table:
  rows: ["a b c d e"]
  objectives: {c: 3}
  ai: {units: {rifleman-a: a}}
  human: {units: {scout-a: e}, controlled: [c]}
expect:
  orders: [{do: pick-objective, tile: c, score: 0}]
---
name: a gunner two away does not
game: undaunted
decide: pick-objective
with: {unit: rifleman-a}
table:
  rows: ["a b c d e"]
  objectives: {c: 3}
  ai: {units: {rifleman-a: a}}
  human: {units: {gunner-a: e}, controlled: [c]}
expect:
  orders: [{do: pick-objective, tile: c, score: 1}]
---
name: with every objective taken there is none
game: undaunted
decide: pick-objective
with: {unit: rifleman-a}
table: {rows: ["a b"], objectives: {b: 3}, ai: {units: {rifleman-a: a}, controlled: [b]}}
expect:
  orders: [{do: pick-objective, tile: null, score: null}]
---
# Marking e would give a run of 2 (e, i), and marking b of 1. Then only j is missing, 2 away, by way of the marked i.
name: the gap is the tile that lengthens the run most
game: undaunted
decide: card
with: {card: scout-a}
table:
  rows: ["a b c d", ". e f g", "h i j k"]
  cover: {b: 3, f: 3}
  objectives: {j: 1}
  ai: {units: {rifleman-a: a, scout-a: a}, scouted: [i]}
expect:
  orders: [{do: scout, path: [e, i], marked: [e]}]
---
name: a scout that crosses the objective toward a gap has not arrived
game: undaunted
decide: card
with: {card: scout-a}
table: {rows: ["a b c d"], objectives: {c: 1}, ai: {units: {rifleman-a: a, scout-a: d}}}
expect:
  orders: [{do: scout, path: [c, b], marked: [c, b]}]
---
name: the objective chosen for a rifleman holds for both steps
game: undaunted
decide: card
with: {card: scout-a}
table: {rows: ["a b c d e"], objectives: {a: 1, e: 1}, ai: {units: {rifleman-a: c, scout-a: c}}}
answers: {choose-objective: e}
expect:
  orders: [{do: scout, path: [d, e]}]
---
# Defense 4+0 = 4.
name: a held scout does not scout
game: undaunted
decide: card
with: {card: scout-a}
table:
  rows: ["a b c d"]
  objectives: {b: 1, d: 9}
  ai: {units: {rifleman-a: a, scout-a: b}}
  human: {units: {rifleman-a: b}}
chance: {d10: [1]}
expect:
  orders: [{do: attack, defense: 4, rule: undaunted.scout.attack}]
---
name: with nothing to draw there is no Recon
game: undaunted
decide: card
with: {card: scout-a}
table: {rows: ["a b"], ai: {units: {scout-a: a}, row: [fog]}}
expect:
  orders: [{do: conceal}]
  table: {human: {fog: 7}, ai: {row: [fog]}}
---
# A is 2 from a, and B is 1 from g.
name: the guide moves the rifleman nearest its objective
game: undaunted
decide: card
with: {card: guide}
table:
  rows: ["a b c d e f g"]
  objectives: {a: 1, g: 1}
  ai: {units: {rifleman-a: c, rifleman-b: f}, scouted: [b, g]}
expect:
  orders: [{do: guide, unit: rifleman-b, to: g, rule: undaunted.guide.rifleman}]
---
name: the guide counts all equally near enemies, and never moves the mortar
game: undaunted
decide: card
with: {card: guide}
table:
  rows: ["a b c d e"]
  cover: {d: 1}
  ai: {goal: pin, units: {mortar: c, scout-a: c, rifleman-b: c}, scouted: [b, d]}
  human: {units: {rifleman-a: a, gunner-a: e}}
expect:
  orders: [{do: guide, unit: rifleman-b, to: d, rule: undaunted.guide.advance}]
---
name: a rifleman that was not played cannot be inspired, so the scout is
game: undaunted
decide: card
with: {card: leader-a}
table:
  rows: ["a b c"]
  objectives: {a: 1, b: 3}
  ai: {units: {rifleman-a: a, scout-a: b}, played: [scout-a]}
expect:
  orders: [{do: inspire, card: scout-a, rule: undaunted.leader.progress}]
---
name: equal cards go by squad, and a commanded card takes its place among them
game: undaunted
decide: turn
table:
  rows: ["a b"]
  ai: {units: {scout-a: a, scout-b: a}, row: [scout-b, sergeant], deck: {scout-a: 1}}
expect:
  orders:
    - {do: command, cards: [scout-a]}
    - {do: conceal, actor: scout-a}
    - {do: conceal, actor: scout-b}
  table: {ai: {row: [], played: [], discard: {sergeant: 1, scout-a: 1, scout-b: 1}}}
---
name: a higher bid takes the initiative, from a reshuffled deck
game: undaunted
decide: initiative
with: {bid: leader-a}
table: {rows: ["a"], ai: {discard: {sergeant: 1}}}
expect:
  orders: [{do: initiative, card: sergeant, winner: ai}]
  table: {initiative: ai, ai: {discard: {sergeant: 1}}}
---
# Both are 3 away, and the only way to either is by b and c.
name: a scout does not ask about objectives that give it the same path
game: undaunted
decide: card
with: {card: scout-a}
table:
  rows: ["a b c d", ". . . . . e"]
  objectives: {d: 1, e: 1}
  ai: {units: {rifleman-a: a, scout-a: a}}
expect:
  orders: [{do: scout, path: [b, c]}]
---
# Both are 2 away, by b; the second step is the objective itself.
name: but it does ask if they part at the second step
game: undaunted
decide: card
with: {card: scout-a}
table:
  rows: ["a b c", ". . . d"]
  objectives: {c: 1, d: 1}
  ai: {units: {rifleman-a: a, scout-a: a}}
expect:
  question: {id: choose-objective, options: [c, d]}
