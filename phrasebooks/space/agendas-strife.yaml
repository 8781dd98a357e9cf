agendas:
  # A bystander who is blamed when a plan is stopped.
  blame: |
    {actor blames|blame} {others}.
    The paper trail ends at {others}.
    A complaint has been lodged against {others}.
    Dock talk puts it down to {others}.
    {others denies|deny} any part in it, and did so before being asked.
    {actor.leader} names {others}, and has spelled it for us.
    Somebody from {others} had signed the visitors' log an hour before.
    {actor is|are} sending the bill to {others}.
    The incident report mentions {others} {@some} times.
    {others} had a hand in that, according to {actor}.
    {actor} put it down to {others}.
    A boat of {others} was seen leaving just before.
    {others} sent a sympathy card, postmarked the day before.
    Fingers are pointing at {others}.
    {actor suspects|suspect} {others}, loudly.
    The call that did it came from a line leased to {others}.
    {others} had no comment, and seemed to enjoy not making it.
    {actor says|say} that {others} arranged it.
  allies: |
    {others} supplied the boats.
    {others} came along.
    Some of the suits had the markings of {others}.
    {others} split the fuel bill.

agendas.attack.conquered:
  headline: |
    {actor Seizes|Seize} {place}
    {place} Falls to {actor}
    {target} Forced Out of {place}
    {actor} in Control of {place}
  deed: |
    {actor} took {place} from {target} {when}. Boarders came in by {@few} locks at once, and had the control room before the alarm finished.
    {actor} turned back every supply run to {place} for {@some} days. {target} handed it over {when}, with one filter left.
    A shipment marked "{@cargo}" was unloaded at {place} {when}, and climbed out. By the next bell {actor} had the place and {target} had a shuttle to catch.
    {actor} cut the power to {place} {when}. When the lights came back, the guards of {target} were sitting on the floor and it had changed hands.
  detail: |
    A sentry has been posted on {place.feature.the}.
    Inbound ships should use the old frequency and the new manners.
    {actor.leader} arrived on the second boat, with an accountant.
    Passes issued by {target} are no longer good.
    The first notice posted was a list of fees.
agendas.attack.sabotaged:
  headline: |
    {actor Throws|Throw} a Wrench at {target}
    Sabotage Stops {target} Cold
    {target} Sabotaged
    Breakdown Traced to {actor}
    No Accident, {target Says|Say}
  deed: |
    * Saboteurs from {actor} got to {subject.the}[ at {place}] {when}, and {target} will be weeks putting things right.
    * {target} had to do without {subject.the} {when}, after a visit from two "inspectors" who turned out to work for {actor}.
    * {actor} struck at {target}[ at {place}] {when}, going straight for {subject.the} and touching nothing else.
    {actor} had grit put in the fuel of {target}[ at {place}] {when}. {@few} boats got just far enough out to need a tow.
    Hands working for {actor} welded shut every cargo door of {target}[ at {place}] {when}, {@hour}.
    {actor} had the labels swapped on {@dozens} valves belonging to {target}[ at {place}] {when}. The fire sprinklers now run soup.
    {actor} shut off the heat to a warehouse of {target}[ at {place}] {when}, and everything in it that could burst did.
  detail: |
    Life support was left alone. Even now there are things that nobody does.
    The security camera shows {@dozens} minutes of a photograph of the corridor.
    {target.leader} has had every pass reissued.
    Repairs are quoted at {@few} weeks, which means {@some}.
    The insurer has pointed to a clause.
    It was neat work, and the repair crew said so.
agendas.attack.subjugated:
  headline: |
    {target} Now {target:Reports|Report} to {actor}
    {actor Takes|Take} {target} in Tow
    {target Gives|Give} In to {actor}
  deed: |
    With boats of {actor} parked off every lock[ at {place}], {target} signed {when}, and will take orders from now on.
    {target} surrendered {target.their} command codes to {actor}[ at {place}] {when}, after a short talk about who controls the air.
    {actor} gave {target} until the last bell {when} to submit. The answer came with {@few} minutes to spare.
  detail: |
    The name stays on the hulls, with a smaller line under it.
    {target.leader} keeps the office, and has been given someone to share it with.
    The document calls it a partnership.
