# Goals that make, find or bring about something.

scenes.rite:
  for: (goal.sort=rite, genre=fantasy|gothic)
  matter: "{actor's} great rite"
  began: The rites had gone on since {begun}.
  first:
    headline: '{actor Begins|Begin} the Rites'
    deed: |
      {actor} began the rites {when} that are meant to {goal}. The chanting[ {place.at}] went on until dawn, and no animal for miles would settle.
      {actor.leader} made the first offering {when}, in a working that is meant to {goal}. Those who saw it say that the offering was accepted.
  more:
    headlines: |
      Something Answers {actor}
      {actor Finds|Find} the Missing Words
      Wells Turn Bitter After {actor's} Rite
    deed: |
      {actor} held a rite {when} to {goal}, and for the first time something answered. People a day's ride away woke at the same moment, and could not say why.
      {actor has|have} found the words that were missing from the rite to {goal}. {actor.leader} spoke them for the first time {when}, and every fire[ {place.at}] went out.
      {actor} completed one of the rites to {goal} {when}. Every well for miles has turned bitter, and the birds have gone.
  last:
    headlines: |
      One Rite Left for {actor}
      {actor} Ready for the Last Rite
    deed: |
      {actor needs|need} only one more rite to {goal}. The last but one was finished {when}, and the ground[ {place.at}] has not stopped trembling since.
      {chief} called all of {actor} together {when}, and told them that the time has come to {goal}. Everything that the last rite needs is ready.
    deadline: |
      Unless somebody stops {chief.him}, it will be done by {goal.due}.
      The night chosen is {goal.due}.
  stall:
    headlines: |
      No Answer for {actor}
      {actor's} Rite Broken Off
      {actor's} Rite Spoiled
    deed: |
      {actor} held a rite {when} to {goal}, and nothing answered. {chief has|have} let it be known that the next offering will be greater.
      A rite to {goal} broke off {when}, when one of {actor's} own lost nerve and ran. {chief} must begin it again.
      {actor} had everything ready {when} for a rite to {goal}, and the vessel that it needs was found cracked across. {chief believes|believe} that somebody got to it in the night.
  rout: &backlash
    headline: Rite Turns on {actor}
    deed: '(fight) {actor} tried to {goal} {when}, and lost control of the rite. Those who stood nearest did not get up again.'
  fail: *backlash
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', '{actor Completes|Complete} the Rite']
    deed: '{actor} {goal.did} {when}. The last rite ended at midnight[ {place.at}], and the shock was felt[ as far away as {actor.foe.seat}]. Nobody who has gone to look has come back.'
  hook:
    plan: |
      (kind=step) {actor} {actor:means|mean} to {goal}, and will hold a rite by {due}.
      (kind=climax) {actor} will hold the last rite by {due}, and {goal}.
    deed: |
      (side=against, craft=sneak|scout) {@hook.asks} to get into {other.seat}, and steal the vessel without which it cannot be done.
      (side=against, craft=magic|probe) {@hook.asks} to get near enough to hear the words, and break the rite at its height.
      (side=against) {@hook.asks} to find those who are to be offered up, and get them away.
    otherwise: (side=against, kind=climax) Once it is done, it cannot be undone.
  gossip.plan: |
    (kind=step|climax) Three people have gone missing on the road to {actor.seat}. {chief needs|need} more than that by {due.month}.
    (kind=step|climax) The children are all having the same dream, and it started when {actor} began those rites.

scenes.ward:
  for: (goal.sort=ward, genre=fantasy|gothic, !actor.inhuman)
  matter: "{actor's} work on {object}"
  began: The work began in {begun}.
  stakes: (unsaid, tone=gain, ground) If {chief.he succeeds|succeed}, {target} will be driven out.
  first:
    headline: ['* (goal.brief) {actor Sets|Set} Out to {goal}', '{actor Begins|Begin} a Great Working']
    deed: |
      {actor has|have} begun the work to {goal}[, under {@who actor.expert}]. The first working, {when}, held through the night, but {chief says|say} that matters are worse than anyone had feared.
      {actor.leader} has put all of {actor} to work to {goal}. {actor.leader.he} went to see the damage in person {when}, and came back looking ten years older.
  more:
    headlines: |
      {actor's} Working Holds
      {actor Finds|Find} the Old Words
      A Price Paid for {actor's} Work
    deed: |
      {actor is|are} a step nearer to {goal.doing}. The latest working, {when}, took a day and a night, and two of those who did it had to be carried home.
      {actor} found the old words {when} that are needed to {goal}. {chief has|have} tried them once, and they held.
      One of {actor's} elders gave her life {when}, willingly, to hold a working that was about to fail. {chief is|are} now much nearer to {goal.doing}, and will not speak of it.
  last:
    headline: ['One Working Left for {actor}', '{actor} Ready for the Last Working']
    deed: |
      {actor needs|need} only one more working to {goal}. The ground was made ready {when}, and it is being guarded day and night.
      {chief} announced {when} that {actor is|are} ready to {goal}. It will take everyone that {actor has|have}, and nobody can be spared to stand guard.
    deadline: |
      The attempt will be made by {goal.due}.
      {chief has|have} named {goal.due} as the day.
  stall:
    headlines: |
      {target Breaks|Break} Up {actor's} Working
      {actor's} Working Fails
      Tampering Spoils {actor's} Work
    deed: |
      {@troops target} attacked {actor}[ {place.at}] {when}, in the middle of a working that was meant to {goal}. {chief} got everyone away alive, but a month of preparation is lost.
      A working that was meant to {goal} came apart {when}, an hour after {actor} had finished it. {chief does|do} not know why.
      {actor} found {when} that the marks which were laid down to {goal} had been scraped away in the night. Only a handful of people knew where they were.
  rout: &broken
    headline: ['* (goal.brief) {actor Fails|Fail} to {goal}', 'Great Working Fails']
    deed: |
      (fight) {actor} tried to {goal} {when}, and {@men target} fell on the circle before the last words were said. The working broke, and {actor.leader} barely got away.
      (fight) {actor} tried to {goal} {when}, and the working turned on those who made it. {actor.leader} had to be dragged clear.
  fail: *broken
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', '{actor Completes|Complete} the Great Working']
    deed: '{actor} {goal.did} {when}. <The last working took from dusk until dawn, and the closing words were spoken as the sun came up|{actor.leader} collapsed as the last words were spoken, but the working held>.'
    transfer: '{former has|have} been driven from {lands}, and {faction keeps|keep} watch there now.'
  hook:
    plan: |
      (kind=step) {actor is|are} trying to {goal}, and the next working must be done by {due}.
      (kind=climax) {actor} will try to {goal} by {due}.
    deed: |
      (side=for, craft=fight|scout) {@hook.asks} to stand guard while it is done, and keep {faction.foe} away until dawn.
      (side=for, craft=magic|probe) {@hook.asks} to take the place of one in the circle who has fallen sick.
      (side=for, craft=sneak) {@hook.asks} to get back a relic that the working needs, which is now {faction.foe.seat.at}.
    otherwise: (side=for) If the working is broken off, it will turn on those who make it.
  gossip.plan: (kind=step|climax) {chief hasn't|haven't} told {actor} what it will really cost to {goal}. One of them isn't meant to walk away from it.

scenes.works:
  for: |
    (goal.sort=works|contact, !actor.inhuman)
    (goal.sort=build, genre=space, !actor.inhuman)
    (goal.sort=ward, !genre=fantasy|gothic, !actor.inhuman)
  matter: the work to {goal}
  began: The work began in {begun}.
  first:
    headline: ['* (goal.brief) Work Begins to {goal}', '{actor Sets|Set} to Work']
    deed: |
      * (ground) {actor} began work {when} to {goal}, with a party of {@builders} who had slipped past {target's} guards. {rival} still {rival:holds|hold} {ground.the}, and {rival:has|have} ordered them out.
      {actor} began work {when} to {goal}[, with {@who actor.expert} in charge]. {chief has|have} promised whatever it costs, and the first estimate is already more than {actor has|have}.
      {chief} called the best minds in {actor} together {when}, and asked whether it is possible to {goal}. They argued all day, and the answer was yes.
  more:
    headlines: |
      {actor's} Work Passes Its First Test
      Work Speeds Up for {actor}
      {actor Gets|Get} the Missing Part
    deed: |
      The work to {goal} passed its first real test {when}, with {chief} there to watch. Until then, few outside {actor} had believed that it could be done.
      {actor's} work to {goal} is weeks ahead of where anyone had expected. {chief} doubled the shifts {when}, and two workers have already died of it.[ {actor.foe has|have} begun offering money for the plans.]
      A sealed crate reached {actor} {when}, under guard, with a part in it that is needed to {goal} and that nobody here can make. {chief} will not say where it came from.
  last:
    headline: ['* (goal.brief) {actor} Almost Ready to {goal}', "{actor's} Work Nearly Done"]
    deed: |
      {actor is|are} almost ready to {goal}. The last great difficulty was solved {when}[, by {@who actor.expert}], and only the final trial is left.
      {chief} announced {when} that the work to {goal} is all but finished, and doubled the guard on it.
    deadline: |
      The day has been set for {goal.due}.
      {chief.he has|have} promised to finish by {goal.due}.
  stall:
    headlines: |
      {target Throws|Throw} Out {actor's} {@builders}
      {target Seizes|Seize} {actor's} Supplies
      {actor's} {@builders} Arrested
      Flaw Found in {actor's} Work
      {actor's} Supplies Go Missing
    deed: |
      (ground) {actor's} work to {goal} has stopped. {@troops target} turned the {@builders} out of {ground.the} {when}, and {chief has|have} sworn to send them back.
      (ground) {target} stopped {actor's} supply convoy on its way to {ground} {when}, and impounded every tool in it. The work to {goal} is at a standstill, and {rival} will not even discuss it.
      (ground) {target} locked up three of {actor's} {@builders} as spies {when}. {chief says|say} that the work to {goal} cannot go on without them.
      (!ground) A flaw came to light {when} in {actor's} work to {goal}, and weeks of it must be done again. {chief wants|want} to know whether it was an accident.
      (!target) {actor's} work to {goal} stopped {when}, when a load of materials failed to arrive. {chief has|have} sent people out to learn what became of it.
  rout:
    headline: Accident Wrecks {actor's} Work
    deed: (fight) Fire broke out {when} in the midst of {actor's} work to {goal}. Several people were hurt, and months of labor are lost.
  fail:
    headline: ['* (goal.brief) {actor Fails|Fail} to {goal}', "{actor's} Work Fails Its Trial"]
    deed: '(fight) {actor} tried to {goal} {when}, before a crowd. For a few moments it seemed to work. Then the main structure tore loose and killed four of the crew, and months of work burned while {actor.leader} stood and watched.'
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', "{actor's} Work Is Done"]
    deed: '{actor} {goal.did} {when}. {actor.leader} stood by through the final trial, and it was a full minute before anyone dared to cheer.'
  hook:
    plan: |
      (kind=step) {actor is|are} working to {goal}, and will run a crucial test by {due}.
      (kind=step) {actor's} work to {goal} will pass the point of no return by {due}.
      (kind=climax) {actor} will try to {goal} by {due}.
    deed: |
      (side=for) {@hook.asks} to fetch the one part that is missing, which is now {faction.foe.seat.at}.
      (side=for) {chief suspects|suspect} that one of the workers is in the pay of {faction.foe}, and {chief:wants|want} {@hook.hands} to find out which.
      (side=against) {@hook.asks} to steal the only copy of the plans from {other.seat}.
      (side=against, craft=tech|sneak|magic) {@hook.asks} to get in among the workers, and spoil the work so that it looks like an accident.
      (side=against, craft=talk|probe) {@hook.asks} to talk {other.expert} into walking out, since nobody else understands the work.
    otherwise: |
      (side=for) One fault on the day would wreck everything.
      (side=against) If {other succeeds|succeed}, {faction} will never be able to stand up to {other.head} again.
  gossip.plan: (kind=step|climax, goal.sort=works) My brother's with {actor}, and he says that if they try to {goal} it'll kill the lot of them. {chief has|have} been told, and won't listen.

scenes.masonry:
  for: (goal.sort=build, genre=fantasy|gothic, !actor.inhuman)
  matter: the work to {goal}
  began: The first stone was laid in {begun}.
  first:
    headline: ['* (goal.brief) Work Begins to {goal}', '{actor Sets|Set} to Work']
    deed: '{actor has|have} begun to {goal}. {chief} marked out the ground {when}, with money in hand for about a tenth of it.'
  more:
    headlines: |
      {actor Finds|Find} a Benefactor
      {actor's} Work Rises
      Timber for {actor}
    deed: |
      A stranger left a chest of silver with {actor} {when}, and a note that it is to be used to {goal}. {chief has|have} hired forty more hands, and would very much like to know who sent it.
      {actor's} work to {goal} is now half done. People who had laughed at it came {when} with their own carts, and hauled for a day without pay.
      {actor} got the timber {when} that is needed to {goal}, after {chief} went to the owner in person and refused to leave.
  last:
    headline: "{actor's} Work Nearly Done"
    deed: "{actor's} work to {goal} is all but finished. The last great beam went up {when}, and {chief has|have} set a night watch against fire."
    deadline: It is to be ready by {goal.due}.
  stall:
    headlines: |
      {actor's} Builders Walk Off
      {target Stops|Stop} {actor's} Work
    deed: |
      The builders whom {actor} had hired to {goal} walked off {when}, after a month without pay. {chief has|have} begun selling things to get them back.
      {target} stopped {actor's} carts on the road {when}, and turned every one of them back. The work to {goal} is at a standstill.
  rout: &fallen-in
    headline: "{actor's} Work Falls In"
    deed: (fight) The scaffolding came down {when} on {actor's} work to {goal}, and took a season's labor with it. {chief has|have} been shown a rope that was cut half through.
  fail: *fallen-in
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', "{actor's} Work Is Done"]
    deed: '{actor} finished the work to {goal} {when}. {chief} read out the name of everyone who had helped, and it took until dark.'
  hook:
    plan: (kind=step|climax) {actor is|are} working to {goal}, and the builders' wages must arrive by {due}.
    deed: |
      (side=for) {@hook.asks} to bring the chest in, since the last one was taken on the road.
      (side=against) {@hook.asks} to see that they do not.
    otherwise: (side=for) Otherwise the builders will leave, and take their tools with them.

scenes.development:
  for: (goal.sort=build, genre=modern, object)
  matter: the plan for {object}
  began: The plans were filed in {begun}.
  first:
    headline: '{actor Unveils|Unveil} Plans'
    deed: '{chief} showed off a model of {object} {when}, to a room full of investors. {actor does|do} not yet have the permits[, and {rival has|have} sworn to keep it that way].'
  more:
    headlines: |
      {actor Gets|Get} the Permit
      {actor Breaks|Break} Ground
    deed: |
      {actor} got the permit for {object} {when}, at a hearing that had been moved to seven in the morning. Nobody who meant to object was told.
      {actor} broke ground for {object} {when}, behind a ten-foot fence.[ {@men target} stood outside it all day, taking down license plates.]
  last:
    headline: "{actor's} Project Nearly Done"
    deed: "{actor's} contractors have all but finished {object}. The last inspection was passed {when}, by an inspector who never got out of the car."
    deadline: The opening is set for {goal.due}.
  stall:
    headlines: |
      {target Shuts|Shut} Down {actor's} Site
      Judge Halts {actor's} Project
    deed: |
      {@troops target} turned back every truck at the site where {actor wants|want} to {goal} {when}. {chief is|are} losing a fortune each day that it goes on.
      A judge stopped {actor's} plans for {object} {when}, after old bones turned up in the soil survey. {chief believes|believe} that they were planted.
  rout: &collapsed
    headline: Collapse at {actor's} Site
    deed: Part of {actor's} new building work collapsed {when}, and the concrete turned out to be half sand. The investors in {object} want their money back.
  fail: *collapsed
  win:
    headline: '{actor Cuts|Cut} the Ribbon'
    deed: '{actor} opened {object} {when}, with a band and a line of police. Nobody who used to live or work there was invited.'
  hook:
    plan: (kind=step|climax) {actor means|mean} to {goal}, and {actor:needs|need} one more signature by {due}.
    deed: |
      (side=against) {@hook.asks} to get proof that the official who is to sign has been paid.
      (side=for) {@hook.asks} to find out why the official who is to sign has gone into hiding.
    otherwise: |
      (side=against) Once it is signed, the bulldozers move in.
      (side=for) Without it, the investors walk.

scenes.delving:
  for: (goal.sort=delve, object, !actor.inhuman)
  matter: the digging at {object}
  began: The digging began in {begun}.
  first:
    headline: '{actor Starts|Start} Digging'
    deed: '{actor} broke through the outer door of {object} {when}[, in defiance of {target}]. There is a second door behind it, and that one was barred from the outside.'
  more:
    headlines: |
      {actor Goes|Go} Deeper
      Warning Found in {object}
      Strange Finds in {object}
    deed: |
      {actor} cleared the way to the next level of {object} {when}, and found the bones of the last people who tried. {chief has|have} doubled the pay.
      {actor's} diggers uncovered writing on a wall of {object} {when}. {chief} had it copied, and then had the wall broken up before anyone else could read it.
      {actor's} diggers brought the first finds out of {object} {when}. {chief} had them crated unseen, and the men who carried them have been sent away.
  last:
    headline: '{actor Reaches|Reach} the Last Door'
    deed: '{actor} reached the last door of {object} {when}. Those who have put an ear to it will not go down again.'
    deadline: '{chief means|mean} to have it open by {goal.due}.'
  stall:
    headlines: |
      {target Drives|Drive} Off {actor's} Diggers
      Roof Falls In on {actor's} Diggers
    deed: |
      {@troops target} drove {actor's} diggers away from {object} {when}, and filled in the shaft. {chief has|have} sworn to send them back with guards.
      A roof came down in {object} {when}, and buried a month of {actor's} work. The diggers say that the props had been cut.
  rout: &woken
    headline: Disaster in {object}
    deed: (fight) {actor's} diggers broke into a new part of {object} {when}, and something there killed six of them. The rest ran, and {chief} cannot get anyone to go back for the bodies.
  fail: *woken
  win:
    headline: '{actor} {goal.does}'
    deed: '{actor} {goal.did} {when}. {chief} went in first, and when {chief.he} came out again, had a guard put on the door. Nobody else has been told what is down there.'
  hook:
    plan: (kind=step|climax) {actor is|are} digging into {object}, and {actor:expects|expect} to break through by {due}.
    deed: |
      (side=for) {@hook.asks} to go in ahead of the diggers, and deal with whatever is waiting.
      (side=against) {@hook.asks} to get in by another way, and bring out what is there before {other} can.
    otherwise: (side=against) It was shut up for a reason.

scenes.cure:
  for: (goal.sort=cure, object, !actor.inhuman)
  matter: the search for {object}
  began: The work began in {begun}.
  first:
    headline: First Hope of a Cure
    deed: '{actor is|are} working on {object}, and {when} found a patient who had recovered without help. {chief has|have} put all other work aside to learn why.'
  more:
    headlines: |
      {actor's} Treatment Shows Promise
      {chief Tries|Try} the Cure in Person
    deed: |
      {actor} tried a new treatment on twenty of the sick, and {when} twelve of them were sitting up. It is not yet {object}, but there is already a line at the door.
      {actor.leader} took the first dose in person {when}, since nobody else could be asked to risk it. {actor is|are} now a long step nearer to {object}.
  last:
    headline: '{actor} Close to a Cure'
    deed: '{actor} began the last trial of {object} {when}. There is only enough for one ward, and the places were drawn by lot.'
    deadline: '{chief} will know by {goal.due}.'
  stall:
    headlines: |
      {actor's} Patients Relapse
      {actor Runs|Run} Out of Supplies
    deed: |
      The patients on whom {actor} had pinned the hope of {object} relapsed {when}, all in one night. {chief} must begin again.
      {actor's} work on {object} stopped {when}, for want of one ingredient. Somebody has bought up the whole supply.
  rout: &fatal
    headline: "{actor's} Cure Fails"
    deed: '{actor} tried what was meant to be {object} {when}, and nine patients died of it. {actor.leader} told the families in person.'
  fail: *fatal
  win:
    headline: '{actor Finds|Find} the Cure'
    deed: '{actor has|have} found {object}. The first patients walked home {when}, and {chief} must now decide who is to be treated next.'
  hook:
    plan: (kind=step|climax) {actor is|are} working on {object}, but the work will stop by {due} for want of one ingredient.
    deed: (side=for) {@hook.asks} to get it out of {faction.foe.seat}, where it is being hoarded.
    otherwise: (side=for) Every week of delay is counted in lives.

scenes.search:
  for: (goal.sort=search, object, !actor.inhuman)
  matter: the search for {object}
  began: The search began in {begun}.
  first:
    headlines: |
      {actor Hunts|Hunt} for {object}
      {actor Offers|Offer} a Reward
    deed: |
      {actor has|have} sent searchers out after {object}, and {when} they found the first trace. {chief} will not say where, for fear of being beaten to it.
      {actor} offered a fortune {when} for word of {object}. Most of those who came forward were liars, but {chief} kept one of them behind and had the doors locked.
  more:
    headlines: |
      A Clue to {object}
      A Clue to {object}
      {actor Narrows|Narrow} the Search
    deed: |
      {actor's} searchers came home {when} with part of a map, which shows where {object was|were} last taken. Somebody else has the other part.
      {actor} found a witness {when} who has seen {object}, and is willing to act as guide. {chief has|have} the witness under guard day and night.
      {actor} broke the cipher of an old diary {when}, whose writer once had {object} in keeping. It names three hiding places, and {chief has|have} sent a party to each.
  last:
    headline: '{actor Knows|Know} Where to Find {object}'
    deed: '{actor has|have} learned where {object is|are}. Word reached {chief} {when}, and only a handful of people have been told the place.'
    deadline: A party will set out by {goal.due}.
  stall:
    headline: Trail of {object} Goes Cold
    deed: |
      {actor's} search for {object} ended {when} at a hiding place that had already been emptied. Whoever got there first left no name.
      The guide who was to lead {actor} to {object} was found dead {when}, in a locked room. {chief} now {chief:knows|know} that somebody else is on the same trail.
  rout: &vanished
    headline: Search for {object} Ends in Disaster
    deed: (fight) The party that {actor} sent after {object} was ambushed {when}. The survivors came back with nothing, and cannot say who attacked them.
  fail: *vanished
  win:
    headline: '{actor Finds|Find} {object}'
    deed: '{actor has|have} found {object}. The searchers came home[ to {actor.seat}] {when}, fewer than had set out, and {actor.leader} met them at the gate.'
  hook:
    plan: (kind=step|climax) A stranger has offered to sell {actor} the whereabouts of {object}, and will wait only until {due}.
    deed: (side=for) {@hook.asks} to take the money to the meeting, and make sure that the stranger is not working for {faction.foe}.
    otherwise: (side=for) After that, the secret goes to the next bidder.

scenes.study:
  for: (goal.sort=study, !actor.inhuman)
  matter: "{actor's} research"
  began: The work began in {begun}.
  first:
    headline: First Results for {actor}
    deed: '{actor has|have} set out to {goal}, and the first samples came back {when}. They were so striking that {chief has|have} put all other work aside.'
  more:
    headlines: |
      {actor's} Results Hold Up
      A Lucky Accident for {actor}
    deed: |
      {actor} repeated the key trial {when}, before outside witnesses, and got the same result. Few people still laugh at {chief's} plan to {goal}.
      An assistant's mistake gave {actor} a result {when} that nobody had thought to look for. {chief thinks|think} that it has saved a year in the effort to {goal}.
  last:
    headline: '{actor} on the Brink of Discovery'
    deed: '{actor needs|need} only one more trial to {goal}. {chief} saw the latest results {when}, and had them locked away.'
    deadline: An announcement is promised by {goal.due}.
  stall:
    headline: "Doubt Cast on {actor's} Work"
    deed: |
      {actor's} latest attempt to {goal} proved nothing. The samples were found to be spoiled {when}, and {chief has|have} not ruled out tampering.
      {actor} lost a month's records {when}, in the midst of the effort to {goal}. The only copy has gone too.
  rout: &refuted
    headline: "{actor's} Great Trial Fails"
    deed: '{actor} set out {when} to {goal} before an invited audience, and the trial failed in front of them all.'
  fail: *refuted
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', 'Triumph for {actor}']
    deed: '{actor has|have} managed to {goal}. {chief} laid the results before the public {when}, and nobody has been able to fault them.'

scenes.theft:
  for: (goal.sort=theft, object, !actor.inhuman)
  matter: the plot to steal {object}
  began: '{chief} had been planning it since {begun}.'
  first:
    headlines: |
      {actor Has|Have} an Eye on {object}
      {actor Picks|Pick} a Crew
    deed: |
      {actor means|mean} to {goal}, and {actor:has|have} been watching the guards for weeks. One of the watchers was spotted {when}, and the notes have already reached {chief}.
      {chief} began picking people {when} for a job that {actor} will not name. All of them have been asking questions about {object}.
  more:
    headlines: |
      {actor Buys|Buy} a Friend Inside
      {actor Gets|Get} the Plans
    deed: |
      One of those who guard {object} has been bought by {actor}. The money was found in the guardroom {when}, and nobody there will own to it.
      {actor} bought a set of plans {when} from a builder who was never paid. They show a way to {object} that the guards do not know about.
  last:
    headline: '{actor} Ready to Strike'
    deed: |
      {actor} held a full rehearsal {when} of the plan to {goal}. It went without a hitch, and {chief has|have} picked the crew.
      {actor has|have} got someone onto the night watch, and {when} that someone sent word that the way is clear. {chief is|are} ready to {goal}.
    deadline: The attempt is expected by {goal.due}.
  stall:
    headlines: |
      {actor's} Inside Man Caught
      {actor} Scared Off
      {actor's} Crew Falls Out
    deed: |
      A guard whom {actor} had bought was caught {when}, and told all that he knew of the plan to {goal}. The locks have been changed, and the guard has not been seen since.
      {actor} sent scouts {when} to look for a way to {goal}, and they found the guard doubled. {chief is|are} now asking which of the crew has been talking.
      The crew that {actor} had picked to {goal} fell out over the shares {when}, and two of them have disappeared with the plans. {chief wants|want} them found before they talk.
  rout: &alarm
    headline: ['* (goal.brief) {actor Fails|Fail} to {goal}', "{actor's} Raid Fails"]
    deed: '(fight) {actor} tried to {goal} {when}, and got past the outer guard before somebody raised the alarm. The raiders had to fight their way out, and came home with nothing.'
  fail: *alarm
  win:
    headline: ['* (goal.brief) {actor} {goal.does}', '{actor Pulls|Pull} It Off']
    deed: '{actor} made off with {object} {when}. The raiders went in during the change of the watch, and were long gone before the alarm was raised.'
  hook:
    plan: (kind=step|climax) {actor means|mean} to {goal}, and {actor:has|have} until {due} to get ready.
    deed: |
      (side=for, craft=sneak|tech) {@hook.asks} to deal with the locks and the alarms, for a share.
      (side=for, craft=talk|probe) {@hook.asks} to pose as an inspector, and come back with the hours of the watch.
      (side=for, craft=scout|fight) {@hook.asks} to draw off the guards on the night, for a share.
      (side=against) {@hook.asks} to get hired for the crew, and give the signal when they are all inside.
    otherwise: (side=for) Anyone who is caught will be left behind.

# Any goal that comes to a head a second time.
scenes.again:
  for: (goal.repulsed)
  last:
    headlines: |
      {actor} Ready to Try Again
      {actor} Reinforced {ground.at}
    deed: |
      (!actor.inhuman) {chief} turned out everyone who was blamed for the failure {tried}, and {when} made their replacements swear in public that they would {goal}.
      (goal.sort=take|sack|breach) {actor} brought fresh forces up to {ground} {when}, more than were beaten {tried}, and {target has|have} had no time to recover.
  fail:
    headline: ['* (goal.brief) {actor Fails|Fail} Again to {goal}', '{actor Fails|Fail} Again']
    deed: |
      {actor} made a second attempt to {goal} {when}, and {target} had learned from the first. It was all over in an hour, and {chief} had got no further than {tried}.
      (!target) {actor} made a second attempt to {goal} {when}, and it failed at the very point where it had failed {tried}. {actor.leader} has not been seen outdoors since.
