# These conflicts are fought with words, filings and favors. Nobody fires a shot.
fate.conflict:
  opened:
    headline: |
      {actor Goes|Go} Public Against {target}
      {actor Opens|Open} a File on {target}
      {actor Serves|Serve} Notice on {target}
      Gloves Off Between {actor} and {target}
      {actor Takes|Take} On {target}
      {target} in the Sights of {actor}
    deed: |
      {actor} bought a nightly slot on the open channel {when}, and announced that the subject will be {target} until further notice.
      {actor} filed a complaint of {@dozens} pages against {target}[ at {place}] {when}, marked "Part One."
      Posters against {target} went up in every airlock[ at {place}] {when}, where people have nothing to do but read. {actor} signed them.
      {actor} opened a desk[ at {place}] {when} for anyone with a story about {target}, and promised to use them all.
      {actor} told a packed canteen[ at {place}] {when} that the lane would be better off without {target}, and that {actor.they means|mean} to prove it.
      {actor} served notice on {target} {when} that no permit, claim or contract will go uncontested from now on.
      {actor} put pickets outside the offices of {target}[ at {place}] {when}, on a roster that runs through {next-month}.
      {actor} hired {@few} lawyers and a printer {when}, and gave them one job: {target}.
    detail: |
      Both sides have been buying up airtime.
      {target has|have} told staff not to talk to the wire. Several called to tell us so.
      The tribunal has cleared a shelf.
      {actor.leader} expects it to take months, and has packed accordingly.
      {target.leader} was handed the news at dinner, and finished dinner.
      Bars have begun posting which side they serve.
      Nobody has drawn anything but a pen so far.
      The print shop has taken on a night shift.
  ended:
    headline: |
      {actor} and {target} Sign Off
      Quarrel of {actor} and {target} Runs Out of Air
      No Winner Between {actor} and {target}
    deed: |
      The quarrel between {actor} and {target} lapsed {when}, when neither side renewed its airtime.
      The case of {actor} against {target} was called {when}. Nobody came, and it was struck from the list.
      {actor} and {target} let their dispute drop {when}, with no winner. The posters have been covered by an ad for noodles.
    detail: |
      Each side pays its own costs.

