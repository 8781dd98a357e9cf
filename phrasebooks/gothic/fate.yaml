# A conflict is a war of words and standing.
fate.conflict:
  opened:
    headline: |
      {actor Declares|Declare} Against {target}
      {actor Opens|Open} a File on {target}
      {target} Put on Notice
      {actor} Will Say What {actor.they Knows|Know} of {target}
      Gloves Off at {place}
      {actor Begins|Begin} on {target}
    deed: |
      {actor} gave notice {when} of a painful duty to tell the public about {target}, in weekly parts.
      {actor} opened a campaign against {target}[ at {place}] {when}, with prayer.
      {actor} sent {target} a mourning card {when}, with the name filled in and the date left blank. It is taken as a declaration.
      {actor} advertised {when} for former servants of {target}, and {actor:does|do} not conceal the purpose.
      {actor} rose at a public dinner[ at {place}] {when}, and proposed the memory of {target}, who {target:was|were} present.
      {actor} retained three solicitors and a bill poster {when}, with instructions to go on until {target is|are} not received anywhere.
    detail: |
      {target.leader} has been burning papers, a few at a time, so as not to make smoke.
      The printers have put on a night shift.
      Families with friends on both sides are going to the coast.
      {actor.leader} hopes that nobody will think it personal.
      Our rates for long letters may be had on application.
  ended:
    headline: |
      {actor} and {target} Let It Lie
      Quarrel of {actor} and {target} Laid Out
      No More From {actor} on {target}
    deed: |
      The quarrel between {actor} and {target} passed away {when}, peacefully, after a long decline.
      {actor} and {target} left off accusing each other {when}, each having come to something that concerned them both.
      {actor} and {target} bowed in the street {when}. Nothing has been withdrawn, but nothing more will be said.
    detail: |
      The files have been put somewhere dry.
      It is not thought to be buried very deep.

fate.attack:
  # What the actor said, and how. Each follows the actor's name.
  charge: |
    accused {target} {when} of <watering the infirmary's milk|selling the same grave twice|keeping a relative in the attic>
    published {when} a list of persons who have gone into the premises of {target}, beside a shorter list of those who have come out
    asked in print {when} what {target wants|want} with so much <quicklime|chloroform|ice>
    read aloud[ at {place}] {when} from the diary of a late servant of {target}
    exhibited[ at {place}] {when} something taken from the drains of {target}
    charged {target} before {@worthy} {when} with altering a will
    had {target} preached against {when}, by initials
    told a crowded meeting[ at {place}] {when} how {target} came by {target.their} money
    demanded {when} that a certain cellar floor of {target} be taken up
    printed {when} the dates of {@several} fires, and beside them the dates of the policies held by {target}
    put it about {when} that the charities of {target} have no living objects
    cast doubt {when} on a death certificate obtained by {target}
    placarded the walls[ at {place}] {when} with a question addressed to {target}, concerning a governess
    wrote to the newspapers {when} about the crying that is heard from the premises of {target}
  repelled:
    headline: |
      {target} Unruffled by {actor}
      {actor} Not Believed
      Nothing Sticks to {target}
      {target Has|Have} an Explanation
      {actor Overstates|Overstate} the Case
      Charges Fall Flat at {place}
    deed: |
      {actor} {@charge}, but <nobody was shocked|it was thought to be in poor taste|the public had heard worse>.
      {actor} {@charge}. {target} had an explanation, with receipts.
      {actor} {@charge}, to no effect whatever.
      {actor} {@charge}. It has been put down to <envy|nerves|overwork>.
    detail: |
      {target.leader} was at church as usual, and sang.
      {target has|have} offered to show anyone round, by daylight.
      A doctor has been recommended to {actor}.
      The matter had been forgotten by the second post.
      Several people have called on {target} on purpose to be seen doing it.
      It is felt that every old house has something of the kind.
  shaken:
    headline: |
      {actor Gives|Give} {target} a Bad Night
      {target Changes|Change} Color
      An Uncomfortable Week for {target}
      {target} Slow to Deny It
      {actor Touches|Touch} a Nerve
      Talk Against {target} at {place}
      {target} Discomposed by {actor}
    deed: |
      {actor} {@charge}, and {target was|were} visibly shaken.
      {actor} {@charge}. The denial was <three days|a week|some time> in coming.
      {actor} {@charge}, and for some days {target} did not care to go out.
      {actor} {@charge}. {target has|have} been rattled into denying more than was alleged.
    detail: |
      {target.leader} dropped a cup.
      People slow down in passing the house.
      A van was seen at the back door that night.
      It will blow over, but it has been noticed which way.
      The chimney of {target} smoked all next day, though the weather was mild.
      Two invitations have been put off, on account of colds.
      {actor.leader} has more, and is keeping it in a cool place.
  hurt:
    harm: |
      (topic=scandal) The name of {target} is no longer mentioned before ladies.
      (topic=scandal) The scandal has closed every good door to {target}.
      (topic=scandal) It was believed, and {target} will be long in living it down.
      (topic=desertion) The people of {target} have been giving notice ever since.
      (topic=desertion) Followers are leaving {target} by every coach.
      (topic=debt) The bank has called in everything that {target owes|owe}.
      (topic=debt) Creditors now sit in a row in the hall of {target}.
      (topic=discord) The officers of {target} now lock their doors against one another.
      (topic=discord) {target has|have} split into those who knew and those who were not told.
      (!topic) It has done {target} lasting harm.
    headline: |
      Grave Disclosures Concerning {target}
      {actor Draws|Draw} Blood From {target}
      {target Has|Have} No Answer
      {actor} Believed; {target} Shunned
      Sensation at {place}
      The Worst Is Known of {target}
    deed: |
      {actor} {@charge}. {@harm}
    detail: |
      {target.leader} has been ordered sea air.
      We have been asked not to print the rest, and on reading it we agree.
      A stone has been put through the fanlight, wrapped in a text.
      The police have asked for a copy, for their own interest.
      {actor.leader} is said to be grieved, and has asked for extra copies.

