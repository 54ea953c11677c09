# Model-written positions: the sum, the dice, retaliation and health.

# Max(2 - 3, 0) = 0 attack, + 1 on the die, - 0 = 1.
name: attack is floored before the die is added
game: homm3
decide: attack
with: {unit: boars, target: goblins}
table:
  bot: {boars: {at: a3, next_attack: -3}}
  player: {goblins: {at: a2, retaliated: true}}
chance: {attack-die: [1]}
expect:
  orders:
    - {do: damage, target: goblins, amount: 1}
  table: {bot: {boars: {next_attack: 0}}}
---
# 2 + 0 - max(1 - 3, 0) = 2.
name: defense is floored at 0
game: homm3
decide: attack
with: {unit: boars, target: pit-lords}
table:
  bot: {boars: a3}
  player: {pit-lords: {at: a2, next_defense: -3, retaliated: true}}
chance: {attack-die: [0]}
expect:
  orders:
    - {do: damage, amount: 2}
  table: {player: {pit-lords: {next_defense: 0}}}
---
# 1 + 0 - 0 = 1. The retaliation has its own +1 but not the waiting +2: 2 + 1 + 0 - 0 = 3.
name: a waiting attack card does not serve a retaliation
game: homm3
decide: attack
with: {unit: goblins, target: boars}
table:
  pending_attack: 2
  bot: {boars: {at: a3, next_attack: 1}}
  player: {goblins: a2}
chance: {attack-die: [0, 0]}
expect:
  orders:
    - {do: damage, target: boars, amount: 1}
    - {do: damage, target: goblins, amount: 3}
  table: {pending_attack: 2, last: {army: player, initiative: 6}}
---
# The shooter strikes back with 1 and -1, keeping -1: 2 - 1 - 0 = 1.
name: a retaliating shooter takes the penalty
game: homm3
decide: attack
with: {unit: goblins, target: lizardmen}
table:
  bot: {lizardmen: a3}
  player: {goblins: a2}
chance: {attack-die: [0, 1, -1]}
expect:
  orders:
    - {do: retaliate, actor: lizardmen, penalty: true}
    - {do: damage, target: goblins, amount: 1}
---
# One die: 2 + 1 - 0 = 3.
name: a shot from the frontline has no penalty
game: homm3
decide: attack
with: {unit: lizardmen, target: goblins}
table:
  bot: {lizardmen: a4}
  player: {goblins: a1}
chance: {attack-die: [1, -1]}
expect:
  orders:
    - {do: attack, penalty: false}
    - {do: damage, amount: 3}
  never: [{do: retaliate}]
---
# The strike's dice come first (1 and 0 keep 0), then the token's (-1, nothing): 2 + 0 - 0 = 2. The token stays.
name: the Defense token's die comes after the strike's dice
game: homm3
decide: attack
with: {unit: lizardmen, target: goblins}
table:
  bot: {lizardmen: a5}
  player: {goblins: {at: a1, defending: true}}
chance: {attack-die: [1, 0, -1]}
expect:
  orders:
    - {do: damage, amount: 2}
  table: {player: {goblins: {defending: true}}}
---
# 5 + 1 - 1 = 5. The pack's 2 health leaves 3, and the few has 2.
name: excess damage can defeat the flipped side
game: homm3
decide: attack
with: {unit: nagas, target: halberdiers}
table:
  bot: {nagas: a3}
  player: {halberdiers: {at: a2, side: pack}}
chance: {attack-die: [1]}
expect:
  orders:
    - {do: damage, amount: 5}
    - {do: flip, target: halberdiers}
    - {do: defeat, target: halberdiers}
  table: {defeated: [halberdiers]}
---
# 5 + 0 - 2 = 3 against an overridden health of 2. The few-alt row has health 7, and takes the 1 left.
name: a flip replaces overrides and keeps to the alternative card
game: homm3
decide: attack
with: {unit: nagas, target: manticores}
table:
  bot: {nagas: a3}
  player: {manticores: {at: a2, side: pack-alt, health: 2}}
chance: {attack-die: [0]}
expect:
  table: {player: {manticores: {side: few-alt, health: 7, defense: 1, damage: 1}}}
---
# 2 - 1 - 2 is below 0. The Crusaders wake, and strike back for 3 + 0 - 0 = 3.
name: a strike for nothing ends paralysis
game: homm3
decide: attack
with: {unit: boars, target: crusaders}
table:
  bot: {boars: a3}
  player: {crusaders: {at: a2, paralyzed: true}}
chance: {attack-die: [-1, 0]}
expect:
  orders:
    - {do: damage, target: crusaders, amount: 0}
    - {do: damage, target: boars, amount: 3}
  table: {player: {crusaders: {paralyzed: false}}}
---
name: the player's card adds to the next strike
game: homm3
decide: play-card
with: {effect: attack, unit: goblins, amount: 2}
table:
  bot: {boars: a3}
  player: {goblins: a2}
expect:
  orders:
    - {do: play-card, rule: homm3.player-card}
  table: {player: {goblins: {next_attack: 2}}}
