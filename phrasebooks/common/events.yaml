# What each outcome is, in words that suit every genre: its tone, how a later story recalls it
# (a singular noun phrase), and a line for the sheets of its actor (did) and its target (underwent).

world.deed:
  for: { tone: favor, weight: 1, recall: 'the good turn that {party} did {target}', underwent: 'Was done a service by {party}[ at {place}].' }
  against: { tone: offense, weight: 1, recall: 'the trouble between {party} and {target}', underwent: 'Came to harm through {party}.' }
  both: { tone: offense, weight: 1, recall: 'the falling-out between {party} and {target}', underwent: 'Saw {party} side with {others}.' }
world.adjust:
  up: { tone: gain, recall: 'the good fortune of {actor}', did: Grew stronger. }
  down: { tone: setback, recall: 'the bad fortune of {actor}', did: Grew weaker. }
world.attitude:
  turned: '-'
  hostile: { tone: quarrel, recall: 'the breach between {actor} and {target}', did: 'Turned against {target}.', underwent: 'Made an enemy of {actor}.' }
  neutral: { tone: other, recall: 'the change of tone from {actor}', did: 'Became neutral toward {target}.' }
  friendly: { tone: accord, recall: 'the warming of {actor} to {target}', did: 'Warmed to {target}.', underwent: 'Found a friend in {actor}.' }
world.holding:
  taken: { tone: win, recall: 'the handover of {place}', did: 'Gained {place} from {target}.', underwent: 'Lost {place} to {actor}.' }
  claimed: { tone: gain, recall: '{@whose} claiming of {place}[ {@by-whom}]', did: 'Took possession of {place}.' }
  abandoned: { tone: setback, recall: 'the abandonment of {place}', did: 'Gave up {place}.' }
  party-gains: { tone: other, recall: 'the passing of {place} to {party}', underwent: 'Lost {place} to {party}.' }
  party-loses: { tone: other, recall: 'the departure of {party} from {place}' }
world.seat.moved: { tone: other, recall: 'the move to {place}', did: 'Moved to {place}.' }
world.status:
  fallen: { tone: setback, fall: '-', fall-headline: '-', recall: 'the fall of {actor}', did: Fell., underwent: 'Saw the end of {actor}.' }
  veiled: { tone: other, recall: 'the withdrawal of {actor}', did: Withdrew from public affairs. }
  active: { tone: gain, weight: 3, recall: 'the return of {actor}', did: Returned to public affairs. }
world.leader:
  appointed: { tone: other, weight: 2, recall: 'the rise of {person}', did: 'Came under the lead of {person}.' }
  succeeds: { tone: other, weight: 2, why: '-', recall: 'the succession of {person}', did: 'Passed to a new leader, {person}.' }
world.person:
  dead: { tone: other, weight: 6, recall: 'the death of {person}' }
  missing: { tone: other, weight: 4, recall: 'the disappearance of {person}' }
  captive: { tone: other, weight: 4, recall: 'the capture of {person}' }
  retired: { tone: other, weight: 4, recall: 'the retirement of {person}' }
  active: { tone: other, weight: 3, recall: 'the return of {person}' }
  joins: { tone: other, recall: 'the recruiting of {person}', underwent: 'Took in {person}.' }
  leaves: { tone: other, recall: 'the departure of {person}', underwent: 'Lost {person}.' }
  moves: { tone: other, recall: 'the move of {person} to {place}' }
  role: { tone: other, recall: 'the appointment of {person}' }
world.enter.faction: { tone: gain, weight: 4, recall: 'the arrival of {actor}', did: Came on the scene. }

intrigue.consolidate:
  gained: { tone: gain, recall: 'the show of strength by {actor}', did: 'Grew stronger by {event}[ at {place}].', again: 'It is the {count.th} time this year that {actor has|have} set about such work.' }
  failed: { tone: setback, recall: 'the failed reform of {actor}', did: 'Tried to tighten {actor.their} ranks[ at {place}], and failed.' }
