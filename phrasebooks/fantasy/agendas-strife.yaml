agendas:
  # A bystander who is blamed when a plan is stopped.
  blame: |
    {actor blames|blame} {others}.
    The hand of {others} is seen in it.
    {others} had a good deal to do with that.
    It is laid at the door of {others}, {others:which|who} {others:has|have} not troubled to deny it.
    {actor.leader} has been saying things about {others} that we cannot print.
    Behind it, by most accounts, {others:stands|stand} {others}.
    For this {actor has|have} {others} to thank.
    {others was|were} seen to be not at all surprised.
    {others} saw to that.
    Money from {others} is thought to explain it.
    A servant of {others} was noticed nearby, looking at the sky.
    {others} had been busy there the day before.
    Nobody has to be told that {others} arranged it.
    {others has|have} since sent {actor} a note of sympathy, dated the day before.
    The trail leads to {others}, and was not much hidden.
    {others.leader} of {others} is said to be very pleased with how it went.
    The obstacle, when looked at closely, wore the badge of {others}.
    Friends of {others} have been taking the credit.
    {others has|have} denied any part in it, before being asked.
  allies: |
    {others} lent a hand.
    {others was|were} in it too.
    Badges of {others} were seen among them.

agendas.attack.conquered:
  headline: |
    {actor Takes|Take} {place}
    {place} Falls to {actor}
    {target} Driven From {place}
    The Banner of {actor} Over {place}
  deed: |
    {actor} took {place} from {target} {when}. The attack came before dawn, and by noon the defenders were walking home.
    After nine days outside {place}, {actor was|were} let in {when} by a garrison that had eaten the last of what {target} sent it.
    Three hay carts entered {place} {when}. By evening the place belonged to {actor}, and {target} had learned to look in hay carts.
    {actor} stormed {place} {when}, and turned out every servant of {target} with what each could carry.
  detail: |
    A guard was put on {place.feature.the} within the hour.
    {actor.leader} rode in afterward, and asked to see the accounts.
    The inhabitants, who keep both flags, were ready.
    Travelers should expect to be asked their business, and charged for the answer.
agendas.attack.sabotaged:
  headline: |
    {actor Spoils|Spoil} the Works for {target}
    Night Mischief Against {target}
    {target Wakes|Wake} to Wreckage
    {actor Gets|Get} at {subject.the}
  deed: |
    * Agents of {actor} got at {subject.the} of {target}[ at {place}] {when}, and did as much harm as can be done in one night without a light.
    * {target} found {when} that {subject.the} had been tampered with, thoroughly and by someone who knew how. The trail led to {actor}.
    Every linchpin was drawn from the wagons of {target}[ at {place}] {when}. It was the work of {actor}, and was discovered on a hill.
    {actor} had a sluice opened[ above {place}] {when}, and the cellars of {target} now have a tide.
    Someone in the pay of {actor} salted the wells and cut the bowstrings of {target}[ at {place}] {when}.
  detail: |
    It can all be put right, at a price that made the steward sit down.
    The dog, which should have barked, had been given a whole ham.
    {target.leader} has had the locks changed, and then the locksmith.
agendas.attack.subjugated:
  headline: |
    {target Bends|Bend} the Knee to {actor}
    {actor Brings|Bring} {target} to Heel
    {target} Now {target:Answers|Answer} to {actor}
  deed: |
    With the spears of {actor} at every door[ at {place}], {target} swore obedience {when}.
    {target} did homage to {actor}[ at {place}] {when}, having been shown the alternative.
  detail: |
    {target.leader} read the oath in a voice that did not carry.
    The vassal keeps its name and its banner, the latter to be flown a yard lower.
    The first tribute has been weighed, and then weighed again.
