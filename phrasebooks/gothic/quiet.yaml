# Stories for a thin page. Nothing in them changes the world.
quiet.running.angles:
  waxworks:
    headline: |
      {loser} Done in Wax
      {winner} and {loser} at the Waxworks
    deed: |
      A tableau of {event} opened at the waxworks {when}. The figures for {loser} were made over from a shipwreck, and needed very little done to them.
    detail: |
      {winner has|have} taken a season ticket.
      The proprietor made six figures, and would like to know about the seventh.
  inquiries:
    headline: |
      {loser} as Well as Can Be Expected
      A Bulletin From {loser}
    deed: |
      {loser} returned thanks {when} for the many kind inquiries since {event}, and begged that they might now stop.
      The bills for {event} are still reaching {loser}, and are being put behind a clock, which now stands well out from the wall.
    detail: |
      {winner} inquired twice.
      {loser.leader} is able to take a little broth, and an interest in the movements of {winner}.
  sightseers:
    headline: |
      Sightseers at {place}
      Visitors Still Come to {place}
    deed: |
      (clash) Parties are still going out to {place} on fine afternoons to see the scene of {event}, and a woman has begun doing teas.
    detail: |
      Splinters are a penny, or twopence with a mark on them.
      The guide's account now includes a nun.
  distance:
    headline: |
      {actor} and {target} Keep to Their Own Pavements
      Nothing Further Between {actor} and {target}
    deed: |
      (clash) Nothing has passed between {actor} and {target} since {event} {event.when}. Each has a person at an upper window to make sure of it.
      (clash) {actor} and {target} met at a funeral {when}, for the first time since {event}, and each looked from the grave to the other.
    detail: |
      The verger has arranged for them to leave by different doors.
      The silence is thought to be of the kind that comes before a sneeze.
  constable:
    headline: |
      Police Still Considering {actor}
      No Arrest in the Matter of {actor}
    deed: |
      (clash) The police announced {when} that they have a clue to {event}. It is the name of {actor}, which was in this newspaper at the time.
    detail: |
      The inspector does not wish to be hurried.
      A button has been sent away to be examined.
  settling:
    headline: |
      {prize} Under New Management
      {prize} Grows Used to {prize.holder}
    deed: |
      {prize} is settling down under {prize.holder}, after {event} {event.when}. The old name comes up through the paint in damp weather.
    detail: |
      The bells in the passage still ring for the former occupants.
  letters:
    headline: |
      Correspondence on {actor} Now Closed
      Readers Write About {actor}
    deed: |
      (!clash, actor.known) We have had {@several} letters about {event} {event.when}, and can print no more. {actor has|have} asked for the addresses.
      (!clash, actor.known) A paper on {event} was read to the Literary Society {when}. Somebody from {actor} sat at the back, and took down the names of those who nodded.
    detail: |
      The correspondent who writes in brown is asked to use ink.
      "A Mother of Six" is thanked, but we cannot see what is in the jar.
quiet.remains:
  headline: |
    Effects of {fallen} Under the Hammer
    Still No Tenant After {fallen}
  deed: |
    The furniture of {fallen} was sold {when}, which closes the business of {event}. Nobody would bid for the mirrors.
    The rooms of {fallen} have been to let since {event}. Three parties have viewed them, and each asked who the people on the stairs were.
  detail: |
    The old porter still comes at eight, and is let in.
    The gas has been cut off, and the meter continues to go round.
