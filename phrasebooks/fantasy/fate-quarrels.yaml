# Wars of words: nobody draws a sword.
fate.conflict.opened.angles:
  glove:
    headline: |
      {actor Cries|Cry} Defiance at {target}
      {actor Declares|Declare} Against {target}
      Open Quarrel Between {actor} and {target}
    deed: |
      (actor.known) A herald of {actor} threw down a glove at the door of {target}[ at {place}] {when}, and promised a war of words until one side or the other is ruined.
      {actor} had it proclaimed with trumpets[ at {place}] {when} that {target is|are} unfit for decent company, and that the proofs will follow.
    detail: |
      The terms used included "varlets," which had to be explained.
      {target.leader} listened from an upstairs window, eating an apple.
      Both sides have sent out for ink.
    recall: '{@whose} challenge to {target}[ {@by-whom}]'
  list:
    headline: |
      {actor Draws|Draw} Up Grievances Against {target}
      {actor Has|Have} a Bone to Pick With {target}
      {target} Put on Notice by {actor}
    deed: |
      {actor} nailed <seventeen|thirty-one|forty> grievances to the gate of {target}[ at {place}] {when}, and {actor:means|mean} to press them in public, one at a time.
      {actor} opened a campaign against {target} {when}, by setting up a table[ at {place}] where anyone with a complaint may have it written down free.
    detail: |
      One item concerns a borrowed ladder.
      Room has been left at the bottom of the sheet.
      {actor.leader} supplied the first six from memory.
    recall: '{@whose} list of grievances against {target}[ {@by-whom}]'
  toast:
    headline: |
      {actor Is|Are} Done Being Polite to {target}
      No More Courtesies Between {actor} and {target}
      {actor Picks|Pick} a Quarrel With {target}
    deed: |
      (actor.known) When the health of {target} was proposed at a dinner[ at {place}] {when}, the envoy of {actor} poured his cup on the floor. {actor has|have} since vowed to bring {target} into contempt.
      {actor} sent back every gift ever received from {target} {when}, in an open cart, with notice that the two are now at open war, of the talking kind.
    detail: |
      Hostesses are redrawing their tables.
      Friends of both have been told to choose by {next-month}.
      An offer to mediate was returned unopened by both, the first thing they have agreed on.
    recall: '{@whose} insult to {target}[ {@by-whom}]'
  criers:
    headline: |
      {actor Raises|Raise} a Cry Against {target}
      A War of Words Comes to {place}
      {actor Sets|Set} Out to Ruin {target}
    deed: |
      {actor} engaged <three|five> criers, a lawyer and a ballad maker {when}, and announced that all of them are for use on {target}.
      {actor} swore before a crowd[ at {place}] {when} to talk {target} out of every friend {target.they has|have}, if it takes all year.
    detail: |
      The price of throat syrup has doubled.
      {target is|are} said to be pricing a louder crier.
      {actor.leader} has been practicing in a barn.

fate.conflict.ended:
  headline: |
    {actor} and {target} Let It Drop
    The Quarrel of {actor} and {target} Burns Out
    No Winner Between {actor} and {target}
    {actor} and {target} Run Out of Things to Say
    Quiet Again Between {actor} and {target}
  deed: |
    The quarrel between {actor} and {target} petered out {when}, with nothing settled and both sides hoarse.
    {actor} and {target} paid off their criers {when}. Neither has won, and neither has apologized.
    It was noticed {when} that {actor} and {target} had stopped abusing each other. Nobody had given in, and nobody knew just when it ended.
    The last placard in the dispute of {actor} and {target} blew down {when}, and neither side troubled to put it back.
    {actor} let the campaign against {target} lapse {when}, with no victory for either.
    Envoys of {actor} and {target} passed in the street {when} without a single insult, and the quarrel is taken to be over, unwon.
  detail: |
    The lawyers are inconsolable.
    The ballad makers have gone back to drowned maidens.
    Each side is keeping its notes.

