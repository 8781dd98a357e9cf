moves:
  # Those who ganged up with the actor, or aided it.
  accomplice: |
    {others is|are} understood to have lent a hand.
    Persons belonging to {others} were also noticed.
    Some share of the credit is due to {others}.
    It was done with the assistance of {others}.
    {others} attended, and not as {others:a spectator|spectators}.
    {others} supplied what was lacking.
    (!others) The name of {member} has been mentioned in this connection.
    (!others) {member} is said to have been of use.
    (!others) We are asked not to mention {member}.

moves.destroy-resources.destroyed:
  headline: |
    {target Suffers|Suffer} a Loss of Property
    {actor} Costly to {target}
  deed: |
    (subject.list=assets) {actor} got at {subject.the} {when}, and {target has|have} been advised that the damage will be <slow|expensive|disagreeable> to put right.
    (subject.list=assets) {target} found {when} that {actor} had spent <the night|some hours|most of a wet evening> alone with {subject.the}. An estimate has been sent for.
    (subject.list=wants) Unable to get {subject} from {target} on civil terms, {actor} saw to it {when} that a good part of the supply was spoiled.
  detail: |
    The door had been locked again afterward, and the mat put straight.[ {@accomplice}]
    The watchman remembers being wished a good evening, and nothing more until six.[ {@accomplice}]
    The dog, which barks at everyone, did not.[ {@accomplice}]
    A list of the damage was found on the spot, and has proved accurate.[ {@accomplice}]
  angles:
    fire:
      headline: |
        Fire on the Premises of {target}
        {actor} Seen Leaving a Fire
        A Warm Night for {target}
        {target} Burned Out
        Destructive Fire at {place}
      deed: |
        A warehouse of {target}[ at {place}] was burned to the joists {when}. {actor} had sent for the engine a quarter of an hour before it began.
        {actor} set fire to a <storehouse|loft|coach house> belonging to {target}[ at {place}] {when}, having first carried out the cat.
        Fire broke out among the goods of {target} {when}, {@small-hours} and in <three|four|five> places at once. It is not seriously doubted that {actor} began it.
      detail: |
        Scorched invoices came down on the neighboring roofs until noon.[ {@accomplice}]
        The fog was pink for a mile around, and several people got up and dressed.[ {@accomplice}]
        The firemen counted <five|six> going in, and have asked us to say that the extra one coming out was a mistake.
        The insurers have sent a gentleman to smell the ashes.[ {@accomplice}]
      recall: '{@whose} burning of the warehouse of {target}[ {@by-whom}]'
    flood:
      headline: |
        Water in the Cellars of {target}
        {actor Lets|Let} the Water In
        {target} Under Water
        Cellars Flooded at {place}
      deed: |
        {actor} let the <main drain|canal|old millrace> into the cellars of {target}[ at {place}] {when}, and all that was stored there is spoiled.
        The stores of {target} were found {when} under <four|five|six> feet of black water, {actor} having opened a sluice that is on no plan.
        {actor} took <three|six|nine> bricks out of a cellar wall[ at {place}] {when}. By morning the goods of {target} were knocking gently against the ceiling.
      detail: |
        The pumps have brought up coal, ledgers and a child's boot of a pattern not made for sixty years.[ {@accomplice}]
        The water has since gone down by itself, and nobody can say where.[ {@accomplice}]
        An inventory is being taken with a boat hook.[ {@accomplice}]
      recall: '{@whose} flooding of the cellars of {target}[ {@by-whom}]'
    lime:
      headline: |
        Stores of {target} Condemned
        {actor Spoils|Spoil} the Stock of {target}
        A Smell of Almonds About {target}
        {target} Advised Not to Touch Anything
      deed: |
        The stores of {target}[ at {place}] were condemned {when} by the inspector of nuisances, {actor} having gone through them with <quicklime|lamp oil|something from a blue bottle>.
        {actor} tampered with a whole delivery meant for {target} {when}. It has been buried[ at {place}], at the depth that the doctor advised.
        {target} had to destroy {@several} casks {when}, on learning that {actor} had had the lids off.
      detail: |
        The mice were found in a row.[ {@accomplice}]
        The public is asked not to accept anything cheap for a week or two.[ {@accomplice}]
        The porter who tasted it is comfortable, and has been given a room without a mirror.
      recall: '{@whose} tainting of the stores of {target}[ {@by-whom}]'
    wagon:
      headline: |
        Goods of {target} Lost on the Road
        {target Waits|Wait} in Vain for a Delivery
        {actor Meets|Meet} the Carrier
        Horses Come Home to {target} Alone
      deed: |
        {actor} stopped a van of {target} in the fog[ near {place}] {when}, handed the driver down, and backed the whole load into the canal.
        <Two|Three|Four> wagons bound for {target} followed a lantern off the road[ near {place}] {when}, and their loads are at the bottom of a clay pit. {actor} had provided the lantern.
        A month's supplies for {target} were met on the road[ to {place}] {when} by {actor}, and tipped into the river.
      detail: |
        The horses reached home by themselves, dry, and will not now pass the spot.[ {@accomplice}]
        The driver was given his fare home and advised not to look round.[ {@accomplice}]
        Boys have been dragging for it ever since, and have been told to put back what else they found.
      recall: '{@whose} wrecking of the wagons of {target}[ {@by-whom}]'
    papers:
      headline: |
        Securities of {target} Destroyed
        {actor Goes|Go} Through the Papers of {target}
        {target} Poorer by a Strongroom
        Strongroom Opened at {place}
      deed: |
        {actor} opened the strongroom of {target}[ at {place}] {when}, and fed the <bonds|banknotes|notes of hand> to the office stove one at a time.
        The securities of {target} were found {when} cut into <paper dolls|spills for lighting the gas|very small squares>. {actor} had evidently been at it all night.
        {actor} poured <vitriol|a gallon of ink|hot pitch> into the deed boxes of {target} {when}, and much that was valuable can no longer be read.
      detail: |
        Nothing was taken away, which the clerks find the hardest part.[ {@accomplice}]
        There is only one key, and it was under the cashier's pillow throughout.[ {@accomplice}]
        The chair had been drawn up to the work, and was still warm.[ {@accomplice}]
      recall: '{@whose} outrage in the strongroom of {target}[ {@by-whom}]'
    vermin:
      headline: |
        Vermin Among the Goods of {target}
        {actor Sends|Send} {target} a Hamper
        {target Regrets|Regret} Signing for a Parcel
      deed: |
        A hamper sent by {actor} was signed for and put among the stores of {target}[ at {place}]. It hatched {when}, and little has been saved.
        {target} took in a large hamper {when}, marked "Perishable," and left it in the storeroom. {actor} had packed it with <two|three|four> hundred rats, and the loss is considerable.
      detail: |
        The sound can be heard from across the street, and is like light rain.[ {@accomplice}]
        The rat catcher looked in at the door, and has returned his fee.[ {@accomplice}]
        The room has been papered over until the cold weather.
      recall: '{@whose} sending of a hamper to {target}[ {@by-whom}]'
    hammers:
      headline: |
        {actor Calls|Call} on {target} With Hammers
        Breakages Reported by {target}
        Not a Jar Left Whole for {target}
      deed: |
        {actor} went along the shelves of {target}[ at {place}] {when}, from left to right, with hammers.
        Men in aprons, sent by {actor}, carried the goods of {target} into the yard[ at {place}] {when} and took sledgehammers to them. The staff, supposing it to be authorized, held the door.
      detail: |
        They had wrapped the hammers in flannel, on account of an invalid next door.[ {@accomplice}]
        The pieces were swept into a heap and covered with a sheet.[ {@accomplice}]
        It took <fifty minutes|two hours>, and none of them was heard to speak.[ {@accomplice}]
      recall: '{@whose} smashing of the goods of {target}[ {@by-whom}]'