fate.attack:
  # What was alleged. Each follows "of".
  charge: |
    <selling used air filters as new|watering the fuel|shorting the air in the cheap bunks>
    <forging safety tags|ignoring a mayday|carrying lifeboats that are painted on>
    <keeping two sets of manifests|rigging the cargo scales|billing dead men for air>
    <dumping scrap in the approach lane|skimming the widows' fund|reading other people's mail>
    <docking pay for time spent in airlocks|paying off the hull inspector|jumping the line for berths for cash>
  # Where it was said.
  forum: <on the open channel|before the port tribunal|at a packed dock meeting|in a leaflet left on every bunk|over the canteen loudspeakers|in a letter to every shipper on the lane>
  repelled:
    headline: |
      Charges Bounce Off {target}
      {actor Fails|Fail} to Dent {target}
      Docks Shrug at {actor}
      No Case Against {target}
      {actor Transmits|Transmit}, Nobody Receives
      {target} Not Even Scratched
      {actor Fires|Fire} a Blank at {target}
    deed: |
      {actor} accused {target} {when} of {@charge}. {target} produced the logs, and that was that.
      {actor} went after {target} {@forum} {when}. The general response was that everybody does it.
      {actor} promised a witness against {target} {when}. Under questioning, he turned out to be thinking of some other outfit.
      {actor} charged {target} {when} with {@charge}. An inspector went to look, and came back with nothing but compliments.
      {actor} spoke against {target} for {@few} hours {@forum-spoken} {when}, and changed no minds.
      {actor} released photographs {when} meant to finish {target}. They show a crate.
      A petition by {actor} against {target} closed {when} with {@some} names on it, most of them staff.
      {actor} called for a boycott of {target} {when}. It lasted until people needed something.
    forum-spoken: <on the open channel|before the port tribunal|at a dock meeting>
    detail: |
      {target} did not trouble to send a lawyer.
      {target.leader} has asked for a copy, to frame.
      Business for {target} was, if anything, up.
      {actor says|say} that there is more to come, and had better be right.
      The wire received no letters on the subject.
      {actor.leader} blames the timing.
      It was forgotten by the next shift.
      The whole effort cost {actor} about a week of fuel.
  shaken:
    headline: |
      {actor Rattles|Rattle} {target}
      {target} on the Defensive
      {actor Turns|Turn} Up the Heat on {target}
      Rough Week for {target}
      {target Scrambles|Scramble} to Answer {actor}
      {actor Lands|Land} One on {target}
      Awkward Questions for {target}
    deed: |
      {actor} accused {target} {when} of {@charge}. The denial took {@few} days, and people noticed.
      {actor} laid into {target} {@forum} {when}, with dates and berth numbers. {target} had no answer ready.
      {actor} produced a former bookkeeper of {target} {when}, who talked for an hour about {@charge}.
      {actor} played a recording {when} in which an officer of {target} appears to joke about {@charge}. Nobody else laughed.
      {actor} put ten questions to {target} {@forum} {when}. {target} answered six.
      {actor} got inspectors sent in on {target}[ at {place}] {when}, on suspicion of {@charge}. Work stopped for two days.
      {actor} published what the officers of {target} spend on lunch {when}, next to what the crews are paid.
      {actor} brought {@some} unhappy customers of {target} to a hearing[ at {place}] {when}, and let them talk.
    detail: |
      It will blow over, but it has not yet.
      {target has|have} issued a statement, and then a correction.
      The switchboard of {target} was jammed for a shift.
      {target.leader} has canceled a trip.
      Staff of {target} are wearing their jackets inside out on the shuttle.
      No rule has been shown to be broken. That has not helped.
      No customers have left, though several have asked about notice periods.
      A shredder was delivered to {target} the next morning.
  hurt:
    headline: |
      {actor Holes|Hole} {target}
      {actor Makes|Make} It Stick to {target}
      Real Damage to {target}
      (topic=scandal) Scandal Breaks Over {target}
      (topic=scandal) {actor Has|Have} Proof Against {target}
      (topic=desertion) Crews Walk Out on {target}
      (topic=desertion) {actor Empties|Empty} the Bunks of {target}
      (topic=debt) Lenders Close In on {target}
      (topic=debt) {actor Wrecks|Wreck} the Credit of {target}
      (topic=discord) {actor Splits|Split} {target}
      (topic=discord) Infighting Grips {target}
    deed: |
      (topic=scandal) {actor} accused {target} {when} of {@charge}, and had the paperwork. The name of {target} is now a joke in every port.
      (topic=scandal) {actor} read the private mail of {target} on the open channel {when}. It concerned {@charge}, and it will not be lived down.
      (topic=scandal) {actor} put a witness on the stand {when} who tied {target} to {@charge}. The scandal has outrun the mail.
      (topic=desertion) {actor} showed the crews of {target} {when} what their own safety reports say. {@dozens} have quit so far.
      (topic=desertion) {actor} accused {target} {when} of {@charge}. The staff believed it, and a whole shift turned in its badges.
      (topic=desertion) {actor} named everyone who works for {target} {@forum} {when}, and asked if they were proud. Many have since left.
      (topic=debt) {actor} sent the real accounts of {target} to the banks {when}. The loans were called the same day.
      (topic=debt) {actor} got {target} fined {when} for {@charge}. {target} had to borrow to pay, and on bad terms.
      (topic=debt) {actor} said {@forum} {when} that {target} could not pay {target.their} bills. Every creditor called at once, and now it is true.
      (topic=discord) {actor} published {when} what the officers of {target} say about one another. They have stopped sharing a table.
      (topic=discord) {actor} revealed {when} that {target pays|pay} the day shift more than the night shift. The two are no longer speaking.
      (topic=discord) {actor} accused {target} {when} of {@charge}, and thanked a source inside. The hunt for the source has split {target} down the middle.
      (!topic=scandal|desertion|debt|discord) {actor} accused {target} {when} of {@charge}, and the charge has stuck.
    detail: |
      This one will not buff out.
      {target.leader} has been using the freight elevator.
      {actor says|say} that there is a second folder.
      Old friends of {target} are describing themselves as acquaintances.
      Nobody expects {target} to be over it by {next-month}.
      {actor.leader} took no questions, having no need to.
      The story has gone out with every ship since.

