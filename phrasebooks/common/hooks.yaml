# A hook tells of a pending plan of {actor}. {faction} asks for help, `for` the plan or `against`
# it, and {other} is the side that the party would face.
hook:
  # How pressing each kind of plan is. A kind that is not here makes no hook.
  urgency: { climax: 8, hold: 6, attack: 5, revenge: 4, step: 3, pact: 1.5, goal: 1.5, errand: 2 }
  # An appeal over such work is one member's private letter.
  covert: sabotage
  # What a member is good at, by the words of their role and tags.
  crafts:
    fight: fighter, paladin, knight, warrior, barbarian, soldier, marine, mercenary, muscle, enforcer, bodyguard, veteran, monk, gunner, swordplay, firearms
    sneak: rogue, thief, burglar, assassin, spy, smuggler, safecracker, locks, sneaking, stealth
    talk: bard, captain, con, face, fixer, diplomat, envoy, noble, lawyer, priest, cleric, grifter, lying, negotiation
    scout: ranger, scout, hunter, druid, pilot, driver, getaway, tracking
    probe: detective, cop, investigator, journalist, reporter, doctor, medic, scholar
    magic: wizard, mage, sorcerer, sorceress, warlock, witch, magic
    tech: hacker, engineer, technician, mechanic, computers, hacking
  kicker: For the party
  hands: ['* {member}', '{party}']
  headline: |
    * (kind=hold) {faction.head Wants|Want} {person} Back
    * (kind=climax, side=against) {faction.head Calls|Call} on {@hands} to Stop {other}
    {faction.head Sends|Send} for {@hands}
    {faction.head Needs|Need} {@hands}[ at {site}]
    {faction.head Has|Have} Work for {@hands}
  # Who, what, where and by when.
  plan: |
    * (kind=hold) {actor is|are} holding {person} prisoner[ at {place}].
    * (kind=step|goal|errand) {actor} will try to {aim}[ at {site}] by {due}.
    * (kind=climax, goal.sort=law|politics|trade|money|search|study) By {due}, {actor} will make {@its actor} final push to {goal}.
    (kind=climax) {actor} will try to {goal} by {due}.
    (kind=climax) {actor is|are} ready to {goal}, and will try it by {due}.
    (kind=step) {actor means|mean} to {goal}, and will move[ at {site}] by {due}.
    (kind=step) {actor is|are} out to {goal}, and the next move will come[ at {site}] by {due}.
    (kind=revenge) {actor}[ and {others}] will strike at {target}[ at {place}] by {due}.
    (kind=attack, topic=conquer) {actor} will try to take {place} from {target} by {due}.
    (kind=attack, topic=sabotage) {actor} will try to sabotage {target}[ at {place}] by {due}.
    (kind=attack, topic=subjugate) {actor} will try to force {target} to submit[ at {place}] by {due}.
    (kind=attack, topic=destroy) {actor} will try to wipe out {target}[ at {place}] by {due}.
    (kind=attack, topic=supplant) {actor} will try to push {target} out[ of {place}] by {due}.
    (kind=attack, topic=conquer, !place) {actor} will attack {target} by {due}.
    (kind=pact) {actor} will put a pact to {target}[ at {place}] by {due}.
  # What is wanted.
  asks: '{faction.head wants|want} {@hands}'
  # A line for the member's `craft` comes first, unless it has been used in the last twelve issues.
  deed: |
    * (kind=hold) {@asks} to get {person} out, by force or by bargain.
    * (kind=hold) {@asks} to find a way in, and bring {person} home.
    * (kind=pact) {@asks} to go ahead, and learn what {target.head} would take as a price.
    * (goal.kind=win, side=for) {@asks} to learn {goal.target.head's} price, and to come back with a yes.
    * (goal.kind=win, side=for) {@asks} to carry the offer to {goal.target.head} in person[, without {faction.foe} hearing of it].
    (craft=fight, defending) {@asks} to take charge of the defense, and hold {place.feature.the}.
    (craft=fight, side=against) {@asks} to ambush {other's} {other.force} on the way.
    (craft=fight, !other.inhuman) {@asks} to seize {other.agent}, who knows {other.head's} plans.
    (craft=fight, side=for, other, !goal.sort) {@asks} to go in first, and open a way to {place.feature.the}.
    (craft=fight, side=for, !other) {@asks} as a bodyguard until then, for fear of {faction.foe}.
    (craft=sneak, !other.inhuman) {@asks} to break into {other.seat}, and steal {other.head's} plans.
    (craft=sneak, side=against, !other.inhuman) {@asks} to intercept {other.leader's} orders before they leave {other.seat}.
    (craft=sneak, side=for, !other, !faction.foe.inhuman) {@asks} to get into {faction.foe.seat}, and steal something that will keep {faction.foe.head} from interfering.
    (craft=talk, side=against) {@asks} to go to {faction.friend}, and come back with help in time.
    (craft=talk, !other.inhuman) {@asks} to talk {other.agent} into changing sides.
    (craft=talk, side=against, !other.inhuman) {@asks} to win {other.leader's} trust, and learn the plan from the inside.
    (craft=talk, side=for, !other, !faction.foe.inhuman) {@asks} to go to {faction.foe.head}, and find out what it would cost to keep {faction.foe} out of it.
    (craft=scout) {@asks} to shadow {other's} {other.force}, and report every move.
    (craft=scout, side=for) {@asks} to find a way into {other.seat} that {other does|do} not watch.
    (craft=scout, side=against, !other.inhuman) {@asks} to follow {other.agent} out of {other.seat}, and learn who else is in on the plan.
    (craft=scout, side=for, !other) {faction.foe} may try to stop it. {@asks} to watch {faction.foe.seat}, and bring warning of any move.
    (craft=probe, faction.human, !other.inhuman) {faction.head suspects|suspect} that {other has|have} an informer inside, and {faction.head:wants|want} {@hands} to find out who it is.
    (craft=probe, side=against, !other.inhuman) {@asks} to dig up something on {other.leader} that is bad enough to force a halt.
    (craft=magic) {@asks} to spy on {other.head} by magic, and learn where {other is|are} weakest.
    (craft=magic, defending) {@asks} to lay wards on {place.feature.the} before then.
    (craft=magic) {@asks} to find a spell that will stop {other's} {other.force}.
    (craft=magic, side=for, !other) {faction.foe} may try to stop it. {@asks} to watch {faction.foe.head} by magic, and learn how.
    (craft=tech, genre=modern|space, !other.inhuman) {@asks} to tap {other.head's} calls, and pass on every word.
    (craft=tech, genre=modern|space, other) {@asks} to cut the power at {other.seat} when the day comes.
    (craft=tech, genre=modern|space) {@asks} to get into {other's} communications, and send {@its other} {other.force} to the wrong place.
    (craft=tech, genre=modern|space, side=for, !other, !faction.foe.inhuman) {@asks} to get into {faction.foe.head's} private files, and find something that will keep {faction.foe} out of it.
    (side=against, other) {@asks} to feed {other's} {other.spies} a false story.
    (side=against, !other.inhuman) {@asks} to find someone at {other.seat} who can be bought, and bring back the day and the hour.
    (side=against, defending, !goal.sort) {@asks} to bring the others, and hold {place.feature.the}.
    (side=against, other.nature=police) {@asks} to find out who is talking to {other}, and what they have handed over.
    (side=against, other.nature=criminal|trade) {@asks} to find the money behind it, and make it disappear.
    (side=against, other.inhuman) {@asks} to get near enough to {other.head} to find a weakness, and come back alive.
    (side=against, goal.sort=politics) {@asks} to find something that will frighten off {other.head's} backers.
    (side=against, goal.sort=rite) {@asks} to get into {other.seat}, and break the rite before it is finished.
    (side=against, !other.seat) {@asks} to find where {other is|are} gathering, and bring back word in time.
    (side=for) {@asks} to draw off {other's} {other.force} beforehand.
    (side=for, !other.inhuman) {@asks} to find someone close to {other.leader} who will change sides.
    (side=for, other, faction.nature=police) {@asks} to bring in a witness against {other}, alive.
    (side=for, other) {@asks} to make a diversion[ at {other.seat}], and keep {other} looking the wrong way.
    (side=for, goal.sort=search) {@asks} to join the search, and to get there before anyone else does.
    (side=for, !other) {faction.foe} would be glad to see it fail. {@asks} to find out what {faction.foe.head} will do about it.
    (side=for, !other, !faction.foe.inhuman) {faction.head fears|fear} that {faction.foe has|have} planted a spy to wreck it, and {faction.head:wants|want} {@hands} to find the spy first.
    (side=for, !other, !faction.foe) {@asks} to keep watch[ at {faction.seat}] until then, and catch anyone who tries to wreck it.
  terms: |
    (!faction.seat.told, !kind=hold) {faction.leader} is waiting at {faction.seat}.
    (!faction.seat.told, !kind=hold) {faction.leader} can be found at {faction.seat}.
  # The dice can go either way, so a {threat} hangs on the plan's success and is never certain.
  otherwise: |
    * (kind=hold, actor.nature=police) The longer it takes, the more {actor} may learn.
    * (kind=hold, !actor.nature=police) Until then, {actor has|have} a hostage to bargain with.
    * (side=against) If the attempt succeeds, {threat}.
    * (side=against) If the worst happens, {threat}.
    * (side=for) If the plan works, {threat}.
    (side=against, kind=climax) If {actor is|are} not stopped this time, there will be no second chance.
    (kind=step) If {actor gets|get} {@its actor} way, {goal.threat}.
    (side=against, goal.left=2) If {actor gets|get} past this, there will be only one more chance to stop {actor.them}.
    (side=against, kind=step, !goal.left=2, !goal.threat) Left alone, {actor} will only be harder to stop.
    (side=against, kind=step, !goal.left=2) It will be easier to stop {actor} now than later.
    (side=against, !goal, faction.weak) {faction} may not survive another defeat.
    (side=against, !goal, !faction.weak) If the blow lands, {faction} will be weakened[, with {faction.foe} still to face].
    (side=against, !goal) {faction} cannot afford a defeat while {faction.they is|are} trying to {faction.goal}.
    (side=for, kind=climax) Everything that {actor has|have} worked for[ since {goal.since}] depends on that day.
    (side=for, kind=step, !goal.threat) Without that help, {other} may well hold firm.
    (side=for, kind=step|goal|errand, !other) A setback now would be a gift to {faction.foe}.
    (side=for, kind=attack|revenge) If the attack fails, {faction} will be the weaker for it[, with {faction.foe} still to face].
    (side=for, kind=pact) Without a pact, {faction} may have to face {faction.foe} alone.
  # What came of a hook whose plan was put off or dropped.
  lapsed:
    headline: '{actor Holds|Hold} Back'
    move: ['* attempt to {goal}', '* (!goal) attempt to {aim}', '(kind=pact) approach to {target}', '(!kind=pact) move against {target}']
    deed: |
      * {actor has|have} put off {@its actor} {@move}. It is now expected by {due}.
      (goal) {actor has|have} put off {@its actor} {@move}.
      (!goal) {actor has|have} called off {@its actor} {@move}.

letter:
  bridge: There is more.
  kicker: ['* For {member} alone', In confidence]
  speaker: ['* {faction.leader}, for {faction}', '{faction}']

# A faction's own side of things. {aim} is its goal, if the speaker could say it in those words.
# No `view` or `outlook` is used twice in twelve issues.
briefing:
  kicker: ['* From {speaker}', A briefing]
  speaker: ['* (speaker.titled) {speaker.role} {speaker}', '* (!speaker.titled) {speaker}[, {speaker.role}]', '(speaker) {speaker}', '(!speaker) {faction}']
  headline: ['* {speaker} Speaks for {faction}', 'Word from {faction}']
  deed:
    - '* {speaker} has sent word to {party}.'
    - '{faction has|have} sent word to {party}.'
  # For a briefing that the GM has asked for, when no `view` or no `outlook` fits.
  greeting: “You should hear from us how things stand, before you hear it from others.
  warning: We know who our friends are, and we mean to learn whether you are among them.”
  view: |
    * (side=lost, !prize) “{person.captor has|have} {person}. I want you to know that I will not leave it there.
    * (side=lost) “{other has|have} {prize}, and I will not pretend that it is a small thing. We mean to have it back.
    * (side=lost) “You will hear that we gave up {prize}. It was taken from us, and {other} will answer for it.
    * (side=lost) “We have lost {prize} to {other}. I should have seen it coming.
    * (side=won|gained, kept) “We hold {prize} now, and we mean to stay. Others will try to tell you otherwise.
    * (side=won|gained, kept) “We have {prize}. The holding will be harder than the taking.
    * (side=won|gained, goal.stage=achieved) “They said that we would never {goal}. It is done[, and {other} will not forgive it].
    * (side=won|gained, goal.stage=achieved) “We set out to {goal}, and I know what it cost. I would pay it again.
    * (side=lost|suffered) “We tried to {goal}, and we failed. I would rather that you heard it from me.
    * (side=lost, !prize, !person.captor) “{other has|have} wounded {person}, and so it falls to me to write.
    (side=lost) “We underestimated {other}[ at {place}]. That was my mistake, and I will not make it twice.
    (side=lost) “{other has|have} hurt us[ at {place}], and I will not deny it.
    (side=lost) “Those who have written us off since {other} beat us have done it too soon.
    (side=won) “We have beaten {other}[ at {place}], and I do not expect to be forgiven for it.
    (side=won) “{other} left us no choice[ at {place}]. Remember that when you hear the other side.
    (side=gained, goal.stage=last) “We are almost ready to {goal}, and that is when things go wrong.
    (side=agreed) “We have given our word to {other}. I do not ask you to like it.
    (side=quarreled|drew) “There will be no peace with {other} on the terms that we have been offered.
    (side=helped) “We know what you did for us, and we do not forget our debts.
    (side=helped) “You stood by us when you did not have to.
    (side=crossed) “We know what you did. I am writing before others here decide how to answer it.
    (side=crossed) “You have cost us something, and I would like to know who paid you to.
  outlook: |
    * (!person.told) {person.captor is|are} still holding {person}. Help me to end that, and I will not forget it.”
    * (side=lost, !other.gone) We will give our answer by {reply}. I want you with us when we do.”
    * (side=won, !other.gone) {other} will strike back by {reply}. I need to know by then whose side you are on.”
    (side=won|gained, !aim.stage=standing) Next we mean to {aim}. Help us in that, and you can name your price.”
    (!side=won|gained) We still mean to {aim}. If you are with us, come to {faction.seat}. If not, stay out of the way.”
    (!side=lost) It is {faction.foe} that I watch now. Bring me word of what {faction.foe.head} {faction.foe.head:is|are} planning, and I will make it worth the risk.”
    (faction.weak) We cannot take another blow. If you were ever going to help us, it has to be now.”
    {faction.friend stands|stand} with us, for the present. I need to know whether you do.”
    (side=won|lost|quarreled|drew, !other.gone) Before long everyone will have to choose between us and {other}. Choose early.”
    (side=lost) If you have a way to reach {other.leader}, I want to hear of it before anyone else does.”
