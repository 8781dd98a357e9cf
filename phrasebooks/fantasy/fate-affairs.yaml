# Making ready, mending, and the troubles that a faction brings on itself.
fate.prepare.ready:
  headline: |
    (topic=contacts) {actor Widens|Widen} {actor.their} Acquaintance
    (topic=contacts) Useful Friends for {actor}
    (topic=contacts) {actor Knows|Know} Somebody Everywhere
    (topic=education) {actor Goes|Go} to the Books
    (topic=education) Candles Burn Late for {actor}
    (topic=education) {actor Does|Do} Some Reading
    (topic=resources) {actor Fills|Fill} a War Chest
    (topic=resources) {actor Puts|Put} Something By
    (topic=resources) A Full Stocking for {actor}
    (topic=technology) {actor Has|Have} a New Contraption
    (topic=technology) Hammering in the Sheds of {actor}
    (topic=technology) It Works, {actor Says|Say}
    {actor Makes|Make} Ready
    {actor} Busy at {place}
    {actor Looks|Look} Ahead to {next-month}
    Something Up the Sleeve of {actor}
  deed: |
    (topic=contacts) {actor} stood supper to the <carriers|ferrymen|innkeepers>[ at {place}] {when}, and can now count on a friend along every road.
    (topic=contacts) {actor} married off a <clerk|steward|captain> {when} into a family with <eleven|fourteen> useful uncles.
    (topic=contacts) {actor} made friends {when} with the people who matter[ at {place}], namely the cooks and doorkeepers of the people who think they do.
    (topic=contacts) {actor} did small favors for <a judge's clerk|a harbor reeve|a midwife to the gentry> and several others {when}, and {actor:is|are} saving up the gratitude.
    (topic=contacts) {actor} opened a regular exchange of letters and hams with well-placed persons in <three|five> towns {when}.
    (topic=contacts) {actor} went to the fair[ at {place}] {when}, bought nothing, shook every hand and came home with a list of new friends.
    (topic=education) Clerks of {actor} finished reading every old charter[ at {place}] {when}, and have marked several places with straws for future use.
    (topic=education) {actor} bought the library of a ruined scholar {when}, by weight, and {actor:has|have} already found something useful in it.
    (topic=education) {actor} completed a survey of the country[ around {place}] {when}, and now {actor:knows|know} who owns what better than the owners.
    (topic=education) {actor} had a doctor of laws in to lecture the officers {when}. Those who stayed awake will be hard to argue with.
    (topic=education) {actor} had the memories of the oldest people[ at {place}] written down {when}, and gained a fine stock of precedents.
    (topic=resources) {actor} locked away a chest of silver[ at {place}] {when}, against the next quarrel. It took <four|six> to carry it down.
    (topic=resources) {actor} sold off the spare <horses|plate|timber> {when}, and put the money where it can be got at quickly.
    (topic=resources) A season of thin soup ended for {actor} {when}, with a good round sum saved for emergencies.
    (topic=resources) {actor} had a second strongbox delivered[ to {place}] {when}, the first being full.
    (topic=resources) {actor} got the tenants to pay a quarter early {when}, and {actor:has|have} ready money for whatever comes.
    (topic=technology) The smiths of {actor} tried out a new <crane|pump|windlass>[ at {place}] {when}, and to general surprise it worked.
    (topic=technology) {actor} finished a press {when} that can turn out <a hundred|two hundred> placards while a scribe is sharpening his pen.
    (topic=technology) {actor} set up a line of signal mirrors[ from {place}] {when}, and will have the news first on any fine day.
    (topic=technology) An artificer kept by {actor} perfected a <lock that bites|lamp that burns in the wind|cart that does not tip> {when}, and nobody else has one.
    (topic=technology) After three explosions, the alchemist of {actor} produced {when} an ink that cannot be forged.
    (topic=bureaucracy) {actor} got every deed and license sealed afresh {when}, and no lawyer will now find a crack in them.
    (topic=bureaucracy) {actor} finished sorting sixty years of papers {when}, and can lay a hand on any of them in a minute.
    (topic=deceive) {actor} let three different accounts of {actor.their} plans get out {when}, and rivals are now guarding against all the wrong things.
    (topic=deceive) {actor} finished a second set of books {when}, for showing to visitors.
    (topic=investigate) {actor} posted watchers on the roads[ to {place}] {when}, and will know who is coming before they do.
    (topic=investigate) {actor} finished a register {when} of who owes what to whom, and {actor:expects|expect} to find it handy.
    (topic=provoke) {actor} engaged a fishwife {when} to teach {actor.their} spokesmen invective, and they are coming on well.
    (topic=provoke) {actor} worked a crowd into a fine temper[ at {place}] {when}, and {actor:is|are} keeping it warm.
    (topic=rapport) {actor} kept open house[ at {place}] {when}, and laid in a store of goodwill.
    (topic=rapport) {actor} sent soup to every sickbed[ at {place}] {when}, and will not lack for defenders.
    (topic=will) The officers of {actor} kept an all-night vigil[ at {place}] {when}, and came out ready for anything.
    (topic=will) {actor} swore {actor.their} people to stand together {when}, and this time they seemed to mean it.
    (!topic) {actor} finished some quiet preparations[ at {place}] {when}, and will be the readier for trouble.
  detail: |
    Asked what it is for, a steward said, "Oh, nothing," and smiled.
    {actor.leader} likes to be beforehand.
    {actor.foe} would give a good deal to know more.
    The neighbors have begun to wonder whether they should be doing the same.
    It may help {actor} to {actor.goal}.
    {actor.agent} had the idea, and somebody else has had the praise.