agendas.attack.ravaged:
  headline: |
    {actor Guts|Gut} {target}
    {actor Leaves|Leave} {target} in Pieces
    {target} Hit Hard by {actor}
    Wreckage at {place} After {actor Strikes|Strike}
  deed: |
    {actor} went through the holds of {target}[ at {place}] {when}, opening each to vacuum. Nothing was taken, and nothing was left.
    {actor} shot up the moored ships of {target}[ at {place}] {when}, turned around and did it again.
    Wrecking crews from {actor} took cutting torches to the workshops of {target}[ at {place}] {when}, and worked a full shift.
    {actor} sent an empty ore barge into the docks of {target}[ at {place}] {when}, at speed and on purpose.
  detail: |
    There were no demands.
    The clinic is asking for blood and blankets.
    Families are sleeping in the freight corridor.
    Debris will be a hazard to traffic through {next-month}.
    Even the scrap dealers waited a day.
agendas.attack.supplanted:
  headline: |
    {actor Undercuts|Undercut} {target}
    Customers Jump Ship From {target}
    {actor Takes|Take} the Trade of {target}
    {target} Flying Empty, Thanks to {actor}
    {actor Poaches|Poach} From {target}
  deed: |
    {actor} began running the same routes as {target} {when}, ten minutes earlier and a tenth cheaper. The trade has moved over.
    {actor} hired the dispatcher of {target}[ at {place}] {when}. The customer list came too, in her head.
    Buyers who went to {target} for {target.ware} started going through {actor} {when}, and say that the calls get answered.
    {actor} opened a counter[ at {place}] {when}, between the arrivals gate and the office of {target}. Few people now get as far as the office.
    {actor} offered {when} to honor the vouchers of {target} at face value, which {target} never did. The crowd went with the vouchers.
  detail: |
    The waiting room of {target} is being let as storage.
    No law was broken. {target} paid a lawyer to make sure.
    {target.leader} has been calling old customers personally, and getting their children.
    {actor has|have} put on an extra shift.
agendas.attack.partial:
  headline: |
    {actor Scratches|Scratch} the Paint of {target}
    Light Damage to {target}
    {actor Clips|Clip} {target}
    {target Shrugs|Shrug} Off a Hit From {actor}
    Glancing Blow by {actor}
  deed: |
    {actor} raided a warehouse of {target}[ at {place}] {when}, and got away with {@few} crates of {@cargo}. The valuables were next door.
    {actor} knocked out the power to {target}[ at {place}] {when}. It was back in {@some} minutes.
    A boat of {actor} fired on a freighter of {target}[ off {place}] {when}, and took off an antenna.
    {actor} blocked a dock of {target}[ at {place}] {when}, for most of one shift, until the pickets had to go to work.
    Boarders from {actor} got as far as the laundry of {target}[ at {place}] {when}, held it briefly and withdrew.
    {actor} had a cargo of {target} impounded[ at {place}] {when}. It was released two days later, slightly lighter.
  detail: |
    The damage came in under the deductible.
    {target} logged it as wear and tear.
    {actor.leader} calls it a warning. It had been planned as more.
    Schedules were back to normal by morning.
    Nobody thinks that {actor is|are} done.
agendas.attack.blocked:
  headline: |
    Move on {target} Scrubbed
    {actor Gets|Get} Nowhere Near {target}
    {target} Out of Reach for {actor}
    {actor} Grounded
    No Clearance for {actor}
    {actor} Stopped Short of {place}
  deed: |
    Boats of {actor}, armed and bound for {target}, were refused clearance {when} over an expired fire certificate.[ {@blame}]
    {actor} came for {target}[ at {place}] {when}, found every lock sealed and every floodlight on, and went home.[ {@blame}]
    {actor} had a raid on {target} set for <the night shift|shift change|first bell> {when}. The fuel for it was delivered to somebody else.[ {@blame}]
    Customs opened a shipment of "{@cargo}" {when}, and confiscated everything that {actor} had meant to use on {target}.[ {@blame}]
    The pilots hired by {actor} for a run at {target} all reported sick {when}, in the same handwriting.[ {@blame}]
    A move by {actor} against {target} was called off {when}, after the time and place appeared on the public departures board.[ {@blame}]
    A tribunal order reached {actor} {when}, {@few} minutes before a planned move on {target}, forbidding it in detail.[ {@blame}]
    The inside man whom {actor} had placed with {target} was transferred {when}, on the eve of the job, to another deck.[ {@blame}]
  detail: |
    {target} lost nothing but sleep.
    The crews were paid for the full shift, and want to know about next time.
    {actor.leader} describes the operation as postponed.
    The official word is that it was an exercise.
    {target has|have} since put a second guard on the door.
    The sandwiches had already been made.
