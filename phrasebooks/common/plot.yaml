# Goals, feuds and people. `follow` tells an event that follows at once from another in the story.
# Each of these has a form for a goal whose verb cannot be changed.
plot:
  close-to: ['* close to {goal.doing}', 'close to {@its actor} aim, which is to {goal}']
  nearer-to: ['* nearer to {goal.doing}', 'nearer to {@its actor} aim, which is to {goal}']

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
      * (goal.kind=take, goal.throne) {goal.champion Takes|Take} {prize} and the Throne
      * (!goal.kind=other, !goal.throne) {@changed-hands}
      * (goal.kind=other, !goal.brief, !goal.sort=ruin) {@changed-hands}
      * (goal.kind=win) {goal.target Sides|Side} With {actor}
      * (goal.kind=destroy) {actor Brings|Bring} Down {goal.target}
      * (goal.kind=other, goal.brief) {actor} {goal.does}
      (!goal.does, goal.brief) {actor Succeeds|Succeed} in Bid to {goal}
      (!goal.brief) {actor Triumphs|Triumph}[ Over {target}]
    deed: '{actor} had meant to {goal}, and {when} events brought it about.'
    follow: |
      * (goal.named, goal.target.told) {goal.champion} had been trying to {goal}[ since {goal.since}].
      -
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
      (goal.brief) {actor} Nearer to {goal.doing}
      {actor Gains|Gain} on {target}
      (!target, !goal.brief) {goal.champion's} Plan Takes Shape
      (!target, !goal.doing) {goal.champion's} Plan Takes Shape
    deed: ['* {@named}', '* (!step, goal.stage=last) {@closing}', '(first) {@opening}', '(!first) {@going}']
    named: ['* {when}, {actor} {step.did}.', '{actor} managed to {step} {when}.']
    reminder: '{actor} came {@nearer-to} {when}.'
  blocked:
    tone: other
    headline: |
      * {others Blocks|Block} {actor}
      {target Holds|Hold} Off {actor}
      (!target) {goal.champion's} Plan Stalls
    deed: |
      * {actor} tried to {step} {when}, and {actor:was|were} stopped[ by {others}].
      * (!step, !others) {actor's} plan to {goal} ran into trouble {when}, when {@hitch}.
      {others} stepped in {when} to keep {actor} from {goal.doing}.
      (!others, goal.kind=destroy, goal.implied) {target} beat off {actor's} latest attack[ at {site}] {when}.
      (!others, !goal.kind=destroy) {target} held off {actor's} latest move to {goal}[ at {site}] {when}.
      (others, !goal.doing) {others} blocked {actor's} latest move to {goal} {when}.
      (goal.told) {actor's} next move was blocked[ by {@blocker}] {when}.
      (!others, !target) {actor's} effort to {goal} stalled[ at {site}] {when}.
    blocker: ['* {others}', '{target}']
    stakes: |
      {goal.champion} will try again {goal.due.roughly}.
      (goal.stage=fresh|early|half|late|last, !goal.due) {goal.champion has|have} not given up.
    means: '-'
  fumbled:
    tone: setback
    weight: 4
    headline: |
      {actor Overreaches|Overreach}
      Disaster for {actor}[ at {site}]
    deed: |
      * {actor's} attempt to {step} went badly wrong {when}.
      * (!step) {actor's} bid to {goal} went badly wrong {when}, when {@hitch}. {actor is|are} the weaker for it.
      {actor's} attempt to {goal} went badly wrong[ at {site}] {when}, and has left {actor} the weaker.
      {actor} overreached {when} in trying to {goal}, and paid heavily for it.
    stakes: |
      (goal.stage=fresh, goal.told) {goal.champion has|have} nothing left to show for the effort[, and {goal.opponent has|have} time to prepare].
      (goal.stage=early|half|late|last, goal.told) {goal.champion} will try again {goal.due.roughly}.
      (goal.stage=early|half|late, goal.told, !goal.due) It is a reprieve for {goal.opponent}.
    means: '-'

plot.clock:
  advanced:
    tone: gain
    weight: 2
    headline: ['* (goal.brief) {actor} Nearer to {goal.doing}', 'A Gain for {actor}']
    deed: '{actor''s} bid to {goal} was helped forward {when}.'
    follow: '-'
    after: ['(!goal.told) That leaves {goal.champion} {@nearer-to}.', '(goal.told) -']
  setback:
    tone: setback
    weight: 3.5
    headline: |
      * (goal.brief) Setback in Bid to {goal}
      A Setback for {actor}
    deed: '{actor''s} bid to {goal} was set back {when}.'
    follow: |
      * (actor.gone) -
      (!own) That has set back {actor's} bid to {goal}.
      (!own) {actor's} plan to {goal} will have to wait.
      (own) The quarrel has delayed {actor's} own plan to {goal}.
    stakes: '-'
    means: '-'
  looming:
    tone: gain
    weight: 6
    headline: |
      * (goal.brief, tried) {actor Tries|Try} Again to {goal}
      * (goal.brief, !tried) {actor} Poised to {goal}
      * (goal.brief, !tried) {actor} Close to {goal.doing}
      * (goal.brief, !tried) {actor} Ready to {goal}
      {actor Nears|Near} Victory[ Over {target}]
    deed: '{actor} came {@close-to} {when}.'
    stands: The last attempt, {tried}, failed.
    follow: '-'

plot.climax:
  achieved:
    tone: gain
    weight: 9
    headline: *succeeds
    deed: |
      * (goal.kind=take, goal.throne, goal.implied) {actor} took {prize}[ from {former}] {when}, and {goal.champion has|have} the throne.
      * (goal.kind=take, !goal.throne, !actor.force) {actor} took {prize}[ from {former}] {when}.
      * (goal.kind=take, !goal.throne) {actor's} {actor.force} took {prize}[ from {former}] {when}.
      * (goal.kind=destroy, goal.implied, actor.force, site) {actor's} {actor.force} stormed {site} {when}, and destroyed {fallen}.
      * (goal.kind=destroy, goal.implied, !actor.force) {actor} destroyed {fallen}[ at {site}] {when}.
      * (goal.kind=destroy, goal.implied, actor.force, !site) {actor} destroyed {fallen} {when}.
      * (goal.kind=destroy, goal.implied, !fallen) {actor} brought down {goal.target}[ at {site}] {when}.
      * (goal.kind=win) {actor} won over {goal.target}[ at {site}] {when}.
      * (goal.kind=other) {when}, {actor} {goal.did}[, {@unstopped}].
      * (goal.kind=other, !goal.sort) {when}, {actor} overcame {target}[ at {site}] and {goal.did}.
      {actor} won the fight to {goal} {when}[, against {target}].
    unstopped: |
      (!target.gone) and {target} could not prevent it
      (!target.gone) in defiance of {target}
    stakes: |
      * (goal.sort=search|study, !feud) {goal.champion has|have} not yet made the details public.
      * (!goal.sort=search|study, !goal.kind=win, !adversary.told, feud) It is {goal.champion's} victory over {adversary}.
      * (!goal.sort=search|study, !goal.kind=win, !adversary.told, !feud, actor.leader) {goal.champion has|have} beaten {adversary}[, after a struggle that began in {goal.since}].
      (goal.told, !feud) It is a victory that {goal.champion} had sought since {goal.since}.
      (goal.named, !goal.told, !feud) {goal.champion} had been trying to {goal} since {goal.since}.
    reminder: |
      * (!goal.kind=other, !goal.throne) {taker} took {prize} from {former} {when}.
      * (goal.kind=take, goal.throne) {goal.champion} took {prize} and the throne {when}.
      * (goal.kind=other) {when}, {actor} {goal.did}.
      (goal.kind=other) {actor} won the fight to {goal} {when}.
  repulsed:
    tone: loss
    weight: 8.2
    headline: |
      * (goal.brief) {actor Fails|Fail} to {goal}
      {target Defeats|Defeat} {actor}
      {actor Falls|Fall} Short
    deed: |
      * {actor's} attempt to {goal} failed {when}, when {@hitch}.
      * (!goal.sort=law|politics|trade|money|study) {target's} {target.force} turned back {actor's} attempt to {goal} {when}.
      {actor} tried to {goal} {when}, and {actor:was|were} defeated by {target}[ at {site}].
      {target} stopped {actor} from {goal.doing} {when}, at the last moment.
      (!target) {actor} tried to {goal} {when}, and failed.
    stakes: |
      (ended) It was the second failure, and there will be no third attempt.
      (!goal.stage=failed|achieved) {goal.champion} will try again {goal.due.roughly}.
      (!goal.stage=failed|achieved, !goal.due) {goal.champion has|have} not given up.
      (!goal.stage=failed|achieved) {goal.opponent.head has|have} won time, but {goal.champion} will try again.
    reminder: '{actor} tried to {goal} {when}, and failed.'
    means: '-'
  withstood:
    tone: loss
    weight: 7
    headline: '{actor} Stopped for Good'
    deed: '{actor} made {@its actor} last attempt to {goal}[ at {site}] {when}, and {actor:was|were} stopped for good[ by {target}].'
    stakes: The effort had lasted since {goal.since}.

plot.upheaval.struck:
  tone: gain
  weight: 11
  headline: |
    * {@changed-hands}
    {actor Strikes|Strike} Without Warning
  deed: '{actor} struck without warning[ at {place}] {when}.'
  stakes: '-'
plot.omen.seen:
  tone: other
  weight: 5
  ceiling: 5
  headline: |
    * Word From {place}
    * Reported at {place}
    Reported in {month}
    Unexplained
  deed: There were ill omens[ at {place}] {when}.

plot.feud:
  opened:
    tone: quarrel
    weight: 2.4
    headline: '{actor Takes|Take} the Fight to {target}'
    deed: '{actor} took the fight to {target} {when}.'
    follow: '-'
  rekindled:
    tone: quarrel
    weight: 5
    headline: '{actor Breaks|Break} the Peace With {target}'
    deed: '{actor} broke the peace with {target} {when}.'
    follow: That is the end of the peace between them.
  won:
    tone: win
    weight: 7
    headline: |
      * {@changed-hands}
      {target Gives|Give} In to {actor}
    deed: '{target} gave up the fight against {actor} {when}.'
    follow: |
      (!target.gone) {target has|have} given up the fight.
      (target.gone) -
  terms:
    tone: accord
    weight: 6
    headline: '{actor} and {target} Make Peace'
    deed: '{actor} and {target} made peace {when}.'
    follow: The two have made peace.
    stakes: '{feud.place.holder keeps|keep} {feud.place}.'
  exhausted:
    tone: other
    weight: 1.5
    headline: '{actor} and {target} Let the Fight Drop'
    deed: '{actor} and {target} let the fight drop {when}, with neither the winner.'
    follow: '-'
    stakes: Nothing is settled over {feud.place}.

plot.casualty:
  stakes: '{@story.answer}'
  tone: win
  weight: 4.5
  captured:
    headline: ['* (actor.nature=police) {actor Arrests|Arrest} {person}', '{actor Seizes|Seize} {person}']
    deed: '{actor} captured {person}[ at {place}] {when}.'
    follow: ['* (actor.nature=police) {person} is now in custody.', '* (!actor.nature=police, person.titled) {actor} took {person.role} {person} prisoner.', '{actor} came away with a prisoner: {person}[, {person.role}].']
    costs.captured: '-'
  wounded:
    headline: '{person} Hurt in Clash With {actor}'
    deed: '{person}, of {target}, was badly hurt in a clash with {actor}[ at {place}] {when}.'
    follow: '{person} was badly hurt.'
    reminder: '{person} was badly hurt in a clash with {actor} {when}.'
    costs.wounded: '-'
  deposed:
    headline: '{person} Deposed'
    deed: '{person} was forced from the head of {target} {when}.'
    follow: '{person} has been forced out as head of {target}.'
    costs.deposed: '-'
    did: '-'
  turned:
    headline: '{person} Goes Over to {actor}'
    deed: '{person} deserted {target} for {actor} {when}.'
    follow: '{person} then deserted {target} for {actor}.'
    costs.turned: '-'

plot.return:
  stands: '-'
  stakes: '-'
  rescued:
    tone: win
    weight: 6
    headline: '{actor Frees|Free} {person}'
    deed: '{actor} rescued {person} from {target}[ at {place}] {when}.'
    why: '{person} had been a prisoner since {last.since}.'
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
  ceiling: 1.5
  headline: '{actor Disbands|Disband}'
  deed: '{@ended actor} broke up {when}, having come to nothing.'
