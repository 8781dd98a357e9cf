intrigue.consolidate.gained.angles:
  refit:
    headline: |
      {actor Refits|Refit} From Stem to Stern
      Repair Backlog Cleared by {actor}
      {actor} Back at Full Pressure
    deed: |
      {actor} signed off the last of <two|three|four> hundred overdue repairs[ at {place}] {when}. Everything {actor.they owns|own} now starts on the first try.
      {actor} brought every idle hull back into service[ at {place}] {when}, after {@few} weeks of double shifts.
    detail: |
      The oldest work order was for a door, and predated the door.
      {actor.leader} went over the welds with a flashlight.
      The yard has run out of primer.
    recall: the general refit by {actor}
  audit:
    headline: |
      Audit Pays Off for {actor}
      {actor Finds|Find} Money in the Books
      {actor Cuts|Cut} the Dead Weight
    deed: |
      {actor} closed an audit[ at {place}] {when}, having found {@some} containers of {@cargo} that were paid for years ago and never collected.
      {actor} struck {@dozens} names from the payroll[ at {place}] {when}. None belonged to a living person, and the savings have gone on real ones.
    detail: |
      The auditor has been given a raise and a bodyguard.
      Some of the money is going to {actor.asset.the}.
      Stores are now signed for in ink.
    recall: the audit within {actor}
  roster:
    headline: |
      {actor Tightens|Tighten} the Roster
      One Chain of Command for {actor}
    deed: |
      {actor} put every crew on one roster and one radio channel[ at {place}] {when}. An order now gets from top to bottom inside a shift.
    detail: |
      Two section chiefs who preferred the old way are now counting bolts.
      The old channels now carry nothing but chess.
    recall: the shake-up within {actor}
  drill:
    headline: |
      {actor Runs|Run} Drills, and It Shows
      {actor Beats|Beat} the Clock
    deed: |
      {actor} sounded an unannounced drill[ at {place}] {when}, and had all hands suited and at stations in {@few} minutes.
    detail: |
      Last year the same thing took until lunch.
      {actor.leader} held the stopwatch.
    recall: the shake-up within {actor}
intrigue.consolidate.failed.angles:
  forms:
    headline: |
      Shake-Up Leaves {actor} Unshaken
      {actor Reorganizes|Reorganize}, to No Effect
      New Chart, Same {actor}
    deed: |
      {actor} announced a reorganization[ at {place}] {when}. The same people are doing the same jobs under longer titles.
      {actor} issued a new duty roster[ at {place}] {when}, and withdrew it by second shift. It had everyone off on the same day.
    detail: |
      The printing bill still has to be paid.
      {actor.leader} has ordered a review of the review.
  parts:
    headline: |
      Refit Stalls for {actor}
      {actor} Waiting on Parts
      Wrong Thread Stops {actor}
    deed: |
      {actor} called off a general overhaul[ at {place}] {when}. The parts had come, all {@dozens} crates of them, threaded the wrong way.
    detail: |
      The supplier's complaints desk is eight months away.
  overhaul:
    headline: |
      Overhaul Changes Nothing for {actor}
      {actor Puts|Put} It All Back
    deed: |
      {actor} stripped down {actor.their} main plant[ at {place}] {when} to improve it, and after a week had it running exactly as before.
    detail: |
      Nothing was lost but the overtime.