moves.destroy-resources.stripped:
  # What the target has lost.
  loss: |
    (topic=spy-ring) <informers|paid listeners|eyes below stairs>
    (topic=recruiter) <recruiting agent|best canvasser>
    (topic=enforcer) <hired bruisers|large and silent men>
    (topic=wealthy) <private income|money in the funds>
    (topic=backpocket-politician) <obliging magistrate|friend on the bench>
    (topic=politically-savvy) <confidential adviser|best lawyer>
    (topic=gangup) <go-between|means of calling out allies>
    (topic=arsonist) <man with the matches|incendiary>
    (topic=master-saboteur) <clever mechanic|expert in accidents>
    (!topic) chief advantage
  headline: |
    {target} Deprived of {target.their} {@loss}
    {actor Finds|Find} Where {target Is|Are} Tender
    A Private Loss for {target}
    {actor Takes|Take} What {target} Cannot Spare
    {target} Must Manage Without
  deed: |
    {actor} deprived {target} of {target.their} {@loss} {when}, by means of one letter, left where it would be found.
    {target} learned {when}, from a black-edged card with the compliments of {actor}, that {target.they} could no longer count on {target.their} {@loss}.
    After some weeks of patient inquiry, {actor} paid a single call[ at {place}] {when}. {target has|have} since had to do without {target.their} {@loss}.
    {actor} saw to it {when} that {target} should lose {target.their} {@loss}. The arrangements were made {@small-hours}, and a cab was kept waiting.
  detail: |
    A room has been shut up, and the key given to the housekeeper.
    {target.leader} has twice been heard giving orders that there is now no way to carry out.
    It is not the kind of thing that can be advertised for.
    Inquirers are told that there never was any such thing.