intrigue.respect:
  gained: { tone: gain, recall: 'the rise of {actor} in public favor', did: 'Won public regard[ at {place}].', again: 'It is the {count.th} bid for favor that {actor has|have} made this year.' }
  failed: { tone: setback, recall: 'the failed bid for favor by {actor}', did: 'Courted opinion[ at {place}], in vain.' }
intrigue.undermine:
  why: '-'
  again: It is the {count.th} trouble of the kind to visit {actor} this year.
  weakened: { tone: setback, recall: 'the trouble within {actor}', did: 'Was weakened by {event}.' }
  held: { tone: other, recall: 'the scare within {actor}', did: 'Had a scare[ at {place}], and took no harm.' }
intrigue.reinforce:
  gained: { tone: gain, recall: 'the reinforcement of {actor}', did: 'Was reinforced[ at {place}].' }
  failed: { tone: setback, recall: 'the vain call for help by {actor}', did: Looked for help that never came. }
intrigue.struggle:
  recall: the trial of strength {@ground-or-sides}
  won: { tone: win, did: 'Beat {target} in a trial of strength.', underwent: 'Lost a trial of strength to {actor}.' }
  lost: { tone: loss, did: 'Lost a trial of strength to {target}.', underwent: 'Beat {actor} in a trial of strength.' }
  draw: { tone: draw, did: 'Struggled with {target}, to the cost of both.', underwent: 'Struggled with {actor}, to the cost of both.' }
intrigue.usurp:
  recall: |
    * {@whose} taking of {prize}[ {@by-whom}]
    {@whose} bid to displace {target}[ {@by-whom}]
  won: { tone: win, did: ['* Took {prize} from {target}.', 'Won standing from {target}[ at {place}].'], underwent: ['* Lost {prize} to {actor}.', 'Lost standing to {actor}.'] }
  lost: { tone: loss, did: ['* Overreached, and lost {prize} to {target}.', 'Tried to displace {target}, and lost by it.'], underwent: ['* Turned the tables on {actor}, and took {prize}.', 'Turned the tables on {actor}.'] }
  draw: { tone: draw, did: 'Tried to displace {target}, to the cost of both.', underwent: 'Held off {actor}, at a price.' }
intrigue.aggression:
  again: It is the {count.th} attack that {actor has|have} made on {target} this year.
  won: { tone: win, recall: '{@whose} attack on {@target-ground}[ {@by-whom}]', did: 'Attacked {target}[ at {place}], and won.', underwent: 'Was attacked and beaten by {actor}[ at {place}].' }
  lost: { tone: loss, recall: '{@whose} failed attack on {@target-ground}[ {@by-whom}]', did: 'Attacked {target}[ at {place}], and lost.', underwent: 'Beat off an attack by {actor}[ at {place}].' }
  draw: { tone: draw, recall: 'the fighting {@ground-or-sides}', did: 'Attacked {target}, to the cost of both.', underwent: 'Fought {actor} to a standstill.' }
intrigue.new-faction.born: { tone: other, recall: 'the founding of {target}', underwent: Was founded. }

agendas.attack:
  again: It is the {count.th} time this year that {actor has|have} moved against {target}.
  conquered: { tone: win, recall: '{@whose} taking of {place}[ {@by-whom}]', did: 'Took {place} from {target}.', underwent: 'Lost {place} to {actor}.' }
  sabotaged: { tone: win, recall: ['* {@whose} sabotage of {subject.the}[ {@by-whom}]', '* (!subject) {@whose} sabotage at {place}[ {@by-whom}]', '{@whose} sabotage against {target}[ {@by-whom}]'], did: ['* Sabotaged {subject.the} of {target}.', 'Sabotaged {target}[ at {place}].'], underwent: ['* Had {subject.the} sabotaged by {actor}.', 'Was sabotaged by {actor}[ at {place}].'] }
  subjugated: { tone: win, weight: 4, recall: 'the submission of {target}', did: 'Brought {target} to heel.', underwent: 'Was forced to submit to {actor}.' }
  ravaged: { tone: win, weight: 1, recall: '{@whose} onslaught on {target}[ {@by-whom}]', did: 'Did great harm to {target}[ at {place}].', underwent: 'Was badly hurt by {actor}[ at {place}].' }
  supplanted: { tone: win, recall: '{@whose} poaching of trade from {target}[ {@by-whom}]', did: 'Drew trade and followers from {target}.', underwent: 'Lost trade and followers to {actor}.' }
  partial: { tone: quarrel, recall: '{@whose} glancing blow at {target}[ {@by-whom}]', did: 'Struck at {target}[ at {place}], to little effect.', underwent: 'Took a light blow from {actor}[ at {place}].' }
  blocked: { tone: quarrel, weight: -1, recall: '{@whose} thwarted move against {target}[ {@by-whom}]', did: 'Moved against {target}, and was stopped.', underwent: 'Was spared a blow from {actor}.' }
  fumbled: { tone: loss, recall: '{@whose} botched attack on {@target-ground}[ {@by-whom}]', did: 'Met disaster in moving against {target}.', underwent: 'Saw an attack by {actor} end in disaster.' }