agendas.attack.fumbled:
  headline: |
    Raid on {target} Wrecks {actor}
    {actor Misses|Miss} {target} Entirely
    {actor Pays|Pay} Dearly for a Run at {target}
    Bad Night Out for {actor}
  deed: |
    {actor} launched everything at {target} {when}, on a course worked out in the wrong units. The boats are expected back in {@few} months.
    The two lead ships of {actor}, running dark toward {target}[ at {place}] {when}, found each other.
    A charge that {actor} meant for {target} went off {when} in {actor.their} own loading bay, where it was waiting for a signature.
    {actor} went after {target}[ at {place}] {when} with fuel for one way, counting on capturing the rest. The tow home was at emergency rates.
  detail: |
    {target} first heard of the attack from the wire.
    The policy does not cover acts of war, least of all one's own.
    The officer in charge now runs a very remote beacon.
    {actor.leader} has asked for the recording to be erased. Copies are two for one.

agendas.revenge.avenged.angles:
  containers:
    headline: |
      Payback Sets Cargo of {target} Adrift
      {actor Gets|Get} Even With {target}
    deed: |
      {actor} got even with {target} {when} by releasing the clamps on {@dozens} loaded containers[ at {place}] and giving them a push.[ {@allies}]
    detail: |
      They can still be seen, with a good telescope.
      Salvage crews are calling it the best month in years.
      Recovery would cost more than the lot is worth.
  boats:
    headline: |
      {actor Cuts|Cut} {target} Loose
      {actor Gets|Get} Even With {target}
    deed: |
      {actor} evened a score {when}, unmooring {@few} boats of {target}[ at {place}] with nobody aboard and the throttles taped open.[ {@allies}]
    detail: |
      They can still be seen, with a good telescope.
      Salvage crews are calling it the best month in years.
      Traffic control logged them out in the usual way.
  invoice:
    headline: |
      {actor Collects|Collect} From {target}
      {actor Closes|Close} an Account With {target}
      {target} Billed in Full by {actor}
    deed: |
      {actor} stopped a freighter of {target}[ off {place}] {when}, read out an itemized grievance and took cargo to that value, plus handling.[ {@allies}]
    detail: |
      A receipt was left, stamped "paid."
      {actor.leader} checked the arithmetic twice.
      The master was asked to sign for it, and did.
  engines:
    headline: |
      {actor Collects|Collect} From {target}
      {actor Closes|Close} an Account With {target}
      {target} Going Nowhere, Thanks to {actor}
    deed: |
      {actor} settled a score[ at {place}] {when} by removing the engines from the best ship that {target has|have}.[ {@allies}]
    detail: |
      A receipt was left, stamped "paid."
      It was noticed at the end of the countdown.
  cold:
    headline: |
      {actor Puts|Put} {target} in the Dark
      A Cold Night for {target}
      {actor Pulls|Pull} the Plug on {target}
    deed: |
      {actor} took revenge on {target}[ at {place}] {when}, pulling the main breakers and leaving with them. Everything in the tanks froze.[ {@allies}]
    detail: |
      Staff are working from a corridor, in suits.
      {actor} called ahead, so that there should be no doubt who it was.
  waste:
    headline: |
      {actor Returns|Return} Something to {target}
      Plumbing Turns on {target}
    deed: |
      {actor} got even {when} by running a waste line backward into the offices of {target}[ at {place}].[ {@allies}]
    detail: |
      Staff are working from a corridor, in suits.
      The repair crew has asked for hazard pay.
      {actor} called ahead, so that there should be no doubt who it was.
  accounts:
    headline: |
      {actor Airs|Air} the Books of {target}
      {target} Paid Back on the Open Channel
    deed: |
      {actor} had {actor.their} revenge {when}, reading the private accounts of {target} over the open channel for {@some} hours.[ {@allies}]
    detail: |
      The line for refunds goes around the deck and meets itself.
      {target.leader} has confirmed the figures by threatening to sue.
  prices:
    headline: |
      {actor Mails|Mail} the Customers of {target}
      Price List Burns {target}
    deed: |
      {actor} hit back {when} by sending every customer of {target} a list of what the others pay.[ {@allies}]
    detail: |
      The line for refunds goes around the deck and meets itself.
      {target.leader} has confirmed the figures by threatening to sue.
  payroll:
    headline: |
      {actor Takes|Take} It Out of the Payroll of {target}
      No Payday for {target}
    deed: |
      {actor} paid {target} back {when} by meeting the payroll boat[ off {place}] ahead of the escort.[ {@allies}]
    detail: |
      The envelopes were delivered on time, empty.
      The crews of {target} are working to rule until it is made good.
  beacon:
    headline: |
      {actor Moves|Move} a Beacon on {target}
      Convoy of {target} Takes the Long Way
    deed: |
      {actor} had {actor.their} revenge {when} by shifting an approach beacon[ off {place}]. A convoy of {target} followed it faithfully for {@some} days.[ {@allies}]
    detail: |
      The cargo was perishable.
      The late penalties come to more than the freight.
  weld:
    headline: |
      {actor Seals|Seal} In {target}
      Officers of {target} Held Over
    deed: |
      {actor} got even with {target} {when}, waiting until the senior staff were all in one meeting[ at {place}] and welding the hatch.[ {@allies}]
    detail: |
      It took {@few} days to cut them out, and nobody hurried.
      Soup was passed in through a conduit.
  customs:
    headline: |
      {actor Turns|Turn} In {target}
      Customs Calls on {target}
    deed: |
      {actor} repaid {target} {when} with one call to customs, giving the number of every false bulkhead.[ {@allies}]
    detail: |
      The seized goods filled a hangar.
      {actor has|have} applied for the reward.
  mold:
    headline: |
      {actor Blights|Blight} {target}
      Green Revenge on {target}
    deed: |
      {actor} took revenge {when} with one moldy sandwich, left in the air plant of {target}[ at {place}]. Every filter has had to be burned.[ {@allies}]
    detail: |
      Staff are on bottled air until {next-month}.
      The walls have had to be shaved.
  scrap:
    headline: |
      {actor Scraps|Scrap} a Ship of {target}
      {target Finds|Find} an Empty Berth
    deed: |
      {actor} got even with {target} {when} by borrowing one of {target.their} freighters and selling it to the breakers. The papers were excellent, and the breakers were prompt.[ {@allies}]
    detail: |
      {target} got the nameplate back, by mail.
      The crew had only gone to lunch.
  antenna:
    headline: |
      {actor Silences|Silence} {target}
      {target} Off the Air After Visit From {actor}
    deed: |
      {actor} hit back {when} by flying a cable through the antennas of {target}[ at {place}], and got every one.[ {@allies}]
    detail: |
      Orders are going out by runner.
      {target.leader} is said to have made a strong statement.
  bar:
    headline: |
      {actor Catches|Catch} {target} Off Shift
      Old Score Settled With {target}
    deed: |
      Crews of {actor} found the crews of {target} in a bar[ at {place}] {when}, shut the hatch and went over the whole grievance.[ {@allies}]
    detail: |
      {target} could not crew a boat for a week.
      {actor} paid for the furniture in advance.
