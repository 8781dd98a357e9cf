briefing:
  headline: |
    A Word From {speaker}
    {speaker} Speaks Plainly
    How {speaker} Sees It
    {speaker} Has a Moment
    An Hour With {speaker}
    The View From {faction}
    {speaker} on the State of {faction}
    {speaker} Looks Ahead to {next-month}
    {speaker} Sums Up {month}
    * (event) {speaker} on {other}
    * (side=won) {speaker} Is Pleased About {other}
    * (side=lost) {speaker} Has Words for {other}
    * (side=won|gained) {speaker} in a Good Humor
    * (side=lost|suffered) {speaker} Puts a Brave Face on {month}
    * (event) What {speaker} Makes of {month}
    * (event) {speaker} Gives the Side of {faction}
  deed: |
    {speaker} sent for {party} {when}[, at {faction.seat}], and talked while signing things.
    {speaker} of {faction} found {party} at supper {when}, sat down unasked and took a piece of the bread.
    {speaker} walked {party} twice round the yard[ at {faction.seat}] {when}, out of earshot of the rest of {faction}.
    A note from {speaker} of {faction} reached {party} {when}, folded very small.
    {speaker} gave {party} a quarter of an hour {when}, between two other appointments of {faction}.
    {speaker} of {faction} fell in beside {party} on the road {when}, as if by chance.
    {speaker} received {party} {when} in a back room[ at {faction.seat}], with the shutters closed and the second-best wine.
    {party} came on {speaker} of {faction} {when}, watching a horse being shod and inclined to talk.
    {speaker} had {party} to breakfast {when}, at an hour that {faction considers|consider} normal.
  view: |
    (side=won) "You will have heard about {event}. I should like to say that it gave me no pleasure, but I was brought up not to lie."
    (side=won) "People keep congratulating me on {event}. I would sooner they kept an eye on {other}, {other:which|who} will not take it lying down."
    (side=won) "We came out of {event} well. Do not mistake that for its having been easy, or cheap."
    (side=won) "{other} thought we would not dare. After {event}, I expect {other.they is|are} thinking something else."
    (side=won) "If anyone asks you about {event}, we were provoked, we were restrained and we won."
    (side=lost) "Yes, {event}. Say it and have done. {other} had the better of us, and I have had it explained to me by experts."
    (side=lost) "I have gone over {event} every night since. We were slow, and {other was|were} not."
    (side=lost) "You may hear that {event} has broken us. I should be obliged if you would look surprised and say that we seemed very well."
    (side=lost) "I do not blame {other} for {event}. One does not blame a wasp. One finds the nest."
    (side=lost) "We have lost friends over {event}. It is useful, in a way, to learn which ones."
    (side=drew) "Nobody won {event}, whatever we are telling the crier. We bled, {other} bled, and everyone else had a lovely day."
    (side=drew) "One more month with anything like {event} in it, and we shall be sharing a begging bowl with {other}."
    (side=quarreled) "Do not suppose that {event} was the end of anything. Between us and {other}, it was hardly the beginning."
    (side=quarreled) "Since {event} I have had to know where everybody stands on {other}. I am not asking you yet."
    (side=agreed) "You will be wondering about {event}. I do not have to love {other}. I have only to be able to count."
    (side=agreed) "I am rather proud of {event}. Be civil to {other} for my sake, even when it is an effort."
    (side=gained) "You will have noticed {event}. So has everyone, which is the drawback of doing well."
    (side=gained) "We are the better for {event}, and I have had three cousins turn up already."
    (side=gained) "I will not pretend that {event} was all my doing. I will merely not contradict it."
    (side=suffered) "I would rather not discuss {event}. It happened, it was our own affair, and it was as bad as you heard."
    (side=suffered) "Everyone has been so kind about {event}. I have made a list of who was kindest."
    (side=suffered) "We shall get over {event}. I say so every morning, to anyone who is up."
    (side=helped) "I have not forgotten what you did for us {event.when}. We are slow to thank people here, so take this as the whole of it."
    (side=crossed) "I know exactly what you did {event.when}. I am speaking to you anyway, and you might ask yourselves why."
    (side=helped) "You were useful to us {event.when}. I do not say that to many people, because it encourages them."
    (side=crossed) "You cost us something {event.when}. There are those here who wanted this talk held in the cellar."
    (!event) "It has been a quiet month for us, and I distrust those."
    (!event) "You will not have seen our name in the paper lately. That takes more work than you would think."
    (!event) "Nothing has happened to us for weeks. I keep going to the window."
    (!event) "The others have been making all the noise. We have been mending the roof."
    (!event) "I have no news, which is why I have time to give it to you."
  outlook: |
    "We mean to {faction.goal}. That has not changed, and you may tell anyone who asks that it will not."
    "What I need is {faction.want}. If you should trip over any such thing, my door is the green one."
    "Keep clear of {faction.foe}, if you value my good opinion. If you cannot keep clear, keep notes."
    "{faction.friend} we can rely on, I think. I should like to be told if I am wrong."
    "So long as we have {faction.asset.the}, we can manage. I lie awake over that more than I used to."
    "Everything we do is so that one day we can {faction.goal}. Some months I even remember that."
    "People come to us for {faction.ware}, and then resent having had to ask. I have stopped expecting otherwise."
    "Find me {faction.want}, and you will see how grateful I can be. Few have."
    "And if {faction.foe} should make you an offer, bring it to me. I like to know what things cost."
    "We answer to {faction.parent} now, as you know. I am getting quite good at it."
    (faction.weak) "I will be honest, since you can see the state of the carpet. We cannot stand many bad months."
    (faction.weak) "If you have been meaning to do us a kindness, I would not leave it until {next-month}."
    (faction.strong) "We are strong just now, and so everyone is polite. I need a few people who will still tell me things."
    (faction.strong) "There is nobody we need fear singly. It is when they start dining together that I shall worry."
    (!faction.weak, !faction.strong) "We are holding our own. It is not a thing anyone writes songs about."
    (!faction.weak) "Come and see me in {next-month}. I may have something for you, and it may even be lawful."
    (!speaker.leads) "None of this comes from {faction.leader}, you understand. I was never here."