fate.scheme:
  means: |
    (topic=contacts) <by calling on each of {target.their} friends in order|through a cousin who dines with both|by taking up {target.their} oldest ally>
    (topic=deceive) <by means of some letters in a very good imitation of the hand|with a story that is quite untrue and cannot be disproved|by sending a false clergyman>
    (topic=investigate) <by going through {target.their} ash bins|by reading forty years of the burial register|by tracing a former nurse>
    (topic=resources) <by doubling the wages of {target.their} butler|by buying up {target.their} notes of hand|with a number of thick envelopes>
    (topic=bureaucracy) by way of a bylaw that was never repealed
    (topic=provoke) by goading {target.them} before a shorthand writer
    (topic=rapport) by being a most sympathetic listener
    (topic=technology) by running a speaking tube behind the paneling
    (topic=education) by having an old deed correctly translated
    (topic=will) by sitting in {target.their} hall for nine days
    (!topic) by private means
  worked:
    headline: |
      {actor Knows|Know} Something About {target}
      {target} Strangely Civil to {actor}
      {actor Has|Have} a Hold on {target}
      {target} in the Pocket of {actor}
      {actor Keeps|Keep} Something in a Drawer
      A Quiet Word at {place}
    deed: |
      {actor} obtained a hold over {target} {when}, {@means}.
      {actor} got the upper hand of {target} {when}, {@means}, and {actor:is|are} in no hurry to use it.
      It became plain {when} that {actor has|have} {target} at a disadvantage. It was managed {@means}.
      {actor} gained the means of putting pressure on {target} {when}, {@means}.
    detail: |
      {target.leader} now laughs at all the jokes of {actor.leader}.
      Nothing has been asked for yet.
      A copy has been lodged with a solicitor, in case of accidents.
      {target} now {target:starts|start} at the postman's knock.
      The two were seen to pass in the street, and only one of them smiled.
      A single flower is delivered each morning, as a reminder.
  foiled:
    headline: |
      {target Sees|See} Through {actor}
      {actor} Found Out
      {actor Gets|Get} No Grip on {target}
      {target} Not to Be Had
    deed: |
      {actor} tried {when} to get a hold over {target} {@means}, and {actor:was|were} found out.
      An attempt by {actor} to compromise {target}, {@means}, came to nothing {when}.
      {actor} hoped to gain an advantage over {target} {@means}, and received {when} a note saying, "We are quite aware."
      {target} put a stop {when} to the efforts of {actor}, who had been seeking a hold {@means}.
    detail: |
      {target has|have} had the keyholes stopped with wax, on principle.
      {target.leader} is said to have been rather flattered.
      Neither side has alluded to it.

