# A hook tells of a pending plan of {actor}. {faction} asks for help, `for` the plan or `against`
# it, and {other} is the side that the party would face.
hook:
  # How pressing each kind of plan is. A kind that is not here makes no hook.
  urgency: { climax: 8, hold: 6, attack: 5, revenge: 4, step: 3, pact: 1.5, goal: 1.5, errand: 2 }
  # An appeal over such work is one member's private letter.
  covert: sabotage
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
    (kind=climax) {actor} will make the final attempt to {goal}[ at {site}] by {due}.
    (kind=climax) By {due}, {actor} will try to {goal}[ at {site}].
    (kind=step) {actor} will make {@its actor} next move to {goal}[ at {site}] by {due}.
    (kind=step) {actor means|mean} to {goal}, and will move[ at {site}] by {due}.
    (kind=revenge) {actor}[ and {others}] will strike at {target}[ at {place}] by {due}.
    (kind=attack, topic=conquer) {actor} will try to take {place} from {target} by {due}.
    (kind=attack, topic=sabotage) {actor} will try to sabotage {target}[ at {place}] by {due}.
    (kind=attack, topic=subjugate) {actor} will try to force {target} to submit[ at {place}] by {due}.
    (kind=attack, topic=destroy) {actor} will try to wipe out {target}[ at {place}] by {due}.
    (kind=attack, topic=supplant) {actor} will try to take over {target's} influence[ at {place}] by {due}.
    (kind=attack, topic=conquer, !place) {actor} will attack {target} by {due}.
    (kind=pact) {actor} will put a pact to {target}[ at {place}] by {due}.
  # What is wanted.
  asks: '{faction.head wants|want} {@hands}'
  deed: |
    * (kind=hold) {@asks} to get {person} out, by force or by bargain.
    * (kind=hold) {@asks} to find a way in, and bring {person} home.
    * (kind=pact) {@asks} to go ahead, and learn what {target.head} would take as a price.
    * (goal.kind=win, side=for) {@asks} to find out what would bring {goal.target} over, and to offer it.
    * (goal.kind=win, side=for) {@asks} to carry the terms to {goal.target}, and not to come back with a no.
    (side=against) {@asks} to send {other's} {other.force} to the wrong place on the day.
    (side=against) {@asks} to feed {other's} {other.spies} a false story.
    (side=against) {@asks} to stop {other's} {other.money} from reaching those who are to be paid.
    (side=against) {@asks} to find something to hold over {other's} {other.friends}.
    (side=against, other.human) {@asks} to go to {other.seat}, and deal with {other's} {other.asset} first.
    (side=against, !other.inhuman) {@asks} to get close to {other.leader}, learn the plan and spoil it.
    (side=against, !other.inhuman) {@asks} to find someone at {other.seat} who can be bought, and bring back the day and the hour.
    (side=against, !other.inhuman) {@asks} to feed {other.head} a false report, and draw the blow somewhere else.
    (side=against, !other.inhuman) {@asks} to intercept {other.leader's} orders before they leave {other.seat}.
    (side=against, !other.inhuman) {@asks} to turn {other.agent}, who knows the plan.
    (side=against, defending) {@asks} to bring the rest of {party}, and hold {place.feature.the}.
    (side=against) {@asks} to go to {faction.friend}, and come back with help in time.
    (side=against, !goal.stage=last) {@asks} to make enough trouble at {other.seat} to keep {other} at home.
    (side=against, other.nature=police) {@asks} to find out who is talking to {other}, and what they have handed over.
    (side=against, other.nature=criminal|trade) {@asks} to find the money behind it, and make it disappear.
    (side=against, other.inhuman) {@asks} to get near enough to {other.head} to find a weakness, and come back alive.
    (side=against, !other.seat, !other.leader, !other.asset) {@asks} to find out how it will be done, and be there first.
    (side=for) {@asks} to lure {other's} {other.force} out of position beforehand.
    (side=for) {@asks} to find {other's} {other.spies}, before they find out too much.
    (side=for, other.human) {@asks} to slip into {other.seat}, and put {other's} {other.asset} out of action.
    (side=for, !goal.target.sort=people, !other.inhuman) {@asks} to draw {other.leader} away[ from {other.seat}] on the day.
    (side=for, other, !goal.sort) {@asks} to go in first, and open a way to {place.feature.the}.
    (side=for, !other.inhuman) {@asks} to find someone close to {other.leader} who will change sides.
    (side=for, faction.human, !other.inhuman) {faction.head suspects|suspect} that {other has|have} an informer inside, and {faction.head:wants|want} {@hands} to find out who it is.
    (side=for, other, faction.nature=police) {@asks} to bring in a witness against {other}, alive.
    (side=for, other, !other.inhuman) {@asks} to make a diversion[ at {other.seat}], and keep {other} looking the wrong way.
    (side=for, other, !other.seat, !other.leader) {@asks} to find out where {other is|are} weakest, and lead the way in.
    (side=for, !other, goal.sort=build|rite|study) {faction.foe} would be glad to see it fail. {@asks} to guard the work until it is done.
    (side=for, goal.sort=search) {@asks} to join the search, and to reach the place before anyone else does.
    (side=for, goal.sort=politics) {@asks} to learn the price of those who are still undecided.
    (side=for, goal.sort=trade) {@asks} to persuade the last holdout to sign.
    (side=against, goal.sort=politics) {@asks} to find something that will frighten off {other.head's} backers.
    (side=against, goal.sort=trade) {@asks} to find out who is about to sign, and make a better offer.
    (side=against, goal.sort=rite) {@asks} to steal whatever the rite cannot do without.
    (side=for, !other) {faction.foe} would be glad to see it fail. {@asks} to find out what {faction.foe.head} will do about it.
    (side=for) It cannot be done without {faction.want}, and {@asks} to find a supply and escort it in.
    (side=for, goal.target.sort=people) {@asks} to find out where {goal.target} can be caught off guard.
    (side=for, !other, !faction.foe) {@asks} to watch over the work, and to find out who would gain by wrecking it.
  terms: |
    (!faction.seat.told, !kind=hold) Terms can be agreed at {faction.seat}.
    (!kind=hold, side=against, !faction.ware) {faction} would owe {party} a favor.
    (!kind=hold) {faction} can pay in {faction.ware}.
  otherwise: |
    * (kind=hold, actor.nature=police) The longer it takes, the more {actor} may learn.
    * (kind=hold, !actor.nature=police) Until then, {actor has|have} a hostage to bargain with.
    * (side=against) If nobody acts, {threat}.
    * (side=against) Otherwise {threat}.
    * (side=for) If it works, {threat}.
    (side=against, kind=climax) After that day it will be too late.
    (side=against, goal.left=2) If nobody acts, {actor} may be past stopping.
    (side=against, goal.left=2) If {actor gets|get} past this, {faction} may not get another chance.
    (side=against, kind=step) If the plan goes all the way, {goal.threat}.
    (side=against, kind=step, !goal.left=2) Left alone, {actor} will only be harder to stop.
    (side=against, kind=step, !goal.left=2) {faction.head} would rather end it now than fight it later.
    (side=against, !goal) If nobody acts, {faction} will take the full blow.
    (side=for, goal.left=2) If it works, {other} will be all but beaten.
    (side=for, kind=step) Without that help, {other} may well hold firm.
    (side=for, kind=step) If it fails, {other} will be warned, and the next try will cost more.
    (side=for, kind=attack|revenge) If it fails, {other} will be free to strike back.
    (side=for, kind=pact) {faction} could use an ally against {faction.foe}.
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

# A faction's own side of things. No `view` or `outlook` is used twice in twelve issues.
briefing:
  kicker: ['* From {speaker}', A briefing]
  speaker: ['* (speaker.titled) {speaker.role} {speaker}', '* (!speaker.titled) {speaker}[, {speaker.role}]', '(speaker) {speaker}', '(!speaker) {faction}']
  headline: ['* {speaker} Speaks for {faction}', 'Word from {faction}']
  deed:
    - '* {speaker}, of {faction}, has sent word to {party}.'
    - '{faction has|have} sent word to {party}.'
  # For a briefing that the GM has asked for, when no `view` or no `outlook` fits.
  greeting: “You should hear from us how things stand, before you hear it from others.
  warning: We know who our friends are, and we mean to learn whether you are among them.”
  view: |
    * (side=lost) “{other has|have} {person}. I want you to know that I will not leave it there.
    (side=lost) “{other has|have} {prize}, and I will not pretend that it is a small thing. We mean to have it back.
    (side=lost) “You will hear that we gave up {prize}. It was taken from us, and {other} will answer for it.
    (side=won) “We hold {prize} now, and we mean to stay. {other} will try to tell you otherwise.
    (side=gained) “We have {prize}. The holding will be harder than the taking.
    (side=lost) “We underestimated {other}. That was my mistake, and I will not make it twice.
    (side=lost) “{other has|have} hurt us. I would rather that you heard it from me.
    (side=lost) “Those who have written us off since {other} beat us have done it too soon.
    (side=won) “We have beaten {other}, and I do not expect to be forgiven for it.
    (side=won) “{other} left us no choice. Remember that when you hear the other side.
    (side=gained, goal.stage=achieved, other) “They said that we would never {goal}. It is done, and {other} will not forgive it.
    (side=gained, goal.stage=achieved) “We set out to {goal}, and I know what it cost. I would pay it again.
    (side=gained, goal.stage=last) “We are closer than we have ever been, and that is when things go wrong.
    (side=suffered) “It has gone badly for us, and you will hear it made out to be worse.
    (side=agreed) “We have given our word to {other}. I do not ask you to like it.
    (side=quarreled|drew) “There will be no peace with {other} on the terms that we have been offered.
    (side=helped) “We know what you did for us, and we do not forget our debts.
    (side=helped) “You stood by us when you did not have to.
    (side=crossed) “We know what you did. I am writing before others here decide how to answer it.
    (side=crossed) “You have cost us something, and I would like to know who paid you to.
  outlook: |
    (!faction.goal.stage=standing) What matters now is to {faction.goal}. Help us in that, and you can name your price.”
    We still mean to {faction.goal}. If you are with us, come to {faction.seat}. If not, stay out of the way.”
    It is {faction.foe} that I watch now. Bring me word of what {faction.foe.head} {faction.foe.head:is|are} planning, and I will make it worth the risk.”
    We are short of {faction.want}. Anyone who can mend that will have a friend here.”
    (faction.weak) We cannot take another blow. If you were ever going to help us, it has to be now.”
    {faction.friend stands|stand} with us, for the present. I need to know whether you do.”
    Before long everyone will have to choose between us and {faction.foe}. Choose early.”
    (side=lost) If you have a way to reach {other.leader}, I want to hear of it before anyone else does.”