agendas.revenge.partial:
  headline: |
    {actor Gets|Get} a Little Back From {target}
    Part Payment for {target}
    {actor Dents|Dent} {target}
    Small Change From {actor}
  deed: |
    {actor} went to settle with {target}[ at {place}] {when}, and got as far as painting a word on a hull.
    {actor} hit back {when} by having {@few} shuttles of {target} towed from a loading zone.
    The reprisal that {actor} had promised {target} came {when}, and broke a floodlight and a vending machine[ at {place}].
    {actor} took revenge on {target} {when} by hijacking a container[ at {place}]. It held packing material.
    {actor} got a little even {when} by rerouting the mail of {target} the long way.
    {actor} struck back at {target} {when} by booking every washing machine on the deck[ at {place}] for a week.
    {actor} went for the fuel dump of {target}[ at {place}] {when}, in reprisal, and holed the one empty tank.
    {actor} got some of {actor.their} own back {when}, roughing up a survey drone of {target}.
    {actor} answered {target} {when} with a fast, close pass[ off {place}] that spilled a good deal of coffee.
    {actor} repaid {target} {when} with a tip to the health inspector, who closed one canteen for one day.
    Hands from {actor} glued the locks of {target}[ at {place}] {when}, by way of revenge. First shift started late.
  detail: |
    {actor regards|regard} it as a deposit.
    {target} covered it out of petty cash.
    The crews of {actor} had hoped for more, and are saying so.
    {target.leader} had to be told twice that it had happened.
