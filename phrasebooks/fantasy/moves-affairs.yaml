# Hiring, spending, borrowing and dwindling.
moves.recruit.gained:
  headline: |
    {actor Takes|Take} On Hands
    New Faces Around {actor}
    {actor Beats|Beat} the Drum at {place}
    More Mouths for {actor} to Feed
    A Line at the Door of {actor}
    {actor Swears|Swear} In a New Batch
    {actor Finds|Find} Willing Hands at {place}
    {actor} Short of Bunks
    The Ranks of {actor} Fill Out
  deed: |
    {actor} set up a table and a barrel[ at {place}] {when}, and had <eleven|seventeen|two dozen> new followers by the time the barrel was empty.
    {actor} went to the hiring fair[ at {place}] {when}, and came away with <every younger son in the district|a cartload of plowboys|all who could lift the anvil>.
    A promise of <boots|meat twice a week|a dry bed> brought {actor} a crowd of recruits[ at {place}] {when}.
    {actor} paid the fines of everyone in the lockup[ at {place}] {when}, and swore them in on the steps.
    <Fourteen|Twenty|Some thirty> newcomers took the oath of {actor}[ at {place}] {when}, most of them under their own names.
    A company of <discharged pikemen|drovers out of work|strolling players>, stranded[ at {place}] without pay, went over to {actor} in a body {when}.
    {actor} offered a shilling to any follower who brought in a cousin, and {when} swore in <nineteen|thirty> cousins.
    {actor} held a wrestling match[ at {place}] {when}, and hired both the winners and the losers.
    {actor} sent a drummer around the farms[ near {place}] {when}, and he came back at the head of a small procession.
    Word that {actor asks|ask} no questions brought in a good many recruits {when}, some of them at a run.
    {actor} bought out the indentures of <nine|fifteen> apprentices[ at {place}] {when}, and had them in livery before their masters could think again.
    {actor} marched a well-fed company past the day laborers[ at {place}] {when}, slowly, eating pies. A good many fell in behind.
    {actor.leader} spoke from a cart[ at {place}] {when}, and <a dozen|a score of> listeners left their work and joined {actor} on the spot.
    {actor} took on fresh hands {when}, telling them that they would help to {actor.goal}, and saying less about the wages.
  detail: |
    They are being taught which end of things to hold.
    One has already been fetched home by an aunt.
    The badges ran out, and the last few have been marked with chalk.
    The farmers are asking who is to get in the turnips.
    The old hands say that recruits were taller in their day.
    {actor.agent} has been given the job of learning their names.
moves.recruit.gained.again: It is the {count.th} time this year that {actor has|have} gone looking for hands.

moves.buy-trait.bought:
  headline: |
    (topic=spy-ring) {actor Buys|Buy} Ears
    (topic=recruiter) {actor Hires|Hire} a Silver Tongue
    (topic=enforcer) {actor Hires|Hire} a Heavy Hand
    (topic=wealthy) {actor Lays|Lay} Out Money to Make Money
    (topic=backpocket-politician) A Friend in Office for {actor}
    (topic=politically-savvy) {actor Takes|Take} Counsel
    (topic=gangup) {actor Learns|Learn} to Hunt in Company
    (topic=arsonist) {actor Lays|Lay} In Pitch
    (topic=master-saboteur) {actor Hires|Hire} a Man With a File
    {actor Opens|Open} the Purse
    Money Well Spent, {actor Says|Say}
    {actor Pays|Pay} for the Best
  deed: |
    (topic=spy-ring) {actor} began paying <potboys and laundresses|ostlers and chambermaids> {when} to repeat what they hear, and now {actor:has|have} an ear in most houses.
    (topic=spy-ring) {actor} bought the services of every beggar[ at {place}] {when}. They sit where they always did, but now they take notes.
    (topic=recruiter) {actor} engaged a recruiting sergeant {when}, who is said to have once enlisted the bailiff sent to arrest him.
    (topic=recruiter) {actor} paid handsomely {when} for a drum, a red coat and a woman who can make any life sound better than farming. Recruits should come easier.
    (topic=enforcer) {actor} took on a champion[ at {place}] {when} to lead any fighting. He goes through doors sideways.
    (topic=enforcer) {actor} hired a retired <pit fighter|bear keeper> {when}, at a captain's wage, to call on people who disagree.
    (topic=wealthy) {actor} bought <a mill and two ferries|a street of shops|a share in a tin mine> {when}, and will find money easier to come by hereafter.
    (topic=wealthy) {actor} set up a counting house[ at {place}] {when}, at great cost, and it has already begun to pay.
    (topic=backpocket-politician) {actor} settled the gaming debts of a magistrate {when}. He has since found much to admire in {actor.them}.
    (topic=backpocket-politician) An alderman[ at {place}] received a new roof from {actor} {when}, and now votes as he is told.
    (topic=politically-savvy) {actor} retained an old courtier {when}, who has served five masters and knows how each was ruined.
    (topic=politically-savvy) {actor} hired a herald {when} who knows where every great family is tender, and how hard to press.
    (topic=gangup) {actor} paid for beacons and fast riders {when}, so as never to be late to a fight that somebody else has started.
    (topic=gangup) {actor} engaged a captain {when} whose whole art is falling on an enemy in company with others.
    (topic=arsonist) {actor} took into service {when} a person with no eyebrows, and <six|ten> barrels of pitch. Owners of barns have taken note.
    (topic=arsonist) {actor} bought a recipe from an alchemist {when}, for a fire that does not mind rain.
    (topic=master-saboteur) {actor} put a disgraced millwright on wages {when}. He can tell which one peg holds up anything.
    (topic=master-saboteur) {actor} hired a locksmith {when} who has never been known to mend a lock. Rivals may expect accidents.
    (!topic) {actor} spent heavily[ at {place}] {when} on people with uncommon talents, and {actor:is|are} the more dangerous for it.
  detail: |
    The price was paid in a sack, and it took two to lift it.
    It appears in the accounts as "candles."
    {actor.leader} calls it a precaution.
    There will be no new boots for anyone else this year.