intrigue.respect.gained.angles:
  mayday:
    headline: |
      {actor Answers|Answer} a Mayday
      {actor Brings|Bring} a Crew Home
      No Salvage Claim From {actor}
    deed: |
      {actor} dumped a paying cargo {when} to reach {@craft} adrift[ off {place}], and brought in all {@some} aboard.
      {actor} towed in {@craft} with a dead engine[ at {place}] {when}, and tore up the salvage claim on the dock.
    detail: |
      There were {@few} hours of air left.
      Nobody who works for {actor} has paid for a drink since.
      Ships passing now blink their running lights.
    recall: the rescue by {actor}
  air:
    headline: |
      {actor Pays|Pay} the Air Bill
      Arrears Cleared, Courtesy of {actor}
      Lower Decks Thank {actor}
    deed: |
      {actor} paid off the air arrears of {@dozens} households[ at {place}] {when}, the day before the shutoff notices fell due.
    detail: |
      Word had gone down the whole lane by the next bell.
      {actor.leader} declined to be photographed, in several poses.
    recall: the generosity of {actor}
  canteen:
    headline: |
      {actor Feeds|Feed} the Laid-Off
      Lower Decks Thank {actor}
    deed: |
      {actor} opened {actor.their} canteen to laid-off crews[ at {place}] {when}, and {actor:has|have} not asked to see a card since.
    detail: |
      Word had gone down the whole lane by the next bell.
      The name is now chalked on bulkheads, with nothing rude after it.
    recall: the generosity of {actor}
  word:
    headline: |
      {actor Honors|Honor} a Bad Contract
      The Word of {actor} Holds
      {actor Delivers|Deliver} at a Loss
    deed: |
      {actor} delivered a load of {@cargo}[ to {place}] {when} at the price agreed last year, though it has since tripled.
    detail: |
      Brokers have started taking {actor.their} word without a deposit.
    recall: the straight dealing of {actor}
  refund:
    headline: |
      {actor Gives|Give} Money Back
      Refund From {actor} Stuns Docks
    deed: |
      {actor} found an overcharge in {actor.their} own favor[ at {place}] {when}, and refunded it before anyone had complained.
    detail: |
      Brokers have started taking {actor.their} word without a deposit.
      The port office had no form for it.
    recall: the straight dealing of {actor}
intrigue.respect.failed.angles:
  broadcast:
    headline: |
      Nobody Tunes In for {actor}
      {actor Buys|Buy} an Hour of Dead Air
      {actor Talks|Talk} to an Empty Channel
    deed: |
      {actor} bought an hour on the public channel[ at {place}] {when} to list {actor.their} achievements. It ran opposite the fights.
    detail: |
      One listener called in, to ask when the music would be back.
      Opinion of {actor.them} has not moved.
  elevators:
    headline: |
      Captive Audience Escapes {actor}
      {actor Wears|Wear} Out a Welcome
    deed: |
      {actor} had a message of goodwill played in every elevator[ at {place}] {when}. People have been taking the ladders.
    detail: |
      Opinion of {actor.them} has not moved.
  open-day:
    headline: |
      Open Day Falls Flat for {actor}
      Free Lunch Wins {actor} Nothing
    deed: |
      {actor} held an open day[ at {place}] {when}. The public ate the sandwiches and left before the speech.
    detail: |
      {actor.leader} shook {@some} hands, most of them on the payroll.
      The cost has been entered under maintenance.
  blankets:
    headline: |
      Giveaway Wins {actor} Nothing
      Cold Thanks for {actor}
    deed: |
      {actor} handed out free thermal blankets[ at {place}] {when}. They were on sale at the pawnshop within the hour.
    detail: |
      The cost has been entered under maintenance.

intrigue.undermine.weakened.angles:
  blowout:
    headline: |
      Blowout Costs {actor} a Hold
      {actor Loses|Lose} Stores to Vacuum
      Seal Fails on {actor}
    deed: |
      A cargo door belonging to {actor} let go[ at {place}] {when}, and a season's stores went out through it.
      {actor} lost a full hold of {@cargo}[ at {place}] {when}, when a seal failed {@hour}.
    detail: |
      Nobody was inside. The inspection tag was dated next week.
      Pilots are advised that much of it is still out there.
      {actor.leader} has the failed part on a desk, and shows it to visitors.
    recall: the blowout in the stores of {actor}
  purser:
    headline: |
      Purser Skips Out on {actor}
      Payroll of {actor} Leaves on the Mail Boat
      {actor} Robbed From Within
    deed: |
      A purser of {actor} boarded an outbound ship[ at {place}] {when} with one small bag and the quarter's payroll.
    detail: |
      Crews are being paid in vouchers, and some have not stayed to cash them.
      The culprit had twice been employee of the month.
    recall: the theft from {actor}
  fuel:
    headline: |
      {actor} Robbed From Within
      Water in the Tanks of {actor}
    deed: |
      {actor} learned {when} that a trusted clerk had been selling {actor.their} fuel[ at {place}] for years, and topping up the tanks with water.
    detail: |
      The culprit had twice been employee of the month.
      It explains a good deal about the schedule.
    recall: the theft from {actor}
  logs:
    headline: |
      Leaked Logs Hurt {actor}
      Two Sets of Logs for {actor}
    deed: |
      The real maintenance logs of {actor} were taped up in a public washroom[ at {place}] {when}, next to the official ones.
    detail: |
      Cancellations began within the hour.
      Nobody has been caught, and old friends have stopped returning calls.
    recall: the posting of the real logs of {actor}
  microphone:
    headline: |
      Open Microphone Sinks {actor}
      {actor} Overheard
    deed: |
      A private meeting of {actor} went out over the dock loudspeakers[ at {place}] {when}, including the part about the customers.
    detail: |
      Cancellations began within the hour.
    recall: the overheard meeting of {actor}