agendas.revenge.blocked:
  headline: |
    Payback on Hold for {actor}
    {target Slips|Slip} Past {actor}
    {actor} Cannot Get at {target}
    Score With {target} Stays Open
    {actor} Denied a Shot at {target}
    Reprisal by {actor} Scrubbed
    {target} Spared, for Now
    {actor} Still {actor:Owes|Owe} {target} One
  deed: |
    {actor} lay in wait {@few} days for a convoy of {target}, and learned {when} that it had been rerouted.[ {@blame}]
    A party from {actor}, on its way to settle with {target}[ at {place}] {when}, spent the night in a stalled freight elevator.[ {@blame}]
    Dock police met the crews of {actor} {when}, one hatch short of {target}, and collected {@dozens} wrenches.[ {@blame}]
    {actor} hired a gunboat to get even with {target}. The boat was repossessed {when}.[ {@blame}]
    A quarantine notice kept {actor} from getting at {target}[ at {place}] {when}. Nobody has been found to be ill.[ {@blame}]
    {actor} went to pay {target} back {when} with a stolen door code, which had been changed that morning.[ {@blame}]
    {actor} had the boats fueled to pay {target} back {when}, and a flare warning closed the lane.[ {@blame}]
    {actor} went to have it out with {target}[ at {place}] {when}, and found a school party touring the premises.[ {@blame}]
    A parcel that {actor} sent {target} by way of revenge came back {when} for more postage, and had to be handled very gently.[ {@blame}]
    The crews of {actor} voted {when} that revenge on {target} counts as overtime. There is no budget for overtime.[ {@blame}]
    {actor} trailed a ship of {target} for {@few} days with payback in mind, and broke off {when}, when a patrol boat fell in alongside.[ {@blame}]
    A tribunal made {actor} post a bond {when} to keep the peace with {target}, on the very morning set for breaking it.[ {@blame}]
    {actor} sent a crew outside to get back at {target}[ at {place}] {when}. The suit rental had closed.[ {@blame}]
    {actor} meant to catch the officers of {target} at a dinner[ at {place}] {when}. Not one of them came.[ {@blame}]
    The pilot who was to fly a reprisal for {actor} against {target} had her license pulled {when}.[ {@blame}]
    {actor} booked the berth next to {target} {when}, with a grudge and a drill, and got moved to the far side of the dock.[ {@blame}]
  detail: |
    The grudge has been carried forward to {next-month}.
    Things keep well out here.
    {actor.leader} has not taken it off the schedule.
    The people of {target} are going about in pairs.
agendas.revenge.fumbled:
  headline: |
    Payback Blows Back on {actor}
    Revenge on {target} Misfires for {actor}
    Grudge Costs {actor} Again
  deed: |
    {actor} set out {when} to vent a hold of {target}[ at {place}], read the deck plan upside down and vented one of {actor.their} own.
    {actor} seized a cargo {when} to punish {target}. It belonged to the tribunal's chief judge, and the fine was a record.
    {actor} paid a crew in advance to get even with {target}, and lent them a ship. Both were last seen {when}, outbound.
    {actor} rammed a boat of {target} {when}, to settle a score. It was an ice tug, and built for that.
    {actor} reported {target} to customs {when}, out of spite. Customs started with the complainant, and is still there.
  detail: |
    {target has|have} sent a note asking if there will be anything else.
    The score now stands where it did, plus costs.
    Nobody in the planning meeting remembers being there.

