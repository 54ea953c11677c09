format: 1
name: The Bog Wyrm
about: >-
  A monster for any dungeon game. Each wound makes it angrier.
  Kill it before the water rises over your heads.
credit: An example by Empty Chair, for no published game.

settings:
  number_of_heroes: [1, 2, 3, 4]

counters:
  health: {start: 0, least: 0}
  fury: {start: 0, least: 0, most: 3}
  water: {start: 0, least: 0, most: 8}

questions:
  adjacent: Is a hero next to the Wyrm?
  damage:
    ask: How much damage gets through?
    answers: number
    lasts: turn

setup:
  - Put the Wyrm in the deepest pool.
  - set: {health: 4 + 4 * number_of_heroes}

turn:
  - roll: d6 + fury
    or_next: yes
    results:
      1: It sinks, and surfaces beside the farthest hero.
      2 to 3:
        if: adjacent
        say: Its tail sweeps every hero next to it back 2 spaces.
      4 to 5:
        if: adjacent
        follow: bite
        with: {strength: 2}
      6 to 7:
        - It slithers up to 4 spaces towards the nearest hero.
        - if: adjacent
          follow: bite
          with: {strength: 3}
      8 or more:
        - It spits bog water. Every hero in sight takes {1 + fury} damage.
        - set: {fury: 0}
  - add: {water: 1}
  - if: water >= 5
    once: yes
    say: The water is waist deep. From now on, heroes move 1 space less.
  - if: water is 8
    why: The water has closed over the heroes.
    end: bot wins

events:
  You hit it:
    - if: damage > 0
      add: {health: -damage, fury: 1}
      else: The blow glances off.
    - if: health is 0
      end: player wins
    - if: health <= 2 * number_of_heroes
      once: yes
      say: It sheds its skin. Remove every condition from it.

routines:
  bite:
    - choose: victim
      among: heroes next to the Wyrm
      prefer: the most wounded
      then: It bites {victim} for {strength + round_down(fury / 2)} damage.
