agendas:
  # A bystander who is blamed when a plan is stopped.
  blame: |
    {actor puts|put} it down to {others}.
    A glove belonging to {others} was found nearby.
    {others has|have} written to say how sorry {others.they is|are}, rather too promptly.
    {actor has|have} stopped bowing to {others}.
    It is thought that {others} had said a word somewhere.
    The carriage of {others} had been noticed in the street.
    {actor.leader} has underlined {others} in the address book.
    For this {actor thanks|thank} {others}.
    Suspicion rests on {others}.
    The name of {others} has been mentioned, with some force.
    {others} had called the day before, and been left alone in the study.
    {actor has|have} struck {others} off the list for cards.
    We understand that {others} could explain it.
    {others is|are} blamed, and {others:bears|bear} it well.
  allies: |
    {others} held the lantern.
    {others} came too, having feelings of {others.their} own in the matter.
    The expense was shared with {others}.

agendas.attack:
  conquered:
    headline: |
      {actor Takes|Take} {place}
      {target} Put Out of {place}
      {place} Wakes Under {actor}
      {actor} in Possession at {place}
      New Locks at {place}
    deed: |
      {actor} took {place} from {target} {when}, {@small-hours}. The occupants were given time to dress.
      {actor} entered {place} {when} with a writ and forty men, and {target} did not stay to read the writ.
      The fog cleared from {place} {when} to show {actor} at every window. {target has|have} lost it.
      {target was|were} driven out of {place} {when} by {actor}, who had been living in the cellars for a week.
      {actor} cut off the gas, the water and the post from {place}, and {when} {target} came out and gave up the keys.
    detail: |
      A guard has been set on {place.feature.the}, and is changed oftener than seems necessary.
      {target.leader} was the last to leave, and wound the clock.
      Residents are told that they will notice no difference, and had better not.
      Personal belongings will be sent on, when they have been read.
      The fires were still warm, and were kept in.
  sabotaged:
    headline: |
      {target Meets|Meet} With an Accident
      {actor Leaves|Leave} {target} Out of Order
      Mischief Done to {target}
      Tampering at {place}
      {target Sends|Send} for the Repairers
      {actor} Suspected by {target}
    deed: |
      * {actor} got at {subject.the} {when}, and {target} will not have the full use of {target.their} property for some time.
      * {target} found {when} that {actor} had been interfering with {subject.the}. The damage is not of a kind that shows at first.
      * Two men with a bag, sent by {actor}, told {target} {when} that they had come about {subject.the}. They were shown the way, and did a great deal of harm.
      * {actor} spent an undisturbed night {when} with {subject.the}, to the serious loss of {target}.
      {actor} had the boiler of {target}[ at {place}] seen to {when}. Parts of it have been returned from some distance.
      {actor} let the drains into the record room of {target}[ at {place}] {when}, and business is at a stand.
      Every wheel belonging to {target} came off {when}, at about the same hour. {actor} had the pins.
      {actor} changed the labels on everything in the storerooms of {target} {when}. Nobody dares to use any of it.
    detail: |
      The tools were left behind, cleaned.
      The watchman had been sent a pie.
      {target.leader} has taken to trying each stair before standing on it.
      The insurers call it wear and tear, and will not pay.
      The work was neat, and a dust sheet had been put down.
      It may not be the only thing that was touched.
  subjugated:
    headline: |
      {target Submits|Submit} to {actor}
      {actor Takes|Take} Charge of {target}
      {target} Must Now Ask {actor}
    deed: |
      {target} signed a paper[ at {place}] {when}, and will in future do as {actor directs|direct}. The pen had to be held for the signatory.
      {actor} showed {target} the contents of a hatbox {when}, and {target has|have} agreed to take orders.
      After a night of which neither gives any account, {target} submitted to {actor} {when}, and handed over a duplicate of every key.
    detail: |
      The name will stay on the door.
      {target.leader} is to be allowed out on fine afternoons.
      Letters will be opened, as a kindness.
  ravaged:
    headline: |
      {actor Means|Mean} to Bury {target}
      {target} Gravely Injured
      Little Left Standing for {target}
      A Dreadful Night at {place}
      {actor Shows|Show} {target} No Mercy
    deed: |
      {actor} went through the property of {target}[ at {place}] {when} with fire and crowbars, and plainly hoped to leave nothing.
      {actor} attacked {target} in <four|five|six> places at once {when}. The engines could attend only one.
      {actor} pulled down the premises of {target}[ at {place}] {when}, with chains and dray horses, having knocked first.
      {actor} set about the destruction of {target} {when}, from a list, and had got well down the second page by daylight.
      {target was|were} burned out[ at {place}] {when} by {actor}, who had seen to the pumps beforehand.
    detail: |
      A fireplace is left, three floors up, with the ornaments on it.
      The infirmary has put beds in the chapel.
      {target.leader} was found sitting in the road, sorting keys.
      Ash fell on the washing for two days.
      The public is asked not to take souvenirs.
  supplanted:
    headline: |
      Custom Leaves {target} for {actor}
      {actor Takes|Take} the Bread From {target}
      The Bell Stops Ringing for {target}
      {target} Quietly Replaced
      {actor Has|Have} the Callers of {target}
    deed: |
      {actor} opened a door exactly opposite that of {target}[ at {place}] {when}, with a brighter lamp, and {actor:has|have} had the trade ever since.
      {actor} sent round cards {when} regretting the death of {target} and offering to continue the business. The correction has not brought anybody back.
      The oldest clients of {target} went over to {actor} {when}, each after a short private visit.
      {actor} began {when} to do all that {target does|do}, at half the price and without the smell, and {actor:has|have} drawn off much of the following.
      {actor} obtained the address book of {target} {when}, and {actor:has|have} been through it as far as W.
    detail: |
      The clerks of {target} sit with their pens ready.
      {target.leader} has been seen trying the doorbell, in case it is broken.
      Even the beggar has crossed the road.
      Grass has been noticed on the step.
  partial:
    headline: |
      {actor Tries|Try} the Door of {target}
      {target} More Frightened Than Hurt
      Slight Damage to {target}
      A Warning for {target}
      A Disturbed Night at {place}
    deed: |
      {actor} struck at {target}[ at {place}] {when}, and got as far as the <conservatory|boot room|second landing> before thinking better of it.
      {actor} began an attack on {target} {when}, but the fog lifted, and little was done beyond some windows.
      {target} lost a gate and a night's sleep to {actor} {when}. More had evidently been intended.
      {actor} set a fire against the wall of {target}[ at {place}] {when}. It has blistered the paint.
      {actor} waylaid a party belonging to {target} {when}, and secured a hat and part of a sleeve.
      An attack by {actor} on {target} was broken off {when}, half done, at the sound of someone coming slowly downstairs.
    detail: |
      A chalk mark has been left on the gatepost, as if for next time.
      {target.leader} has had a bell put on the bedroom door.
      The damage would be covered by a month's candles.
      Neither side regards the matter as closed.
  blocked:
    headline: |
      {actor} Kept From {target}
      {target} Spared a Visit
      {actor Finds|Find} the Way Barred
      {actor Puts|Put} Off a Call on {target}
      Stopped Short of {place}
    deed: |
      {actor} set out against {target} {when}, and found the road up and a constable beside the hole.[ {@blame}]
      A move by {actor} against {target} was stopped {when} by an injunction, served at midnight by a man who was already there.[ {@blame}]
      The men hired by {actor} to deal with {target} returned their fee {when}, with a little over.[ {@blame}]
      {actor} had everything ready for {target} {when}, except that somebody had locked the room where it all was.[ {@blame}]
      {actor} came for {target}[ at {place}] {when}, and found a bishop staying in the house.[ {@blame}]
      The horses of {actor} would not take the road toward {target} {when}, and the attack was put off.[ {@blame}]
    detail: |
      {target} slept well, knowing nothing of it.
      The sandwiches were eaten at home.
      {actor.leader} describes it as a postponement.
      The cudgels have been put back in the umbrella stand.
  fumbled:
    headline: |
      {actor Comes|Come} to Grief
      {actor} the Only Sufferer
      Design on {target} Ends Badly
      Shocking Mishap at {place}
      {target} Unhurt; {actor} Otherwise
    deed: |
      {actor} set out to attack {target} {when}, mistook the towpath in the fog, and went into the canal in good order, by ranks.
      Something that {actor was|were} preparing for {target} went off {when} in {actor.their} own cellar.
      {actor} attacked what {actor.they} took for the house of {target} {when}. It was the police barracks.
      {actor} tunneled toward {target}[ at {place}] for a month, and {when} broke into the old plague pit. The losses, chiefly by resignation, are heavy.
      {actor} got onto the glass roof of {target}[ at {place}] {when}, all together.
    detail: |
      {target has|have} sent to ask whether there is anything that {target.they} can do.
      {actor.leader} is said to have been against it from the start, since yesterday.
      The doctor's bill is being paid by installments.
      Those who planned it are not speaking.

