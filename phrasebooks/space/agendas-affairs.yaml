agendas.build:
  # What is being built up, as something that can be finished, halted or ruined.
  work: |
    (topic=technology) <a new machine shop|a power plant|an engine test stand|a long-range antenna|a parts foundry>
    (topic=culture) <a radio station|a night school|a picture house|a public garden|a ball court>
    (topic=economy) <a bonded warehouse|a second cargo dock|a fuel depot|a freight exchange|a cold store>
    (!topic=technology|culture|economy) <a new bunk deck|a training school|a hiring office|a block of family quarters>
  grown.angles:
    foundry:
      headline: |
        {actor Tools|Tool} Up
        New Plant Comes On Line for {actor}
        {actor Makes|Make} {actor.their} Own Parts Now
      deed: |
        (topic=technology) {actor} started up a parts foundry[ at {place}] {when}. What used to take {@some} months by freighter now takes an afternoon.
      detail: |
        Lights dipped on every deck, and came back brighter.
        The first benefit goes to {subject.the}.
        Rival engineers have been applying for jobs as cleaners.
      recall: the retooling by {actor}
    tuning:
      headline: |
        {actor Beats|Beat} the Manual
        More From Less for {actor}
      deed: |
        (topic=technology) Mechanics of {actor} got a fifth more out of a standard <engine|air plant|smelter>[ at {place}] {when}, by removing a part that the maker calls essential.
      detail: |
        The warranty is void, and has been framed.
        The first benefit goes to {subject.the}.
        Rival engineers have been applying for jobs as cleaners.
      recall: the retooling by {actor}
    rebuild:
      headline: |
        {actor Tools|Tool} Up
        New Plant Comes On Line for {actor}
      deed: |
        (topic=technology) {actor} built one working <refinery|reactor|ore mill> out of three dead ones[ at {place}], and started it {when}.
      detail: |
        Lights dipped on every deck, and came back brighter.
        The first benefit goes to {subject.the}.
        Rival engineers have been applying for jobs as cleaners.
      recall: the retooling by {actor}
    tug:
      headline: |
        {actor Takes|Take} the Pilot Out of the Tug
        Steady Hands for {actor}
      deed: |
        (topic=technology) {actor} showed off a remote-handled tug[ at {place}] {when}. It docked a loaded barge against an egg.
      detail: |
        The egg was on loan.
        Rival engineers have been applying for jobs as cleaners.
      recall: the retooling by {actor}
    reclaim:
      headline: |
        {actor Closes|Close} the Loop
        Not a Drop Lost by {actor}
      deed: |
        (topic=technology) Chemists of {actor} closed the last leak in {actor.their} water cycle[ at {place}] {when}. The same liter now goes around indefinitely.
      detail: |
        Staff are asked not to think about it.
        Rival engineers have been applying for jobs as cleaners.
      recall: the retooling by {actor}
    airtime:
      headline: |
        Everyone Is Listening to {actor}
        {actor Has|Have} a Hit
        {actor Owns|Own} the Night Shift
      deed: |
        (topic=culture) {actor} put a serial about a tugboat family on the air {when}. Work now stops for it all along the lane.
        (topic=culture) {actor} began broadcasting music and family messages[ from {place}] {when}, and every cab and galley is tuned in.
      detail: |
        Children have picked up the announcer's accent.
        The sponsor is mentioned only every {@few} minutes.
      recall: the broadcasts of {actor}
    school:
      headline: |
        {actor Opens|Open} a Night School
        {actor Gives|Give} People Somewhere to Go
        Full House for {actor}
      deed: |
        (topic=culture) {actor} opened a free night school[ at {place}] {when}. The class on reading a contract is standing room only.
      detail: |
        People have started saying "we" when they mean {actor}.
        {actor.leader} came on the first night, and sat at the back.
      recall: the community drive by {actor}
    dance:
      headline: |
        {actor Gives|Give} People Somewhere to Go
        Full House for {actor}
        {actor Opens|Open} a Dance Hall
      deed: |
        (topic=culture) {actor} turned an empty fuel tank into a dance hall[ at {place}] {when}, and it has been full every night since.
      detail: |
        People have started saying "we" when they mean {actor}.
        {actor.leader} came on the first night, and sat at the back.
        The echo lasts nine seconds, and the band has learned to use it.
      recall: the community drive by {actor}
    run:
      headline: |
        Tonnage Up for {actor}
        {actor Adds|Add} a Run
        {actor Ships|Ship} Full Both Ways
      deed: |
        (topic=economy) {actor} opened a new freight run[ out of {place}] {when}, and it is booked solid through {next-month}.
      detail: |
        Containers are stacked in the corridors.
        The bank has sent someone to be nice to {actor.them}.
        Part of the take is marked for {subject.the}.
        The loaders have noticed, and would like a word about wages.
      recall: the jump in trade for {actor}
    buyer:
      headline: |
        Tonnage Up for {actor}
        {actor Lands|Land} a Big Account
      deed: |
        (topic=economy) {actor} signed a buyer for {actor.ware} {when}, far down the lane and with nowhere else to go.
      detail: |
        The bank has sent someone to be nice to {actor.them}.
        Part of the take is marked for {subject.the}.
        The loaders have noticed, and would like a word about wages.
      recall: the jump in trade for {actor}
    corner:
      headline: |
        {actor Corners|Corner} the Market
        Good Timing Pays {actor}
      deed: |
        (topic=economy) {actor} bought every crate of {@cargo} in port, a week before the supply ship broke down, and sold out {when}.
      detail: |
        The bank has sent someone to be nice to {actor.them}.
        Part of the take is marked for {subject.the}.
        The breakdown is being called a coincidence.
      recall: the jump in trade for {actor}
    hiring:
      headline: |
        {actor Signs|Sign} a Shipload
        {actor Adds|Add} a Third Shift
        Line Around the Deck for {actor}
      deed: |
        (!topic=technology|culture|economy) {actor} met an immigrant ship at the lock[ at {place}] {when} with hot food and contracts, and signed {@dozens} people before they found their luggage.
        (!topic=technology|culture|economy) {actor} offered a bunk with a door to anyone who would sign for two years, and {when} ran out of doors.
        (!topic=technology|culture|economy) {actor} bought out the passage debts of {@dozens} stranded workers[ at {place}] {when}, and put them on the roster.
      detail: |
        Some of them have worn a suit before.
        The canteen has gone to two sittings.
        The best will be assigned to {subject.the}.
        Other employers are suddenly remembering birthdays.
      recall: the hiring drive by {actor}
    finished:
      headline: |
        {actor Has|Have} Something to Show
        {actor Finishes|Finish} the Job
        Welders Done at Last for {actor}
      deed: |
        {actor} brought {@work} into service[ at {place}] {when}, {@few} weeks late and holding air.
        Inspectors passed {@work} for {actor}[ at {place}] {when}, and it was in use before they had left.
        {actor} took the scaffolding off {@work}[ at {place}] {when}. It is ugly, paid for and working.
      detail: |
        The welders have signed it, where it does not show.
        There were {@some} bolts left over.
        {actor.leader} cut the tape and went back to work.
  subfaction:
    headline: |
      {actor Spins|Spin} Off {target}
      {actor Launches|Launch} {target}
    deed: |
      {actor} registered {target}[ at {place}] {when} as a separate outfit, with separate books and the same owner.
      {actor} gave some of {actor.their} people an old ship and a new letterhead {when}, and set them up[ at {place}] as {target}.
  partial:
    headline: |
      {actor} Behind Schedule
      Half a Job for {actor}
      {actor} Getting There
      Opening Date Slips for {actor}
    deed: |
      {actor} reported {when} that {@work}[ at {place}] is half built. It is the half without the walls.
      {actor} took delivery {when} of crates one, two and five of {@work}. The others are on a different ship.
      Work on {@work} for {actor} dropped to one shift {when}, pending the next budget.
      {actor} moved the opening of {@work}[ at {place}] back again {when}. The date on the sign is now on a hook.
      {actor} got {@work} as far as a pressure test[ at {place}] {when}. It whistles.
    detail: |
      The contractor says two more weeks, as before.
      What has been built is sound.
      People have started storing things in it.
  blocked:
    headline: |
      Tools Down for {actor}
      Work Halted for {actor}
      {actor Hits|Hit} a Snag
      No Progress at {place}
      Project of {actor} on Hold
    deed: |
      An inspector stopped work on {@work} for {actor}[ at {place}] {when}, over the height of a handrail.[ {@blame}]
      The plate that {actor} had ordered for {@work} was unloaded {when} at the wrong port, and sold there.[ {@blame}]
      Welders building {@work} for {actor} put down their torches {when}, on learning what the painters get.[ {@blame}]
      {actor was|were} refused a power hookup for {@work}[ at {place}] {when}. The waiting list is {@few} years.[ {@blame}]
      The bank froze the loan that {actor} had raised for {@work} {when}, citing conditions.[ {@blame}]
      {actor} opened up the site for {@work}[ at {place}] {when}, and found {@some} families living in it, with leases.[ {@blame}]
      Customs impounded the makings of {@work} {when}, and {actor} cannot get a hearing before {next-month}.[ {@blame}]
      The only engineer who understood the plans of {actor} for {@work} took a better job {when}.[ {@blame}]
    detail: |
      The rented crane is still being charged by the hour.
      The site has been taped off.
      {actor.leader} has been on hold since.
      The artist's impression is still up.
  fumbled:
    headline: |
      Total Loss for {actor}
      {actor Writes|Write} Off a Year's Work
      Project Comes Apart on {actor}
    deed: |
      {actor} pressurized {@work} for the first time[ at {place}] {when}. It is now in {@few} separate orbits.
      {actor} paid in full for {@work}, and learned {when} that the contractor was a mailbox.
      (topic=technology) {actor} ran a new engine up to full power[ at {place}] {when}. It left, with the test stand.
      (topic=culture) {actor} spent a fortune on a film of {actor.their} own history, and showed it {when}. The audience cheered the other side.
      (topic=economy) {actor} borrowed to corner the market in {@cargo}. A freighter full of the same docked {when}.
      (topic=manpower) {actor} paid the passage of {@dozens} recruits, who docked {when}, looked around and signed with other people.
    detail: |
      Nobody was hurt, apart from the treasurer.
      The payments run for another {@some} years.
      {actor.leader} has asked who approved it, and been shown the signature.