moves.destroy-resources.failed:
  headline: |
    Stores of {target} Unharmed
    {actor} Disturbed at Work
    {actor Has|Have} a Wasted Night
    Attempt on the Property of {target}
    No Claim on the Insurers of {target}
    Nothing Missing, {target Says|Say}
    Prowlers at {place}
  deed: |
    {actor} tried to fire the stores of {target}[ at {place}] {when}, but the fog had got into the matches.
    An attempt by {actor} on the cellars of {target} was given up {when}, when somebody inside asked them to come in.
    {actor} broke into a warehouse of {target}[ at {place}] {when}, and found it empty but for one chair, facing the door.
    A can of lamp oil and a hat, both traced to {actor}, were found {when} outside the stores of {target}, which are unharmed.
    {actor} spent <three|four|five> hours {when} boring through a wall toward the goods of {target}, and came out in a <seminary for young ladies|family vault|police stable>.
    The geese kept by {target}[ at {place}] put an end {when} to a visit from {actor}. Nothing was damaged but a trouser leg.
    {actor} lay in wait {when} for a van of {target}, and stopped a hearse. Apologies were made to all concerned.
    A parcel left by {actor} among the goods of {target} was noticed {when} to be ticking, and was put in a bucket.
    {target} lost nothing by the call that {actor} paid {when}, {@small-hours}, the key having been cut from the wrong wax.
    {actor} opened a sluice {when} in the hope of flooding the stores of {target}. The water went somewhere else, and is still going.
    A clerk of {target}, sitting up with a toothache[ at {place}], saw {actor} at the storeroom window {when} and rang the bell until they left.
    {actor} got as far as the storeroom stairs of {target} {when}, counted one more step going down than there should be, and went home.
    Rats released by {actor} at the stores of {target} {when} declined to go in.
    {actor} paid a watchman of {target} to be asleep {when}. He has not slept for <nine|eleven|twenty> years, and gave the alarm.
    The shutters of {target}[ at {place}] were found {when} to bear the marks of a crowbar. They held, and the bill for paint has gone to {actor}.
    {actor} set out {when} to spoil the goods of {target}, and walked in the fog until morning without finding the street.
  detail: |
    The property may be seen by appointment, and is all there.
    {target has|have} since bought a second dog, to watch the first.
    The constable has made a note of it, and has underlined the note.
    {target.leader} was not woken.
    The articles left behind can be claimed at the side door.
    A lamp is now left burning there, at some expense.