fate.attack.repelled.angles:
  witness:
    headline: |
      A Witness Fails {actor}
      The Case Against {target} Falls Down
      {actor Proves|Prove} Nothing Against {target}
    deed: |
      {actor} accused {target} of <moving boundary stones|robbing the poor box|watering the ale>[ at {place}] {when}, but the only witness proved to have been in the stocks that day. Nothing stuck.
      {actor} brought a witness against {target} {when}. Asked to point out the guilty party, he picked the clerk. The charge was laughed off.
      A charge of <smuggling|forgery|bribery> that {actor} laid against {target}[ at {place}] collapsed {when}, when the witness asked aloud about the rest of his fee.
    detail: |
      He has since offered his services to the other side.
      {target.leader} did not need to stand up.
      The public, which had brought lunch, felt cheated.
  answered:
    headline: |
      {target Has|Have} an Answer for {actor}
      {actor} Out-Talked by {target}
      {target Comes|Come} Up Clean
    deed: |
      {actor} put <ten|twelve|twenty> hard questions to {target} in public[ at {place}] {when}, and {target} answered every one, with receipts.
      {actor} called {target} a nest of thieves {when}. {target} threw open the doors and invited a search, which found nothing.
      {actor} charged {target}[ at {place}] {when} with never having done anyone a kindness, and {target} produced a line of grateful pensioners that went twice around the pump.
      {actor} denounced {target}[ at {place}] {when}, at enormous length. {target} replied in one sentence, and had the better of it.
    detail: |
      {actor.leader} thought of a fine retort on the way home.
      Even those who had come to throw things went away satisfied.
      The clerk who keeps the papers of {target} has been given a goose.
  stale:
    headline: |
      {actor} Cannot Shock Anyone About {target}
      Yawns for {actor} at {place}
      {target Shrugs|Shrug} Off {actor}
    deed: |
      {actor} disclosed a shameful secret of {target}[ at {place}] {when}. Everyone had known it for years, and no harm was done.
      {actor} had the misdeeds of {target} cried through the streets {when}, but it was <washing day|the day of the horse fair|sleeting>, and nobody came out to hear.
      {actor} charged {target} {when} with so many crimes, including an eclipse, that the crowd believed none of them.
    detail: |
      An old woman corrected some of the particulars.
      The handbills have been found useful for lining pie dishes.
      {target} sent a boy to take notes, and he came back with a drawing of a horse.
  glasshouse:
    headline: |
      {actor Accuses|Accuse} {target}, and {actor:Gets|Get} a Laugh
      A Speech Against {target} Ends Early
      The Joke Is on {actor}
    deed: |
      {actor} denounced {target} for <greed|pride|sharp practice>[ at {place}] {when}, until a voice at the back asked who was talking. The charge went no further.
      A spokesman for {actor} climbed on a barrel {when} to denounce {target}, and the lid gave way. {target} suffered no damage at all.
    detail: |
      The laughter could be heard across the river.
      {target has|have} offered to pay for a second performance.

