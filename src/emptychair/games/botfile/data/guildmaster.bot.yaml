format: 1
name: The Guildmaster
about: >-
  A rival for a small trading game. Lay out four markets, and take a turn of your own after each of its turns.
  When it has passed three times, the higher score wins.
credit: An example by Empty Chair, for no published game.

settings:
  difficulty: [normal, easy, hard]

counters:
  round: {start: 1, least: 1, most: 3}
  points: {start: 0, least: 0}

questions:
  your_score:
    ask: The last round is over. What is your score?
    answers: number
    lasts: turn

decks:
  # The cards come from a spreadsheet. A card with an hourglass may end the round early.
  action: guildmaster.csv
  reserve:
    - {name: Monopoly, points: 4, good: cloth, do: {follow: open_stall}}
    - {name: Patronage, points: 3, good: spice, do: Take the best contract on offer.}

lists:
  markets:
    - {name: Harbour, sells: [fish, spice], stalls: 0}
    - {name: Old Town, sells: [cloth, spice], stalls: 0}
    - {name: Riverside, sells: [fish, grain], stalls: 0}
    - {name: Hill Gate, sells: [grain, cloth], stalls: 0}
  # One row for each round.
  bonus:
    - {name: Round 1, easy: 0, normal: 1, hard: 2}
    - {name: Round 2, easy: 0, normal: 2, hard: 4}
    - {name: Round 3, easy: 1, normal: 3, hard: 6}

setup:
  - Put the Guildmaster's stalls beside the four markets.
  - if: difficulty is hard
    follow: add_a_card

turn:
  - draw: action
    else: {go_to: pass}
  - if: card.hourglass and count(action) <= 2
    why: An hourglass shows, with two cards or fewer left.
    go_to: pass
  - follow: card
    then:
      add: {points: card.points}
    else:
      - It bides its time.
      - add: {points: 1}

events:
  You open a stall beside it:
    - add: {points: 1}

routines:
  open_stall:
    - choose: market
      from: markets
      must:
        - if: market.stalls < 3
          why: it has room
      prefer:
        - if: card.good in market.sells
          why: it sells the card's good
        - least: market.stalls
          why: it has the fewest stalls there
      tie: first
    - say: Open a stall in {market}.
      then:
        add: {market.stalls: 1}

  pass:
    - It passes. Finish the round alone.
    - add:
        points: bonus[round][difficulty]
    - if: round is 3
      go_to: final_score
    - add: {round: 1}
    - shuffle: action
    - follow: add_a_card

  add_a_card:
    - draw: reserve
      as: newcomer
      secret: yes
      else: {stop: routine}
    - put: newcomer
      into: action

  final_score:
    - first:
        - if: your_score > points
          end: player wins
        - if: your_score is points
          end: draw
        - end: bot wins