fate.scheme:
  worked:
    headline: |
      {actor Gets|Get} a Line on {target}
      {actor Has|Have} a Hold on {target}
      {target} Outflanked by {actor}
      (topic=contacts|rapport) {actor Gets|Get} Between {target} and {target.their} Friends
      (topic=contacts|rapport) {actor Works|Work} the Address Book of {target}
      (topic=deceive) {actor Plays|Play} {target} False
      (topic=deceive) False Signals From {actor} Hurt {target}
      (topic=investigate) {actor Digs|Dig} Into {target}
      (topic=investigate) {actor Has|Have} Something on {target}
      (topic=resources) {actor Buys|Buy} a Grip on {target}
      (topic=resources) Money From {actor} Gets Inside {target}
    deed: |
      (topic=contacts|rapport) {actor} took the <fuel supplier|shipping agent|banker> of {target} to dinner {when}. {target has|have} been getting slower service since.
      (topic=contacts|rapport) {actor} made friends in traffic control {when}, and ships of {target} now wait a long time for a berth.
      (topic=contacts|rapport) {@few} old allies of {target} were seen leaving the offices of {actor} {when}, by separate hatches.
      (topic=deceive) {actor} started a story {when} that the ships of {target} have <hull rot|lice|no insurance>. It is false, and everybody has heard it.
      (topic=deceive) A memo on the letterhead of {target}, announcing <pay cuts|layoffs|a charge for showers>, went around {when}. {actor} wrote it, and it is still believed.
      (topic=deceive) {actor} let {target} intercept a false schedule {when}, and {target has|have} been planning around it ever since.
      (topic=investigate) {actor} bought a year of the trash of {target} from the recycler {when}, and found something worth keeping.
      (topic=investigate) {actor} checked the fuel receipts of {target} against the flight plans {when}. There are {@some} trips unaccounted for.
      (topic=investigate) {actor} tracked down a former <purser|pilot|medic> of {target} {when}, and now {actor:has|have} a signed statement in a safe.
      (topic=resources) {actor} began paying a second wage to the <mail clerk|night dispatcher|radio operator> of {target} {when}.
      (topic=resources) {actor} bought up the bar tabs of the officers of {target} {when}, and {actor:has|have} not asked for the money. Yet.
      (topic=resources) The inspector assigned to {target} got new quarters {when}, with a window, courtesy of {actor}.
      (topic=bureaucracy) {actor} got a seat {when} on the panel that renews the licenses of {target}.
      (topic=technology) {actor} found the private frequency of {target} {when}, and {actor:has|have} someone listening in shifts.
      (topic=provoke) {actor} needled an officer of {target} into saying something unwise {when}, and kept the recording.
      (!topic=contacts|rapport|deceive|investigate|resources) {actor} found a weak seam in {target} {when}, and {actor:has|have} a thumb on it.
      (topic=contacts|rapport) {actor} got onto the bowling team of the harbormaster {when}. {target} used to have that place.
      (topic=deceive) {actor} had a man with a clipboard measure the premises of {target} {when}. Everyone now believes that the place is for sale.
      (topic=investigate) {actor} had a container of {target} weighed {when}. It is {@few} tons heavier than its papers.
      (topic=resources) {actor} bought the firm that services the air plant of {target} {when}, and sent a card to say so.
    detail: |
      {actor is|are} in no hurry to cash it in.
      {target.leader} has started holding meetings in the pump room, for the noise.
      None of it is against port regulations, which were not written with this in mind.
      It will matter the next time the two disagree.
      {actor.leader} professes to know nothing about it, cheerfully.
      {target has|have} yet to work out how much it will cost.
      Everyone on the docks knew by the second bell.
  foiled:
    headline: |
      {target Spots|Spot} {actor} Coming
      {actor} Caught Fishing
      No Way In to {target}
      {actor Gets|Get} Nothing on {target}
      Quiet Move by {actor} Gets Loud
    deed: |
      (topic=contacts|rapport) {actor} sounded out the friends of {target} {when}. Each of them called {target} straight afterward.
      (topic=contacts|rapport) {actor} threw a party for the suppliers of {target} {when}. They came, ate and stayed loyal.
      (topic=deceive) {actor} circulated a forged memo from {target} {when}. It was too well spelled to fool anyone.
      (topic=deceive) A rumor that {actor} started about {target} {when} went once around the docks and came back as a rumor about {actor}.
      (topic=investigate) {actor} finished going through {@some} years of the manifests of {target} {when}. They add up.
      (topic=investigate) An investigator for {actor} was found in an air duct of {target} {when}, and had to be greased out.
      (topic=resources) {actor} slipped an envelope to a clerk of {target} {when}, and got a receipt.
      (topic=resources) {actor} tried to buy a dispatcher of {target} {when}. She used the offer to get a raise.
      (!topic=contacts|rapport|deceive|investigate|resources) {actor} went looking for a hold over {target} {when}, and found every hatch dogged.
      (!topic=contacts|rapport|deceive|investigate|resources) {target} got wind {when} of a quiet move by {actor}, and it went no further.
      (topic=contacts|rapport) {actor} spent a month cultivating a close friend of {target}, and learned {when} that the two have not spoken in years.
      (topic=deceive) {actor} fed {target} a false tip {when}. Nobody there checks messages.
      (topic=investigate) {actor} had a courier of {target} followed all day {when}, to a dentist and back.
      (topic=investigate) A microphone that {actor} planted on {target} was recovered {when}, with {@dozens} hours of a fan.
      (topic=resources) Money that {actor} left for a guard of {target} was handed in {when}, and has gone to the widows' fund.
      (topic=resources) {actor} offered a foreman of {target} a cabin with a window {when}. He does not like looking out.
    detail: |
      {target has|have} changed the codes anyway.
      {actor} put it down to an overeager junior.