moves.gain-resources.gained:
  headline: |
    {actor Passes|Pass} the Hat
    {actor Calls|Call} In Favors
    Friends of {actor} Dig Deep
    Silver Comes In for {actor}
    {place} Pays Up for {actor}
    {actor} Richer, and Less Welcome
    {actor Remembers|Remember} Who Owes What
    A Heavier Chest for {actor}
    {actor Goes|Go} Collecting in {month}
  deed: |
    {actor} called on old friends[ at {place}] {when} with a list of past kindnesses and an empty sack, and left with a full one.
    {actor} raised a handsome sum {when} by reminding <a wool merchant|a rich widow|a certain knight> who it was that hushed the matter up.
    <Three|Five|Eight> cartloads of <grain and bacon|cloth and candles|oats and iron> reached {actor}[ at {place}] {when}, from well-wishers who had been asked twice.
    {actor} gave a dinner[ at {place}] {when}, and had the doors locked until the guests had subscribed. It raised a good deal.
    {actor} asked the shopkeepers[ at {place}] for a freewill offering {when}, and told each of them how much it was.
    {actor} borrowed from everyone who could not decently refuse {when}, and {actor:is|are} in funds again, at some cost in goodwill.
    {actor} sold <a dozen honorary titles|the best seats at the next feast|a number of promises> {when}, for ready silver and a little dignity.
    A debt owed to {actor} since somebody's grandfather's time was collected[ at {place}] {when}, with the interest.
    {actor} sent a steward to stay with a wealthy supporter until he paid. He paid {when}.
    {actor.leader} wrote to <forty|sixty> dear friends for money, and {when} {actor} had the money and somewhat fewer friends.
    {actor} held a lottery[ at {place}] {when}, and made a fine profit, the first prize having gone to the treasurer.
    {actor} sent around a list {when} of who had given generously and who had not yet had the chance. The money was in by supper.
    {actor} talked an old patron out of <a vineyard's takings|the price of a farm|his burial money> {when}, and will not be asked to dinner again soon.
    {actor} filled a strongbox {when} by calling in favors from all who have ever come to {actor.them} for {actor.ware}.
    {actor} took up a collection[ at {place}] {when}, in order to {actor.goal}. People gave, and were not gracious about it.
  detail: |
    It is not a well that can be gone to every month.
    Several people have since arranged to be out.
    The counting went on by candlelight, and turned up only two buttons.
    Receipts were promised.
    Some of it is meant for {actor.want}.
    The mule that carried it home has been given a day off.