fate.overcome.cleared:
  headline: |
    {actor Gets|Get} Out of the Ditch
    {actor Wriggles|Wriggle} Free
    One Worry Fewer for {actor}
    {actor Shakes|Shake} Off {target}
    {target Loses|Lose} a Grip on {actor}
    {actor Cuts|Cut} the Knot at {place}
    {actor Breathes|Breathe} Again
  # Each follows the name of the actor.
  remedy: |
    (topic=bureaucracy) <found the right form and had it sealed twice|appealed on a point of wording>
    (topic=contacts) <had a word with somebody's cousin|wrote to an old friend in a high place>
    (topic=deceive) <told a better lie than any in circulation|produced some very fresh-looking old documents>
    (topic=education) <looked up how it was handled a century ago|set a scholar on the problem>
    (topic=investigate) <traced the mischief to its source|questioned the whole household, down to the boot boy>
    (topic=provoke) <made a scene that nobody cares to see repeated|shouted at the right people>
    (topic=rapport) <went from door to door being reasonable|talked things over frankly with all concerned|asked everyone concerned to dinner|sent around apologies and honey cakes>
    (topic=resources) <paid everyone who needed paying|opened the strongbox and left it open>
    (topic=technology) <had every lock and seal made new|put the smiths to work>
    (topic=will) <refused flatly to be bothered|carried on as if nothing were the matter>
    (!topic) took matters in hand
  deed: |
    (target) {actor} {@remedy} {when}, and the hold that {target} had is broken.
    (target) {target has|have} nothing on {actor} any longer, since {actor} {@remedy} {when}.
    (target) {actor} {@remedy} {when}, and so undid weeks of patient scheming by {target}.
    (target) Tired of dancing to the tune of {target}, {actor} {@remedy} {when}. It worked.
    (target) The snare that {target} had laid came loose {when}, after {actor} {@remedy}.
    (!target) {actor} {@remedy} {when}, and a difficulty that had dragged on for weeks went away.
    (!target) {actor is|are} out of an awkward corner. {when}, {actor.they} {@remedy}, and that did it.
    (!target) {actor} {@remedy} {when}, and got clear of a trouble that had been holding everything up.
  detail: |
    Several people now say that they suggested it.
    {actor.leader} slept until noon.
    {target} will have to think of something else.
    It is not to be mentioned again, by order.