fate.prepare.ready:
  headline: |
    {actor Lays|Lay} Something By
    {actor Makes|Make} Arrangements
    {actor} Provided Against the Worst
    Preparations at {place}
    {actor Looks|Look} Ahead
    {actor} Busy After Dark
  deed: |
    (topic=contacts) {actor} made a friend {when} of {@worthy}, against the day when one is needed.
    (topic=contacts) {actor} gave a supper {when} for the <cabmen|night nurses|letter carriers> of the district, and will now hear of things early.
    (topic=contacts) {actor} attended {@several} funerals in a week, ending {when}, and came away with a most useful acquaintance.
    (topic=contacts) {actor} found places {when} for <four|five|six> housemaids in good families. They are grateful girls, and write often.
    (topic=education) {actor} finished indexing the <inquests|wills|asylum admissions> of the last fifty years {when}, and {actor:expects|expect} it to come in useful.
    (topic=education) {actor} had a locked book translated {when}, by three scholars, none of whom was shown the whole.
    (topic=education) {actor} completed a survey {when} of what lies under the streets[ at {place}], and {actor:is|are} keeping it to {actor:itself|themselves}.
    (topic=resources) {actor} put by a large sum {when}, in a <hatbox|disused font|spare coffin>, against emergencies.
    (topic=resources) {actor} laid in coal, candles and tinned meat {when}, enough for a long time indoors.
    (topic=resources) {actor} sold some family jewels {when}, the wearer having no further use for them, and {actor:has|have} the money ready.
    (topic=technology) {actor} tested a new apparatus {when}, and every dog[ at {place}] sat down. It is being kept in reserve.
    (topic=technology) {actor} had speaking tubes put in {when}, to more rooms than {actor.they owns|own}.
    (topic=technology) {actor} took delivery {when} of a camera that works in the dark, and {actor:is|are} pleased with all but one of the results.
    (topic=bureaucracy) {actor} obtained {when} a number of official forms, signed and otherwise blank.
    (topic=deceive) {actor} had a second set of books made up {when}, and aged in the oven.
    (topic=investigate) {actor} began keeping a note {when} of who goes where after ten, and already {actor:has|have} enough to be going on with.
    (topic=provoke) {actor} engaged a letter writer {when} who has brought on two strokes.
    (topic=rapport) {actor} went round the sickbeds of the district {when}, and laid up a store of gratitude.
    (topic=will) {actor} had the whole staff sit a night in the vaults {when}, and nothing is now likely to upset them.
    (!topic=contacts|education|resources|technology) {actor} made certain preparations {when}, and put a sheet over them.
  detail: |
    No particular occasion is said to be expected.
    {actor.leader} likes to be beforehand.
    The neighbors have begun making arrangements of their own.
    It is hoped that it will never be needed, though not very much.

fate.overcome.cleared:
  headline: |
    {actor Breathes|Breathe} Again
    {actor} Rid of an Embarrassment
    A Difficulty of {actor} Disposed Of
    {actor Slips|Slip} the Hold of {target}
  deed: |
    * {actor} got free of {target} {when}. Whatever was being held over {actor.them} has been in a small fire.
    * {actor} told {target} {when} to publish and welcome, and the hold is broken.
    * {target} went to the drawer {when} for what {target.they} had on {actor}, and found a sprig of lavender.
    {actor} disposed of a long-standing difficulty {when}. It took two men and a handcart.
    A matter that had been hanging over {actor} was cut down {when}.
    (topic=resources) {actor} paid a certain person {when} to go and live by the sea, and {actor:is|are} clear of the trouble.
    (topic=bureaucracy) {actor} had an awkward matter referred {when} to a committee that last met before the flood.
    (topic=contacts|rapport) {actor} had a word {when} with {@worthy}, and a difficulty has ceased to have occurred.
  detail: |
    The windows have been opened for the first time in weeks.
    {actor.leader} has been heard humming.
    The room is to be repapered.