moves.attack-base.won.angles:
  door:
    headline: |
      {actor Calls|Call} on {target} After Hours
      Door of {target} Forced
      Night Visitors for {target}
      Outrage at {place}
    deed: |
      {actor} rang at the door of {target}[ at {place}] {when}, {@small-hours}, and went in over the person who answered. {@several} of the household have not come back to work.
      {actor} took the door of {target} off its hinges[ at {place}] {when}, and went through the house floor by floor. There were fewer at breakfast.
      {target} received {actor}[ at {place}] {when}, without having meant to, and {target:is|are} now short of {@several} people and a staircase.
    detail: |
      The neighbors, who heard everything, supposed that furniture was being moved.[ {@accomplice}]
      The visitors used the boot scraper both coming and going.[ {@accomplice}]
      Straw has been laid in the street, so that the injured may sleep.[ {@accomplice}]
      The hall carpet has been taken up and sent to be dyed a darker color.
  gas:
    headline: |
      Lights Go Out on {target}
      {actor Finds|Find} {target} in the Dark
      Ten Minutes of Darkness for {target}
      The Gas Fails at {place}
    deed: |
      {actor} shut off the gas at a meeting of {target}[ at {place}] {when}. When it was lit again, {@several} chairs were empty.
      The lamps went out on {target}[ at {place}] {when}, one after another from the street end, and {actor} came in behind the dark. The infirmary has taken {@several}.
      {actor} fell upon {target} {when} in an unlit <corridor|yard|assembly room>[ at {place}], and thinned the company considerably.
    detail: |
      The hats are still on their pegs, and relatives may call for them.[ {@accomplice}]
      Those who remain agree that it was very quiet.[ {@accomplice}]
      The gas company wishes it known that the supply was not at fault.[ {@accomplice}]
    recall: '{@whose} attack in the dark on {target}[ {@by-whom}]'
  hearse:
    headline: |
      Mourners Set Upon {target}
      {actor Arrives|Arrive} by Hearse
      {target} Surprised by a Funeral
      A False Funeral at {place}
    deed: |
      The people of {target} uncovered their heads for a passing funeral[ at {place}] {when}. It was {actor}, with cudgels, and {@several} of them will not serve again.
      {actor} got into the yard of {target}[ at {place}] {when} in <three|four|six> coffins, and got out of them at midnight. The staff has been much reduced.
    detail: |
      One coffin was not opened by either side, and has not been called for.[ {@accomplice}]
      The undertakers have protested at the use made of their plumes.[ {@accomplice}]
      The wreath was left behind, and proves to have been correctly addressed.[ {@accomplice}]
    recall: '{@whose} raid by hearse on {target}[ {@by-whom}]'
  below:
    headline: |
      {actor Comes|Come} Up Through the Floor
      {target} Surprised From Below
      Cellar Door Fails {target}
    deed: |
      {actor} came up through the cellar of {target}[ at {place}] {when}, during <dinner|evening prayers|the reading of the minutes>, and drove out a good many who have not returned.
      By way of a drain thought to have been bricked up, {actor} entered the premises of {target}[ at {place}] {when} and left {@several} of the occupants unfit for duty.
    detail: |
      The cook had been complaining of the noise for a week, and had been given drops.[ {@accomplice}]
      The wet footprints go to every bedside, including those of people who were not touched.[ {@accomplice}]
      A wardrobe has been stood on the place.[ {@accomplice}]
    recall: '{@whose} raid from below on {target}[ {@by-whom}]'
  cabs:
    headline: |
      Closed Cabs Call for {target}
      {actor Thins|Thin} the Ranks of {target}
      {target} Short at the Morning Count
    deed: |
      {actor} drew up outside the door of {target}[ at {place}] {when} with {@several} closed cabs, and did not leave until each had a passenger.
      {actor} waited in the fog[ at {place}] {when} for the people of {target} to come off duty, and offered each a lift in a closed cab. Many have since resigned by post.
    detail: |
      Their families have had letters saying that they are well and have gone into another line of work.[ {@accomplice}]
      The wheels had been bound with felt.[ {@accomplice}]
      The umbrellas were collected next morning and stood in a row against the railings.[ {@accomplice}]
  affray:
    headline: |
      {actor} and {target} Come to Blows
      Disgraceful Scene at {place}
      Every Window of {target} Broken
      {target} Roughly Handled by {actor}
    deed: |
      {actor} marched on {target}[ at {place}] {when} with <pick handles|stair rods|lengths of area railing>, and had much the better of an hour's fighting.
      The premises of {target}[ at {place}] were stormed {when} by {actor}, in broad day, so far as there was any. {@several} defenders were carried off on shutters.
    detail: |
      The constables arrived as soon as it was quite certain to be over.[ {@accomplice}]
      A dentist has been over the ground with a small bag.[ {@accomplice}]
      The street was sluiced down in time for the evening post.[ {@accomplice}]