agendas.pact.allied:
  headline: |
    {actor} and {target} Sign
    {actor} and {target} to Fly Together
    {actor Docks|Dock} With {target}
    Pact Signed at {place}
  deed: |
    (topic=alliance) {actor} and {target} signed a mutual defense pact[ at {place}] {when}. A call from either now brings both.
    (topic=alliance) {actor} and {target} became allies {when}, and have swapped codes, charts and lists of enemies.
    (!topic=alliance) {actor} and {target} signed articles of friendship[ at {place}] {when}: open berths, shared spares and no questions at the lock.
    (!topic=alliance) {actor} and {target} made their friendship official[ at {place}] {when}, on the back of a fuel receipt. A fair copy followed.
  detail: |
    {actor.leader} and {target.leader} shook hands with the gloves off.
    The text runs to one page, which has lawyers worried.
    Other outfits have been asking for a copy.
  turned: '-'
agendas.pact.exploited:
  headline: |
    {actor Gets|Get} the Better Half of {target}
    Fine Print Catches {target}
    {target Signs|Sign} With {actor}, Unwisely
  deed: |
    {target} went into partnership with {actor}[ at {place}] {when}. Profits are split evenly after expenses, and {actor decides|decide} what is an expense.
    {target} signed a supply deal with {actor} {when}. The price is fixed, the quantity is not, and it renews by itself.
    {actor} lent {target} some equipment {when}, free for the first month. It cannot be returned.
  detail: |
    The clause that matters is on page {@dozens}.
    {target.leader} has since bought reading glasses.
