# Goals that are about a person, or about a faction as a whole.

scenes.law:
  for: (goal.sort=law, object)
  matter: the case against {object}
  began: '{chief} had been building the case since {begun}.'
  stakes: '-'
  offense: |
    (target.nature=criminal) murder and extortion
    (target.nature=movement) sedition
    (target.nature=trade) fraud
    (target.nature=scholars|cult, genre=fantasy|gothic) forbidden sorcery
    (target.nature=scholars|cult, !genre=fantasy|gothic) conspiracy
    (!target.nature=criminal|movement|trade|scholars|cult) conspiracy
  first:
    headline: '{actor Opens|Open} a Case Against {object}'
    deed: |
      * (actor.ways=law) {actor} opened a case against {object} {when}, for {@offense}. {chief has|have} put {@on-the-case} on it full time, and a first witness has already given a statement.
      {chief} charged {object} with {@offense} {when}, in the name of {actor}, and called for witnesses. Two came forward the same day.
    on-the-case: ['* {actor.sleuth}', 'a whole team']
  more:
    headlines: |
      Insider Talks Against {object}
      {actor Searches|Search} {target.seat}
      New Evidence Against {object}
      {object's} Driver Arrested
    deed: |
      Somebody close to {object} has started talking. {actor} took the statement {when}, and {chief} will not say whose it is or where the witness is being kept.
      (actor.ways=law) {actor} searched {target.seat} {when}, and carried off boxes of records. {chief says|say} that {object's} name is all through them.
      (!actor.ways=law) {actor} got hold of {object's} private records {when}, and {actor:has|have} handed them over as evidence. {chief says|say} that they are enough to force a trial.
      (genre=modern, actor.ways=law) {actor} arrested {object's} driver {when}, on a charge that carries twenty years. He has asked what it would take to make it go away.
  last:
    headlines: |
      Net Closes on {object}
      Warrant Out for {object}
    deed: |
      {actor has|have} found the witness that the case against {object} was missing: someone who took orders from {object.him} in person. The statement was signed {when}.
      A warrant for {object} was signed {when}, on evidence brought by {actor}.[ {@hiding}]
    hiding: (!object.captor) {object.he has|have} stopped sleeping at home.
    deadline: '{chief expects|expect} the arrest by {goal.due}.'
  stall:
    headlines: |
      Witness Against {object} Recants
      Evidence Against {object} Thrown Out
      Evidence Against {object} Goes Missing
    deed: |
      {actor's} best witness against {object} took back every word {when}, after a visit from {target}. {chief has|have} moved the others to a safe place, and will not drop the case.
      A judge threw out the main evidence against {object} {when}, because {actor} would not say where it came from. {chief has|have} refused to drop the case.
      The sworn evidence against {object} went missing from {actor.seat} {when}. {chief suspects|suspect} that somebody inside was paid to lose it.
  rout:
    headline: Case Against {object} Falls Apart
    deed: '{actor''s} case against {object} fell apart {when}, when the chief witness turned out to have been paid to lie. {chief} had vouched for that witness in public.'
  fail:
    headline: '{object} Walks Free'
    deed: |
      {actor} had {object} arrested {when}, and had to let {object.him} go the same night. The chief witness had disappeared.
      The charges that {actor} brought against {object} were dismissed {when}, in a hearing that lasted ten minutes.
  win:
    headline: '{object} Arrested'
    deed: |
      * {object} passed from the custody of {jailer} to that of {actor} {when}, to stand trial.
      {actor} arrested {object}[ {place.at}] {when}.[ {actor.leader} read out the charges in person, and made sure that there was a crowd outside to see it.]
    costs.captured: ['* (led) {former has|have} been left without a leader.', '-']
  hook:
    plan: |
      (kind=step) {actor is|are} building a case against {object}, and {actor:has|have} a witness who will talk by {due}.
      (kind=step) {actor is|are} putting together the evidence against {object}, and a key witness is to be heard by {due}.
      (kind=climax) {actor means|mean} to have {object} arrested by {due}, but the case is not yet safe.
    deed: |
      (side=against, craft=talk|probe|scout) {@hook.asks} to find the witness first, and make a better offer.
      (side=against, craft=sneak|tech) {@hook.asks} to get into {other.seat}, and make the file disappear.
      (side=against) {@hook.asks} to find out who inside {faction} has been talking.
      (side=for) {@hook.asks} to keep the witness alive and out of sight until then.
      (side=for, craft=sneak|tech) {@hook.asks} to get the last piece of evidence out of {other.seat}, before it is destroyed.
    otherwise: |
      (side=against) If the case holds, {object} will be locked up for good.
      (side=against, kind=step) Otherwise there will soon be a warrant.
      (side=against) If it ever reaches a courtroom, it is over.
      (side=for) Without that, {object} may yet walk free.
  gossip.plan: |
    (kind=step|climax, !object.captor) {object} keeps a bag packed by the door these days. {chief is|are} closer than anyone's saying.
    (kind=step|climax) There's a price on whoever talks against {object}, and it goes up every week.

scenes.scandal:
  for: (goal.sort=inquiry, object.sort=factions, !actor.inhuman, !object.inhuman)
  matter: the case against {object}
  began: '{chief} had been gathering the evidence since {begun}.'
  # One charge for each nature, so that it is the same in every issue.
  offense: |
    (object.nature=trade) hushing up deaths among {@its object} workers
    (object.nature=realm|army) selling off the public stores
    (object.nature=faith|cult) keeping converts against their will
    (object.nature=police) taking money from the people that {object.he is|are} meant to arrest
    (!object.nature=trade|realm|army|faith|cult|police) keeping officials on {@its object} payroll
  first:
    headline: '{actor Digs|Dig} Into {object}'
    deed: A former clerk of {object} came to {actor} {when}, with a story that {object has|have} been {@offense}. {chief believes|believe} it, and {chief:has|have} set out to find the proof.
  more:
    headlines: |
      {object's} Books Leaked
      Second Witness Against {object}
      {object's} Letters Found
    deed: |
      {actor} got hold of six pages of {object's} private accounts {when}. They seem to show that {object has|have} been {@offense}, and {rival's} initials are on two of them.
      A second witness swore to {actor} {when} that {object has|have} been {@offense}. This one has dates, and is being kept at a different address each night.
      {actor} pieced together a torn letter {when}, from {object's} own rubbish. {chief says|say} that it proves that {object has|have} been {@offense}, and that {rival} knew.
  last:
    headline: '{actor} Ready to Expose {object}'
    deed: |
      {actor} announced {when} that there is now proof that {object has|have} been {@offense}. The papers are with three different people, in case anything should happen to one of them.
      Somebody high up in {object} went over to {actor} {when}, and is ready to swear in public that {object has|have} been {@offense}.
    deadline: It is all to be made public by {goal.due}.
  stall:
    headlines: |
      Witness Against {object} Recants
      {actor's} Evidence Stolen
    deed: |
      The witness who had told {actor} that {object has|have} been {@offense} took it all back {when}, and has since moved to a much larger house.
      Burglars got into {actor's} offices {when}, and took nothing but the file on {object}. {chief} had kept no copy.
  rout: &forged
    headline: Charges Against {object} Collapse
    deed: '{actor} publicly accused {object} {when} of {@offense}, and the chief document was shown to be a forgery within the hour. {chief says|say} that it was planted.'
  fail: *forged
  win:
    headline: '{actor Exposes|Expose} {object}'
    deed: '{actor} published the proof {when} that {object has|have} been {@offense}. There are names, dates and sums, and {rival has|have} not tried to deny any of them.'
  hook:
    plan: (kind=step|climax) {actor is|are} out to prove that {object has|have} been {@offense}, and a witness is to hand over papers by {due}.
    deed: |
      (side=for) {@hook.asks} to get the witness to the meeting alive.
      (side=for, craft=sneak|tech) {@hook.asks} to get the originals out of {other.seat}, since copies can be denied.
      (side=against) {@hook.asks} to get to the papers first, and put forgeries in their place.
    otherwise: |
      (side=for) Without them, it is one word against another.
      (side=against, kind=climax) If they are published, {rival is|are} finished.
      (side=against, kind=step) Otherwise {chief} will have a real case.

scenes.inquiry:
  for: (goal.sort=inquiry, !actor.inhuman)
  matter: the inquiry
  began: '-'
  first:
    headline: '{chief Wants|Want} Answers'
    deed: |
      (!actor.ways=law) {chief has|have} sworn to {goal}, and {when} offered a reward to anyone who could help. By nightfall {actor} had a first witness.
      (actor.ways=law) {actor} put a team to work {when} to {goal}. It has already found a witness whom nobody had thought to question.
  more:
    headlines: |
      Clerk Talks to {actor}
      {actor Follows|Follow} the Money
      Hidden Letter Found
    deed: |
      A clerk who had sworn to knowing nothing broke down {when}, after nine hours with {actor}, and gave up the key to a second set of books. {chief thinks|think} that they will be enough to {goal}.
      {actor} traced a large payment {when} to somebody who should not have had it. {chief thinks|think} that it is the best chance yet to {goal}.
      {actor} found a letter {when} that had been hidden behind a drawer. Half of it is burned, but {chief thinks|think} that the other half is enough to {goal}.
  last:
    headline: '{chief Closes|Close} In on the Truth'
    deed: |
      {actor's} effort to {goal} has come down to three names. {chief} got the list {when}, and all three are being watched.
      {chief} learned {when} of one person who knows the whole story. {actor has|have} only to find that person to {goal}.
    deadline: '{chief.he expects|expect} to have the answer by {goal.due}.'
  stall:
    headlines: |
      Witness Vanishes
      {actor} One Step Behind
      {chief} Warned Off
    deed: |
      {chief is|are} no nearer to {goal.doing}. A witness who had promised to talk {when} never came, and has not been seen since.
      {actor} broke into a rented room {when}, where {chief} had been promised the papers needed to {goal}. The stove was still hot, and full of ashes.
      Somebody left a message for {chief} {when}, pinned to the door with a knife. It says to give up trying to {goal}, and it has had the opposite effect.
  rout: &wrong
    headline: '{chief Accuses|Accuse} the Wrong Person'
    deed: '{chief} claimed {when} to have managed at last to {goal}, and named a name. The proof fell apart the same day, and the real culprit has been warned.'
  fail: *wrong
  win:
    headline: '{chief Has|Have} the Answer'
    deed: '{actor} set out[ in {begun}] to {goal}, and {when} got a full confession. {chief has|have} not made the name public, and several people have suddenly left town.'
  hook:
    plan: (kind=step|climax) {chief is|are} trying to {goal}, and {chief:has|have} heard of a witness who means to leave by {due}.
    deed: |
      (side=for) {chief.he wants|want} {@hook.hands} to get to that witness first, and bring back the whole story.
      (side=for) {chief.he wants|want} {@hook.hands} to bring the witness in, alive and without being followed.
      (side=against) {@hook.asks} to get the witness safely away before {other.head} can ask any questions.
    otherwise: (side=for) After that the trail will be cold for good.
  gossip.plan: (kind=step|climax) {actor.leader} wants to {goal}, but won't like the answer. It's somebody very close to home.

scenes.purge:
  for: (goal.sort=purge, object, !actor.inhuman)
  matter: the hunt for {object}
  began: '{chief} had been gathering names since {begun}.'
  first:
    headline: '{chief Goes|Go} After {object}'
    deed: '{chief has|have} sworn to {goal}, and {when} had every locker and desk[ {actor.seat.at}] searched without warning. Two people have not come to work since.'
  more:
    headline: '{chief Gets|Get} Names'
    deed: |
      One of those whom {chief} had under suspicion broke down {when}, and gave three more names. {actor is|are} a good deal nearer to {goal.doing}, and nobody there eats with anybody else.
      {chief} fed a different false story to each of five suspects, and {when} one of the stories came back. It is the first proof in {actor's} effort to {goal}.
  last:
    headline: '{chief Has|Have} the List'
    deed: '{chief} finished the list {when}, and is the only one who has seen it. {actor is|are} ready to {goal}, if {chief.he lives|live} long enough.'
    deadline: The arrests are expected by {goal.due}.
  stall: &ranks
    headlines: |
      Ranks Close Against {chief}
      {chief's} Files Burned
    deed: |
      {chief} questioned twelve of {actor's} own people {when}, in the effort to {goal}, and all twelve told the same story in the same words.
      The files that {chief} had gathered to {goal} were burned {when}, in a locked room[ {actor.seat.at}]. Only four people had a key.
  rout: *ranks
  fail: *ranks
  win:
    headline: '{chief Cleans|Clean} House'
    deed: '{chief has|have} kept the promise to {goal}. The guilty were arrested at their posts {when}, and there were more of them than anyone had guessed.'
  hook:
    plan: (kind=step|climax) {chief is|are} trying to {goal}, and can trust nobody inside {actor}. A payoff is to be made by {due}.
    deed: (side=for) {chief.he wants|want} {@hook.hands} to watch it happen, and come back with a name.
    otherwise: (side=for) If the watcher is seen, there will not be another chance.

scenes.bribe:
  for: (goal.sort=bribe, !actor.inhuman)
  matter: the plan to {goal}
  first:
    headline: '{actor Makes|Make} New Friends'
    deed: '{chief means|mean} to {goal}, and began {when} with a dinner and a very expensive gift. The gift has not been sent back.'
  more:
    headline: '{actor Buys|Buy} a Debt'
    deed: '{actor} bought up a large gambling debt {when}, and {actor:has|have} been very kind about it. It brings {chief} much nearer to {goal.doing}.'
  last:
    headline: '{actor Agrees|Agree} a Price'
    deed: '{actor is|are} about to {goal}. The price was agreed {when}, and only the money has still to change hands.'
  stall: &honest
    headline: "{actor's} Money Sent Back"
    deed: "{chief's} attempt to {goal} went wrong {when}, when an envelope was opened by the wrong clerk. The go-between has left town."
  rout: *honest
  fail: *honest
  win:
    headline: '{actor} {goal.does}'
    deed: '{actor has|have} managed to {goal}. The money changed hands {when}, and the first favor was done within the week.'

scenes.murder:
  for: (goal.sort=murder, object, !target.ways=beast, !actor.inhuman)
  matter: the plot against {object}
  began: The plot had been under way since {begun}.
  first:
    headline: A Price on {object}
    deed: '{actor} put a price on {object} {when}. It is high enough that people are said to be coming a long way to earn it.'
  more:
    headlines: |
      Attempt on {object}
      Poison Meant for {object}
    deed: |
      Somebody in {actor's} pay got within arm's reach of {object} {when}, and killed a guard instead. {object.he has|have} not been seen in public since.
      {object's} cook died {when}, of a dish that was meant for the table. The poison has been traced to {actor}.
  last:
    headline: '{object} in Danger'
    deed: '{actor has|have} bought one of those who guard {object}. The money was paid {when}, and nobody knows to whom.'
  stall: &taken
    headline: Plot Against {object} Foiled
    deed: A killer sent by {actor} was caught {when}, two doors from where {object} was sleeping.
  rout: *taken
  fail: *taken

scenes.coverup:
  for: (goal.sort=coverup, !actor.inhuman)
  matter: "{actor's} cover-up"
  aim: (!goal.told, !familiar) {chief.he is|are} determined to {goal}.
  first:
    headline: '{actor Pays|Pay} for Silence'
    deed: '{actor} began paying witnesses {when}, on condition that they never speak again of what they saw.'
  more:
    headlines: |
      Records Vanish
      Investigator Reassigned
    deed: |
      The official records that could hurt {actor} most were found to be missing {when}. Nobody remembers who signed them out.
      The official who had been asking questions about {actor} was given a distant post {when}, at a day's notice. The papers have been sealed.
  last:
    headline: One Witness Left
    deed: Only one witness is still willing to speak against {actor}. The others withdrew their statements {when}, all in the same words.
  stall: &leak
    headlines: |
      Witness Refuses {actor's} Money
      Copy of {actor's} Records Surfaces
    deed: |
      A witness sent back {actor's} money {when}, and has told the neighbors exactly what it was meant to buy.
      A copy of a record that {actor} had destroyed turned up {when}, nailed to a public door. {chief wants|want} to know who has the rest.
  rout: *leak
  fail: *leak
  win:
    headline: Inquiry Closed, {actor} Cleared
    deed: '{actor has|have} managed to {goal}. The inquiry closed {when} for want of witnesses, and found that nobody was to blame.'

scenes.kidnap:
  for: (goal.sort=kidnap, object)
  matter: the plot to seize {object}
  began: The plot had been under way since {begun}.
  first:
    headline: '{object} Is Being Watched'
    deed: Agents of {actor} were seen following {object} {when}, and got away before they could be questioned. It is feared that {chief means|mean} to carry {object.him} off.
  more:
    headlines: |
      A Spy Close to {object}
      {object's} Guard Bought
    deed: |
      One of {object's} attendants ran off to {actor} {when}, and took a key. {chief} now {chief:knows|know} where {object.he} sleeps, and who stands guard.
      The captain of {object's} escort paid off all his debts {when}, and will not say how. The money has been traced to {actor}.
  last:
    headline: '{object} in Danger'
    deed: '{actor has|have} people close enough to {object} to strike at any time. Two guards were found bribed {when}, and nobody knows how many more there are.'
  stall: &foiled
    headlines: |
      Attempt on {object} Foiled
      {object} Moved to Safety
    deed: |
      {actor} tried to get at {object} {when}, but a guard did not like the look of a messenger, and barred the door.
      {actor} had planned to seize {object} {when}, but the route was changed at the last moment. Somebody in {chief's} camp has been talking.
  rout: *foiled
  fail: *foiled
  win:
    headline: '{object} Carried Off'
    deed: '{actor} carried off {object} {when}. The guards were found drugged at their posts, and the alarm was not raised until morning.'
    costs.captured: '-'

scenes.rescue:
  for: (goal.sort=rescue, object, !actor.inhuman)
  matter: the effort to free {object}
  first:
    headline: '{actor Works|Work} to Free {object}'
    deed: '{actor} got a message through to {object} {when}, and had one back. {chief has|have} promised to get {object.him} out.'
  more:
    headline: A Friend Inside for {object}
    deed: One of those who guard {object} began taking {actor's} money {when}. {chief} now {chief:knows|know} the hours of every watch.
  last:
    headline: '{actor} Ready to Free {object}'
    deed: '{actor} got a copy of the last key {when}. All that {chief} still {chief:needs|need} to free {object} is a dark night.'
  stall: &moved
    headline: '{object} Still Held'
    deed: '{actor''s} plan to free {object} came to nothing {when}, when the guards were changed without warning.'
  rout: *moved
  fail: *moved

scenes.marry:
  for: (goal.sort=marry)
  matter: the plan to {goal}
  began: The match had been under discussion since {begun}.
  first:
    headline: '{chief Proposes|Propose} a Match'
    deed: '{chief means|mean} to {goal}, and sent envoys {when} with a formal offer. They were heard out, and have not been sent home.'
  more:
    headline: Marriage Talks Go On
    deed: '{chief is|are} determined to {goal}, and {when} made a much richer offer. This time it was not refused, and the talk has turned to dowries.'
  last:
    headline: Betrothal Announced
    deed: '{chief is|are} about to {goal}. The betrothal was announced {when}, and the invitations have gone out.'
    deadline: The wedding is set for {goal.due}.
  stall:
    headline: '{chief''s} Offer Sent Back'
    deed: "{chief's} envoys came home {when} with their gifts unopened. It is a public snub, but {chief.he} still {chief:means|mean} to {goal}."
  rout: &jilted
    headline: Wedding Called Off
    deed: "{chief's} plan to {goal} ended in humiliation {when}, when one of the couple refused in front of all the guests."
  fail: *jilted
  hook:
    plan: (kind=step|climax) {chief means|mean} to {goal}, and wants an answer by {due}.
    deed: |
      (side=for) {@hook.asks} to find out whether there is a rival suitor, and to get rid of one if there is.
      (side=against) {@hook.asks} to dig up something about the match that would make it impossible.
    otherwise: (side=against) Once the vows are said, nobody can undo them.
  win:
    headline: '{chief Gets|Get} the Wedding'
    deed: '{chief has|have} managed to {goal}. The vows were said {when}, under heavy guard, and the two families are now bound together.'

scenes.crown:
  for: (goal.sort=crown, object, !object.status=captive|missing|dead)
  matter: "{object's} coronation"
  began: '{chief} had been gathering oaths since {begun}.'
  first:
    headline: Lords Called to Swear to {object}
    deed: '{chief} called the lords[ to {actor.seat}] {when} to swear to {object}. Enough of them came to make a coronation possible, and the empty seats were noted.'
  more:
    headlines: |
      More Lords Declare for {object}
      Crowds Cheer {object}
      Old Enemy Swears to {object}
    deed: |
      Three lords who had been holding back knelt to {object} {when}. {chief} did not say what they were promised.
      {chief} showed {object} to the crowds {when}, and the cheering settled several doubters. {actor} now {actor:has|have} most of the oaths that a coronation needs.
      The bitterest enemy of {object's} house rode in unarmed {when}, and took the oath. {chief} had been working on it for months, and the other doubters are now hurrying to follow.
  last:
    headlines: |
      {object} to Be Crowned
      New Date for {object's} Coronation
    deed: |
      {actor has|have} the oaths to crown {object}. The last great lord swore {when}, and the heralds have gone out.
      The lords who had held back from {object} gave way {when}, and signed their oaths in front of witnesses. Nothing now stands between {object.him} and the crown.
    deadline: The coronation is set for {goal.due}.
  stall:
    headlines: |
      Lords Hold Back From {object}
      {object's} Claim Questioned
    deed: |
      {chief} summoned the lords {when} to swear to {object}, and most of them sent excuses. There can be no coronation without them.
      A lord on whom {actor} had counted questioned {object's} claim in open council {when}. The coronation has been put off.
  rout: &uncrowned
    headline: Coronation Broken Off
    deed: '{actor} tried to crown {object} {when}, and half of the lords walked out before the oath. The crown has gone back into its box.'
  fail: *uncrowned
  win:
    headline: '{object} Crowned'
    deed: '{object} was crowned[ {actor.seat.at}] {when}. The lords came up one by one to kneel, and {actor} took note of who was slow about it.'
  hook:
    plan: |
      (kind=step) {chief} will call the lords together by {due} to swear to {object}.
      (kind=climax) {object} is to be crowned by {due}.
    deed: |
      (side=for) {@hook.asks} to stay at {object's} side until then, and trust nobody.
      (side=for, craft=talk|probe) {@hook.asks} to find out which of the lords has been bought by {faction.foe}, and make a better offer.
      (side=against) {@hook.asks} to find the proof that would put {object's} claim in doubt.
    otherwise: (side=for) If anything goes wrong, the lords will look for another claimant.

scenes.election:
  for: (goal.sort=election)
  matter: "{actor's} campaign"
  first:
    headline: '{actor Opens|Open} the Campaign'
    deed: '{actor} opened the campaign to {goal} {when}, with a long list of promises. Every contractor in town has already been asked for money.'
  more:
    headline: '{actor Wins|Win} a Key Endorsement'
    deed: |
      {actor's} campaign to {goal} won the backing of the biggest voting bloc {when}. Nobody has said what it cost.
      The strongest rival dropped out of the race {when}, without giving a reason. It clears the way for {actor} to {goal}.
  last:
    headline: '{actor} Ahead as Vote Nears'
    deed: '{actor is|are} on course to {goal}. A count of pledges {when} showed a clear lead.'
    deadline: The vote will be held by {goal.due}.
  stall:
    headlines: |
      {actor's} Campaign Stumbles
      Scandal Hits {actor's} Campaign
    deed: |
      A rally for {actor} drew more hecklers than supporters {when}, and two big donors have held back their money. The campaign to {goal} is losing ground.
      One of the chief organizers of {actor's} campaign to {goal} resigned {when}, an hour before the story of the missing money came out.
  rout: &outvoted
    headline: '{actor} Beaten at the Polls'
    deed: '{actor''s} bid to {goal} fell short at the count {when}. {chief has|have} alleged fraud, and refused to concede.'
  fail: *outvoted
  win:
    headline: '{actor Wins|Win} the Vote'
    deed: '{actor has|have} won the fight to {goal}. The count ended late {when}, and it was close enough that the losers are talking of fraud.'

scenes.throne:
  for: (goal.sort=throne, target, !actor.inhuman, !target.inhuman)
  matter: the challenge to {rival}
  aim: (!familiar) {chief.he means|mean} to {goal}.
  stakes: '-'
  began: '{chief} first challenged {rival.him} in {begun}.'
  first:
    headline: '{chief Challenges|Challenge} {rival}'
    deed: |
      {chief} called on {rival's} people {when} to come over to {actor}, and promised that nobody who came would be punished. The first of them arrived that night.
      {chief} sent {target} an open demand to submit {when}, and had it read out in public. {rival} tore it up, but not everyone who heard it was angry.
  more:
    headlines: |
      Defections From {target}
      {actor Seizes|Seize} {target's} Pay
      Crowds Cheer {chief}
    deed: |
      One of {rival's} oldest supporters went over to {actor} {when}, and took a whole company along.
      {actor} seized the money that was on its way to pay {rival's} people {when}. Some have already stopped taking orders.
      {actor.leader} appeared in public {when}, under {rival's} own windows, and was cheered. The guards who had been sent to make an arrest joined in.
  last:
    headlines: |
      {rival} Losing Support
      {actor Surrounds|Surround} {target.seat}
    deed: |
      Several of {rival's} chief officers declared for {chief} {when}. {rival} no longer {rival:knows|know} whom to trust, and {rival:has|have} shut the gates[ of {target.seat}].
      {@troops actor} surrounded {target.seat} {when}, and nobody came to {rival's} aid.
    deadline: '{chief has|have} given {rival} until {goal.due} to submit.'
  stall:
    headlines: |
      {rival's} Officers Stay Loyal
      {chief's} Friends Arrested
    deed: |
      {actor} tried to buy over {rival's} officers {when}. They took the offer straight to {rival}, and the go-between has been locked up.
      {rival} arrested a dozen people {when} who had been secretly pledged to {actor}. Somebody gave up the list, and {chief does|do} not know who.
  rout: &betrayed
    headline: "{chief's} Move Against {rival} Fails"
    deed: '(fight) {actor} moved against {rival} {when}, counting on help from inside. The help never came, and {@men target} drove the attackers off with heavy losses.'
  fail: *betrayed
  win:
    headline: '{chief Brings|Bring} Down {rival}'
    deed: '{actor has|have} won the fight to {goal}. {@men actor} marched in {when}, and {rival''s} own guards stood aside.'
    transfer: (!lands.told) {lands has|have} been given up.
    costs.deposed: '{person} has been stripped of all power[, and {heir} put in {person.his} place].'
    stands: '-'
  hook:
    deed: |
      (side=against) {@hook.asks} to find out which of the senior officers has been meeting {other.head} in secret.
      (side=for) {@hook.asks} to carry a pardon to the commander of {other.head's} guard, and come back with an answer.

scenes.hunt:
  for: (goal.kind=destroy, object, target.ways=beast)
  matter: the hunt for {object}
  aim: (!familiar) {chief.he has|have} sworn to {goal}.
  began: The hunt began in {begun}.
  first:
    headline: '{actor Hunts|Hunt} {object}'
    deed: Scouts from {actor} came back {when} from {target.seat}, where they had watched {object} for a week. They have found a way in.
  more:
    headlines: |
      {actor Draws|Draw} Blood From {object}
      {actor Finds|Find} {object's} Weakness
    deed: |
      {actor} lured {object} into the open {when}, and drew blood. It cost lives, but {chief} now {chief:knows|know} where to strike.
      {actor} got hold of an old account {when} by someone who fought {object} and lived. {chief has|have} set the smiths to work on what it describes.
  last:
    headline: '{object} Cornered'
    deed: '{actor} drove {object} back[ to {target.seat}] {when}, and {actor:has|have} blocked every way out.'
  stall:
    headline: '{object Eludes|Elude} {actor}'
    deed: '{actor} laid a trap for {object} {when}, and waited three days. The bait was taken, and the trap was not sprung.'
  rout: &mauled
    headline: '{object Mauls|Maul} {actor}'
    deed: '(fight) {actor} went after {object}[ {target.seat.at}] {when}, and {object.he} was awake. Few of those who went in came out.'
  fail: *mauled
  win:
    headline: '{object} Slain'
    deed: (fallen) {actor} killed {fallen}[ {site.at}] {when}, after a fight that lasted from dawn until dark.

scenes.raid:
  for: (goal.sort=sack, !ground, object.sort=factions)
  matter: the raids on {object}
  began: The raids began in {begun}.
  first: &raids
    headline: ['{actor Preys|Prey} on {object}', '{actor Hits|Hit} {object}']
    deed: '{@blows.pressing}'
  more: *raids
  last:
    headline: '{actor} Gathering Against {object}'
    deed: '{chief} called in every fighter {when}, and promised each a share. {actor has|have} learned where {object keeps|keep} the best of what there is to take.'
  stall: &decoyed
    headline: '{object Fools|Fool} {actor}'
    deed: '{actor} seized a cargo belonging to {object} {when}, and found that it was sand, with armed guards underneath. {chief} was lucky to get anyone back.'
  rout: *decoyed
  fail: *decoyed
  win:
    headline: '{actor Strips|Strip} {object}'
    deed: '{@troops actor} broke into the main stores of {object} {when}, and spent all night emptying them. What could not be carried was set on fire.'

scenes.crackdown:
  for: |
    (goal.sort=destroy, target, actor.ways=law)
    (goal.sort=expel, !ground, target, actor.ways=law)
  matter: the crackdown on {target}
  aim: (!familiar) {chief.he has|have} promised to {goal}.
  began: The first raids were in {begun}.
  first: &arrests
    headline: ['{actor Goes|Go} After {target}', '{actor Squeezes|Squeeze} {target}']
    deed: '{@blows.pressing}'
  more: *arrests
  last:
    headline: Warrants Out for {target}
    deed: '{actor} got sealed warrants {when} for everyone who matters in {target}. {chief has|have} cancelled all leave, and only three officers know the day.'
    deadline: The raids are expected by {goal.due}.
  stall:
    headlines: |
      {target} Tipped Off
      Informer in {target} Vanishes
    deed: |
      {actor} raided three of {target's} addresses {when}, and found the coffee still warm and nobody there. {chief} now {chief:knows|know} that {rival has|have} a friend on the force.
      {actor's} only informer in {target} missed a meeting {when}. His car has been found by the river.
  rout: &bungled
    headline: Raid on {target} Goes Wrong
    deed: '(fight) {actor} raided {target} in force {when}, and {@men target} had been warned. Two officers were shot, nobody was arrested, and there are calls for {chief} to resign.'
  fail: *bungled
  win:
    headline: '{actor Breaks|Break} {target}'
    deed: |
      * {actor} went through forty doors before dawn {when}, and by noon there was nothing left of {fallen}.
      {actor} went through forty doors before dawn {when}, and arrested most of {target}. {chief} had promised to {goal}, and it is done.
  hook:
    plan: (kind=step|climax) {chief has|have} promised to {goal}, and {actor} will raid by {due}.
    deed: |
      (side=against) {@hook.asks} to get a look at the warrants, and learn which doors are on them.
      (side=for) {@hook.asks} to get in with {other} beforehand, and leave a way open.
    otherwise: (side=against) Otherwise they will all be taken in their beds.

# To destroy a faction or a person, or to drive one out.
scenes.war:
  for: |
    (goal.sort=destroy, target, actor.ways=arms|crime|beast)
    (goal.sort=expel, !ground, target, actor.ways=arms|crime|beast)
  matter: "{actor's} war on {target}"
  aim: |
    (!familiar) {chief.he has|have} sworn to {goal}.
    (familiar) {chief.he} still {chief:means|mean} to {goal}.
  began: '{chief} had been set on it since {begun}.'
  first: &strikes
    headline: ['{actor Goes|Go} After {target}', '{actor Hits|Hit} {target}']
    deed: '{@blows.pressing}'
  more: *strikes
  last:
    headline: '{target} Cornered'
    deed: |
      {actor has|have} {target} cornered. {@men actor} killed the best of {rival's} commanders {when}, and nobody else is willing to take the post.
      {actor} cut {target} off from all outside help {when}. {rival} sent out for aid, and none of the messengers got through.
    deadline: The final blow is expected by {goal.due}.
  stall:
    headlines: |
      {target} Warned in Time
      {actor} Beaten Off
      {actor's} Guide Turns Traitor
    deed: |
      {@troops actor} stormed one of {target's} hideouts {when}, and found the food still warm and nobody there. {chief} now {chief:knows|know} that {rival has|have} a spy close by.
      {actor} set an ambush for {target} {when}, but {@men target} came up from behind, and the ambushers had to run for their lives.
      A deserter offered {when} to lead {@troops actor} to {rival}, and led them into a dead end instead. They had to fight their way out.
  rout: &ambushed
    headline: '{target Throws|Throw} Back {actor}'
    deed: '(fight) {actor} attacked {target}[ {target.seat.at}] in force {when}, and {@men target} lay in wait. The attackers broke and ran, and left their wounded behind.'
  fail: *ambushed
  win:
    headline: ['* (fallen) {actor Destroys|Destroy} {fallen}', '{actor Breaks|Break} {target}']
    deed: |
      * {@troops actor} stormed {site} {when}, and by nightfall there was nothing left of {fallen}.
      * (!site) {actor} destroyed {fallen} {when}, in a fight that lasted all night.
      {@troops actor} went from one of {target's} hiding places to the next {when}, and by morning there was nobody left to fight. {chief} had sworn to {goal}, and it is done.
  hook:
    plan: (kind=step|climax) {chief has|have} sworn to {goal}, and {actor} will attack by {due}.

scenes.turning:
  for: (goal.kind=win, object.sort=people, !actor.inhuman)
  matter: the wooing of {object}
  began: '{chief} had been working on {object.him} since {begun}.'
  stakes: (unsaid, tone=gain) {object.he knows|know} all of {target's} secrets.
  first:
    headline: '{actor Works|Work} on {object}'
    deed: |
      * (actor.ways=law) {actor} picked up {@who object} {when}, and explained how many years in prison were waiting. {object.he} was let go after six hours, with {chief's} private number.
      {actor.leader} had a private word with {@who object} {when}, and offered a place with {actor}. {object.he} did not say yes, and did not report it either.
  more:
    headlines: |
      {object} Meets {chief} in Secret
      {object} Names a Price
      {object} Under Suspicion
    deed: |
      {@who object} met {actor.leader} in secret {when}, and stayed for three hours. {object.he} came with a bundle of papers, and left without it.
      {@who object} named a price {when} for going over to {actor}: money, and a safe place for the children. {chief} did not haggle.
      {@who object} was shut out of a meeting of {target} {when}, for the first time in years. {object.he} went straight to {chief}, and asked whether the offer still stood.
  last:
    headlines: |
      {object} Ready to Change Sides
      {object} Asks for a Second Chance
    deed: |
      (!goal.repulsed) {@who object} gave {actor.leader} a promise {when} to come over. All that is left is to get {object.him} safely away[ from {target}].
      (goal.repulsed) {@who object} came back to {actor.leader} {when}, frightened and alone, and begged to be got out. This time {chief} is inclined to believe it.
    deadline: '{chief wants|want} it done by {goal.due}.'
  stall:
    headlines: |
      {object} Gets Cold Feet
      {object} Sends Back {actor's} Money
    deed: |
      {@who object} was to meet {actor.leader} {when}, to talk about going over to {actor}, and never came. {chief means|mean} to find out who got there first.[ {rival} had called at the house that morning, and asked kindly after the family.]
      {@who object} sent back {actor's} money {when}, with a note that asks to be left alone. {chief has|have} noticed that it was not all there.
  rout: &doubled
    headline: '{object} Fools {actor}'
    deed: '{@who object} led {actor} into a trap {when}.[ {object.he} had been reporting every meeting to {rival}.]'
  fail: *doubled
  win:
    headline: ['* (actor.ways=law) {object} Turns Informer', '{object} Goes Over to {actor}']
    deed: |
      * (actor.ways=law) {object} walked into {actor.seat} {when}, and has been talking to {actor} ever since.[ {rival} heard of it within the hour.]
      {object} went over to {actor} {when}, by night, with a box of papers under one arm.
    costs.turned: ['* There is very little about {former} that {person.he} does not know.', '-']
  hook:
    plan: |
      (kind=step) {actor wants|want} {@who object} to change sides, and will make an offer by {due}.
      (kind=climax) {@who object} is to go over to {actor} by {due}.
    deed: |
      * (side=for, kind=step) {@hook.asks} to find out what {object} is most afraid of, and promise to deal with it.
      * (side=for, kind=climax) {@hook.asks} to fetch {object.him}, and to lose anyone who follows.
      * (side=against) {@hook.asks} to follow {object.him}, and find out how much has already been told.
    otherwise: |
      (side=for) If {target finds|find} out first, {object} will not live to say a word.
      (side=for) If it goes wrong, {object} will never dare to try again.

scenes.courting:
  for: (goal.kind=win, object, !object.sort=people, !actor.inhuman)
  matter: "{actor's} offer to {object}"
  began: '{chief} had been courting {object.him} since {begun}.'
  stakes: |
    (unsaid, goal.opponent) If {object comes|come} over, {target} will be the loser by it.
    (unsaid, !goal.opponent) {chief.he needs|need} a friend against {actor.foe}.
  first:
    headlines: |
      {actor Courts|Court} {object}
      {actor Makes|Make} an Offer to {object}
    deed: |
      {chief} sent an envoy to {object.head} {when}, with gifts and an offer of friendship from {actor}. The gifts were kept, and the envoy has been asked to stay.
      {actor.leader} went to {object.head} in person {when}, with no escort, and asked what {object} would want for an alliance. The answer was long, and {chief} wrote it all down.
  more:
    headlines: |
      {object Warms|Warm} to {actor}
      {object Warms|Warm} to {actor}
      {actor Comes|Come} to {object's} Aid
    deed: |
      {actor.leader} and {object.head} met in private {when}, and talked until morning. Neither will say what was promised, but they came out smiling.
      {object} named a price {when} for siding with {actor}, and {chief} did not haggle.
      {actor} sent {object} warning of a plot {when}, and asked nothing in return. The warning was true, and {object.head has|have} sent thanks in writing.
  last:
    headline: '{object} Close to Joining {actor}'
    deed: '{actor} and {object} agreed {when} on the terms of an alliance. Nothing is left to do but to give their word in public.'
    deadline: That is to be done by {goal.due}.
  stall:
    headline: '{object Keeps|Keep} {actor} Waiting'
    deed: |
      {actor} sent an envoy to ask for {object's} friendship {when}. The envoy was kept waiting all day, and sent home without an answer.
      {object.head} turned down an offer of alliance from {actor} {when}, and let it be known that the price was an insult.
  rout: &insulted
    headline: Talks Collapse Between {actor} and {object}
    deed: '{object.head} walked out of talks with {actor} {when}, after learning what {chief} had been saying in private.'
  fail: *insulted
  win:
    headline: '{object Sides|Side} With {actor}'
    deed: '{object} came over to {actor} {when}, and said so in public, with {chief} standing by.'
    costs.allies: The two are now allies.
    costs.turned: ['* It is a hard loss for {former}.', '-']
  hook:
    plan: |
      (kind=step) {actor wants|want} {object} on {@its actor} side, and will make an offer by {due}.
      (kind=climax) {actor} and {object} are to seal their alliance by {due}.