moves.attack-base.routed:
  headline: |
    Nobody Left to Answer for {target}
    {actor Empties|Empty} the House of {target}
    {target} Scattered by {actor}
    Last Followers of {target} Put to Flight
  deed: |
    {actor} drove out the last followers of {target}[ at {place}] {when}. The bell can be heard ringing a long way inside, and nobody comes.
    The few who still stood by {target} were scattered {when} by {actor}, and left[ {place}] by the roofs.
    {actor} called once more on {target}[ at {place}] {when}, and this time left nobody to shut the door.
    {target} had few people left, and {actor} came for those {when}. Their boots are still outside the bedroom doors.
    {actor} went through the rooms of {target}[ at {place}] {when} with a lantern, and put out whoever remained. It did not take long.
  detail: |
    Unless new people can be found, and soon, the name will have to come off the door.
    Supper was still on the table, and the constable has been careful not to move it.
    {target.leader} has been seen at an upper window, doing the accounts.

moves.attack-base.failed:
  headline: |
    {target} Not at Home to {actor}
    {actor} Shown the Street
    {target Declines|Decline} to Be Raided
    {actor} Repulsed at {place}
    A Short Visit From {actor}
    {target} Too Much for {actor}
    {actor Retires|Retire} in Disorder
  deed: |
    {actor} attacked the premises of {target}[ at {place}] {when}, and {actor:was|were} driven off with <fire irons|boiling starch|the contents of the coal scuttle>.
    {actor} came for {target} {when}, {@small-hours}, and found the whole household sitting on the stairs, dressed. The visit was not prolonged.
    A raid by {actor} on {target}[ at {place}] got no farther {when} than the housekeeper.
    {target} beat off {actor}[ at {place}] {when}, and {target:has|have} {@several} hats for which no owner has applied.
    {actor} forced the outer door of {target} {when}, and learned that there are <four|five|seven> more. The attackers were put out before the third.
    {actor} tried the skylight of {target}[ at {place}] {when}, and left by the front steps, rapidly and not on foot.
    {target} let something off its chain[ at {place}] {when}, and an attack by {actor} ended at once. It is licensed as a dog.
    An assault on {target} by {actor} was thrown back {when}. The fog was such that much of the injury was done by friends.
    {actor} rushed the gate of {target}[ at {place}] {when}, and {actor:was|were} back in the road within the minute.
    {target} had the lamps lit and the surgeon waiting when {actor} attacked[ at {place}] {when}. He was needed only by the visitors.
    {actor} laid siege to {target}[ at {place}] {when}, from midnight until the milk came, and withdrew under a fall of slates.
    Ladders set by {actor} against the wall of {target} {when} were pushed gently away again by somebody at a bricked-up window.
    {actor} broke in upon {target} {when}, {actor:was|were} shut in the <ice house|boot room|coal cellar> until morning, and {actor:was|were} then let go.
    The porter of {target}[ at {place}], who is <seventy|seventy-four|eighty>, held the passage against {actor} {when} with a window pole.
  detail: |
    The step was scrubbed before breakfast.
    {target has|have} sent in a bill for the glass.
    {target.leader} watched from the landing, holding a candle.
    No complaint has been laid, since neither side cares to be asked questions.
    The chemist reports a brisk morning in lint.
    Residents are assured that the stain is chiefly paint.

