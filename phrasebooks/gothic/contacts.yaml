briefing:
  headline: |
    {speaker} Unburdens
    An Interview With {speaker}
    {speaker} Speaks Low
    {speaker} Has Something to Impart
    {speaker}, in Confidence
    What {speaker} Did Not Say
    Not to Be Repeated: {speaker}
    {speaker} Would Rather Not Be Quoted
    {speaker} on the State of {faction}
    Alone With {speaker}
    Ten Minutes With {speaker}
  deed: |
    {speaker} of {faction} received you {when}[ at {faction.seat}], and looked behind the curtains before sitting down.
    A closed carriage drew up beside you {when}. Inside was {speaker} of {faction}, with a rug.
    {speaker} of {faction} called on you {when}, rather late, and would not give up the umbrella.
    {speaker} of {faction} took the pew behind yours {when}, and spoke during the hymns.
    You found {speaker} of {faction} in your sitting room {when}. The landlady is certain that she let nobody in.
    {speaker} of {faction} fell into step with you {when} at a stranger's funeral.
    {speaker} of {faction} gave you tea {when}, and did not take any.
    {speaker} of {faction} met you {when} in the waxworks, and kept very still whenever anyone passed.
    {speaker} of {faction} asked you to call {when}, and talked while feeding letters to the fire.
    {speaker} of {faction} stood with you under an arch {when} until the rain stopped, and for some time after.
    {speaker} of {faction} saw you {when} in a room where all the furniture was under sheets.
    A voice in the fog {when} proved to be that of {speaker} of {faction}, a good deal nearer than it sounded.
    {speaker} of {faction} shared a cab with you {when}, having been in it already.
    {speaker} of {faction} met you on the bridge {when}, and addressed the water throughout.
    {speaker} of {faction} was being measured for mourning when you called {when}. Nobody has died.
    {speaker} of {faction} showed you over the fern house {when}, and stopped where the dripping was loudest.
    You were sent for {when} by {speaker} of {faction}, who had placed your chair with its back to the door.
    {speaker} of {faction} sat down by you {when} at an inquest, and offered a lozenge.
  view: |
    (side=won) "You will have read of {event}. We were all very much shocked, and have had to open some champagne."
    (side=won) "I hope that {other} will not brood over {event}. I have somebody watching the house, in case."
    (side=won) "People are kind about {event}. They do not see the laundry."
    (side=won) "After {event} I sent {other} some grapes. They came back with a pin in each, so I think that we understand one another."
    (side=won) "I take no pride in {event}. I merely like to go over it, last thing at night."
    (side=won) "If you are asked about {event}, I was with you, and we played cards. You lost."
    (side=lost) "I do not propose to discuss {event}. You will notice that I am using my other hand."
    (side=lost) "{other} had the advantage in {event}. I have written the date inside my watch."
    (side=lost) "Somebody knew too much, before {event}. I have been having the staff in one at a time."
    (side=lost) "We are supposed to be prostrated by {event}. Pray encourage the idea. One hears so much, lying down."
    (side=lost) "I have forgiven {other} for {event}. I should like that remembered, if anything should happen."
    (side=lost) "It is the sympathy that I mind. Since {event} we have had eleven jellies."
    (side=lost) "I go over {event} every night, and every night I get a little nearer to the person who opened the door."
    (side=lost) "You need not lower your voice about {event}. It is {other} who should be listening for things."
    (side=drew) "Nobody won {event}. We and {other} are like two people in one bed with the same fever."
    (side=drew) "I am told that {other} suffered as much as we did by {event}. I have it read to me when I cannot sleep."
    (side=quarreled) "You must not make much of {event}. We and {other} are only finding out where the stairs creak."
    (side=quarreled) "Since {event} I have had my letters opened by somebody I can spare."
    (side=agreed) "We are very happy about {event}. I have always wanted {other} where I could see {other.them}."
    (side=agreed) "You may congratulate me on {event}. I still lock my door, but now it is a formality."
    (side=gained) "There has been talk about {event}. It was all quite regular, and the people who say otherwise have moved."
    (side=gained) "We have done nicely by {event}. I find that it makes me listen for the bell."
    (side=gained) "Do not ask me how we managed {event}. I did not ask, and I have kept my appetite."
    (side=gained) "I am told that I looked pleased about {event}. It was the light."
    (side=gained) "We owe {event} to hard work and to one or two sad losses, none of them ours."
    (side=gained) "Since {event} people have been so pleasant. I am making a note of who began when."
    (side=suffered) "You will have heard about {event}. Do sit down. Not there, that has been sold."
    (side=suffered) "I am not superstitious, but I have had the mirror taken out of the room where we heard about {event}."
    (side=suffered) "We are calling {event} a disappointment. There was another word, but it upset the maids."
    (side=helped) "I have not thanked you for what you did. I am not used to it, and had to ask how it is done."
    (side=helped) "After what you have done for us, you may come to us at any hour. Knock twice, and do not mind who answers."
    (side=crossed) "I am sure that you had reasons for treating us as you did. I should put them in writing, and leave them with someone."
    (side=crossed) "There has been a motion concerning you. I have had it put off until the next meeting."
    (!side) "Nothing has happened to us all month. I have had the drains looked at, but it is not that."
    (!side) "We have been very quiet. One can hear the house."
    (!side) "I have no news. I only wished to see whether you had changed, and I do not think that anyone else would notice."
    (!side) "You have not been asking about us, I hope? Somebody has, and gave your name."
    (!side) "It is a dull season. Even the anonymous letters are repeating themselves."
  outlook: |
    "We mean to {faction.goal}. I should like to see it in my lifetime, but that is not essential."
    "If you should hear of {faction.want}, I would not ask where you had been."
    "You have been seen near {faction.foe}. I said that it must have been somebody like you. Do not let there be a third."
    "I believe that we may rely on {faction.friend}. Tell me if you ever see {faction.friend.them} buying black."
    "While we have {faction.asset.the}, we shall do. I go down and look, some nights."
    "People come to us for {faction.ware}, and then do not know us in the street. We know them."
    "Whatever you hear in {next-month}, we are only trying to {faction.goal}. It may sound like something else."
    "It comes down to {faction.want}. I dream about it, when I dream of anything that I can mention."
    "One day I shall be asked to say a few words over {faction.foe}. I have them ready."
    (faction.weak) "I will be frank: we cannot go on like this. If you call and the milk is on the step, do not come in."
    (faction.weak) "We have shut up the second floor, and I think that the first will be next. You might mention us to anyone rich."
    (faction.strong) "We have never been so well. That is generally when the doctor looks grave."
    (faction.strong) "There is nobody left who can hurt us, so I suppose that it will be one of ourselves."
    "Go home by the main road, and if somebody calls your name, let them call."
    "Come again in {next-month}. If I do not seem to know you, go along with it."
    "I shall leave first. Count two hundred, and do not count aloud."
    "That is all. You did come alone? Then I must speak to somebody about the hall."
    "You are looking tired. I should not mention it, but somebody else has."
    "If I send for you again, I shall spell your name wrong. Do not come for any note that has it right."
    "Take the lamp. No, I know the way in the dark. I have had to."
    "Do not thank me. People who thank me have had such bad luck."
    "We shall meet at somebody's funeral, I expect. I hope that we shall both be standing."
    "Leave the door as you found it. It makes no difference, but I like to try."