fate.attack.shaken.angles:
  steps:
    headline: |
      {actor Gives|Give} {target} a Bad Afternoon
      {target} Lost for Words Before {actor}
      Hard Words for {target} at {place}
    deed: |
      {actor} denounced {target} from the market steps[ at {place}] {when}, as <hoarders and cheats|oath breakers|friends to nobody>, and drew enough cheers to give {target} a fright.
      {actor} challenged {target} in public {when} to account for <a missing chest|the bridge money|certain night deliveries>. {target} stammered, and will need some weeks to live it down.
      {actor} met {target} in open debate[ at {place}] {when}, and had much the better of it. {target} came away red-faced, though with nothing broken.
      {actor} accused {target}[ at {place}] {when} of <short weight|hoarding|bearing false witness>, and the denial came out so high and quick that even friends of {target} looked away.
    detail: |
      The reply, when it came, was mostly "How dare you."
      {target.leader} was seen afterward tearing a bun into very small pieces.
      A pie seller who was present has asked to be told of the next one.
    recall: '{@whose} public scolding of {target}[ {@by-whom}]'
  placards:
    headline: |
      {actor Puts|Put} {target} on Show
      {target} Held Up to Scorn by {actor}
      Crowds Stop to Stare at {target}
    deed: |
      {actor} had the faults of {target} chalked on every door[ at {place}] {when}. The chalk will wash off, but {target is|are} badly rattled.
      A woodcut of {target} as <a hog in a hat|a leech with a purse|a fox preaching to hens> was handed out by {actor}[ at {place}] {when}, and it stung.
      {actor} hung a list of the broken promises of {target} from a high window[ at {place}] {when}. It reached the ground, and {target has|have} had an uncomfortable week.
    detail: |
      Servants of {target} were out until dark, trying to get rid of it.
      Those who cannot read have been having it explained, with additions.
      {target.leader} went to look twice, in order to stay angry.
    recall: '{@whose} public ridicule of {target}[ {@by-whom}]'
  pans:
    headline: |
      {actor Raises|Raise} a Crowd Against {target}
      No Peace for {target}
      An Uproar Against {target} at {place}
    deed: |
      {actor} led a crowd with pots and pans to the windows of {target}[ at {place}] {when}, and had charges shouted between the banging. Those inside were thoroughly shaken.
      {actor} paraded a straw figure of {target}[ through {place}] {when}, tried it for <greed|lying|pride> and ducked it. {target has|have} been keeping indoors.
      {actor} had a crowd follow the officers of {target} about[ at {place}] {when}, chanting their faults. Nothing was hurt but their nerves.
    detail: |
      It went on until the beer ran out.
      The shutters stayed closed, but one of them was seen to tremble.
      The watch attended, and joined in.
    recall: '{@whose} noisy protest against {target}[ {@by-whom}]'
  servant:
    headline: |
      An Old Servant Tells on {target}
      {actor Finds|Find} Someone Who Knows {target}
      {target} Embarrassed by {actor}
    deed: |
      {actor} put a dismissed <cook|footman|clerk> of {target} on a cart[ at {place}] {when}, to tell what goes on there. None of it was a crime, but all of it was embarrassing.
      {actor} found an old nurse who had raised half the officers of {target}, and {when} had her tell the market what she thinks of them. {target} will be blushing for a month.
      {actor} printed the memoirs of a former doorkeeper of {target} {when}, in penny parts. {target} winced at the first, and there are to be twelve.
    detail: |
      The part about the soup had to be told twice.
      The present servants have all been given a penny and a long look.
      {target.leader} denies ever having owned such a nightshirt.
    recall: '{@whose} parading of an old servant of {target}[ {@by-whom}]'
  summons:
    headline: |
      {actor Puts|Put} {target} on the Spot
      {target} Made to Explain
      A Close Shave for {target} at {place}
    deed: |
      On a complaint by {actor}, {target} had to stand before the elders[ at {place}] {when} and be questioned for <five|six> hours. Nothing was proved, but it was a near thing.
      {actor} interrupted a feast of {target}[ at {place}] {when} to read out an accusation, and the guests began remembering early appointments. {target is|are} shaken, but no worse.
    detail: |
      The spokesman for {target} asked for water four times.
      {actor says|say} that there is plenty more where that came from.