agendas.revenge:
  again: It is the {count.th} time this year that {actor has|have} gone looking for revenge on {target}.
  why: |
    It was meant as payment for {cause} {cause.when}.
    {actor} had been nursing the grudge since {cause} {cause.when}.
    The reason given was {cause} {cause.when}.
    {actor.leader} had sworn to answer {cause} {cause.when}.
    Nobody needed telling that it was for {cause} {cause.when}.
    The score to be settled was {cause} {cause.when}.
  avenged: { tone: win, weight: 1, recall: '{@whose} reprisal against {target}[ {@by-whom}]', did: 'Took revenge on {target}[ at {place}].', underwent: 'Suffered the revenge of {actor}[ at {place}].' }
  partial: { tone: quarrel, recall: '{@whose} halfhearted reprisal against {target}[ {@by-whom}]', did: 'Hit back at {target}, lightly.', underwent: 'Was stung by {actor} in reprisal.' }
  blocked: { tone: quarrel, weight: -1, recall: '{@whose} thwarted reprisal against {target}[ {@by-whom}]', did: 'Was kept from revenge on {target}.', underwent: 'Escaped the revenge of {actor}.' }
  fumbled: { tone: loss, recall: '{@whose} botched reprisal against {target}[ {@by-whom}]', did: 'Sought revenge on {target}, and met disaster.', underwent: 'Saw the revenge of {actor} miscarry.' }
agendas.build:
  field: |
    (topic=technology) workshops
    (topic=culture) good name
    (topic=economy) trade
    (!topic=technology|culture|economy) numbers
  grown: { tone: gain, recall: 'the new building work of {actor}', did: 'Built up {actor.their} {@field}[ at {place}].' }
  subfaction: { tone: gain, recall: 'the founding of {target}', did: 'Founded {target}.', underwent: 'Was founded by {actor}.' }
  partial: { tone: other, recall: 'the half-finished building work of {actor}', did: 'Made a start on building up {actor.their} {@field}[ at {place}].' }
  blocked: { tone: setback, recall: 'the stalled building work of {actor}', did: 'Was kept from building up {actor.their} {@field}[ by {others}].' }
  fumbled: { tone: setback, recall: 'the ruinous venture of {actor}', did: 'Met disaster in building up {actor.their} {@field}.' }
agendas.pact:
  allied: { tone: accord, weight: 2, recall: 'the pact between {actor} and {target}', did: 'Made a pact with {target}.', underwent: 'Made a pact with {actor}.' }
  exploited: { tone: gain, recall: 'the lopsided bargain between {actor} and {target}', did: 'Drew {target} into a one-sided bargain.', underwent: 'Got the worse of a bargain with {actor}.' }
  traded: { tone: accord, recall: 'the trade agreement between {actor} and {target}', did: 'Opened trade with {target}.', underwent: 'Opened trade with {actor}.' }
  protected: { tone: accord, weight: 3, recall: 'the pact of protection between {actor} and {target}', did: 'Became the protector of {target}.', underwent: 'Came under the protection of {actor}.' }
  partial: { tone: accord, recall: 'the first round of talks between {actor} and {target}', did: 'Talked with {target}, and signed nothing.', underwent: 'Talked with {actor}, and signed nothing.' }
  blocked: { tone: other, recall: 'the stalling of talks between {actor} and {target}', did: 'Saw talks with {target} stall.', underwent: 'Saw talks with {actor} stall.' }
  fumbled: { tone: setback, recall: 'the insult that {actor} gave {target}', did: 'Offended {target} in seeking a pact.', underwent: 'Took offense at an offer from {actor}.' }
