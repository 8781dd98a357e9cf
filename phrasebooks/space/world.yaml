# The GM's own sentence, where there is one, takes the place of the deed. The sequel follows it.
world.deed:
  for:
    headline: |
      {party Comes|Come} Through for {target}
      {target Owes|Owe} {party} One
      {target Logs|Log} a Debt to {party}
      {member} Comes Through for {target}
    deed: |
      <{member}|{party}> got {target} out of a tight spot[ at {place}] {when}.
      {target} had help from {party}[ at {place}] {when}, and needed it.
    sequel: |
      {target has|have} entered it in the log, on the credit side.
      {target.leader} has asked to be told when they next dock.
      The staff of {target} have been told to put their calls through.
      A bar tab has been quietly settled by {target}.
  against:
    headline: |
      {party Runs|Run} Afoul of {target}
      {target Flags|Flag} {party}
      {member} Crosses {target}
    deed: |
      <{member}|{party}> cost {target} dearly[ at {place}] {when}, in front of witnesses.
      {target} filed a damage report[ at {place}] {when}. Under "cause" it names {party}.
    sequel: |
      {target has|have} circulated descriptions.
      {target.leader} has asked for a copy of their flight plan.
      {target has|have} opened a file, and it is not a thin one.
  both:
    headline: |
      {party Backs|Back} {others} Against {target}
      {party Picks|Pick} a Side, and It Is Not {target}
    deed: |
      <{member}|{party}> came in on the side of {others} against {target}[ at {place}] {when}.
    sequel: |
      {others has|have} sent thanks. {target has|have} sent for their records.
      Their credit is now good with {others}, and no good with {target}.

world.adjust:
  up:
    headline: |
      {actor} Running Full
      A Good Month for {actor}
      {actor Picks|Pick} Up Speed
    deed: |
      {actor is|are} hiring, repainting and paying bills on the day they come.
      {actor has|have} had a good month, and brokers[ at {place}] have started calling first.
    sequel: |
      It leaves {actor} with more in the tank.
      Brokers have marked {actor} up.
  down:
    headline: |
      {actor} Running Light
      A Thin Month for {actor}
      {actor Loses|Lose} Pressure
    deed: |
      {actor has|have} cut a shift and turned down the heat[ at {place}].
      {actor} had a bad month, and the fuel dock now wants cash.
    sequel: |
      It leaves {actor} with less in the tank.
      Brokers have marked {actor} down.

world.attitude:
  hostile:
    headline: |
      {actor Cuts|Cut} Off {target}
      {actor Closes|Close} the Channel to {target}
    deed: |
      {actor} put {target} on the blacklist {when}: no fuel, no berth and no credit.
      {actor} told all hands {when} to treat {target} as hostile, and to answer nothing from that quarter but a mayday.
    detail: |
      Anyone who works for both has until the end of the week.
      {actor.leader} signed the order personally, and tore the paper doing it.
  neutral:
    headline: |
      {actor Puts|Put} {target} on Standard Terms
      {target} Just Another Account to {actor}
    deed: |
      {actor} gave notice {when} that {target} will get the posted rate and a place in line, like anybody else.
  friendly:
    headline: |
      {actor Opens|Open} a Door to {target}
      {target} in Good Standing With {actor}
    deed: |
      {actor} told {actor.their} staff {when} that the people of {target} are friends, and are to be waved through.
      {actor} sent {target} a kilo of real coffee {when}, with no invoice.
    detail: |
      Earlier guidance is withdrawn.
      {actor.leader} has given out a private number.

world.holding:
  taken:
    headline: |
      {actor Takes|Take} Over {place}
      {place} Under New Management
    deed: |
      Control of {place} passed from {target} to {actor} {when}.
      {target} logged out of {place} for the last time {when}, and {actor} logged in.
    detail: |
      The inventory includes {place.feature}.
      Old passes are good until the end of the month.
  claimed:
    headline: |
      {actor Files|File} on {place}
      {actor Puts|Put} a Beacon on {place}
    deed: |
      {actor} filed a claim on {place} {when}, and had people there before the stamp was dry.
    detail: |
      A surveyor has been to look at {place.feature.the}.
      No counterclaim has been lodged.
  abandoned:
    headline: |
      {actor Pulls|Pull} Out of {place}
      {actor Writes|Write} Off {place}
    deed: |
      {actor} pulled out of {place} {when}, taking everything that unbolted.
    detail: |
      The register now lists no operator.
  party-gains:
    headline: |
      {party Takes|Take} On {place}
      {place} Signed Over to {party}
    deed: |
      {place} was signed over to {party} {when}[, from {target}].
    detail: |
      It comes as is, with the repair log.
      The inventory includes {place.feature}.
  party-loses:
    headline: |
      {party} Out of {place}
      {place} No Longer With {party}
    deed: |
      The name of {party} came off the register for {place} {when}.
    detail: |
      Mail will be held for thirty days.

