moves:
  # Those who took part beside the actor.
  along: |
    * {member} had a hand in it.
    * {member} was on the crew.
    * (!member) {others} came along.
    * (!member) {others} supplied half the hands.
  # The people that a bought or lost advantage stands for. Each is a singular noun phrase.
  specialist: |
    (topic=spy-ring) <a string of informers in the radio rooms|a network of listening bartenders>
    (topic=recruiter) <a recruiter who meets every ship|a hiring agent who never hears no>
    (topic=enforcer) <an enforcer who has to turn sideways for hatches|a former prizefighter who handles complaints>
    (topic=wealthy) <a steady income from berth leases|a share in a paying ice mine>
    (topic=backpocket-politician) <a pet member of the port council|a councilor who votes as asked>
    (topic=politically-savvy) <a fixer who knows every committee|an adviser who can count votes>
    (topic=gangup) <a go-between who can raise a second crew overnight|a dispatcher with friends in every other outfit>
    (topic=arsonist) <a demolition hand with no license|a specialist in electrical fires>
    (topic=master-saboteur) <a mechanic who can make anything fail on a chosen day|an engineer who arranges accidents>
    (!topic) a specialist

# Letters, in the first person.
moves.confide:
  # What is planned. Each follows "to".
  plan: |
    (topic=sabotage) <put a wrench in whatever {target} {target:tries|try} next|see that the next move by {target} fails on the pad>
    (topic=destroy-resources) <go after the stores of {target}|see how much cargo {target} can stand to lose>
    (topic=attack-base) <go in through the locks of {target}|pay {target} a visit, in force>
    (topic=political-attack) <take the name of {target} apart in public|say some things about {target} on the open channel>
    (topic=espionage) <put an ear to the bulkhead of {target}|find out what {target is|are} planning>
    (topic=find-resources) <find out where {target keeps|keep} the things that matter|go over {target} for a weak seam>
    (topic=recruit) <take on hands|work the hiring halls>
    (topic=buy-trait) <spend real money on a specialist|buy in some talent>
    (topic=gain-resources) <call in what we are owed|turn some favors into cash>
    (topic=gain-influence) <make ourselves popular|buy drinks for the right people>
    (!topic) make a move
  aimed:
    headline: |
      For {member}: Orders Concerning {target}
      {actor} to {member}, Scrambled
      {member}: Keep Clear of {target}
      Tight Beam From {actor}
      {actor Briefs|Brief} {member} on {target}
    deed: |
      {member}: we are going to {@plan}. Be where we can reach you.
      This is off the log, {member}. The next job is to {@plan}, and there is a seat if you want it.
      {member}, you are cleared to know that we mean to {@plan}. The canteen is not.
      It is decided, {member}. We {@plan}, and soon. Check your suit.
      {member}: cancel any leave. The order has come down to {@plan}.
      You will see people working late, {member}. If asked, it is inventory. In fact we are getting ready to {@plan}.
  own:
    headline: |
      For {member}: Next on the Roster
      Staff Notice From {actor}
      {actor Keeps|Keep} {member} Posted
      Internal Mail for {member}
      {member}: What {actor Has|Have} Planned
    deed: |
      {member}, for the roster: we are going to {@plan}.
      Next on the roster, {member}, is to {@plan}. It keeps the air on.
      {member}, the plan is to {@plan}. If you know anyone useful, now is when.
      For your information, {member}, we mean to {@plan}. Extra hands will be noticed.
      {member}: the meeting ran long and came out for the obvious. We {@plan}.
      Before you hear it in the canteen, {member}: we are about to {@plan}.
  spied:
    theirs: |
      (topic=sabotage) wreck somebody's next move
      (topic=destroy-resources) go after somebody's stores
      (topic=attack-base) launch a raid
      (topic=political-attack) smear somebody in public
      (topic=espionage) do some listening of {target.their} own
      (topic=find-resources) look for a rival's weak seam
      (topic=recruit) take on hands
      (topic=buy-trait) pay for a specialist
      (topic=gain-resources) call in favors for cash
      (topic=gain-influence) go looking for friends
      (!topic) make a move
    headline: |
      Intercept for {member}: {target}
      What {target Has|Have} Planned
      {member}: Our Ear on {target} Reports
    deed: |
      {member}: we have been reading the traffic of {target}. {target.they means|mean} to {@theirs}.
      Our cleaner in the offices of {target} reports, {member}. The plan there is to {@theirs}.
      {member}, two sources agree that {target is|are} about to {@theirs}. Orders?

