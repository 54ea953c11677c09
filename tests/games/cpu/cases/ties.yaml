# Model-written: the Plan, and who decides after it.
name: an empty Plan is one priority
game: cpu
decide: choose
with: {legend: zephyr, options: [left, right]}
table: {legends: {me: {}, zephyr: {behavior: zephyr}}}
expect:
  question: {id: plan-1, actor: zephyr, priority: the Plan on the card backs, options: [left, right]}
---
name: one option needs no Plan
game: cpu
decide: choose
with: {legend: zephyr, options: [left]}
table: {legends: {me: {}, zephyr: {behavior: zephyr}}}
expect:
  orders: [{do: consider}, {do: choose, option: left, rule: cpu.plan}]
---
name: the allies' choice is recorded as theirs
game: cpu
decide: choose
with: {legend: zephyr, options: [left, right]}
table: {legends: {me: {team: red, out: true}, zephyr: {team: red, behavior: zephyr}, foe: {}}}
answers: {plan-1: {}, choose: right}
expect:
  orders: [{do: choose, option: right, rule: cpu.tie.allies}]
---
name: a lone human is not asked who last resolved an Action
game: cpu
decide: choose
with: {legend: zephyr, options: [left, right]}
table: {legends: {me: {}, zephyr: {behavior: zephyr}}}
answers: {plan-1: {}}
expect:
  question: {id: choose, by: [me]}
---
name: several humans are asked who last resolved an Action
game: cpu
decide: choose
with: {legend: zephyr, options: [left, right]}
table: {legends: {first: {}, second: {}, zephyr: {behavior: zephyr}}}
answers: {plan-1: {}}
expect:
  question: {id: last-resolved, actor: zephyr, options: [first, second, none]}
---
name: if no human has resolved an Action they all agree
game: cpu
decide: choose
with: {legend: zephyr, options: [left, right]}
table: {legends: {first: {}, second: {}, zephyr: {behavior: zephyr}}}
answers: {plan-1: {}, last-resolved: none}
expect:
  question: {id: choose, by: [first, second]}
---
name: with no humans the user decides
game: cpu
decide: choose
with: {legend: zephyr, options: [left, right]}
table: {legends: {kite: {behavior: practice-kite}, zephyr: {behavior: zephyr}}}
answers: {plan-1: {}}
expect:
  question: {id: choose, by: []}
---
name: a human has no Plan
game: cpu
decide: choose
with: {legend: me, options: [left, right]}
table: {legends: {me: {}, zephyr: {behavior: zephyr}}}
expect: {error: There is no CPU 'me'}
---
name: a missed priority is skipped, and the next is put to the same options
game: cpu
decide: choose
with: {legend: kite, options: [left, right, stay]}
table: {legends: {me: {}, kite: {behavior: practice-kite}}}
answers: {plan-1: {left: true, stay: true}, plan-2: {}}
expect:
  question: {id: plan-3, priority: End as far from opponents as possible, options: [left, stay]}
---
name: when a missed priority ends the Plan, what it had ruled out stays out
game: cpu
decide: choose
with: {legend: kite, options: [left, right, stay]}
options: {missed_priority: stop, ties: first}
table: {legends: {ana: {}, bo: {}, kite: {behavior: practice-kite}}}
answers: {plan-1: {right: true, stay: true}, plan-2: {}, plan-3: {stay: true}}
expect:
  orders: [{do: choose, option: right, rule: cpu.tie.last}]
