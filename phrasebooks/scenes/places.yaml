# Goals that are after a place, or are done to one.

scenes.sack:
  for: (goal.sort=sack, object, !object.sort=factions)
  matter: the attack on {object}
  win:
    headline: '{actor} {goal.does}'
    deed: |
      (genre=fantasy|gothic) {@troops actor} broke into {ground} {when}, and had the run of {ground.the} until morning. They fought their way to {ground.feature.the}, took all that they could carry, and set fire to the rest.
      (!ground.feature) {@troops actor} fell on {object} {when}, and took all that could be carried. What was left was set on fire.
      (genre=space|modern, ground.feature) {@troops actor} broke into {ground} {when}, and stripped {ground.the} of everything worth taking.
  first:
    headline: '{actor Threatens|Threaten} {object}'
    deed: (!ground) Scouts from {actor} were seen in {object} {when}, counting barns and guards. {chief means|mean} to come back in force, and take everything.
  more:
    headline: '{actor Raids|Raid} {object}'
    deed: (!ground) A raiding party from {actor} crossed into {object} {when}, and was gone with its loot before help could come. {chief is|are} testing the way for something much larger.
  last:
    headline: '{actor Masses|Mass} Against {object}'
    deed: (!ground) {chief} called in every fighter {when}. {actor is|are} now camped in full strength on the edge of {object}.

scenes.breach:
  for: (goal.sort=breach, ground)
  aim: '(!familiar) {chief.he means|mean} to {goal.here}, and {target is|are} all that {target:stands|stand} in the way.'
  stakes: '(unsaid) If the defense breaks, the way beyond will lie open.'
  win:
    headline: '{actor Breaks|Break} Through {ground.at}'
    deed: The defense of {ground} has failed. {@troops actor} broke through {when}, after a full day's fighting[, and {@men target} fell back in disorder].

