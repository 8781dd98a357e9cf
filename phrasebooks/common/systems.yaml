# The events of the five rule systems. `tone` declares who had the better of it. `weight` says how
# much it matters: with none it is routine, and is told only if something came of it.

# Lines that several outcomes share.
won-place: ['* {prize}', '{place}']
ended: ['* {fallen}', '{it}']
beats: |
  (fight) {winner} attacked {loser}[ {place.at}] {when}, and won.
  (fight) {winner} struck at {loser}[ {place.at}] {when}, and inflicted heavy losses.
beaten: |
  (fight) {loser} attacked {winner}[ {place.at}] {when}, and {loser:was|were} thrown back with heavy losses.
  (fight) {winner} beat off an attack by {loser}[ {place.at}] {when}.
poaches: |
  (!winner.inhuman, !loser.inhuman) {winner} won over some of {loser's} own people[ {place.at}] {when}.
  (winner.inhuman) {@beats}
  (loser.inhuman, !winner.inhuman) {@beats}
damage: "{winner} struck at {loser's} {subject} {when}, and did heavy damage."
robs: '{winner} destroyed supplies belonging to {loser}[ {place.at}] {when}.'
accusation: '{when}, {actor} publicly accused {target} of {@charge target}.'
charge: lying about {@its it} plans
conquers: (fight) {winner} wrested {prize} from {loser} {when}.
subdues: '{winner} forced {loser} to submit[ {place.at}] {when}.'
backfires: '{loser} tried to displace {winner} {when}, and lost {prize} in the attempt.'
yields: (settled) {actor} gave in to {target} {when}.
beat: |
  * (!fallen) {taker} took {prize} from {former} {when}.
  * (loser.gone) {winner} destroyed {fallen} {when}.
  (tone=win) {winner} attacked {loser}[ {place.at}] {when}.
  (!tone=win, !prize) {loser} attacked {winner}[ {place.at}] {when} and lost.
victory: |
  * {@changed-hands}
  {winner Attacks|Attack} {loser}
  {winner Hits|Hit} {loser}
repulse: |
  * {@changed-hands}
  {winner Throws|Throw} Back {loser}
  {loser} Beaten Back[ {place.at}]

intrigue:
  consolidate: &grows
    gained:
      tone: gain
      weight: 1
      headline: '{actor Grows|Grow} Stronger'
      deed: '{actor} built up {@its actor} strength[ {place.at}] {when}.'
    failed:
      tone: setback
      headline: No Help for {actor}
      deed: '{actor} looked for new strength[ {place.at}] {when}, and found none.'
  reinforce: *grows
  respect:
    gained:
      tone: gain
      weight: 1
      headline: '{actor Gains|Gain} in Standing'
      deed: '{actor} made {@its actor} influence felt[ {place.at}] {when}, and now {actor:counts|count} for more.'
    failed:
      tone: setback
      headline: '{actor} Ignored'
      deed: '{actor} bid for more influence[ {place.at}] {when}, and gained none.'
  undermine:
    weakened:
      tone: setback
      weight: 1.5
      headline: Trouble for {actor}
      deed: '{actor was|were} weakened by trouble[ {place.at}] {when}, with no enemy to blame.'
    held:
      tone: other
      headline: '{actor Holds|Hold} Firm'
      deed: '{actor} came through a spell of trouble[ {place.at}] {when}, unharmed.'
  struggle:
    won: &wins
      tone: win
      weight: 3.5
      headline: '{@victory}'
      deed: '{@beats}'
      reminder: '{@beat}'
    lost: &loses
      tone: loss
      weight: 3.5
      headline: '{@repulse}'
      deed: '{@beaten}'
      reminder: '{@beat}'
    draw: &draws
      tone: draw
      weight: 2.5
      headline: '{actor} and {target} Fight to a Standstill'
      deed: '{actor} and {target} fought to a standstill[ {place.at}] {when}, and both are the weaker for it.'
      reminder: '{actor} and {target} fought to a standstill[ {place.at}] {when}.'
  aggression: { won: *wins, lost: *loses, draw: *draws }
  usurp:
    won: &supplants
      tone: win
      weight: 3
      headline: |
        * {@changed-hands}
        {loser Loses|Lose} Ground to {winner}
      deed: |
        * (!fallen) {@conquers}
        * (fallen) {@beats}
        {@poaches}
      reminder: |
        * (!fallen) {winner} wrested {prize} from {loser} {when}.
        * (loser.gone) {winner} destroyed {fallen} {when}.
        {winner} moved against {loser} {when}.
    lost:
      tone: loss
      weight: 2.4
      headline: '{@repulse}'
      deed: |
        * (!fallen) {@backfires}
        * (fallen) {@beaten}
        (!casualty, !winner.inhuman, !loser.inhuman) {loser} tried to buy over {winner's} people[ {place.at}] {when}. They took the money, and stayed where they were.
        (casualty) {@beaten}
        (winner.inhuman) {@beaten}
        (loser.inhuman, !winner.inhuman) {@beaten}
      reminder: ['* (loser.gone) {winner} destroyed {fallen} {when}.', '{loser} moved against {winner} {when}.']
    draw: *draws
  new-faction.born: &arises
    tone: other
    headline: ['* A New Power {place.at}', 'A New Power: {target}']
    deed: |
      * A new {target.kind}, {target}, was founded {when}.
      {target was|were} founded[ {place.at}] {when}.
    stakes: '-'
    reminder: '{target was|were} founded {when}.'

agendas:
  allies: '{others} sent help.'
  attack:
    conquered:
      tone: win
      weight: 5
      headline: '{@victory}'
      deed: ['* (!fallen) {@conquers}', '{@beats}']
    sabotaged:
      tone: win
      weight: 3.5
      headline: ['* {winner Strikes|Strike} at {loser''s} {subject}', '{winner Sabotages|Sabotage} {loser}']
      deed: |
        * {@damage}
        {winner} sabotaged {loser}[ {place.at}] {when}, and did serious damage.
      reminder: ['* {winner} struck at {loser''s} {subject} {when}.', '{winner} sabotaged {loser} {when}.']
    subjugated:
      tone: win
      weight: 7
      headline: '{loser Submits|Submit} to {winner}'
      deed: '{@subdues}'
      reminder: '{winner} forced {loser} to submit {when}.'
      stands: '{loser} now {loser:takes|take} orders from {winner}.'
      stakes: '-'
    ravaged:
      tone: win
      weight: 4.5
      headline: '{@victory}'
      deed: '{@beats}'
      stakes: '{winner.head.he wants|want} {loser} destroyed, and will not stop at this.'
      reminder: '{@beat}'
    supplanted: *supplants
    partial: &stings
      tone: quarrel
      weight: 1
      headline: '{target Fends|Fend} Off {actor}'
      deed: |
        {actor} attacked {target}[ {place.at}] {when}, but met a stiffer defense than expected, and drew off after an hour.
        {target} held off an attack by {actor}[ {place.at}] {when}. Both sides have a few wounded, and nothing else to show for it.
      reminder: '{actor} struck at {target}[ {place.at}] {when}.'
    blocked: &stopped
      tone: quarrel
      weight: 1
      headline: "{actor's} Attack Comes to Nothing"
      deed: |
        * {actor} set out to attack {target}[ {place.at}] {when}, but {spoiler} gave the alarm, and the attack was called off.
        {actor} set out to attack {target}[ {place.at}] {when}, found every approach guarded, and went home without striking a blow.
      reminder: '{actor} moved against {target} {when}.'
    fumbled: *loses
  revenge:
    avenged:
      tone: win
      weight: 3.5
      headline: ['(provoked) {winner Strikes|Strike} Back at {loser}', '(provoked) {winner Takes|Take} Revenge on {loser}', '(!provoked) {@victory}']
      reminder: '{@beat}'
      deed: '{@beats}[ {@allies}]'
    partial: *stings
    blocked: *stopped
    fumbled: *loses
  build:
    field: |
      * {subject.the}
      (topic=technology) {@its actor} capabilities
      (topic=culture) {@its actor} influence
      (topic=economy) {@its actor} wealth
      (!topic=technology|culture|economy) {@its actor} strength
    tone: other
    headline: '{actor Builds|Build} Up {@field}'
    grown: { tone: gain, weight: 1, deed: '{actor} built up {@field}[ {place.at}] {when}.' }
    subfaction:
      tone: gain
      headline: '{actor Founds|Found} {target}'
      deed: |
        * {actor} founded a new {target.kind} {when}, to take over some of the work that {chief has|have} no hands for. It is called {target}.
        {actor} founded {target} {when}, to serve {actor.him}.
      stakes: '-'
    partial.deed: '{actor} made a start on building up {@field}[ {place.at}] {when}.'
    blocked.deed: '{actor was|were} kept from building up {@field}[ by {others}] {when}.'
    fumbled:
      tone: setback
      weight: 1.5
      headline: '{actor Overreaches|Overreach}'
      deed: '{actor} tried to build up {@field}[ {place.at}] {when}, and lost heavily by it.'
  pact:
    stakes: |
      * (!common.told) What brings them together is a common enemy, {common}.
      * (!common.told) Both have a quarrel with {common}, and {common.head} now {common.head:has|have} two fronts to watch.
      * (!common.told) Nobody doubts that it is aimed at {common}.
      {actor.goal.champion wants|want} to {actor.goal}[, and {target.goal.champion wants|want} to {target.goal}].
    allied:
      tone: accord
      weight: 5
      headline: ['{actor} and {target} Join Forces', '{actor Makes|Make} a Pact With {target}']
      deed: |
        (topic=alliance) {actor} and {target} made an alliance[ {place.at}] {when}.[ {@oath}]
        (!topic=alliance) {actor} and {target} swore friendship[ {place.at}] {when}.[ {@oath}]
      oath: |
        (topic=alliance) {actor.leader} and {target.leader} have each promised to come if the other is attacked.
        (!topic=alliance) {actor.leader} and {target.leader} gave their word in person.
      reminder: '{actor} and {target} made a pact {when}.'
    exploited:
      tone: gain
      weight: 4.5
      headline: '{target} in Debt to {actor}'
      deed: '{actor} and {target} signed a partnership[ {place.at}] {when}. The terms are all on one side, and {rival} now {rival:owes|owe} {chief} more than can easily be paid.'
      stakes: '-'
      reminder: '{actor} drew {target} into a one-sided bargain {when}.'
    traded:
      tone: accord
      weight: 2
      headline: '{actor} and {target} Strike a Deal'
      deed: |
        * {target} agreed[ {place.at}] {when} to supply {actor} with {subject}.
        {actor} and {target} agreed to trade[ {place.at}] {when}, and both are the richer.
    protected:
      tone: accord
      weight: 6
      headline: '{target} Under the Protection of {actor}'
      deed: '{target} accepted the protection of {actor}[ {place.at}] {when}.'
      stands: 'In return, {target} now {target:answers|answer} to {actor}.'
    partial:
      tone: accord
      weight: 1
      headline: '{actor} in Talks With {target}'
      deed: '{actor} and {target} held friendly talks[ {place.at}] {when}, but signed nothing.'
    blocked:
      tone: other
      headline: Talks Stall Between {actor} and {target}
      deed: '{actor} sought a pact with {target}[ {place.at}] {when}, and the talks stalled.'
      stakes: '-'
    fumbled:
      tone: setback
      weight: 2.5
      headline: '{actor Offends|Offend} {target}'
      deed: '{actor} sought a pact with {target}[ {place.at}] {when}, and gave such offense that the talks are over.'
      stakes: '-'
  goal:
    effort: |
      * the effort to {aim}
      the pursuit of {@end}
    end: |
      (topic=wealth) wealth
      (topic=renown) renown
      (topic=knowledge) knowledge
      (topic=faith) followers
      (topic=security) safety
      (!topic) a private aim
    stakes: '-'
    advanced:
      tone: gain
      weight: 1.5
      headline: ['* {actor Moves|Move} to {aim}', '{actor Gains|Gain} Ground']
      deed: '{actor} gained ground in {@effort}[ {place.at}] {when}[, at the expense of {target}].'
    partial:
      tone: other
      headline: Slow Going for {actor}
      deed: '{actor} made a little headway in {@effort}[ {place.at}] {when}.'
    blocked:
      tone: setback
      headline: '{actor} Checked'
      deed: '{actor was|were} stopped[ by {others}] in {@effort} {when}.'
    fumbled:
      tone: setback
      weight: 1.5
      headline: '{actor Overreaches|Overreach}'
      deed: '{actor} lost heavily in {@effort}[ {place.at}] {when}.'
  opening:
    claimed:
      tone: gain
      headline: '{actor Takes|Take} {place}'
      deed: ['* {actor} moved into {prize} {when}, and nobody was there to prevent it.', '{actor} moved into {place} {when}.']
      reminder: '{actor} moved into {place} {when}.'
    profited:
      tone: gain
      weight: 1
      headline: '{actor Profits|Profit}[ as {target Falters|Falter}]'
      deed: |
        * {actor} took advantage of {target's} troubles[ {place.at}] {when}, and {actor:is|are} the stronger for it.
        {actor} saw a chance[ {place.at}] {when}, and {actor:is|are} the stronger for it.
    blocked:
      tone: other
      headline: '{actor Misses|Miss} a Chance'
      deed: '{actor} missed a chance to gain[ on {target}] {when}.'
    fumbled:
      tone: setback
      weight: 1.5
      headline: '{actor Overreaches|Overreach}'
      deed: '{actor} grabbed at a chance to gain[ on {target}][ {place.at}] {when}, and lost heavily by it.'
  debt:
    stakes: '-'
    repaid:
      tone: accord
      weight: 1
      headline: '{actor Repays|Repay} {target}'
      deed: '{actor} repaid a debt to {target} {when}.'
    blocked:
      tone: setback
      headline: '{actor} Cannot Pay'
      deed: '{actor} could not pay a debt to {target} {when}.'
    fumbled:
      tone: setback
      weight: 3
      headline: '{actor Defaults|Default}'
      deed: '{actor} defaulted on a debt to {target} {when}.'
  development:
    tone: setback
    headline: '{target Rises|Rise} at the Expense of {actor}'
    deed: '{actor} lost {@edge} to changing times {when}, and {target has|have} arisen[ {place.at}] to profit by it.'
    edge: ['* the advantage of {subject}', 'an old advantage']
    stakes: '-'
  desire.kindled:
    tone: quarrel
    weight: 1.5
    headline: '{actor Turns|Turn} on {target}'
    deed: '{actor} fixed on a new ambition {when}, and {target stands|stand} in the way of it.'
  upstart.risen:
    <<: *arises
    stakes: '{others} already {others:sees|see} a threat in the newcomer.'
  crisis.public:
    tone: setback
    weight: 4.5
    headline: '{actor Brings|Bring} On a Crisis'
    deed: A scheme of {actor} ran out of control[ {place.at}] {when}, and the damage has spread to {others}.
  shortage.struck:
    tone: setback
    weight: 2.5
    headline: Shortage Strikes {actor}
    deed: ['* A shortage cost {actor} {subject} {when}.', 'A shortage struck {actor}[ {place.at}] {when}, and did lasting harm.']
  veil:
    withdrawn:
      tone: other
      weight: 1
      headline: '{actor Withdraws|Withdraw}'
      deed: '{actor} withdrew from public affairs {when}.'
    returned:
      tone: gain
      weight: 2.5
      headline: '{actor Returns|Return}'
      deed: '{actor} returned to public affairs {when}.'
  reaction.joined:
    tone: quarrel
    weight: 6
    headline: '{actor Joins|Join} an Alliance Against {target}'
    deed: '{actor} joined forces with {others} against {target} {when}.'
    after: It has so alarmed {together} that they have joined forces against {target}.
    reminder: '{actor} joined forces with {others} against {target} {when}.'
  # An appeal whose plan is not known. The others are told under `hook`.
  recruit:
    tone: other
    headline: '{actor Sends|Send} for {member}'
    against.deed: '{actor wants|want} {member} to help against {target}[ {place.at}], and will explain in person.'
    help.deed: '{actor wants|want} {member} to help with a plan[ to {aim}][ {place.at}], and will explain in person.'

moves:
  move: |
    (topic=sabotage) to lay an ambush
    (topic=destroy-resources) to raid a rival's supplies
    (topic=attack-base) to launch an attack
    (topic=political-attack) to start a smear campaign
    (topic=espionage) to send out spies
    (topic=find-resources) to look for a weak spot
    (topic=recruit) to recruit
    (topic=buy-trait) to buy in new skills
    (topic=gain-resources) to call in favors
    (topic=gain-influence) to court new backers
    (!topic) to make a move
  trait: |
    (topic=spy-ring) a ring of spies
    (topic=recruiter) a skilled recruiter
    (topic=enforcer) a top fighter
    (topic=wealthy) a rich source of income
    (topic=backpocket-politician) a friend in high office
    (topic=politically-savvy) a shrewd political adviser
    (topic=gangup) a trusted ally
    (topic=arsonist) an arsonist
    (topic=master-saboteur) a master saboteur
    (!topic) a valuable ally
  helped: '{member} had a hand in it.'
  confide:
    tone: other
    headline: A Word in Confidence From {actor}
    aimed.deed: We mean {@move}, and {target is|are} the target. Tell us if you will take part.
    own.deed: Our next move is {@move}. Tell us if you will take part.
    spied.deed: Our spies report that {target means|mean} {@move}.
  foiled.wrecked:
    tone: win
    weight: 0.9
    headline: '{winner Foils|Foil} {loser}'
    deed: '{loser} tried {@move} {when}, but {winner} had seen it coming and wrecked the plan.'
  destroy-resources:
    destroyed:
      tone: win
      weight: 3
      headline: ['* (subject.sort=force) {winner Ambushes|Ambush} {loser}', '* (subject.list=assets, !subject.sort) {winner Hits|Hit} {loser''s} {subject}', '{winner Goes|Go} After {loser}']
      deed: |
        * (subject.list=assets) {@damage}[ {@helped}]
        {@robs}[ {@helped}]
      reminder: '{winner} struck at {loser} {when}.'
    stripped:
      tone: win
      weight: 2.4
      headline: '{loser Loses|Lose} {@trait}'
      deed: '{loser} lost {@trait} {when}, and {rival knows|know} that {winner} arranged it.[ {@helped}]'
      reminder: '{winner} cost {loser} {@trait} {when}.'
    failed:
      tone: loss
      weight: 1
      headline: '{winner Fends|Fend} Off {loser}'
      deed: '{loser} went after {winner''s} supplies[ {place.at}] {when}, and got nothing.'
  attack-base:
    won:
      tone: win
      weight: 3.5
      headline: ['* (winner.nature=police) {winner Raids|Raid} {loser}', '{@victory}']
      deed: '{@beats}[ {@helped}]'
      reminder: '{winner} raided {loser}[ {place.at}] {when}.'
    routed:
      tone: win
      weight: 4.4
      headline: '{winner Routs|Rout} {loser}'
      deed: '{@beats}[ {@helped}]'
      reminder: '{winner} routed {loser} {when}.'
      stands: '* (frail) {loser.head has|have} hardly anyone left, and must find recruits or be finished.'
      stakes: '-'
    failed:
      tone: loss
      weight: 1.5
      headline: '{@repulse}'
      deed: '{@beaten}'
      reminder: '{@beat}'
  political-attack:
    won:
      tone: win
      weight: 1.9
      headline: '{winner Accuses|Accuse} {loser}'
      deed: |
        {@accusation} The charge has stuck, and {loser.head's} old friends have stopped calling.[ {@helped}]
        {@accusation} {loser.head denies|deny} it, and few people believe the denial.[ {@helped}]
      reminder: '{winner} began making accusations against {loser} {when}.'
    failed:
      tone: loss
      headline: '{winner Shrugs|Shrug} Off {loser}'
      deed: '{loser} spoke out against {winner} {when}, and nobody listened.'
  recruit.gained:
    tone: gain
    weight: 1
    headline: '{actor Recruits|Recruit}'
    deed: '{actor} took on new people[ {place.at}] {when}.'
  buy-trait.bought:
    tone: gain
    weight: 1.5
    headline: '{actor Gains|Gain} {@trait}'
    deed: '{actor} gained {@trait} {when}[, and {actor.foe.head is|are} said to be worried].'
  gain-resources.gained:
    tone: gain
    headline: '{actor Calls|Call} In Favors'
    deed: '{actor} called in favors {when}, and {actor:is|are} the richer.'
  gain-influence.gained:
    tone: gain
    headline: '{actor Wins|Win} Friends'
    deed: '{actor} won new friends {when}.'
  upkeep.slipped:
    tone: setback
    weight: 1
    headline: '{actor} Cannot Pay'
    deed: '{actor} ran out of money {when}, and {actor:is|are} losing friends for it.'
  desertion.deserted:
    tone: setback
    weight: 2
    headline: '{actor} Losing People'
    deed: 'Several people walked out on {actor} {when}[, and {actor.leader} has nobody to replace them].'
  disband.disbanded:
    tone: setback
    headline: The End of {actor}
    deed: '{@ended actor} broke up {when}, having too few people to carry on.'
    reminder: '{@ended actor} broke up {when}.'
  rank:
    tone: other
    stakes: '-'
    promoted:
      headline: '{actor Promotes|Promote} {member}'
      deed: You have earned a higher place among us. From today you are {@post}.
      post: ['(topic=boss) one of the bosses', '(!topic=boss) trusted with our plans']
    leads:
      weight: 7
      headline: '{member} Takes Over {actor}'
      deed: '{member} took over the leadership of {actor}[ from {person}] {when}.'
  betrayal:
    tone: other
    weight: 6
    stakes: '-'
    headline: '{actor Casts|Cast} Out {member}'
    fled.deed: '{actor} caught {member} helping {target} {when}. {member} got away, and cannot go back.'
    beaten.deed: '{actor} caught {member} helping {target} {when}. {member} was beaten and thrown out.'

fate:
  harm: |
    (topic=scandal) a scandal
    (topic=desertion) a wave of desertions
    (topic=debt) crippling debts
    (!topic=scandal|desertion|debt) a split in the ranks
  conflict:
    opened:
      tone: quarrel
      weight: 3
      headline: '{actor Accuses|Accuse} {target}'
      deed: |
        {@accusation} {rival denies|deny} it, and {rival:has|have} promised to answer in kind.
        {@accusation} {rival has|have} called it a lie, and {chief says|say} that there is more to come.
      reminder: '{actor} began making accusations against {target} {when}.'
    ended:
      tone: other
      weight: 1.5
      headline: ['* (rivals) Uneasy Truce Between {actor} and {target}', '{actor} and {target} Make Peace']
      deed: |
        * (settled, rivals) {actor} and {target} agreed {when} to stop denouncing each other in public. It is a truce and no more, and neither side has stood anyone down.
        * (settled, rivals) {actor.leader} and {target.leader} shook hands in public {when}, for the sake of {actor's} and {target's} frightened backers. They left by different doors.
        * (settled, rivals) {actor} and {target} both withdrew their accusations {when}, after each had found out how much the other knew.
        (settled) {actor} and {target} called off their quarrel {when}. {@mending}
      mending: |
        {chief} and {rival} met in private, and each agreed to take back what had been said.
        Neither {chief} nor {rival} would apologize, but both have enemies who were enjoying it too much.
        It had cost both sides more than either could hope to win.
      reminder: '{actor} and {target} called off their quarrel {when}.'
  attack:
    reminder: '{actor} denounced {target} {when}.'
    repelled:
      tone: loss
      headline: '{winner Shrugs|Shrug} Off {loser}'
      deed: '{loser} denounced {winner} {when}, and none of it stuck.'
    shaken:
      tone: win
      weight: 1
      headline: '{winner Accuses|Accuse} {loser}'
      deed: |
        {@accusation} {rival has|have} given no convincing answer.
    hurt:
      tone: win
      weight: 3.5
      headline: |
        (topic=scandal) Scandal Engulfs {loser}
        (topic=desertion) Desertions From {loser}
        (topic=debt) {loser} Driven Into Debt
        (!topic=scandal|desertion|debt) {loser Splits|Split} Under Pressure
      deed: |
        (topic=scandal) {@accusation} Nobody is talking of anything else, and {rival} dare not appear in public.
        (topic=desertion) {@accusation} Dozens of {rival's} people have walked out since.
        (topic=debt) {winner} frightened off {loser's} backers {when}, and the lenders have called in their money. {rival} cannot pay it.
        (!topic=scandal|desertion|debt) {@accusation} The charge has split {loser}, and {rival's} own people are demanding an answer.
  scheme:
    reminder: '{actor} set about undermining {target} {when}.'
    means-used: |
      (topic=contacts) turning {target's} friends
      (topic=deceive) spreading lies
      (topic=investigate) digging into {target's} past
      (topic=resources) bribery
      (!topic=contacts|deceive|investigate|resources) patient work
    worked:
      tone: win
      weight: 1.5
      headline: ['* (topic=deceive) {winner Smears|Smear} {loser}', '{winner Gains|Gain} a Hold Over {loser}']
      deed: |
        (topic=contacts) One of {rival's} closest advisers left {loser} {when}, and turned up the next day working for {winner}.
        (topic=deceive) A story began to go round {when} that {loser has|have} been {@charge loser}. It has been traced to {winner}, but the harm is done.
        (topic=investigate) {winner} got hold of {rival's} private letters {when}, and {winner:has|have} let it be known that they make interesting reading.
        (topic=resources) One of {loser's} senior people was found {when} to be taking money from {winner}. {rival does|do} not know how much has been sold.
        (!topic=contacts|deceive|investigate|resources) {winner} gained a hold over {loser} {when}.
    foiled:
      tone: loss
      headline: '{winner Foils|Foil} {loser}'
      deed: '{loser} sought a hold over {winner} {when}, by {@means-used}, and failed.'
  prepare.ready:
    tone: gain
    headline: '{actor Prepares|Prepare}'
    deed: '{actor} made ready for trouble {when}.'
  overcome.cleared:
    tone: other
    headline: '{actor Gets|Get} Clear'
    deed: ['* {actor} broke {target''s} hold {when}.', '{actor} got clear of a difficulty {when}.']
  heal:
    helped:
      tone: accord
      weight: 2
      headline: '{actor Stands|Stand} By {target}'
      deed: '{actor} came to the aid of {target} {when}, to repair the damage of {@harm}.'
    recovering:
      tone: gain
      headline: '{actor Rallies|Rally}'
      deed: '{actor} began to recover from {@harm} {when}.'
  compel.accepted:
    tone: setback
    weight: 1
    headline: '{actor Stumbles|Stumble}'
    deed: 'An old failing cost {actor} dearly {when}[, and {target} profited]: “{subject}”.'
  concede:
    bridge: '-'
    tone: yield
    weight: 6
    headline: ['* {loser Gives|Give} Up {prize}', '{loser Backs|Back} Down Before {winner}']
    deed: '{@yields}'
    transfer: '{lands was|were} the price, and now {lands:belongs|belong} to {faction}.'
    gains: '-'
    reminder: ['* {loser} gave up {prize} to {winner} {when}.', '{loser} gave in to {winner} {when}.']
    stakes: '-'
  taken-out:
    tone: win
    weight: 7
    collapsed:
      headline: '{loser Collapses|Collapse}'
      deed: '{@ended loser} collapsed {when}, under the attacks of {winner}.'
    spared:
      headline: '{winner Dictates|Dictate} Terms to {loser}'
      deed: (settled) {loser} ran out of friends and money {when}, and {rival} had to sign whatever {winner} put on the table.
      reminder: '{winner} dictated terms to {loser} {when}.'
  assist.helped:
    tone: other
    weight: 1
    headline: '{person} Aids {target}'
    deed: '{person} did {target} a useful service {when}.'
  assist.healed:
    tone: other
    weight: 2
    headline: '{person} Stands By {target}'
    deed: '{person} helped {target} to repair the damage of {@harm} {when}.'
  strike:
    tone: other
    headline: '{person} Speaks Out Against {target}'
    repelled.deed: '{person} spoke out against {target} {when}, to no effect.'
    hit: { weight: 2.5, deed: '{person} spoke out against {target} {when}, and did {target} real harm.' }
    toppled.deed: '{person} brought about the collapse of {@ended target} {when}.'
  support:
    weight: 6
    controlled:
      tone: favor
      headline: '{party Takes|Take} Charge of {target}'
      deed: '{party} took charge of {target} {when}.'
    withdrawn:
      tone: offense
      headline: '{party Leaves|Leave} {target}'
      deed: '{party} withdrew all support from {target} {when}.'
  milestone.established:
    tone: gain
    weight: 1
    headline: '{actor Digs|Dig} In'
    deed: '{actor} became more firmly established {when}.'