agendas.pact.traded:
  headline: |
    {actor} and {target} Open a Run
    Freight Moves Between {actor} and {target}
    {actor Cuts|Cut} a Deal With {target}
    {target} to Supply {actor}
  deed: |
    * {target} contracted {when} to supply {actor} with {subject}. Both sides expect to make money, and for once both are right.
    * {actor} found a steady source of {subject} {when}, and {target} a customer who pays.
    {actor} and {target} agreed[ at {place}] {when} to fill each other's empty holds on the return leg.
    {actor} and {target} dropped their berth fees for each other {when}, and traffic between them has doubled.
  detail: |
    The first load left before the copies were made.
    Loaders at both ends are on overtime.
    The middleman has been told.
agendas.pact.protected:
  headline: |
    {target Flies|Fly} Under the Flag of {actor}
    {actor} to Escort {target}, for Good
  deed: |
    {target} came under the protection of {actor}[ at {place}] {when}. The escorts are free, and so is the advice, which must be taken.
    {actor} guaranteed the safety of {target} {when}, in return for a fee and the last word on everything.
  detail: |
    A liaison officer has moved in, with a lot of luggage.
    {target.leader} reports sleeping better, and being told when.
agendas.pact.partial:
  headline: |
    {actor} and {target} Keep Talking
    No Signature Yet From {target}
    {actor} and {target} in a Holding Pattern
  deed: |
    {actor} and {target} met for {@some} hours[ at {place}] {when}, and agreed on lunch.
    {actor} sent {target} a draft agreement {when}. It came back with friendly notes and no signature.
    Talks between {actor} and {target} broke up in good humor {when}, when one side had a shuttle to catch.
    {actor} and {target} announced {when} that they have an understanding. Neither would put it in writing.
  detail: |
    The channel is being kept open.
    The room has been booked again for {next-month}.
