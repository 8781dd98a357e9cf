# How work on a goal is told. A goal's words give it a `sort`: the first here that has its verb, or
# else the first that has any of its words.
aims.sorts:
  law: arrest, convict, indict, prosecute, jail, imprison, expose, trial, prison, justice, bars, charges
  search: find, recover, retrieve, locate, track, rescue, discover, explore, trace, rat, mole, traitor
  study: prove, learn, decode, decipher, translate, understand, map, develop, invent, solve, uncover, identify, perfect
  build: build, repair, restore, rebuild, heal, reopen, complete, finish, construct, launch, cure, cleanse, purify, terraform, mend, fix, dig, drain
  rite: wake, awaken, summon, resurrect, unleash, unchain, bind, banish, seal, ritual, rite
  ruin: destroy, raze, demolish, burn, tear
  theft: steal, rob, hijack, heist, plunder, loot
  money: repay, debt, million, ransom, fortune, treasury
  trade: corner, monopolize, monopolise, sell, refill, collect, launder, smuggle, bankrupt, market, trade, debts, contract, contracts, monopoly
  politics: ban, abolish, outlaw, overturn, declare, pass, elect, crown, crowned, unite, repeal, legalize, secede, reform, election, vote, independence, hazard, wage, wages, rights, throne, law, charter, autonomy, license, licence, permit, tax, mayor, council, demolition, zoning