scenes.clearance:
  for: (goal.sort=demolish, ground, actor.ways=money|office)
  matter: the plan to tear down {ground}
  aim: '(!familiar) {chief.he wants|want} the site cleared[, and {target has|have} sworn to stay].'
  stakes: |
    (unsaid, goal.sole) {target has|have} nowhere else to go.
    (unsaid) {rival} would be left with nothing but {goal.spare}.
  began: '{chief} had been pushing for it since {begun}.'
  first:
    headline: '{ground} Marked for Demolition'
    deed: '{actor} had notices to quit posted on every door {ground.at} {when}. Most had been torn down by morning.'
  more:
    headlines: |
      {ground} Declared Unsafe
      Water Cut Off {ground.at}
      Fire Empties Part of {ground}
    deed: |
      {actor} had {ground} declared unsafe {when}, after an inspection that took less than an hour. The first families have started to pack.
      The water was shut off {ground.at} {when}. {actor calls|call} it a repair, and will not say when it will be finished.
      A fire emptied one end of {ground} {when}, and {actor's} fence was up around it before the ashes were cold. Nobody has been charged.
  last:
    headlines: |
      Demolition Ordered {ground.at}
      Wreckers Gather {ground.at}
    deed: |
      {actor} won the order to demolish {ground} {when}. A fence has gone up round the site, and the wreckers are hired.
      {actor's} wreckers brought their machines up to the gates of {ground} {when}. Nothing is left in the way but the people inside.
    deadline: The demolition is set for {goal.due}.
  stall:
    headlines: |
      Judge Delays Demolition of {ground}
      Surveyors Chased From {ground}
    deed: |
      A judge put off the demolition of {ground} {when}, after finding that {actor's} papers were not in order. {chief has|have} promised to file again.
      {actor} sent surveyors to {ground} {when}, and {@men target} ran them off. The demolition cannot go ahead until they finish.
  rout: &blockade
    headline: Wreckers Driven From {ground}
    deed: '(fight) {actor} sent the wreckers into {ground} {when}, and found the whole place out to meet them. The crews ran, and left their machines to burn.'
  fail: *blockade
  win:
    headline: '{ground} Torn Down'
    deed: '{actor} tore down {ground} {when}. The last people were carried out at dawn, and by dark there was nothing left but rubble.'
    transfer: The site now belongs to {faction}.
  hook:
    plan: |
      (kind=step) {actor} will make {@its actor} next move against {ground} by {due}.
      (kind=climax) The wreckers are due at {ground} by {due}.
    deed: |
      (side=against) {@hook.asks} to prove that {other} bribed an official, which would void the demolition order.
      (side=against, craft=tech|sneak|fight) {@hook.asks} to get into the wreckers' yard, and see that none of the machines will start.
      (side=for) {@hook.asks} to find out what {other has|have} planned for the day, and who can be paid to call it off.
    otherwise: (side=against) If {other} cannot be stopped, everyone {ground.at} will end up on the street.
  gossip.plan: (kind=step|climax) {actor has|have} already sold what's going to be built where {ground} stands. {chief} can't afford to wait.

scenes.wrecking:
  for: (goal.sort=demolish, ground)
  matter: the plot against {ground}
  aim: '(!familiar) {chief.he has|have} sworn to {goal.here}.'
  began: '{chief} had been working toward it since {begun}.'
  first:
    headline: '{actor Strikes|Strike} at {ground}'
    deed: Saboteurs from {actor} got into {ground} {when}[, and reached {ground.feature.the}]. They did little harm, but they have learned the way in.
  more:
    headline: ['Sabotage {ground.at}', '{ground} Hit Again']
    deed: |
      {actor} struck at {ground} {when}, and left a crack in the main structure that nobody knows how to mend.
      A guard {ground.at} opened a door to {actor} {when}. The damage was not found until the next day.
  last:
    headline: '{ground} in Danger'
    deed: '{actor has|have} found the weak point of {ground}. {@men actor} reached it {when}, and got away unhurt.'
  stall:
    headlines: |
      Saboteurs Caught {ground.at}
      Plot Against {ground} Betrayed
      Saboteurs Killed {ground.at}
    deed: |
      {@men target} caught saboteurs from {actor} inside {ground} {when}, before they could do any harm.
      One of {actor's} own people went to {target} {when}, and gave away the plan to wreck {ground}. The saboteurs found the guard trebled, and turned back.
      (!target) Two of {actor's} people were killed {ground.at} {when}, when the charge that they were laying went off early. {chief has|have} called them martyrs, and asked for volunteers.
  win:
    headline: '{ground} Destroyed'
    deed: '{actor} destroyed {ground} {when}. The attackers went straight for the weak point, and it was over in minutes.'
    transfer: '{faction holds|hold} the wreckage.'
  hook:
    plan: (kind=step|climax) {actor has|have} sworn to {goal}, and saboteurs will go in by {due}.
    deed: |
      (side=against) {@hook.asks} to find out which of the guards has been letting them in.
      (side=against, craft=tech|scout|probe) {@hook.asks} to search {ground.the}, and find the charges that have already been laid.
    otherwise: (side=against) What they break cannot be mended.

# To buy a place from those who hold it by force.
scenes.price:
  for: (goal.sort=buy|take, ground, actor.ways=money|office, target.ways=arms|crime|beast)
  matter: the bid for {ground}
  aim: '-'
  began: '{chief} made the first offer in {begun}.'
  first:
    headlines: |
      {actor Bids|Bid} for {ground}
      {actor Eyes|Eye} {ground}
    deed: |
      {actor} offered {target} a fortune {when} to leave {ground}. {rival} refused, but {chief} had taken care that everyone there heard the sum.
      {actor} began buying drinks and asking questions {ground.at} {when}. {chief} now {chief:has|have} a list of everyone there whom {target has|have} failed to pay on time.
  more:
    headlines: |
      {actor Buys|Buy} Friends {ground.at}
      {actor Squeezes|Squeeze} {ground}
    deed: |
      Half of the guards {ground.at} are now in {actor's} pay. {rival} found out {when}, and dare not dismiss them.
      {actor} bought up everyone who supplies {ground} {when}, and the deliveries have stopped. {rival's} people are beginning to ask what they are holding it for.
  last:
    headline: '{target} Losing {ground}'
    deed: The people who hold {ground} for {rival} came to {actor} {when}, and asked for terms of their own. {chief has|have} promised each of them a year's pay to walk away.
    deadline: The offer stands until {goal.due}.
  stall:
    headlines: |
      {target Keeps|Keep} {actor's} Money
      {actor's} Agent Thrown Out of {ground}
    deed: |
      {actor} sent {target} a first payment for {ground} {when}. {rival} kept the money, and sent the messenger home without his boots.
      {target} caught an agent of {actor} handing out money {ground.at} {when}. He was sent back the next day, barely alive, and {chief has|have} raised the offer.
  win:
    headline: '{actor Buys|Buy} {prize}'
    deed: '{actor} took over {prize} {when}, without a blow. {@men former} had been paid to be somewhere else, and {rival} was the last to hear of it.'
  hook:
    plan: (kind=step|climax) {actor wants|want} {ground}, and {actor:is|are} sending money by {due} to buy off those who guard it.
    deed: |
      (side=against) {@hook.asks} to stop the courier, and bring back the list of those who were to be paid.
      (side=for) {@hook.asks} to carry it in, and see that it reaches the right hands without {rival} hearing of it.
    otherwise: (side=against) Otherwise {faction} will not know whom to trust there.

scenes.buyout:
  for: |
    (goal.kind=take, goal.sort=buy)
    (goal.sort=take, ground, actor.ways=money|office)
  matter: the bid for {ground}
  began: '{chief} had been buying since {begun}.'
  first:
    headline: '{actor Buys|Buy} Into {ground}'
    deed: |
      {actor} bought up the debts of {ground} {when}, and {actor:has|have} begun calling them in.
      {actor's} agents arrived {ground.at} {when}, with money for anyone who would sell. Several did.
  more:
    headlines: |
      More of {ground} Sold to {actor}
      {actor Buys|Buy} More Debts {ground.at}
      Rents Doubled {ground.at}
    deed: |
      {actor} doubled {@its actor} offer for {ground} {when}, and some of {rival's} oldest backers took the money.
      {actor} bought out the largest creditor {ground.at} {when}. {rival} had begged for a week to raise the same sum, and {rival:was|were} given a day.
      {actor} doubled the rent {when} on everything that {actor.he owns|own} {ground.at}. The tenants who cannot pay are being offered a small sum to leave quietly.
  last:
    headlines: |
      Last Holdouts {ground.at}
      {actor Calls|Call} In the Debts {ground.at}
    deed: |
      {actor} now {actor:owns|own} nearly every claim on {ground}. All but a handful of the holdouts signed {when}.
      {actor} served notice {when} that every debt {ground.at} must be paid in full. Nobody there has the money.
    deadline: Anyone who has not settled by {goal.due} will be turned out.
  stall:
    headlines: |
      {actor's} Offer Refused
      Sale of {ground} Falls Through
      {ground} Pays {actor} Off
    deed: |
      {actor} made an offer for {ground} {when}, and {rival} talked the sellers out of it.
      A sale that would have given {actor} a large part of {ground} fell through {when}, an hour before the signing.
      The people of {ground} pooled their savings {when}, and paid off a debt that {actor} had meant to use against them. {chief} had to take the money.
  rout: &swindled
    headline: '{actor} Cheated {ground.at}'
    deed: '{actor} paid a fortune {when} for the title to {ground}, and the papers turned out to be worthless. The seller has vanished, and so has the money.'
  fail:
    headline: '{target Keeps|Keep} {ground}'
    deed: '{actor} came to take possession of {ground} {when}, and {rival} met the agents at the door with the money that was owed. The sale is off.'
  win:
    headline: '{actor Buys|Buy} {prize}'
    deed: '{prize} now {prize:belongs|belong} to {actor}. The last holdout signed {when}[, and {former} had until nightfall to get out].'
  hook:
    plan: |
      (kind=step) {actor is|are} buying up {ground} piece by piece, and will make {@its actor} next offer by {due}.
      (kind=climax) {actor expects|expect} to close the sale of {ground} by {due}.
    deed: |
      (side=against, craft=sneak|tech) {@hook.asks} to get the signed deeds out of {other.seat} before they are registered.
      (side=against, craft=talk) {@hook.asks} to pose as a rival buyer, and keep the sellers waiting for a better price.
      (side=against) {@hook.asks} to prove that the debts which {other has|have} been calling in were forged.
      (side=for) {@hook.asks} to find out what the chief holdout is afraid of, and use it.
    otherwise: (side=against) Otherwise everyone {ground.at} will soon be paying rent to {other.head}.

scenes.sweep:
  for: (goal.sort=take|expel, ground, target, actor.ways=law)
  matter: the crackdown {ground.at}
  aim: '(!familiar) {chief.he means|mean} to drive {target} out of {ground.the} for good.'
  began: The crackdown began in {begun}.
  first:
    headline: '{actor Cracks|Crack} Down {ground.at}'
    deed: '{actor} raided {ground} {when}, and took away half a dozen of {rival''s} people.'
  more:
    headlines: |
      {actor Shuts|Shut} Doors {ground.at}
      {actor Seals|Seal} Off {ground}
      Arms Seized {ground.at}
    deed: |
      {actor} went through {ground} door by door {when}, and shut down every business that pays {target}.
      {actor} put a guard on every way into {ground} {when}, and {actor:is|are} searching everyone who works for {rival}.
      {actor} found {target's} armory {ground.at} {when}, behind a false wall, and laid it all out on a table for the cameras.
  last:
    headline: '{actor Closes|Close} In on {ground}'
    deed: |
      {actor} got warrants {when} for everything that {target} still {target:runs|run} {ground.at}.
      {actor} arrested the last of {rival's} collectors {ground.at} {when}. Only the guards are left.
    deadline: The final raid is expected by {goal.due}.
  stall:
    headlines: |
      Raid {ground.at} Finds Nothing
      Arrests {ground.at} Thrown Out
    deed: |
      {actor} raided {ground} {when}, and found it swept clean. Somebody had warned {rival}.
      Everyone whom {actor} arrested {ground.at} {when} was free again by evening. {rival's} lawyer was waiting at the station.
  rout: &botched
    headline: Raid {ground.at} Goes Wrong
    deed: '(fight) {actor} went into {ground} in force {when}, and broke down the wrong doors. A crowd gathered, and the officers had to leave without one of {rival''s} people.'
  fail: *botched
  win:
    headline: '{actor Drives|Drive} {target} From {prize}'
    deed: '{actor} cleared {former} out of {prize} {when}. The raids began at dawn, and by noon there was a padlock on every door that {rival} had owned there.'
    gains: '-'
  hook:
    plan: (kind=step|climax) {actor} will raid {ground} by {due}.
    deed: |
      (side=against) {@hook.asks} to get the account books out of {ground.the}, past the officers who are already watching it.
      (side=for) {@hook.asks} to find out who has been warning {rival} about the raids.
    otherwise: |
      (side=against) If they are found, half of {faction} will go to prison.
      (side=for) Otherwise the place will be empty when the doors go in.

scenes.turf:
  for: (goal.sort=take|expel, ground, target, actor.ways=crime)
  matter: the fight for {ground}
  aim: '-'
  began: '{chief} had been after {ground.the} since {begun}.'
  first:
    headlines: |
      {actor Moves|Move} In on {ground}
      {actor Makes|Make} a Play for {ground}
      {actor Moves|Move} In on {ground}
      {actor Sends|Send} a Message {ground.at}
    deed: |
      {@troops actor} walked into {ground} {when}, and told everyone there that they would soon be paying {chief}.
      (target.ways=crime) {actor} sent collectors into {ground} {when}, where only {target has|have} ever collected. They came away with half of the week's takings.
      A cargo under {target's} protection was taken in broad daylight {ground.at} {when}. {actor} made sure that everyone knew who had done it.
      (genre=modern) Somebody shot out the lights {ground.at} {when}, and left {chief's} name with the night man. {rival} can be in no doubt that {actor wants|want} {ground.the}.
  more:
    headlines: |
      Beatings {ground.at}
      {rival's} Man Changes Sides
      Fire {ground.at}
    deed: |
      {@troops actor} beat two of {rival's} people {ground.at} {when}, in front of a crowd. Nobody stepped in, and nobody has been willing to talk about it since.
      The man who ran {ground} for {rival} changed sides {when}, and took his keys and his account book to {actor}.
      Fire broke out {ground.at} {when}, a day after the manager had refused to pay {actor}. He has since paid.
  last:
    headlines: |
      {target} Barely Holding {ground}
      {actor Seals|Seal} Off {ground}
      {chief Gives|Give} {rival} an Ultimatum
    deed: |
      Most of {ground} now answers to {actor}. {chief} ran {@men target} off the street {when}, and the last of them have locked themselves in[ at {ground.feature.the}].
      {actor} put guards of {@its actor} own on every way into {ground} {when}. Nothing goes in or out without {chief's} word, and {@men target} dare not show their faces.
      {chief} sent {rival} a message {when}: leave {ground}, or be carried out. {actor} already {actor:has|have} enough people inside to make it good.
    deadline: |
      {chief} will come for the rest by {goal.due}.
      {rival has|have} until {goal.due} to get out or fight.
  stall:
    headlines: |
      {actor} Chased From {ground}
      {ground} Guards Stay Loyal
      {ground Snubs|Snub} {actor}
    deed: |
      {actor} sent collectors into {ground} {when}, and {@men target} sent them home on foot, without the money.
      {actor} tried to buy the guards {ground.at} {when}. The guards took the money, and went straight to {rival}.
      {actor} called a meeting {ground.at} {when}, to announce who would be in charge from now on. {rival} had warned everyone to stay away, and not one person came.
  rout:
    headline: '{actor} Ambushed {ground.at}'
    deed: '(fight) {actor} went into {ground} in force {when}, and {@men target} lay in wait. The attackers left their wounded behind.'
  fail:
    headlines: |
      {target Keeps|Keep} {ground}
      {actor Walks|Walk} Into a Trap {ground.at}
    deed: |
      (fight) {actor} came for {ground} {when}, with everyone that {chief} could find. {@men target} held[ {ground.feature.the}] all night, and by morning the attackers were gone.
      (fight) {actor} made {@its actor} move on {ground} {when}, but {rival} had been told the hour. The attackers found every door guarded, and were driven off.
  win:
    headline: '{actor Takes|Take} {prize}'
    deed: |
      {actor} took {prize} from {former} {when}. {@men actor} came in before dawn, and the last of {rival's} people left by the back way.
      {prize} {prize:belongs|belong} to {actor}. {@men actor} went in {when}, and after one short fight {former} gave up the keys.
  hook:
    plan: |
      (kind=step) {actor is|are} pushing into {ground}, and will make {@its actor} move by {due}.
      (kind=step) {actor wants|want} {ground}, and {chief} will send people in by {due}.
      (kind=climax) {actor} will come for {ground} in force by {due}.
    deed: |
      (side=against) {@hook.asks} to find out who {ground.at} has been opening doors for {other}.
      (side=against, craft=sneak|scout|fight) {@hook.asks} to find where {other keeps|keep} the weapons for the job, and get rid of them.
      (side=against, craft=talk) {@hook.asks} to go to {other.head} as a turncoat, and lead the attackers into a trap.
      (side=for, craft=sneak|tech) {@hook.asks} to get inside the night before, and see that the locks and the alarms fail.
      (side=for, craft=talk|probe) {@hook.asks} to find the one guard {ground.at} who hates {rival} enough to open a door.
      (side=for, craft=scout|fight) {@hook.asks} to stop the car that brings {rival's} people their pay, so that they have no reason to fight.
  gossip.plan: |
    (kind=step|climax) Everybody {ground.at} is paying twice now, once to {target} and once to {actor}. That can't go on past {due.month}.
    (kind=step|climax) {chief is|are} hiring from out of town for {ground}. You don't do that for a conversation.

scenes.occupation:
  for: (goal.sort=take|expel, ground, target, actor.ways=crowd|faith)
  matter: the fight for {ground}
  began: '{chief} had been after {ground.the} since {begun}.'
  first:
    headlines: |
      {actor Shuts|Shut} Down {ground}
      {actor Claims|Claim} {ground}
    deed: |
      {actor} brought a crowd to {ground} {when}, and blocked the way in for a whole day. {@men target} watched from inside, and did not come out.
      {chief} declared {when} that {ground belongs|belong} by right to {actor}, and a few dozen supporters went in and chained themselves[ to {ground.feature.the}]. It took {@men target} all night to cut them loose.
  more:
    headlines: |
      Sit-In {ground.at}
      {ground} Crews Defy {target}
      Guards Join the Crowd {ground.at}
    deed: |
      Supporters of {actor} pushed into {ground} {when}, and sat down[ at {ground.feature.the}]. {@men target} tried twice to clear them out, and they are still there.
      {target} sent supplies to {ground} {when}, and nobody there would unload them. The crews are taking their orders from {actor}.
      Some of the guards {ground.at} took off their badges {when}, and joined {actor's} crowd. {rival} no longer {rival:knows|know} which of the others will obey an order.
  last:
    headlines: |
      {target} Barely Holding {ground}
      {actor Surrounds|Surround} {ground}
    deed: |
      Nearly everyone who works {ground.at} went over to {actor} {when}. {@men target} retreated behind barricades, with a crowd at every door.
      {actor} shut off the last way into {ground} {when}. {@men target} cannot get out, and will soon be short of everything.
    deadline: '{chief has|have} given {target} until {goal.due} to leave.'
  stall:
    headlines: |
      Crowd Driven From {ground}
      Walkout Fails {ground.at}
      Organizers Seized {ground.at}
    deed: |
      {actor} marched on {ground} {when}, and {@men target} broke up the crowd at the gates.
      (goal.stage=fresh|early) {actor} called for a walkout {ground.at} {when}. {rival} let it be known that names would be taken, and hardly anyone left.
      {target} seized six of {actor's} organizers {ground.at} {when}, on the night before they were to act. Somebody had given their names.
  rout: &crushed
    headline: Bloodshed {ground.at}
    deed: '(fight) {actor} tried to rush {ground} {when}, and {@men target} met the crowd at the gates. Dozens were hurt, and the rest scattered.'
  fail: *crushed
  win:
    headline: '{actor Takes|Take} {prize}'
    deed: '{actor} took {prize} from {former} {when}. The crowd broke down the last barricade, and {@men former} walked out with their hands up.'
  hook:
    plan: |
      (kind=step) {actor} will bring a crowd to {ground} by {due}.
      (kind=climax) {actor} will rush {ground} by {due}.
    deed: |
      (side=against) {@hook.asks} to get in among {other's} organizers, and learn which way they mean to come.
      (side=for, craft=tech|sneak) {@hook.asks} to get inside first, and jam the gates open.
      (side=for) {@hook.asks} to carry an offer of safe passage to the guards, without {rival} hearing of it.

scenes.lair:
  for: (goal.sort=take|sack|breach, ground, actor.ways=beast)
  matter: the attacks on {ground}
  began: The attacks began in {begun}.
  first:
    headline: '{actor} Seen Near {ground}'
    deed: '{actor} came within sight of {ground} {when}, and stayed there until dark. Nobody dared to go out.'
  more:
    headline: '{actor Attacks|Attack} {ground}'
    deed: |
      {actor} fell on the outskirts of {ground} {when}, and left nothing standing there.
      {actor} caught a party on the road to {ground} {when}. Nobody has used the road since.
  last:
    headline: '{ground} Cut Off by {actor}'
    deed: '{actor} settled across the last road out of {ground} {when}. Those who did not leave in time are trapped.'
  stall: &driven
    headline: '{actor} Driven From {ground}'
    deed: '{actor} attacked {ground} {when}, and {@men target} stood their ground. After an hour the attack was given up.'
  rout: *driven
  fail: *driven
  win:
    headline: '{prize} Falls to {actor}'
    deed: (goal.kind=take) {actor} took {prize} {when}. Those who could still run ran.

scenes.blockade:
  for: (goal.sort=take|expel|sack|breach, ground, target, actor.ways=arms, genre=space)
  matter: the blockade of {ground}
  began: '{chief} had been after {ground.the} since {begun}.'
  first:
    headline: ['{actor Blockades|Blockade} {ground}', 'Warships Off {ground}']
    deed: |
      {@fleet actor} arrived off {ground} {when}, and began stopping every ship that came in. {target} protested, and got no answer.
      {@fleet actor} fired across the bows of a freighter bound for {ground} {when}, and ordered all other traffic to turn back.
  more:
    headlines: |
      {actor Seizes|Seize} Docks {ground.at}
      Convoy to {ground} Captured
      Power Cut {ground.at}
      {ground's} Guns Silenced
    deed: |
      {@troops actor} seized the outer docks of {ground} {when}, and held them against {@men target}. Nothing can now land there without {chief's} permission.
      {target} tried to run a supply convoy through to {ground} {when}. {@fleet actor} took every ship.
      {@fleet actor} shot away the power arrays of {ground} {when}. The lights are at half, and {rival} cannot get a repair crew through.
      Saboteurs from {actor} went in across the hull of {ground} {when}, and wrecked the main battery. {@fleet actor} can now come as close as {chief likes|like}.
  last:
    headlines: |
      {ground} Cut Off
      {actor Demands|Demand} Surrender of {ground}
    deed: |
      {ground is|are} cut off. {@fleet actor} closed the last open lane {when}, and no ship has got in or out since.
      {chief} called on {ground} to surrender {when}. {actor} already {actor:holds|hold} every way in, and the defenders have sealed the inner doors.
    deadline: ['The assault is expected by {goal.due}.', 'There are supplies inside to last until {goal.due}, and no longer.']
  stall:
    headlines: |
      Convoy Gets Through to {ground}
      {actor} Turned Away From {ground}
      Mines Cleared From {ground}
    deed: |
      {actor} tried to close the approaches to {ground} {when}, and a convoy from {target} slipped through all the same.
      {@troops actor} tried to land {ground.at} {when}, and found the locks welded shut. They pulled back under fire.
      {actor} laid mines across the approach to {ground}, and {when} {target} swept them up in a single shift. Traffic is moving again.
  rout:
    headline: '{actor} Mauled Off {ground}'
    deed: '(fight) {@fleet actor} closed on {ground} {when}, and ran into mines that {target} had laid. The survivors limped home.'
  fail:
    headline: '{ground} Holds'
    deed: '(fight) {@troops actor} forced a way into {ground} {when}[, and got as far as {ground.feature.the}]. {@men target} sealed the bulkheads behind them, and forced them back to their ships.'
  win:
    headline: '{prize} Falls to {actor}'
    deed: (goal.kind=take) {actor} took {prize} from {former} {when}. {@men actor} cut through the main lock, and the defenders gave up within the hour.
  hook:
    plan: |
      (kind=step) {actor is|are} closing in on {ground}, and will strike by {due}.
      (kind=step) {chief} will send {@fleet actor} against {ground} by {due}.
      (kind=climax) {actor} will storm {ground} by {due}.
    deed: |
      (side=against, craft=scout) {@hook.asks} to run a cargo of weapons and medicine through to the defenders.
      (side=against, craft=tech) {@hook.asks} to steal {other's} recognition codes, so that a relief convoy can pass as friendly.
      (side=against, craft=talk|probe) {@hook.asks} to find an officer of {other} who has family {ground.at}, and turn that officer.
      (side=for) {@hook.asks} to get aboard as a refugee, and open a lock from the inside.
      (side=for, craft=tech|sneak) {@hook.asks} to blind the defense guns for ten minutes.
      (side=for, craft=talk|probe|scout) {@hook.asks} to carry an offer of amnesty to the dock crews, without {rival} hearing of it.
  gossip.plan: (kind=step|climax) A seat on anything leaving {ground} costs a year's pay now. They know {actor is|are} coming.

# Against a monster in its own place.
scenes.den:
  for: (goal.sort=take|expel|sack, ground, target.ways=beast, !actor.inhuman)
  matter: the march on {ground}
  aim: (!familiar) {chief.he means|mean} to {goal}.
  began: The first scouts went in {begun}.
  first:
    headline: '{actor Scouts|Scout} {ground}'
    deed: Scouts from {actor} crept into {ground} {when}, while {target} slept[, and got as far as {ground.feature.the}]. All but one came back, and they have drawn a map.
  more:
    headlines: |
      {actor Finds|Find} a Way Into {ground}
      {actor Draws|Draw} Blood From {target}
      {actor Arms|Arm} Against {target}
    deed: |
      {actor} opened a forgotten way into {ground} {when}, too narrow for {target} to follow. {chief has|have} posted a guard there, and {chief:is|are} moving up supplies.
      {@troops actor} caught {target} coming home to {ground} {when}, and drew blood. It cost lives, but {chief} now {chief:knows|know} where to strike.
      {actor} dragged three great crossbows up to {ground} {when}, each as long as a wagon. {target has|have} seen them, and {target:has|have} not come out since.
  last:
    headline: '{target} Trapped {ground.at}'
    deed: '{actor} blocked the last way out of {ground} {when}, with {target} inside. Those on watch can hear {target.him} testing the stones.'
    deadline: '{chief} will go in by {goal.due}.'
  stall:
    headlines: |
      {target Scatters|Scatter} {actor's} Camp
      No Word From {ground}
    deed: |
      {target} fell on {actor's} camp outside {ground} {when}, and scattered the pack animals over ten miles. Nobody can go forward until they are found.
      {actor} sent twelve volunteers into {ground} {when}. Their shields were found at the entrance the next morning, neatly stacked.
  rout: &awake
    headline: '{target Routs|Rout} {actor}'
    deed: (fight) {actor} went into {ground} in force {when}, and {target} was awake and waiting. Few of those in front came out again.
  fail: *awake
  win:
    headline: '{actor Takes|Take} {prize}'
    deed: (goal.kind=take) {actor} took {prize} from {former} {when}, after a fight that lasted from dawn until dark. {actor.leader} was the first through the inner gate.

scenes.siege:
  for: (goal.sort=take|expel|sack|breach, ground, target, actor.ways=arms, !genre=space, !target.ways=beast)
  matter: the attack on {ground}
  began: '{chief} first moved against {ground.the} in {begun}.'
  first:
    headlines: |
      {actor Marches|March} on {ground}
      {actor} at the Gates of {ground}
      {actor Threatens|Threaten} {ground}
    deed: |
      {actor} marched on {ground} {when}, and made camp within sight of {ground.the}. {@men target} fell back without a fight.
      {@troops actor} came down on {ground} {when}, and drove in {target's} outposts.
      {@troops actor} seized the high ground above {ground} {when}, before {@men target} could get there.
  more:
    headlines: |
      Road to {ground} Cut
      Fighting Reaches {ground}
      No Relief for {ground}
      Water Cut Off {ground.at}
    deed: |
      {@troops actor} cut the main road to {ground} {when}. {@men target} came out to reopen it, and were beaten back.
      {@troops actor} stormed the outer defenses of {ground} {when}[, and came within bowshot of {ground.feature.the}]. {@men target} stopped them there, but could not push them out.
      {@troops actor} caught a relief column on its way to {ground} {when}, and took every wagon. The defenders watched it happen, and are now on half rations.
      (ground.peopled) {actor} cut off the water to {ground} {when}. There is one well left inside the walls, and {rival has|have} had to put a guard on it.
  last:
    headlines: |
      {ground} Under Siege
      Defenses Breached {ground.at}
      {ground} Surrounded
    deed: |
      {ground is|are} under siege. {@troops actor} closed the last way out {when}, with {@men target} still inside.
      {actor} made a breach in the defenses of {ground} {when}. {chief} called on {rival} to surrender, and the herald was shot at from the wall.
      {@troops actor} surrounded {ground} {when}, with {@men target} inside and already short of food.
    deadline: |
      The assault is expected by {goal.due}.
      Unless help comes by {goal.due}, {chief} will order the assault.
      Nobody expects the defenders to hold out past {goal.due}.
      {rival has|have} until {goal.due} to break the siege.
  stall:
    headlines: |
      {target Holds|Hold} the Road to {ground}
      Night Attack on {ground} Fails
      {actor's} Advance Stalls
      {actor's} Engines Burned {ground.at}
      {ground} Refuses to Yield
    deed: |
      {@troops actor} tried to force the road to {ground} {when}, and found {@men target} dug in across it. They turned back at dusk.
      {actor} sent a party to slip into {ground} by night {when}. A sentry raised the alarm, and {@men target} drove them off.
      (!actor.inhuman) {actor's} advance on {ground} stopped {when}, when the supply wagons failed to come up. {@men actor} had to fall back hungry, without having struck a blow.
      (ground.peopled) {@men target} came out of {ground} in a fog {when}, and burned the ladders and rams that {actor} had spent a month building.
      (!actor.inhuman) {chief} offered the defenders of {ground} their lives {when}, if they would surrender to {actor}. They sent back the messenger tied to his horse, facing the tail.
  rout:
    headlines: |
      {actor} Routed {ground.at}
      {actor} Routed {ground.at}
      Panic in {actor's} Ranks
    deed: |
      (fight) {actor} attacked {ground} {when}, and walked into a trap. {@men target} fell on the column from both sides, and few of those in front got away.
      (fight) {@men target} came out of {ground} by night {when}, and burned {actor's} camp. The survivors are straggling home[ to {actor.seat}].
      (fight, !actor.inhuman) {actor was|were} drawing up for an attack on {ground} {when}, when a cry went round that {chief} had been killed. It was false, but {@men target} came out in the confusion, and chased them until dark.
  fail:
    headline: '{ground Holds|Hold}'
    deed: |
      (fight) {actor} stormed {ground} {when}, and failed. The attackers[ got as far as {ground.feature.the}, but] were thrown out by {@men target}, and had lost half their number by dawn.
      (fight) {@troops actor} went up against {ground} three times {when}, and three times {@men target} threw them back.
  win:
    headline: ['* (goal.throne) {chief Takes|Take} {prize} and the Throne', '{prize Falls|Fall} to {actor}']
    deed: |
      (goal.sort=take|expel) {prize has|have} fallen to {actor}. {@men actor} broke in at dawn {when}, and {@men former} made a last stand[ at {prize.feature.the}] before they were overrun.
      (goal.sort=take|expel) {actor} took {prize} from {former} {when}. {@men actor} fought their way in by night, and the defenders laid down their arms at sunrise.
      (goal.sort=take|expel) {prize} surrendered to {actor} {when}, when the food ran out. {@men former} marched out with their wounded, and {@men actor} stood aside to let them pass.
  hook:
    plan: |
      (kind=step) {actor} will attack {ground} by {due}.
      (kind=step) {chief} will lead {actor} against {ground} by {due}.
      (kind=climax) {actor} will storm {ground} by {due}.
    deed: |
      (side=against, craft=fight) {@hook.asks} to take command of the weakest stretch of the defenses, and hold it.
      (side=against, craft=sneak|scout) {@hook.asks} to get into {other's} camp, and burn the supplies.
      (side=against, craft=talk) {@hook.asks} to slip out to {faction.friend}, and bring back help in time.
      (side=against, craft=magic) {@hook.asks} to lay wards on the defenses strong enough to stop {other's} {other.force}.
      (side=for, craft=sneak, ground.peopled) {@hook.asks} to get inside first, and open a gate.
      (side=for, craft=scout|magic) {@hook.asks} to find a way in that {other does|do} not guard.
      (side=for, craft=fight) {@hook.asks} to lead a night raid on the lookouts, so that no alarm is given.
  gossip.plan: |
    (kind=step|climax) There's food for three weeks {ground.at}, and no more. {chief knows|know} it to the day.
    (kind=step|climax) There's an old way into {ground} that isn't on any map, and {chief is|are} paying gold to anyone who remembers it.

scenes.squat:
  for: (goal.kind=take, ground, !target, !actor.inhuman, genre=modern)
  matter: the move on {ground}
  aim: (!familiar) {chief.he means|mean} to have {ground.the} before anyone else can.
  began: '{chief} had been after {ground.the} since {begun}.'
  first:
    headline: '{actor Moves|Move} In on {ground}'
    deed: Nobody runs {ground} any more, and {when} {actor} sent people to change the locks. They found that others had had the same idea.
  more:
    headline: '{actor Clears|Clear} Out {ground}'
    deed: '{actor} threw the freelancers out of {ground} {when}, and put a car at the gate. Those who do business there have been told whom to see from now on.'
  last:
    headline: '{actor} Nearly in Control of {ground}'
    deed: Only one crew of independents is still holding out {ground.at}. All the others made their peace with {actor} {when}.
    deadline: '{chief has|have} given them until {goal.due} to leave.'
  stall: &squatters
    headline: '{actor} Chased From {ground}'
    deed: '{actor} came to take over {ground} {when}, and the people who work there barred the gates. They have had no boss for weeks, and have come to like it.'
  rout: *squatters
  fail: *squatters
  win:
    headline: '{actor Takes|Take} {prize}'
    deed: '{actor} took over {prize} {when}. The last holdouts left in the night, and {actor.leader} walked in at seven with the keys.'
  hook:
    plan: (kind=step|climax) {actor wants|want} {ground}, and will send people in by {due} to clear out the independents.
    deed: (side=for) {@hook.asks} to go in first, and find out whether their leader can be bought or must be frightened.
    otherwise: (side=for) A fight there would bring the police.

scenes.claim:
  for: (goal.kind=take, ground, !target, !actor.inhuman)
  matter: the expedition to {ground}
  aim: (!familiar) {chief.he means|mean} to claim {ground.the} before anyone else can.
  began: The first party went in {begun}.
  first:
    headline: '{actor Sends|Send} a Party Into {ground}'
    deed: '{actor} sent a first party into {ground} {when}. It[ got as far as {ground.feature.the}, and] came back to report that the way is open.'
  more:
    headline: '{actor Digs|Dig} In {ground.at}'
    deed: |
      {actor} set up a permanent post {ground.at} {when}, and left a guard there.
      {actor} cleared a safe route into {ground} {when}, and the first supplies have gone in.
  last:
    headline: '{actor} Ready to Claim {ground}'
    deed: '{actor} finished making {ground} safe {when}, and {actor:is|are} gathering the people who will move in.'
  stall:
    headline: '{actor} Turned Back From {ground}'
    deed: A party that {actor} had sent to {ground} came back {when}, with half of its gear lost and nothing to show for it.
  rout: &lost
    headline: Party Lost {ground.at}
    deed: '(fight) {actor} sent a large party into {ground} {when}, and only a few came back. None of them will go again.'
  fail: *lost
  win:
    headline: '{actor Claims|Claim} {prize}'
    deed: '{actor} took possession of {prize} {when}. {actor.leader} went in at the head of the first party, and has ordered the gates repaired.'

# What is left to say of any of those.
scenes.ground:
  for: (goal.sort=take|expel|buy|sack|breach|demolish, ground)
  matter: the bid for {ground}
  more:
    headline: Guards Change Sides {ground.at}
    deed: (goal.sort=take|sack|breach, target, !actor.inhuman, !target.inhuman) {@troops actor} reached one of {target's} outposts {ground.at} {when}, and the garrison went over to them without a fight. {rival} no longer {rival:knows|know} whom to trust there.
  stall:
    headline: '{target Reinforces|Reinforce} {ground}'
    deed: (goal.sort=take|sack|breach, target, !target.ways=beast) {target} got fresh guards into {ground} {when}, the night before {actor was|were} to move. {actor.leader} counted them, and called it off.
  aim: |
    * (!familiar, goal.throne) {chief.he means|mean} to have {ground.the}, and the throne with it.
    (!familiar, !goal.told, !tone=gain) {chief.he has|have} sworn to {goal.here}, and will try again.
    (!familiar, !goal.told, tone=gain) {chief.he means|mean} to {goal.here}.
    (!familiar, !goal.told, tone=gain) {chief.he has|have} sworn to {goal.here}.
    (!familiar, !goal.told, tone=gain, goal.kind=take, !rival.told) {chief.he wants|want} {ground.the}, and {rival} will not give {ground.the:it|them} up.
  stakes: |
    * (goal.throne, goal.stage=last) If {ground.the falls|fall}, so does the throne.
    * (goal.throne, goal.stage=last) Whoever holds {ground.the} that night will rule.
    (tone=gain, unsaid, !goal.told) If {ground.the is|are} lost, {rival} will have only {goal.spare} left.
    (tone=gain, unsaid, !goal.told) Apart from {ground.the}, {target has|have} only {goal.spare}.
    (tone=gain, unsaid, !goal.told) {rival} cannot afford to let it go on, with nothing but {goal.spare} to fall back on.
    (tone=gain, unsaid, goal.stage=last) {rival has|have} only {goal.spare} to fall back on.
    (tone=gain, unsaid, goal.told) If {chief.he succeeds|succeed}, {target} will have nothing but {goal.spare}.
    (tone=gain, unsaid, goal.sole, goal.stage=last) {target has|have} nowhere else to go.
    (tone=gain, unsaid, goal.sole, goal.stage=last) {ground.the is|are} the only home that {target has|have}.
    (tone=gain, unsaid, goal.sole) If {ground.the is|are} lost, {target} will have nothing.
  hook.otherwise: |
    (goal.throne) The throne depends on it.
    (kind=climax, side=against, goal.sole) If {ground.the is|are} lost, {faction is|are} finished.
    (kind=climax, side=against, goal.sort=take|buy) Otherwise {ground.the} could be in {other.head.his} hands by the next morning.
    (kind=climax, side=against) Without help, {faction has|have} little hope of saving {ground.the}.
    (kind=climax, side=for) Otherwise {other} will be ready, and it will all have been for nothing.
    (kind=step, side=against, goal.sort=take|buy, goal.stage=fresh) Otherwise {other} will have a foothold that cannot be shifted.
    (kind=step, side=against, goal.sort=take, actor.ways=arms, !goal.stage=fresh) Otherwise {faction} will be shut up inside {ground.the}, with no hope of help.
    (kind=step, side=against, !actor.ways=arms) Otherwise people {ground.at} will start to think that {other has|have} already won.
    (kind=step, side=against, !actor.ways=money|office) {faction} cannot keep {ground.the} for long without help.
    (kind=step, side=for, actor.ways=arms|crime|crowd) Otherwise {other} will be waiting, and the attack will be a slaughter.
    (kind=step, side=for) If it fails, {rival} will have time to bring in help.
    (kind=step, side=for, actor.ways=arms) Otherwise {chief expects|expect} to lose one fighter in three.