agendas.pact.blocked:
  headline: |
    Talks Between {actor} and {target} Lose Signal
    {target Puts|Put} {actor} on Hold
    Deal Stalls for {actor}
  deed: |
    Talks between {actor} and {target} stalled[ at {place}] {when}, over whose clock the deadlines would run on.[ {@blame}]
    Negotiators for {actor} spent {@few} days in quarantine, one door away from {target}, and went home {when}.[ {@blame}]
    {target} put off signing with {actor} {when}, after being sent an old accident report with passages marked.[ {@blame}]
    An offer from {actor} reached {target} {when}, a day after it expired.[ {@blame}]
  detail: |
    The caterer has been paid regardless.
    No new date has been set.
agendas.pact.fumbled:
  headline: |
    {actor Offends|Offend} {target}
    {target Walks|Walk} Out on {actor}
    Overture by {actor} Goes Badly Wrong
  deed: |
    Negotiators for {actor} discussed {target} frankly during a break in talks {when}. The channel was open.
    {actor} came to offer {target} friendship[ at {place}] {when}, and took off {@some} meters of dock on the way in, then disputed the bill.
    {actor} sent {target} a draft pact {when}, with the name of a previous partner still in it, and that partner's better terms.
  detail: |
    No further meetings are planned, or advisable.
    An apology has been returned unopened, postage due.