fate.heal:
  helped:
    headline: |
      {actor Stands|Stand} By {target}
      {actor Helps|Help} {target} Up
      A Friend in Need for {target}
      {target} on the Mend, Thanks to {actor}
    deed: |
      (topic=scandal) {actor} walked arm in arm with {target} through the market[ at {place}] {when}, and people have begun to forget the scandal.
      (topic=scandal) {actor} vouched for {target} before the elders {when}, and a few doors that the scandal had shut are ajar again.
      (topic=desertion) {actor} lent {target} <a dozen|twenty> hands {when} to fill the places of those who left, and the work is getting done again.
      (topic=desertion) {actor} went after the runaways of {target} {when}, and talked the first of them into going back.
      (topic=debt) {actor} stood surety for {target} {when}, and the bailiffs have got up off the step.
      (topic=debt) {actor} paid off the loudest creditor of {target} {when}, and the rest have agreed to wait.
      (topic=discord) {actor} got the quarreling captains of {target} into one room[ at {place}] {when}, and sat against the door until they began to make it up.
      (topic=discord) {actor} carried messages between the two halves of {target} {when}, leaving out the adjectives, and the rift is starting to close.
      (!topic) {actor} came to the help of {target} {when}, and a recovery has begun.
    detail: |
      {actor} asked for nothing, which has made {target} uneasy.
      {target.leader} was too moved to speak, or at any rate did not.
      It will be some months before all is as it was.
    stakes: '-'
    voice: |
      * "You find out who your friends are," said {@local}, "and it is never who you would have picked."
      * "{target} would do the same for us," said {actor.leader}, "and I shall see that the chance arises."
      * "Kindness," said {@local}, suspiciously.
  recovering:
    headline: |
      {actor} on the Mend
      The Worst Is Over for {actor}
      {actor Picks|Pick} Up the Pieces
      (topic=scandal) {actor Shows|Show} {actor.their} Face Again
      (topic=desertion) Strays Come Home to {actor}
      (topic=debt) {actor Starts|Start} Paying
      (topic=discord) {actor} on Speaking Terms Again
    deed: |
      (topic=scandal) {actor} found a steward to blame for the scandal {when}, and dismissed him in public. People are starting to nod in the street again.
      (topic=scandal) {actor} gave a new roof to the almshouse[ at {place}] {when}, and the scandal is now only the second thing that people mention.
      (topic=scandal) The officers of {actor} did barefoot penance[ at {place}] {when}, on gravel, and it has begun to mend their good name.
      (topic=desertion) {actor} promised {when} that no questions would be asked, and the first deserters have come back, looking at their feet.
      (topic=desertion) {actor} put bacon back on the servants' table {when}, and the empty places are beginning to fill.
      (topic=desertion) For the first time since the desertions, more people joined {actor} {when} than left. The figures were two and one.
      (topic=debt) {actor} paid a first installment to the moneylenders {when}, in very small coin, and {actor:is|are} on the way to being solvent.
      (topic=debt) {actor} sold the <tapestries|falcons|second-best plate> {when}, and the debts have begun to come down.
      (topic=debt) {actor} got the creditors around one table {when}, fed them well and won time to pay.
      (topic=discord) The quarreling officers of {actor} dined together {when}, with spoons only, and made a start on a peace.
      (topic=discord) {actor} sent the two worst troublemakers on long errands {when}, in opposite directions, and tempers are cooling.
      (topic=discord) Everyone in {actor} was allowed one complaint, aloud, {when}. It took until dawn, and the feuding has eased.
      (!topic) {actor} began putting things to rights[ at {place}] {when}, and the worst seems to be over.
    detail: |
      It is early days.
      {actor.leader} has been heard whistling, though not for long.
      Those who had written {actor} off are looking for the page.