agendas.attack.ravaged:
  headline: |
    {actor Lays|Lay} Waste to {target}
    No Mercy for {target}
    {actor Goes|Go} for the Throat of {target}
    Smoke Over {place}
  deed: |
    {actor} fell on {target}[ at {place}] {when}, meaning to leave nothing, and burned whatever would burn.
    {actor} went through the halls, barns and boats of {target}[ at {place}] {when} with axes. Nothing was stolen, because that was not the idea.
    {actor} hunted the people of {target} from house to house[ at {place}] {when}, and pulled down each house on leaving it.
  detail: |
    Even those with no love for {target} have been leaving bread at the gate.
    Ash was still coming down the next morning.
    Nobody had seen the like, and nobody is joking about it.
agendas.attack.supplanted:
  headline: |
    {actor Steals|Steal} the Custom of {target}
    Crowds Leave {target} for {actor}
    {target} Undersold by {actor}
    {actor Draws|Draw} the Crowd From {target}
  deed: |
    {actor} opened a house directly opposite that of {target}[ at {place}] {when}, offering the same for less, with a bun. The custom has crossed the street.
    {actor} hired away the best people of {target}[ at {place}] {when}, and their customers followed them like ducklings.
    Those who used to go to {target} for {target.ware} found {when} that {actor} could arrange it quicker, and they have not gone back.
    {actor} spent weeks doing small favors for everyone who depends on {target}, and {when} invited them all to change sides. Most did.
  detail: |
    Grass has been noticed on the doorstep of {target}.
    {target.leader} has taken to standing at the window, counting who goes in.
    It is all perfectly lawful, which is what rankles.
agendas.attack.partial:
  headline: |
    {actor Stings|Sting} {target}
    A Glancing Blow for {target}
    {actor Gets|Get} Halfway With {target}
    Skirmish at {place}
  deed: |
    {actor} struck at {target}[ at {place}] {when}, carried the outer yard and could get no farther.
    A party from {actor} burned a hayrick and a privy belonging to {target}[ at {place}] {when}. More had been intended.
    {actor} made a grab at the property of {target}[ at {place}] {when}, and came away with two mules and a grievance.
    (topic=supplant) {actor} tried {when} to lure away the customers of {target}, and got only the ones who never pay.
  detail: |
    {target is|are} little the worse, and a great deal angrier.
    It was enough to give offense, and not enough to give pause.
    Nothing changed hands that will be missed.
agendas.attack.blocked:
  headline: |
    {actor} Stopped Short of {target}
    A Blow at {target} Never Lands
    {actor Turns|Turn} Back
    {target} Spared, for Now, by {actor}
  deed: |
    {actor} set out against {target} {when}, and found the only bridge[ on the way to {place}] taken up for repairs.[ {@blame}]
    A move by {actor} against {target} was called off {when}, when the guides failed to appear.[ {@blame}]
    {actor} had everything ready {when} for a stroke against {target}, except secrecy. It was being discussed in the market by noon, and has been dropped.[ {@blame}]
    The carts that were to carry {actor} against {target} were impounded {when} over an unpaid toll.[ {@blame}]
  detail: |
    {target} had laid on a reception, and {target:feels|feel} almost let down.
    The provisions have been eaten, so as not to waste them.
    Nobody thinks that the idea has been given up.
agendas.attack.fumbled:
  headline: |
    Disaster for {actor} Against {target}
    {actor Comes|Come} to Grief at {place}
    {target Watches|Watch} {actor} Sink
    How Not to Attack {target}
  deed: |
    {actor} marched on {target} by a short cut {when}, and lost the baggage, the horses and most of the boots in a bog[ outside {place}].
    Two columns of {actor}, closing on {target} in the dark[ near {place}] {when}, met each other first and fought until dawn.
    {actor} brought up a siege engine against {target}[ at {place}] {when}. It threw one stone, straight up.
  detail: |
    {target} did not have to lift a finger, and {target:has|have} been saying so.
    The captain responsible has been promoted to somewhere far away.
    It will be months before {actor} can replace what was lost.

