# Parts that serve any story. A line here must be true of every event that meets its conditions,
# whether that is a battle, a lawsuit or a price war.
story:
  kicker: '{place}'
  headline: '{@changed-hands}'
  # Leads to another event of the same story.
  bridge: ['(side=earlier) Earlier,', '(side=earlier) Before that,', '(side=later) Then']
  fall-headline: |
    * (loser.gone) {winner Finishes|Finish} {loser}
    The End of {fallen}

  # What changed for good, unless the deed has said so.
  fall: |
    (fallen.told) [{@ally}][ {@left-undone}]
    (!fallen.told) That was the end of {fallen}.[ {@ally}][ {@left-undone}]
  ally: (betrayed, loser.gone) {loser} had counted {winner} a friend.
  left-undone: |
    * (ousted.status=active|wounded, !ousted.told, !fallen.inhuman) {ousted} has nobody left to lead[, and can no longer hope to {unfinished}].
    Nobody is left to {unfinished}.
  transfer: |
    * (born) {faction has|have} taken {lands}.
    * (goal.sort=ruin, prize) What was left of {lands} fell to {faction}.
    * (former.landless, faction, !goal.sort=ruin) {former} lost {lands} to {faction}, and {former:has|have} nowhere left to go.
    (!former.told) {lands} passed from {former} to {faction}.
    (former.told, !former.gone, faction) {lands} went to {faction}.
    (former.told, former.gone) {faction.head} now {faction.head:holds|hold} {lands}.
    (!former) {faction} took possession of {lands}.
    (!faction) That leaves {lands} for the taking.
  birth: |
    * {born.leader} leads {born.them}, and means to {born.goal}.
    {born.leader} leads {born.them}.
    (!born.leader) {born means|mean} to {born.goal}.
  turned: |
    (attitude=hostile) {faction} had counted {other} a friend until then.
  costs:
    captured: |
      * (sought) {former} must now do without {person}.
      (sought) {person} is now a prisoner.
      * (!sought) {person}[, {person.role},] was taken prisoner[ by {faction}].
    wounded: '{person}[, {person.role},] was badly hurt.'
    deposed: |
      * {person} has been forced out as head of {former}[, and replaced by {heir}].
      {person} has been driven from power.
    missing: '{person} has not been seen since.'
    dead: '{person} was killed.'
    turned: |
      * {person} has left {former} and gone over to {faction}.
      {person} has gone over to {faction}.
    asset: '{faction has|have} lost {@its faction} {asset} for good.'
    submits: '{faction} now {faction:answers|answer} to {other}.'
    allies: '{faction} and {other} are now allies.'
    weakened: |
      {faction has|have} been left much the weaker.
      The defeat has done {faction} lasting harm.

  # The same, of what has yet to happen.
  threats:
    place: |
      * (!former.lands.several, former.lands) {former} will lose {lands} and have nowhere left to go
      * {former} will lose {lands} and be left with only {remaining}
      {lands} will pass[ from {former}] to {faction}
    fall: '{faction} will be finished'
    weakened: |
      * (faction.weak) {faction} may not survive the blow
      {faction} will be badly weakened
    asset: '{faction} will lose {@its faction} {asset}'
    submits: '{faction} will have to answer to {other}'
    allies: '{faction} will stand with {other}'
    captured: ['* (faction.nature=police) {person} will be under arrest', '{person} could be taken prisoner']
    wounded: '{person} could be badly hurt'
    deposed: '{person} will not last long[ at the head of {former}]'
    missing: '{person} may never be seen again'
    dead: '{person} will die'
    turned: '{person} will change sides'
    setback: '{goal.faction''s} bid to {goal} will be set back'

  # What now stands.
  gains: (kept, prize, !fallen, !born, !aim.throne, !taker.nature=police, !taker.gone, !aim.kind=other|destroy|win) {taker.head} now {taker.head:holds|hold} {prize.features}.
  stands: |
    * (prize, former.landless, !former.landless.told) {former.head has|have} nowhere left to go.
    * (prize, !former.lands.several) {former.head has|have} only {former.lands} left.
    (prize) {former} still {former:holds|hold} {former.lands}.
    (!prize, !aim, loser.weak) {loser} cannot stand many more defeats.
    (!prize, !aim, loser.weak) {loser is|are} now dangerously weak.
    (!prize, !aim, loser.weak) {loser has|have} little strength left.
    (tone=setback, actor.weak) {actor is|are} now dangerously weak.

  rivalry: |
    (aim, goal.told, !goal.stage=achieved|failed) {goal.rival.head wants|want} the same thing.
    (aim, goal.told, goal.stage=achieved) {goal.rival.head} had wanted it too.

  # Why it matters. {aim} is the event's own goal, and {goal} may be one that lies behind it.
  stakes: |
    * (aim, goal.stage=last, goal.told, goal.kind=take|destroy, tried) The decisive blow is expected by {goal.due}.[ {@if-so}]
    * (aim, goal.stage=last, goal.told, !goal.opponent) Anyone who would stop it has until {goal.due}.[ {@if-so}]
    * (aim, goal.stage=last, goal.told) {goal.opponent.head has|have} until {goal.due} to stop it.[ {@if-so}]
    * (aim, goal.stage=last, goal.told, !goal.due) {@if-so}
    * (aim, goal.stage=last, !goal.told) {goal.champion is|are} now ready to {goal}[, and will try it by {goal.due}].[ {@if-so}]
    * (aim, !goal.stage=last, step) {goal.champion} must next {goal.next}[, in order to {goal}].
    (aim, goal.stage=fresh|early|half|late, !goal.told, !goal.kind=take|win) {goal.champion means|mean} to {goal}.[ {@if-so}]
    (aim, goal.stage=early|half|late, !goal.told, goal.kind=take|win) {@if-so}[ {@next-move}]
    (aim, goal.stage=early|half|late, goal.told) {@if-so}
    (aim, goal.stage=early|half|late, !goal.threat, goal.kind=take|win) {@next-move}
    (aim, first, !fallen, goal.told, !goal.opponent.told, !goal.opponent.leader.told) {goal.opponent stands|stand} in the way.
    (!aim, !goal.told) {@behind}[ {@answer}]
    (!aim, goal.told) {@answer}
    (!goal, clash) [{@at-odds}][ {@answer}]
    (!goal, !clash, feud.open) {@at-stake}
    (!goal, !feud, tone=gain|accord, !born) {actor.head means|mean} to {actor.goal}.
  # The goal that sets the two sides against each other.
  behind: |
    * (goal.stage=last) {goal.champion} will try to {goal} by {goal.due}.
    (!familiar, goal.stage=fresh|early) Behind it is {goal.champion's} plan to {goal}.
    (!familiar, goal.stage=half|late) Behind it is {goal.champion's} bid to {goal}, which is well advanced.
    (familiar, goal.stage=fresh|early|half|late) {goal.champion} still {goal.champion:means|mean} to {goal}.
  # With no goal between them, what the one that was hit has to lose.
  at-odds: |
    * (estranged) The two had no quarrel until now.
    * (!estranged, feud.open) {@at-stake}
    (!loser.weak, !prize, concern.stage=fresh|early|half|late|last) It comes as {concern.champion is|are} trying to {concern}.
    (!loser.weak, !prize, concern.stage=early|half|late|last) {concern.champion} can ill afford it while trying to {concern}.
    (!loser, target.goal.stage=fresh|early|half|late|last, !target.goal.told) It comes as {target.goal.champion is|are} trying to {target.goal}.
    (!concern, !loser.weak, tone=win, held, place.told, winner.force.told) {loser.head} still {loser.head:holds|hold} {place}.
  if-so: |
    * (goal.kind=take, goal.throne) If {goal.target falls|fall}, {goal.champion} will have the throne.
    (!familiar) If {goal.champion succeeds|succeed}, {goal.threat}.
    (familiar, goal.stage=last) If {goal.champion succeeds|succeed}, {goal.threat}.
    (!familiar, !goal.threat, goal.kind=take) {goal.opponent.head stands|stand} to lose {goal.target.features}.
    (familiar, !goal.threat, goal.kind=take, goal.stage=last) If {goal.champion succeeds|succeed}, {goal.opponent} will lose {goal.target.features}.
  next-move: |
    (!first) The next move is expected {goal.due.roughly}.
    (!first) {goal.champion} will press on {goal.due.roughly}.
  answer: |
    (tone=win, reply) {loser.head has|have} promised an answer.
    (tone=win) {loser.head} will strike back {reply.roughly}.
    (tone=loss) {loser.head} will try again {reply.roughly}.
  at-stake: |
    (!feud.place.told) {feud.defender.head stands|stand} to lose {feud.place} if the fight goes badly.
    The freedom of {feud.captive} hangs on who wins.
    (!feud.goal.told, !familiar) Behind it is {feud.goal.champion's} plan to {feud.goal}.
    At stake is {feud.stake}.
  # What each side has to work with.
  means: |
    (aim, goal.kind=take|destroy, goal.stage=early|half|last, !goal.faction.force.told, !goal.opponent.force.told) It will be {goal.faction's} {goal.faction.force} against {goal.opponent's} {goal.opponent.force}.
    (aim, goal.kind=other, !goal.opponent, tone=gain, goal.stage=early|half|late|last) {goal.champion is|are} counting on {goal.faction.assets}.

  # One look back. With a cause, the rules say that one event led to the other.
  why: |
    * (cause.hurt, cause.theirs, clash) It was payback for {cause.since}, when {cause.clause}.
    * (cause.hurt, cause.theirs, clash) {actor} had been waiting for the chance since {cause.since}, when {cause.clause}.
    (cause.reversed, !cause.theirs) It had gone the other way {cause.when}, when {cause.clause}.
    (last.reversed) It had gone the other way {last.when}, when {last.clause}.
    (last.repeated, last.prize) It had gone the same way {last.when}, when {last.clause}.
    (clash, !last.reversed, !last.repeated, last.prize) {last.story}
    (aim, last.prize, !last.alike, !last.reversed, !last.repeated) {last.story}
    (aim, last.clash, !last.prize, !last.alike, !last.reversed, !last.repeated) There is bad blood between them. {last.story}
    (tone=accord, last.clash) It is a great change since {last.since}, when {last.clause}.
  origin: |
    The fight began {cause.when}, when {cause.clause}.
    The two had been fighting since {cause.since}, when {cause.clause}.
  past: 'The two have a history. {past.text}'
  # An earlier event in one sentence. Without a line here, its deed serves.
  reminder: |
    * (!fallen) {taker} took {prize} from {former} {when}.
    * (loser.gone) {winner} destroyed {fallen} {when}.

changed-hands: ['{taker Takes|Take} {prize}', '{former Loses|Lose} {prize} to {taker}']

# Where a faction stands, in an issue with little news.
quiet.running:
  headline: |
    * (goal.kind=take) {goal.champion Wants|Want} {goal.target}
    * (!familiar, !goal.kind=take, goal.brief) {goal.champion Means|Mean} to {goal}
    * (familiar) {goal.opponent Braces|Brace} for {faction's} Next Move
    What {faction Wants|Want}
  deed: |
    * (!familiar, goal.stage=fresh|early) {goal.champion means|mean} to {goal}[, and {@forces} could move {goal.due.roughly}].[ {@in-the-way}]
    * (familiar, goal.stage=fresh|early) {goal.champion has|have} not given up the plan to {goal}, and {@forces} could move {goal.due.roughly}.[ {@in-the-way}]
    * (goal.stage=half|late) {goal.champion's} bid to {goal} is well advanced[, and {goal.opponent has|have} so far failed to halt it].[ The next move is expected {goal.due.roughly}.]
    * (goal.stage=last) {goal.opponent has|have} until {goal.due} to stop {faction} from {goal.doing}.
    * (goal.stage=last) {faction is|are} making the last preparations to {goal}[, and will try it by {goal.due}].
    (!goal.opponent) {faction.head means|mean} to {faction.goal}.
    (goal.opponent) {faction.head} still {faction.head:means|mean} to {goal}, and {goal.opponent stands|stand} in the way.
  forces: ['* {faction''s} {faction.force}', '{faction}']
  in-the-way: |
    * {goal.opponent.head has|have} {goal.opponent.assets} to meet it with.
    (!goal.opponent) {goal.champion is|are} counting on {faction.assets}.
    (!goal.threat) {goal.opponent stands|stand} in the way.
  stakes: '{@story.if-so}'
  means: '-'
