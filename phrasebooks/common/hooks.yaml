# A hook tells of a pending plan of {actor}. {faction} asks for help, `for` the plan or `against`
# it, and {other} is the side that the party would face.
hook:
  # How pressing each kind of plan is. A kind that is not here makes no hook.
  urgency: { climax: 8, hold: 6, step: 4, attack: 3, revenge: 2, pact: 1.5, goal: 1.5, errand: 2 }
  # An appeal over such work is one member's private letter.
  covert: sabotage
  # What a member is good at, by how a word of their role or tags begins.
  crafts:
    fight: fight, paladin, knight, warrior, barbarian, soldier, marine, mercenar, muscle, enforcer, bodyguard, veteran, monk, gun, sword, firearm, intimidat, brawl, combat, explosi, demoli, arch
    sneak: rogue, thie, burglar, assassin, spy, smuggl, safe, lock, sneak, stealth, trap, disguis, infiltrat
    talk: bard, captain, con, face, fixer, diploma, envoy, noble, law, priest, cleric, grift, lying, negotiat, bluff, persua, charm, forg
    scout: ranger, scout, hunt, druid, pilot, driv, getaway, track, surviv
    probe: detective, cop, investigat, journalist, reporter, doctor, medic, scholar, lore, research, scien
    magic: wizard, mage, sorcer, warlock, witch, magic, arcan, spell
    tech: hack, engine, tech, mechanic, comput, repair, electr, surveill
  # One who has none of those can be given these.
  any-craft: fight, sneak, talk, scout, probe
  kicker: For the party
  hands: ['* {member}', '{party}']
  headline: |
    * (kind=hold) {faction.head Wants|Want} {person} Back
    * (kind=climax, side=against) {faction.head Calls|Call} on {@hands} to Stop {other}
    {faction.head Sends|Send} for {@hands}
    {faction.head Needs|Need} {@hands}
    {faction.head Has|Have} Work for {@hands}
  # Who, what, where and by when.
  plan: |
    * (kind=hold) {actor has|have} been holding {person}[ {place.at}] since {captured}.
    * (kind=hold, !captured) {actor is|are} holding {person} prisoner[ {place.at}].
    * (kind=step|goal|errand) {actor} will try to {aim}[ {site.at}] by {due}.
    (kind=climax) {actor} will try to {goal} by {due}.
    (kind=step) {actor means|mean} to {goal}, and the next move will come by {due}.
    (kind=revenge) {actor}[ and {others}] will strike back at {target}[ {place.at}] by {due}.
    (kind=attack, topic=conquer) {actor} will try to take {place} from {target} by {due}.
    (kind=attack, topic=sabotage) {actor} will try to sabotage {target}[ {place.at}] by {due}.
    (kind=attack, topic=subjugate) {actor} will attack {target}[ {place.at}] by {due}, and will accept nothing short of surrender.
    (kind=attack, topic=destroy) {actor} will try to wipe out {target}[ {place.at}] by {due}.
    (kind=attack, topic=supplant) {actor is|are} out to buy over {target's} people[ {place.at}], and will make the offer by {due}.
    (kind=attack, topic=conquer, !place) {actor} will attack {target} by {due}.
    (kind=pact) {actor} will put a pact to {target}[ {place.at}] by {due}.
  # What is wanted.
  asks: ['* (!faction.leader) {faction.agent} speaks for {faction} in the meantime, and wants {@hands}', '{faction.head.he wants|want} {@hands}']
  # A line for the member's `craft` comes first, unless it has been used in the last twelve issues.
  deed: |
    * (kind=hold, craft=sneak|tech) {@asks} to get past the locks, and bring {person.him} home.
    * (kind=hold, craft=talk|probe) {@asks} to find a guard who can be bought, and get {person.him} out.
    * (kind=hold, craft=fight|scout|magic) {@asks} to ambush the escort the next time that {person.he is|are} moved.
    * (kind=hold) {@asks} to get {person.him} out, by force or by bargain.
    * (kind=pact) {@asks} to go ahead, and learn what {target.head} would take as a price.
    (goal.kind=win, side=for, kind=step) {@asks} to learn {goal.target.head's} price, and to come back with a yes.
    (goal.kind=win, side=for, kind=step) {@asks} to carry the offer to {goal.target.head} in person[, without {faction.foe} hearing of it].
    (goal.kind=win, side=for, kind=climax) {@asks} to see that {goal.target.head} gets to the meeting alive.
    (craft=fight, defending, !goal.kind=other) {@asks} to take charge of the defense, and hold {place.feature.the} at all costs.
    (craft=fight, side=against, !goal.kind=other|win) {@asks} to ambush {other's} {other.force} on the way.
    (craft=fight, !other.inhuman) {@asks} to seize {other.agent}, who knows {other.head's} plans.
    (craft=fight, side=for, !other) {faction.leader} expects {faction.foe} to send a killer before then, and wants {@hands} as a bodyguard.
    (craft=sneak, !other.inhuman) {@asks} to break into {other.seat}, and steal {other.head's} plans.
    (craft=sneak, side=against, !other.inhuman) {@asks} to intercept {other.leader's} orders before they leave {other.seat}.
    (craft=sneak, side=for, !other, !faction.foe.inhuman) {@asks} to get into {faction.foe.seat}, and steal something that will keep {faction.foe.head} from interfering.
    (craft=talk, side=against) {@asks} to go to {faction.friend}, and come back with help in time.
    (craft=talk, !other.inhuman) {@asks} to talk {other.agent} into changing sides.
    (craft=talk, side=against, !other.inhuman) {@asks} to win {other.leader's} trust, and learn the plan from the inside.
    (craft=talk, side=for, !other, !faction.foe.inhuman) {@asks} to go to {faction.foe.head}, and find out what it would cost to keep {faction.foe} out of it.
    (craft=scout, !goal.kind=other|win) {@asks} to shadow {other's} {other.force}, and report every move.
    (craft=scout, side=for) {@asks} to find a way into {other.seat} that {other does|do} not watch.
    (craft=scout, side=against, !other.inhuman) {@asks} to follow {other.agent} out of {other.seat}, and learn who else is in on the plan.
    (craft=scout, side=for, !other) {faction.foe} may try to stop it. {@asks} to watch {faction.foe.seat}, and bring warning of any move.
    (craft=probe, faction.human, !other.inhuman) {faction.head suspects|suspect} that {other has|have} planted an informer {faction.seat.at}, and {faction.head:wants|want} {@hands} to find out who it is.
    (craft=probe, side=against, !other.inhuman) {@asks} to dig up something on {other.leader} that is bad enough to force a halt.
    (craft=magic) {@asks} to spy on {other.head} by magic, and learn where {other is|are} weakest.
    (craft=magic, defending, !goal.kind=other) {@asks} to lay wards on {place.feature.the} before then.
    (craft=magic, !goal.kind=other|win) {@asks} to find a spell that will stop {other's} {other.force}.
    (craft=magic, side=for, !other) {faction.foe} may try to stop it. {@asks} to watch {faction.foe.head} by magic, and learn how.
    (craft=tech, genre=modern|space, !other.inhuman) {@asks} to tap {other.head's} calls, and pass on every word.
    (craft=tech, genre=modern|space, other) {@asks} to cut the power {other.seat.at} on the day, and keep it off for an hour.
    (craft=tech, genre=modern|space, !goal.kind=other|win) {@asks} to get into {other's} communications, and send {@its other} {other.force} to the wrong place.
    (craft=tech, genre=modern|space, side=for, !other, !faction.foe.inhuman) {@asks} to get into {faction.foe.head's} private files, and find something that will keep {faction.foe} out of it.
    (side=against, other) {@asks} to feed {other's} {other.spies} a false story.
    (side=against, !other.inhuman) {@asks} to find someone at {other.seat} who can be bought, and bring back the day and the hour.
    (side=against, other.nature=police) {@asks} to find out who is talking to {other}, and what they have handed over.
    (side=against, other.nature=criminal|trade) {@asks} to find where {other keeps|keep} the money that is to pay for it, and take it.
    (side=against, other.inhuman) {@asks} to get near enough to {other.head} to find a weakness, and come back alive.
    (side=against, !other.seat, !other.ways=beast) {@asks} to find where {other is|are} gathering, and bring back word in time.
    (side=for, !goal.kind=other|win) {@asks} to draw off {other's} {other.force} beforehand.
    (side=for, !other.inhuman) {@asks} to find someone close to {other.leader} who will change sides.
    (side=for, other, faction.nature=police) {@asks} to bring in a witness against {other}, alive.
    (side=for, other) {@asks} to make a diversion[ at {other.seat}], and keep {other} looking the wrong way.
    (side=for, !other) {@asks} to watch {faction.foe.seat} until then, and stop whoever is sent to interfere.
    (side=for, !other, !faction.foe.inhuman) {faction.head fears|fear} that {faction.foe has|have} planted a spy to wreck it, and {faction.head:wants|want} {@hands} to find the spy first.
    (side=for, !other, !faction.foe) {@asks} to keep watch[ at {faction.seat}] until then, and catch anyone who tries to wreck it.
  terms: |
    (!faction.seat.told, !kind=hold) Ask for {faction.leader.him} {faction.seat.at}.
    (!faction.seat.told, !kind=hold) Go to {faction.seat}, and name a price.
    (!faction.seat.told, !kind=hold) {faction.leader.he} is waiting {faction.seat.at}, and will pay well.
    (!faction.seat.told) Word can be left {faction.seat.at}.
    (!faction.seat.told, !kind=hold) Half of the pay is waiting {faction.seat.at}.
    (!faction.seat.told, !kind=hold) {faction.leader.he} wants an answer {faction.seat.at} within three days.
  # The dice can go either way, so a {threat} hangs on the plan's success and is never certain.
  otherwise: |
    * (kind=hold, !faction.leader) {faction} will not hold together for long without a leader.
    * (kind=hold, faction.leader) The prisoner knows too much, and cannot hold out for ever.
    * (kind=hold, !actor.nature=police) {faction} cannot move against {actor} while there is a hostage.
    * (kind=hold, actor.nature=police) Once the trial begins, it will be too late.
    * (kind=hold, !actor.nature=police) If it goes wrong, the guards have orders to kill the prisoner first.
    * (side=against, !goal) Otherwise {threat}.
    * (side=for, !goal) If it works, {threat}.
    (side=against, !goal.sort=repeal, !goal.kind=win) Otherwise {threat}.
    (side=for, !goal.kind=win) If it works, {threat}.
    (side=for, goal.kind=win, !other) If it goes wrong, {goal.target} will look for friends elsewhere.
    (side=against, kind=step, goal.stage=half|late) Otherwise it will soon be too late to stop {other}.
    (side=against, kind=step, goal.stage=fresh|early) It will never be easier to stop {other} than it is now.
    (side=against, goal.kind=win) Otherwise {other} will be a great deal harder to fight.
    (side=against, kind=climax) There may be no second chance.
    (side=against, kind=step, goal.left=2) Otherwise there will be only one more chance to stop {chief}.
    (side=against, kind=step, actor.ways=arms) If nobody acts now, it will take an army to stop {chief} later.
    (side=against, !goal, faction.weak) {faction} would not survive another defeat.
    (side=against, !goal, !faction.weak) Otherwise the blow will fall without warning, and people will die.
    (side=for, kind=climax) If it fails, everything that {actor has|have} worked for[ since {goal.since}] is lost.
    (side=for, kind=step, other) If {other hears|hear} of it first, the whole plan is lost.
    (side=for, kind=step|goal|errand, !other) If it goes wrong, months of work will be lost.
    (side=for, kind=attack|revenge) If {other is|are} warned, the attackers will walk into a trap.
    (side=for, kind=pact) Without a pact, {faction} will have to face {faction.foe} alone.
  # What came of a hook whose plan was put off or dropped.
  lapsed:
    headline: '{actor Holds|Hold} Back'
    move: ['* plan to {goal}', '* (!goal) attempt to {aim}', '(kind=pact) approach to {target}', '(!kind=pact) move against {target}']
    deed: |
      * (other) {actor has|have} put off {@its actor} {@move}. {chief wants|want} revenge on {other} first.
      * (!other) {actor has|have} put off {@its actor} {@move}. It is now expected by {due}.
      (goal) {actor has|have} had to put off {@its actor} {@move}, for the time being.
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
    * (side=won|gained, goal.stage=achieved, !goal.sort=law) “They said that we would never {goal}. It is done[, and {other} will not forgive it].
    * (side=won|gained, goal.stage=achieved, goal.sort=law) “We have {goal.target}, but an arrest is not a conviction. I need every witness alive until the trial.
    * (side=won|gained, goal.stage=achieved, !goal.sort=law) “We said that we would {goal}, and we have. I know what it cost, and I would pay it again.
    * (side=lost|suffered) “You will have heard that we failed to {goal}. What you have not heard is that the day was known beforehand, and only five of us knew it.
    * (side=lost|suffered, goal) “Some here are saying that I was the wrong one to lead this, and they are no longer saying it quietly.
    * (side=lost, !prize, !person.captor) “{other has|have} wounded {person}, and so it falls to me to write.
    (side=lost) “We underestimated {other}[ at {place}]. That was my mistake, and I will not make it twice.
    (side=lost) “{other has|have} hurt us, and I will not deny it.
    (side=lost) “Those who have written us off since {other} beat us have done it too soon.
    (side=won, other.inhuman) “We have thrown back {other}, and I know better than to call it a victory. It will all have to be done again.
    (side=won, !other.inhuman) “We have beaten {other}, and I do not expect to be forgiven for it.
    (side=won, !other.inhuman) “{other} took us for weaker than we are. I hope that you will not make the same mistake.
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
    (side=won|gained, !aim.stage=standing, !faction.nature=police) We also mean to {aim}. Help us in that, and you can name your price.”
    (side=won|gained, !aim.stage=standing, faction.nature=police) We also mean to {aim}. If you know anything, come to me before I come to you.”
    (!side=won|gained) We still mean to {aim}. If you are with us, come to {faction.seat}. If not, stay out of the way.”
    (!side=lost) It is {faction.foe} that I watch now. Bring me word of what {faction.foe.head} {faction.foe.head:is|are} planning, and I will make it worth the risk.”
    (faction.weak) We cannot take another blow. If you were ever going to help us, it has to be now.”
    {faction.friend stands|stand} with us, for the present. I need to know whether you do.”
    (side=lost|quarreled|drew, !other.gone, !other.inhuman) Before long everyone will have to choose between us and {other}. Choose early.”
    (side=lost) If you have a way to reach {other.leader}, I want to hear of it before anyone else does.”
    (side=won|gained) I have made enemies by this, and I need people whom they do not know by sight. Come to {faction.seat}, and we will talk about what that is worth.”