agendas.revenge.avenged.angles:
  fire:
    headline: |
      {actor Pays|Pay} {target} Back in Fire
      The Reckoning Comes for {target}
    deed: |
      {actor} took revenge {when}, putting a torch to the winter stores of {target}[ at {place}].[ {@allies}]
      (actor.known) The barns of {target}[ at {place}] went up one after another {when}, and {actor} stayed to be recognized.[ {@allies}]
    detail: |
      A receipt was found nailed to the gatepost.
      The whole district smelled of toast for two days.
    recall: '{@whose} burning of the stores of {target}[ {@by-whom}]'
  herds:
    headline: |
      {actor Collects|Collect} From {target}
      {target Pays|Pay} With Interest
    deed: |
      {actor} came for {target}[ at {place}] {when} with a list, and took from the stables and the strongroom exactly double what was on it.[ {@allies}]
      {actor} settled accounts with {target} {when}, and left the byres and stables[ at {place}] empty.[ {@allies}]
    detail: |
      One goat was left, as an insult.
      {actor.leader} checked the count personally.
    recall: '{@whose} plundering raid on {target}[ {@by-whom}]'
  shame:
    headline: |
      {actor Has|Have} the Last Laugh on {target}
      {target} Put to Shame by {actor}
    deed: |
      {actor} caught the chief officers of {target} at dinner[ at {place}] {when}, and marched them through the street in their napkins to the horse pond.[ {@allies}]
      {actor} got even with {target} {when}, by seizing {target.their} private letters and having them read out in the market[ at {place}].[ {@allies}]
    detail: |
      It is hard to give orders after a thing like that, and few are being obeyed.
      Seats at upstairs windows went for a penny.
    recall: '{@whose} public shaming of {target}[ {@by-whom}]'
  road:
    headline: |
      {actor Waylays|Waylay} {target}
      {actor Gets|Get} Even With {target}
    deed: |
      {actor} lay three nights in a ditch[ outside {place}] for the pay wagon of {target}, and {when} had {actor.their} revenge.[ {@allies}]
      {actor} had {actor.their} own back on {target} {when}, stopping a wagon on the bridge[ at {place}] and tipping a season's goods into the river.[ {@allies}]
    detail: |
      The driver was told to say who had done it, and made to repeat it until he had it right.
      The horses were sent home with a note tied to the harness.
    recall: '{@whose} roadside reprisal against {target}[ {@by-whom}]'
agendas.revenge.partial:
  headline: |
    {actor Hits|Hit} Back at {target}, Lightly
    Small Revenge on {target}
    {actor Does|Do} {target} a Little Damage
    {target Gets|Get} Off Cheaply
    Half a Reckoning for {actor}
  deed: |
    {actor} went to be revenged on {target}[ at {place}] {when}, and managed to break <eleven windows|a gate|some beehives>.
    The vengeance of {actor} fell on {target} {when}, or rather on a <cart shed|henhouse|boathouse>[ at {place}], the rest being too well guarded.
    {actor} struck back at {target} {when} by carrying off a steward, who turned out to be a visiting cousin and has been returned.
    People of {actor} tarred the doors of {target}[ at {place}] {when}, and were chased off before they could apply the feathers.
    {actor} paid {target} back {when} by cutting down an orchard[ at {place}]. Four trees were down when the dogs woke.
    {actor} seized a wagon of {target} in reprisal {when}. It was carrying <turnips|sand|empty barrels>.
  detail: |
    Honor is not thought to be satisfied.
    {target has|have} sent a bill.
    It has annoyed {target} without weakening {target.them}, which is the worst of both.
    {actor.leader} describes it as a first installment.
    The damage was made good by the end of the week.