intrigue.undermine.held.angles:
  walkout:
    headline: |
      Crews Stay With {actor}
      {actor Rides|Ride} Out a Strike Call
    deed: |
      Unsigned leaflets called the crews of {actor} out[ at {place}] {when}. The bell went, and everybody clocked in.
    detail: |
      No time was lost.
      {actor.leader} has since had the canteen coffee improved.
  offer:
    headline: |
      Crews Stay With {actor}
      Engineers Stick With {actor}
    deed: |
      Somebody offered the engineers of {actor} double pay to quit[ at {place}] {when}. They reported it, after taking the lunch.
    detail: |
      {actor.leader} has since had the canteen coffee improved.
  pump:
    headline: |
      Close Call for {actor}
      Backup Holds for {actor}
    deed: |
      A main pump of {actor} seized[ at {place}] {when}. The backup, which nobody had ever seen run, ran.
    detail: |
      Work resumed inside the hour, with no harm done.
      The incident report runs to one line.
  line:
    headline: |
      Close Call for {actor}
      Cut Line Caught in Time for {actor}
    deed: |
      A cut fuel line was found on the premises of {actor}[ at {place}] {when}, by an apprentice looking for somewhere to nap.
    detail: |
      Work resumed inside the hour, with no harm done.
      The apprentice has been commended and docked an hour.

intrigue.reinforce.gained.angles:
  transport:
    headline: |
      Relief Crews Reach {actor}
      {actor Gets|Get} a Shipload of Help
      New Hands Dock for {actor}
    deed: |
      A transport docked[ at {place}] {when} with {@dozens} trained hands for {actor}, only {@few} months behind schedule.
      {actor} took on the whole crew of a bankrupt freighter[ at {place}] {when}, from the master down to the cat.
    detail: |
      Bunks are being slept in three shifts a day.
      They brought their own suits.
      Most will be put to work with {actor.asset.the}.
    recall: the arrival of fresh crews for {actor}
  consignment:
    headline: |
      Heavy Freight for {actor}
      Backers Come Through for {actor}
      {actor Signs|Sign} for a Large Delivery
    deed: |
      {actor} signed for {@some} sealed containers[ at {place}] {when}, prepaid by a backer down the lane. The manifest says "sundries."
      {actor} took delivery[ at {place}] {when} of two surplus patrol boats, with the old markings barely painted out.
    detail: |
      The dock crane had to take a run at it.
      Customs looked in, and came out very polite.
    recall: the big delivery to {actor}
intrigue.reinforce.failed.angles:
  overdue:
    headline: |
      {actor Meets|Meet} an Empty Ship
      No Relief for {actor}
    deed: |
      The relief ship promised to {actor} docked[ at {place}] {when} with no crews aboard, and {@some} crates of safety posters.
    detail: |
      The berth had been paid for in advance.
      The next one is due in a year or so.
  passed:
    headline: |
      Relief Ship Passes {actor} By
      No Relief for {actor}
    deed: |
      {actor} watched a long-awaited supply ship go by[ {place}] {when} without slowing. It had had a better offer.
    detail: |
      The berth had been paid for in advance.
      The next one is due in a year or so.
  hall:
    headline: |
      Hiring Hall Snubs {actor}
      No Takers for {actor}
    deed: |
      {actor} posted {@dozens} jobs at the hiring hall[ at {place}] {when}. One person came, to correct the spelling.
      A contract crew looked over the quarters offered by {actor}[ at {place}] {when}, and got back on the shuttle.
    detail: |
      {actor} will go on with the people {actor.they has|have}.
      {actor.leader} says that the rate was competitive, and has not said with what.

