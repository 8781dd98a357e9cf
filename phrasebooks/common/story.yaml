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
    * (fallen.told) -
    That was the end of {fallen}.
    {fallen} did not survive it.
  transfer: |
    * (born) {faction has|have} taken {lands}.
    (!former.told) {lands} passed from {former} to {faction}.
    (former.told) {lands} passed into the hands of {faction}.
    (!former) {faction} took possession of {lands}.
    (!faction) That leaves {lands} for the taking.
  birth: |
    * {born.leader} leads {born.them}, and means to {born.goal}.
    {born.leader} leads {born.them}[, on ground that {place.holder holds|hold}].
    (!born.leader) {born means|mean} to {born.goal}.
  turned: |
    (attitude=hostile) {faction} had counted {other} a friend until then.
  costs:
    captured: |
      * {person}[, {person.role},] was taken prisoner by {faction}.
      {person} was taken prisoner.
    wounded: '{person}[, {person.role},] was badly hurt.'
    deposed: |
      * (!former.told) {person} has been deposed as head of {former}.
      {person} has been driven from power.
    missing: '{person} has not been seen since.'
    dead: '{person} was killed.'
    turned: |
      * {person} has left {former} and gone over to {faction}.
      {person} has gone over to {faction}.
    submits: '{faction} now {faction:answers|answer} to {other}.'
    allies: '{faction} and {other} are now allies.'
    weakened: |
      {faction has|have} been left much the weaker.
      The defeat has done {faction} lasting harm.

  # The same, of what has yet to happen.
  threats:
    place: |
      * (!former.lands.several, former.lands) {former} will lose {lands}, {@its former} last holding
      * {former} will lose {lands} and be left with only {remaining}
      {lands} will pass[ from {former}] to {faction}
    fall: '{faction} will be finished'
    weakened: |
      * (faction.weak) {faction} may not survive the blow
      {faction} will be badly weakened
    submits: '{faction} will have to answer to {other}'
    allies: '{faction} will stand with {other}'
    captured: '{person} will be a prisoner'
    wounded: '{person} will be in the path of the blow'
    deposed: '{person} will fall from power'
    missing: '{person} may never be seen again'
    dead: '{person} will die'
    turned: '{person} will change sides'
    setback: '{goal.faction''s} bid to {goal} will be set back'

  # What now stands.
  gains: (kept, prize, !taker.gone, !goal.kind=other|destroy|win) With it {taker.head gains|gain} {prize.features}.
  stands: |
    * (prize, former.landless) {former has|have} no ground left.
    * (prize, !former.lands.several) {former.head has|have} only {former.lands} left.
    (prize) {former} still {former:holds|hold} {former.lands}.
    (!prize, !aim, loser.weak) {loser} cannot stand many more defeats.
    (!prize, !aim, loser.weak) {loser is|are} now dangerously weak.
    (!prize, !aim, loser.weak) {loser has|have} little strength left.
    (!prize, !aim, !loser.weak, winner.strongest, !goal, !feud) No other power is now as strong as {winner}.
    (tone=setback, actor.weak) {actor is|are} now dangerously weak.

  # Why it matters. {aim} is the event's own goal, and {goal} may be one that lies behind it.
  stakes: |
    * (aim, goal.stage=last, goal.told) {goal.champion} will make the attempt by {goal.due}.[ {@if-so}]
    * (aim, goal.stage=last, goal.told) It will be decided by {goal.due}.[ {@if-so}]
    * (aim, goal.stage=last, goal.told, !goal.due) {@if-so}
    * (goal.stage=last, !goal.told) {goal.champion needs|need} one more success to {goal}[, and will try for it by {goal.due}].[ {@if-so}]
    * (aim, goal.told, !goal.stage=last) The next task is to {goal.next}.
    (aim, goal.stage=fresh|early) {goal.champion means|mean} to {goal}.[ {@if-so}]
    (aim, goal.stage=early, goal.told) {@if-so}
    (aim, goal.stage=half) {goal.champion means|mean} to {goal}, and {goal.champion:is|are} halfway there.[ {@if-so}]
    (aim, goal.stage=half, goal.told) {goal.champion is|are} now halfway there.[ {@if-so}]
    (aim, goal.stage=late) {goal.champion means|mean} to {goal}, and {goal.champion:is|are} most of the way there.
    (aim, goal.stage=late, goal.told) Most of the work is now done.[ {@if-so}]
    (!aim, goal.stage=fresh|early) {goal.champion means|mean} to {goal}, and {goal.opponent stands|stand} in the way.[ {@answer}]
    (!aim, goal.stage=fresh|early) Behind it lies {goal.faction's} bid to {goal}.[ {@answer}]
    (!aim, goal.stage=half) {goal.champion means|mean} to {goal}, and {goal.champion:is|are} halfway there.[ {@answer}]
    (!aim, goal.stage=late) {goal.champion means|mean} to {goal}, and {goal.champion:is|are} most of the way there.
    (!aim, goal.told) {@answer}
    (!goal, feud.open) {@at-stake}[ {@answer}]
    (!goal, !feud, clash, estranged) The two had no quarrel until now.[ {@answer}]
    (!goal, !feud, clash, !estranged) {@answer}
    (!goal, !feud, tone=gain|accord, !born) {actor.head means|mean} to {actor.goal}.
  if-so: |
    Should it succeed, {goal.threat}.
    If the bid succeeds, {goal.threat}.
    If it comes to that, {goal.threat}.
  answer: |
    {loser.head} will answer it {reply.roughly}.
    (reply) {loser.head is|are} preparing to strike back.
    An answer from {loser.head} is expected by {reply}.
  at-stake: |
    Whoever wins the feud will have {feud.place}.
    The freedom of {feud.captive} hangs on the feud.
    (!feud.goal.told) If {feud.goal.faction loses|lose} it, the bid to {feud.goal} is in danger.
    At stake is {feud.stake}.
  # What each side has to work with.
  means: |
    (aim, goal.stage=last, !goal.threat) {goal.faction is|are} counting on {goal.faction.assets}.
    (aim, first, goal.opponent.assets) {goal.champion is|are} relying on {goal.faction.asset}, and {goal.opponent} on {goal.opponent.asset}.
    (aim, first, !goal.opponent.assets) {goal.champion is|are} relying on {goal.faction.assets}.

  # One look back. With a cause, the rules say that one event led to the other.
  why: |
    * (cause.hurt, cause.theirs, clash) The grievance dates from {cause.since}, when {cause.clause}.
    (clash) It goes back to {cause.since}, when {cause.clause}.
    (last.reversed) It had gone the other way {last.when}, when {last.clause}.
    (last.repeated) {loser} had fared no better {last.when}, when {last.clause}.
    (aim, last.alike, last.kind=climax, last.tone=loss) It has been tried once already, {last.when}, and failed.
    (!last.reversed, !last.repeated, last.prize) {last.story}
    (tone=accord, last.clash) It is a great change since {last.since}, when {last.clause}.
  origin: The feud had begun {cause.when}, when {cause.clause}.
  past: '{past.text}'
  # An earlier event in one sentence. Without a line here, its deed serves.
  reminder: |
    * (!fallen) {taker} took {prize} from {former} {when}.
    * (loser.gone) {winner} destroyed {fallen} {when}.

changed-hands: ['{taker Takes|Take} {prize}', '{former Loses|Lose} {prize} to {taker}']

# Where a faction stands, in an issue with little news.
quiet.running:
  headline: |
    * (goal.brief) {faction Aims|Aim} to {goal}
    What {faction Wants|Want}
  deed: |
    * (goal.stage=fresh) {faction is|are} preparing to {goal}[, and {goal.opponent stands|stand} in the way].[ The first move is expected {goal.due.roughly}.]
    * (goal.stage=early) {faction has|have} begun to work toward {@its faction} aim, which is to {goal}.[ The next move is expected {goal.due.roughly}.]
    * (goal.stage=half|late) {faction is|are} well on the way to {@its faction} aim, which is to {goal}.[ The next move is expected {goal.due.roughly}.]
    * (goal.stage=last) {faction needs|need} one more success to {goal}[, and will try for it by {goal.due}].
    {faction.head means|mean} to {faction.goal}[, and {faction.foe is|are} no friend to that].
  stakes: '{@story.if-so}'
  means: '{faction.head is|are} relying on {faction.assets}.'