agendas.revenge:
  avenged:
    headline: |
      {actor Settles|Settle} With {target}
      {target} Paid in Full
      {actor} Had Not Forgotten
      An Account Closed at {place}
      {actor Returns|Return} the Call of {target}
      {target} Reminded by {actor}
      The Patience of {actor} Ends
    deed: |
      {actor} took revenge on {target}[ at {place}] {when}, breaking exactly what had been broken, and then one thing more.[ {@allies}]
      {actor} burned the coach house of {target}[ at {place}] {when}, and left a receipt nailed to the gate.[ {@allies}]
      The people of {target} came down to breakfast {when} to find everything in the house sawn neatly in half. It was the reply of {actor}.[ {@allies}]
      {actor} had the creditors of {target} all call together {when}, and watched from a hired window.[ {@allies}]
      {actor} asked {target} to a dinner of reconciliation {when}. While it lasted, the guests' premises were stripped to the laths.[ {@allies}]
      {actor} revenged {actor:itself|themselves} on {target} {when} by bricking up the doors[ at {place}] overnight, with the household inside. It took two days to get them out.[ {@allies}]
      {actor} caught the people of {target} on an unlit stair[ at {place}] {when}, and went over the old grievance with each.[ {@allies}]
      The family vault of {target} was found {when} to have been emptied, and the occupants seated round the boardroom table. {actor} had promised something of the kind.[ {@allies}]
      {actor} opened every tap and sluice above the cellars of {target} {when}, and {actor:considers|consider} that the two are now even.[ {@allies}]
    detail: |
      {actor.leader} has come out of mourning.
      A card was left, with a date on it and nothing else.
      {target.leader} did not need to ask what it was for.
      It had been rehearsed, we understand, with chairs.
      Those who took part went on to early service.
      The whole thing occupied less time than the waiting had each night.
      A page has been torn out of a certain notebook, and there are others.
  partial:
    headline: |
      {actor Pays|Pay} {target} Something on Account
      A Small Revenge on {target}
      {actor} Not Yet Satisfied
      {target Gets|Get} Off Lightly
      Spite at {place}
    deed: |
      {actor} revenged {actor:itself|themselves} on {target} {when} to the extent of {@several} windows and a monkey puzzle tree.[ {@allies}]
      {actor} sent {target} a hearse {when}, and another every hour until evening. It was felt, but it is not what had been promised.[ {@allies}]
      {actor} hit back at {target}[ at {place}] {when}, but found only the boot boy at home.[ {@allies}]
      {actor} put something dead behind the paneling of {target} {when}. It was found within the week.[ {@allies}]
      {actor} had the obituary of {target} printed {when}, by way of reprisal. It has caused some inconvenience with the bank.[ {@allies}]
    detail: |
      {actor.leader} calls it an installment.
      {target has|have} affected not to notice.
      It does not seem to have brought relief.
      The rest is being kept for the winter.
  blocked:
    headline: |
      {actor} Must Wait for {target}
      Revenge of {actor} Deferred
      {target Escapes|Escape} the Attentions of {actor}
      {actor Nurses|Nurse} a Grievance
      No Satisfaction for {actor}
    deed: |
      {actor} went to settle with {target}[ at {place}] {when}, and found the house shut up and a note for the milkman.[ {@blame}]
      {actor was|were} bound over {when} to keep the peace toward {target}, an hour before {actor.they} had meant to break it.[ {@blame}]
      The druggist declined {when} to fill an order from {actor}, the name of {target} having been mentioned in asking about the dose.[ {@blame}]
      {actor} waited all night under an arch for {target} {when}. Somebody had advised going home another way.[ {@blame}]
      A parcel addressed by {actor} to {target} was returned {when} for insufficient postage, and had to be dealt with in the garden.[ {@blame}]
      {actor} had fixed on a foggy night for dealing with {target}. It came {when}, and was beautifully clear.[ {@blame}]
      The person engaged by {actor} to call on {target} got religion {when}, on the way there.[ {@blame}]
      {actor} reached the door of {target} {when}, revenge in hand, and found crape on the knocker. One cannot, at such a time.[ {@blame}]
    detail: |
      It will keep.
      {actor.leader} has gone back to the needlework.
      The grievance is said to be improving with age.
  fumbled:
    headline: |
      Revenge Recoils on {actor}
      {actor Has|Have} a Second Grievance
      {target} Untouched, {actor} Otherwise
      {actor} Worse Off Than Before
      {actor Fails|Fail} to Punish {target}
    deed: |
      {actor} prepared a decanter for {target} {when}, and in the course of the evening lost track of it. The doctor stayed with the hosts until dawn.
      {actor} set fire to a shed of {target}[ at {place}] {when}, by way of revenge, and the wind carried it home.
      {actor} loosened a stair for {target} {when}, took fright at a noise, and left by that stair.
      {actor} paid a large sum {when} to have {target} punished, to a person who turns out to be employed by {target}.
    detail: |
      {target has|have} sent calf's-foot jelly.
      This, too, is being laid to the account of {target}.
      {actor.leader} is not receiving.