moves.foiled.wrecked:
  scheme: |
    (topic=sabotage) a bit of sabotage
    (topic=destroy-resources) a strike on a rival's stores
    (topic=attack-base) a raid
    (topic=political-attack) a smear campaign
    (topic=espionage) a wiretap
    (topic=find-resources) a scouting run
    (topic=recruit) a hiring drive
    (topic=buy-trait) an expensive hire
    (topic=gain-resources) a round of collections
    (topic=gain-influence) a goodwill tour
    (!topic) a job
  headline: |
    {actor Scrubs|Scrub} a Launch for {target}
    {target} Tripped by {actor}
    {actor Gets|Get} There Before {target}
    Plans of {target} Go Out the Lock
    {actor Crosses|Cross} the Wires of {target}
    Nothing Works for {target}
  deed: |
    {target} had {@scheme} set to go {when}. {actor} had the shuttle clamped.
    {actor} wrecked {@scheme} by {target} {when}, by sending everyone involved a change of time.
    {target} called off {@scheme} {when}, on finding that {actor} had drained every battery.
    {actor} got the funds for {@scheme} by {target} frozen {when}, with one call to the bank.
    {target} lost a month's work on {@scheme} {when}. The person hired to run it was on loan from {actor}.
    {actor} reported a fever aboard a boat of {target} {when}. By the time the quarantine lifted, the moment for {@scheme} had passed.
    Everything that {target} needed for {@scheme} was shipped to the far end of the lane {when}. {actor} had changed one label.
    {actor} jammed the radios of {target} {when}, in the middle of {@scheme}, with dance music.
  detail: |
    {target} would like to know who talked.
    It cost {actor} next to nothing.
    {target.leader} has ordered the offices swept for microphones.

moves.destroy-resources:
  destroyed.angles:
    vented:
      headline: |
        {actor Vents|Vent} a Hold of {target}
        Stores of {target} Go Out the Door
        {target Loses|Lose} Cargo to {actor}
      deed: |
        Hands from {actor} blew the outer door of a warehouse of {target}[ at {place}] {when}. {@dozens} tons of {@cargo} left at once.[ {@along}]
      detail: |
        The watchman had been carried out first, still in his chair.
        Some of it will be coming around again in {@few} months.
        Small boats have been out with nets ever since.
      recall: '{@whose} venting of the stores of {target}[ {@by-whom}]'
    adrift:
      headline: |
        {target Loses|Lose} Cargo to {actor}
        {actor Sets|Set} Freight of {target} Adrift
      deed: |
        {actor} cut loose a string of containers belonging to {target}[ at {place}] {when}, and aimed it at nothing in particular.[ {@along}]
      detail: |
        Some of it will be coming around again in {@few} months.
        Small boats have been out with nets ever since.
      recall: '{@whose} venting of the stores of {target}[ {@by-whom}]'
    brine:
      headline: |
        Tanks of {target} Fouled
        {target Dumps|Dump} a Month's Supplies
      deed: |
        {actor} had brine pumped into the fuel tanks of {target}[ at {place}] {when}. The whole reserve has been condemned.[ {@along}]
      detail: |
        {target is|are} buying replacements at retail.
        {target.leader} insisted on seeing it, and regretted that.
      recall: '{@whose} spoiling of the stores of {target}[ {@by-whom}]'
    thaw:
      headline: |
        {actor Spoils|Spoil} the Stock of {target}
        {target Dumps|Dump} a Month's Supplies
      deed: |
        {actor} switched off the cold store of {target}[ at {place}] {when}, and switched off the alarm first.[ {@along}]
      detail: |
        The smell has reached the next deck.
        {target is|are} buying replacements at retail.
        {target.leader} insisted on seeing it, and regretted that.
      recall: '{@whose} spoiling of the stores of {target}[ {@by-whom}]'
    fire:
      headline: |
        Fire in the Depot of {target}
        {actor Burns|Burn} Out a Bay of {target}
        {target Blames|Blame} {actor} for Dock Fire
      deed: |
        {actor} set fire to a supply bay of {target}[ at {place}] {when}, {@hour}. It had to be put out by opening it to space.[ {@along}]
        A crate delivered to {target}[ at {place}] {when} began to smoke, and took the storeroom with it. The sender was {actor}.[ {@along}]
      detail: |
        Fire is the one thing that nobody out here finds funny.
        The port has billed {target} for the oxygen.
        Everyone got out. Nothing else did.
      recall: '{@whose} burning of the depot of {target}[ {@by-whom}]'
    aimed:
      headline: |
        {actor Hits|Hit} {target} in the Supply Line
        {actor Picks|Pick} a Soft Spot of {target}
        Costly Shift for {target}
      deed: |
        (subject.list=assets) {actor} struck at {subject.the}[ at {place}] {when}, and {target} will be paying for the damage for months.[ {@along}]
        (subject.list=assets) {actor} wrecked the stores that {target keeps|keep} for {subject.the} {when}, and left the rest alone.[ {@along}]
        (subject.list=wants) {actor}, short of {subject}, saw to it {when} that {target has|have} a good deal less to sell.[ {@along}]
      detail: |
        The raiders had a deck plan, and a recent one.
        It took {@some} minutes.
  stripped:
    headline: |
      {actor Strips|Strip} {target} of an Edge
      {target} Down One Advantage
      {actor Pulls|Pull} a Fuse on {target}
    deed: |
      Until lately {target} could count on {@specialist}. {actor} put an end to that {when}.
      {actor} found out that {target} had {@specialist}, and {when} spent what it took to change that.
    detail: |
      A replacement will not come cheap, or soon.
      {target says|say} that there was never any such arrangement, and {target:is|are} advertising for another.
  failed:
    headline: |
      Stores of {target} Hold Against {actor}
      Wasted Night for {actor}
      {actor Misses|Miss} the Stores of {target}
      No Damage to {target}
      Wreckers From {actor} Go Home Empty
    deed: |
      {actor} broke into a warehouse of {target}[ at {place}] {when}, to wreck the stock. It had shipped that morning.
      A charge left by {actor} among the stores of {target}[ at {place}] was found {when}, and handed in to lost property.
      Hands from {actor} spent {@few} hours cutting at a cargo door of {target} {when}, and ran out of gas.
      {actor} tried to foul the tanks of {target}[ at {place}] {when}, and had brought the wrong size of hose.
      A night clerk of {target} surprised a wrecking crew from {actor} {when}, and saw it off with a fire extinguisher.
      {actor} started a fire in a depot of {target}[ at {place}] {when}. The sprinklers, to general surprise, worked.
    detail: |
      {target has|have} kept the tools.