fate.attack.hurt:
  angles:
    scandal:
      headline: |
        {actor Drags|Drag} {target} Through the Mud
        Scandal Sticks to {target}
        {target} Disgraced by {actor}
        {place} Hears the Worst of {target}
        The Good Name of {target} in Rags
      deed: |
        (topic=scandal) {actor} showed[ at {place}] {when} that {target} had <spent the orphans' fund on a banquet|been selling the same field to three buyers|mixed chalk in the charity flour>. The disgrace will not soon wear off.
        (topic=scandal) {actor} accused {target} {when} of <paving a yard with gravestones|taking bribes from both sides of a lawsuit>, and had the proof there in a wheelbarrow. The name of {target} now stinks.
        (topic=scandal) {actor} read out the true accounts of {target}[ at {place}] {when}, side by side with the published ones. It is the scandal of the year.
        (topic=scandal) {actor} made public {when} what the officers of {target} do on feast nights, and respectable people will no longer be seen with them.
      detail: |
        Mothers have begun using {target} as a warning.
        A tavern named for {target} has become the Plow overnight.
        {target.leader} now goes out only in a hood, and is known by it.
        The denial made it worse, by mentioning something that had not come up.
      recall: '{@whose} disgracing of {target}[ {@by-whom}]'
    desertion:
      headline: |
        {actor Talks|Talk} the People of {target} Into Leaving
        A Walkout From {target}
        {target Loses|Lose} Hands to the Tongue of {actor}
        Bundles on the Road From {place}
      deed: |
        (topic=desertion) {actor} told the servants of {target}[ at {place}] {when} what their betters spend on wine. A third of them left that night, and more are packing.
        (topic=desertion) {actor} declared {when} that {target is|are} sinking, and put it so well that the people of {target} have been leaving by the cartload.
        (topic=desertion) {actor} read out[ at {place}] {when} the names of all whom {target} had used and cast off. Many of the rest have not waited to be added.
        (topic=desertion) After {actor} called it a shame to wear the colors of {target}, a heap of those colors was found at the gate {when}, and their owners gone.
      detail: |
        Officers have been seen carrying their own water.
        {target.leader} rang for breakfast for most of a morning.
        Those who stayed are mostly the ones with bad feet.
      recall: the walkout from {target}
    debt:
      headline: |
        {actor Sets|Set} the Creditors on {target}
        {target} Driven Into Debt by {actor}
        Everyone Wants Paying by {target}
        A Run on {target} at {place}
      deed: |
        (topic=debt) {actor} announced[ at {place}] {when} that the strongbox of {target} is empty. Every creditor called at once, and now it is.
        (topic=debt) {actor} charged {target} {when} with <twenty|thirty> years of unpaid dues, and made it stick. {target has|have} had to go to the moneylenders.
        (topic=debt) {actor} cried down the coin of {target} as clipped[ at {place}] {when}, and making it all good has left {target} deep in debt.
        (topic=debt) {actor} laid so many complaints against {target} {when} that {target has|have} borrowed ruinously to pay the lawyers.
      detail: |
        A man has been around to measure the tapestries.
        The interest alone would keep a village.
        {target.leader} has started going through old coats.
      recall: '{@whose} ruining of the credit of {target}[ {@by-whom}]'
    discord:
      headline: |
        {actor Sets|Set} {target} at Odds
        Quarrels Split {target}
        {actor Drives|Drive} a Wedge Into {target}
        Two Tables Now in the Hall of {target}
      deed: |
        (topic=discord) {actor} let it be known {when} what each captain of {target} has said about the others. They have not sat at one table since.
        (topic=discord) {actor} denounced {target}[ at {place}] {when}, but warmly excepted one officer, unnamed. The hunt for that officer has split {target} from top to bottom.
        (topic=discord) {actor} asked in public {when} who really gives the orders in {target}. Three people answered, and they are still fighting about it.
        (topic=discord) {actor} posted the wages of everyone in {target}[ at {place}] {when}, and now none of them will work with any other.
      detail: |
        A chalk line has been drawn down the middle of the kitchen.
        Orders now go from room to room by letter.
        {target.leader} called a meeting to restore harmony, at which a stool was thrown.
      recall: '{@whose} splitting of the ranks of {target}[ {@by-whom}]'
  headline: |
    {actor Does|Do} {target} Lasting Harm
    Charges by {actor} Stick to {target}
  deed: |
    (!topic) {actor} denounced {target}[ at {place}] {when}, with names and dates, and did harm that will be long in mending.