agendas.goal:
  advanced: { tone: gain, recall: ['* {@whose} push to {aim}[ {@by-whom}]', 'the success of {actor}[ at {place}]'], did: ['* Took a long step in the effort to {aim}.', '* (topic=wealth, !aim) Grew richer[ at {place}].', '* (topic=renown, !aim) Won renown[ at {place}].', '* (topic=knowledge, !aim) Made a discovery[ at {place}].', '* (topic=faith, !aim) Won believers[ at {place}].', '* (topic=security, !aim) Improved {actor.their} defenses[ at {place}].', 'Had a success[ at {place}], and would not say what.'], underwent: ['* Lost by the push of {actor} to {aim}.', 'Lost by a success of {actor}[ at {place}].'] }
  partial: { tone: other, recall: ['* {@whose} half-finished effort to {aim}[ {@by-whom}]', 'the half-finished attempt by {actor}'], did: 'Made a little headway[ in the effort to {aim}].' }
  blocked: { tone: setback, recall: ['* {@whose} stalled effort to {aim}[ {@by-whom}]', 'the stalled attempt by {actor}'], did: 'Was held up[ by {others}][ in the effort to {aim}].' }
  fumbled: { tone: setback, recall: 'the costly blunder by {actor}', did: 'Met disaster[ in trying to {aim}].' }
agendas.opening:
  why: |
    * The chance came with {cause} {cause.when}.
    * It was {cause} {cause.when} that opened the door.
    * {actor} had been watching for a chance since {cause} {cause.when}.
    * The idea was born of {cause} {cause.when}.
    * {actor.leader} is said to have thought of it on hearing of {cause}.
    * {actor} had smelled profit in {cause} {cause.when}.
    * The opening had been left by {cause} {cause.when}.
    * None of it would have been tried but for {cause} {cause.when}.
  claimed: { tone: gain, recall: '{@whose} claiming of {place}[ {@by-whom}]', did: 'Moved into {place}.' }
  profited: { tone: gain, recall: ['* the profit that {actor} made at {place}', 'the quick profit that {actor} made'], did: ['* Profited from {cause}.', 'Made a quick profit[ at {place}][, at the cost of {target}].'] }
  blocked: { tone: setback, recall: 'the chance that {actor} missed[ at {place}]', did: ['* Missed the chance to profit from {cause}.', 'Missed a chance of profit[ at {place}].'] }
  fumbled: { tone: setback, recall: 'the ruinous gamble of {actor}', did: ['* Tried to profit from {cause}, and met disaster.', 'Gambled[ at {place}], and lost heavily.'] }
agendas.debt:
  why: |
    (!cause.own) The debt dated from {cause} {cause.when}.
    (!cause.own) It had been owing since {cause} {cause.when}.
    (cause.own) {target} had been waiting since {cause} {cause.when}.
  repaid: { tone: accord, recall: 'the repayment that {actor} made to {target}', did: 'Repaid {target}.', underwent: 'Was repaid by {actor}.' }
  blocked: { tone: setback, recall: 'the payment that {actor} missed', did: 'Could not yet repay {target}.', underwent: 'Was kept waiting by {actor}.' }
  fumbled: { tone: setback, recall: 'the default of {actor}', did: 'Defaulted on a debt to {target}.', underwent: 'Was left unpaid by {actor}.' }
# Chance sets these off, so the event before is no reason for them.
agendas.development:
  why: '-'
  common: { tone: setback, recall: 'the change that brought forth {target}', did: 'Saw {actor.their} advantage become commonplace.', underwent: Was founded. }
  niche: { tone: setback, recall: 'the change that brought forth {target}', did: 'Saw {actor.their} advantage grow too costly.', underwent: Was founded. }