moves.gain-influence.gained:
  headline: |
    {actor Makes|Make} Friends
    Kind Words for {actor} at {place}
    {actor Comes|Come} Into Fashion
    Hats Come Off to {actor}
    {actor Gets|Get} a Seat Nearer the Fire
    {actor} Well Spoken Of
    {place} Warms to {actor}
    Doors Open for {actor}
    {actor Spends|Spend} {month} Being Agreeable
  deed: |
    {actor} paid for a new <pump|bell rope|set of stocks>[ at {place}] {when}, with the giver's name on it, and {actor:is|are} much better thought of.
    {actor} stood godparent to <five|seven|nine> infants of good family {when}, and now {actor:has|have} a voice in as many households.
    {actor} sent a <goose|ham|cask> to every magistrate in the district {when}, and {actor:has|have} been listened to with more attention since.
    Envoys of {actor} lost steadily at cards to the gentry[ at {place}] {when}, and are now welcome everywhere.
    {actor} gave the prizes at the <plowing match|archery butts|cattle show>[ at {place}] {when}, found one for everybody and went home popular.
    {actor} had the worst hole in the road[ to {place}] filled {when}, and won more friends by it than most do by a war.
    {actor} sent the largest wreath to an alderman's funeral {when}, and {actor:has|have} been consulted on everything since.
    {actor} found places for the nephews of several important people {when}, and the uncles are proving grateful.
    {actor} made peace {when} between the bakers and the millers[ at {place}], and both now take {actor.their} advice.
    {actor.leader} went about[ {place}] {when} admiring babies and pigs, and {actor stands|stand} the higher for it.
    {actor} let the right people have {actor.ware} on easy terms {when}, and gained a number of warm admirers.
    {actor} bought a round in every taproom[ at {place}] {when}, and public opinion has moved accordingly.
    {actor} paid the schoolmaster's arrears[ at {place}] {when}, and every child has gone home with a good opinion of {actor}.
    {actor} lent horses, tents and a cook to a great family's hunting party {when}, and {actor:has|have} been on visiting terms ever since.
    {actor} had lanterns hung along the darkest lane[ at {place}] {when}, and won the thanks of everyone but the courting couples.
    {actor} let the oldest alderman win at bowls {when}, and now {actor:has|have} his ear, which is the good one.
  detail: |
    People who used to nod now stop and ask after the family.
    Nothing has been asked in return, so far.
    A pie has been named after {actor.leader}.
    {actor.foe} called it shameless, and asked what it had cost.
    An inn has repainted its sign in the colors of {actor}.
    Even the schoolmaster has been heard to approve.

moves.upkeep.slipped:
  headline: |
    {actor} Behind With the Bills
    No More Credit for {actor}
    Tradesmen Wait on {actor}
    {actor Counts|Count} the Candle Ends
    Lean Days for {actor}
    {actor} Not at Home to Creditors
    The Purse of {actor} Shows Daylight
    Talk of Debts at {place}
    {actor Asks|Ask} for Time to Pay
  deed: |
    The <butcher|baker|chandler>[ at {place}] refused {actor} further credit {when}, loudly, and the whole street has lost its respect.
    {actor} paid the wages in <turnips|promises|candle ends> {when}, and {actor.their} word carries less weight than it did.
    The plate of {actor} was seen in a pawnshop window[ at {place}] {when}. People have been going to look, and coming away less respectful.
    Bailiffs took the <chairs|best bed|door knocker> from {actor} {when}, in front of callers, who have not called again.
    {actor} could not find the usual gift for the magistrates {when}, and the magistrates can no longer find time for {actor.them}.
    {actor} put off the yearly dinner {when} for want of money, and lost the friends who came for the dinner.
    A note of hand from {actor} was offered[ at {place}] {when} at half its face, and found no buyer. Such things get about.
    {actor} sold the last good horse {when} to pay a bill. Envoys who come on foot are left to wait in the yard.
    The name of {actor} was chalked up among the bad payers[ at {place}] {when}, where everyone can see it.
    {actor} stopped the dole of bread at the gate {when}, being unable to pay the baker, and {actor:is|are} no longer blessed in the street.
    {actor.leader} was asked to pay in advance[ at {place}] {when}, and could not. The standing of {actor} has suffered.
    {actor} missed the quarter's rent {when}, and the landlord has told everybody.
    {actor} paid a bill[ at {place}] {when} with a bag of farthings and one button, and the story has cost {actor.them} a good deal of respect.
    {actor} could not afford a wedding gift for a magistrate's daughter {when}, and sent a poem. Several doors have closed.
  detail: |
    The livery has been turned, and is about to be turned back.
    The mice are said to be looking at other houses.
    A steward explained that the money is on its way, but not from where.
    Only one fire is now lit, and it is a small one.
    The soup has been getting clearer for weeks.