agendas.desire.kindled:
  headline: |
    {actor Plots|Plot} a New Course
    {target} in the Path of {actor}
    {actor Starts|Start} Asking About {target}
  deed: |
    {actor} circulated a five-year plan {when}. {target does|do} not appear in it after year two.
    {actor} ordered copies {when} of every deck plan, lease and license held by {target}, and would not say why.
    {actor} told {actor.their} people {when} that there is room to grow. The room in question is occupied by {target}.
  detail: |
    {target has|have} been sent a copy by a friend.
    {actor.leader} says that it is only a study.
agendas.upstart.risen:
  headline: |
    {target Comes|Come} In Fast
    {target Rattles|Rattle} {others}
    Nobody Saw {target} Coming
  deed: |
    {target} turned up[ at {place}] {when} with new ships, ready cash and no history. {others} called an emergency meeting.
    Last month {target} had one desk. {when} {target.they} booked a whole row of berths[ at {place}], and {others} began checking the locks.
agendas.crisis.public:
  headline: |
    {actor Takes|Take} the Neighbors Down Too
    Scheme of {actor} Jams the Lane
    {others Pays|Pay} for {actor}
  deed: |
    It came out {when} that {actor} had pledged the same cargo to {@some} lenders. Credit froze along the lane, and {others} froze with it.
    A private arrangement of {actor} overloaded the main grid[ at {place}] {when}. The blackout ran {@few} days, and cost {others} dearly.
  detail: |
    A tribunal will sit as soon as one can be found that is not owed money.
    Ships are stacked up outside, waiting for anyone who can pay them.

