briefing:
  headline: |
    {speaker}, Off the Record
    {speaker} Gets in Touch
    {speaker} Between Shifts
    Ten Minutes With {speaker}
    {speaker} Checks In
    {faction} From the Inside
    {speaker} Reads the Gauges
    {speaker} on the Outlook for {next-month}
    {speaker} Closes the Log on {month}
    A Word With {speaker}
    * (event) {speaker} on {other}
    * (side=won) {speaker} One Up on {other}
    * (side=lost) {speaker} Is Not Done With {other}
    * (side=won|gained) {speaker} Has Had a Good Month
    * (side=lost|suffered) Damage Report From {speaker}
    * (event) {speaker} Goes Over {month}
    * (event) The Version From {faction}
    * (event) What {speaker} Left Out of the Statement
    * (event) {speaker} Talks Shop
    * (event) {speaker}, Not for the Wire
  deed: |
    {speaker} of {faction} called {party} {when} on a private channel, eating throughout.
    {speaker} of {faction} caught {party} in an airlock {when}, and had until it cycled.
    {speaker} saw {party} {when}[ at {faction.seat}], in an office that {faction} also {faction:uses|use} for storing {@cargo}.
    {speaker} of {faction} took the next stool to {party} at a noodle counter {when}, and spoke to the menu.
    A recording from {speaker} of {faction} reached {party} {when}, in a box marked "{@cargo}."
    {speaker} of {faction} rode a freight elevator with {party} {when}, and leaned on the stop button.
    {speaker} of {faction} dropped in on {party} {when}, {@hour}, with a flask.
    {speaker} walked {party} down a loading dock of {faction} {when}, checking seals and talking low.
    {speaker} of {faction} met {party} in the laundry {when}, where the dryers cover anything.
    {party} shared a delayed shuttle with {speaker} of {faction} {when}.
    {speaker} of {faction} asked {party} outside {when}, switched off the suit radio and touched helmets.
    {speaker} of {faction} found {party} in line at the port office {when}. There was time to talk.
  view: |
    (side=won) "You saw {event}. That's what it looks like when everybody shows up sober."
    (side=won) "I'm not celebrating {event}. {other} still {other:has|have} fuel and a memory."
    (side=won) "The statement says {event} went to plan. There was a plan, I'll go that far."
    (side=won) "We got away with {event}. Don't ask what it did to the overtime budget."
    (side=won) "{other} had us down as a soft dock. Since {event}, I think that's been updated."
    (side=won) "I slept {@some} hours after {event}. First time this year."
    (side=lost) "Go ahead and ask about {event}. {other} beat us. I've had the diagram explained."
    (side=lost) "We had warning lights for a week before {event}. Somebody put tape over them."
    (side=lost) "If anyone asks, {event} left a scratch. Between us, I can hear it whistling."
    (side=lost) "I don't hate {other} for {event}. I've just moved some things up the schedule."
    (side=lost) "Since {event}, I've learned who takes my calls. You did. That's why you're getting this."
    (side=lost) "{event} is going in the training manual, under what not to do."
    (side=drew) "Add up {event}, and we and {other} each paid full fare to go nowhere."
    (side=drew) "One more like {event}, and we'll be splitting a tow with {other}."
    (side=quarreled) "{event} was a hairline crack. You know what those do."
    (side=quarreled) "Since {event}, I count the exits when {other is|are} in the room."
    (side=quarreled) "Nothing got settled by {event}. We and {other} are just going around for another pass."
    (side=quarreled) "People want to know if {event} is the end of it with {other}. People are sweet."
    (side=agreed) "About {event}: I'd share a lifeboat with {other}. I'd count the rations, but I'd share it."
    (side=agreed) "It took a lot of bad coffee to get {event}. Don't scratch anything belonging to {other}."
    (side=gained) "{event} bought us some margin. I'd forgotten what it felt like."
    (side=gained) "Since {event}, everybody I ever shipped with has a nephew who needs a job."
    (side=gained) "Yes, {event} went well. Now I'm waiting to see what it shook loose."
    (side=gained) "The crews did {event}. I signed things. Tell it that way, if you tell it."
    (side=gained) "{event} puts us on more people's screens than I like."
    (side=suffered) "I've been through {event} line by line, looking for the part where it's funny."
    (side=suffered) "I've written {@few} reports on {event}, each shorter than the last. The next is one word."
    (side=suffered) "We'll get past {event}. This outfit is mostly patches anyway."
    (side=suffered) "I had to stand up in the canteen and explain {event}. I'd rather do a hull walk in my socks."
    (side=helped) "I know what {event} cost you. It's in the log, and I keep the log."
    (side=crossed) "I've read the report on {event}. Your names are spelled right. I made sure."
    (!event) "All gauges green this month. I've had someone check the gauges."
    (!event) "We've stayed off the wire. That's not luck, that's two people's full-time job."
    (!event) "Nothing to report. Freight in, freight out, one fistfight."
    (!event) "We're coasting. It's the cheap part of any trip, and it makes me itch."
    (!event) "Let the others burn fuel. We've been changing filters."
    (!event) "It's so quiet that I've started on last year's paperwork."
  outlook: |
    "The heading hasn't changed. We're going to {faction.goal}, if I have to get out and push."
    "What I can't get is {faction.want}. If any falls off a freighter, call me first."
    "If you take work from {faction.foe}, don't tell me. Or do, in detail."
    "We can count on {faction.friend}. I say that the way you'd say it about a ladder."
    "Take away {faction.asset.the} and we're a mailing address. I think about that on night shift."
    "The job is to {faction.goal}. Mostly I approve expenses."
    "Everybody needs {faction.ware}, and everybody thinks we overcharge. They're both true."
    "Get me {faction.want}, and you'll never wait for a berth again."
    "{faction.foe} will try something by {next-month}. I would."
    "Anything big, I have to clear with {faction.parent}. So let's call this small."
    "If you pass {faction.holding}, look it over for me. The reports are too cheerful."
    (faction.weak) "I'll give it to you straight. We've got about {@few} bad weeks in us."
    (faction.weak) "If we owe you anything, invoice now. That's a friend talking."
    (faction.strong) "We're the biggest thing on the screen just now. That's also what a target is."
    (faction.strong) "Everyone agrees with me lately. If you hear what they really think, I'm buying."
    (!faction.weak, !faction.strong) "We're making payroll. Out here that's a parade."
    (!faction.weak, !faction.strong) "We're not sinking and we're not climbing. It's called an orbit."
    (!faction.weak) "Keep some room in your schedule for {next-month}. And in your hold."
    (!speaker.leads) "{faction.leader} thinks I'm at the dentist."
    "That's my bell. You didn't see me, and I looked well."
    "Check your seals. I tell everyone that, but check them."
    "If you hear anything on the docks, bring it here before you sell it."
    "Don't sign anything long before {next-month}. That's free, and it's worth more."
    "I've got {@some} things marked urgent, and one of them's a noise."
    "Keep your tanks full. I don't know anything. I just like a full tank."

