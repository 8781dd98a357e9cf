# How a goal is read from its words. See docs/goals.md.
# A goal's verb is the longest phrase below that it begins with. * stands for the verb's object.

verbs:
  # With a place for its object, the place changes hands.
  take: >-
    take, take over, take back, take * back, take control of, take charge of, take possession of,
    seize, seize control of, gain control of, regain control of, win control of, get control of,
    wrest, wrest control of, control, capture, recapture, retake, reclaim, regain, recover, conquer,
    reconquer, annex, occupy, invade, storm, overrun, claim, win back, liberate, acquire, buy,
    buy up, buy out, own, colonize, colonise, move in on, muscle in on, expand into

  # With a faction or a person for its object, that one falls.
  destroy: >-
    destroy, slay, kill, murder, assassinate, execute, hang, eliminate, exterminate, eradicate,
    annihilate, wipe out, wipe * out, stamp out, root out, crush, smash, break, break up, ruin,
    bankrupt, dismantle, disband, abolish, purge, banish, exile, vanquish, bring down,
    bring * down, take down, take * down, take out, shut down, shut * down, get rid of, hunt down,
    finish off, put an end to, have * killed, see * dead, see * hanged, put * out of business

  # With a faction or a person for its object, that one comes over.
  win: >-
    win, win over, win * over, win the support of, win the trust of, win the favor of,
    win the favour of, win the loyalty of, win the backing of, gain the support of,
    win the allegiance of, gain the allegiance of, secure the allegiance of, secure the support of,
    secure the loyalty of, gain the loyalty of, win the friendship of, gain the backing of,
    gain the trust of, gain the favor of, gain the favour of, earn the trust of, ally with,
    ally itself with, forge an alliance with, form an alliance with, make an alliance with,
    secure an alliance with, make peace with, reconcile with, befriend, recruit, enlist, convert,
    corrupt, seduce, bribe, suborn, turn, flip, woo, court, marry, marry into

  # A faction comes under the victor and loses its leader. A person is deposed.
  overthrow: >-
    overthrow, depose, dethrone, unseat, topple, usurp, oust, supplant, subjugate, subdue,
    enslave, dominate, rule, rule over, unite, reunite, unify, bring * to heel

  # A person is taken captive.
  capture: >-
    arrest, imprison, jail, convict, indict, kidnap, abduct, catch, lock up, lock * up,
    put * on trial, put * in prison, put * in jail, put * behind bars, put * away,
    bring * to justice, bring * to trial

  # Done by force: the opponent loses the place that is named, or else one of its people.
  force: >-
    attack, raid, sack, burn, burn down, raze, demolish, tear down, tear * down, breach, besiege, blockade,
    seal, flood, poison, devour, avenge, punish, defeat, beat, drive, drive out, drive * out, push, push back,
    expel, repel, cleanse, raise the dead, free, rescue, hunt

  # The opponent loses an asset.
  plunder: >-
    steal, hijack, sabotage, plunder, loot, rob, exact, extort, tax, collect

  # The opponent, or else the chief enemy, loses a lesser place, a follower or an asset.
  trade: monopolize, monopolise, corner, outbid, undercut, outsell

  # Done to whoever is named, who loses their leader.
  oppose: >-
    stop, end, halt, block, prevent, expose, unmask, discredit, disgrace, humiliate, undermine,
    infiltrate, outwit, replace, weaken, force, make * pay, get * off, get * out

  # The same, but if nobody is named it is done to the faction's chief enemy.
  contest: >-
    ban, outlaw, repeal, abolish * tax, abolish * law, declare independence, win independence,
    gain independence, secede, break free, break away, throw off, win * pay,
    win * wage, win * rights, win * election, win * vote, win * war, win the election, win the war,
    have * banned, have * outlawed, take revenge, get revenge, have revenge

  # Something to keep, which never finishes.
  keep: >-
    keep, hold the, hold on to, hold onto, hold back, hold off, retain, maintain, preserve, protect,
    defend, guard, safeguard, uphold, stay, remain, survive, endure, continue, never, avoid,
    see that no, make sure no, make sure that no, ensure that no

# To take one of these, or to become it, is to overthrow whoever rules.
rule: >-
  throne, crown, power, realm, kingdom, empire, nation, country, government, presidency, regency,
  king, queen, emperor, empress, ruler, president, mayor, governor
becoming: become, be crowned, be elected, crown *, restore * to, sit on, ascend
# These are after the throne only if they name one.
installing: put * on, place * on, seat * on, install * on
thrones: throne

# In the name or role of a faction's leader, and in the kind or a feature of its seat.
monarchs: king, queen, emperor, empress, regent, sultan, pharaoh, tsar, president, governor, mayor
capitals: capital, palace

# A goal with one of these is after an asset with one.
riches: >-
  gold, silver, coin, money, tribute, tax, toll, ransom, debt, damages, wealth, riches, fortune,
  treasure, treasury, hoard, mint, vault, coffers, bank, fund, mine

# Of two goals at one place with one of these, that which stops it is against the other.
wrecking: demolish, demolished, demolition, tear, torn, raze, razed, destroy, destroyed, destruction

# To stop one of these is against nobody, whoever holds the place.
afflictions: >-
  fever, plague, pestilence, epidemic, outbreak, sickness, disease, pox, cholera, famine, hunger,
  starvation, drought, flood, flooding, blight, rot, curse, haunting, poverty, shortage, suffering, leak

# The last word of the `kind` of a faction that rules.
rulers: >-
  kingdom, empire, government, monarchy, crown, republic, regency, duchy, principality, state,
  authority, administration, senate, council, throne

# These end a verb's object.
links: >-
  to, from, at, in, into, on, for, of, with, without, by, under, over, before, after, until, and,
  or, so, as, that, who, which, while, when, through, using, against, once, again, back, forever
# These say nothing of what is meant.
articles: the, its, his, her, their, our, all, old, whole, entire
