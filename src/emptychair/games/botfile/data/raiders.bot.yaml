format: 1
name: The Raiders
about: >-
  Three raiders for any skirmish game measured in inches. They come for a loot token in the middle of the table,
  and win by carrying it off their own edge.
credit: An example by Empty Chair, for no published game.

lists:
  band:
    - {name: Chief, speed: 6, rank: 1, style: fight}
    - {name: Archer, speed: 5, rank: 2, style: shoot}
    - {name: Runner, speed: 8, rank: 3, style: steal}

questions:
  engaged: Is the {raider} in contact with an enemy figure?
  at_loot: Is the {raider} touching loot that nobody carries?
  near_edge: Is the {raider} within {raider.speed}″ of the raiders' table edge?

setup:
  - Put the loot in the middle, and the three raiders on the far edge.

turn:
  - each: raider
    from: band
    prefer:
      - if: raider.has_loot
      - least: raider.rank
    do: {follow: activate}

events:
  A raider falls:
    - choose: fallen_raider
      from: band
    - if: fallen_raider.has_loot
      say: The loot drops where the {fallen_raider} fell.
    - remove: fallen_raider
    - if: count(band) is 0
      end: player wins

routines:
  activate:
    - first:
        - if: engaged
          say: The {raider} strikes the weakest figure in contact.
        - if: raider.has_loot
          go_to: escape
        - follow: raider.style
          why: It acts in its own style.
        - The {raider} moves {raider.speed}″ towards the loot, keeping to cover.

  fight:
    - choose: target
      among: enemy figures
      must: within {raider.speed}″ of the {raider}
      prefer: [carrying the loot, the nearest]
      then: The {raider} charges {target}.

  shoot:
    - choose: target
      among: enemy figures
      must: in sight of the {raider}
      prefer: [out of cover, the most wounded]
      tie: chance
      then: The {raider} shoots at {target}.

  steal:
    - if: at_loot
      say: The {raider} picks up the loot.
      then:
        - set: {raider.has_loot: yes}

  escape:
    - if: near_edge
      say: The {raider} carries the loot off the table.
      then: {end: bot wins}
      else: The {raider} runs {raider.speed}″ towards the raiders' edge.