moves.political-attack.won.angles:
  letters:
    headline: |
      Letters of {target} Made Public
      {actor Publishes|Publish} a Correspondence
      {target} Should Have Burned the Letters
      Painful Disclosures Concerning {target}
    deed: |
      {actor} published {@several} private letters of {target} {when}, without comment. Invitations have been withdrawn all over the district.
      A bundle of letters that {target} believed to be burned was read aloud by {actor}[ at {place}] {when}, and has done all the harm intended.
      {actor} had the correspondence of {target} put up in a <stationer's|chemist's|pastry cook's> window {when}, a fresh page every hour, to the ruin of several friendships.
    detail: |
      We have seen the fourth letter, and have since moved our desk to face the door.[ {@accomplice}]
      The passage most complained of is a list of names, some of them ticked.[ {@accomplice}]
      {target.leader} does not deny the handwriting, only the meaning.[ {@accomplice}]
    recall: '{@whose} publishing of the letters of {target}[ {@by-whom}]'
  inquest:
    headline: |
      Coroner Has Words for {target}
      {actor Gives|Give} Evidence Against {target}
      {target} Named at an Inquest
      An Old Inquest Troubles {target}
    deed: |
      {actor} had an old inquest reopened[ at {place}] {when}, and {target} came out of it with no charge to answer and no character left.
      Evidence given by {actor} before the coroner {when} showed what {target} knew, and how early. The jury added a rider, and the town has added more.
    detail: |
      The verdict remains misadventure.[ {@accomplice}]
      Ladies were asked to leave the court, and listened from the stairs.[ {@accomplice}]
      The exhibit was passed along the jury in a hatbox, and came back quickly.[ {@accomplice}]
    recall: '{@whose} exposure at an inquest of {target}[ {@by-whom}]'
  servant:
    headline: |
      A Former Servant Remembers {target}
      {actor Produces|Produce} a Witness
      What Was Seen Below Stairs of {target}
    deed: |
      {actor} produced a former <housemaid|coachman|night nurse> of {target}[ at {place}] {when}, who spoke for an hour about the top floor. People have stopped calling.
      A dismissed servant, lodged and fed by {actor}, swore {when} to what {target has|have} delivered on <moonless nights|wet nights|the last night of the month>, and was generally believed.
    detail: |
      The witness was asked why the trays always came down empty, and could not say.[ {@accomplice}]
      {target} replied that the room in question is used for apples.[ {@accomplice}]
      The statement is on sale at a penny, or twopence with the floor plan.[ {@accomplice}]
    recall: '{@whose} parading of a servant of {target}[ {@by-whom}]'
  cut:
    headline: |
      {target} Cut in Public
      Nobody Bows to {target}
      {actor Has|Have} a Quiet Word About {target}
      {target} Dropped by Society
    deed: |
      {actor} said something about {target} to {@worthy} {when}, in a low voice. By evening it had been through every drawing room, and {target} had been dropped.
      {target} laid <forty|sixty|eighty> places for dinner[ at {place}] {when}, and nobody came, {actor} having called on each of the guests that afternoon.
      On a hint from {actor}, the whole of the front pews rose and moved away from {target} {when}.
    detail: |
      Nobody will repeat what was said, but those who heard it have given up veal.[ {@accomplice}]
      Cards left since then have been returned, with tongs.[ {@accomplice}]
      {target.leader} has bowed to several people who were looking at the weather.[ {@accomplice}]
    recall: '{@whose} public snubbing of {target}[ {@by-whom}]'
  accounts:
    headline: |
      Books of {target} Looked Into
      {actor Audits|Audit} {target}
      Awkward Arithmetic for {target}
    deed: |
      {actor} showed {when} that {target has|have} been collecting for {@several} orphans and can produce only <two|three|four>. Subscribers are withdrawing.
      {actor} laid the accounts of {target} before a public meeting[ at {place}] {when}, and dwelt on the sum spent on <quicklime|chloroform|small padlocks>. The meeting did not care for it.
    detail: |
      An explanation has been promised as soon as one can be agreed on.[ {@accomplice}]
      The treasurer has gone to the seaside for his chest.[ {@accomplice}]
      The figures are correct to a farthing, which is felt to make it worse.[ {@accomplice}]
    recall: '{@whose} exposure of the accounts of {target}[ {@by-whom}]'
  pulpit:
    headline: |
      {target} Preached Against
      {actor Finds|Find} a Text for {target}
      Hard Words for {target} at {place}
    deed: |
      At the prompting of {actor}, {target was|were} preached against from <three|five|seven> pulpits {when}, and {target:has|have} lost much ground with the respectable.
      {actor} brought in a visiting preacher[ at {place}] {when}, who took whited sepulchers for his subject and gave the address of {target}. It has been widely taken to heart.
    detail: |
      Two of those present were helped into the air.[ {@accomplice}]
      Nurses have begun using the name to get children to bed.[ {@accomplice}]
      It is to be repeated, by request, with the windows open.[ {@accomplice}]
    recall: '{@whose} preaching against {target}[ {@by-whom}]'
  photograph:
    headline: |
      A Photograph Embarrasses {target}
      {actor Circulates|Circulate} a Likeness
      {target} Seen in Poor Company
    deed: |
      {actor} sent round a photograph {when} that shows the officers of {target} at table with a person whose funeral they had paid for. The credit of {target} has not survived it.
      A photograph of a private evening held by {target} was exhibited by {actor}[ at {place}] {when}, and several old supporters have asked to be taken off the books.
    detail: |
      Everyone in it is a little blurred but one.[ {@accomplice}]
      The photographer stands by the plate, though not in the same room.[ {@accomplice}]
      {target} put it down to a flaw in the varnish.[ {@accomplice}]
    recall: '{@whose} showing of a photograph of {target}[ {@by-whom}]'