# A struggle is told from the winner's side, so one set of lines serves for won and lost.
intrigue.struggle:
  won.angles: &struggles
    approach:
      headline: |
        {loser Breaks|Break} Off First
        {winner Holds|Hold} Course Against {loser}
        {loser Yields|Yield} the Approach to {winner}
      deed: |
        Ships of {actor} and {target} made for the same berth[ at {place}] {when}, and neither would give way. {loser} did at <twenty|thirty|forty> meters, and lost an engine doing it.
      detail: |
        Traffic control has the recording, and plays it at parties.
        Several pilots have since left {loser} for quieter work.
        {loser.leader} calls it a safety decision.
      recall: the standoff {@ground-or-sides}
    blockade:
      headline: |
        {winner Outwaits|Outwait} {loser}
        Dock Standoff Goes to {winner}
      deed: |
        {actor} parked {@craft} across a dock used by {target}[ at {place}]. Both sides sat there burning air and money until {loser} gave in {when}.
      detail: |
        Several pilots have since left {loser} for quieter work.
        The parking charges alone will take {loser} a year.
      recall: the standoff {@ground-or-sides}
    sled:
      headline: |
        {winner Clears|Clear} the Dock of {loser}
        Wrenches Out Between {actor} and {target}
      deed: |
        Crews of {actor} and {target} disagreed about a cargo sled[ at {place}] {when}. Some {@dozens} people joined in, and {winner} kept the sled.
      detail: |
        {loser} could not fill the next shift.
        The clinic used a month of stitches.
        Dock police arrived promptly once it was over.
      recall: the brawl {@ground-or-sides}
    canteen:
      headline: |
        {loser Loses|Lose} a Canteen Fight to {winner}
        Trays Fly Between {actor} and {target}
      deed: |
        Hands from {actor} sat down at a canteen table that {target} had always used[ at {place}]. The matter was decided {when} for {winner}, with trays.
      detail: |
        {loser} could not fill the next shift.
        The clinic used a month of stitches.
        Dock police arrived promptly once it was over.
      recall: the brawl {@ground-or-sides}
    rates:
      headline: |
        {winner Outlasts|Outlast} {loser} in Price War
        {loser Runs|Run} Out of Money First
        Price War Goes to {winner}
      deed: |
        {actor} cut freight rates to hurt {target}, and {target} cut them further. {loser} quit {when}, by then paying customers to ship.
        {actor} and {target} spent a week outbidding each other for every drop of fuel[ at {place}]. The credit of {loser} gave out {when}.
      detail: |
        Prices were back to normal by the next bell, and then some.
        {loser has|have} put two boats up for sale.
      recall: the price war between {actor} and {target}
    wreck:
      headline: |
        {winner Beats|Beat} {loser} to a Wreck
        Salvage Race Goes to {winner}
        {loser} Second to the Wreck
      deed: |
        {actor} and {target} raced for the same derelict[ off {place}] {when}. {winner} got a line on it first, and {loser} burned out two tugs for nothing.
      detail: |
        It held {@cargo}, but that had stopped being the point.
        {winner} offered {loser} a tow home, at the usual rate.
      recall: the salvage race between {actor} and {target}
    container:
      headline: |
        {winner Outpulls|Outpull} {loser}
        Tug of War Goes to {winner}
      deed: |
        Tugs of {actor} and {target} hooked opposite ends of one drifting container[ near {place}] {when}, and pulled. {loser} lost the container and the winch.
      detail: |
        It held {@cargo}, but that had stopped being the point.
        {winner} offered {loser} a tow home, at the usual rate.
      recall: the salvage dispute between {actor} and {target}
  lost.angles: *struggles
  draw:
    headline: |
      {actor} and {target} Both Come Off Worse
      Deadlock Drains {actor} and {target}
      Nobody Wins at {place}
      {actor} and {target} Run Each Other Dry
    deed: |
      Ships of {actor} and {target} each waited for the other to turn[ off {place}] {when}. Both are now in the repair yard, in adjoining bays.
      {actor} and {target} blocked each other's docks[ at {place}] for {@some} days, and stopped {when} because neither could make payroll.
      {actor} and {target} fought over a load of <seedlings|vaccine|fresh fruit>[ at {place}] until it spoiled, {when}.
      {actor} jammed the radios of {target}[ at {place}] {when}, and {target} jammed back. Neither moved a ton of freight all week.
    detail: |
      Each has issued a statement of victory and a hiring freeze.
      The port has billed them both.
      They have the same insurer, who has dropped them in one letter.
      Both are running short crews as a result.