moves.desertion.deserted:
  headline: |
    Followers Slip Away From {actor}
    Empty Bunks for {actor}
    {actor Calls|Call} the Names, and Fewer Answer
    {actor Loses|Lose} More Hands
    Deserters on the Road From {place}
    {actor} Cannot Keep {actor.their} People
    The Ranks of {actor} Grow Thin
  deed: |
    <Six|Nine|A dozen> followers of {actor} went out for firewood[ at {place}] {when}, and took their bedding with them.
    The night watch of {actor} deserted {when}, leaving the lantern lit and a note under it.
    Tired of being laughed at in taverns, a number of the people of {actor} unpicked their badges {when} and went home.
    Several followers deserted {actor} {when}. The party sent after them has not come back either.
    A sergeant of {actor} marched a squad out of the gate[ at {place}] {when}, in good order, and dismissed it for life.
    Several followers of {actor} were called to the same sick grandmother {when}, and are not expected to return.
    {actor} counted heads[ at {place}] {when}, and then counted again. <Eight|Eleven|Fifteen> had deserted.
    The <cook|farrier|clerk> of {actor} quit {when}, saying that there was no future in it, and a good many others followed.
  detail: |
    They took the good kettle.
    Those who remain have more room, and are using it to mutter.
    {actor.leader} says that they were the worst ones anyway.
    The gate is now locked from the outside.

moves.disband.disbanded:
  headline: |
    {actor Disbands|Disband}
    {actor Puts|Put} Up the Shutters
    Nobody Answers for {actor}
    The Last Muster of {actor}
  deed: |
    {actor} called a muster[ at {place}] {when}, and nobody came. That evening {actor} formally disbanded.
    With not one follower left, {actor} disbanded {when}. The seal was broken with a coal hammer.
    {actor} came to an end {when}, for want of anyone to belong to {actor.them}.
  detail: |
    {actor.leader} waited an hour, in case of latecomers.
    The cat has gone next door.
    The benches are to be sold on market day.
  why: |
    * (cause) {actor} never got over {cause} {cause.when}.
    * (cause) The last blow had been {cause} {cause.when}.

moves.rank.leads:
  headline: |
    {member} Now Leads {actor}
    {actor Chooses|Choose} {member}
    The Keys of {actor} Go to {member}
  deed: |
    {member} was made leader of {actor}[ at {place}] {when}[, in place of {person}], and was handed the seal, the keys and the unpaid bills.
    {actor} raised {member} to the high seat {when}, by a show of hands.[ It had been the seat of {person}.]
    After long service, {member} took command of {actor} {when}[, succeeding {person}].
  detail: |
    The first petitioner was waiting before the cheering stopped.
    A surprising number of people now recall having predicted it.
    The chair is said to be less comfortable than it looks.
  voice: |
    "I knew {member} before," said {@local}, "and I am hoping that will be remembered, or else forgotten."
    "A new broom," said {@local}. "Same floor, though."

moves.betrayal:
  fled:
    headline: |
      {member} Gives {actor} the Slip
      {actor Wants|Want} a Word With {member}
      {member} Found Out, and Gone
    deed: |
      {actor} found out {when} that {member} had been helping {target}. {member} got clear away, and has been struck from the books.
      {member}, caught doing the work of {target}, left the service of {actor} {when} a few yards ahead of the dogs.
      {actor} sent four men {when} to ask {member} about certain services to {target}. They came back without {member}, who is a member no longer.
    detail: |
      The peg where the cloak hung has been sawn off.
      {actor.leader} has asked to be told of any sightings, at any hour.
  beaten:
    headline: |
      {actor Thrashes|Thrash} {member}
      {member} Pays for Helping {target}
      {actor Makes|Make} an Example of {member}
    deed: |
      {actor} caught {member} helping {target}, and {when} answered with a beating and the door.
      {member} was cudgeled and cast out by {actor}[ at {place}] {when}, for services done to {target}.
      For lending a hand to {target}, {member} was made to run between two lines of the people of {actor} {when}, and turned out at the far end.
    detail: |
      The newer members were brought along to watch.
      {target has|have} not so much as sent a poultice.