moves.political-attack.failed:
  headline: |
    {target} Still Received Everywhere
    {actor Wastes|Waste} {actor.their} Breath
    Nobody Shocked by {target}
    {actor Fails|Fail} to Raise a Scandal
    {target Declines|Decline} to Be Ruined
    Little Notice Taken of {actor}
    Slander Falls Flat at {place}
  deed: |
    {actor} hired a hall[ at {place}] {when} to expose {target}, and addressed the caretaker.
    A pamphlet against {target}, issued by {actor} {when}, has been found very good for <lighting fires|lining drawers|stopping drafts>.
    {actor} disclosed {when} what {target keeps|keep} in the attic. It appears that everybody knew, and that most have one.
    {actor} wrote to this paper {when} concerning {target}, at a length of {@several} pages. No reader has written back.
    Charges brought against {target} by {actor} {when} were heard by {@worthy}, who was afterward found to have been asleep.
    {actor} promised a witness against {target}[ at {place}] {when}. The cab arrived punctually, with a pair of gloves in it, and the matter dropped.
    Bills abusing {target} were posted by {actor}[ at {place}] {when}, and had slid off the walls with the damp by morning.
    {actor} moved a vote of censure on {target} {when}, and could not find a seconder.
    Anonymous letters about {target} went out {when}, on the printed notepaper of {actor}. They have had no effect.
    {actor} hinted {when} that {target is|are} not all that {target.they} should be. The town had never supposed so, and is unmoved.
    {actor} had a flower bed of {target} dug up before witnesses {when}, and exposed some bulbs.
    A sermon against {target}, paid for by {actor}, was lost {when} in the coughing.
    {actor} called on {@worthy} {when} with a story about {target}, and {actor:was|were} left in the hall until the lamps were lit.
    {actor} got up a petition against {target} {when}. It has {@several} signatures, all copied from the same row of headstones.
    {actor} denounced {target} from a cart[ at {place}] {when}, in a fog so thick that the crowd was some time in proving to be bollards.
    A comic song at the expense of {target}, commissioned by {actor}, was sung once {when} and received in silence.
  detail: |
    {target has|have} not thought it necessary to reply.
    {target.leader} was out walking next day, and was bowed to as usual.
    It has been an expensive way of being ignored.
    Solicitors on both sides are disappointed.
    We mention it only for completeness.
    Further revelations are promised, and may be awaited calmly.