intrigue.usurp.won.angles:
  codes:
    headline: |
      {actor Takes|Take} {prize}
      {target} Locked Out of {prize}
      {prize} Now Answers to {actor}
    deed: |
      * {actor} took {prize} {when}, {@hour}. The people of {target} came to work and found that their keys opened only the departure lounge.
      * A repair crew let into {prize} {when} turned out to work for {actor}. By the next bell it had the control room, and {target} had ten minutes to pack.
    detail: |
      A guard went on {prize.feature.the} first.
      No shots were fired. Fees are unchanged, and payable to the new account.
      The air stayed on throughout, which residents say is all they ask.
  lien:
    headline: |
      {actor Forecloses|Foreclose} on {prize}
      {target Loses|Lose} {prize} on Paper
      {prize} Signed Over to {actor}
    deed: |
      * {actor} quietly bought up every unpaid bill on {prize}, and presented them all {when}. {target} could not pay, and handed over the keys.
    detail: |
      {target.leader} learned of it from the arrivals board.
      The new name is up in tape until the stencil comes.
    recall: the handover of {prize}
  vote:
    headline: |
      {prize} Votes for {actor}
      Unpaid Staff Cost {target} {prize}
    deed: |
      * The staff of {prize}, unpaid by {target} for {@few} months, voted {when} to take their orders from {actor}.
    detail: |
      {target.leader} learned of it from the arrivals board.
      The new name is up in tape until the stencil comes.
    recall: the handover of {prize}
  contract:
    headline: |
      {actor Takes|Take} a Contract From {target}
      {target} Bumped by {actor}
    deed: |
      (!prize) The <mail|water|towing> contract, held by {target} for as long as anyone has kept records, went to {actor} {when}.
    detail: |
      The good berths go with it.
      {target has|have} appealed, and been given a date in <two|three|four> years.
    recall: the ousting of {target} by {actor}
  accounts:
    headline: |
      Shippers Drop {target} for {actor}
      {target} Bumped by {actor}
    deed: |
      (!prize) {@some} shippers who had always dealt with {target} moved their accounts to {actor} {when}, in one envelope.
    detail: |
      The front office of {target} has let its receptionist go.
    recall: the ousting of {target} by {actor}
  seat:
    headline: |
      {target} Bumped by {actor}
      {actor Unseats|Unseat} {target}
    deed: |
      (!prize) {actor} took the seat of {target} on the port committee {when}, in a vote called while the other side's shuttle was held for inspection.
    detail: |
      The good berths go with it.
      {target has|have} appealed, and been given a date in <two|three|four> years.
    recall: the ousting of {target} by {actor}