agendas.revenge.blocked:
  headline: |
    {actor} Must Wait for Revenge
    No Satisfaction for {actor}
    {target Slips|Slip} Away From {actor}
    The Grudge of {actor} Keeps
    {actor} All Dressed Up for {target}
    Revenge on {target} Put Off
  deed: |
    {actor} came looking for {target}[ at {place}] {when}, and found the doors barred and the walls manned. There had been a warning.[ {@blame}]
    The bravos whom {actor} had hired to punish {target} were paid more {when} to go fishing.[ {@blame}]
    {actor} lay in wait for {target} all night[ outside {place}] {when}, beside a road that had been closed that morning.[ {@blame}]
    A cartload of torches and cudgels, meant by {actor} for {target}, was stopped and searched {when}.[ {@blame}]
    {actor} swore out a writ of vengeance against {target} {when}, and the only judge who could seal it was called away to a christening.[ {@blame}]
    {actor} gathered {when} to settle with {target}, but every boat and horse for miles had been hired for the day.[ {@blame}]
    The servant who was to let {actor} in at the back door of {target} lost his place {when}, and the revenge is off.[ {@blame}]
    {actor} marched out {when} to have it out with {target}, and {actor:was|were} sent the wrong way by a turned signpost.[ {@blame}]
    {actor} sent {target} a challenge {when}. The herald was given a very good dinner on the way, and woke up without it.[ {@blame}]
  detail: |
    The grudge has been put back in its box, where it will not spoil.
    Everyone went home in a worse temper than they came in.
    {target has|have} been sleeping soundly, and letting it be known.
    {actor.leader} has not unpacked.
    The knives, having been sharpened, were used on a cheese.
    There is always {next-month}.
agendas.revenge.fumbled:
  headline: |
    Revenge Recoils on {actor}
    Revenge on {target} Costs {actor} Dear
    {target} Untouched, {actor} Undone
  deed: |
    {actor} set out {when} to burn a storehouse of {target}[ at {place}], lost the way in the dark and burned one of {actor.their} own.
    The cutthroats whom {actor} paid to visit {target} took the money {when}, and came back that night for the rest of it.
    {actor} dug a mine under the wall of {target}[ at {place}], for vengeance. It came up {when} in the moat.
    {actor} rode against {target} in a rage {when}, without scouts, and left half {actor.their} horses in a ditch[ short of {place}] that everyone else knew about.
  detail: |
    {target} learned of the attack from the laughter.
    Anger is a poor quartermaster.
    {actor.leader} has forbidden the subject.

agendas.desire.kindled:
  headline: |
    {actor Wants|Want} More
    {target Stands|Stand} in the Way of {actor}
    New Ambitions for {actor}
  deed: |
    {actor}, long thought content, began {when} to talk of what {actor.they is|are} owed, and to look at {target} while saying it.
    A map was seen on the table of {actor} {when}, with a ring drawn round the affairs of {target}.
  detail: |
    {target has|have} noticed, and {target:is|are} not flattered.
    {actor.leader} has been reading the lives of great commanders.
agendas.upstart.risen:
  headline: |
    {target Rises|Rise}, and {others Trembles|Tremble}
    Out of Nowhere, {target}
    {target Gives|Give} {others} a Fright
  deed: |
    A month ago nobody had heard of {target}. {when} {target.they} marched[ through {place}] four abreast, and {others} sent out for stronger bolts.
    {target} came into the open[ at {place}] {when}, with money, numbers and a song. {others has|have} not slept well since.
  turned: '-'
agendas.crisis.public:
  headline: |
    Scheme of {actor} Brings Ruin All Round
    Everyone Pays for {actor}
  deed: |
    A grand design of {actor} came apart in public {when}. Markets shut, debts were called, and {others} went down in the same heap.
    What {actor} had been quietly arranging got loose {when}, and ended in three days of riot[ at {place}] that cost {others} nearly as much as {actor.them}.
  detail: |
    Those who kept out of it are being unbearable.
    An inquiry has been promised, by the people who would be inquired into.