moves.attack-base:
  won.angles:
    locks:
      headline: |
        {actor Storms|Storm} the Locks of {target}
        {actor Raids|Raid} {@target-ground}
        Boarders From {actor} Maul {target}
      deed: |
        Boarders from {actor} forced a lock of {target}[ at {place}] {when}, fought through to the canteen and left the way they came.[ {@along}]
      detail: |
        {target is|are} {@some} hands short, counting those who have quit.
        The attackers made no attempt to stay.
        The corridor has been hosed down and reopened.
    ceiling:
      headline: |
        {actor Raids|Raid} {@target-ground}
        Boarders From {actor} Maul {target}
      deed: |
        {actor} came through the ceiling of a guard post of {target}[ at {place}] {when}, {@hour}, and put the whole watch in the clinic.[ {@along}]
      detail: |
        {target is|are} {@some} hands short, counting those who have quit.
        The attackers made no attempt to stay.
    bunks:
      headline: |
        {actor Turns|Turn} {target} Out of Bed
        Night Raid Thins {target}
        {target Loses|Lose} Hands to {actor}
      deed: |
        {actor} raided the bunk deck of {target}[ at {place}] {when}, and put {@dozens} sleepers on an outbound ore barge.[ {@along}]
        {actor} set off the pressure alarm in the quarters of {target}[ at {place}] {when}, and waited outside the shelter with pipes.[ {@along}]
      detail: |
        Few of them are expected back at work.
        The hiring hall has marked {target} "hazardous."
        {target.leader} has moved to a room with one door.
    shuttle:
      headline: |
        {actor Jumps|Jump} a Shift of {target}
        Dock Fight Goes to {actor}
        {target} Short-Handed After Raid by {actor}
      deed: |
        {actor} met the crew shuttle of {target} as it docked[ at {place}] {when}. The relief shift never reached its posts.[ {@along}]
      detail: |
        Dock police have appealed for witnesses, without much hope.
        A good many badges were handed in the next morning.
        The clinic has run out of splints.
    loader:
      headline: |
        {target} Short-Handed After Raid by {actor}
        {actor Drives|Drive} In on {target}
      deed: |
        {actor} drove a cargo loader through the front office of {target}[ at {place}] {when}, with {@dozens} people behind it.[ {@along}]
      detail: |
        Dock police have appealed for witnesses, without much hope.
        A good many badges were handed in the next morning.
        The clinic has run out of splints.
  routed:
    headline: |
      {actor Scatters|Scatter} {target}
      Nobody Left on Shift for {target}
      {target} Emptied by {actor}
    deed: |
      {actor} overran the last crew of {target}[ at {place}] {when}. Those who could walk took the first ship out.
      {actor} hit {target}[ at {place}] {when}, and at the next bell not one hand clocked in.
    detail: |
      {target} still {target:exists|exist} on paper, and must find people fast to stay there.
      {target.leader} is answering the radio personally.
  failed:
    headline: |
      {target Repels|Repel} Boarders From {actor}
      {actor Gets|Get} No Foothold on {target}
      Raid by {actor} Bounces
      {target Holds|Hold} Against {actor}
      {actor Backs|Back} Out of {place}
    deed: |
      {actor} rushed a hatch of {target}[ at {place}] {when}. It opens outward.
      Raiders from {actor} hit {target}[ at {place}] {when} at shift change, and so met both shifts.
      {target} turned a foam hose on boarders from {actor}[ at {place}] {when}, and let it set.
      {actor} tried to land a raiding party on {target}[ at {place}] {when}, and the docking collar did not fit.
      Guards of {target} held a ladder well against {actor}[ at {place}] {when}, by dropping things.
      {actor} came at {target} through the air ducts {when}. {target} turned up the fans.
    detail: |
      The attackers left {@some} helmets and a lunch.