fate.scheme.worked:
  angles:
    friends:
      headline: |
        {actor Courts|Court} the Friends of {target}
        {target} Not Sure Whom to Trust
        {actor Gets|Get} a Foot in the Door of {target}
        Old Friends of {target} Lean Toward {actor}
      deed: |
        (topic=contacts) {actor} gave a supper[ at {place}] {when} for all the oldest friends of {target}, and by the cheese they were friends of {actor}.
        (topic=contacts) {actor} won over the <wine merchant|physician|notary> of {target} {when}, and now {actor:hears|hear} everything a day before {target does|do}.
        (topic=contacts) A cousin of a cousin brought {actor} together with the chief backers of {target} {when}, and {target} can no longer count on them.
        (topic=contacts) {actor} had a quiet word {when} with everyone who carries, grinds or bakes for {target}. All have agreed to go slow whenever {actor gives|give} the word.
      detail: |
        They still wave to {target}, but with less of the arm.
        {target.leader} has noticed that people stop talking at the door.
        Nobody has been disloyal, they say, only sociable.
      recall: '{@whose} luring of allies from {target}[ {@by-whom}]'
    lies:
      headline: |
        {actor Starts|Start} a Story About {target}
        A Lie About {target} Grows Legs
        {target} Tangled in a Tale From {actor}
        {place} Believes the Worst of {target}
      deed: |
        (topic=deceive) {actor} put it about[ at {place}] {when} that {target} <{target:keeps|keep} something in the cellar that has to be fed|{target:is|are} planning a toll on wells|{target:has|have} been buying up coffins>. It is not true, and everyone believes it.
        (topic=deceive) A letter under the seal of {target}, full of wicked plans, was dropped in the street[ at {place}] {when}. {actor} wrote it, but it is {target} that people suspect.
        (topic=deceive) {actor} sent a rogue around the taverns {when} in the colors of {target}, to run up bills and insult the landladies. {target is|are} getting the blame.
        (topic=deceive) A fortune-teller in the pay of {actor} began seeing the ruin of {target} in every palm {when}, and people are making their plans accordingly.
      detail: |
        Each denial has been taken as proof.
        Three people now claim to have seen it for themselves.
        The truth set out the next morning, and is some way behind.
      recall: '{@whose} slander against {target}[ {@by-whom}]'
    dirt:
      headline: |
        {actor Knows|Know} Something About {target}
        {actor Digs|Dig}, and {target Turns|Turn} Pale
        {target} Suddenly Polite to {actor}
        What Has {target} to Hide From {actor}?
      deed: |
        (topic=investigate) {actor} bought the waste paper of {target} from a ragman[ at {place}] {when}, and found something in it that {target} would pay a lot to have back.
        (topic=investigate) After a month in the parish chest, a clerk of {actor} came up {when} with an old deed that {target} had thought burned. {actor is|are} keeping it handy.
        (topic=investigate) {actor} traced a former bookkeeper of {target} to a hut[ near {place}] {when}, and came away knowing where the money went.
        (topic=investigate) {actor} had the steward of {target} followed {when}, and learned where he goes at night and on whose orders. {target} will pay to keep it quiet.
      detail: |
        What it is has not been said, which is the use of it.
        {target.leader} has been burning papers, too late.
        Copies have been lodged with three different aunts.
      recall: '{@whose} prying into the affairs of {target}[ {@by-whom}]'
    bribes:
      headline: |
        {actor Buys|Buy} a Hold Over {target}
        Silver From {actor} Finds a Way Into {target}
        Money Talks, and {target} Must Listen
        {actor Greases|Grease} Palms at {place}
      deed: |
        (topic=resources) {actor} began paying the <doorkeeper|secretary|steward> of {target} a second wage {when}, larger than the first, and {actor:is|are} getting good service.
        (topic=resources) {actor} bought up the small debts of {target}[ at {place}] {when}, and can now call them all in on any morning {actor.they likes|like}.
        (topic=resources) Each clerk of {target} was sent a <goose|pie|cheese> by {actor} {when}, stuffed with silver. None was returned.
        (topic=resources) {actor} paid the messengers of {target} {when} to take a route that passes {actor.their} own door, and to rest there.
      detail: |
        It was all done in old coin, which tells no tales.
        {target.leader} would have offered more, if asked.
        The sum is known to the penny in every tavern.
      recall: '{@whose} underhand spending against {target}[ {@by-whom}]'
  headline: |
    {actor Gets|Get} a Hold Over {target}
    {target} Outflanked by {actor}
    {actor Has|Have} {target} on a String
  deed: |
    (topic=bureaucracy) {actor} turned up a forgotten bylaw[ at {place}] {when}, under which {target} can hardly sneeze without a permit.
    (topic=bureaucracy) {actor} lodged an objection to every paper of {target} {when}, and can now hold up {target.their} business at will.
    (topic=education) Scholars hired by {actor} proved {when} that the oldest claims of {target} rest on a spelling mistake, which {actor} will bring up whenever it suits.
    (topic=education) {actor} finished a study of every quarrel {target} ever had {when}, and now {actor:knows|know} just what {target} will do next.
    (topic=provoke) {actor} needled the envoy of {target}[ at {place}] {when} until he said something unforgivable, before witnesses.
    (topic=provoke) {actor} found out {when} which joke {target} cannot bear, and can now put {target.them} in a rage at will.
    (topic=rapport) {actor} listened so kindly to the troubles of an officer of {target} {when} that he told all of them, including the secret ones.
    (topic=rapport) {actor} charmed the household of {target} {when}, and half of it now thinks that {actor has|have} a point.
    (topic=technology) {actor} had the seal of {target} copied {when}, by a craftsman so good that the real one looks false.
    (topic=technology) {actor} set up a lens on a roof[ at {place}] {when}, through which the letters of {target} can be read as they are written.
    (topic=will) {actor} sat on the doorstep of {target}[ at {place}] for nine days, and {when} {target} gave up a point to be rid of {actor.them}.
    (topic=will) {actor} outstared {target} at a parley {when}, and both now know who blinks.
    (!topic) By patient work in back rooms, {actor} got a hold over {target} {when}.
  detail: |
    {actor is|are} in no hurry to make use of it.
    {target.leader} has been very quiet at meals.