hook:
  kicker: Situations vacant
  you: |
    * {member}
    {party}
  terms: |
    Apply to {faction.leader}[ at {faction.seat}], after dark.
    Inquire at {faction.seat}, and ring once only.
    Terms from {faction.leader}, who does not shake hands.
    Someone has told {faction} that {member} knows about {member.tag}.
    A knowledge of {member.tag} would be an advantage, and {member} is known to have one.
    Reply by placing a lamp in the window before {next-month}.
    Half is payable in advance, and half to next of kin if preferred.
    A cab will be at the corner each night this week.
    Old clothes are advised.
    No references are required, and none will be given.
    Ask at {faction.seat} for the parcel, and you will be understood.
    Expenses will be met, including the doctor's.
    Apply at the side door, and do not be put off by the knocker.
    The last person engaged left a lantern, which may be borrowed.
    {faction.agent} has the particulars, and would be glad to be rid of them.
    The fee is generous, and has been raised twice.
    Leave word with the pew opener, who is deaf and reliable.
    An answer is requested by the first post of {next-month}.
    Meals are provided, but it would be wiser to bring your own.
    Letters to {faction} should be marked "Drains."
    Call at {faction.seat} between the hours of two and three, in the morning.
    A key has already been put in your coat.
    Persons with dependents should say so.
    Payment will be in gold, and should be wiped.
    {faction.leader} is at home to applicants on wet evenings.
    The advertiser will be in the reading room, holding this paper upside down.
  angles:
    sitting:
      headline: |
        {@you} Wanted to Sit Up
        A Night's Watching for {faction}
        {faction Needs|Need} a Light Sleeper
      deed: |
        {faction} would like {@you} to sit up for three nights outside a locked room[ at {faction.seat}], and to write down anything that is said. The room is empty.
        {faction} will pay {@you} to spend a night with {faction.asset.the}, and to notice who else does.
        The night porter of {faction} has asked to be put on days, and has been found to have gone gray under his cap. {@you} may have the post for a week.
    box:
      headline: |
        An Awkward Parcel for {@you}
        {faction Requires|Require} an Escort
      deed: |
        {faction has|have} a <long box|sealed hamper|large jar> to go by the night coach, and {faction:asks|ask} {@you} to travel with it. A seat has been booked for it, facing forward.
        {@you} could oblige {faction} by bringing an elderly witness up from the country. He must not be allowed to see water.
    clerk:
      headline: |
        {faction} Puzzled by the Staff
        {@you} Asked to Trace an Employee
      deed: |
        A clerk of {faction} went down to the cellar for a file nine days ago. His work continues to be done. {@you} might find out by whom.
        {faction is|are} still receiving weekly reports from an agent who was buried in the spring, and would like {@you} to call at the address.
    watch:
      headline: |
        {@you} Wanted to Watch {other}
        {faction Is|Are} Curious About {other}
      deed: |
        (side=lost|drew|quarreled) Since {event}, {faction has|have} taken a room overlooking {other}, and {faction:wants|want} {@you} to sit in it with the lamp out.
        (side=won) {other has|have} been too quiet since {event}. {faction} would like {@you} to find out what is being delivered there at night.
    traitor:
      headline: |
        {faction Suspects|Suspect} the Household
        {@you} Asked to Notice Things
      deed: |
        (side=lost) {faction believes|believe} that somebody talked before {event}. The six who knew have been asked to dinner, and there is a place for {@you} with a view of them all.
        (side=suffered) {faction} would like {@you} to look into {event}, and to explain why it is described in last year's diary.
    letters:
      headline: |
        {faction Wants|Want} Something Back
        A Small Recovery for {@you}
      deed: |
        (side=lost|drew) In the course of {event}, a packet tied with black tape passed from {faction} to {other}. {@you} might get it back, and should not read past the first page.
        A <locket|death mask|daybook> belonging to {faction} is lot forty at an auction next week. {@you} must see that it is not held up to the room.
    envoy:
      headline: |
        A Call to Be Paid on {other}
        {faction Seeks|Seek} a Go-Between
      deed: |
        (side=lost|drew|quarreled|won) {faction has|have} something to say to {other} about {event}. The first messenger has not come back, and {@you} could ask after him at the same time.
        (side=agreed) In honor of {event}, {other has|have} sent {faction} a wardrobe, locked. {faction} would like {@you} to be there when it is opened.
    want:
      headline: |
        {faction} Will Not Ask Where It Came From
        Can {@you} Oblige {faction}?
      deed: |
        {faction is|are} in pressing need of {faction.want}. A supply is said to lie in a house that has been shut since the fever, and {@you} may have the key.
    goal:
      headline: |
        One Signature Wanted by {faction}
        {@you} Asked to Visit an Invalid
      deed: |
        In order to {faction.goal}, {faction needs|need} the signature of a lady who has not left her room for thirty years. She has asked for {@you} by name.
    grave:
      headline: |
        {faction Has|Have} Business in the Churchyard
        Among the Graves With {@you}
      deed: |
        A former treasurer of {faction} was buried with the only key to the safe. {@you} might fetch it, and settle at the same time a doubt about whether he is there.
        Somebody has been leaving fresh flowers on a plot that {faction has|have} bought and not yet used. {@you} could learn who, and for whom.
    double:
      headline: |
        {faction} Impersonated
        {@you} Wanted to Follow Somebody
      deed: |
        {faction.leader} is being seen in streets where {faction.leader.they has|have} not been, and bills are coming in to {faction}. {@you} might follow the other one home.
        Someone is collecting subscriptions for {faction} from houses that have stood empty for years, and is getting them. {@you} could look into it.
    wall:
      headline: |
        {faction Is|Are} Eleven Feet Short
        {@you} Asked to Bring a Tape Measure
      deed: |
        A surveyor has found the premises of {faction} to be eleven feet longer outside than in. {@you} may be present when the wallpaper comes off.
    photograph:
      headline: |
        {faction} Would Like a Face Identified
        A Photograph for {@you} to Look At
      deed: |
        The same stranger appears in every photograph ever taken of {faction}, each year a little nearer the front. {@you} might find out who it is before the next sitting.
    pension:
      headline: |
        {faction Doubts|Doubt} a Pensioner
        {@you} Asked to Deliver an Annuity
      deed: |
        {faction has|have} been paying an annuity to an old nurse for ninety-four years. {@you} may take this quarter's in person, and ask to see her.
    piano:
      headline: |
        {faction Complains|Complain} of the Neighbors
        {@you} Asked to Call Next Door
      deed: |
        Somebody next door to {faction} has been knocking on the wall at night, and has lately begun to spell. {@you} could take down the rest, and then go round.
    coat:
      headline: |
        {faction Has|Have} the Wrong Overcoat
        {@you} Asked to Keep an Appointment
      deed: |
        An officer of {faction} came home from a dinner in someone else's coat. In the pocket are a key, a plan of the officer's bedroom and the time of a meeting, which {@you} might attend.
    asylum:
      headline: |
        Two Doctors Will Sign for {@you}
        {faction} Would Like a Patient Visited
      deed: |
        A person who knows something of value to {faction} is in a private asylum. Arrangements have been made to get {@you} in, and others are in hand for afterward.