fate.heal:
  ailment: |
    (topic=scandal) the scandal
    (topic=desertion) the loss of so many people
    (topic=debt) a load of debt
    (topic=discord) the quarrels in the house
    (!topic) a bad time
  helped:
    headline: |
      {actor Sits|Sit} Up With {target}
      {target} Nursed by {actor}
      {actor Stands|Stand} by {target}
    deed: |
      {actor} took {target} in hand {when}, and the patient has begun to get over {@ailment}.
      (topic=scandal) {actor} drove {target} twice round the park {when}, in an open carriage, and a few people have begun to bow again.
      (topic=desertion) {actor} lent {target} {@several} servants {when}, to fill the worst of the gaps.
      (topic=debt) {actor} paid the bailiff out of the hall of {target} {when}, and recovery has begun.
      (topic=discord) {actor} got the officers of {target} into one room {when}, took away the knives, and made a beginning of peace.
    detail: |
      No bill has been sent, but one has been made out.
      {target.leader} is touched, and has counted the spoons only once.
  recovering:
    headline: |
      {actor} Sitting Up
      {actor} Past the Worst
      A Better Bulletin From {actor}
    deed: |
      {actor} began {when} to recover from {@ailment}, and the straw has been taken up from the street.
      The blinds of {actor} were raised six inches {when}, the first sign of recovery from {@ailment}.
      (topic=scandal) {actor} ventured to church {when}, and only the nearest pew was vacated.
      (topic=desertion) A few of those who had left {actor} came back {when}, and were not asked where they had been.
      (topic=debt) {actor} paid the butcher something {when}, and {actor:has|have} redeemed the clock.
      (topic=discord) The officers of {actor} dined together {when}, for the first time in weeks, and from the same dishes.
    detail: |
      The undertaker has stopped walking past.
      Excitement is still to be avoided.

fate.compel.accepted:
  gainer: |
    {target} had only to wait.
    The advantage goes to {target}.
    {target has|have} been quick to benefit.
    It has been a great convenience to {target}.
  headline: |
    {actor} True to Form
    {actor} Cannot Help It
    The Old Complaint Troubles {actor}
    It Runs in the Family of {actor}
    {actor Has|Have} a Relapse
    Nobody to Blame but {actor}
    {actor Does|Do} It Again at {place}
  deed: |
    It has long been said of {actor}, "{subject}," and {when} it got {actor.them} into serious difficulties.[ {@gainer}]
    {actor} came to grief[ at {place}] {when} in the usual way. The words "{subject}" might be cut on the stone.[ {@gainer}]
    {actor was|were} offered an easy way out of a difficulty {when}, and could not take it. Friends sigh, and say, "{subject}."[ {@gainer}]
    A promising affair of {actor} miscarried {when}. Were an inquest held, the verdict would be "{subject}."[ {@gainer}]
    Somebody chalked "{subject}" on the door of {actor} {when}, at the end of an expensive day that had proved the point.[ {@gainer}]
    {actor} lost a valuable friend {when}, who gave as the whole reason, "{subject}."[ {@gainer}]
    The doctor, called to {actor} {when} after a self-inflicted reverse, wrote "{subject}" and said that there is no treatment.[ {@gainer}]
    (!subject) {actor} gave way {when} to an old weakness, and {actor:is|are} suffering for it.[ {@gainer}]
  detail: |
    The founder was just the same, toward the end.
    {actor.leader} would do it again, and is expected to.
    The servants saw it coming, and had moved the breakables.
    It is generally worse at this time of year.
    A resolution has been passed against its happening again, in the usual form.
    There is a portrait on the stairs with exactly that expression.

fate.concede:
  yielded:
    headline: |
      {actor Begs|Beg} the Pardon of {target}
      {actor Withdraws|Withdraw} Everything
      {target Receives|Receive} an Apology
    deed: |
      {actor} gave way to {target} {when}, in a letter that had evidently been dictated.
      {actor} called on {target} {when}, by the tradesmen's entrance, and withdrew every word.
      {actor} published an apology to {target} {when}, in the column usually kept for deaths.
    detail: |
      {target.leader} has had it framed, and hung where callers wait.
      {actor.leader} is going away for a little while.
      It was accepted after being left a day on the hall table.
  ceded:
    headline: |
      {actor Gives|Give} Up {place}
      {place} the Price of Peace for {actor}
      {target Accepts|Accept} {place}
    deed: |
      {actor} made over {place} to {target} {when}, on condition that nothing more be said.
      {actor} gave in {when}, and sent {target} the keys of {place} in a box lined with white satin.
    detail: |
      One key has a label on it, reading "Do not."
      The transfer includes {place.feature}.