# The subject may be a motto, a boast or a plain fault, so it is only ever quoted.
fate.compel.accepted:
  # Who gains by it.
  profit: |
    {target} made the most of it.
    It was a gift to {target}.
    {target} could not have arranged it better.
    {target has|have} been quick to take advantage.
    Nobody gained by it but {target}.
  angles:
    council:
      headline: |
        {actor Argues|Argue} the Month Away
        {actor} Stuck on a Point of Principle
        Nothing Gets Past the Council of {actor}
      deed: |
        {actor} had a sound plan ready {when}, until somebody in council said "{subject}," and the rest of the month went in arguing over it.[ {@profit}]
        The elders of {actor} threw out the month's whole business[ at {place}] {when}, as not squaring with the words "{subject}."[ {@profit}]
      detail: |
        The minutes run to ninety pages, and record no decision.
        {actor.leader} was outvoted, having spoken on both sides.
        The candles alone cost four shillings.
      recall: the deadlock within {actor}
    bargain:
      headline: |
        {actor Spoils|Spoil} {actor.their} Own Bargain
        {actor Lets|Let} a Good Thing Go
        A Deal Slips From {actor} at {place}
      deed: |
        {actor} lost a good bargain[ at {place}] {when}, with the wax already warm. The other party gave the reason in a few words: "{subject}."[ {@profit}]
        A rich patron came to see {actor} {when}, learned what is meant there by "{subject}," and left with his purse unopened.[ {@profit}]
      detail: |
        A month of careful flattery has gone for nothing.
        The dinner ordered for the occasion is being eaten in silence.
        {actor.leader} would do the same again, and probably will.
      recall: the bargain that {actor} threw away
    errand:
      headline: |
        {actor} Off on a Fool's Errand
        {actor Takes|Take} the Long Way Around
        {month} Wasted by {actor}
      deed: |
        {actor} dropped everything {when} over a trifling matter of <a strayed cow|a boundary hedge|a borrowed cart>, and got nothing else done all month. As people say of {actor.them}, "{subject}."[ {@profit}]
        A matter that anyone else would have settled in an hour had {actor} tied in knots[ at {place}] {when}, and for weeks after. It is the old story: "{subject}."[ {@profit}]
      detail: |
        The sum at issue was about ninepence.
        Urgent letters are being used to prop a window.
        {actor.agent} pointed this out, and has been given other duties.
      recall: the fool's errand of {actor}
    feast:
      headline: |
        {actor} True to Form, Unhappily
        {actor Makes|Make} a Scene at {place}
        {actor} Cannot Help It
      deed: |
        {actor} had only to sit through a <wedding|christening|harvest supper> quietly[ at {place}] {when}, and could not. "{subject}," said the guests to one another, and the month has gone in apologies.[ {@profit}]
        {actor} offended a whole bench of magistrates {when}, simply by living up to the words "{subject}," and {actor:has|have} had no time since for anything but smoothing them down.[ {@profit}]
        {actor} affronted a hall full of guests {when}, in a way that can only be summed up as "{subject}," and lost the rest of the month to mending fences.[ {@profit}]
      detail: |
        Those who know {actor} best had moved their chairs back beforehand.
        A ham has been sent, and returned.
        {actor.leader} still does not see what was wrong with it.
      recall: the scene that {actor} made
    rogue:
      headline: |
        A Rogue Takes the Measure of {actor}
        {actor} Led by the Nose
        {actor Falls|Fall} for It
      deed: |
        A plausible stranger who knew just one thing about {actor}, namely "{subject}," used it to keep {actor.them} chasing shadows for weeks. He left {when}, on a borrowed horse.[ {@profit}]
        {actor} walked into a tangle[ at {place}] {when} that a child could have gone around, and {actor:is|are} still in it. Someone has chalked the reason on the gate: "{subject}."[ {@profit}]
      detail: |
        There had been two warnings, one of them in writing.
        It is thought that the same thing would work again.
      recall: the tangle that {actor} walked into

fate.assist.helped:
  headline: |
    {person} Does {target} a Good Turn
    {target Has|Have} {person} to Thank
    {person} Lends {target} a Hand
  deed: |
    {person} put in a word for {target} in the right quarter {when}, and it has smoothed the way considerably.
    {person} gave up several nights to the affairs of {target}, and {when} left them in much better order.
    {person} did {target} a timely service[ at {place}] {when}, of the kind that is not written down.
  detail: |
    The reward so far has been a seat by the fire.
    The clerks have been told to get the name right in the future.

fate.support:
  controlled:
    headline: |
      {target} Now in the Hands of {party}
      {party Takes|Take} the Reins of {target}
    deed: |
      {party} took charge of {target}[ at {place}] {when}, and the stewards now come to {party.them} for orders.
      The keys and account books of {target} were handed to {party} {when}, by a clerk who looked relieved.
    detail: |
      The first decision required was about a drain.
      The servants are waiting to see how long it lasts before learning any names.
  withdrawn:
    headline: |
      {target Loses|Lose} the Backing of {party}
      {party Washes|Wash} {party.their} Hands of {target}
    deed: |
      {party} withdrew all support from {target} {when}, and sent a boy around for {party.their} things.
      {target} learned {when} that {party} will do no more for {target.them}, and must now manage alone.
    detail: |
      {target.leader} says that it will make no difference, and has said so several times.
      The chairs have been moved up to hide the gap.

fate.milestone.established:
  headline: |
    {actor} Here to Stay
    {actor Puts|Put} Down Roots
    {actor} Solid as a Church
    {actor} Part of the Landscape at {place}
    No Shifting {actor} Now
  deed: |
    {actor} laid the first stone of a hall[ at {place}] {when}, with walls four feet thick. Nobody now expects to see the back of {actor}.
    The new almanac, out {when}, lists {actor} among the fixed things, between the tides and the fairs. Few things are more settled than that.
    A lender offered {actor} twenty years to pay {when}, which is as solid as anyone gets.
    {actor} planted an avenue of oaks[ at {place}] {when}, and {actor:is|are} now so well established that nobody laughed.
    {actor} swore in the grown child of an old member {when}, and can fairly claim to have become an institution.
    Carters were heard {when} giving directions by the gate of {actor}, a sure sign that {actor has|have} become a fixture.
  detail: |
    Storks have nested on the roof, and they are careful about such things.
    {actor.leader} has begun to talk of having a portrait done.
    People who said that it would never last now say that it is not what it was.