fate.scheme.foiled:
  headline: |
    {target Sees|See} Through {actor}
    {actor} Caught Fishing
    No Handle on {target} for {actor}
    A Plot by {actor} Comes Unstitched
    {actor} Too Clever for {place}
    {target Slips|Slip} the Noose of {actor}
    {actor Gets|Get} Nowhere With {target}
  deed: |
    (topic=contacts) {actor} tried to win away the friends of {target} with a dinner[ at {place}] {when}. They ate it, and went straight to {target} with the conversation.
    (topic=contacts) {actor} tried {when} to talk a washerwoman into spying on {target}, and got nowhere. Her son is a captain there.
    (topic=contacts) {actor} went around the backers of {target} {when}, hinting at better prospects, and {actor:was|were} left on every doorstep.
    (topic=contacts) {actor} invited the allies of {target} to a private meeting[ at {place}] {when}, to talk of changing sides. Only the landlord came.
    (topic=deceive) {actor} forged a letter from {target} {when}, but it fooled nobody, being too well spelled.
    (topic=deceive) {actor} sent out three gossips {when} with a lie about {target}. They told three different lies, and none was believed.
    (topic=deceive) A false tale about {target} was traced to {actor} {when}, within the hour, by asking the teller who had paid him.
    (topic=deceive) {actor} put it about {when} that {target} had fled the country, and the story died when {target} opened for business as usual.
    (topic=investigate) {actor} had the rubbish of {target} sifted[ at {place}] {when}, in hope of a secret, and learned that {target eats|eat} a lot of onions.
    (topic=investigate) A snoop sent by {actor} was found in the linen chest of {target} {when}, having heard nothing, and was returned in it.
    (topic=investigate) {actor} finished searching the past of {target} {when}, and found it blameless and very dull.
    (topic=investigate) {actor} got hold of a locked box of {target} {when}, at great trouble, and learned nothing from it but a way to pickle walnuts.
    (topic=resources) {actor} offered the steward of {target} a purse {when}. He handed it to his employers, who have sent thanks.
    (topic=resources) {actor} spent freely[ at {place}] {when} to bribe an officer of {target}, who turned out to be a man with a similar hat.
    (topic=resources) {actor} tried to buy the clerks of {target} {when}, and named a sum so small that they reported it out of pride.
    (topic=resources) {actor} left a bribe for a servant of {target} in a hollow tree {when}, and got nothing for it. A woodcutter has retired.
    (topic=bureaucracy) {actor} tried to snare {target} in an old bylaw {when}, and {actor:was|were} shown the page on which it was repealed.
    (topic=education) {actor} brought a scholar to dispute the claims of {target} {when}. He read the documents, and agreed with {target}.
    (topic=provoke) {actor} did everything possible to make {target} lose {target.their} temper {when}, and lost {actor.their} own.
    (topic=rapport) {actor} tried sweet words on the people of {target} {when}, and only made them count the spoons.
    (topic=technology) A listening tube that {actor} had run into the wall of {target} was found {when}, and had soup poured down it.
    (topic=will) {actor} set out to wear {target} down by sheer persistence, and {when} got tired first.
    (!topic) {actor} went looking for a hold over {target} {when}, and found none.
  detail: |
    {actor says|say} that it was a misunderstanding, and will not say of what.
    {target.leader} has been dining out on the story.
    The person who thought of it has been moved to the stables.
    It had taken five weeks to plan.