moves.political-attack:
  won.angles:
    hearing:
      headline: |
        {actor Shames|Shame} {target} at Hearing
        Port Council Cools on {target}
      deed: |
        {actor} got {target} called before a safety hearing[ at {place}] {when}, and asked to see one working lifeboat. There was a long pause.[ {@along}]
      detail: |
        It carries no penalty, except that everyone knows.
        The minutes have had to be reprinted.
        {target.leader} left by the service hatch.
    censure:
      headline: |
        {target} Censured on Motion of {actor}
        Port Council Cools on {target}
      deed: |
        {actor} moved a vote of censure on {target}[ at {place}] {when}. It passed, with several old friends studying the floor.[ {@along}]
      detail: |
        It carries no penalty, except that everyone knows.
        The minutes have had to be reprinted.
        {target.leader} left by the service hatch.
    promises:
      headline: |
        {actor Roasts|Roast} {target} on the Air
        {target Becomes|Become} a Punch Line
        {actor Turns|Turn} the Docks Against {target}
      deed: |
        {actor} played the promises of {target} over the open channel {when}, in order, with the dates.[ {@along}]
      detail: |
        Calls from {target} now go to the bottom of the pile.
        It is being repeated by request.
        The reply from {target} made it worse.
    widow:
      headline: |
        {actor Turns|Turn} the Docks Against {target}
        One Letter Shames {target}
      deed: |
        {actor} put a widow on the air {when} to read out her letter from {target}. It was a bill for the suit.[ {@along}]
      detail: |
        Calls from {target} now go to the bottom of the pile.
        The reply from {target} made it worse.
    gifts:
      headline: |
        Doors Close on {target}
        {actor Names|Name} Who {target Pays|Pay}
      deed: |
        {actor} posted a list[ at {place}] {when} of the officials who get gifts from {target}. All of them have since found {target} hard to remember.[ {@along}]
      detail: |
        {target disputes|dispute} one of the figures.
        Two invitations have been withdrawn, and a plaque.
        {actor.leader} says that the public had a right to know, just now.
    accidents:
      headline: |
        {actor Posts|Post} the Figures on {target}
        Doors Close on {target}
      deed: |
        {actor} had the accident rate of {target} put up on the arrivals board[ at {place}] {when}, where it stayed for a full shift.[ {@along}]
      detail: |
        {target disputes|dispute} one of the figures.
        Two invitations have been withdrawn, and a plaque.
        {actor.leader} says that the public had a right to know, just now.
  failed:
    headline: |
      Static From {actor} About {target}
      No Audience for {actor}
      {target} Unmarked by {actor}
      {actor Shouts|Shout} Into Vacuum
      Complaint Against {target} Goes Nowhere
    deed: |
      {actor} moved to censure {target}[ at {place}] {when}, and could not get a second.
      {actor} held a rally against {target}[ at {place}] {when}, next to a compressor.
      {actor} put out a leaflet against {target} {when}. It is a good size for leveling tables.
      {actor} called the press together {when} to expose {target}. The wire attended, and has nothing to report.
      {actor} denounced {target} on the open channel {when}, during a solar flare.
      {actor} warned shippers off {target} {when}. Several said thanks, and asked for the address.
    detail: |
      {target has|have} not replied, and may not have heard.