hook:
  you: |
    * {member}
    {party}
  terms: |
    Ask for {faction.leader}[ at {faction.seat}], after second bell.
    Apply at {faction.seat}, freight entrance.
    {faction.leader} will discuss money, but not by radio.
    Experience in {member.tag} preferred.
    {faction has|have} heard that {member} knows {member.tag}.
    A ticket is being held at {member.place} until {next-month}.
    Fuel, air and bail are covered.
    Half on signing, half on return.
    Bring your own suit.
    Pay is union scale, and the union is not to hear of it.
    Reply by the next mail boat.
    No insurance is offered, or obtainable.
    Berth fees will be taken care of for {@few} months.
    Payment in cash, fuel or {@cargo}.
    Leave word with any bartender on the dock.
    Next of kin should be listed, as a formality.
    The offer stands until the last bell of {next-month}.
    Nothing will be put in writing, including this.
    Expenses need receipts.
    Meals are provided, and are no reason to take the job.
    Two others took the job first, and one has been found.
    Any damage to the boat comes out of the fee.
    Call on the low channel and ask for the plumber.
    There is a bonus for finishing without making the wire.
    Pay starts when the hatch shuts.
    The rate goes up if there is shooting.
    Ask at the fuel dock for the one with the burn.
    An advance is possible, against a left boot.
    References will not be checked, or given.
    A bunk is included, shared with the day shift.
    Salvage is split three ways, and the port takes two.
    Say yes by buying a round. Say no by leaving.
    Time spent in quarantine is unpaid.
    A lawyer is on call, most days.
    The job is rated light duty, by someone who has not seen it.
    Tools are supplied, and counted afterward.
    First come, first briefed.
    The fee is in a locker, and the key comes after.
    Hot showers are available on completion, and advised.
    Those with warrants outstanding should mention which.
  angles:
    crate:
      headline: |
        A Quiet Run for {@you}
        {faction Needs|Need} a Lift
      deed: |
        {faction wants|want} {@you} to move one crate[ from {faction.seat}], off the manifest. It must be kept <cold|upright|away from radios>, and it may need feeding.
        {faction has|have} <an auditor|a witness|a very old engineer> who must be somewhere else by {next-month}, and {faction:asks|ask} whether {@you} could find a spare bunk.
    overdue:
      headline: |
        Bad Signal Worries {faction}
        {@you} Asked to Go and Look
      deed: |
        {@craft} belonging to {faction} is {@some} days overdue. Its beacon is still sending, from the wrong direction. {faction} would like {@you} to go and look.
        An outpost of {faction} has sent the same all-well message {@some} days running, with the same cough. {@you} could drop by.
    listen:
      headline: |
        {faction Wants|Want} an Ear on {other}
        {@you} Wanted to Shadow {other}
      deed: |
        (side=lost|drew|quarreled) Since {event}, {faction wants|want} to know where the boats of {other} go at night. {@you} could tag along behind.
        (side=won) {faction expects|expect} {other} to answer {event}, and will pay {@you} for a day's notice.
    leak:
      headline: |
        {faction Wants|Want} Answers
        {@you} Asked to Run an Inquiry
      deed: |
        (side=lost) {faction thinks|think} that somebody sold the schedule before {event}, and {faction:wants|want} {@you} to see who has been spending.
        (side=suffered) The insurer wants an outside report on {event}. {faction} would like {@you} to write it, kindly.
    recorder:
      headline: |
        {faction Wants|Want} a Logbook Back
        A Retrieval for {@you}
      deed: |
        (side=lost|drew) A logbook of {faction} ended up with {other} after {event}. {@you} would be paid to get it back before it is read.
    courier:
      headline: |
        Hand Delivery to {other}
        {faction Needs|Need} a Neutral Hull
      deed: |
        (side=lost|drew|quarreled|won) After {event}, no boat of {faction} can get near {other}. There is a message to go, and {faction} thought of {@you}.
        (side=agreed) To mark {event}, {faction is|are} sending {other} a live <lemon tree|goose|hive of bees>, and {faction:needs|need} {@you} to keep it that way.
    want:
      headline: |
        {faction} Buying, No Questions
        Can {@you} Fill an Order for {faction}?
      deed: |
        {faction has|have} had {faction.want} on back order for a year, and will pay {@you} triple the list price for any.
    goal:
      headline: |
        {faction Has|Have} a Charter for {@you}
      deed: |
        {faction means|mean} to {faction.goal}. The one person who knows how lives alone on a rock and shoots at mail boats. {@you} might have better luck.
    sealed:
      headline: |
        Something Off the Plans for {faction}
        {@you} Wanted Below Decks
      deed: |
        Painters working for {faction}[ at {faction.seat}] have found a hatch that is not on the plans. It is warm. The job of opening it is offered to {@you}.
        The air bill of {faction} shows {@few} more people breathing than are on the roster. {faction} would like {@you} to find them.
    repo:
      headline: |
        A Repossession for {@you}
        {faction Wants|Want} a Tug Back
      deed: |
        {faction holds|hold} the note on a tug whose owner has stopped paying and started welding on armor. {@you} may keep a tenth of what it fetches.
    double:
      headline: |
        Someone Is Using the Call Sign of {faction}
        {@you} Asked to Catch a Double
      deed: |
        A ship has been buying fuel all along the lane on the account of {faction}, under the name of one scrapped years ago. {faction wants|want} {@you} to meet it.
    salvage:
      headline: |
        {faction Has|Have} Coordinates
        Salvage Shares for {@you}
      deed: |
        {faction has|have} bought the position of a lost payroll ship from a dying navigator, who has since recovered and sold it again. {@you} would need to hurry.

letter.terms: |
  Wipe this after reading.
  Do not acknowledge.
  Not for the open channel.
  This message was never logged.
  Usual frequency, usual hour.
  If this reached you by way of the laundry, the system works.
  No copies.
