# The English that every genre shares. To bring another language, replace these first.
grammar:
  and: and
  the: the
  to: to
  at: at
  a: a
  an: an
  an-before: a, e, i, o, u, heir, honest, honor, honour, hour
  a-before: eu, ewe, once, one, uni, use, usu, uti
  # An alias that looks plural is not used for a faction that is one.
  plural-endings: s
  singular-endings: ss, us, is
  articles: the, a, an
  # After one of these, an asset or a feature loses its own article.
  determiners: the, its, their, his, her, our, my, your, whose
  headlines: title case
  # Nobody is overheard in a place whose kind has one of these words.
  unpeopled: |
    ruin, ruins, ruined, drowned, sunken, abandoned, wreck, tomb, barrow, crypt, cemetery, dungeon
    lake, sea, river, marsh, swamp, bog, mudflat, moor, heath, desert, waste, wilderness, island
    glacier, volcano, jungle, tundra, wasteland, badlands, grove, spring
    forest, wood, mountain, peak, pass, cave, cavern, cellar, tunnel, well, dam, road
    wasteland, wastes, volcano, lair, automated, derelict, orbit, debris, nebula, star, asteroid, mirror
  pronouns:
    he: he, him, his
    she: she, her, her
    they: they, them, their
    it: it, it, its
  numbers: |
    one, two, three, four, five, six, seven, eight, nine, ten
    eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
  ordinals: |
    first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
    eleventh, twelfth, thirteenth, fourteenth, fifteenth
    sixteenth, seventeenth, eighteenth, nineteenth, twentieth
    twenty-first, twenty-second, twenty-third, twenty-fourth, twenty-fifth
    twenty-sixth, twenty-seventh, twenty-eighth, twenty-ninth, thirtieth
    thirty-first, thirty-second, thirty-third, thirty-fourth, thirty-fifth
    thirty-sixth, thirty-seventh, thirty-eighth, thirty-ninth, fortieth
    forty-first, forty-second, forty-third, forty-fourth, forty-fifth
    forty-sixth, forty-seventh, forty-eighth, forty-ninth, fiftieth

date:
  # {when}
  'on': ['* (this-week) on {weekday}', 'on {@due}']
  # A later date in the same story and month, and the same date again.
  on-again: |
    * (this-week) on {weekday}
    * (!festival, !this-week) on the {day.th}
    on {@due}
  on-same: the same day
  # {due}, which follows "by".
  due: |
    (one-day) {month}
    (festival, !one-day) the {day.th} day of {month}
    (!festival, !one-day) the {day.th} of {month}
    (!day.th) day {day.digits} of {month}
  # {due.roughly}, for gossip.
  roughly: ['* (soon) within days', '(!one-day) before {month} is out', '(one-day) by {month}']
  # {cause.when} and {last.when}
  ago: |
    * (same-month) on {@due}
    (one-day) on {month}
    (festival, !one-day) during {month}
    (!festival, !one-day) in {@since}
  # {goal.since} and {feud.since}
  since: |
    (!same-month, same-year) {month}
    (last-year) {month} of last year
    (!same-year, !last-year) {month} of the year {year}

# A goal follows "means to". These lists tell how it was typed, and the "as" lines make it fit.
aims:
  as-demand: see …
  as-thing: secure …
  as-sentence: make good the words “…”
  openers: |
    to, wants to, want to, they want to, we want to, it wants to, he wants to, she wants to
    aims to, seeks to, plans to, hopes to, means to, intends to, needs to, is trying to, trying to
    wants, they want, we want, seeks, needs
  thing-openers: |
    the, a, an, more, no, all, every, their, its, his, her, our, my, total, full, absolute, world
    eternal, new, better, fair, revenge, vengeance, peace, war, power, wealth, money, gold, justice
    glory, fame, survival, autonomy, monopoly, hegemony, victory, conquest, knowledge
  # "Control of the docks", but "dispose of the body".
  thing-seconds: of
  modal-verbs: must, will, shall, should
  personal: his, her
  impersonal: its, their, our
  selves: we, they, i, it, he, she
  negations: not, never
  passives: be
  finite-verbs: is, are, dies, falls, burns
  clause-words: that, who, what, which, where, when, why, how, whether, if, until, before, so, and, there, sure
  gerund-endings: ing
  thing-endings: tion, sion, ence, ance, ment, ity, dom, ship, ness, acy, s
  verb-endings: ss, us
  verbs: |
    bring, spring, ring, sing, string, swing, wring, fling, sting, cling, silence, influence, finance
    advance, enhance, balance, commence, sentence, fence, cement, foment, implement, augment, document
    torment, ration, partition, sanction, petition, position, station, auction, commission, decommission
    question, provision, worship, ship, dispose, learn, hear
  # For {goal.did}, {goal.doing} and {goal.does}. A goal with an `uninflected` word has none of them.
  uninflected: and, or, but, then, be, never, not
  # These name a state and not an event, so they have no {goal.did}.
  stative: control, rule, own, dominate, hold, run, lead, have, keep, govern, command, possess
  thrones: throne
  doubling: control, patrol, expel, compel, repel, dispel, rebel, commit, admit, permit, kidnap, equip, begin, forget, forbid, upset, deter
  irregular: |
    beat beat, bend bent, begin began, bind bound, bleed bled, blow blew, break broke, breed bred, bring brought
    build built, buy bought, cast cast, catch caught, choose chose, come came, cut cut, deal dealt, dig dug, do did
    draw drew, drink drank, drive drove, eat ate, fall fell, feed fed, fight fought, find found, flee fled, fly flew
    forbid forbade, forget forgot, freeze froze, get got, give gave, go went, grind ground, grow grew, have had
    hear heard, hide hid, hit hit, hold held, hurt hurt, keep kept, know knew, lay laid, lead led, leave left, lend lent
    let let, light lit, lose lost, make made, meet met, pay paid, put put, read read, rid rid, ride rode, ring rang
    rise rose, run ran, say said, see saw, seek sought, sell sold, send sent, set set, shake shook, shed shed
    shoot shot, shut shut, sing sang, sink sank, sit sat, slay slew, smite smote, speak spoke, spend spent, split split
    spread spread, spring sprang, stand stood, steal stole, strike struck, swear swore, sweep swept, take took
    teach taught, tear tore, tell told, throw threw, wake woke, awake awoke, wear wore, weave wove, wed wed, win won
    wring wrung, write wrote, relay relayed
  # {goal.matter}
  matter: "{chief.his} plan to {goal}"
  # A goal that was taken up in play.
  unnamed: |
    (kind=take) take {target}
    (kind=win) win over {target}
    (kind=destroy) destroy {target}
    (kind=other) break the power of {opponent}
    (kind=other, !opponent) grow stronger

strangers:
  factions: unknown hands
  people: a stranger
  places: an unknown place
  lore: something unknown
  goal: pursue a private aim
  thing: certain goods
  role: somebody of note

# "its" or "their", or "the" for a creature whose pronouns are not given.
its: |
  * {it.their}
  the
they: ['* {it.they}', '{it}']
# Those who follow a faction.
crew: the people of {it}