intrigue.usurp.lost:
  headline: |
    * Failed Grab Costs {actor} {prize}
    * {target Counters|Counter}, and {target:Takes|Take} {prize}
    * {actor Gambles|Gamble} Away {prize}
    Takeover Backfires on {actor}
    {actor Overreaches|Overreach} Against {target}
    {actor Moves|Move} on {target}, and {actor:Pays|Pay}
    {target} a Step Ahead of {actor}
  deed: |
    * {actor} borrowed against {prize} to buy out {target}. The lender was {target}, and the loan was called {when}.
    * {actor} sent every boat to crowd out {target} {when}, and came home to find {target} docked at {prize} with the locks changed.
    * {actor} challenged the papers of {target} before a tribunal {when}. It looked at both sides' papers, and gave {prize} to {target}.
    {actor} asked a tribunal {when} to pull the license of {target}. It pulled one of {actor.their} own, and gave {target} the business.
    {actor} tried to hire away the senior crews of {target} {when}. They came to the meeting, and left with the senior crews of {actor}.
    {actor} forced a contract of {target} out to open bidding {when}, and lost both that one and {actor.their} own.
  detail: |
    It is being acted out, with salt shakers, in every bar on the lane.
    {actor.leader} is not taking calls.
    {target.leader} sent over a fruit basket, with real fruit.
    The adviser who proposed it has shipped out.
    {target} had seen the plan a week early, in a shared printer.
intrigue.usurp.draw:
  headline: |
    Takeover Fight Bleeds {actor} and {target}
    {target Holds|Hold} Off {actor}, at a Price
    {actor} and {target} Both Lose Face
    {actor Fails|Fail} to Shift {target}
  deed: |
    {actor} sued for the licenses of {target}[ at {place}]. The tribunal read the evidence {when}, changed nothing, and fined them both for what was in it.
    {actor} tried to buy out the customers of {target}[ at {place}], and {target} paid to keep them. The customers took both checks {when} and went elsewhere.
    {actor} and {target} each sent a manager to run the same office[ at {place}] {when}. The staff have stopped obeying either.
  detail: |
    Nothing changed hands except fees.
    Neither name opens as many doors as it did.
    Smaller outfits have been picking up the pieces.

intrigue.aggression.won.angles:
  boarding:
    headline: |
      {actor Boards|Board} a Freighter of {target}
      {target} Stripped in Transit by {actor}
    deed: |
      {actor} boarded a freighter of {target}[ off {place}] {when}, and took the cargo, the fuel and the galley stove.
    detail: |
      The crews were left a beacon and a deck of cards.
      The manifest listed {@cargo}. The insurance claim lists a good deal more.
      It took {@some} minutes from hail to goodbye.
    recall: '{@whose} boarding raid on {target}[ {@by-whom}]'
  convoy:
    headline: |
      {actor Takes|Take} a Convoy From {target}
      {target} Stripped in Transit by {actor}
    deed: |
      Armed boats of {actor} stopped a convoy of {target}[ near {place}] {when}. The escort fired once, counted the other side and stood down.
    detail: |
      The crews were left a beacon and a deck of cards.
      The manifest listed {@cargo}. The insurance claim lists a good deal more.
      It took {@some} minutes from hail to goodbye.
    recall: '{@whose} boarding raid on {target}[ {@by-whom}]'
  depot:
    headline: |
      {actor Raids|Raid} {@target-ground}
      {actor Cuts|Cut} Through to {target}
      Depot of {target} Cleaned Out
    deed: |
      {actor} cut through the back wall of a depot of {target}[ at {place}] {when}, while the guards were watching the door.
    detail: |
      The raiders patched the hole behind them. There are rules.
      {target.leader} was woken with the news, and asked to have it in writing.
    recall: '{@whose} raid on {@target-ground}[ {@by-whom}]'
  armory:
    headline: |
      {actor Raids|Raid} {@target-ground}
      {actor Disarms|Disarm} {target}
    deed: |
      {actor} hit {target}[ at {place}] {when}, {@hour}, and left with the arms locker and two shuttles to carry it.
    detail: |
      {target.leader} was woken with the news, and asked to have it in writing.
      The alarm was logged as a fault and switched off.
    recall: '{@whose} raid on {@target-ground}[ {@by-whom}]'
  pickets:
    headline: |
      {actor Outguns|Outgun} {target}
      Shots Fired, and {target Runs|Run}
      {actor Wins|Win} a Running Fight Off {place}
    deed: |
      {actor} opened fire on the picket boats of {target}[ off {place}] {when}. {@few} were disabled, and the rest left at full burn.
    detail: |
      Traffic is being routed around the debris.
      {actor} towed home whatever was worth towing.
      From the public viewport it looked like somebody welding.
    recall: the shooting {@ground-or-sides}
  refueling:
    headline: |
      {actor Outguns|Outgun} {target}
      {target} Caught at the Pumps by {actor}
    deed: |
      {actor} caught the ships of {target} refueling[ at {place}] {when}, and shot the engines off them one at a time.
    detail: |
      Traffic is being routed around the debris.
      {actor} towed home whatever was worth towing.
      From the public viewport it looked like somebody welding.
    recall: the shooting {@ground-or-sides}