moves.foiled.wrecked:
  # What the target had meant to do.
  plan: |
    (topic=sabotage) <piece of mischief|underhand arrangement>
    (topic=destroy-resources) <attempt at arson|piece of wrecking>
    (topic=attack-base) <intended raid|night attack>
    (topic=political-attack) <intended exposure|whispering campaign>
    (topic=espionage) <attempt at eavesdropping|piece of spying>
    (topic=find-resources) <private survey|reconnaissance>
    (topic=recruit) <recruiting effort|membership canvass>
    (topic=buy-trait) <costly negotiation|intended purchase>
    (topic=gain-resources) <appeal for funds|round of collections>
    (topic=gain-influence) <bid for popularity|round of social calls|charitable display>
    (!topic) private scheme
  headline: |
    {actor} Beforehand With {target}
    {target Is|Are} Expected
    Plans of {target} Miscarry
    {actor Disappoints|Disappoint} {target}
    {target} Forestalled at {place}
    Somebody Told {actor}
    A Wasted Evening for {target}
  deed: |
    {a} {@plan} by {target} came to nothing {when}, {actor} having had the letters steamed open for a month.
    {actor} wrecked {a} {@plan} by {target} {when}, by the simple means of putting back every clock in the house.
    {target} gave up {a} {@plan} {when}, on receiving from {actor} a fair copy of the arrangements, with the spelling corrected.
    {actor} hired every cab in the district {when}, and {a} {@plan} by {target} was left standing on the pavement.
    The agents whom {target} had trusted with {a} {@plan} were given tea by {actor} {when}, and woke on the following afternoon.
    {actor} had the street signs changed[ at {place}] {when}, and {a} {@plan} by {target} ended in a stonemason's yard.
    {a} {@plan} by {target} was stopped {when} by a fever notice on the door. There is no fever, and the paste has been traced to {actor}.
    {target} met in private {when} to settle {a} {@plan}, and counted one more at the table than had been asked. {actor has|have} since undone the whole of it.
    {actor} spoiled {a} {@plan} by {target} {when}, with a message that said only "All is known."
    Every paper needed for {a} {@plan} by {target} was found {when} to be blank. {actor} had supplied the ink.
    {actor} had the lock changed on a certain door[ at {place}] {when}, and there ended {a} {@plan} by {target}.
    {a} {@plan} by {target} was held up {when} behind a very slow funeral until it was too late. {actor} had ordered the funeral.
    {actor} sent {target} a telegram {when}, announcing a death. By the time it was found to be nobody's, {a} {@plan} had had to be given up.
    {target} had {a} {@plan} in hand until {actor} bought the house next door {when}, and sat at the window.
    {actor} had a chimney of {target} stopped with a wet sack {when}, and {a} {@plan} was abandoned in the smoke.
    The messenger carrying the orders of {target} for {a} {@plan} was shown into a waiting room by {actor} {when}, and is understood to be still there.
  detail: |
    {target has|have} begun to look at the servants.
    {target.leader} has had the wallpaper stripped in the room where it was discussed.
    {actor has|have} sent a note of sympathy.
    The money laid out cannot be recovered.
    Only three people knew of it, and they no longer sit with their backs to one another.
