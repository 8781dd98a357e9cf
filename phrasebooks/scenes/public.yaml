# Goals in trade, money and public life.

scenes.trade:
  for: |
    (goal.sort=trade, object, !actor.inhuman)
    (goal.sort=take, !ground, object, actor.ways=money|crime)
  matter: the bid for {object}
  began: '{chief} had been squeezing the others out since {begun}.'
  first:
    headlines: |
      {actor Moves|Move} In on {object}
      {actor Moves|Move} In on {object}
      {actor Starts|Start} a Price War
    deed: |
      (!actor.ways=crime) {actor} bought out two small rivals {when}, and undercut the rest. {chief means|mean} to {goal}, and can afford to lose money until the others give up.
      (actor.ways=crime) Two small dealers agreed {when} to buy only from {actor}, after a third was burned out. {chief means|mean} to {goal}.
      (!actor.ways=crime) {actor} cut prices by half {when}, in an open bid to {goal}. The smaller dealers cannot match it for long, and {chief knows|know} that.
  more:
    headlines: |
      {actor Tightens|Tighten} Grip on {object}
      {actor Swallows|Swallow} a Rival
      Shortages as {actor Holds|Hold} Back Supplies
      Rival Dealer Found Dead
      {actor Hijacks|Hijack} a Rival Shipment
    deed: |
      {actor} won over the biggest supplier that was still free {when}. Prices have already gone up, and they will go higher if {chief manages|manage} to {goal}.
      (!actor.ways=crime) {actor} bought out the last cheap supplier in {object} {when}, and shut it the same afternoon. There were fights in the lines outside the others by morning.
      (!actor.ways=crime) {actor} shut {@its actor} warehouses for a week, and opened them {when} only to those who would deal with nobody else. Few can now doubt that {chief means|mean} to {goal}.
      (actor.ways=crime) A dealer who had refused to buy from {actor} was found dead {when}. Four others came to {chief} the next morning, and asked what their share of {object} would be.
      (actor.ways=crime) {@troops actor} hijacked a rival's shipment {when}, and {chief} sold it back to the owner at twice the price. It is a warning to everyone else in {object}.
  last:
    headlines: |
      One Holdout Left Against {actor}
      {actor Cuts|Cut} Off the Holdouts
    deed: |
      Only one rival still stands between {actor} and control of {object}. All the others gave in {when}.
      {actor} cut off supplies {when} to the last few dealers who will not take {chief's} terms. When they give in, {chief.he} will control {object}.
    deadline: '{chief has|have} set {goal.due} as the deadline.'
  stall:
    headlines: |
      Dealers Stand Together Against {actor}
      Deal Falls Through for {actor}
      Smugglers Undercut {actor}
    deed: |
      The small dealers met {when}, and agreed that none of them would sign with {actor}. {chief} cannot {goal} while they hold together.
      A supplier on whom {actor} had counted took a better offer {when}[, from {target}]. It will now cost {chief} a great deal more to {goal}.
      A cargo that nobody had licensed came in {when}, and was sold at half of {actor's} price. {chief} cannot {goal} until the route is found and shut.
  rout:
    headline: '{actor} Caught Out'
    deed: '{actor} bought heavily {when}, in the bid to {goal}, and the price collapsed the next day. {chief is|are} left with full stores and no money.'
  fail:
    headline: '{actor''s} Grab for {object} Fails'
    deed: '{actor''s} bid to {goal} failed {when}. The last holdout found a backer on the morning of the deadline, and others have since torn up their contracts.'
  win:
    headline: '{actor Wins|Win} Control of {object}'
    deed: '{actor} now {actor:controls|control} {object}. The last holdout gave in {when}, and from now on {chief} can charge anything.'
    transfer: (!lands.told, !former.gone) {former} could not meet the new prices, and {former:has|have} had to sign over {lands} to pay the debt.
  hook:
    plan: |
      (kind=step) {actor is|are} out to {goal}, and {actor:has|have} given one stubborn dealer until {due} to sign.
      (kind=step) One dealer is rallying the others against {actor's} plan to {goal}, and has called them all to a meeting for {due}.
      (kind=climax) {actor} will control {object} by {due}, if the last free dealer signs.
    deed: |
      (side=for, craft=talk|probe) {@hook.asks} to find out what that dealer is hiding, and use it.
      (side=for, craft=sneak|tech|scout|fight) {@hook.asks} to see that the dealer's next shipment never arrives.
      (side=against) {@hook.asks} to get a shipment through to that dealer, past {other's} watchers.
      (side=against) {@hook.asks} to get that dealer's family somewhere that {other} cannot reach.
      (side=against, craft=sneak|tech|probe) {@hook.asks} to steal the papers by which {other holds|hold} that dealer's debts.
    otherwise: |
      (side=for) If one holds out, the others will take heart.
      (side=against) If that one signs, the rest will follow.
      (side=against) Otherwise {other.head} will be able to charge what {other.head.he likes|like}.
  gossip.plan: (kind=step|climax) Buy what you need now. Once {chief has|have} {object} sewn up, it'll cost you three times as much.

scenes.land:
  for: (goal.sort=buy, goal.kind=other, object, !actor.inhuman)
  matter: the buying of {object}
  began: '{chief} had been buying since {begun}.'
  first:
    headline: '{actor} Buying Up {object}'
    deed: Three owners sold out {when} to what they thought were three different buyers. All three turn out to be {actor}, and {chief means|mean} to {goal}.
  more:
    headlines: |
      More Owners Sell to {actor}
      Holdout Sells to {actor}
      Tenants Turned Out by {actor}
    deed: |
      {actor} now {actor:owns|own} about half of {object}. Another dozen owners signed {when}, after their lenders all called in their loans in the same week.
      The loudest of those who swore never to sell to {actor} sold {when}, a week after a fire. {chief} now {chief:has|have} a large part of {object}.
      {actor} bought a whole row of {object} {when}, and had the tenants out by the end of the week. The owners on either side have asked what they would be offered.
  last:
    headline: One Holdout Left Against {actor}
    deed: '{actor owns|own} almost all of {object}. One family refused a last offer {when}, and has put up a sign that says so.'
    deadline: '{chief has|have} given them until {goal.due}.'
  stall:
    headlines: |
      Owners Refuse to Sell to {actor}
      {actor} Outbid
    deed: |
      {chief wants|want} {object}, but the owners met {when} and swore that none of them would sell. {actor's} agent was shown the door.
      {actor} lost a key piece of {object} at auction {when}, to a bidder whom nobody had seen before. {chief means|mean} to {goal}, and would pay well to know who sent him.
  rout: &title
    headline: "{actor's} Deeds Thrown Out"
    deed: "{actor's} bid to {goal} fell apart {when}, when a court found that several of the deeds had been signed by people who were dead at the time."
  fail: *title
  win:
    headline: '{actor Owns|Own} {object}'
    deed: '{actor} now {actor:owns|own} {object}. The last holdout signed {when}, and the tenants had their notices the next morning.'
  hook:
    plan: (kind=step|climax) {actor is|are} buying up {object}, and {actor:has|have} given one stubborn owner until {due} to sell.
    deed: |
      (side=for) {@hook.asks} to find out what would make that owner leave, and arrange it.
      (side=for, craft=sneak|tech|talk) {@hook.asks} to get hold of the owner's deed, and leave a flawed copy in its place.
      (side=against) {@hook.asks} to stay with that owner until then, since the last one who refused had a fire.
    otherwise: |
      (side=for) If one holds out, the others will take heart.
      (side=against) If that one sells, the rest will follow.

scenes.demand:
  for: (goal.sort=demand, object, actor.ways=crowd)
  matter: the fight for {object}
  began: The first walkout was in {begun}.
  bosses: ['* {target}', the employers]
  first:
    headlines: |
      {actor Demands|Demand} {object}
      {actor Walks|Walk} Out
    deed: |
      {actor} stopped work for a day {when}, to back the demand for {object}. {chief says|say} that the next stoppage will be longer.
      {chief} handed {@bosses} a demand for {object} {when}, and {chief:was|were} laughed at. Every member of {actor} had stopped work by noon.
  more:
    headlines: |
      {actor Votes|Vote} to Strike
      {actor Turns|Turn} Down an Offer
      Others Back {actor}
    deed: |
      {actor} voted {when} to strike for {object}, and the count was not close. {chief} can now call everyone out at an hour's notice.
      {@bosses} made a first offer {when} in the dispute over {object}. {chief} read it out to {actor}, and it was shouted down.
      Three other trades came out {when} in support of {actor's} demand for {object}. {chief} had not dared to hope for one.
  last:
    headline: '{actor Sets|Set} a Deadline'
    deed: |
      {actor} brought {@bosses} to the table {when}, after a week in which nothing moved. Only one clause still stands between {chief} and {object}.
      Talks on {object} began again {when}, with {actor's} pickets outside the door. Both sides say that a deal is close.
    deadline: If nothing is signed by {goal.due}, everyone walks out.
  stall:
    headlines: |
      Nobody Comes to Meet {actor}
      {actor's} Stoppage Falls Flat
      Strikebreakers Brought In Against {actor}
    deed: |
      {actor.leader} waited three hours {when} to open talks on {object}, and nobody came from {@bosses}. {actor is|are} talking of a strike.
      {actor} called a stoppage {when} to press for {object}, and too many people went to work anyway.
      {@bosses} answered {actor's} demand for {object} {when}, by firing the twelve people who had signed it first. {chief has|have} called a meeting.
  rout: &collapse
    headline: Talks Collapse for {actor}
    deed: "{actor's} talks on {object} collapsed {when}, when {@bosses} took back everything that had been agreed. {actor.leader} had to go out and tell the members."
  fail: *collapse
  win:
    headline: '{actor Wins|Win} {object}'
    deed: '{actor has|have} won {object}. {@bosses} signed before dawn {when}, and {actor.leader} was carried out of the room shoulder high.'
  hook:
    plan: (kind=step|climax) {actor} will meet {@bosses} by {due}, to press for {object}.
    deed: |
      (side=for, craft=sneak|tech|probe) {@hook.asks} to get a look at the other side's books, which would show what they can really pay.
      (side=for) {@hook.asks} to find out who is hiring strikebreakers, and stop them coming.
      (side=against) {@hook.asks} to find someone on {other's} committee who can be bought.
    otherwise: (side=for) If the talks fail, the members cannot afford a long strike.

scenes.strike:
  for: (goal.sort=strike, object)
  matter: the effort to break {object}
  first:
    headline: '{actor Brings|Bring} In Strikebreakers'
    deed: '{actor} brought in the first outside workers {when}, under guard. {chief means|mean} to break {object} without giving an inch.'
  more:
    headlines: |
      {actor Cuts|Cut} Off Strikers' Credit
      {actor Names|Name} Strike Leaders
    deed: |
      {actor} cut off credit {when} to every family that has someone on strike. A few have already gone back to work.
      {actor} posted the names of the strike's organizers {when}, and offered a bonus to anyone else who goes back. Some took it.
  last:
    headline: Strike Close to Breaking
    deed: More people went to work for {actor} {when} than stayed out, for the first time since {object} began.
    deadline: '{chief has|have} given the rest until {goal.due} to come back or be thrown out.'
  stall: &pickets
    headlines: |
      Strike Holds Against {actor}
      Strikers Refuse {actor's} Offer
    deed: |
      {actor} tried to bring outside workers through the pickets {when}, to break {object}. The pickets linked arms, and the newcomers went home.
      {actor} offered a bonus {when} to anyone who would abandon {object}. Eleven people took it, and nobody will speak to them.
  rout: *pickets
  fail: *pickets
  win:
    headline: '{actor Breaks|Break} the Strike'
    deed: '{object is|are} over. The last strikers went back to work for {actor} {when}, on worse terms than before, and {chief has|have} kept a list of their names.'
  hook:
    plan: (kind=step|climax) {actor} will bring in outside workers by {due}, to break {object}.
    deed: |
      (side=for) {@hook.asks} to get them past the pickets without anyone being killed.
      (side=against) {@hook.asks} to reach them first, and tell them what they have really been hired for.

scenes.halt:
  for: (goal.sort=halt, object)
  matter: the fight against {object}
  began: '{chief} first demanded an end to it in {begun}.'
  first:
    headline: '{actor Warns|Warn} Off the Work Crews'
    deed: '{@troops actor} turned back the work crews {when}, and broke their tools. {chief has|have} sworn to stop {object}, and {chief:says|say} that this was the only warning.'
  more:
    headline: '{actor Drives|Drive} Off the Work Crews'
    deed: |
      {@troops actor} cleared out a whole work camp {when}, and burned it. {object goes|go} on, but the crews now want double pay.
      {actor} blocked the road by which the work crews are supplied {when}. {chief says|say} that it will stay shut until {object stops|stop}.
  last:
    headline: '{actor Gives|Give} a Last Warning'
    deed: Only one camp is still at work on {object}, and {@troops actor} surrounded it {when}.
    deadline: '{chief has|have} given the crews until {goal.due} to leave.'
  stall: &guards
    headlines: |
      Work Goes On in Spite of {actor}
      More Crews Arrive to Defy {actor}
    deed: |
      {actor} went {when} to put a stop to {object}, and found the crews working behind armed guards. {chief} drew off without a fight.
      Twice as many work crews arrived {when} as {actor} had driven off. {object goes|go} on faster than ever, and {chief is|are} running out of patience.
  rout: &fought
    headline: '{actor} Beaten at the Work Camp'
    deed: '(fight) {actor} attacked the main work camp {when}, to end {object} for good. The guards were ready, and the attackers were driven off with heavy losses.'
  fail: *fought
  win:
    headline: '{actor} {goal.does}'
    deed: '{actor has|have} put an end to {object}. The last crews left {when}, with {@men actor} walking behind them all the way.'
  hook:
    plan: (kind=step|climax) {actor means|mean} to stop {object}, and will move against the work camps by {due}.
    deed: (side=for) {@hook.asks} to go in first, and talk or frighten the crews into leaving.
    otherwise: (side=for) Any who stay will be attacked.

scenes.permit:
  for: (goal.sort=permit|demand, object)
  matter: the bid for {object}
  began: '{chief} had been working on the board since {begun}.'
  first:
    headlines: |
      {actor Bids|Bid} for {object}
      {actor Joins|Join} the Race for {object}
    deed: |
      {actor} put in a formal bid for {object} {when}. {actor.leader} had dinner that night with two of the five people who will decide it.
      {chief} announced {when} that {actor wants|want} {object}, and promised a great deal of new work for local people. Two members of the board were in the front row.
  more:
    headlines: |
      {actor Gains|Gain} a Vote
      Objections to {actor} Withdrawn
      Rival Bidder Drops Out
    deed: |
      An official who had opposed giving {actor} {object} changed sides {when}, and gave no reason. The official has since paid off some large debts.
      The neighbors who had objected to {actor's} bid for {object} withdrew {when}, all in one afternoon. Several have since bought new furniture.
      The only other serious bidder for {object} withdrew {when}, on the morning after a visit from {actor}. No reason has been given.
  last:
    headlines: |
      {actor Has|Have} the Votes
      {actor} Favored for {object}
    deed: |
      {actor} came through the last hearing on {object} {when}. The chief objector did not turn up.
      The report on {object} came out {when}, and it recommends {actor}. Parts of it are said to have been written in {chief's} own office.
    deadline: The decision is due by {goal.due}.
  stall:
    headlines: |
      Questions Over {actor's} Bid
      {actor's} Bid Under Investigation
    deed: |
      The hearing on {actor's} bid for {object} was adjourned {when}, after somebody asked where {chief's} money comes from.
      An inspector began asking questions {when} about {actor's} bid for {object}, and has so far refused every invitation to lunch.
  rout: &refused
    headline: '{actor} Refused {object}'
    deed: '{actor} lost the vote on {object} {when}, by one. Somebody who had taken {chief''s} money voted the other way.'
  fail: *refused
  win:
    headline: '{actor Wins|Win} {object}'
    deed: '{actor} won {object} {when}, by a single vote. The meeting lasted eleven minutes.'
  hook:
    plan: (kind=step|climax) The board that will award {object} meets by {due}, and {actor is|are} one vote short.
    deed: |
      (side=for) {@hook.asks} to get to one of the members who mean to vote no, and find out what that member wants or fears.
      (side=against) {@hook.asks} to get proof of who has been paid, and put it before the meeting.

scenes.decree:
  for: (goal.sort=decree, !actor.inhuman)
  matter: "{actor's} crackdown"
  aim: (!goal.told) {chief.he means|mean} to {goal}.
  began: The first curfew was ordered in {begun}.
  first:
    headline: '{actor Orders|Order} a Curfew'
    deed: '{actor} ordered a curfew {when}, and sent out {actor.force.the} to enforce it.'
  more:
    headlines: |
      {actor Sets|Set} Up Checkpoints
      {actor Closes|Close} the Courts
      {actor Seizes|Seize} the Presses
    deed: |
      {actor} set up checkpoints {when}, and nobody may travel without a pass. {chief calls|call} it temporary, but {chief:has|have} made no secret of the plan to {goal}.
      {actor} shut down the civil courts {when}. It is the longest step yet in {chief's} plan to {goal}.
      {actor} took over every means of spreading news {when}, and arrested those who protested. Nothing may now be said against {chief's} plan to {goal}.
  last:
    headline: '{actor} Ready to Take Control'
    deed: '{chief} signed the order {when} to {goal}. {@men actor} moved into position the same night.'
    deadline: It takes effect on {goal.due}.
  stall: &defied
    headlines: |
      Crowds Defy {actor}
      Officials Defy {actor}
    deed: |
      {actor} tried to enforce a curfew {when}, as a step in {chief's} plan to {goal}. So many people stayed out that the patrols gave up.
      {chief} ordered the local officials {when} to hand over their keys, as a step in {actor's} plan to {goal}. They refused as one, and have barricaded their offices.
  rout: &mutiny
    headline: "{actor's} Troops Refuse Orders"
    deed: '{chief} gave the order {when} to {goal}, and {@men actor} refused to move against the crowds. The order has been withdrawn.'
  fail: *mutiny
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', '{actor Takes|Take} Control']
    deed: '{actor} {goal.did} {when}. There were armed guards at every crossing by morning, and {chief''s} word is now the law.'
  hook:
    plan: (kind=step|climax) {actor means|mean} to {goal}, and the arrests will begin by {due}.
    otherwise: (side=for) If they are not found first, there will be fighting.
    deed: |
      (side=against) {@hook.asks} to get hold of the list of those who are to be arrested, and warn them.
      (side=for) {@hook.asks} to find out who is organizing the resistance, and where they meet.

scenes.campaign:
  for: (goal.sort=repeal|freedom, !actor.inhuman)
  matter: the campaign to {goal}
  began: The campaign began in {begun}.
  stakes: (unsaid, !target.told) {target has|have} too much to lose to let it go on.
  first:
    headline: ['* (goal.brief) {actor Vows|Vow} to {goal}', '{actor Opens|Open} a Campaign']
    deed: '{when}, {chief} opened a campaign to {goal}, at a meeting so full that people stood outside. {actor} had a thousand names by the end of the night.'
  more:
    headlines: |
      Crowds Turn Out for {actor}
      Official Defects to {actor}
      Workers Down Tools for {actor}
      Old Enemy Backs {actor}
    deed: |
      {actor} brought thousands out {when}, in the largest march yet to {goal}.[ {rival} refused to come out and meet them.] {chief has|have} promised a bigger one.
      A senior official resigned {when}, and joined {actor's} campaign to {goal}. Others are said to be wavering.
      (actor.ways=crowd) Work stopped for a whole day {when}, at {actor's} call, in support of the campaign to {goal}. {chief} had hoped for half as many.
      One of {chief's} oldest enemies stood up beside {chief.him} {when}, and spoke for the campaign to {goal}. It has brought {actor} hundreds of people who would never have come for {chief}.
  last:
    headlines: |
      {actor Forces|Force} a Vote
      Last Chance for {actor's} Campaign
    deed: |
      {actor has|have} forced a vote on whether to {goal}. {chief} handed in the last of the names {when}, and {chief:believes|believe} that the numbers are there.
      After a sit-in that ended {when}, {actor has|have} been promised a vote on whether to {goal}. {chief is|are} thought to be two votes short.
    deadline: The vote will be held by {goal.due}.
  stall:
    headlines: |
      {actor's} Petition Thrown Out
      {actor's} Rally Broken Up
      Split in {actor}
    deed: |
      {actor's} petition to {goal} was thrown out {when}, on the ground that some of the names were forged. {chief says|say} that they were planted, and {chief:has|have} begun collecting again.
      A rally for {actor's} campaign to {goal} was broken up {when}[ by {@men target}], before {chief} could speak. A dozen people were arrested.
      {actor's} campaign to {goal} split {when}, when the younger members shouted {chief} down and demanded something stronger than petitions. Half of them walked out.
  rout: &voted
    headline: '{actor Loses|Lose} the Vote'
    deed: '{actor} lost the vote to {goal} {when}. Several people who had promised their support stayed at home.'
  fail: *voted
  win:
    headline: ['* (goal.brief) {actor Wins|Win} Vote to {goal}', '{actor Wins|Win} the Vote']
    deed: '{actor} won the vote to {goal} {when}. {actor.leader} read out the result to a crowd that had waited all night.'
  hook:
    plan: |
      (kind=step) {actor is|are} campaigning to {goal}, and {actor:has|have} called a mass meeting for {due}.
      (kind=climax) The vote on whether to {goal} will be held by {due}, and {actor} will hold a last rally the night before.
    deed: |
      (side=for) {@hook.asks} to find whoever has been paid to start a riot there, before it begins.
      (side=for) {@hook.asks} to get the chief speaker there alive, past {faction.foe}.
      (side=against) {@hook.asks} to find out where {other's} money comes from, and make it public first.
      (side=against) {@hook.asks} to see that the chief speaker does not turn up.
    otherwise: |
      (side=for) One death in the crowd would finish the campaign.
      (side=against) If the meeting goes well, {other} will be too popular to touch.

scenes.preach:
  for: (goal.sort=preach, object, !actor.inhuman)
  matter: "{actor's} preaching"
  began: '{chief} had been preaching to them since {begun}.'
  first:
    headline: '{actor Preaches|Preach} to {object}'
    deed: '{actor.leader} went among {object} {when}, and preached for three hours. {actor} fed everyone who stayed to the end, and most did.'
  more:
    headlines: |
      Converts Flock to {actor}
      Old Enemy Kneels to {chief}
      A Wonder at {actor's} Meeting
    deed: |
      {actor is|are} winning over {object}. Hundreds joined at a single meeting {when}, and some of them have stopped speaking to their families.
      The loudest enemy that {actor} had among {object} knelt to {chief} {when}, and asked to be forgiven. Whole families have followed.
      A child who had been given up for dead got up and walked {when}, at one of {actor's} meetings. {object is|are} talking of nothing else, and nobody has been allowed to see the child since.
  last:
    headline: '{actor Calls|Call} a Great Gathering'
    deed: Most of {object} now follow {actor}, and those who do not have learned to keep quiet. {chief} announced {when} that all are to be received together.
    deadline: The gathering is set for {goal.due}.
  stall:
    headlines: |
      {actor} Shouted Down
      {actor's} Kitchens Shunned
    deed: |
      {actor} sent preachers among {object} {when}, and they were shouted down and driven out. {chief has|have} forgiven it in public, and will send more.
      {actor} offered free meals to {object} {when}, and hardly anyone came. Word has gone round that those who eat there do not come home the same.
  rout: &unmasked
    headline: Crowd Turns on {actor}
    deed: '{actor.leader} promised {object} a sign {when}, and no sign came. The crowd tore down the platform.'
  fail: *unmasked
  win:
    headline: '{object Joins|Join} {actor}'
    deed: '{object} knelt to {actor.head} {when}, thousands of them together. They belong to {actor} now, and will do as they are told.'
  hook:
    plan: (kind=step|climax) {actor} will hold a great meeting for {object} by {due}.
    deed: (side=against) {@hook.asks} to join as a convert, and find out what {other.head} really {other.head:wants|want} them for.
    otherwise: (side=against) After that, nobody else will get a hearing among them.
  gossip.plan: (kind=step|climax) My sister went to one of {actor's} meetings, just for the food. She doesn't answer to her own name now.

scenes.tribute:
  for: (goal.sort=debt, actor.ways=beast)
  matter: "{actor's} demand for tribute"
  payers: ['* {ground}', '* (!ground) {target.seat}', the nearest town]
  aim: '-'
  began: The first demand was made in {begun}.
  first:
    headline: '{actor Demands|Demand} Tribute'
    deed: '{actor} came to the gates of {@payers} {when}, and named a sum in gold. It is more than anyone there has ever seen in one place.'
  more:
    headlines: |
      {actor Takes|Take} the Herds
      {actor Makes|Make} an Example
      First Gold Paid to {actor}
    deed: |
      {actor} carried off the herds of {@payers} {when}, and let one shepherd live to say that the gold is still owed.
      {actor} destroyed a village within sight of {@payers} {when}, one house at a time. Nobody there now argues against paying.
      The merchants of {@payers} left a cart of gold in the road {when}, without asking anyone's leave. {actor} took it, and {actor:wants|want} twenty more.
  last:
    headline: Last Warning From {actor}
    deed: '{actor} circled {@payers} all night {when}, and in the morning gave a last warning. Either the tribute is paid, or nothing will be left standing.'
    deadline: The gold is due by {goal.due}.
  stall:
    headlines: |
      {actor Goes|Go} Unpaid
      {actor} Paid in Lead
    deed: |
      {actor} came to {@payers} for the tribute {when}, and found the walls lined with archers. {actor.he} drew off, and has since doubled the price.
      {actor} carried off a chest of tribute from {@payers} {when}, and it turned out to be gilded lead. The roar was heard a day's ride away.
  rout: &resisted
    headline: '{actor} Driven Off'
    deed: (fight) {actor} came to {@payers} for the tribute {when}, and was met with every bow and spear that could be found. {actor.he} went home bleeding, with nothing.
  fail: *resisted
  win:
    headline: '{actor} Paid in Full'
    deed: The people of {@payers} paid {actor} {when}. It took eleven carts, and there is hardly a ring or a spoon left among them.
  hook:
    plan: (kind=step|climax) {actor} will come to {@payers} for tribute by {due}.
    deed: |
      (side=against) {@hook.asks} to ride out with the first cart, hidden under the gold, and find a weak spot.
      (side=against, craft=talk) {@hook.asks} to go to {actor} as an envoy, and win a year's delay.
    otherwise: (side=against) Once it has been paid, it will be demanded every year.

scenes.debt:
  for: (goal.sort=debt)
  matter: "{actor's} demand"
  debtor: ['* {target}', the debtors]
  first:
    headline: '{actor Demands|Demand} Payment'
    deed: '{actor means|mean} to {goal}, and named the sum {when}. It is more than anyone believes can be paid.'
  more:
    headlines: |
      {actor Takes|Take} a First Payment
      {actor Takes|Take} a Pledge
    deed: |
      {actor} seized goods from {@debtor} {when}, and called it a first payment. {chief} still {chief:means|mean} to {goal} in full.
      {actor} took the keys of a storehouse from {@debtor} {when}, as a pledge. {chief has|have} promised to sell what is in it, a cartload a day, until the rest is paid.
  last:
    headline: Last Warning From {actor}
    deed: '{actor is|are} done waiting to {goal}. {chief} sent a last demand {when}, with a list of what will be taken if it is not met.'
    deadline: Payment is due by {goal.due}.
  stall: &unpaid
    headlines: |
      {actor Goes|Go} Unpaid
      {actor} Paid in False Coin
    deed: |
      {actor's} attempt to {goal} came to nothing {when}. The messenger was sent back by {@debtor} with an empty chest.
      {actor} took a payment from {@debtor} {when}, and found that it was mostly lead. {chief is|are} more determined than ever to {goal}.
  rout: *unpaid
  fail: *unpaid
  win:
    headline: '{actor} Paid in Full'
    deed: '{actor has|have} managed to {goal}. The payment was handed over {when}, and it took all day to count.'

scenes.money:
  for: (goal.sort=money|launder, !actor.inhuman)
  matter: the drive to {goal}
  first:
    headline: ['* (goal.sort=launder) {actor Goes|Go} Into Business', '{actor Tightens|Tighten} the Belt']
    deed: |
      (goal.sort=money) {chief} ordered a levy on everyone who answers to {actor} {when}, in a drive to {goal}. It is being paid, with a great deal of grumbling.
      (goal.sort=launder) {actor} bought three small businesses {when}, all of which deal in cash. {chief needs|need} them to {goal}.
  more:
    headline: Money Flows to {actor}
    deed: |
      (goal.sort=money) {actor} sold off a prized possession {when}, to a buyer who has not been named. It brings {chief} much nearer to {goal.doing}.
      (goal.sort=launder) {actor} found a banker {when} who asks no questions, and {chief} is now much nearer to {goal.doing}.
  last:
    headline: "{actor's} Money on the Move"
    deed: '{actor needs|need} only one more delivery to {goal}. The money was counted and packed {when}, and will travel under guard.'
    deadline: It is due to arrive by {goal.due}.
  stall: &short
    headlines: |
      {actor's} Money Goes Missing
      {actor Comes|Come} Up Short
    deed: |
      A large sum that {actor} had set aside to {goal} was found to be missing {when}. So was the clerk who kept it.
      A payment on which {actor} had been counting failed to arrive {when}. {chief} cannot {goal} without it, and {chief:has|have} sent collectors to ask why.
  rout: *short
  fail: *short
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', "{actor's} Books Balance"]
    deed: '{actor has|have} managed to {goal}. The last of the money arrived {when}, and {actor.leader} sat up all night to see it counted.'
  hook:
    plan: (kind=step|climax) {actor needs|need} a large delivery of cash to {goal}, and it must arrive by {due}.
    deed: |
      (side=for) {@hook.asks} to bring it in, since {faction.foe} already {faction.foe:knows|know} the route.
      (side=against) {@hook.asks} to see that it never does, and offers a tenth of it.

scenes.army:
  for: (goal.sort=army, object)
  matter: "{actor's} muster"
  began: The muster began in {begun}.
  first:
    headline: '{actor Calls|Call} for Recruits'
    deed: '{actor} began taking on recruits {when}, and {actor:asks|ask} no questions about their past. {chief means|mean} to {goal}[, and {actor.foe} can guess what for].'
  more:
    headlines: |
      Recruits Flock to {actor}
      Arms Reach {actor}
    deed: |
      A whole company of veterans came over to {actor} {when}, with their own weapons. {chief} now {chief:has|have} more people than can be fed at home.
      Enough weapons for a thousand reached {actor} {when}, in crates that were marked as something else. {chief} will not say who paid for them.
  last:
    headline: '{actor} Nearly Ready for War'
    deed: '{actor.leader} reviewed the new ranks of {actor} {when}, and they took an hour to go past. Only the last of the weapons are lacking.'
  stall: &deserted
    headlines: |
      {actor's} Recruits Desert
      {actor's} Recruiters Run Off
    deed: |
      Hundreds of {actor's} recruits went home {when}, after a month without pay. {chief} still {chief:means|mean} to {goal}.
      {actor's} recruiters were stoned out of three places in one day {when}. {chief has|have} begun to talk of conscription.
  rout: *deserted
  fail: *deserted

scenes.escape:
  for: (goal.sort=escape, !actor.inhuman)
  matter: the plan to {goal}
  first:
    headline: '{actor Plans|Plan} a Way Out'
    deed: '{chief} told {actor} {when} that there is no choice left but to {goal}. People have begun to sell whatever they cannot carry.'
  more:
    headline: '{actor Finds|Find} a Route'
    deed: A scout came back to {actor} {when} with word of a way through. It is dangerous, but it is {chief's} best chance to {goal}.
  last:
    headline: '{actor Draws|Draw} Up the List'
    deed: '{actor is|are} ready to {goal}, but there is not room for everyone. {chief} posted the list of names {when}.'
  stall: &shut
    headline: Way Out Closed to {actor}
    deed: The route by which {actor} had hoped to {goal} was found to be blocked {when}. {chief has|have} not yet told those who are waiting.
  rout: *shut
  fail: *shut

scenes.infiltration:
  for: (goal.sort=infiltrate, object)
  matter: "{actor's} hold on {object}"
  began: The first signs were seen in {begun}.
  first:
    headline: '{actor Finds|Find} a Way In'
    deed: '{actor has|have} found a way into {object}. The first orders that nobody had given were noticed {when}, and they were obeyed.'
  more:
    headlines: |
      {actor's} Hold Spreads
      Warning Against {actor} Silenced
    deed: |
      {actor's} hold on {object} is spreading. Another section stopped answering {when}, and when it answered again it said that all was well.
      The one official who had warned that {actor} was getting into {object} was locked out of the building {when}. Nobody will own to giving the order.
  last:
    headline: '{actor} Nearly in Control'
    deed: '{actor} now {actor:has|have} a hand in almost all of {object}. The last safeguard but one was switched off {when}, from the inside.'
  stall: &caught
    headline: '{actor} Shut Out'
    deed: '{actor} tried to get further into {object} {when}, and {actor:was|were} noticed. Every lock and password has been changed.'
  rout: *caught
  fail: *caught
  win:
    headline: '{actor Takes|Take} Control'
    deed: '{actor has|have} taken control of {object}. It happened {when}, without a shot, and most people have not yet noticed any difference.'
  hook:
    plan: (kind=step|climax) {actor is|are} working {@its actor} way into {object}, and will be through the next safeguard by {due}.
    deed: (side=against) {@hook.asks} to find the way by which {other} got in, and close it.

# Any other goal of a monster's.
scenes.menace:
  for: (target, actor.ways=beast)
  aim: |
    (!familiar, !goal.told) {chief.he means|mean} to {goal}.
    (familiar, !goal.told) {chief.he} still {chief:means|mean} to {goal}.
  first: &prowls
    headlines: |
      {actor} Seen Near {target.seat}
      {actor Falls|Fall} on a Caravan
      {actor Destroys|Destroy} an Outpost
    deed: |
      {actor} came within sight of {target.seat} {when}, and stayed until dark, watching the gates.
      {actor} fell on a caravan belonging to {target} {when}, and let one driver live to tell of it.
      {actor} destroyed one of {target's} outposts {when}, and nobody there had time to send for help.
  more: *prowls
  last:
    headline: '{actor} at the Gates of {target.seat}'
    deed: '{actor} broke the outer gate of {target.seat} {when}, and then drew off to wait. {rival has|have} nothing left that could stop a second visit.'
    deadline: That is expected by {goal.due}.
  stall: &repelled
    headline: '{target Drives|Drive} Off {actor}'
    deed: '{actor} came against {target} {when}, and {@men target} stood their ground. After an hour the attack was given up.'
  rout: *repelled
  fail: *repelled
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', '{actor Breaks|Break} {target}']
    deed: '(goal.kind=other) {actor} {goal.did} {when}. {@men target} fought for as long as they could, and it made no difference.'

# Any other goal that somebody opposes.
scenes.contest:
  for: (target, !actor.inhuman, !target.inhuman)
  aim: |
    (!familiar, !goal.told) {chief.he means|mean} to {goal}.
    (familiar, !goal.told) {chief.he} still {chief:means|mean} to {goal}.
  first: &presses
    headline: ['{actor Moves|Move} Against {target}', '{actor Puts|Put} Pressure on {target}']
    deed: '{@blows.pressure}'
  more: *presses
  last:
    headlines: |
      {actor Corners|Corner} {target}
      {chief Refuses|Refuse} to Bargain
    deed: |
      (!goal.kind=destroy) {actor} forced a hearing {when} on the demand to {goal}, and {rival} could find nobody to speak for {target}. The decision is no longer in much doubt.
      {rival} offered {actor} a large sum {when} to drop the plan to {goal}. {chief} sent it back, and made the offer public.
    deadline: '{rival has|have} until {goal.due} to find an answer.'
  stall:
    headlines: |
      {rival's} People Stay Loyal
      {actor's} Spy Caught
      {target Shuts|Shut} the Door on {actor}
    deed: |
      {actor wants|want} to {goal}, and {when} offered one of {rival's} officers a fortune to help. The officer took the money, and went straight to {rival}.
      {target} caught a spy from {actor} {when}, with a copy of {rival's} keys. {chief} had hoped to use them to {goal}.
      {chief} went to {target.seat} {when} to press {actor's} demands. {rival} left {chief.him} standing outside for four hours, with a crowd looking on.
  rout: &outplayed
    headline: '{target Beats|Beat} {actor}'
    deed: '{actor} forced a showdown {when} in the fight to {goal}, and the friends on whom {chief} had counted stayed away. {rival} won without giving an inch.'
  fail: *outplayed
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', '{actor Beats|Beat} {target}']
    deed: '(goal.kind=other) {actor has|have} won the fight to {goal}. {rival} gave way {when}, after the last of {target''s} backers refused to go on.'

# Any other goal.
scenes.effort:
  for: (!target, goal.named, !actor.inhuman)
  second: ['* {@who actor.agent}', 'an old and trusted adviser']
  first:
    headlines: |
      {chief Has|Have} a Plan
      {chief Swears|Swear} an Oath
    deed: |
      {actor means|mean} to {goal}. {chief} put {@second} in charge of it {when}, with orders to come back successful or not at all.
      {chief} swore {when}, in front of all of {actor}, to {goal} within the year.[ {actor.foe.head has|have} already called it a threat.]
  more:
    headlines: |
      {actor Calls|Call} In a Debt
      {actor Silences|Silence} a Critic
    deed: |
      {chief} called in an old debt {when}, and came away with the money and the people that {actor needs|need} to {goal}.[ {actor.foe} tried to stop the deal, and {actor.foe:was|were} a day late.]
      The loudest opponent of {actor's} plan to {goal} took back every word {when}, after ten minutes alone with {@second}.
  last:
    headline: '{actor Names|Name} the Day'
    deed: "{chief} called in all of {actor's} people {when}, and nobody has been allowed home since. Everything is in place to {goal}."
    deadline: The day is {goal.due}.
  stall:
    headlines: |
      {actor's} Plans Stolen
      {chief} Defied
    deed: |
      Somebody broke into {actor.seat} {when}, and took nothing but {actor's} plans to {goal}. {chief} must start again[, and {chief:suspects|suspect} {actor.foe}].
      {@second} told {chief} to {chief.his} face {when} that the plan to {goal} will ruin {actor}. Enough people agreed that the work has stopped.
  rout: &exposed
    headline: "{actor's} Plan Fails"
    deed: '{actor} tried to {goal} {when}, and failed in full view of everyone. Somebody whom {chief} trusted had not turned up[, and has since been seen with {actor.foe}].'
  fail: *exposed
  hook:
    plan: (kind=step|climax) {actor means|mean} to {goal}, and a courier is bringing the money for it by {due}.
    deed: |
      (side=for) {@hook.asks} to meet the courier on the way, before {faction.foe does|do}.
      (side=for) {@hook.asks} to travel as a decoy, and take alive whoever attacks.
      (side=against) {@hook.asks} to stop the courier, and find out who is paying.
    otherwise: (side=for) Without that money, the plan is finished.