agendas.desire.kindled:
  headline: |
    {actor Takes|Take} an Interest in {target}
    {actor Wants|Want} What {target Has|Have}
    {target} in the Way of {actor}
  deed: |
    {actor}, hitherto thought contented, began {when} to ask what {target is|are} worth, and whether {target.they has|have} any family.
    People from {actor} were found {when} measuring the frontage of {target}. They said that it was for later.
    {actor} conceived a new ambition {when}, to which the only obstacle is that {target} still {target:exists|exist}.
  detail: |
    {target has|have} had the blinds lined.
    {actor.leader} has taken to walking that way in the evenings.
agendas.upstart.risen:
  headline: |
    {target Alarms|Alarm} {others}
    Sudden Appearance of {target}
    {others} Uneasy About {target}
  deed: |
    Nobody had heard of {target} until {target.they} took the largest house[ at {place}] {when}, for cash. {others has|have} sent for the locksmith.
    {target} came forward {when}, already numerous, and already knowing everybody's name. {others has|have} not been sleeping.
  detail: |
    Several people's servants turn out to have belonged for years.
    No one can be found who saw them arrive.
  turned: '-'
agendas.crisis.public:
  headline: |
    {actor Lets|Let} Something Out
    The Whole District Pays for {actor}
    {others} Caught in the Ruin of a Scheme
  deed: |
    What {actor} had been doing in the basement reached the public water {when}. The streets[ at {place}] are roped off, and {others has|have} suffered severely.
    A private speculation of {actor} failed {when}, and took the savings bank with it. {others was|were} among those beating on the shutters.
  detail: |
    The authorities say that there is no danger, and say it from the country.
    An inquiry will sit as soon as a chairman can be found who was not in it.