agendas.recruit:
  against:
    headline: |
      {actor Wants|Want} {member} for a Run at {target}
      {member}: A Job Concerning {target}
      {actor} Calling {member}
      Off-Manifest Work for {member}
      {member} Asked to Cross {target}
      Hazard Pay for {member}
      {actor Has|Have} a Seat for {member}
      A Quiet Word for {member} About {target}
      Is {member} Fond of {target}?
      Night Work From {actor}
      {actor Needs|Need} a Stranger
      {member} Offered a Shot at {target}
      Double Time for {member}
      {target} Must Not Hear of This, {member}
    deed: |
      {actor is|are} putting a crew together to deal with {target}, and {actor:has|have} left a line on the roster for {member}.
      {actor needs|need} a face that the guards of {target} have not seen. {member} has one.
      {member} is asked to carry a <toolbox|lunch pail|parcel> onto the premises of {target} for {actor}, and to leave without it.
      {actor} will pay {member} for the <shift roster|door codes|flight plans|fuel records> of {target}, and will not ask questions.
      {actor} would like a shipment of {target} to be <late|lost|opened by customs>, and {actor:thinks|think} that {member} could see to it.
      A move against {target} is short one lookout. {actor is|are} offering the place to {member}, at double time.
      {actor wants|want} {member} to get hired by {target}, and to draw two paychecks for a while.
      There is a <clerk|pilot|mechanic> with {target} who is ready to talk. {actor wants|want} {member} to do the listening.
      {actor needs|need} the night watch of {target} kept busy for <ten|twenty|forty> minutes. The method is left to {member}.
      {actor has|have} a boat, a grievance against {target} and nobody to sit in the second seat. {member} has been suggested.
      A message for {member}, from {actor}: if you have no plans to work for {target}, ever, call back.
      {actor wants|want} a beacon stuck to a hull belonging to {target}. {member} would be lent the beacon and the glue.
      (topic=revenge) {actor owes|owe} {target} something unpleasant, and would like {member} to make the delivery.
      (topic=revenge) {actor has|have} an account to close with {target}. {member} is offered a tenth of whatever is collected.
      (topic=revenge) {actor is|are} not letting the matter with {target} drop, and {actor:wants|want} to know whether {member} owns a crowbar.
      {person} would like ten minutes with {member}, somewhere noisy, on the subject of {target}.
      {actor has|have} a uniform of {target} in about the size of {member}, and an idea.
      {actor wants|want} {member} to book passage on a ship of {target}, and count the guards.
      Somebody has to be in the wrong berth when a freighter of {target} comes in. {actor} will cover the fine if it is {member}.
      {actor needs|need} a witness to whatever {target does|do} next, and would like {member} standing close enough.
      {actor} will stake {member} in a card game with a paymaster of {target}. Winning is optional. Keeping him there is not.
      {actor has|have} people going in against {target}, and nobody to get them out. {member} is asked to wait with the engine on.
      {actor wants|want} to know what {target keeps|keep} in the container with the guard on it. {member} may use any method that is quiet.
      {actor expects|expect} trouble with {target}, having scheduled it, and would like {member} on hand.
      (topic=revenge) {actor wants|want} {target} to have a very bad shift, and {actor:is|are} open to suggestions from {member}.
      (topic=revenge) {actor knows|know} which officer of {target} gave the order. {member} is asked to find out where that officer drinks.
  help:
    headline: |
      {actor} Hiring, {member} Preferred
      A Contract for {member}
      {actor Pages|Page} {member}
      Message Waiting for {member}
      {actor} One Hand Short
      {member} Wanted by {actor}, in a Good Way
      Short Contract With {actor}
      {actor Makes|Make} {member} an Offer
      A Berth for {member} With {actor}
      Day Rates for {member}
    deed: |
      * {actor means|mean} to {aim}, and {actor:is|are} one good hand short. {member} has first refusal.
      * {member} is offered <two|three|six> weeks' work helping {actor} {aim}. The last hand left suddenly.
      * {actor has|have} a budget to {aim}, and one line of it says "{member}."
      * {actor} cannot {aim} without a signature from someone a long way out. {member} is asked to go and get it.
      * If {actor is|are} to {aim}, somebody has to go through a locked records room. {member} has been suggested.
      * {actor wants|want} an outsider's opinion on how to {aim}, and will pay {member} more if it comes with a pair of hands.
      * A crate that {actor needs|need} in order to {aim} is stuck in customs. {member} is asked to unstick it.
      * {actor} would like to {aim} by {next-month}, and {actor:has|have} been told that {member} does not mind odd hours.
      (topic=build) {actor has|have} a project behind schedule, and a load of {@cargo} that went to the wrong port. {member} is asked to fetch it.
      (topic=build) Things keep going missing from a work site of {actor}. {member} is offered the night watch.
      (topic=build) {actor is|are} expanding, and {actor:needs|need} {member} to talk a retired engineer out of a bar.
      (topic=build) {actor wants|want} {member} to go over some secondhand machinery before the seller leaves port.
      (topic=pact) {actor has|have} terms to offer that cannot go over the radio, and {actor:wants|want} {member} to carry them by hand.
      (topic=pact) {actor is|are} going into talks, and would like {member} at the table, saying nothing and looking capable.
      (topic=opening) {actor has|have} spotted something going cheap, and {actor:needs|need} {member} to get there before the news does.
      (topic=opening) There is money lying loose after recent events. {actor} will split it with {member}, for help with the lifting.
      (topic=debt) {actor has|have} a payment to make, in cash, through a bad stretch of the lane. {member} is asked to ride with it.
      {actor has|have} more work than hands this month, and {actor:is|are} holding a contract for {member}.
      {actor} left a message for {member} at the port office: steady work, some of it indoors.
      {actor needs|need} someone who is not on the payroll, for reasons that will be explained to {member} once under way.
      {person} has been asking around the docks for {member}, with a job from {actor} and an advance.
      (topic=opening) A cargo has been left without an owner for the moment. {actor wants|want} {member} to go and sit on it.
      (topic=opening) {actor needs|need} a bidder at a dock auction whom nobody will connect with {actor.them}. {member} would be given a limit and a hat.
      (topic=build) {actor has|have} a load too wide for the lane, and {actor:wants|want} {member} out in front with a lamp.
      (topic=pact) {actor} would like {member} to find out what the other side will settle for, before the talks and not after.
      {actor has|have} a passenger to be met, kept sober and delivered, and {actor:thinks|think} that {member} could manage two of the three.
      {actor has|have} lost touch with a supplier down the lane, and will pay {member} to go and knock.
      A hand with {actor} has broken a leg at a bad time. The shifts are there for {member}, starting now.