hook:
  kicker: Hands wanted
  you: |
    * {member}
    {party}
  terms: |
    Ask for {faction.leader}[ at {faction.seat}], and use the side door.
    Apply at {faction.seat} before {next-month} is out.
    Terms from {faction.leader}, in person and not in writing.
    Anyone who knows about {member.tag} will have an advantage.
    Someone has told {faction} that {member} is the one to see about {member.tag}.
    A messenger will wait at {member.place} for three evenings.
    Half the fee is paid beforehand, and half to the survivors.
    Meals are found, and no questions asked on either side.
    The pay is described as fair, by the people paying it.
    An answer is wanted by the new moon.
    Own boots essential.
    A horse can be lent, though not a good one.
    Expenses will be met, if they can be spelled.
    Friends may be brought, and will be paid out of the same purse.
    Nothing is to be written down, apart from this.
    The fee is twenty crowns, or fifteen and no haggling.
    It should take three days, as these things always should.
    Next of kin will be informed at no charge.
    The password is "turnips."
    A refusal will not be held against anyone, officially.
    Whatever is found along the way may be kept, within reason.
    Bring a rope.
    Swimmers preferred.
    There is a bonus for finishing before anyone notices.
    A good character is not required, but one can be supplied afterward.
    Those who have asked about the risk have been told about the pay.
    The work is mostly indoors.
    Look for the person at the back of the inn who is not drinking.
    Leave a chalk mark on the pump to accept.
    {faction.agent} has the particulars, and the purse.
    {faction.leader} pays promptly, and remembers who was slow.
    Part of the fee can be taken in {faction.ware}.
    It would put {faction} under an obligation, which may be worth more than the money.
    {faction.foe} had better not hear of it.
    Others have been asked, so it would be as well to hurry.
    A room and a fire are waiting at {faction.seat}.
    The last person asked said no, and gave reasons.
    Payment is in coin, or in goodwill at a better rate.
    Discretion is expected, which is why this notice is so small.
    Come after dark, and knock as if you had the wrong house.
  angles:
    escort:
      headline: |
        {faction Needs|Need} an Escort
        A Journey for {@you}
      deed: |
        {faction} would like {@you} to see a <locked chest|sealed cask|covered cart> safely along the road[ from {faction.seat}]. It is not heavy, and it is not to be listened to.
        {faction has|have} <an elderly notary|a nervous witness|a bride> to be got across country by {next-month}, and {faction:asks|ask} whether {@you} would oblige.
    missing:
      headline: |
        {faction Has|Have} Lost Somebody
        A Search for {@you}
      deed: |
        A courier of {faction} set out[ from {faction.seat}] nine days ago, and the horse has come back. {@you} might care to look for the rest.
        {faction is|are} short of one clerk and one ledger, which went missing on the same night. {@you} may keep the clerk.
    spy:
      headline: |
        {faction Wants|Want} Eyes on {other}
        {@you} Wanted for a Look at {other}
      deed: |
        (side=lost|drew|quarreled) After {event}, {faction} would give a good deal to know what {other} will do next, and {faction:thinks|think} that {@you} could find out.
        (side=won) {faction does|do} not believe that {other} will let {event} pass, and {faction:wants|want} {@you} to sit in the right taverns and listen.
    traitor:
      headline: |
        Who Talked? {faction} Would Like to Know
        {@you} Asked to Find a Leak
      deed: |
        (side=lost) {faction} cannot believe that {event} was honestly come by, and {faction:asks|ask} {@you} to find out whether anybody talked.
        (side=suffered) {faction wants|want} an outsider to look into {event} and say whose fault it was. {@you} would do.
    recover:
      headline: |
        {faction Wants|Want} Something Back
        A Small Recovery for {@you}
      deed: |
        (side=lost|drew) In the confusion of {event}, a seal ring of {faction} found its way to {other}. {@you} could earn a good deal by its finding its way back.
    envoy:
      headline: |
        An Errand to {other}
        {faction Seeks|Seek} a Go-Between
      deed: |
        (side=lost|drew|quarreled|won) {faction has|have} a message for {other} concerning {event}, and nobody on the staff will carry it. Would {@you}?
        (side=agreed) To mark {event}, {faction is|are} sending {other} a <white hawk|prize ram|very large cheese>, and {faction:needs|need} {@you} to get it there in one piece.
    want:
      headline: |
        {faction} in the Market
        Can {@you} Supply {faction}?
      deed: |
        {faction is|are} in want of {faction.want}, and {faction:has|have} run out of respectable people to ask. That brings {faction.them} to {@you}.
    goal:
      headline: |
        {faction Has|Have} Work for {@you}
      deed: |
        It is no secret that {faction means|mean} to {faction.goal}. There is one person in the way who will not be reasoned with, and {@you} might try again.
    cellar:
      headline: |
        Noises in the Night for {faction}
        A Night's Watch for {@you}
      deed: |
        Something has been moving the barrels in the cellars of {faction}[ at {faction.seat}], and putting them back in a better order. {@you} may have the key for a night.
        {faction} will pay {@you} to sit up with {faction.asset.the} and see who comes.
        The night watch of {faction} has given notice in a body, and will not say why. {@you} could have the post for a week.
    debt:
      headline: |
        A Debt for {@you} to Collect
        {faction Is|Are} Owed Money
      deed: |
        A <hermit|retired ogre-hunter|miller with nine sons> owes {faction} forty crowns, and has set the dogs on three collectors. {@you} may keep a tenth.
    impostor:
      headline: |
        Someone Is Passing as {faction}
        {@you} Sought to Catch a Fraud
      deed: |
        Somebody is going about the villages collecting dues in the name of {faction}, and is better at it than the real collectors. {@you} could bring this person in, for punishment or employment.
    duel:
      headline: |
        {faction Needs|Need} a Champion
        {@you} Asked to Stand In
      deed: |
        A junior officer of {faction} has accepted a duel while drunk, and is allowed a substitute. {@you} came to mind.
    heir:
      headline: |
        A Runaway From {faction}
        {@you} Asked to Fetch a Truant
      deed: |
        The ward of {faction} has run off with a troupe of jugglers. {@you} would be paid for bringing back the ward, and paid more for not bringing the jugglers.
    beast:
      headline: |
        Something Is Eating the Sheep of {faction}
        Tracks for {@you} to Follow
      deed: |
        {faction has|have} lost eleven sheep and a shepherd's hat to something that leaves three-toed prints. {@you} may keep the skin.
    tomb:
      headline: |
        {faction} Buried the Wrong Paper
        Spadework for {@you}
      deed: |
        A late treasurer of {faction} was buried with the only key to the strongroom. The family objects to digging, so {@you} would have to be quiet.
    taster:
      headline: |
        {faction Gives|Give} a Dinner, Nervously
        {@you} Invited to Dine
      deed: |
        {faction has|have} had a note saying that one guest at the next dinner will not be who they seem. {@you} can have a place at table, facing the door.
    boundary:
      headline: |
        {faction Has|Have} Mislaid a Field
        {@you} Wanted to Walk the Bounds
      deed: |
        A meadow that appears in all the rolls of {faction} cannot be found on the ground, though the hay still arrives. {@you} might follow the cart back.
    witness:
      headline: |
        {faction Needs|Need} a Witness Kept Alive
        Ten Days' Guard for {@you}
      deed: |
        The one witness who can win a lawsuit for {faction} is ninety, and fond of climbing things. {@you} would have the care of her until the hearing.
    ransom:
      headline: |
        {faction} Will Pay the Ransom
        A Bag for {@you} to Deliver
      deed: |
        Bandits are holding the cook of {faction}, and have raised the price twice since tasting the cooking. {@you} may take the money, or other measures.
    map:
      headline: |
        {faction Has|Have} Half a Map
        A Walk in the Hills for {@you}
      deed: |
        {faction has|have} found half a map in the binding of an old rent book, and would like {@you} to go and see what is on the other half.

letter.terms: |
  Burn this.
  The bearer cannot read, and need not be tipped.
  Say nothing of it, even to friends.
  You know where to find us.
  Keep this from anyone who would enjoy it.