agendas.desire.kindled: { why: '-', tone: quarrel, recall: 'the new ambition of {actor}', did: 'Found a new ambition, with {target} in the way.', underwent: 'Came to stand in the way of {actor}.' }
agendas.upstart.risen: { why: '-', tone: other, weight: 1, recall: 'the rise of {target}', underwent: 'Arose, and alarmed {others}.' }
agendas.crisis.public: { why: '-', tone: setback, weight: 2, recall: 'the crisis that {actor} brought on', did: 'Brought on a crisis that hurt {others}.' }
agendas.shortage.struck: { why: '-', tone: setback, weight: 1, recall: 'the shortage that struck {actor}', did: 'Was struck by a shortage[ that cost {actor.them} {subject.the}].' }
agendas.veil:
  withdrawn: { tone: other, recall: 'the withdrawal of {actor}', did: Withdrew from public affairs. }
  returned: { tone: gain, weight: 2, recall: 'the return of {actor}', did: Returned to public affairs. }
agendas.recruit:
  against: { tone: other }
  help: { tone: other }

fate.conflict:
  why: |
    * (tone=quarrel, cause.kind=conflict) So much for {cause} {cause.when}.
    * (tone=other) The last blow had been {cause} {cause.when}.
    * (tone=other) Nothing had been heard of it since {cause} {cause.when}.
  opened: { tone: quarrel, weight: 1, recall: '{@whose} opening of the campaign against {target}[ {@by-whom}]', did: 'Opened a campaign against {target}.', underwent: 'Came under attack from {actor}.' }
  ended: { tone: other, recall: 'the end of the quarrel between {actor} and {target}', did: 'Let the quarrel with {target} drop.', underwent: 'Let the quarrel with {actor} drop.' }
fate.attack:
  again: It is the {count.th} time this year that {actor has|have} denounced {target}.
  repelled: { tone: loss, recall: '{@whose} baseless accusation against {target}[ {@by-whom}]', did: 'Denounced {target}, to no effect.', underwent: 'Shrugged off charges from {actor}.' }
  shaken: { tone: win, recall: '{@whose} public denunciation of {target}[ {@by-whom}]', did: 'Denounced {target}.', underwent: 'Was shaken by charges from {actor}.' }
  hurt: { tone: win, weight: 1, recall: '{@whose} damaging charge against {target}[ {@by-whom}]', did: 'Denounced {target}, to lasting effect.', underwent: 'Took lasting harm from charges by {actor}.' }
fate.scheme:
  worked: { tone: win, recall: '{@whose} scheming against {target}[ {@by-whom}]', did: 'Gained a hold over {target}.', underwent: 'Fell into the grip of {actor}.' }
  foiled: { tone: loss, recall: '{@whose} failed intrigue against {target}[ {@by-whom}]', did: 'Sought a hold over {target}, and failed.', underwent: 'Saw through a scheme of {actor}.' }
fate.prepare.ready: { tone: gain, recall: 'the quiet preparation by {actor}', did: ['* (topic=contacts) Made useful friends[ at {place}].', '* (topic=education) Finished a useful study[ at {place}].', '* (topic=resources) Filled a war chest.', '* (topic=technology) Perfected an invention[ at {place}].', 'Laid up an advantage[ at {place}].'] }
fate.overcome.cleared: { tone: gain, recall: 'the escape of {actor} from {actor.their} difficulties', did: ['* Shook off the hold of {target}.', 'Got clear of a difficulty[ at {place}].'] }
fate.heal:
  why: |
    The trouble began with {cause} {cause.when}.
    The harm dated from {cause} {cause.when}.
    It has been a long road back from {cause} {cause.when}.
  helped: { tone: accord, recall: 'the help that {actor} gave {target}', did: 'Helped {target} toward recovery.', underwent: 'Began to recover, with help from {actor}.' }
  recovering: { tone: gain, recall: 'the recovery of {actor}', did: 'Began to recover[ from {cause}].' }