quiet.faction.angles:
  patience:
    headline: |
      {faction Keeps|Keep} Late Hours
      A Light Still Burning at {faction.seat}
    deed: |
      Little was seen of {faction} in {month}. The intention is still to {faction.goal}, and the consumption of lamp oil suggests that it is being gone into.
    detail: |
      {faction.leader} sent down word that all would be made plain to the survivors, and later that this was a pleasantry.
      The neighbors have got used to the sawing.
  advertisement:
    headline: |
      {faction Advertises|Advertise} Again
      Still Wanted by {faction}
    deed: |
      {faction} advertised again {when} for {faction.want}. The words "in any condition" have been added.
    detail: |
      One reply was received, and has been handed to the police.
  inventory:
    headline: |
      One More Than Expected for {faction}
      {faction Takes|Take} Stock
    deed: |
      In the course of <spring cleaning|an inventory|repapering>, {faction} {when} found a room that nobody knew of. The bed was made.
      {faction} counted the keys {when}[ at {faction.seat}], as is done every year, and there is again one more.
    detail: |
      It has been decided to say nothing to the staff.
      The fact has been entered in the book kept for the purpose.
  dinner:
    headline: |
      Annual Dinner of {faction}
      {faction Drinks|Drink} to Absent Friends
    deed: |
      {faction} dined {when}[ at {faction.seat}]. The usual place was laid for the founder, and the usual amount was eaten from it.
      At dinner {when}, {faction} presented a clock to a doorkeeper of fifty years' service, who said in reply that he had never once looked.
    detail: |
      The company rose at eleven, and went upstairs in a body.
      (faction.weak) The joint was hired.
  portrait:
    headline: |
      {faction Sits|Sit} for a Photograph
      A Group Portrait of {faction}
    deed: |
      {faction} sat for a photograph {when}. Copies will be ready as soon as it is settled who is standing at the end of the back row.
    detail: |
      The photographer has offered to paint in a fern.
  sweep:
    headline: |
      Chimneys of {faction} Swept
      The Sweep Calls on {faction}
    deed: |
      {faction} had the chimneys swept {when}. They yielded <nine|twelve> sacks of soot, a jackdaw and a pair of spectacles, folded.
    detail: |
      The boy says that he was given a peppermint up there.
  lean:
    headline: |
      {faction Retrenches|Retrench}
      Dust Sheets for {faction}
    deed: |
      (faction.weak) {faction has|have} shut up all but two rooms, and a maid is sent round the others at dusk with a candle, for the look of the thing.
    detail: |
      It is described as being cozier.
  fat:
    headline: |
      Callers Wait on {faction}
      No Chairs Left in the Hall of {faction}
    deed: |
      (faction.strong) So many people now wait on {faction} that the hall is gone through every evening, and those who have stopped moving are sent home.
    detail: |
      One gentleman has been there since the spring, and has his letters forwarded.
  clock:
    headline: |
      Clock of {faction} Repaired
      {faction Sends|Send} for the Clockmaker
    deed: |
      The hall clock of {faction}, which stops whenever a member dies, was cleaned {when}. It has been running slow, and everyone is being careful on the stairs.
    detail: |
      The clockmaker found nothing wrong, and asked who had the cough.
  outing:
    headline: |
      {faction Goes|Go} to the Seaside
      Yearly Outing of {faction}
    deed: |
      The staff of {faction} had their outing {when}. Thirty-one tickets were taken, and thirty-two given up on the return.
    detail: |
      All are agreed that it was a very pleasant day, and that they have always known one another.
  cat:
    headline: |
      Cat of {faction} Gives Notice
      {faction} Without a Cat
    deed: |
      The office cat of {faction}, after looking for three weeks at one corner of the ceiling, moved across the road {when}.
    detail: |
      It can be seen in the window there, looking at the same spot.
  denial:
    headline: |
      {faction Issues|Issue} a Denial
      Nothing the Matter, {faction Says|Say}
    deed: |
      {faction} wrote to us {when} to deny that anything was heard on the night of the <third|ninth|twelfth>. We had not been aware that anything was.
    detail: |
      A second letter adds that it was a cat.