moves.recruit.gained:
  headline: |
    {actor} Taking On Hands
    {actor Hands|Hand} Out Badges
    {actor Fills|Fill} Some Bunks
    More Hands for {actor}
    Roster Grows for {actor}
    Sign-Ons Up for {actor}
    {actor Orders|Order} More Lockers
  deed: |
    {actor} signed {@some} hands off a laid-up freighter[ at {place}] {when}.
    {actor} paid the fines of everyone in the dock lockup[ at {place}] {when}, and marched them to work.
    {actor} advertised hot showers {when}, and had filled every vacancy by second shift.
    {actor} took on a class of apprentices[ at {place}] {when}. The suits are being taken in.
    {actor} found {@some} stowaways in a container {when}, and had them on the payroll by supper.
    A recruiter for {actor} worked the line at the air office[ at {place}] {when}, and came back with most of it.
    {actor} offered a bounty {when} to any hand who brought in a cousin. There turn out to be a great many cousins.
    Miners back from a played-out claim signed with {actor}[ at {place}] {when}, as a body.
    {actor} dropped the question about previous convictions {when}, and applications have doubled.
    {actor} hired the passengers of a ship that is going no farther[ than {place}] {when}.
  detail: |
    Safety training is set for {next-month}.
    The quartermaster is out of medium.
moves.buy-trait.bought:
  headline: |
    {actor Buys|Buy} an Edge
    {actor Spends|Spend} Big
    New Line in the Budget of {actor}
  deed: |
    {actor} paid heavily {when} for {@specialist}. It is in the books as "consulting."
    {actor} now {actor:has|have} {@specialist}. The fee was paid[ at {place}] {when}.
    A large sum left the account of {actor} {when}. Dock talk says that it bought {@specialist}.
  detail: |
    Rivals are pricing the same.
moves.gain-resources.gained:
  headline: |
    {actor Calls|Call} In Markers
    {actor Tops|Top} Off the Tanks
    Cash Comes In for {actor}
    {actor Makes|Make} Collections
    Old Favors Pay {actor}
    Stores Up for {actor}
    {actor Leans|Lean} on Friends
  deed: |
    {actor} reminded a shipowner of a certain tow {when}, and came away with {@some} pallets of {@cargo}.
    {actor} called in a favor at customs[ at {place}] {when}, and had first pick of the seized goods.
    {actor} got a friend on the port committee to refund {@few} years of berth fees {when}.
    {actor} went down a list of old IOUs[ at {place}] {when}, and collected on most, in fuel.
    A supplier who owes {actor} a kindness declared {@some} good crates damaged {when}, and told {actor.them} where they would be dumped.
    {actor} leaned on old friends {when} for a loan without interest, and got it without smiles.
    {actor} had a word with somebody {when}, and a hauling contract was awarded without bids.
    {actor} passed the helmet among {actor.their} well-wishers[ at {place}] {when}, and stood there until it was full.
    An insurance claim by {actor}, stuck for years, was paid {when} after one call to the right person.
  detail: |
    That favor cannot be asked twice.
    The money is already spoken for.
moves.gain-influence.gained:
  headline: |
    {actor Makes|Make} Friends on the Docks
    {actor} Well Spoken Of
    Good Press for {actor}
    {actor Gets|Get} a Hearing
    Doors Open for {actor}
    {actor} Popular This Month
    {actor Gains|Gain} Some Pull
  deed: |
    {actor} fixed a public elevator[ at {place}] {when} that had been out for {@few} years. People are still talking about it.
    {actor} bought jerseys for the dock league[ at {place}] {when}, and now {actor:gets|get} cheered twice a week.
    {actor} had the port committee to dinner {when}, and served something that had been alive.
    {actor} gave every child[ at {place}] an orange {when}. The parents vote.
    {actor} lent a shuttle to the clinic {when}, with {actor.their} name on the side.
    {actor} paid for an hour of free calls home[ from {place}] {when}, and came up in most of them.
    {actor} spoke up against a rise in the air rate {when}, and {actor:is|are} being asked for opinions on other things.
    {actor} sent a crew to relight a dark corridor[ at {place}] {when}. People have started using it again.
    {actor} remembered the birthday of the harbormaster {when}. Nobody else had.
  detail: |
    It was cheap at the price.
    {actor.leader} has made sure that the wire heard.