fate.taken-out:
  collapsed:
    headline: |
      {actor Sees|See} {target} Into the Ground
      {target Succumbs|Succumb}
    deed: |
      {target} broke up for good {when}, under the last disclosures of {actor}. The final meeting was attended by the caretaker.
      {actor} said one thing more about {target} {when}, quite quietly, and by morning there was no such body.
    detail: |
      {actor} sent the largest wreath.
      The name has been chiseled off, and can be read better than before.
  spared:
    headline: |
      {target} Allowed to Live
      {actor Dictates|Dictate} Terms to {target}
    deed: |
      {actor} had {target} entirely at {actor.their} mercy {when}, and chose to show some, on terms that run to {@several} pages.
      {target} surrendered to {actor} {when}, and {target:is|are} to be allowed to go on existing, during good behavior.
    detail: |
      The last envelope has not been opened, and is kept on the mantelpiece where it can be seen.
      {target.leader} was required to say thank you.
fate.assist.helped:
  headline: |
    {person} Obliges {target}
    {target} Indebted to {person}
  deed: |
    {person} did {target} a useful service {when}, and came home with wet cuffs.
    {person} sat up over the affairs of {target} {when}, and left them in better order than they have been for years.
    {target} had the help of {person} {when}, in a matter that needed a steady hand.
  detail: |
    Thanks were returned privately.
    It is not to go any further.
fate.strike:
  repelled:
    headline: |
      {person} Makes a Scene
      {target Overlooks|Overlook} {person}
    deed: |
      {person} spoke out against {target}[ at {place}] {when}, and was given a glass of water.
      {person} made certain statements about {target} {when}. They have been put down to want of sleep.
    detail: |
      {target has|have} offered to pay for a rest in the country.
  hit:
    headline: |
      {person} Speaks, and {target Pales|Pale}
      {person} Accuses {target}
    deed: |
      {person} stood up[ at {place}] {when} and said what {target} had done, with dates. Nobody coughed.
      A letter signed by {person} appeared {when}, concerning {target}, and has been widely believed.
    detail: |
      Friends have advised a change of lodgings.
      {target.leader} asked who that was, and wrote it on a cuff.
  toppled:
    headline: |
      {person} Brings Down {target}
      {target} Undone by {person}
    deed: |
      {person} laid the facts about {target} before the public {when}, and by nightfall the concern had ceased to exist.
      {target} came to an end {when}, on the evidence of {person}, which took eleven minutes.
    detail: |
      The police have sealed the doors, and have been asked by the neighbors to do the cellar flap as well.
fate.support:
  controlled:
    headline: |
      {party Takes|Take} Over {target}
      {target} in New Hands
    deed: |
      {party} assumed the direction of {target} {when}, with the books, the keys and whatever is meant by "the arrangement."
      The management of {target} passed {when} to {party}. The staff were drawn up in the hall, and one was not introduced.
    detail: |
      The outgoing management left no address.
      There is a standing order for meat that nobody will explain.
  withdrawn:
    headline: |
      {party Leaves|Leave} {target} to {target:Itself|Themselves}
      {target Loses|Lose} the Support of {party}
    deed: |
      {party} withdrew all support from {target} {when}, and asked for a receipt.
      {target} learned {when} that nothing further is to be expected from {party}.
    detail: |
      A face was seen at the window until the cab was out of sight.
      The places are still being laid.
fate.milestone.established:
  headline: |
    {actor} Here to Stay
    {actor Takes|Take} a Longer Lease
    {actor} Now an Institution
  deed: |
    {actor} renewed {actor.their} lease {when}, for nine hundred and ninety-nine years, and asked about the terms after that.
    {actor} had {actor.their} name cut in stone over the door {when}, and {actor:is|are} plainly not going to be got rid of.
    {actor} bought a family vault {when}, with room for sixty, and {actor:is|are} now regarded as established.
  detail: |
    People can no longer remember what was there before.
    The ivy has taken.