fate.concede:
  yielded:
    headline: |
      {actor Backs|Back} Down Before {target}
      {actor Eats|Eat} {actor.their} Words
      {target Gets|Get} an Apology From {actor}
      {actor Has|Have} Had Enough of {target}
      {actor Comes|Come} Cap in Hand to {target}
    deed: |
      {actor} gave up the quarrel with {target} {when}, and sent an envoy to say so, bareheaded and in the rain.
      {actor} took back every word said against {target}, in the open market[ at {place}] {when}. It took most of the morning.
      {actor} had it cried {when} that {target} had been in the right all along, and so the dispute is over.
      {actor} sent {target} <a white goose|bread and salt|a cask and a short note> {when}, which is how one gives in without having to say it.
      Rather than hear any more from {target}, {actor} owned {actor:itself|themselves} beaten {when}, and called off {actor.their} criers.
      {actor} ended the quarrel {when} by signing an apology to {target}. {target} had thoughtfully written it beforehand.
    detail: |
      {target} asked to have the last part again, louder.
      {actor.leader} had a sore throat, and could not attend.
      It is being described within {actor} as a change of emphasis.
      {target.leader} was gracious about it, at length.
  ceded:
    headline: |
      {actor Gives|Give} Up {place} to {target}
      {place} Is the Price of Peace for {actor}
      {target Talks|Talk} {actor} Out of {place}
      The Keys of {place} Go to {target}
    deed: |
      {actor} handed {place} to {target} {when}, to have an end of the quarrel. Not a blow had been struck.
      Worn down by the charges of {target}, {actor} gave in {when}, and signed over {place}.
      {target holds|hold} {place}. {actor} sent the keys around {when}, with a request to be left alone.
      {actor} asked {when} what {target} would take to stop. The answer was {place}, and it has been paid.
      {actor} backed down before {target} {when}, and made over {place} in the old way, with a turf and a twig.
    detail: |
      The outgoing steward took the doorknobs.
      Those who owe rent there were told last.
      The sign painter had been sent for the day before.
      {actor.leader} says that the place was always damp.