intrigue.aggression.lost.angles:
  lock:
    headline: |
      {target Holds|Hold} the Lock Against {actor}
      Boarders From {actor} Get No Farther
      {place} Shuts Out {actor}
    deed: |
      {actor} stormed an airlock of {target}[ at {place}] {when}. {target} shut both doors and waited for the boarders to ask nicely.
    detail: |
      They were sent home in their suit liners. {target} kept the rest.
      {target has|have} billed {actor} for the air they used.
    recall: '{@whose} failed boarding of {@target-ground}[ {@by-whom}]'
  plans:
    headline: |
      Boarders From {actor} Get No Farther
      {actor Cuts|Cut} Into the Wrong Room
    deed: |
      Boarders from {actor} cut into the premises of {target}[ at {place}] {when}, using old plans, and came out in the guardroom.
    detail: |
      They were sent home in their suit liners. {target} kept the rest.
      {target has|have} billed {actor} for the air they used.
    recall: '{@whose} failed boarding of {@target-ground}[ {@by-whom}]'
  decoy:
    headline: |
      {actor Jumps|Jump} the Wrong Freighter
      {target Mauls|Maul} Raiders From {actor}
      {actor Limps|Limp} Home From {place}
    deed: |
      {actor} attacked a slow freighter of {target}[ off {place}] {when}. Its cargo was guns, mounted.
    detail: |
      The attackers came back in fewer boats than they went out in.
      {target has|have} added what was left behind to {target.their} own fleet.
    recall: '{@whose} failed raid on {@target-ground}[ {@by-whom}]'
  birthday:
    headline: |
      {target Mauls|Maul} Raiders From {actor}
      {actor Limps|Limp} Home From {place}
    deed: |
      {actor} coasted in dark for {@few} days to surprise {target}[ at {place}], and {actor:was|were} given away {when} by a pilot's birthday call home.
    detail: |
      The attackers came back in fewer boats than they went out in.
      {target has|have} added what was left behind to {target.their} own fleet.
    recall: '{@whose} failed raid on {@target-ground}[ {@by-whom}]'
intrigue.aggression.draw:
  headline: |
    {actor} and {target} Fight to a Stop
    Heavy Damage to Both {actor} and {target}
    Wreckage and No Winner at {place}
    {actor Hits|Hit} {target}, and {actor:Gets|Get} Hit
  deed: |
    {actor} attacked {target}[ off {place}] {when}. Both sides fired until they ran out, and were towed in by the same tug.
    {actor} fought {target} for one corridor[ at {place}] {when}, hatch by hatch, until it sprang a leak and both had to leave.
    {actor} rammed a guard boat of {target}[ near {place}] {when}. It took the yard {@few} days to work out which parts were whose.
  detail: |
    The clinic put the wounded in one ward, and reports no further trouble.
    Only the scrap dealers came out ahead.
    Neither side can afford a second round.

intrigue.new-faction.born:
  headline: |
    New on the Register: {target}
    {target Opens|Open} for Business
    Make Room for {target}
    {target Sets|Set} Up at {place}
  deed: |
    A call sign that nobody knew came up on the traffic channel[ at {place}] {when}. It belongs to {target}.
    {target} filed papers[ at {place}] {when}, paid the fee in cash and asked where to park the rest of the ships.
    A meeting in a disused cargo bay[ at {place}] {when} ran {@few} hours over, and came out as {target}.
    {target} rented a long-empty office[ at {place}] {when}, and had a line outside it by second shift.