plot.step.advanced:
  opening: |
    * (goal.kind=destroy, !actor.inhuman, !target.inhuman) {@pressure} {goal.champion has|have} sworn to {goal}.
    * (goal.kind=other, !goal.sort=build|study|rite|search|money|theft, !actor.inhuman, !target.inhuman) {@pressure} It was the opening move in a campaign to {goal}.
    * (goal.kind=take, goal.implied, !target.inhuman, !actor.force) {@pressure} {goal.champion wants|want} {goal.target}, and {goal.champion:has|have} stopped hiding it.
    * (goal.sort=theft) {actor} began watching for a chance to {goal}, and found a way in {when}.
    * (goal.sort=money) {actor} put by the first large sum {when}, in a drive to {goal}.
    * (goal.sort=law) {actor} opened a case {when}, and {goal.champion is|are} determined to {goal}.
    * (goal.sort=search) {goal.champion} sent {@searchers} out[ from {actor.seat}] {when} to {goal}.
    * (goal.sort=study) {actor has|have} set out to {goal}, and had the first promising results[ at {site}] {when}.
    * (goal.sort=build) {actor} started work[ at {site}] {when} to {goal}.
    * (goal.sort=rite, genre=fantasy|gothic) {actor} began the rites {when} that are meant to {goal}.
    * (goal.sort=trade) {actor} struck the first deals {when} in a plan to {goal}[, and {target is|are} already losing by it].
    * (goal.sort=politics) {goal.champion} launched a campaign {when} to {goal}[, in defiance of {target.head}].
    * (goal.kind=take, goal.implied) {actor's} {actor.force} gained a foothold at {goal.target} {when}, despite {target's} {target.force}.
    * (goal.kind=take, goal.implied, !target.force) {actor's} {actor.force} appeared at {goal.target} {when}[, and {target} could not drive them off].
    * (goal.kind=destroy) {actor's} {actor.force} clashed with {@defenders} {when}, and had the better of it. {goal.champion has|have} sworn to {goal}.
    (goal.kind=take, target) {actor} got a foothold at {goal.target} {when}, under the nose of {target.head}.
    (goal.kind=take, goal.implied, !target) {actor} set up a first outpost at {goal.target} {when}, and {goal.champion means|mean} to claim the whole of it.
    (goal.kind=destroy) {actor} went on the offensive[ at {site}] {when}, and {goal.champion has|have} sworn to {goal}.
    (goal.kind=win) {actor} made an approach to {goal.target}[ at {site}] {when}, and got a hearing.
    (goal.kind=other) {goal.champion} sent {actor.force.the} out against {target}[ at {site}] {when}, in a first move to {goal}.
    (goal.kind=other) {actor} moved openly against {target}[ at {site}] {when}. {goal.champion means|mean} to {goal}.
    (goal.kind=other, !target) {actor} began work[ at {site}] {when} to {goal}.
    (!goal.target, goal.kind=take|win) {actor} set out {when} to {goal}.
  going: |
    * (!goal.kind=win, !goal.sort=build|study|rite|search|money|theft, !actor.inhuman, !target.inhuman) {@pressure} It is the latest move in {goal.champion's} campaign to {goal}.
    * (goal.sort=law) {actor} turned up new evidence {when}, and {goal.champion is|are} {@nearer-to}.
    * (goal.sort=search) {actor} picked up the trail {when}, and {actor:is|are} {@nearer-to}.
    * (goal.sort=study) {actor} reported new findings[ at {site}] {when}, and {actor:is|are} {@nearer-to}.
    * (goal.sort=rite, genre=fantasy|gothic) {actor} completed another of the rites {when}, and {actor:is|are} {@nearer-to}.
    * (goal.sort=trade) {actor} won more business[ from {target}] {when}, and {goal.champion is|are} {@nearer-to}.
    * (goal.sort=politics) {actor} won over some who had stood with {target} {when}, and {actor:is|are} {@nearer-to}.
    * (goal.kind=take, goal.implied) {actor's} {actor.force} pushed further into {goal.target} {when}[, and {target} fell back].
    * (goal.kind=destroy) {actor's} {actor.force} drove back {@defenders} {when}. {goal.champion} still {goal.champion:means|mean} to {goal}.
    (goal.kind=take, goal.implied) {actor} pushed {target} out of another part of {goal.target} {when}.
    (goal.kind=take, goal.implied) {actor} gained more ground at {goal.target} {when}[, and {target.head} could not win it back].
    (goal.kind=win) {actor} pressed {@its actor} case with {goal.target}[ at {site}] {when}, and won some support.
    (goal.kind=other|destroy) {actor} forced {target} onto the defensive[ at {site}] {when}, and {actor:is|are} {@nearer-to}.
    (goal.kind=other|destroy, !target) {actor's} effort to {goal} made real progress[ at {site}] {when}.
    (!goal.target, goal.kind=take|win) {actor} came {@nearer-to} {when}.
  closing: |
    * (goal.kind=other, !goal.sort=build|study|rite|search|money|theft, !actor.inhuman, !target.inhuman) {@pressure} {goal.champion is|are} now within reach of {goal.doing}.
    * (goal.sort=theft) {actor} finished planning {when} how to {goal}, and {actor:is|are} only waiting for the right night.
    * (goal.sort=law) {actor} got hold of the evidence that was missing {when}, and {actor:is|are} ready to {goal}.
    * (goal.sort=search) {actor} learned {when} exactly where to look, and {actor:is|are} {@close-to}.
    * (goal.sort=study) {actor} got decisive results[ at {site}] {when}, and {actor:is|are} {@close-to}.
    * (goal.sort=build) {actor} finished the greater part of the work to {goal}[ at {site}] {when}.
    * (goal.sort=trade) {actor} signed a deal {when} that leaves {target} almost nobody to turn to, and {goal.champion is|are} now {@close-to}.
    * (goal.sort=politics) {when}, {actor} won over some of the last opponents of {goal.champion's} plan to {goal}.
    * (goal.kind=take, goal.implied) {actor's} {actor.force} cut off {goal.target} {when}[, and {target} can barely hold on there].
    * (goal.kind=destroy, goal.implied) {actor's} {actor.force} drove {goal.target} back[ to {target.seat}] {when}, and {goal.champion is|are} preparing the final blow.
    (goal.kind=take, goal.implied) {actor} pushed deep into {goal.target} {when}[, and {target is|are} barely holding on].
    (goal.kind=take) {actor} drove {target} back {when}, and {actor:is|are} now {@close-to}.
    (goal.kind=win) {actor} held another round of talks[ at {site}] {when}, and {actor:is|are} {@close-to}.
    (goal.kind=destroy, goal.implied) {actor} cornered {goal.target}[ at {target.seat}] {when}, and {actor:is|are} preparing the final blow.
    (goal.kind=other) {actor's} {actor.force} broke the resistance of {target}[ at {site}] {when}, and {goal.champion is|are} {@close-to}.
    (goal.kind=other) {actor} forced {target} to give ground[ at {site}] {when}, and {goal.champion is|are} now {@close-to}.
    (!target, !goal.kind=win, !tried) {actor has|have} all that is needed to {goal}.
    (!target, !goal.kind=win, !tried) Only one step is left in {goal.champion's} plan to {goal}.
    (!target, !goal.kind=win, tried) {goal.champion is|are} ready to try again to {goal}.
    (goal.kind=destroy, !goal.target) {actor} came {@close-to} {when}.
  searchers: ['* {actor.force.the}', searchers]
  defenders: ['* {target''s} {target.force}', '{target}']

# Why a try came to nothing, in words that follow a colon.
plot.hitch: |
  (goal.sort=law) the evidence did not stand up
  (goal.sort=search) the trail went cold
  (goal.sort=study) the results proved nothing
  (goal.sort=build, !target) the new work failed its first test
  (goal.sort=build) {target} brought the work to a halt
  (goal.sort=rite, genre=fantasy|gothic) the rite was broken off[ by {target}]
  (goal.sort=theft) the alarm was raised
  (goal.sort=money) the money ran short
  (goal.sort=trade, !target) the biggest buyer pulled out
  (goal.sort=trade) {target} made the buyers a better offer
  (goal.sort=politics, !target) several backers changed their minds
  (goal.sort=politics) {target} talked several backers out of it
  (goal.kind=take|destroy) {target's} {target.force} held firm
  (goal.kind=win) the answer was no