fate.compel.accepted: { tone: setback, recall: 'the trouble that {actor} brought on {actor:itself|themselves}', did: ['* Came to grief by living up to the words "{subject}."', 'Brought trouble on {actor:itself|themselves}.'] }
fate.concede:
  why: |
    * (cause.theirs, cause.hurt) The last straw was {cause} {cause.when}.
    * (cause.theirs, cause.hurt) {actor} had had enough after {cause} {cause.when}.
    * (cause.theirs, cause.hurt) It was {cause} {cause.when} that decided it.
    -
  # A quarrel that is over has no next round to look forward to.
  again: |
    * (!bouts=2) The two had come up against each other {bouts} times this year.
    * (bouts=2) -
  yielded: { tone: yield, weight: 3, recall: '{@whose} climbdown before {target}[ {@by-whom}]', did: 'Backed down before {target}.', underwent: 'Made {actor} back down.' }
  ceded: { tone: yield, weight: 2, recall: '{@whose} surrender of {place}[ {@by-whom}]', did: 'Gave up {place} to {target}.', underwent: 'Won {place} from {actor}.' }
fate.taken-out:
  why: |
    * (cause.repeated) It came on top of {cause} {cause.when}.
    -
  again: |
    * (!bouts=2) It was the last of {bouts} clashes between the two this year.
    * (bouts=2) -
  collapsed: { tone: win, fall: '-', fall-headline: '-', recall: 'the collapse of {target}', did: 'Brought down {target}.', underwent: 'Collapsed under the attacks of {actor}.' }
  spared: { tone: win, weight: 4, recall: '{@whose} humbling of {target}[ {@by-whom}]', did: 'Defeated {target}, and set hard terms.', underwent: 'Was defeated by {actor}, and spared.' }
fate.assist.helped: { tone: other, recall: 'the service that {person} did {target}', underwent: 'Was helped by {person}.' }
fate.strike:
  repelled: { tone: other, recall: 'the outburst of {person}', underwent: 'Shrugged off charges from {person}.' }
  hit: { tone: other, recall: 'the charge that {person} laid against {target}', underwent: 'Was hurt by charges from {person}.' }
  toppled: { tone: other, fall: '-', fall-headline: '-', recall: 'the collapse of {target}', underwent: 'Was brought down by {person}.' }
fate.support:
  controlled: { tone: favor, weight: 3, recall: 'the takeover of {target} by {party}', underwent: 'Came under the control of {party}.' }
  withdrawn: { tone: offense, recall: 'the parting of {party} from {target}', underwent: 'Lost the support of {party}.' }
fate.milestone.established: { tone: gain, recall: 'the steady rise of {actor}', did: Became more firmly established. }

moves.confide:
  aimed: { tone: other }
  own: { tone: other }
  spied: { tone: other }
moves.foiled.wrecked: { tone: win, recall: '{@whose} sabotage of the plans of {target}[ {@by-whom}]', did: 'Wrecked a scheme of {target}.', underwent: 'Had a scheme wrecked by {actor}.' }
moves.destroy-resources:
  again: It is the {count.th} time this year that {actor has|have} gone after the property of {target}.
  destroyed: { tone: win, recall: ['* {@whose} destruction of stores at {place}[ {@by-whom}]', '{@whose} destruction of the stores of {target}[ {@by-whom}]'], did: 'Destroyed goods of {target}[ at {place}].', underwent: 'Lost goods in {event}.' }
  stripped: { tone: win, recall: '{@whose} crippling of {target}[ {@by-whom}]', did: 'Cost {target} a prized advantage.', underwent: 'Lost a prized advantage to {actor}.' }
  failed: { tone: loss, recall: '{@whose} attempt on the stores of {target}[ {@by-whom}]', did: 'Struck at the goods of {target}, and failed.', underwent: 'Kept {target.their} goods safe from {actor}.' }