fate.prepare.ready:
  headline: |
    {actor Stocks|Stock} Up
    {actor Runs|Run} the Checklist
    {actor} Getting Ready for Something
    (topic=contacts|rapport) {actor Makes|Make} the Rounds
    (topic=education|investigate) {actor Does|Do} the Homework
    (topic=resources) {actor Builds|Build} a Reserve
    (topic=technology) Something New in the Shop of {actor}
  deed: |
    (topic=contacts|rapport) {actor} stood a round for the whole of <traffic control|the customs shed|the pilots' hall>[ at {place}] {when}, and {actor:has|have} friends there now.
    (topic=contacts|rapport) {actor} carried the mail free for {@some} small outposts {when}, and {actor:has|have} a friend at each.
    (topic=contacts|rapport) {actor} found a job {when} for the nephew of <a tribunal clerk|the harbormaster|a bank manager>. It will be remembered.
    (topic=education|investigate) {actor} finished reading the port regulations {when}, all {@some} volumes, and marked several pages.
    (topic=education|investigate) {actor} completed a survey {when} of who ships what on the lane, and who owes whom for it.
    (topic=education|investigate) {actor} put {@dozens} staff through a course in <salvage law|bookkeeping|tribunal procedure> {when}. Most passed.
    (topic=resources) {actor} sold off {@few} spare hulls {when}, and put the money where it can be reached in a hurry.
    (topic=resources) {actor} topped off every tank and paid every bill ahead[ at {place}] {when}, like someone expecting a long month.
    (topic=resources) {actor} opened a second bank account {when}, labeled "contingencies," and it is not small.
    (topic=technology) The workshop of {actor} tested something under a tarp[ at {place}] {when}. There was a hum, and then applause.
    (topic=technology) {actor} put up a new antenna[ at {place}] {when}, and now {actor:gets|get} the news {@some} minutes before anyone else.
    (topic=technology) Mechanics of {actor} finished rebuilding {@craft} {when}. It looks the same, and is twice as fast.
    (topic=bureaucracy) {actor} filed {@dozens} permits in advance {when}, with the dates left blank.
    (!topic=contacts|rapport|education|investigate|resources|technology) {actor} spent {month} on drills and spares, and reported ready {when}. For what was not stated.
  detail: |
    {actor.leader} calls it routine.
    The neighbors have taken note.
fate.overcome.cleared:
  headline: |
    {actor Works|Work} Loose
    {actor} in the Clear
    {actor Patches|Patch} the Leak
    One Less Problem for {actor}
  deed: |
    * {actor} found out {when} what {target} had been holding over {actor.them}, and made it worthless by announcing it first.
    * {actor} changed codes, locks and two clerks {when}, and {target} no longer {target:has|have} a way in.
    * {actor} got out from under {target} {when}, after a week of calls and one expensive lunch.
    {actor} cleared a long-standing snag[ at {place}] {when}, by finding the one clerk who could sign for it.
    {actor} got a nagging problem off the books {when}, with overtime and tape.
  detail: |
    Normal service has resumed.