agendas.shortage.struck:
  headline: |
    {actor Runs|Run} Short
    Supplies Fail {actor}
    Bare Shelves for {actor}
  deed: |
    * A shortage made itself felt {when}, and {actor} can no longer rely on {subject.the}.
    * The barges stopped coming {when}, without explanation, and {actor has|have} lost the advantage of {subject.the}.
    The firm that has always supplied {actor} was found {when} to be an empty room with a letter slot. Nothing more will be coming.
    {actor} went to the store cupboard {when} for what {actor.they} chiefly {actor:depends|depend} on, and there is no more to be had at any price.
  detail: |
    Substitutes have been tried, and buried.
    {actor.leader} has been seen looking thoughtfully at the staff.
agendas.veil:
  withdrawn:
    headline: |
      {actor Goes|Go} Into Retirement
      Shutters Up for {actor}
    deed: |
      {actor} withdrew from public life {when}. Bread is left on the step, and is taken in.
      {actor} put up the shutters {when}, and {actor:is|are} not expected to be seen for some time.
  returned:
    headline: |
      {actor Comes|Come} Downstairs
      {actor} Receiving Again
    deed: |
      {actor} took down the shutters[ at {place}] {when}, and resumed {actor.their} place in affairs, somewhat paler.
      {actor} reappeared in public {when}, dressed exactly as when last seen.
    detail: |
      {actor.they seems|seem} to know everything that was said in the meantime.
      No account of the interval has been offered.