agendas.recruit:
  against:
    headline: |
      {actor Invites|Invite} {member} to Disoblige {target}
      Evening Work for {member}
      Is {member} Attached to {target}?
      {member} Wanted in the Matter of {target}
      {actor Has|Have} Thought of {member}
      A Call on {target}, With {member}
      {member} and the Affairs of {target}
      {actor} to {member}: About {target}
    deed: |
      {actor} would be glad of the company of {member} on a visit to {target}, who will not be expecting it.
      {member} is asked by {actor} to take a situation in the household of {target}, and to be careless about one window.
      {actor wishes|wish} to know at what hour {target goes|go} to bed, and which stairs creak. {member} is thought observant.
      A parcel is to be left with {target}, on behalf of {actor}, by somebody who can then walk away briskly. {member} has been suggested.
      {actor requires|require} an impression in wax of a key belonging to {target}. The wax has been posted to {member}.
      A dismissed servant of {target} has something to sell and is afraid to come out. {actor} would like {member} to go and be reassuring.
      {member} could oblige {actor} by keeping the doorkeeper of {target} in conversation for <twenty|forty> minutes, whatever noises may be heard.
      {actor has|have} a plan of the cellars of {target}, on which one room is left blank. {member} is invited to fill it in.
      {person} presents the compliments of {actor}, and asks whether {member} would be much distressed if something happened to {target}.
      {actor needs|need} a respectable person to have seen {target} somewhere. {member} will be told where.
      The doctor who attends {target} keeps a casebook, and {actor} would like {member} to borrow it.
      (topic=revenge) {actor has|have} been lying awake over {target}, and {actor:believes|believe} that {member} could help {actor.them} to sleep.
      (topic=revenge) {actor has|have} not got over {cause}, and {actor:does|do} not intend to. {member} is asked to help bring it home to {target}.
      (topic=revenge) {actor owes|owe} {target} something, and would like {member} to carry one end of it.
      (topic=attack) {actor is|are} making arrangements for {target}, and there is a seat for {member} in the second carriage.
  help:
    headline: |
      {actor Inquires|Inquire} for {member}
      A Situation for {member}
      {member} May Hear of Something From {actor}
      {actor Presents|Present} Compliments to {member}
      If This Should Meet the Eye of {member}
      {member} Requested by {actor}
      {person} Would Like a Word With {member}
      Discreet Employment for {member}
      {actor Leaves|Leave} a Card on {member}
      {actor Offers|Offer} {member} an Engagement
    deed: |
      * {actor means|mean} to {aim}, and {actor:has|have} reached the part for which {member} would be needed.
      * {member} is invited to help {actor} {aim}. The work is light, and mostly at night.
      * Two people have already tried to help {actor} {aim}. {member} is welcome to their notes, which stop at the same place.
      * In order to {aim}, {actor needs|need} a page from a parish register. The vestry is kept locked, and {member} is asked not to let that matter.
      * There is one old man living who knows how {actor} might {aim}. {member} is asked to reach him while that is still so.
      * {actor} could {aim} but for a certain <trustee|widow|churchwarden>, whose habits {member} is asked to study.
      * Somebody is sending {actor} a dead bird for each step taken to {aim}. {member} is asked to find the sender.
      * {actor has|have} been advised that there is no lawful way to {aim}, and would like a second opinion from {member}.
      * The papers that would let {actor} {aim} were buried with their owner. {member} is asked to name a convenient night.
      (topic=build) {actor is|are} having alterations made, and the workmen will not go on until somebody has looked behind a wall. {member} is asked to look.
      (topic=build) {actor has|have} work in hand[ on {subject.the}], and each morning a little more has been done than was paid for. {member} is asked to stay and see.
      (topic=build) {actor wants|want} the house next door, whose tenant has not been seen for six years but pays punctually. {member} is asked to call.
      (topic=build) {actor is|are} engaging staff, and would like {member} to find out why <three|four|five> applicants have the same references and the same scar.
      (topic=build) The only engineer who will do for {actor} is at present in an asylum. {member} is asked to bring him out, with his drawings.
      (topic=build) A crate ordered by {actor} has been lying at the wharf for a week, and the porters will not touch it. {member} is asked to fetch it.
      (topic=build) The foreman employed by {actor} has walked off the job and into the river, and is recovering. {member} is asked to get a statement.
      (topic=build) {actor has|have} bought a bankrupt's stock unseen, and would like {member} to go in first.
      (topic=opening) {actor has|have} heard of something to {actor.their} advantage, and {actor:wants|want} {member} to be on the doorstep before the relatives.
      (topic=opening) Since {cause}, a certain door has been left unwatched. {actor} would like {member} to try it.
      (topic=opening) {actor sees|see} a profit in {cause}, but cannot decently be seen to. {member} has no such difficulty.
      (topic=opening) There is to be a sale of effects, and {actor wants|want} {member} to bid for a <locked desk|stuffed bear|box of doorknobs>, up to any sum.
      (topic=opening) {actor requires|require} somebody to take the night coach and get to a bedside before the lawyer does. {member} is thought to travel well.
      (topic=opening) A lease is going cheap, provided that somebody sleeps one night on the premises. {actor has|have} put down the name of {member}.
      (topic=pact) {actor is|are} to dine with a possible friend, and would like {member} to come too, and to be helped first to every dish.
      (topic=pact) {actor has|have} a proposal too delicate for the post. {member} is asked to learn it by heart, and afterward to forget it.
      (topic=pact) Before signing anything with a neighbor, {actor} would like {member} to find out what became of the neighbor's last partner.
      (topic=debt) {actor has|have} a debt that must be paid by hand, at a crossroads, before a certain date. {member} is asked to be the hand.
      (topic=goal) {actor has|have} a private object in view, and will explain it to {member} in a moving carriage.
      (topic=goal) {actor} would like {member} to copy an inscription, in a vault that is dry for an hour at low tide.
      (topic=goal) {actor wants|want} {member} to attend a sitting with a medium, and to keep hold of the hand on the left.
      (topic=goal) A book is due back to {actor} after forty years. {member} is asked to go for it, and not to stay to supper.
      (!topic=build|opening|pact|debt|goal) {actor has|have} a vacancy, which arose suddenly, and {actor:thinks|think} that {member} would fit it.
