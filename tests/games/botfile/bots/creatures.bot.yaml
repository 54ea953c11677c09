# Model-written, to try the constructs that Frostgrave's creatures use. These are not that game's rules.
format: 1
name: Creatures

questions:
  in_combat: Is {creature} in combat?
  sees: Can {creature} see a warband member within 10″?
  has_bow: {ask: "Has {creature} a missile weapon?", lasts: turn}

turn:
  - each: creature
    among: uncontrolled creatures
    prefer: the one with the most Health
    do:
      first:
        - if: in_combat
          cost: 2
          say: "{creature} fights."
        - if: sees and has_bow
          cost: 2
          say: "{creature} shoots at the nearest."
        - if: sees
          say: "{creature} moves towards the nearest."
        - "{creature} moves in a random direction."
      actions: 2
      restart: yes

events:
  A figure moves within 1″: The creature forces combat.
