# Goals, feuds and people. `follow` tells an event that follows at once from another in the story.
# Each of these has a form for a goal whose verb cannot be changed.
plot:
  close-to: ['* close to {goal.doing}', 'close to {@its actor} aim, which is to {goal}']
  nearer-to: ['* nearer to {goal.doing}', 'nearer to {@its actor} aim, which is to {goal}']

plot.goal:
  begun:
    tone: other
    weight: 1.6
    headline: |
      * (goal.brief) {actor Sets|Set} Out to {goal}
      A New Aim for {actor}
    deed: '{actor} set out {when} to {goal}.'
    after: |
      * (goal.stage=achieved|failed) -
      (own) {chief.he} now {chief:means|mean} to {goal}.
      (own) Next, {chief.he wants|want} to {goal}.
      (!own) -
  fulfilled:
    tone: gain
    weight: 7
    headline: &succeeds |
      * (goal.kind=take, goal.throne) {goal.champion Takes|Take} {prize} and the Throne
      * (!goal.kind=other, !goal.throne) {@changed-hands}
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
      (familiar) It is the end of {actor's} bid to {goal}.
      (familiar) {actor} can no longer hope to {goal}.
      (!familiar) -
  lost:
    tone: setback
    weight: 6
    headline: '{actor Loses|Lose} the Fight to {goal}'
    deed: '{actor} lost the fight to {goal} {when}.'
    after: '-'

plot.step:
  advanced:
    tone: gain
    weight: 3.2
    headline: |
      * (step.brief) {actor} {step.does}
      * (goal.brief, !step.brief) {actor} Nearer to {goal.doing}
      {actor Gains|Gain} on {target}
      (!target) {chief's} Plan Takes Shape
    deed: |
      * {when}, {actor} {step.did}.
      * (!step.did) {actor} managed to {step} {when}.
      (goal.stage=last) {actor} came {@close-to} {when}.
      (!goal.stage=last) {actor} came a step {@nearer-to} {when}[, at the expense of {target}].
    reminder: ['* {actor} {step.did} {when}.', '{actor} came {@nearer-to} {when}.']
  blocked:
    tone: other
    weight: 2.6
    headline: |
      {target Holds|Hold} Off {actor}
      (!target) {chief's} Plan Stalls
    deed: |
      * {actor} tried to {step} {when}, and {actor:was|were} stopped[ by {spoiler}].
      {target} held off {actor's} latest move to {goal}[ {site.at}] {when}.
      (!target) {actor's} effort to {goal} stalled[ {site.at}] {when}.
    reminder: "{actor's} effort to {goal} stalled {when}."
  fumbled:
    tone: setback
    weight: 3.8
    headline: Disaster for {actor}[ {site.at}]
    deed: |
      * {actor's} attempt to {step} went badly wrong {when}.
      {actor's} attempt to {goal} went badly wrong[ {site.at}] {when}, and has left {actor} the weaker.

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
      (!own) It is a setback for {goal.champion's} plan to {goal}.
      (!own) {goal.champion's} plan to {goal} will have to wait.
      (own) In the struggle, {goal.champion's} plan to {goal} has lost ground.
    stakes: '-'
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
    follow: '-'

plot.climax:
  achieved:
    tone: gain
    weight: 9
    headline: *succeeds
    deed: |
      * (goal.kind=take, goal.throne, goal.implied) {actor} took {prize}[ from {former}] {when}, and {chief has|have} the throne.
      * (goal.kind=take, !goal.throne) {actor} took {prize}[ from {former}] {when}.
      * (goal.kind=destroy, goal.implied) {actor} destroyed {fallen}[ {site.at}] {when}.
      * (goal.kind=destroy, goal.implied, !fallen) {actor} brought down {goal.target}[ {site.at}] {when}.
      * (goal.kind=win) {actor} won over {goal.target}[ {site.at}] {when}.
      * (goal.kind=other) {when}, {actor} {goal.did}[, and {target} could not prevent it].
      {actor} won the fight to {goal} {when}[, against {target}].
    began: '{chief} had been working toward it since {goal.since}.'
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
      {actor} tried to {goal} {when}, and {actor:was|were} defeated by {target}[ {site.at}].
      {target} stopped {actor} from {goal.doing} {when}, at the last moment.
      (!target) {actor} tried to {goal} {when}, and failed.
    aim: '-'
    began: '-'
    upshot: |
      (ended, !tried.told) {actor} had failed once already[, {tried}], and will not try again.
      (ended, tried.told) There will not be a third.
    deadline: |
      {chief.he has|have} sworn to try again.
      {chief.he has|have} not given up.
    reminder: '{actor} tried to {goal} {when}, and failed.'
  withstood:
    tone: loss
    weight: 7
    headline: '{actor} Stopped for Good'
    deed: '{actor} made {@its actor} last attempt to {goal}[ {site.at}] {when}, and {actor:was|were} stopped for good[ by {target}].'

plot.upheaval.struck:
  tone: gain
  weight: 11
  headline: |
    * {@changed-hands}
    {actor Strikes|Strike} Without Warning
  deed: '{actor} struck without warning[ {place.at}] {when}.'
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
  deed: There were ill omens[ {place.at}] {when}.

plot.feud:
  bridge: '-'
  opened:
    tone: quarrel
    weight: 1.5
    headline: '{actor Takes|Take} the Fight to {target}'
    deed: '{actor} took the fight to {target} {when}.'
    follow: |
      * (!prize, !feud.place.told, !actor.nature=police, !target.nature=police) The two are now in open conflict, and the prize is {feud.place}[, which {feud.defender} {feud.defender:holds|hold}].
      * (feud.place.told, !prize, !actor.nature=police, !target.nature=police) The two are now in open conflict, and {feud.place.the} will go to the winner.
      * There will be no peace between them while {feud.captive} is a prisoner.
      -
  rekindled:
    tone: quarrel
    weight: 2.5
    headline: '{actor Breaks|Break} the Peace With {target}'
    deed: '{actor} broke the peace with {target} {when}.'
    follow: ['* (goal) -', 'With that, the fighting between them has begun again.']
  won:
    tone: win
    weight: 7.3
    headline: |
      * {target Gives|Give} Up {prize}
      {target Gives|Give} In to {actor}
    deed: |
      * (settled, actor.nature=police) {target has|have} stopped fighting {actor}. {rival} sent word {when}, through a lawyer, that there would be no more trouble.
      (settled) {target has|have} been losing the fight with {actor} for months, and {when} {rival} admitted it. The terms were {chief's}, and they were signed unread.
      (settled) {target} can take no more from {actor}. {rival} asked for terms {when}, after counting what was left, and {chief} made {rival.him} wait all day for an answer.
    unsettled: |
      (!goal.told, own, goal.stage=fresh|early|half|late|last) It is not enough for {goal.champion}, who still {goal.champion:means|mean} to {goal}.
      (!goal.told, !own, goal.stage=fresh|early|half|late|last) Nobody believes that {goal.champion has|have} really dropped the plan to {goal}.
    gains: '-'
    follow: |
      * (target.gone) -
      * (settled.told) -
      * (decided) -
      It was one blow too many, and {target has|have} given up the fight.
      {target has|have} had enough, and {target:has|have} asked for peace on {chief's} terms.
    transfer: |
      * (faction.nature=police) {former has|have} pulled out of {lands}, and {faction has|have} padlocked the doors.
      {lands was|were} the price, and now {lands:belongs|belong} to {faction}.
    reminder: '{target} gave up the fight against {actor} {when}.'
  terms:
    tone: accord
    weight: 6
    headline: ['* (actor.nature=police) {actor Backs|Back} Off {target}', '* (target.nature=police) {target Backs|Back} Off {actor}', '{actor} and {target} Make Peace']
    deed: |
      * (actor.nature=police) {actor} wound up the campaign against {target} {when}. {chief says|say} that the officers are needed elsewhere, and {rival is|are} said to have promised to keep quiet.
      * (target.nature=police) {target} wound up the campaign against {actor} {when}. {rival says|say} that the officers are needed elsewhere, and {chief is|are} said to have promised to keep quiet.
      {actor} and {target} made peace {when}. {actor.leader} and {target.leader} met on neutral ground, with six guards apiece, and agreed that the fight was costing more than it could win.
      {actor} and {target} have called a truce. {target.leader} made the first offer {when}, and {actor.leader} took it without changing a word.
      (!actor.leader) {actor} and {target} made peace {when}. Each has promised to leave the other alone.
      (actor.leader, !target.leader) {actor} and {target} made peace {when}. Each has promised to leave the other alone.
    follow: ['* (settled.told) -', The two have made peace.]
    reminder: '{actor} and {target} made peace {when}.'
    stakes: '-'
  exhausted:
    tone: other
    weight: 1.5
    headline: A Lull Between {actor} and {target}
    deed: |
      * (rivals) {actor} and {target} gave up harrying each other {when}, to save their strength for the real fight.
      {actor} and {target} let their quarrel drop {when}. Nobody has signed anything, and nothing has been settled.
    follow: '-'
    reminder: '{actor} and {target} broke off their fight {when}.'
    stakes: '-'
    unsettled: (!goal.told) {goal.champion} still {goal.champion:means|mean} to {goal}.

plot.casualty:
  stakes: '{@story.answer}'
  tone: win
  weight: 4.5
  captured:
    headline: ['* (actor.nature=police) {actor Arrests|Arrest} {person}', '{person} Taken Prisoner by {actor}']
    deed: '{actor} captured {@who person}[ {place.at}] {when}.'
    follow: |
      * (actor.nature=police) {@who person} has been arrested.
      * (!actor.nature=police, settled.told) {actor has|have} taken {@who person} as a hostage, to see that the terms are kept.
      * (!actor.nature=police, !fight.told, !settled.told) Before the day was out, {actor} had seized {@who person}, who is still a prisoner.
      * (fight.told, actor.ways=money|crime|crowd, !settled.told) {@who person} was dragged away, and {actor has|have} since sent proof that {person.he is|are} alive.
      {@who person} was captured in the fighting, and is now a prisoner of {actor}.
      {actor} carried off {@who person} as a prisoner.
    costs.captured: ['* (led, !former.gone) It leaves {former} without a leader, and gives {faction} a great deal to bargain with.', '-']
  wounded:
    headline: '{person} Hurt in Clash With {actor}'
    deed: '{person}, of {target}, was badly hurt in a clash with {actor}[ {place.at}] {when}.'
    follow: |
      * (!fight.told) There was fighting afterward, and {@who person} was badly hurt.
      {@who person} was among the badly hurt.
      {@who person} was wounded, and had to be carried away.
    reminder: '{person} was badly hurt in a clash with {actor} {when}.'
    costs.wounded: '-'
  deposed:
    weight: 6.5
    headline: '{person} Ousted as Head of {target}'
    deed: '{person} was forced from the head of {target} {when}.'
    follow: '{person} has been blamed for the defeat and thrown out[, and {heir} now leads {target}].'
    costs.deposed: '-'
    did: '-'
  turned:
    headline: '{person} Goes Over to {actor}'
    deed: '{person} deserted {target} for {actor} {when}.'
    follow: |
      Within hours, {@who person} had deserted {target} for {actor}.
      {@who person} saw how it was going, and has gone over to {actor}.
    costs.turned: '-'

plot.return:
  stands: '-'
  stakes: '-'
  why: '-'
  held: '{person.he} had been a prisoner since {captured}.'
  resumes: (person.leads) {person.he} is now back at the head of {person.faction}.
  rescued:
    tone: win
    weight: 6
    headline: ['{person} Freed', '{actor Breaks|Break} {person} Out']
    deed: |
      {actor} broke {person} out of {@cell} {when}. The rescuers went in by night, and were gone before {target} knew that the cell was empty.[ {@held}]
      {person} is free. {actor} bought one of the guards[ {place.at}], who left a door unlocked {when}. [{target} had held {person.him} since {captured}.]
      {actor} ambushed {target's} guards {when}, while they were moving {person} to a safer cell. {person.he} is home again[, for the first time since {captured}].
    cell: ['* {place}', prison]
    reminder: '{actor} rescued {person} from {target} {when}.'
    follow: '{person}, who was a prisoner of {target}, is free.'
  released:
    tone: other
    weight: 4.5
    headline: '{person} Goes Free'
    deed: '{target} let {person} go free {when}, and neither side will say what was paid.[ {@held}][ {@resumes}]'
    follow: '{person}, a prisoner[ since {captured}], has been handed back.'
  freed:
    tone: other
    weight: 4.5
    headline: '{person} Goes Free'
    deed: '{person} went free {when}.[ {@held}]'
    follow: |
      {person}, a prisoner[ since {captured}], walked out in the confusion.
      {person}, who had been held[ since {captured}], is free.
  healed:
    tone: other
    headline: '{person} Recovers'
    deed: '{person} returned[ to {actor}] {when}, fully recovered.'

plot.fade.disbanded:
  tone: setback
  ceiling: 1.5
  headline: '{actor Disbands|Disband}'
  deed: '{@ended actor} broke up {when}, having come to nothing.'