world.seat.moved:
  headline: |
    {actor Relocates|Relocate} to {place}
    New Home Port for {actor}
  deed: |
    {actor} moved {actor.their} head office to {place} {when}. The files are following by slow freight.

world.status:
  fallen:
    headline: |
      {actor} Struck From the Register
      {actor Goes|Go} Dark for Good
      {target Shuts|Shut} Down {actor}
    deed: |
      * {target} finished {actor} {when}. The call sign has been released for reuse.
      {actor} ceased to exist {when}. The call sign has been released for reuse.
    sequel: |
      {actor has|have} been struck from the register[, with {target} given as the cause].
  veiled:
    headline: |
      {actor Goes|Go} Off the Air
      No Signal From {actor}
    deed: |
      {actor} went off the air {when}. Callers get a recording.
  active:
    headline: |
      {actor} Back on the Air
      {actor Powers|Power} Up Again
    deed: |
      The call sign of {actor} was heard again[ at {place}] {when}, asking for a berth and the back mail.
    detail: |
      Those who helped themselves to {actor.their} things are advised to put them back.

world.leader:
  appointed:
    headline: |
      {person} Takes Command of {actor}
      {actor Names|Name} {person}
    deed: |
      {person} took command of {actor}[ at {place}] {when}, and signed for the keys, the codes and the debts.
    detail: |
      Department heads have been asked to bring their real figures.
      The standing order is unchanged: to {actor.goal}.
  succeeds:
    headline: |
      {person} Steps Up at {actor}
      {actor Passes|Pass} to {person}
    deed: |
      Command of {actor} passed to {person} {when}.
      {person} took over the empty chair at the head of {actor} {when}.
    detail: |
      The name on the door has been changed with tape.

world.person:
  dead:
    headline: |
      {person} Is Dead
      Last Bell for {person}
    deed: |
      {person}[, of {person.faction},] died {when}[ at {place}].
    detail: |
      Ships in port dimmed their lights for one minute.
      The name was read on the open channel three times, and the channel left clear for an answer.
    sequel: |
      The name of {person} was read on the open channel at the last bell.
  missing:
    headline: |
      {person} Posted Missing
      No Word of {person}
    deed: |
      {person} was posted missing {when}[, last seen at {place}].
    detail: |
      Outbound passenger lists are being checked, and suits counted.
      Any word should go to {person.faction}.
  captive:
    headline: |
      {person} Seized
      {person} Is Being Held
    deed: |
      {person} was seized {when}, and is being held.
    detail: |
      No terms have been made public.
  retired:
    headline: |
      {person} Clocks Out
      Last Shift for {person}
    deed: |
      {person} worked a last shift {when}, turned in the keys and switched off the radio.
  active:
    headline: |
      {person} Is Back
      {person} Reports In
    deed: |
      {person} turned up again[ at {place}] {when}, and has been put back on the air ration.
    detail: |
      A statement is promised after a shower and some sleep.
  joins:
    headline: |
      {person} Signs On With {target}
    deed: |
      {person} signed on with {target} {when}, and has drawn a locker.
  leaves:
    headline: |
      {person} Signs Off From {target}
    deed: |
      {person} left {target} {when}. The locker has been cleared.
  moves:
    headline: |
      {person} Ships Out to {place}
    deed: |
      {person} moved to {place} {when}, on a one-way ticket.
  role:
    headline: |
      New Posting for {person}
    deed: |
      {person} started a new job {when}[, as {person.role}].

world.enter.faction:
  headline: |
    {actor Makes|Make} Port
    New on the Lane: {actor}
  deed: |
    {actor} opened an office[ at {place}] {when}, and paid a year's rent in advance.
  detail: |
    * {actor.their} stated business is to {actor.goal}[, and inquiries go to {actor.leader}].
    The established outfits have sent flowers, and someone to read the labels on the crates.