fate.taken-out:
  collapsed:
    headline: |
      {actor Talks|Talk} {target} Into the Ground
      {target Collapses|Collapse}
      {actor Has|Have} the Last Word on {target}
      Nothing Left of {target} but the Scandal
    deed: |
      {target} broke up {when}, under one accusation too many from {actor}. By evening nobody could be found who had ever belonged.
      {actor} laid a last charge against {target}[ at {place}] {when}, and no one came out to answer it. {target is|are} finished.
      Hounded by {actor} and shunned by everyone else, the officers of {target} met {when}, shared out the candles and dissolved it all.
      {actor} brought down {target} {when}, without drawing a sword. The lenders went first, then the servants, and then there was nothing to belong to.
    detail: |
      {target.leader} left by the carrier's cart, sitting on a trunk.
      The criers of {actor} had more prepared, and seemed at a loss.
      Several former friends have come forward to say that they always had doubts.
  spared:
    headline: |
      {actor Humbles|Humble} {target}
      {target} Spared, on Terms
      {actor Stops|Stop} Short of Ruining {target}
      Hard Terms for {target} From {actor}
    deed: |
      {actor} left {target} without a word to say or a friend to say it {when}, and then stopped short of ruin. {target} may go on, upon hard terms.
      {target} lost the long argument with {actor} {when}, and lost it utterly. The price of being spared was read out[ at {place}], and ran to <four|seven> pages.
      The officers of {target} walked to the door of {actor} in their shirts {when}, to beg an end to the quarrel. They were spared, on the victor's terms.
      {actor} had {target} beaten past all answering {when}, and settled for a public confession and a promise of good behavior.
      {actor} won the quarrel with {target} outright {when}, and {actor:has|have} let the loser survive, as a reminder to others.
    detail: |
      One clause concerns who steps off the path for whom.
      {target.leader} signed so hard that the pen went through.
      {actor.leader} called it mercy, and has had a copy framed.
      Thanks were required, and were given through the teeth.

fate.strike:
  repelled:
    headline: |
      {person} Rails at {target} in Vain
      {target} Unmoved by {person}
      {person} Has a Say, and That Is All
    deed: |
      {person} stood on a mounting block[ at {place}] {when} and denounced {target}, until somebody needed the block. No harm was done.
      {person} spoke out against {target} {when}, to an audience of two children and a dog, and changed no minds.
      {person} laid a complaint against {target} {when}. It was heard, spiked and forgotten by dinner.
    detail: |
      {target has|have} not replied, and may not have noticed.
      It was agreed to have been a good clear voice.
  hit:
    headline: |
      {person} Speaks Out Against {target}
      {target} Stung by {person}
      One Voice Shakes {target}
    deed: |
      {person} got up[ at {place}] {when} and said of {target} what others had only muttered. The crowd agreed, and {target} felt it.
      {person} accused {target} in public {when}, with names and dates, and the charge has gone home.
      {person} put three plain questions to {target} before the whole market {when}, and the want of answers has done {target} real harm.
    detail: |
      It is being repeated in every taproom, with the pauses.
      The reply has been through four drafts, and is not out yet.
      {person} has not had to pay for a drink since.
  toppled:
    headline: |
      {person} Brings Down {target}
      {target} Undone by {person}
    deed: |
      {person} told the whole truth about {target}[ at {place}] {when}, and {target} did not outlast the telling.
      {target} collapsed {when}, and it was {person} who gave the push, with one speech and a bundle of papers.
    detail: |
      Armies have been raised to do less.
      Other great houses have begun being very civil to {person}.

fate.attack.voice: |
  "It is better than the players," said {@local}, "and they do not pass a hat."
  "I believe whoever spoke last," said {@local}. "It saves remembering."
  "I have learned four new words since this began," said {@local}, "and been slapped for two."
  (tone=win) "We have said nothing that we cannot repeat louder," said {actor.leader}.
  (tone=win) "Lies," said {target.leader}, "and the rest was taken out of its setting."
  (tone=loss) "I hope that {actor} will go on," said {target.leader}. "It does us so much good."
fate.conflict.ended.voice: |
  * "Is it over?" asked {@local}. "I had just picked a side."
  * "I shall miss it," said {@local}. "It got me out of the house."
  * "We have made our point," said {actor.leader}, but would not be drawn on what it was.
  * "They are only getting their breath," said {@local}.
