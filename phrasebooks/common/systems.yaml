# The events of the five rule systems. `tone` declares who had the better of it. `weight` says how
# much it matters: with none it is routine, and is told only if something came of it.

# Lines that several outcomes share.
won-place: ['* {prize}', '{place}']
ended: ['* {fallen}', '{it}']
beats: |
  * {winner's} {winner.force} raided {place} {when}, and inflicted heavy losses on {loser}.
  * {winner's} {winner.force} attacked {loser}[ at {place}] {when}, and won the day.
  * {winner's} {winner.force} defeated {loser's} {loser.force}[ at {place}] {when}.
  {winner} attacked {loser}[ at {place}] {when}, and won.
  {winner} struck at {loser}[ at {place}] {when}, and inflicted heavy losses.
beaten: |
  {loser} sent {@its loser} {loser.force} against {winner}[ at {place}] {when}, and the attack was thrown back with heavy losses.
  {loser} attacked {winner}[ at {place}] {when}, and {loser:was|were} driven off by {winner's} {winner.force}.
  (!winner.force) {loser} attacked {winner}[ at {place}] {when}, and {loser:was|were} thrown back with heavy losses.
  (!loser.force) {winner} beat off an attack by {loser}[ at {place}] {when}, and made the attackers pay for it.
beat: |
  * (!fallen) {taker} took {prize} from {former} {when}.
  * (loser.gone) {winner} destroyed {fallen} {when}.
  (tone=win) {winner} attacked {loser}[ at {place}] {when}.
  (!tone=win) {winner} beat off an attack by {loser}[ at {place}] {when}.
victory: |
  * {@changed-hands}
  {winner Defeats|Defeat} {loser}[ at {place}]
  {winner Strikes|Strike} {loser}[ at {place}]
  {loser} Beaten by {winner}
repulse: |
  * {@changed-hands}
  {winner Throws|Throw} Back {loser}
  {loser} Beaten Back[ at {place}]

intrigue:
  consolidate: &grows
    gained:
      tone: gain
      weight: 1
      headline: '{actor Grows|Grow} Stronger'
      deed: '{actor} built up {@its actor} strength[ at {place}] {when}.'
    failed:
      tone: setback
      headline: No Help for {actor}
      deed: '{actor} looked for new strength[ at {place}] {when}, and found none.'
  reinforce: *grows
  respect:
    gained:
      tone: gain
      weight: 1
      headline: '{actor Gains|Gain} in Standing'
      deed: '{actor} made {@its actor} influence felt[ at {place}] {when}, and now {actor:counts|count} for more.'
    failed:
      tone: setback
      headline: '{actor} Ignored'
      deed: '{actor} bid for more influence[ at {place}] {when}, and gained none.'
  undermine:
    weakened:
      tone: setback
      weight: 1.5
      headline: Trouble for {actor}
      deed: '{actor was|were} weakened by trouble[ at {place}] {when}, with no enemy to blame.'
    held:
      tone: other
      headline: '{actor Holds|Hold} Firm'
      deed: '{actor} came through a spell of trouble[ at {place}] {when}, unharmed.'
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
      deed: '{actor} and {target} fought to a standstill[ at {place}] {when}, and both are the weaker for it.'
      reminder: '{actor} and {target} fought to a standstill[ at {place}] {when}.'
  aggression: { won: *wins, lost: *loses, draw: *draws }
  usurp:
    won: &supplants
      tone: win
      weight: 3
      headline: |
        * {@changed-hands}
        {winner Gains|Gain} at the Expense of {loser}
      deed: |
        * {winner} wrested {prize} from {loser} {when}.
        * (!prize, !loser.inhuman) {@pressure}
        (!winner.inhuman, !loser.inhuman) {winner} won over some of {loser's} own people[ at {place}] {when}.
        (!winner.inhuman, !loser.inhuman) {winner} lured away supporters of {loser}[ at {place}] {when}, and {loser.head} could not hold them.
        (winner.inhuman) {@beats}
        (loser.inhuman, !winner.inhuman) {@beats}
      reminder: |
        * (!fallen) {winner} wrested {prize} from {loser} {when}.
        * (loser.gone) {winner} destroyed {fallen} {when}.
        {winner} moved against {loser} {when}.
    lost:
      tone: loss
      weight: 3
      headline: '{@repulse}'
      deed: |
        * {loser} tried to displace {winner} {when}, and lost {prize} in the attempt.
        (!winner.inhuman, !loser.inhuman) {loser} tried to lure away {winner's} supporters[ at {place}] {when}, and {loser:was|were} sent packing.
        (winner.inhuman) {@beaten}
        (loser.inhuman, !winner.inhuman) {@beaten}
      reminder: ['* (loser.gone) {winner} destroyed {fallen} {when}.', '{loser} moved against {winner}[ at {place}] {when}.']
    draw: *draws
  new-faction.born: &arises
    tone: other
    headline: |
      * {target Arises|Arise} at {place}
      A New Power: {target}
    deed: |
      * A new {target.kind} was founded[ at {place}] {when}: {target}.
      {target was|were} founded[ at {place}] {when}.
    stakes: '-'

agendas:
  allies: '{others} took part.'
  attack:
    conquered:
      tone: win
      weight: 5
      headline: '{@victory}'
      deed: ['* {winner} took {prize} from {loser} {when}.', '{@beats}']
    sabotaged:
      tone: win
      weight: 3.5
      headline: ['* {winner Strikes|Strike} at {loser''s} {subject}', '{winner Sabotages|Sabotage} {loser}']
      deed: |
        * {@damage}
        {winner} sabotaged {loser}[ at {place}] {when}, and did serious damage.
      reminder: ['* {winner} struck at {loser''s} {subject} {when}.', '{winner} sabotaged {loser} {when}.']
    subjugated:
      tone: win
      weight: 7
      headline: '{loser Submits|Submit} to {winner}'
      deed: '{winner} forced {loser} to submit[ at {place}] {when}.'
      stands: '{loser} now {loser:takes|take} orders from {winner}.'
      stakes: '-'
    ravaged:
      tone: win
      weight: 4.5
      headline: '{@victory}'
      deed: |
        {winner} threw everything at {loser}[ at {place}] {when}, and left {loser} badly mauled.
        {winner} made an all-out attack on {loser}[ at {place}] {when}, and did terrible damage.
      reminder: '{@beat}'
    supplanted: *supplants
    partial: &stings
      tone: quarrel
      weight: 1
      headline: '{target Weathers|Weather} a Blow From {actor}'
      deed: |
        {actor} struck at {target}[ at {place}] {when}, but did no lasting harm.
        {target} held off an attack by {actor}[ at {place}] {when}, with little loss.
      reminder: '{actor} struck at {target}[ at {place}] {when}.'
    blocked: &stopped
      tone: quarrel
      weight: 1
      headline: ['* {others Stops|Stop} {actor}', '{actor} Stopped Short of {target}']
      deed: |
        * {actor} moved against {target}[ at {place}] {when}, and {others} stopped the attack.
        {actor} moved against {target}[ at {place}] {when}, but the attack came to nothing.
    fumbled: *loses
  revenge:
    avenged:
      tone: win
      weight: 3.5
      headline: ['(provoked) {winner Strikes|Strike} Back at {loser}', '(provoked) {winner Takes|Take} Revenge on {loser}', '(!provoked) {@victory}']
      reminder: '{@beat}'
      deed: |
        * (!provoked) {@beats}[ {@allies}]
        {winner's} {winner.force} struck back at {loser}[ at {place}] {when}, and inflicted heavy losses.[ {@allies}]
        {winner} took revenge on {loser} {when}, with a raid[ on {place}] that did serious damage.[ {@allies}]
        (!winner.force) {winner} struck back at {loser}[ at {place}] {when}, and inflicted heavy losses.[ {@allies}]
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
    grown: { tone: gain, weight: 1, deed: '{actor} built up {@field}[ at {place}] {when}.' }
    subfaction:
      tone: gain
      headline: '{actor Founds|Found} {target}'
      deed: '{actor} founded {target}[ at {place}] {when}, as a new arm of {@its actor} power.'
      stakes: '-'
    partial.deed: '{actor} made a start on building up {@field}[ at {place}] {when}.'
    blocked.deed: '{actor was|were} kept from building up {@field}[ by {others}] {when}.'
    fumbled:
      tone: setback
      weight: 1.5
      headline: '{actor Overreaches|Overreach}'
      deed: '{actor} tried to build up {@field}[ at {place}] {when}, and lost heavily by it.'
  pact:
    stakes: |
      * (!common.told) They have an enemy in common: {common}.
      {actor.goal.champion wants|want} to {actor.goal}[, and {target.goal.champion wants|want} to {target.goal}].
    allied:
      tone: accord
      weight: 5
      headline: ['{actor} and {target} Join Forces', '{actor Makes|Make} a Pact With {target}']
      deed: |
        (topic=alliance) {actor} and {target} made an alliance[ at {place}] {when}.
        (!topic=alliance) {actor} and {target} made a pact of friendship[ at {place}] {when}.
    exploited:
      tone: gain
      weight: 2.5
      headline: '{target} in Debt to {actor}'
      deed: '{actor} drew {target} into a one-sided bargain[ at {place}] {when}, which leaves {target} in debt.'
    traded:
      tone: accord
      weight: 2
      headline: '{actor} and {target} Strike a Deal'
      deed: |
        * {target} agreed[ at {place}] {when} to supply {actor} with {subject}.
        {actor} and {target} agreed to trade[ at {place}] {when}, and both are the richer.
    protected:
      tone: accord
      weight: 6
      headline: '{target} Under the Protection of {actor}'
      deed: '{target} accepted the protection of {actor}[ at {place}] {when}.'
      stands: 'In return, {target} now {target:answers|answer} to {actor}.'
    partial:
      tone: accord
      weight: 1
      headline: '{actor} in Talks With {target}'
      deed: '{actor} and {target} held friendly talks[ at {place}] {when}, but signed nothing.'
    blocked:
      tone: other
      headline: Talks Stall Between {actor} and {target}
      deed: '{actor} sought a pact with {target}[ at {place}] {when}, and the talks stalled.'
      stakes: '-'
    fumbled:
      tone: setback
      weight: 2.5
      headline: '{actor Offends|Offend} {target}'
      deed: '{actor} sought a pact with {target}[ at {place}] {when}, and gave such offense that the talks are over.'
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
      deed: '{actor} gained ground in {@effort}[ at {place}] {when}[, at the expense of {target}].'
    partial:
      tone: other
      headline: Slow Going for {actor}
      deed: '{actor} made a little headway in {@effort}[ at {place}] {when}.'
    blocked:
      tone: setback
      headline: '{actor} Checked'
      deed: '{actor was|were} stopped[ by {others}] in {@effort} {when}.'
    fumbled:
      tone: setback
      weight: 1.5
      headline: '{actor Overreaches|Overreach}'
      deed: '{actor} lost heavily in {@effort}[ at {place}] {when}.'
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
        * {actor} took advantage of {target's} troubles[ at {place}] {when}, and {actor:is|are} the stronger for it.
        {actor} saw a chance[ at {place}] {when}, and {actor:is|are} the stronger for it.
    blocked:
      tone: other
      headline: '{actor Misses|Miss} a Chance'
      deed: '{actor} missed a chance to gain[ on {target}] {when}.'
    fumbled:
      tone: setback
      weight: 1.5
      headline: '{actor Overreaches|Overreach}'
      deed: '{actor} grabbed at a chance to gain[ on {target}][ at {place}] {when}, and lost heavily by it.'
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
    deed: '{actor} lost {@edge} to changing times {when}, and {target has|have} arisen[ at {place}] to profit by it.'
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
    deed: A scheme of {actor} ran out of control[ at {place}] {when}, and the damage has spread to {others}.
  shortage.struck:
    tone: setback
    weight: 2.5
    headline: Shortage Strikes {actor}
    deed: ['* A shortage cost {actor} {subject} {when}.', 'A shortage struck {actor}[ at {place}] {when}, and did lasting harm.']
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
    follow: '{actor has|have} joined {others} against {target}.'
  # An appeal whose plan is not known. The others are told under `hook`.
  recruit:
    tone: other
    headline: '{actor Sends|Send} for {member}'
    against.deed: '{actor wants|want} {member} to help against {target}[ at {place}], and will explain in person.'
    help.deed: '{actor wants|want} {member} to help with a plan[ to {aim}][ at {place}], and will explain in person.'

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
    (topic=enforcer) a top enforcer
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
    weight: 2
    headline: '{winner Foils|Foil} {loser}'
    deed: '{loser} tried {@move} {when}, but {winner} had seen it coming and wrecked the plan.'
  destroy-resources:
    destroyed:
      tone: win
      weight: 3
      headline: ['* (subject.sort=force) {winner Ambushes|Ambush} {loser}', '* (subject.list=assets, !subject.sort) {winner Hits|Hit} {loser''s} {subject}', '{winner Strikes|Strike} at {loser}']
      deed: |
        * (subject.list=assets) {@damage}[ {@helped}]
        * (winner.nature=police, !subject) {winner} seized cash and goods from {loser}[ at {place}] {when}.[ {@helped}]
        {winner} destroyed supplies belonging to {loser}[ at {place}] {when}.[ {@helped}]
        {winner} cut off a part of {loser's} income[ at {place}] {when}.[ {@helped}]
      reminder: ['* {winner} went after {loser''s} {subject} {when}.', '{winner} went after {loser''s} income {when}.']
    stripped:
      tone: win
      weight: 3.5
      headline: '{winner Weakens|Weaken} {loser}'
      deed: '{winner} stripped {loser} of {@trait} {when}.[ {@helped}]'
    failed:
      tone: loss
      weight: 1
      headline: '{winner Fends|Fend} Off {loser}'
      deed: '{loser} went after {winner''s} supplies[ at {place}] {when}, and got nothing.'
  attack-base:
    won:
      tone: win
      weight: 3.5
      headline: ['{winner Raids|Raid} {loser}', '{winner Hits|Hit} {loser}[ at {place}]']
      deed: |
        * (winner.nature=police) {winner} raided {place} {when}, and arrested several of {loser's} people.[ {@helped}]
        * (winner.nature=police) {winner} rounded up several of {loser's} people[ at {place}] {when}.[ {@helped}]
        * (winner.nature=criminal, !loser.inhuman) {winner} ambushed {loser}[ at {place}] {when}, and put several people out of action.[ {@helped}]
        * (winner.nature=criminal, !loser.inhuman) {winner} forced a way into {place} {when}, and left several of {loser's} people badly hurt.[ {@helped}]
        {winner} raided {loser}[ at {place}] {when}, and put several people out of action.[ {@helped}]
        {winner} hit {loser}[ at {place}] {when}, and did serious damage.[ {@helped}]
      reminder: '{winner} raided {loser}[ at {place}] {when}.'
    routed:
      tone: win
      weight: 6.5
      headline: '{winner Routs|Rout} {loser}'
      deed: '{winner} scattered the last of {loser''s} people[ at {place}] {when}.[ {@helped}]'
      stands: (loser.weak) Without new recruits, {loser is|are} finished.
      stakes: '-'
    failed:
      tone: loss
      weight: 1.5
      headline: '{@repulse}'
      deed: '{loser} attacked {winner}[ at {place}] {when}, and {loser:was|were} driven off.'
  political-attack:
    won:
      tone: win
      weight: 2.5
      headline: '{winner Discredits|Discredit} {loser}'
      deed: |
        {when}, {winner} put it about that {loser has|have} been {@charge loser}, and old friends are keeping their distance.[ {@helped}]
        {when}, {winner} accused {loser} of {@charge loser}, and the charge has stuck.[ {@helped}]
      reminder: '{winner} ran a smear campaign against {loser} {when}.'
    failed:
      tone: loss
      headline: '{winner Shrugs|Shrug} Off {loser}'
      deed: '{loser} spoke out against {winner} {when}, and nobody listened.'
  recruit.gained:
    tone: gain
    weight: 1
    headline: '{actor Recruits|Recruit}'
    deed: '{actor} took on new people[ at {place}] {when}.'
  buy-trait.bought:
    tone: gain
    weight: 1.5
    headline: '{actor Gains|Gain} {@trait}'
    deed: '{actor} acquired {@trait} {when}.'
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
    deed: '{@ended actor} broke up {when}.'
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
        {when}, {actor} publicly accused {target} of {@charge target}.
        {actor.leader} spoke for {actor} {when}, and accused {target} of {@charge target}.
      reminder: '{actor} first went public against {target} {when}.'
    ended:
      tone: other
      weight: 1.5
      headline: '{actor} and {target} Call a Halt'
      deed: '{actor} and {target} stopped trading accusations {when}, with no winner.'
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
        {when}, {winner} accused {loser} of {@charge loser}, and got no convincing answer.
    hurt:
      tone: win
      weight: 3.5
      headline: |
        (topic=scandal) Scandal Engulfs {loser}
        (topic=desertion) Desertions From {loser}
        (topic=debt) {loser} Driven Into Debt
        (!topic=scandal|desertion|debt) {loser Splits|Split} Under Pressure
      deed: |
        (topic=scandal) {when}, {winner} accused {loser} of {@charge loser}, and it has become an open scandal.
        (topic=desertion) {when}, {winner} accused {loser} of {@charge loser}, and people have begun to walk out.
        (topic=debt) {winner} frightened off {loser's} backers {when}, and left {loser} deep in debt.
        (!topic=scandal|desertion|debt) {when}, {winner} accused {loser} of {@charge loser}, and the charge has split the ranks.
  scheme:
    reminder: '{actor} worked against {target} behind the scenes {when}.'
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
        (topic=contacts) {winner} talked some of {loser's} closest friends into changing sides {when}.
        (topic=deceive) {when}, {winner} planted a false story that {loser has|have} been {@charge loser}.
        (topic=investigate) {when}, {winner} dug up something that {loser.head} would pay to keep quiet.
        (topic=resources) {winner} bribed one of {loser's} senior people {when}.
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
    tone: yield
    weight: 6
    headline: ['* {loser Gives|Give} Up {prize}', '{loser Backs|Back} Down Before {winner}']
    deed: |
      * {loser} backed down {when}, and gave up {prize} to {winner}.
      {loser} publicly backed down {when}, and accepted {winner's} terms.
      {loser} gave in to {winner} {when}.
  taken-out:
    tone: win
    weight: 7
    collapsed:
      headline: '{loser Collapses|Collapse}'
      deed: '{@ended loser} collapsed {when}, under the attacks of {winner}.'
    spared:
      headline: '{winner Dictates|Dictate} Terms to {loser}'
      deed: '{winner} broke {loser''s} resistance {when}, and dictated hard terms.'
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