fate.heal:
  helped:
    headline: |
      {actor Gives|Give} {target} a Tow
      {actor Stands|Stand} By {target}
      {target Gets|Get} a Hand From {actor}
    deed: |
      (topic=scandal) {actor} vouched for {target} on the open channel {when}, and people have begun to let the scandal go.
      (topic=desertion) {actor} lent {target} {@dozens} hands {when}, to fill the shifts left empty by those who quit.
      (topic=debt) {actor} cosigned for {target} {when}, and the collectors have moved out of the lobby.
      (topic=discord) {actor} shut the feuding officers of {target} in one shuttle {when}, and flew it in circles until they were speaking.
      (!topic=scandal|desertion|debt|discord) {actor} sent people and spares to {target} {when}, and the recovery has begun.
    detail: |
      No bill has been sent. That does not mean that none is being kept.
      It will be a while before {target is|are} back to full pressure.
      {target.leader} said thank you, and it was logged.
  recovering:
    headline: |
      {actor Starts|Start} Repairs
      Pressure Rising Again for {actor}
      {actor} Past the Worst
    deed: |
      (topic=scandal) {actor} fired a deputy and repainted the lobby {when}. The scandal has begun to fade.
      (topic=scandal) {actor} opened {actor.their} logs to the public {when}. They are so dull that the talk is dying down.
      (topic=desertion) {actor} offered old hands their jobs back {when}, no questions asked, and the first {@some} have clocked in.
      (topic=desertion) {actor} filled a whole shift {when}, for the first time since the walkouts.
      (topic=debt) {actor} got {actor.their} lenders to agree to installments {when}, and paid the first.
      (topic=debt) {actor} sold the executive shuttle {when}, and {actor:has|have} begun paying down the debt.
      (topic=discord) The officers of {actor} got through a whole meeting {when} without anyone leaving.
      (topic=discord) {actor} put both sides of {actor.their} internal quarrel on one repair crew {when}. It seems to be working.
      (!topic=scandal|desertion|debt|discord) {actor} began making good the damage {when}, one compartment at a time.
    detail: |
      There is a long way to go.

fate.compel.accepted:
  profit: |
    {target} made the most of it.
    {target was|were} on hand to collect.
    The gain went to {target}.
    {target} had only to wait.
  headline: |
    {actor Runs|Run} True to Form
    Old Habit Costs {actor}
    Known Fault Trips {actor}
    {actor} Cannot Help {actor:Itself|Themselves}
    {actor Does|Do} It the Usual Way, and {actor:Pays|Pay}
    {actor Hands|Hand} {target} a Gift
    No Surprises From {actor}
  deed: |
    The word on {actor} has always been "{subject}." It cost {actor.them} a <freight contract|good berth|line of credit> {when}.[ {@profit}]
    {actor} had an easy way out of a dispute[ at {place}] {when}, and did not take it. The report gives the cause as "{subject}."[ {@profit}]
    A routine hearing went badly for {actor} {when}, once the other side had read out the words "{subject}."[ {@profit}]
    {actor} lost a deal[ at {place}] {when} that anyone else would have closed. The broker's note says only "{subject}."[ {@profit}]
    Dockhands sum up {actor} as "{subject}," and {when} {actor.they} spent a week's earnings proving them right.[ {@profit}]
    An insurer turned down a claim by {actor} {when}, citing a known condition: "{subject}."[ {@profit}]
    {actor} walked into the same trouble as ever[ at {place}] {when}. By morning "{subject}" had been stenciled on {actor.their} hatch.[ {@profit}]
    A backer pulled out on {actor} {when}, after asking around and hearing one thing from everybody: "{subject}."[ {@profit}]
    (!subject) {actor} did what {actor.they} always {actor:does|do}[ at {place}] {when}, and it went as it always goes.[ {@profit}]
  detail: |
    Nobody who knows {actor.them} expected anything else.
    Bookmakers had declined to take bets.
    {actor.leader} would do the same again, and probably will.
    A memo warning of exactly this is on file, with several earlier ones.
    It has been put down as a cost of doing business.
    New hires are told about it on their first day.
    No change of policy is planned.

fate.concede:
  yielded:
    headline: |
      {actor Stands|Stand} Down Before {target}
      {actor Settles|Settle} With {target}
      {actor Cuts|Cut} {actor.their} Losses
      {actor Gives|Give} {target} the Last Word
    deed: |
      {actor} gave in to {target} {when}, in a statement read on the open channel at the hour when fewest are awake.
      {actor} withdrew every complaint against {target} {when}, and agreed to pay the filing fees.
      {actor} asked {target} for terms {when}, and took the first ones offered.
      {actor} conceded the quarrel with {target} {when}, and sent a crew around to scrape off the posters.
    detail: |
      {actor admits|admit} no fault, only defeat.
      {target has|have} had the date printed on mugs.
      {actor.leader} signed without sitting down.
      It leaves {actor} in business, which was the idea.
  ceded:
    headline: |
      {actor Signs|Sign} {place} Over to {target}
      {place} Is the Price of Peace for {actor}
      {target Gets|Get} {place} in Settlement
    deed: |
      {actor} settled with {target} {when}, and the settlement was {place}.
      {actor} signed {place} over to {target} {when}, to make the quarrel stop.
      {actor} backed down {when}, and sent {target} the keys to {place} by ordinary mail.
    detail: |
      The outgoing staff took the light bulbs.
      The transfer includes {place.feature}.
      The handover took one shift, most of it reading meters.