moves.attack-base:
  again: It is the {count.th} raid that {actor has|have} made on {target} this year.
  won: { tone: win, recall: '{@whose} raid on {@target-ground}[ {@by-whom}]', did: 'Raided {target}[ at {place}].', underwent: 'Lost followers in {event}.' }
  routed: { tone: win, weight: 3, recall: '{@whose} rout of {target}[ {@by-whom}]', did: 'Routed {target}.', underwent: 'Was routed by {actor}.' }
  failed: { tone: loss, recall: '{@whose} failed raid on {@target-ground}[ {@by-whom}]', did: 'Raided {target}, and was driven off.', underwent: 'Drove off a raid by {actor}.' }
moves.political-attack:
  again: It is the {count.th} time this year that {actor has|have} spoken against {target}.
  won: { tone: win, recall: '{@whose} public shaming of {target}[ {@by-whom}]', did: 'Discredited {target}[ at {place}].', underwent: 'Lost face by {event}.' }
  failed: { tone: loss, recall: '{@whose} failed smear against {target}[ {@by-whom}]', did: 'Spoke against {target}, unheeded.', underwent: 'Shrugged off slurs from {actor}.' }
moves.recruit.gained: { tone: gain, recall: 'the recruiting drive of {actor}', did: 'Took on new followers[ at {place}].' }
moves.buy-trait.bought: { tone: gain, recall: 'the costly purchase by {actor}', did: ['* (topic=spy-ring) Bought a ring of spies.', '* (topic=recruiter) Hired a recruiter.', '* (topic=enforcer) Hired an enforcer.', '* (topic=wealthy) Secured a steady income.', '* (topic=backpocket-politician) Bought a politician.', '* (topic=politically-savvy) Paid for political advice.', '* (topic=gangup) Learned to fight alongside allies.', '* (topic=arsonist) Hired an arsonist.', '* (topic=master-saboteur) Hired a saboteur.', 'Paid for a new advantage.'] }
moves.gain-resources.gained: { tone: gain, recall: 'the calling in of favors by {actor}', did: 'Called in favors[ at {place}], and grew richer.' }
moves.gain-influence.gained: { tone: gain, recall: 'the winning of new friends by {actor}', did: 'Won new friends[ at {place}].' }
moves.upkeep.slipped: { tone: setback, recall: 'the matter of the bills that {actor} left unpaid', did: 'Could not pay {actor.their} way.' }
moves.desertion.deserted: { tone: setback, recall: 'the wave of desertions from {actor}', did: Lost followers by desertion. }
moves.disband.disbanded: { tone: setback, fall: '-', fall-headline: '-', recall: 'the disbanding of {actor}', did: Disbanded. }
moves.rank:
  promoted: { tone: other }
  leads: { tone: other, weight: 4, recall: 'the rise of {member}', did: 'Came under the lead of {member}.' }
moves.betrayal:
  fled: { tone: other, recall: 'the flight of {member}', did: 'Was betrayed by {member}, who got away.' }
  beaten: { tone: other, recall: 'the punishment of {member}', did: 'Punished {member} for helping {target}.' }

reputation.ask:
  rebuffed: { tone: other, recall: '{@whose} snub that {target} gave {party}[ {@by-whom}]', underwent: 'Would not hear {party}.' }
  granted: { tone: other, recall: 'the favor that {target} did {party}', underwent: 'Granted {party} {subject}.' }
  refused: { tone: other, recall: 'the refusal that {target} gave {party}', underwent: 'Refused {party} {subject}.' }
  fumbled: { tone: offense, recall: 'the offense that {party} gave {target}', underwent: 'Took offense at a request from {party}.' }
  spent: { tone: other, recall: 'the favor that {party} called in from {target}', underwent: 'Repaid {party} with {subject}.' }
reputation.mission.done: { tone: favor, recall: 'the errand that {party} ran for {target}', underwent: 'Had a task done by {party}.' }
reputation.goods.delivered: { tone: favor, recall: 'the delivery that {party} made to {target}', underwent: 'Received {subject} from {party}.' }
reputation.renounce.renounced: { tone: offense, recall: 'the break between {party} and {target}', underwent: 'Was renounced by {party}.' }
