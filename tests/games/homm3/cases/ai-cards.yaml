# Model-written positions: the AI deck and its Might and Skill cards.

# Printed health: Demons 8 with 7 damage, Nagas 6.
name: highest health ignores damage
game: homm3
decide: ai-card
with: {unit: nagas}
table:
  bot: {nagas: a4, demons: {at: b4, damage: 7}}
  player: {goblins: a2}
chance: {ai-deck: [defense-1]}
expect:
  orders:
    - {do: bonus, stat: defense, amount: 1, target: demons}
  table: {bot: {demons: {next_defense: 1}}}
---
# Pegasi (8) are active and Centaurs (7) have acted, which leaves Boars (6) before Gnolls (4).
name: next to activate is another unit that has yet to act
game: homm3
decide: ai-card
with: {unit: pegasi}
table:
  bot: {pegasi: a4, centaurs: {at: b4, acted: true}, boars: c4, gnolls: d4}
  player: {goblins: a2}
chance: {ai-deck: [defense-2]}
expect:
  orders:
    - {do: bonus, target: boars}
---
# Nobody else is left, so the fastest of all gets it: the active Pegasi.
name: with nobody left to act it is the fastest of all
game: homm3
decide: ai-card
with: {unit: pegasi}
table:
  bot: {pegasi: a4, boars: {at: c4, acted: true}}
  player: {goblins: a2}
chance: {ai-deck: [defense-2]}
expect:
  orders:
    - {do: bonus, target: pegasi}
---
# It advances, so the card's +1 joins the 1 that was waiting.
name: an attack bonus waits and adds up
game: homm3
decide: activate
with: {unit: boars}
table:
  enemy: hero
  pending_attack: 1
  bot: {boars: a5}
  player: {goblins: d1}
chance: {ai-deck: [attack-1]}
expect:
  never: [{do: attack}]
  table: {pending_attack: 2}
---
name: the bottom of the deck is drawn in order
game: homm3
decide: ai-card
with: {unit: boars, draws: 3}
table:
  ai_deck: []
  ai_bottom: [skill-1, attack-2]
  bot: {boars: a4}
  player: {goblins: a2}
expect:
  orders:
    - {do: draw-card, card: skill-1}
    - {do: draw-card, card: attack-2}
  table: {ai_deck: [], ai_bottom: [], pending_attack: 1}
---
name: shuffling the skill back mixes the bottom in
game: homm3
decide: ai-card
with: {unit: boars}
table:
  ai_deck: [skill-2]
  ai_bottom: [spell-1]
  bot: {boars: a4}
  player: {goblins: a2}
expect:
  table: {ai_deck: {includes: [skill-2, spell-1]}, ai_bottom: []}
---
name: an empty spell deck is reshuffled
game: homm3
decide: ai-card
with: {unit: boars}
table:
  spell_deck: []
  spell_discard: [slow]
  bot: {boars: a4}
  player: {goblins: a2}
chance: {ai-deck: [spell-1]}
expect:
  orders:
    - {do: cast, spell: slow}
  table: {spell_deck: [], spell_discard: [slow], player: {goblins: {initiative_mod: -2}}}
---
# Magic Arrow at power 1 deals 2, and the Marksmen have 2 health.
name: an activation stops when its spell ends the combat
game: homm3
decide: activate
with: {unit: boars}
table:
  enemy: hero
  bot: {boars: a4}
  player: {marksmen: a2}
chance: {ai-deck: [spell-1]}
expect:
  orders:
    - {do: defeat, target: marksmen}
  never: [{do: move}, {do: wait}]
  table: {ai_deck: null, spell_deck: null, bot: {boars: {acted: true}}}
