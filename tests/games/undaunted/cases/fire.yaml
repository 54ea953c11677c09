# Targets, gunners, the mortar and the rush. Model-written, from the rules.
# Rifleman 4+6 = 10, scout 5+3 = 8, gunner 4+2 = 6: both later types qualify, and the last wins.
name: of several overriding types the last wins
game: undaunted
decide: pick-target
with: {unit: sniper}
table:
  rows: ["a b c d e f g"]
  ai: {units: {sniper: a}}
  human: {units: {rifleman-a: g, scout-a: d, gunner-a: c}}
expect:
  orders: [{do: pick-target, target: gunner-a, defense: 6, rule: undaunted.target.override}]
---
name: the nearer to a free objective is shot first
game: undaunted
decide: pick-target
with: {unit: sniper}
table:
  rows: ["a b c d e"]
  objectives: {e: 1}
  ai: {units: {sniper: c}}
  human: {units: {rifleman-a: b, rifleman-b: d}}
expect:
  orders: [{do: pick-target, target: rifleman-b, rule: undaunted.target.objective}]
---
name: an empty board has no target
game: undaunted
decide: pick-target
with: {unit: sniper}
table: {rows: ["a b"], ai: {units: {sniper: a}}}
expect:
  orders: [{do: pick-target, target: null, defense: null}]
---
name: a suppressed target at 8 is attacked
game: undaunted
decide: card
with: {card: gunner-a}
table: {rows: ["a b c d"], ai: {units: {gunner-a: a}}, human: {units: {scout-a: d}, suppressed: [scout-a]}}
chance: {d10: [1, 7]}
expect:
  orders: [{do: attack, defense: 8, hit: false, rule: undaunted.gunner.attack}]
---
name: a gunner at 10 with no marked way fires anyway
game: undaunted
decide: card
with: {card: gunner-a}
table: {rows: ["a b c d e f"], ai: {units: {gunner-a: a}}, human: {units: {scout-a: f}}}
chance: {d10: [9, 9]}
expect:
  orders: [{do: attack, defense: 10, hit: false, rule: undaunted.fallback}]
---
# The player has the initiative, but the bot's own hit is not deferred.
name: a Blast rolls for the player's units, then the bot's
game: undaunted
decide: card
with: {card: mortar}
table:
  rows: ["a b c d"]
  cover: {d: 2}
  ai: {units: {mortar: a, scout-b: d}, target: d, row: [mortar, scout-b]}
  human: {units: {sniper: d, gunner-a: d, rifleman-b: d}}
chance: {d10: [5, 5, 7, 7]}
expect:
  orders:
    - {do: blast, side: human, target: rifleman-b, defense: 6, hit: false}
    - {do: blast, side: human, target: gunner-a, defense: 6, hit: false}
    - {do: blast, side: human, target: sniper, defense: 8, hit: false}
    - {do: blast, side: ai, target: scout-b, defense: 7, hit: true}
    - {do: casualty, side: ai, unit: scout-b, from: row}
---
name: a win stops a Blast
game: undaunted
decide: card
with: {card: mortar}
table:
  rows: ["a b c d"]
  ai: {goal: pin, units: {mortar: a, rifleman-a: d}, target: d}
  human: {units: {rifleman-a: d}, cards: {rifleman-a: 0}}
chance: {d10: [9, 9]}
expect:
  orders: [{do: game-over, winner: ai}]
  never: [{do: blast, side: ai}]
---
name: a mortar with nothing 3 away passes
game: undaunted
decide: card
with: {card: mortar}
table: {rows: ["a b c d"], ai: {units: {mortar: a}}, human: {units: {rifleman-a: c}}}
expect:
  orders: [{do: pass, actor: mortar, rule: undaunted.fallback}]
---
name: equal tiles for the marker are a question
game: undaunted
decide: card
with: {card: mortar}
table: {rows: ["a b c d e"], ai: {units: {mortar: a}}, human: {units: {rifleman-a: d, rifleman-b: e}}}
expect:
  question: {id: choose-tile, options: [d, e]}
---
name: a rushing mortar loses its marker
game: undaunted
decide: card
with: {card: mortar}
table:
  rows: ["a b c d"]
  objectives: {b: 1}
  ai: {units: {mortar: a}, scouted: [b], target: d}
  human: {units: {rifleman-a: b, scout-a: d}}
expect:
  orders: [{do: move, to: b, rule: undaunted.threat.rush}]
  table: {ai: {target: null}}
---
name: the sniper rushes to the richer tile, and marks nothing
game: undaunted
decide: card
with: {card: sniper}
table:
  rows: ["a b c"]
  objectives: {a: 1, c: 2}
  ai: {units: {sniper: b}}
  human: {units: {rifleman-a: a, rifleman-b: c}}
expect:
  orders: [{do: stalk, to: c, rule: undaunted.threat.rush}]
  table: {ai: {scouted: []}}
---
name: a rushing scout ends on arrival
game: undaunted
decide: card
with: {card: scout-a}
table: {rows: ["a b c"], objectives: {b: 1, c: 3}, ai: {units: {scout-a: a}}, human: {units: {rifleman-a: b}}}
expect:
  orders: [{do: scout, path: [b], rule: undaunted.threat.rush}]
---
name: a suppressed rifleman threatens nothing
game: undaunted
decide: card
with: {card: sniper}
table:
  rows: ["a b"]
  objectives: {b: 1}
  ai: {units: {sniper: a}}
  human: {units: {rifleman-a: b}, suppressed: [rifleman-a]}
chance: {d10: [1, 1, 1]}
expect:
  orders: [{do: attack, rule: undaunted.sniper.attack}]
---
name: the option rush comes even before a winning Control
game: undaunted
decide: card
with: {card: rifleman-a}
options: {rush: always}
table:
  rows: ["a b"]
  objectives: {a: 1, b: 1}
  ai: {goal: 1, units: {rifleman-a: a}, scouted: [b]}
  human: {units: {rifleman-a: b}}
expect:
  orders: [{do: move, to: b, rule: undaunted.threat.rush}]
---
name: a unit with no spawn tile passes
game: undaunted
decide: card
with: {card: sniper}
table: {rows: ["a b"], ai: {spawn: {a: a}}, human: {units: {rifleman-a: b}}}
expect:
  orders: [{do: pass, actor: sniper}]
  never: [{do: spawn}]