fate.taken-out:
  collapsed:
    headline: |
      {target Folds|Fold}
      {actor Finishes|Finish} {target}
      {target} Struck Off After Fight With {actor}
    deed: |
      {target} folded {when}. After the last round of charges from {actor}, nobody would sell {target.them} fuel, and nobody came to work.
      {actor} made one more accusation {when}, and there was no one left to deny it for {target}. The registration has been canceled.
    detail: |
      Not a shot was fired from first to last.
      The office has been sealed, with a plant still in it.
  spared:
    headline: |
      {actor Dictates|Dictate} Terms to {target}
      {target} Beaten, and Left Breathing
      {actor Lets|Let} {target} Off With the Hull
    deed: |
      {actor} had {target} beaten {when}, and chose to leave {target.them} in business, on terms that run to {@dozens} pages.
      {target} surrendered to {actor} {when}, and may keep the name, the debts and not much pride.
    detail: |
      {target.leader} initialed every page.
      A live debtor is worth more than a dead one, an aide explained.

fate.assist.helped:
  headline: |
    {person} Pulls a Shift for {target}
    {target Gets|Get} Help From {person}
  deed: |
    {person} put in some long hours for {target}[ at {place}] {when}, and left things running better.
    {person} made a few calls for {target} {when}, and a stuck matter came unstuck.
fate.strike:
  repelled:
    headline: |
      {person} Sounds Off at {target}
      {target Ignores|Ignore} {person}
    deed: |
      {person} denounced {target} on the open channel {when}, and was asked to keep it clear for traffic.
      {person} brought a complaint against {target} {when}, and was given a number.
  hit:
    headline: |
      {person} Goes on Record Against {target}
      {person} Hurts {target}
    deed: |
      {person} testified against {target}[ at {place}] {when}, without notes, and was believed.
      {person} took the microphone at a dock meeting {when}, and said what others had only been thinking about {target}. It told.
    detail: |
      Recordings are going from ship to ship.
      {target has|have} called it one person's opinion, at some length.
  toppled:
    headline: |
      {person} Brings Down {target}
      One Witness Ends {target}
    deed: |
      {person} told the whole story of {target} on the open channel {when}. By the end of the shift the outfit had ceased to exist.
      {target} collapsed {when}, {@few} hours after {person} handed a folder to the tribunal.
    detail: |
      Staff left so fast that the coffee was still on.
fate.support:
  controlled:
    headline: |
      {party Takes|Take} the Controls of {target}
      {target} Under New Management
    deed: |
      {party} took charge of {target} {when}, and now {party:signs|sign} the checks.
      Control of {target} passed to {party} {when}, along with the in-tray.
    detail: |
      Staff have been told that nothing will change, and are reading the want ads.
  withdrawn:
    headline: |
      {party Casts|Cast} Off From {target}
      {target Loses|Lose} the Backing of {party}
    deed: |
      {party} withdrew all support from {target} {when}, and turned in the passes.
    detail: |
      {target says|say} that it was by mutual agreement, and learned of it from the wire.
    voice: |
      "{party} never did unpack," said {@local}.
      "We will manage," said {target.leader}, and asked for the keys back.
fate.milestone.established:
  headline: |
    {actor} Here to Stay
    {actor} Bolted Down
    {actor} a Fixture Now
  deed: |
    {actor} traded a monthly lease for one of {@dozens} years[ at {place}] {when}.
    The new edition of the lane directory came out {when}, with {actor} in bold type.
    Insurers moved {actor} {when} from "speculative" to "established."
    {actor} started a pension plan {when}, and people are paying into it.
    The port took the word "temporary" off the berth of {actor} {when}.
    {actor} got a call sign of only three letters {when}. They are not given to outfits that might fold.
    A shuttle stop[ at {place}] was renamed for {actor} {when}, since that is what everyone called it.
    {actor} hired someone {when} whose parent had worked there too, the first time that has happened.
