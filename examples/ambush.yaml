# Heroes III: a Castle army meets the guards of a level IV field.
name: an ambush on the road
game: homm3
decide: activate
with: {unit: pegasi}
table:
  bot: {pegasi: a4, demons: b4, boars: c4, lizardmen: a5}
  player:
    halberdiers: {at: a2, side: pack}
    crusaders: b2
    griffins: c2
    marksmen: {at: b1, side: pack}
