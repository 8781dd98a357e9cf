# Parts that serve any story. A line here must be true of every event that meets its conditions,
# whether that is a battle, a lawsuit or a price war.
story:
  kicker: '{place}'
  headline: '{@changed-hands}'
  # Leads to a later event of the same story.
  bridge: (!aim, clash) Then
  fall-headline: |
    * (loser.gone) {winner Destroys|Destroy} {loser}
    * (!loser, taker) {prize Falls|Fall}, and With {prize:It|Them} {fallen}
    The End of {fallen}

  # What changed for good, unless the deed has said so.
  fall: |
    (fallen.told) [{@ally}][ {@left-undone}]
    (!fallen.told) That was the end of {fallen}.[ {@ally}][ {@left-undone}]
  ally: (betrayed, loser.gone) {loser} had counted {winner} a friend.
  left-undone: |
    * (ousted.status=active|wounded, !fallen.inhuman) {ousted} is still at large, but has nobody to lead.
    (unfinished.kind=take|other) The threat to {unfinished.place} is over.
  transfer: |
    * (born) The newcomers have already taken over {lands}.
    * (aim, goal.kind=other, lands.told) {lands.the is|are} now in {faction's} hands.
    * (aim, goal.kind=other, !lands.told, !former.gone) {former has|have} lost {lands} to {faction} in the struggle.
    (!former.told, !former.gone) {lands} passed from {former} to {faction}.
    (!former.told, former.gone) {faction} now {faction:holds|hold} {lands}.
    (former.told, !former.gone, faction) {former has|have} had to give up {lands} to {faction}.
    (former.told, former.gone) {lands} now {lands:belongs|belong} to {faction}.
    (!former) {faction} took possession of {lands}.
    (!faction) {lands} will go to whoever moves first.
  # `stands` says this of a {prize}.
  left: |
    (!prize, former.landless, !former.parent) {former has|have} nowhere left to go.
    (!prize, !former.lands.several) {former has|have} only {former.lands} left.
  birth: |
    * Its leader is {born.leader}, who means to {born.goal}.
    Its leader is {born.leader}.
    (!born.leader) {born means|mean} to {born.goal}.
  turned: |
    (attitude=hostile) Until then, {faction} had counted {other} a friend.
  costs:
    captured: |
      * (sought) {person} is now a prisoner.
      * (!sought) {@who person} was taken prisoner.
    wounded: '{@who person} was badly hurt.'
    deposed: |
      * The defeat has cost {person} the leadership of {former}, which passes to {heir}.
      * (!heir) The defeat has cost {person} the leadership of {former}.
      {person} has been driven from power.
    missing: '{person} has not been seen since.'
    dead: '{person} was killed.'
    turned: |
      * (person.post, !person.titled, !person.told) {person}, {former's} {person.role}, has gone over to {faction}.
      {person} has left {former} and gone over to {faction}.
      (!former) {person} has gone over to {faction}.
    asset: |
      * (goal.sort=theft) {faction has|have} lost {@its faction} {asset} for good.
      {faction has|have} lost {@its faction} {asset} in the struggle.
    submits: '{faction} now {faction:answers|answer} to {other}.'
    allies: '{faction} and {other} are now allies.'
    weakened: |
      It is a heavy defeat for {faction}.
      {faction} will be slow to recover.

  # The same, of what has yet to happen.
  threats:
    place: |
      * {former.head} will be left with nothing but {remaining}
      * (!remaining, former.lands, !former.lands.several) {former} will have nowhere left to go
      * (!remaining, former.lands.several) {former} will lose {lands}
      * (!remaining, !former.lands) {former} will lose {lands}
      {lands} will pass to {faction}
    fall: '{faction} will be finished'
    weakened: '{faction} will be badly weakened'
    asset: '{faction} will lose {@its faction} {asset}'
    submits: '{faction} will have to answer to {other}'
    allies: '{faction} will stand with {other}'
    captured: '{person} will be a prisoner'
    wounded: '{person} could be badly hurt'
    deposed: '{person} will be driven from power'
    missing: '{person} may never be seen again'
    dead: '{person} will die'
    turned: '{person} will change sides'
    setback: '{goal.faction''s} bid to {goal} will be set back'

  # What now stands.
  gains: |
    (kept, aim.throne, !goal.told) {chief.he} now {chief:sits|sit} on the throne.
    (kept, prize, !prize.feature.told, !fallen, !born, !aim.throne, !taker.gone, !aim.kind=other|destroy|win) {taker.head} now {taker.head:holds|hold} {prize.features}.
  stands: |
    * (prize, former.landless, !former.parent) {former has|have} nowhere left to go.
    * (prize, !former.lands.several) {former.head has|have} only {former.lands} left.
    * (prize, former.lands.several) {former} still {former:holds|hold} {former.lands}.
    (!prize, !aim, frail) {loser} cannot stand many more defeats.
    (!prize, !aim, frail) It leaves {loser} weaker than anyone can remember.
    (!prize, !aim, frail, !loser.nature=police) One more blow like it could finish {loser}.

  # Why it matters. {aim} is the event's own goal, and {goal} may be one that lies behind it.
  aim: |
    (aim, step, goal.stage=last, !goal.told) {chief.he is|are} now ready to {goal}.
    (aim, !step, !familiar, !goal.told, !tone=gain, goal.stage=fresh|early) {chief.he has|have} sworn to {goal}.
  retry: (aim, goal.stage=last, !tried.told) The first attempt failed {tried}.
  deadline: |
    * (aim, goal.stage=last, goal.told) The attempt will come by {goal.due}.
    * (aim, goal.stage=last, !goal.told) {chief} will try to {goal} by {goal.due}.
  stakes: |
    (aim, step, goal.stage=early|half|late) {chief.he} must next {goal.next}[, in order to {goal}].
    (aim, !step, tone=gain, unsaid, goal.told, !ground) If {chief.he succeeds|succeed}, {goal.threat}.
    (aim, step, goal.stage=fresh|early|half|late, !goal.told, !goal.next) {chief.he means|mean} to {goal}.
    (!aim, !goal.told) {@behind}
    (!goal, clash, !fallen) {@at-odds}
    (!goal, !feud, tone=gain|accord, !born) {chief means|mean} to {actor.goal}.
  # Of a goal that has ended.
  upshot: (ended, tone=loss) {chief.he has|have} given it up.
  rivalry: |
    (aim, first, goal.told, !goal.stage=achieved|failed) {goal.rival.head wants|want} the same thing.
    (aim, goal.told, goal.stage=achieved) {goal.rival.head} had wanted it too.
  # The goal that sets the two sides against each other.
  behind: |
    * (goal.stage=last) {goal.champion} will try to {goal} by {goal.due}.
    (own, !familiar, goal.stage=fresh|early|half|late) It is all part of {goal.champion.his} plan to {goal}.
    (own, familiar, goal.stage=fresh|early|half|late) {goal.champion.he} still {goal.champion:means|mean} to {goal}.
    (!own, goal.sort=throne, goal.stage=fresh|early|half|late) {goal.faction is|are} still trying to {goal}.
    (!own, goal.target.sort=people, goal.stage=fresh|early|half|late) {goal.faction is|are} still trying to {goal}.
    (!own, !goal.target.sort=people, !goal.sort=throne, goal.stage=fresh|early|half|late) {chief.he is|are} determined to keep {goal.faction} from {goal.doing}.
  # With no goal between them.
  at-odds: |
    * (!prize) It could not come at a worse time for {loser}, with {plight.faction} about to {plight}.
    (!prize, fighting, !winner.nature=police, !loser.nature=police, heard) The feud has run since {fighting}, and {feud.ahead is|are} getting the better of it.
    (!prize, winner.nature=police, tone=win) {loser.head calls|call} it persecution, and {winner.head has|have} promised more of it.
    (!prize, !winner.nature=police) {@answer}
  answer: |
    (tone=win, reply) {loser.head has|have} sworn to answer it.
    (tone=win) {loser.head is|are} expected to strike back {reply.roughly}.

  # One look back. With a cause, the rules say that one event led to the other.
  why: |
    * (cause.hurt, cause.theirs, clash, !cause.aim) It was payback for what happened {cause.when}, when {cause.clause}.
    * (cause.hurt, cause.theirs, clash, !cause.aim) {chief.he} had been waiting for the chance since {cause.since}, when {cause.clause}.
    * (cause.hurt, cause.theirs, clash, cause.aim, cause.prize) It was payback for the loss of {cause.prize} {cause.when}.
    * (cause.hurt, cause.prize, !cause.theirs, clash) {chief.he} had been trying to make up for the loss of {cause.prize} {cause.when}.
    (last.hurt, last.prize, !prize, !goal.stage=achieved, tone=win) {actor} lost {last.prize} to {target} {last.when}, and {chief has|have} not forgotten it.
    (!last.hurt, last.prize, !last.alike, tone=win) {target} had already lost {last.prize} to {actor} {last.when}.
    (tone=accord, last.clash) It is a great change since {last.since}, when {last.clause}.
  origin: |
    * (heard, !cause.aim) The trouble began {cause.when}, when {cause.clause}.
    * (heard, !cause.aim) The quarrel went back to {cause.since}, when {cause.clause}.
    (heard, !cause.aim.told) The two had been at odds since {cause.since}, when {cause.aim.champion} first moved to {cause.aim}.
    (!heard) The two had been at odds since {cause.since}.
  ruin: 'The worst blow came in {last.since}, when {last.clause}.'
  broken: |
    * (last.clash, last.hurt) {actor} had given in to {target} only {last.when}.
    (last.kind=pact) {actor} had sworn friendship to {target} only {last.when}.
    (!last.kind=pact) The peace that {actor} made with {target} {last.when} is at an end.
    (!last) Until then, {target} had counted {actor} a friend.
  past: |
    * (past.named) It is {past.years} years since {past}, when {past.clause}
    * (past.named, !past.years) Nobody has forgotten {past}, when {past.clause}
    * (past.named, !past.clause) It is {past.years} years since {past}. {past.text}
    * (past.named, !past.clause, !past.years) Nobody has forgotten {past}. {past.text}
    It is {past.years} years since {past.clause}
    (!past.years) It was only in {past.since} that {past.clause}
    (!past.clause) Nobody has forgotten what happened {past.years} years ago. {past.text}
    (!past.clause, !past.years) Nobody has forgotten what happened in <{past.since}|{past.year}>. {past.text}
    (past.clause, !past.years, !past.since) It was in {past.year} that {past.clause}
  # An earlier event in one sentence. Without a line here, its deed serves.
  reminder: |
    * (!fallen) {taker} took {prize} from {former} {when}.
    * (loser.gone) {winner} destroyed {fallen} {when}.

changed-hands: ['{taker Takes|Take} {prize}', '{prize Falls|Fall} to {taker}']
# A person, with their role if it is not in their name.
who: |
  * (it.titled) {it}
  * (!it.titled, !it.told, !it.leads, it.post) {it}, {it.faction's} {it.role},
  * (!it.titled, !it.told, !it.leads, !it.post) {it}, {it.role},
  {it}

# Where a faction stands, in an issue with little news.
quiet.running:
  headline: |
    * (goal.kind=take) {chief Wants|Want} {goal.target}
    * (!goal.kind=take, goal.brief) {chief Means|Mean} to {goal}
    What {faction Wants|Want}
  deed: |
    * (!familiar, !goal.stage=last) {chief has|have} let it be known that {faction means|mean} to {goal}[, and will make a move {goal.due.roughly}].
    * (familiar, !goal.stage=last) {faction has|have} not finished trying to {goal}, and {chief is|are} expected to move {goal.due.roughly}.
    * (goal.stage=last) {faction is|are} making the last preparations to {goal}[, and will try it by {goal.due}].
    (!goal.opponent) {faction.head means|mean} to {faction.goal}.
    (goal.opponent) {faction.head} still {faction.head:means|mean} to {goal}, and {goal.opponent stands|stand} in the way.
  stakes: |
    * If the plan succeeds in the end, {goal.threat}.
    {rival is|are} counting on {target.assets} to stop it.
    (!target) {chief.he is|are} counting on {faction.assets}.
