# Goals, feuds and people. `follow` tells an event that follows at once from another in the story.
plot.goal:
  begun:
    tone: other
    weight: 2
    headline: |
      * (goal.brief) {actor Sets|Set} Out to {goal}
      A New Aim for {actor}
    deed: '{actor} set out {when} to {goal}.'
    after: |
      (own) {actor} will next try to {goal}.
      (own) {actor's} next aim is to {goal}.
      (!own) -
    stakes: '{@story.if-so}'
  fulfilled:
    tone: gain
    weight: 7
    headline: &succeeds |
      * {@changed-hands}
      * (goal.kind=win) {goal.target Sides|Side} With {actor}
      * (goal.kind=destroy) {actor Brings|Bring} Down {goal.target}
      * (goal.kind=other, goal.brief, goal.named) {actor Succeeds|Succeed} in Bid to {goal}
      {actor Triumphs|Triumph}[ Over {target}]
    deed: '{actor} had meant to {goal}, and {when} events brought it about.'
    follow: |
      (goal.named) {goal.champion} had been trying to {goal}[ since {goal.since}].
      (!goal.named) -
  failed:
    tone: setback
    weight: 6
    headline: |
      * (goal.brief) {actor Gives|Give} Up Bid to {goal}
      {actor Gives|Give} Up
    deed: |
      * (topic=forestalled) {actor} gave up {@its actor} bid to {goal} {when}, because a rival had got there first.
      * (topic=defeated) {actor} gave up {@its actor} bid to {goal} {when}, beaten[ by {target}].
      {actor} had to give up {@its actor} bid to {goal} {when}.
    after: |
      It is the end of {actor's} bid to {goal}.
      {actor} can no longer hope to {goal}.
  lost:
    tone: setback
    weight: 6
    headline: '{actor Loses|Lose} the Fight to {goal}'
    deed: '{actor} lost the fight to {goal} {when}.'
    after: '{actor has|have} lost the fight to {goal}.'

plot.step:
  advanced:
    tone: gain
    weight: 2
    headline: |
      * (first, goal.brief) {actor Moves|Move} to {goal}
      * (!first, goal.kind=take|destroy) {actor Closes|Close} In on {goal.target}
      * (!first, goal.kind=win) {goal.target Leans|Lean} Toward {actor}
      (goal.brief) {actor} Nearer in Bid to {goal}
      {actor Gains|Gain} on {target}
      (!goal.brief, !target) {actor Presses|Press} On
    deed: |
      * {actor} managed to {step}[ at {site}] {when}.
      * (!step, goal.stage=last, goal.kind=take) {actor} drove {target} back at {goal.target} {when}, and now {actor:needs|need} only one more success to {goal}.
      * (!step, goal.stage=last, goal.kind=take) {actor} broke through {target's} outer defenses {when}, and {actor:is|are} now in a position to {goal}.
      * (!step, goal.stage=last, goal.kind=take, !target) {actor} cleared the way {when}, and now {actor:needs|need} only one more success to {goal}.
      * (!step, goal.stage=last, !goal.kind=take|win) {actor} outmaneuvered {target}[ at {site}] {when}, and now {actor:needs|need} only one more success to {goal}.
      * (!step, goal.stage=last, !goal.kind=take|win) {actor} forced {target} to give ground[ at {site}] {when}, and {actor:is|are} at last in a position to {goal}.
      * (!step, goal.stage=last, !goal.kind=take|win) {actor} broke through the resistance of {target}[ at {site}] {when}, and {actor:is|are} ready to {goal}.
      * (!step, goal.stage=last, !goal.kind=take|win) {target} failed to stop {actor}[ at {site}] {when}, and now {target:has|have} only one more chance. {goal.champion is|are} about to {goal}.
      * (!step, goal.stage=last, goal.kind=win) {actor} brought {goal.target} to the edge of agreement[ at {site}] {when}, and {actor:needs|need} only one more success to {goal}.
      * (!step, goal.stage=last, !target, !goal.kind=take|win) {actor} cleared the last obstacle but one[ at {site}] {when}, and {actor:is|are} ready to {goal}.
      * (!step, goal.stage=last, !target, !goal.kind=take|win) {actor} finished the groundwork[ at {site}] {when}, and now {actor:needs|need} only one more success to {goal}.
      (first, goal.kind=take) {actor} gained a foothold at {goal.target} {when}[, and {target} failed to prevent it].
      (first, goal.kind=take) {actor} moved in on {goal.target} {when}[, in open defiance of {target}].
      (!first, goal.kind=take) {actor} pushed {target} further back at {goal.target} {when}[, {@using}].
      (!first, goal.kind=take) {actor} won a firmer footing at {goal.target} {when}[, in the teeth of {target}].
      (first, goal.kind=destroy) {actor} struck a first blow against {goal.target}[ at {site}] {when}.
      (!first, goal.kind=destroy) {actor} closed in on {goal.target}[ at {site}] {when}[, {@using}].
      (first, goal.kind=win) {actor} made an approach to {goal.target}[ at {site}] {when}, and got a hearing.
      (!first, goal.kind=win) {actor} pressed {@its actor} case with {goal.target}[ at {site}] {when}, and won some support.
      (first, goal.kind=other) {actor} moved openly against {target}[ at {site}] {when}, in a bid to {goal}.
      (first, goal.kind=other) {actor} opened a campaign to {goal} {when}, and {target} failed to stop it[ at {site}].
      (first, goal.kind=other) {actor} set out to {goal} {when}, and won the first round against {target}[ at {site}].
      (first, goal.kind=other, !target) {actor} began work[ at {site}] {when} to {goal}.
      (first, goal.kind=other, !target) {actor} launched an effort to {goal} {when}[, at {site}].
      (!first, goal.kind=other) {actor} got the better of {target}[ at {site}] {when}[, {@using}].
      (!first, goal.kind=other) {actor} forced {target} onto the defensive[ at {site}] {when}[, {@using}].
      (!first, goal.kind=other, !target) {actor} made a breakthrough[ at {site}] {when}[, {@using}].
      (!goal.target, !goal.kind=other) {actor} made headway[ at {site}] {when}.
    using: with the help of {actor.asset}
    reminder: '{actor} came nearer {when} to {@its actor} aim, which is to {goal}.'
  blocked:
    tone: other
    headline: |
      * {others Blocks|Block} {actor}
      {target Holds|Hold} Off {actor}
      (!target) {actor} Checked
    deed: |
      * {actor} tried to {step}[ at {site}] {when}, and {actor:was|were} stopped[ by {others}].
      {others} blocked {actor's} latest move to {goal}[ at {site}] {when}.
      (!others) {target} held off {actor's} latest move to {goal}[ at {site}] {when}.
      (goal.told) {actor's} next move was blocked[ by {@blocker}] {when}.
      (!others, !target) {actor's} effort to {goal} stalled[ at {site}] {when}.
    blocker: ['* {others}', '{target}']
    stakes: |
      (goal.stage=last) {goal.champion} still {goal.champion:needs|need} only one success.
      (!goal.stage=last) {goal.champion} will try again {goal.due.roughly}.
      (goal.stage=fresh|early, !goal.due) {goal.champion has|have} not given up.
      (goal.stage=half, !goal.due) The work stands half done.
      (goal.stage=late, !goal.due) Most of the work is done even so.
    means: '-'
  fumbled:
    tone: setback
    weight: 4
    headline: |
      * (goal.brief) Disaster for {actor} in Bid to {goal}
      {actor Overreaches|Overreach}
    deed: |
      * {actor's} attempt to {step} went badly wrong[ at {site}] {when}.
      {actor's} attempt to {goal} went badly wrong[ at {site}] {when}.
      {actor} overreached[ at {site}] {when}, in the effort to {goal}, and paid heavily for it.
    stakes: &set-back |
      * (goal.stage=last) Even so, one success would be enough.
      (goal.stage=fresh, goal.told) {goal.champion} must begin again.
      (goal.stage=early, goal.told) Most of the work lies ahead again.
      (goal.stage=half, goal.told) Half the work is still to do.
      (goal.stage=late, goal.told) Most of the work still stands.
    means: '-'

plot.clock:
  advanced:
    tone: gain
    weight: 2
    headline: '{actor} Nearer in Bid to {goal}'
    deed: '{actor''s} bid to {goal} was helped forward {when}.'
    follow: It brings {actor} nearer to {@its actor} aim, which is to {goal}.
  setback:
    tone: setback
    weight: 3.5
    headline: |
      * (goal.brief) {actor} Set Back in Bid to {goal}
      A Setback for {actor}
    deed: '{actor''s} bid to {goal} was set back {when}.'
    follow: |
      It has set back {actor's} bid to {goal}.
      The blow undid part of {actor's} work to {goal}.
    stakes: *set-back
    means: '-'
  looming:
    tone: gain
    weight: 6
    headline: |
      * (goal.brief) {actor} Poised to {goal}
      * (goal.brief) {actor Prepares|Prepare} to {goal}
      {actor} One Step From Victory
    deed: '{actor} came within one step of {@its actor} aim {when}, which is to {goal}.'
    follow: '-'

plot.climax:
  achieved:
    tone: gain
    weight: 9
    headline: *succeeds
    deed: |
      * (goal.kind=take) {actor} took {prize}[ from {former}] {when}.
      * (goal.kind=destroy) {actor} destroyed {fallen}[ at {site}] {when}.
      * (goal.kind=destroy, !fallen) {actor} defeated {goal.target}[ at {site}] {when}.
      * (goal.kind=win) {actor} won over {goal.target}[ at {site}] {when}.
      (goal.named) {actor} defeated {target}[ at {site}] {when}, and {actor:has|have} done what {@they actor} set out to do[ in {goal.since}]: {goal}.
      (goal.named) {actor} won the long struggle to {goal} {when}, when the last resistance of {target} gave way[ at {site}].
      (goal.named, !target) {actor} set out[ in {goal.since}] to {goal}, and {when} the work was finished[ at {site}].
      (goal.named, !target) {actor has|have} managed to {goal}. The last of the work was done[ at {site}] {when}.
      (!goal.named) {actor} broke the power of {target}[ at {site}] {when}.
    stakes: |
      * (goal.since.told) -
      * (feud) -
      (!goal.since.told, goal.told) {goal.faction} had worked for it since {goal.since}.
      (!goal.since.told, goal.named, !goal.kind=take) {goal.faction} had been trying to {goal} since {goal.since}.
      (!goal.since.told, !goal.told, goal.kind=take) {goal.faction} had been closing in since {goal.since}.
      (!goal.since.told, !goal.told, !goal.named, !goal.kind=take) {goal.faction} had worked for it since {goal.since}.
    reminder: |
      * {taker} took {prize} from {former} {when}.
      (goal.kind=other, goal.named) {actor} succeeded in {@its actor} bid to {goal} {when}.
  repulsed:
    tone: loss
    weight: 6.5
    headline: |
      * {target Throws|Throw} Back {actor}
      {actor Fails|Fail} at the Last Step
    deed: |
      {actor} tried to {goal}[ at {site}] {when}, and {actor:was|were} thrown back by {target}.
      {target} defeated {actor's} attempt to {goal}[ at {site}] {when}.
      (!target) {actor's} bid to {goal} failed at the last step[ at {site}] {when}.
    stakes: |
      (goal.stage=failed) It was the second failure, and {goal.champion has|have} given up.
      (!goal.stage=failed|achieved) {goal.champion has|have} lost ground, but {goal.champion:has|have} not given up.[ {@spared}]
    spared: '{target} still {target:holds|hold} {target.lands}.'
    why: '-'
    means: '-'
  withstood:
    tone: loss
    weight: 7
    headline: '{actor} Stopped for Good'
    deed: '{actor} made {@its actor} last attempt to {goal}[ at {site}] {when}, and {actor:was|were} stopped for good[ by {target}].'
    stakes: The effort had lasted since {goal.since}.

plot.upheaval.struck:
  tone: gain
  weight: 8
  headline: |
    * {@changed-hands}
    {actor Strikes|Strike} Without Warning
  deed: '{actor} struck without warning[ at {place}] {when}.'
  stakes: '-'
plot.omen.seen:
  tone: other
  weight: 5
  headline: |
    * Strange Signs at {place}
    * An Ill Omen at {place}
    * Unease at {place}
    An Ill Omen
    Strange Signs
    Something Is Wrong
    Nobody Can Explain It
  deed: There were ill omens[ at {place}] {when}.

plot.feud:
  opened:
    tone: quarrel
    weight: 3
    headline: '{actor Turns|Turn} on {target}'
    deed: '{actor} began an open feud with {target} {when}.'
    follow: |
      (feud.open) The two are now in open conflict.
      (feud.open) The quarrel has become a feud.
      (!feud.open) -
    stakes: '{@story.at-stake}'
  rekindled:
    tone: quarrel
    weight: 5
    headline: '{actor Breaks|Break} the Peace With {target}'
    deed: '{actor} broke the peace with {target} {when}.'
    follow: The peace between them is broken.
    stakes: '{@story.at-stake}'
  won:
    tone: win
    weight: 7
    headline: |
      * {@changed-hands}
      {actor Wins|Win} the Feud With {target}
    deed: '{actor} won {@its actor} feud with {target} {when}.'
    follow: |
      That ends the feud between them.
      With that, {actor has|have} won the feud.
  terms:
    tone: accord
    weight: 6
    headline: '{actor} and {target} Make Peace'
    deed: '{actor} and {target} came to terms {when}, and ended their feud.'
    follow: The two have come to terms, and their feud is over.
    stakes: '-'
  exhausted:
    tone: other
    weight: 4.5
    headline: '{actor} and {target} Let Their Feud Drop'
    deed: '{actor} and {target} let their feud drop {when}, with neither the winner.'
    follow: '-'
    stakes: Nothing is settled over {feud.place}.

plot.casualty:
  tone: win
  weight: 6.5
  captured:
    headline: '{actor Captures|Capture} {person}'
    deed: '{actor} captured {person}, of {target},[ at {place}] {when}.'
    follow: '{person} is now a prisoner of {actor}.'
    costs.captured: '-'
  wounded:
    headline: '{person} Badly Hurt'
    deed: '{person}, of {target}, was badly hurt in a clash with {actor}[ at {place}] {when}.'
    follow: '{person} was badly hurt.'
    costs.wounded: '-'
  deposed:
    headline: '{person} Deposed'
    deed: '{person} was forced from the head of {target} {when}.'
    follow: The defeat cost {person} the leadership of {target}.
    costs.deposed: '-'
  turned:
    headline: '{person} Goes Over to {actor}'
    deed: '{person} deserted {target} for {actor} {when}.'
    follow: '{person} then deserted {target} for {actor}.'
    costs.turned: '-'

plot.return:
  stakes: '-'
  rescued:
    tone: win
    weight: 6
    headline: '{actor Frees|Free} {person}'
    deed: '{actor} freed {person} from {target}[ at {place}] {when}.'
    follow: '{person}, who was a prisoner of {target}, is free.'
  released:
    tone: other
    weight: 4.5
    headline: '{person} Goes Free'
    deed: '{target} let {person} go free {when}.'
    follow: '{person}, who was a prisoner of {target}, is free.'
  freed:
    tone: other
    weight: 4.5
    headline: '{person} Goes Free'
    deed: '{person} went free {when}.'
    follow: '{person}, who was a prisoner, is free.'
  healed:
    tone: other
    headline: '{person} Recovers'
    deed: '{person} returned[ to {actor}] {when}, fully recovered.'

plot.fade.disbanded:
  tone: setback
  headline: '{actor Disbands|Disband}'
  deed: '{@ended actor} broke up {when}, having come to nothing.'