agendas.goal:
  # Follows "to".
  purpose: |
    * {aim}
    (topic=wealth) <get out of the red for good|build up a cash reserve>
    (topic=renown) <be known the length of the lane|get a name that opens hatches>
    (topic=knowledge) <fill in the blank parts of the chart|find out what the old surveys left out>
    (topic=faith) <win converts on every deck|get a chapel into every port>
    (topic=security) <seal every way in|be too hard a target to bother with>
    (!topic) get ahead
  cost: |
    {target} will be paying for it.
    It comes out of the share of {target}.
    {target} lost by it, and {target:knows|know} it.
    That is bad news for {target}.
  advanced.angles:
    ruling:
      headline: |
        Tribunal Finds for {actor}
        Green Light for {actor}
      deed: |
        A tribunal[ at {place}] threw out the main objection {when} to {actor's} plan to {@purpose}.[ {@cost}]
      detail: |
        The hearing took {@few} minutes, after a wait of two years.
        Copies have been put in three separate safes.
    permits:
      headline: |
        {actor Gets|Get} the Stamp
        Green Light for {actor}
      deed: |
        {actor} got the last of {@some} permits {when}, and {actor:is|are} a long way nearer to being able to {@purpose}.[ {@cost}]
      detail: |
        Copies have been put in three separate safes.
        The clerk had to look for the stamp, it is so seldom used.
    loan:
      headline: |
        {actor Lines|Line} Up the Money
        Backers Sign On With {actor}
        {actor} Funded
      deed: |
        A lender down the lane agreed {when} to back {actor} in the effort to {@purpose}. The first installment has cleared.[ {@cost}]
      detail: |
        People who called it a pipe dream are asking about shares.
        {actor.leader} spent the first of it within the hour.
        The rate of interest is not being given out.
    collection:
      headline: |
        {actor Lines|Line} Up the Money
        Docks Chip In for {actor}
      deed: |
        {actor} passed a helmet around[ at {place}] {when} for the campaign to {@purpose}, and had to send for more helmets.[ {@cost}]
      detail: |
        People who called it a pipe dream are asking about shares.
        {actor.leader} spent the first of it within the hour.
        The count included {@some} washers and a wedding ring.
    shifts:
      headline: |
        {actor} Ahead of Schedule
        Overtime Pays for {actor}
        {actor Clears|Clear} the Hard Part
      deed: |
        {actor} worked {@some} days of double shifts on the plan to {@purpose}, and got past the worst of it {when}.[ {@cost}]
        {actor} told all hands {when} that the effort to {@purpose} is ahead of schedule. The wire has checked, and it is.[ {@cost}]
      detail: |
        The crews were given a real egg each.
        There is a chart on the canteen wall, and it has needed a second sheet.
        It is not finished, but the betting has changed.
    locker:
      headline: |
        Old Logbook Helps {actor}
        {actor Finds|Find} the Missing Piece
        A Lucky Lot for {actor}
      deed: |
        {actor} bought an unclaimed locker at auction[ at {place}] {when}. The papers in it go a long way toward showing how to {@purpose}.[ {@cost}]
      detail: |
        The details are being kept off the radio.
        The whole thing cost less than a week's berth.
        {actor.leader} has canceled all appointments.
    veteran:
      headline: |
        {actor Finds|Find} the Missing Piece
        Old Hand Sets {actor} Straight
      deed: |
        A retired <navigator|port clerk|chief engineer> sat down with {actor} {when}, and saved {actor.them} a year in the effort to {@purpose}.[ {@cost}]
      detail: |
        The details are being kept off the radio.
        {actor.leader} has canceled all appointments.
        The fee was dinner, and someone to listen.
  partial:
    headline: |
      {actor} Under Way, Slowly
      Low Thrust for {actor}
      {actor Logs|Log} Some Progress
      A Few Meters Gained by {actor}
    deed: |
      {actor} got an approval {when}, the first of {@some} needed to {@purpose}. It expires before the second is due.
      {actor} finished a study {when} of how to {@purpose}. It recommends a larger study.
      {actor} counted up {when}, and {actor:has|have} about a third of what it will take to {@purpose}.
      {actor's} plan to {@purpose} moved up the port committee's agenda {when}, from last to next to last.
      {actor} put two more people on the effort to {@purpose} {when}. That makes three.
    detail: |
      It is movement, if measured carefully.
      The arrival date is still given as "pending."
  blocked:
    headline: |
      {actor} Held at the Gate
      Red Light for {actor}
      No Go for {actor}
      {actor Hits|Hit} a Bulkhead
      Plans of {actor} Scrubbed for {month}
    deed: |
      The bid by {actor} to {@purpose} was sent back {when} for being on the old form. The new form is not out yet.[ {@blame}]
      An injunction stopped {actor} {when} from taking any further step to {@purpose}.[ {@blame}]
      The ship bringing what {actor needs|need} to {@purpose} was diverted {when}, with no new arrival date.[ {@blame}]
      A vote that would have helped {actor} {@purpose} failed {when} for want of a quorum. The quorum was in the bar.[ {@blame}]
      No insurer will cover the attempt by {actor} to {@purpose}. The last one said so {when}.[ {@blame}]
      The records that {actor needs|need} to {@purpose} were sealed {when} for {@dozens} years.[ {@blame}]
      {actor} lost a backer {when}, and with it any chance this month to {@purpose}.[ {@blame}]
      {actor} had a hearing {when} on the plan to {@purpose}. The judge is on a ship, and the ship is late.[ {@blame}]
      The one expert who could help {actor} {@purpose} was hired away {when}, to do nothing, at twice the pay.[ {@blame}]
      Dockhands refused {when} to touch any freight meant to help {actor} {@purpose}.[ {@blame}]
    detail: |
      {actor} will try again.
      The money spent so far is not coming back.
      {actor.leader} is looking for another way in.
  fumbled:
    headline: |
      Big Plan Blows a Seal for {actor}
      {actor Loses|Lose} a Year in a Day
      Shortcut Costs {actor}
    deed: |
      {actor} bribed an official {when} for help to {@purpose}. It was the official in charge of bribery cases.
      {actor} mortgaged {@few} ships on a shortcut to {@purpose}. The bank collected them {when}.
      Everything that {actor} had gathered in order to {@purpose} was stored in one container, which went out with the trash {when}.
    detail: |
      The project is now some way behind where it started.
      Backers have been asking for the rest of their money.
      The chart on the canteen wall has been taken down.

agendas.opening:
  claimed:
    headline: |
      {actor Moves|Move} In on {place}
      {actor Claims|Claim} {place}
      {place} Has an Operator: {actor}
    deed: |
      {actor} hailed {place} three times {when}, got no answer from anyone in charge and claimed it as salvage.
      {actor} sent a crew to {place} {when} to check the seals. The crew has stayed, and is collecting fees.
      {actor} filed on {place} {when}, {@few} minutes after the claims office opened. Nobody else held it.
    detail: |
      There is a new lock on {place.feature.the}.
      Others had been thinking about it, and still are.
      The meters have been read and reset.
  profited.angles:
    auction:
      headline: |
        {actor Buys|Buy} at the Bottom
        Dockside Sale Suits {actor}
        {actor Gets|Get} It for Scrap Prices
      deed: |
        {actor} made the only bid at a distress auction[ at {place}] {when}, and got {@some} containers of {@cargo} for the storage fees.
      detail: |
        The notice of sale had been posted, as required, somewhere.
        The purchase has already been valued at triple.
        The paperwork was ready suspiciously early.
      recall: the bargain hunting by {actor}
    cheap:
      headline: |
        {actor Buys|Buy} at the Bottom
        {actor Buys|Buy} From the Nervous
      deed: |
        {actor} bought {@craft} from {target} {when} at scrap price, cash down, and had it earning by the next shift.
        {actor} picked up the berth leases that nervous owners were dumping[ at {place}] {when}, and {actor:is|are} renting them back.
      detail: |
        The purchase has already been valued at triple.
        The paperwork was ready suspiciously early.
      recall: the bargain hunting by {actor}
    stock:
      headline: |
        Bad Times Are Good to {actor}
        {actor Sells|Sell} Out
      deed: |
        With the lane on edge, {actor} sold a year's stock of <patch kits|bottled air|door bolts|emergency rations> in one shift {when}.
      detail: |
        The price list is now in pencil.
        {actor.leader} calls it a public service.
        Complaints may be made by radio, at a charge.
      recall: the profiteering by {actor}
    surcharge:
      headline: |
        Bad Times Are Good to {actor}
        {actor Names|Name} the Price
      deed: |
        {actor} began selling escorts to worried shippers {when}. Nothing has happened to any of them, and {actor takes|take} the credit.
        {actor} had the only spare <tanker|tug|warehouse> to be found[ at {place}] {when}, and priced it accordingly.
      detail: |
        The price list is now in pencil.
        {actor.leader} calls it a public service.
        Complaints may be made by radio, at a charge.
      recall: the profiteering by {actor}
    gate:
      headline: |
        {actor Picks|Pick} Up Good Hands
        {actor Waits|Wait} at the Gate With Contracts
      deed: |
        A recruiter for {actor} stood outside the gate of {target} {when}, and went home with {@some} of the best hands in the place.
      detail: |
        They came with their own tools, and some of their last employer's.
        Training them would have taken {@few} years.
      recall: the talent raid by {actor}
    pilots:
      headline: |
        {actor Picks|Pick} Up Good Hands
        Idle Pilots Go to {actor}
      deed: |
        {actor} signed up the pilots left idle by recent events[ at {place}] {when}, at two thirds of the usual rate.
      detail: |
        Training them would have taken {@few} years.
      recall: the talent raid by {actor}
    freight:
      headline: |
        {actor Fills|Fill} the Gap
        Stranded Freight Pays {actor}
      deed: |
        {actor} moved the freight that {target} left standing on the dock {when}, and kept the customers' numbers.
      detail: |
        It is called a stopgap, and is in next year's timetable.
        The shippers say that they hardly noticed the change.
      recall: the quick move by {actor}
    slot:
      headline: |
        {actor Fills|Fill} the Gap
        {actor Takes|Take} the Open Slot
      deed: |
        {actor} took over a departure slot that had gone unused in the confusion[ at {place}] {when}. It is the best of the day.
      detail: |
        It is called a stopgap, and is in next year's timetable.
      recall: the quick move by {actor}
  blocked:
    headline: |
      {actor Misses|Miss} the Window
      {actor} One Shift Late
      No Luck for {actor}
      Nothing on the Dock for {actor}
    deed: |
      {actor} sent an empty freighter after a bargain[ at {place}] {when}. It was held in traffic, and came home as it went.[ {@blame}]
      A bid by {actor} for some distressed cargo arrived {when}, {@some} seconds after the close.[ {@blame}]
      {actor} had a quick profit lined up {when}, but the bank took {@few} days to move the money.[ {@blame}]
      {actor} went to make something of the troubles of {target} {when}, and found {@few} other outfits already in line.[ {@blame}]
      A salvage claim by {actor} was thrown out {when}, the owner being still aboard.[ {@blame}]
      The sale at which {actor} meant to clean up was moved {when} to another deck, without notice.[ {@blame}]
      {actor} reached a drifting cargo[ off {place}] {when}, and found someone else's sticker on it, still wet.[ {@blame}]
      {actor} laid in emergency supplies to sell at panic prices. The panic ended {when}.[ {@blame}]
      The port froze prices {when}, an hour before {actor} meant to raise them.[ {@blame}]
    detail: |
      {actor is|are} out the fuel.
      There will not be another chance like it soon.
  fumbled:
    headline: |
      {actor Grabs|Grab} a Live Wire
      Bargain Turns on {actor}
      Quick Money Costs {actor}
    deed: |
      {actor} snapped up {@craft} unseen[ at {place}] {when}. It came with {@some} liens and a crew owed a year's pay.
      {actor} grabbed an abandoned cargo[ at {place}] {when}, and found out why it was abandoned. The cleanup is at the owner's expense.
      {actor} bet heavily {when} that the price of fuel would jump. It has not been so low in years.
    detail: |
      The tip came from a man in a bar.
      All sales are final.
      {actor.leader} had called it the deal of the year, on the record.

agendas.debt:
  repaid:
    headline: |
      {actor Clears|Clear} the Slate With {target}
      {target} Paid in Full
    deed: |
      {actor} paid off {target}[ at {place}] {when}, to the last decimal, and asked for that in writing.
      {actor} settled an old debt to {target} {when}, part in cash and part in {@cargo}.
    detail: |
      The accounts office of {target} had to look up how to close a file.
      Lenders have started returning the calls of {actor}.
  blocked:
    headline: |
      {actor Misses|Miss} a Payment to {target}
      {target} Still Waiting on {actor}
    deed: |
      {actor} told {target} {when} that the payment is aboard a ship. The ship was not named.[ {@blame}]
      A transfer from {actor} to {target} was held up at the bank {when}, and the debt stands.[ {@blame}]
      {actor} asked {target} {when} for another thirty days.[ {@blame}]
  fumbled:
    headline: |
      {actor Defaults|Default} on {target}
      {actor Stiffs|Stiff} {target}
    deed: |
      {actor} defaulted on a debt to {target} {when}. The collateral, when opened, was ballast.
      A check from {actor} to {target} bounced {when}, and {actor has|have} said that there will not be another.
    detail: |
      The name is now on the list behind every counter on the lane.

agendas.development:
  edge: |
    * {subject.the}
    (topic=technology) machinery
    (topic=culture) reputation
    (!topic=technology|culture) way of doing business
  common:
    headline: |
      {actor Loses|Lose} the Edge
      {target Copies|Copy} {actor}
    deed: |
      Nobody used to be able to match {actor} for {actor.their} {@edge}. Now the method is in a cheap manual, and {when} some of its readers opened as {target}.
  niche:
    headline: |
      {actor} Priced Out by Progress
      {target Does|Do} It for Less
    deed: |
      A newer method has left {actor} losing money on {actor.their} {@edge}. The people behind it registered {when} as {target}.
agendas.shortage.struck:
  headline: |
    Supply Ship Fails {actor}
    {actor} on Short Rations
    {actor Runs|Run} Dry
  deed: |
    * A shortage caught up with {actor} {when}, and {actor.they} can no longer rely on {subject.the}.
    The supplier on which {actor} depended most stopped shipping {when}, and took {actor.their} main advantage with it.
    {actor} used the last of a part that nobody makes anymore[ at {place}] {when}, and lost {actor.their} edge with it.
  detail: |
    The back order is quoted at {@some} months.
    Buyers are working the scrapyards under false names.
agendas.veil:
  withdrawn:
    headline: |
      {actor Goes|Go} Quiet
      {actor Drops|Drop} Off the Board
      {actor} Closed Until Further Notice
    deed: |
      {actor} stopped filing flight plans {when}, and {actor:is|are} answering routine calls only.
      {actor} pulled down the shutter on {actor.their} public counter[ at {place}] {when}. The rent is paid ahead.
      {actor} gave up {actor.their} slot on the open channel {when}, to attend to internal matters.
  returned:
    headline: |
      {actor} Back on the Board
      {actor Breaks|Break} Radio Silence
      {actor Reopens|Reopen}
    deed: |
      {actor} broke a long silence {when} by filing {@some} flight plans in one morning.
      The shutter went up again on the counter of {actor}[ at {place}] {when}, with no explanation and new staff.
    detail: |
      Whoever has been using {actor.their} berth has until the next bell.
      The time off does not appear to have been spent resting.
