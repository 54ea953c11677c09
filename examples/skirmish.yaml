# Star Wars: Legion, on a map in inches. Is the bot a fair match, or does it need a handicap?
#   emptychair simulate examples/skirmish.yaml --sweep handicap=0,100,200
name: a patrol meets Leia's rebels
game: legion
decide: activate
with: {unit: patrol}
table:
  objective: {kind: place, at: [[18, 18], [36, 18], [54, 18]]}
  terrain:
    - {rect: [24, 14, 30, 22], cover: 2, blocks: true, height: 1}
    - {rect: [42, 14, 50, 22], cover: 1, difficult: true}
    - {rect: [33, 11, 39, 12], cover: 2, solid: true}
    - {rect: [33, 24, 39, 25], cover: 2, solid: true}
  units:
    - {id: veers, side: bot, ref: general-veers, at: [40, 31]}
    - {id: patrol, side: bot, ref: stormtroopers, at: [34, 30]}
    - {id: snowtroopers, side: bot, ref: snowtroopers, at: [18, 30]}
    - {id: scouts, side: bot, ref: scout-troopers, at: [54, 30]}
    - {id: leia, ref: leia-organa, at: [40, 5]}
    - {id: rebels, ref: rebel-troopers, upgrades: [z-6-trooper], at: [34, 6]}
    - {id: fleet, ref: fleet-troopers, at: [18, 6]}
    - {id: walker, ref: at-rt-rebel, upgrades: [at-rt-rotary-blaster], at: [54, 5]}