agendas.recruit:
  asker: |
    {person} of {actor}
    {actor}
  against:
    headline: |
      {actor Wants|Want} {member} Against {target}
      {member} Asked to Take Sides
      Rough Work for {member}
      Will {member} Cross {target}?
      {actor Has|Have} a Use for {member}
      (topic=revenge) A Score to Settle With {target}
      {member} Sought by {actor}
    deed: |
      {actor has|have} business with {target}, of the kind done after dark, and would like {member} to come along.
      {member} is invited to help {actor} make {target} sorry.
      {actor needs|need} someone whom the doorkeepers of {target} do not know by sight, and {actor:has|have} thought of {member}.
      A purse has been left for {member}[ at {place}] by {@asker}. There is another like it, for help against {target}.
      {actor} would like to know how many guards {target keeps|keep}, and when they eat. {member} is thought able to count.
      {@asker} would take it kindly if {member} were to be on hand when something happens to {target}.
      If {member} has no particular love for {target}, {actor} would be glad to hear it, and to make it worth something.
      A key belonging to {target} is wanted by {actor}, for one night only. {member} need not ask why.
      (topic=revenge) {actor has|have} not forgiven {target}, and {actor:asks|ask} whether {member} would care to help with not forgiving.
      (topic=revenge) {actor owes|owe} {target} a bad turn, and {actor:wants|want} {member} to help deliver it.
      (topic=revenge) {member} is asked to call on {actor}, {actor:which|who} {actor:has|have} been brooding over {cause} and {actor:has|have} a plan for {target}.
      Somebody close to {target} is said to be unhappy. {actor} would pay {member} to find out who, and how unhappy.
      {actor has|have} a ladder, a dark lantern and a grievance against {target}. All that is lacking is {member}.
      A wagon of {target} goes by the same road every week. {actor} would like {member} to learn which day.
      {member} could oblige {actor} by starting a fight with the people of {target}, at an hour to be named, and keeping it going.
      {actor wants|want} the dogs of {target} made friends with, and will supply {member} with the sausages.
      Could {member} pass for a servant of {target}? {actor has|have} the livery, in roughly the right size.
      {actor needs|need} a plan of the back stairs of {target}, and {actor:hears|hear} that {member} can draw.
      {target relies|rely} a good deal on {target.asset.the}. {actor} would like {member} to take a close and unfriendly look.
      {actor} would like {target.leader} kept talking for one whole evening, and {actor:wonders|wonder} what {member} would charge.
      (topic=revenge) There has been no peace for {actor} since {cause}. {member} can restore it by helping to do something about {target}.
      (topic=revenge) {actor has|have} drawn up a list of what {target} should suffer, and {actor:invites|invite} {member} to pick an item.
      (topic=revenge) Wanted by {actor}: one witness, to see {target} get what is coming and tell everyone after. {member} may also hit people.
      (topic=attack) Before {actor goes|go} against {target}, somebody has to try the ford. {member} is asked first.
      (topic=attack) {actor is|are} getting ready to move against {target}, and there is a place near the front for {member}.
  help:
    headline: |
      {actor Asks|Ask} for {member}
      Work for {member}
      {member} Wanted by {actor}
      {actor} Could Use {member}
      An Offer for {member} From {actor}
      A Word With {member}, Please
      {actor Is|Are} Short of a {@hand}
      {person} Sends for {member}
    hand: <Hand|Friend|Sharp Eye|Steady Head>
    deed: |
      * {actor means|mean} to {aim}, and {actor:believes|believe} that it would go faster with {member}.
      * {member} is asked to help {actor} {aim}. It is said to be simpler than it sounds.
      * If {member} has ever wished to {aim}, {actor} can offer the chance, with wages.
      * {actor has|have} tried everything respectable in the effort to {aim}, and would now like to try {member}.
      * One more pair of hands, and {actor} could {aim}. The hands in mind are those of {member}.
      * {actor is|are} one signature short of being able to {aim}. {member} is asked to go and get it, from a person who bites.
      * Somebody is working to see that {actor} will never {aim}. {member} is asked to find out who.
      * There is said to be an old book that tells how to {aim}. {actor} would like {member} to borrow it, with or without asking.
      * {actor has|have} promised publicly to {aim}, and would now be grateful if {member} had any ideas.
      * The last person whom {actor} hired to help {aim} has sent back the advance and a bloodstained hat. The post is open to {member}.
      (topic=build) The masons working for {actor} have dug into something hollow, and will not go on until {member} has been down.
      (topic=build) {actor has|have} paid for a shipment that is sitting at a toll bar, under a man with a rule book. {member} is asked to get it moving.
      (topic=build) A rival has the drawings that {actor needs|need}. {member} would only have to look at them, for about an hour, with a pen.
      (topic=build) {actor} must get the wages to the work gangs each week, and would feel better if {member} carried the bag.
      (topic=opening) There is to be a sale, and {actor} would like {member} to see that the other bidders are delayed.
      (topic=opening) {actor has|have} heard that certain goods are lying unguarded, and {actor:asks|ask} {member} to go and guard them, in the direction of home.
      (topic=opening) Some useful people may be looking for a new master. {actor} would like {member} to buy them a drink.
      (topic=pact) {actor is|are} courting a neighbor, and {actor:needs|need} {member} to find out what sort of present would go down well.
      (topic=pact) Somebody would like the coming talks of {actor} to fail. {member} is asked to taste the wine.
      (topic=pact) An envoy of {actor} has to cross bad country with good intentions, and would like {member} alongside.
      (topic=pact) Before signing anything with anyone, {actor} would like {member} to find out whether the other side can pay.
      (topic=debt) {actor owes|owe} money and {actor:is|are} owed some. If {member} can collect the one, the other can be paid.
      (topic=debt) {actor} must raise a sum by {next-month}, and {actor:has|have} an heirloom for {member} to sell where it will not be recognized.
      (topic=goal) {actor needs|need} a thing fetched from a place, and will be more exact once {member} has said yes.
      (topic=build) {actor is|are} enlarging {actor.their} affairs, and {actor:needs|need} {member} to see that the carts arrive with what they left with.
      (topic=build) {actor has|have} work in hand[ on {subject.the}], and things keep going missing from it. {member} is asked to find out where.
      (topic=build) There is a craftsman two valleys off whom {actor} must have, and who will not come. {member} is asked to go and be persuasive.
      (topic=build) {actor wants|want} {member} to fetch a load of <seasoned oak|bell metal|dressed stone> through country where loads do not always arrive.
      (topic=build) {actor is|are} taking on new people, and would pay {member} to say which of them are spies.
      (topic=build) A new undertaking of {actor} needs a watcher at night, and the last two have left without their wages. Would {member} try?
      (topic=build) {actor has|have} great plans, and one neighbor who will not sell. {member} is asked to find out what the neighbor really wants.
      (topic=opening) {actor has|have} seen a chance, and {actor:wants|want} {member} to get there before anyone else sees it.
      (topic=opening) Since {cause} there has been something lying about for the taking. {actor} would like {member} to help carry.
      (topic=opening) {actor needs|need} someone quick, who can leave tonight and be surprised later. {member} has been recommended.
      (topic=opening) {actor thinks|think} that there is money to be made in the wake of {cause}, and {actor:offers|offer} {member} a share for going to look.
      (topic=opening) A bargain is going that will not keep, and {actor} cannot be seen bidding. {member} could.
      (topic=pact) {actor has|have} an offer to make to a neighbor, and {actor:wants|want} it carried by someone with an honest face. {member} will do.
      (topic=pact) {actor is|are} about to sit down to delicate talks, and would like {member} behind the curtain.
      (topic=debt) {actor has|have} a debt to pay and a long road to carry it down. {member} is asked to ride beside the box.
      (topic=goal) {actor has|have} something in mind, and will tell {member} what, on receiving a promise not to laugh.
      (topic=goal) {@asker} would like an hour with {member}, on a matter that could be the making of both.
      (!topic=build|opening|pact|debt|goal) {actor has|have} plans, and a place in them for {member}.