quiet.local.angles:
  fog:
    headline: |
      The Fog[ at {place}] in {month}
      Fog Lifts[ at {place}]
    deed: |
      The fog lifted[ at {place}] {when}, after <six|nine|eleven> days, and everything was found to be very nearly where it had been.
    detail: |
      A person who took someone's arm on the second evening would like to thank them, and to return the sleeve.
      Residents are asked to count their children, and to report any difference either way.
  inquest:
    headline: |
      Inquest on a Hat[ at {place}]
      The Coroner's {month}
    deed: |
      An inquest was opened[ at {place}] {when} on a hat, a coat and a pair of boots, found standing at a cab rank in the usual order.
    detail: |
      It was adjourned in case anything more should come in.
  bell:
    headline: |
      Bell Heard Again[ at {place}]
    deed: |
      The bell[ at {place}] rang <three|seven|thirteen> times in the night {when}. The vestry reminds the public that it was sold for scrap some years ago.
    detail: |
      No action is proposed.
  lost:
    headline: |
      Lost Property for {month}
      Found[ at {place}]
    deed: |
      Handed in[ at {place}] during {month}: {@several} umbrellas, a glass eye, a wedding dress, wet, and the same doll as last month.
    detail: |
      The doll has again been locked in the safe.
  drains:
    headline: |
      Report on the Drains[ at {place}]
    deed: |
      The two men sent to inspect the drains[ at {place}] came up {when}, and report that all is in order. They report it in unison.
    detail: |
      Their wives have no complaints.
  flowers:
    headline: |
      The {month} Flower Show
      Sexton Wins Again[ at {place}]
    deed: |
      The sexton took first prize for <marrows|roses|rhubarb>[ at {place}] {when}, for the eleventh year, and again declined to discuss his methods.
    detail: |
      The judges did not taste anything.
  let:
    headline: |
      House Again to Let[ at {place}]
    deed: |
      The corner house[ at {place}] fell vacant {when}, for the <third|fourth|fifth> time since the new year. The outgoing tenants speak highly of it, from the pavement.
    detail: |
      The agent points out that the nursery need not be used.
  seance:
    headline: |
      Disappointing Sitting[ at {place}]
      A Medium Fails in {month}
    deed: |
      A medium who gave a sitting[ at {place}] {when} has confessed that the raps were made by her sister in the cupboard. The sister, who missed the coach, has written to apologize.
    detail: |
      Money will be returned.
  wedding:
    headline: |
      A Quiet Wedding[ at {place}]
      Married in {month}
    deed: |
      A druggist, three times a widower, was married[ at {place}] {when} to a cook, four times a widow. Friends are following the match with interest.
    detail: |
      The couple are said to be dining out a good deal.
  lamp:
    headline: |
      Complaint About a Lamp[ at {place}]
    deed: |
      Householders[ at {place}] complained {when} that the end lamp goes out each night at ten past one, and then the next, at about a walking pace.
    detail: |
      The gas company blames water in the main, and advises being indoors by one.
  library:
    headline: |
      Book Returned[ at {place}]
    deed: |
      A volume of sermons was returned to the lending library[ at {place}] {when}, sixty-one years overdue, by the borrower.
    detail: |
      The fine was waived, as nobody liked to take the money.
  pond:
    headline: |
      Pond Dragged[ at {place}]
    deed: |
      The pond[ at {place}] was dragged {when} for a missing curate, who was afterward found to have been helping with the rope.
    detail: |
      What was brought up has been put back.
  feature:
    headline: |
      A Notice at {place}
      Visitors to {place} Cautioned
    deed: |
      A notice went up at {place} {when}, asking visitors not to linger by {place.feature.the} after dusk, and not to answer.
    detail: |
      {place.holder denies|deny} having put it there, but {place.holder:agrees|agree} with it.
      It is in a very old style of lettering, and the paint is wet.
  health:
    headline: |
      Health of the District in {month}
    deed: |
      The registrar reports that {month} was a healthy month[ at {place}], with burials exceeding deaths by only two.
    detail: |
      He has been over the figures again, and would rather not a third time.

holiday:
  headline: |
    {holiday} Duly Observed
    {holiday} Passes Off Quietly
    {holiday} Kept as Usual
    Fog for {holiday}
    The Usual Arrangements for {holiday}
  deed: |
    {holiday} was observed with the customary propriety, and everyone was indoors by dark.
    {holiday} came round again, and the weather was as usual.
    {holiday} passed off without anything that need trouble the coroner.
    There was a good attendance for {holiday}, so far as could be seen.
  detail: |
    A number of gloves await their owners at the police station.
    The same number came home as set out, which is thought very satisfactory.
    The oldest inhabitant was brought to the window, and asked to be taken away again.
    The band played until it was noticed how late it had got.
    The infirmary thanks those who sent in what was left of the cake.