moves.upkeep.slipped:
  headline: |
    {actor} Behind on the Bills
    Final Notice for {actor}
    {actor Comes|Come} Up Short
    {actor} on the Arrears List
    Cash Only for {actor}
    Bills Pile Up for {actor}
    Credit Slips for {actor}
  deed: |
    {actor} made the arrears list[ at {place}] {when}. It is posted by the main lock, at eye level.
    The fuel dock cut up the card of {actor} {when}, with a line watching.
    {actor} paid {actor.their} crews in canteen vouchers {when}. The canteen is not taking them.
    A boat of {actor} was clamped[ at {place}] {when} for unpaid berth fees.
    {actor} fell behind on the power bill, and {when} received visitors by flashlight.
    {actor} let {actor.their} dues to the port association lapse {when}, and lost the good table.
    The furniture in the front office of {actor} went back to the rental firm {when}, during a meeting.
    A check from {actor} to the laundry bounced[ at {place}] {when}. The laundry talks to everyone.
    {actor} asked suppliers {when} for ninety days. Word was around the docks in one.
  detail: |
    People who used to call back at once now take a day.
    {actor.leader} blames a clerical error.
moves.desertion.deserted:
  headline: |
    Hands Jump Ship From {actor}
    Empty Bunks for {actor}
    {actor} Leaking People
    No-Shows Mount for {actor}
    {actor Calls|Call} the Roster Twice
  deed: |
    {@some} hands of {actor} went on shore leave[ at {place}] {when}, and took their tools.
    A whole watch of {actor} shipped out on the mail boat {when}, leaving their badges in a neat row.
    {actor} called the roster {when}, and got a good deal of silence.
    A work crew of {actor} went out {when} to fix a beacon, and radioed back that it had found other work.
    The cook quit {actor} {when}, and those who had been staying for the cooking followed.
    Lockers belonging to the people of {actor} were found open and empty[ at {place}] {when}. Nobody had given notice.
  detail: |
    Those who remain are working doubles, and reading the want ads.
moves.disband.disbanded:
  headline: |
    {actor Shuts|Shut} Down
    Lights Out for {actor}
    {actor} Wound Up for Want of Crew
  deed: |
    {actor} disbanded {when}, having nobody left to stand a watch.
    The last member of {actor} locked up the office[ at {place}] {when}, and dropped the keys at the port office.
  detail: |
    The form for dissolution needs two signatures, and a passerby had to oblige.
moves.rank:
  promoted:
    headline: |
      {actor Moves|Move} {member} Up
      New Stripe for {member}
    deed: |
      (topic=boss) {member}: as of this shift you run a section. You get a door that shuts, and the blame.
      (topic=boss) {member}, you are a boss now. You will hear the plans before they are plans, and answer only to the top.
      (!topic=boss) {member}: you have been moved up a grade. There are people under you now. Try to bring them all back.
      (!topic=boss) Your work has been noticed, {member}. Draw a new badge from stores, and expect to be told more.
  leads:
    headline: |
      {member} Takes Command of {actor}
      {actor} Now {actor:Answers|Answer} to {member}
    deed: |
      {member} took command of {actor} {when}[, relieving {person}].
      The codes of {actor} were handed to {member} {when}[ by {person}], with command of everything that they open.
    detail: |
      Old hands remember when the new chief did not know where the lockers were.
      The first order was for coffee, and was obeyed.
moves.betrayal:
  fled:
    headline: |
      {member} Skips Out on {actor}
      {actor} Looking for {member}
    deed: |
      {actor} found out {when} that {member} had been helping {target}, and reached the lock in time to watch it cycle.
      {member}, caught working for {target}, got clear of {actor} {when} by way of a cargo chute.
  beaten:
    headline: |
      {actor Catches|Catch} Up With {member}
      {member} Thrown Out by {actor}
    deed: |
      {actor} caught {member} helping {target}, and {when} held the exit interview in a room with no camera.
      {member} was left outside the clinic {when}, without a badge. {actor} had learned about the work for {target}.
