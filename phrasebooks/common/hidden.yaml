# Events of a hidden faction, as they look from outside.
hidden:
  # It acts, and not against anyone.
  actor:
    voice: '-'
    stakes: '-'
    why: |
      * (cause.hurt, cause.clash, tone=gain) It looks like an effort to recover from {cause} {cause.when}.
      * (cause.hurt, cause.clash, tone=setback) It comes on top of {cause} {cause.when}.
      -
    headline: |
      (tone=gain) More Is Seen of {actor}
      (tone=gain) What {actor:Is|Are} {actor} Up To?
      (tone=gain) {actor Grows|Grow} Bolder
      (tone=gain) {actor} Busy at {place}
      (tone=gain) New Money Behind {actor}
      (tone=setback) Something Goes Wrong for {actor}
      (tone=setback) {actor Leaves|Leave} in a Hurry
      (tone=setback) A Check for {actor}
      (!tone=gain|setback) {actor} Seen Again
      (!tone=gain|setback) Strange Comings and Goings of {actor}
      (!tone=gain|setback) {actor} and {target} in Talks
    deed: |
      * (tone=accord) {target} had dealings with {actor}[ at {place}] {when}, behind closed doors, and both sides came out looking satisfied.
      * (tone=gain) {actor} had been asking questions about {target}, and {when} turned the answers to profit.
      * (tone=gain) Something that used to go to {target} was seen going to {actor} {when}, in a covered load.
      * (!tone=accord|gain) {actor} had been taking a close interest in {target}, and {when} dropped it abruptly, with nothing to show.
      * (!tone=accord|gain) Whatever {actor} hoped to get from {target}, {actor.they} left[ {place}] {when} without it.
      * (!tone=accord|gain) Some business between {actor} and {target} was broken off[ at {place}] {when}, with nothing gained.
      (tone=gain) {actor} paid cash[ at {place}] {when} for <a great many locks|the lease of a cellar>, and did not haggle. Whoever is behind {actor.them} is doing well.
      (tone=gain, actor.plural) {actor} were seen[ at {place}] {when} in greater numbers than before, and better dressed.
      (tone=gain) Crates were unloaded for {actor}[ near {place}] {when}, after dark. Something is evidently prospering.
      (tone=gain) Hammering was heard {when} from a building used by {actor}, and then a cheer, quickly hushed.
      (tone=gain) People who would not give {actor} the time of day last month were seen {when} holding doors for {actor.them}.
      (tone=gain) {actor} settled a number of bills[ at {place}] {when}, early, and in new money.
      (tone=setback) {actor} cleared out of a rented room[ at {place}] {when}, leaving a meal on the table and burned papers on the floor. Some plan has evidently miscarried.
      (tone=setback) {actor} waited most of a night[ at {place}] {when} for someone who did not come.
      (tone=setback, actor.plural) Raised voices were heard among {actor}[ at {place}] {when}. The only word that carried was "ruined."
      (tone=setback) A consignment meant for {actor} was left unclaimed[ at {place}] {when}. Whatever it was for is not going ahead.
      (tone=setback) {actor} tried {when} to sell some odd equipment[ at {place}], quickly and at a loss.
      (!tone=gain|setback) {actor was|were} seen[ at {place}] {when}, measuring something, and went away with the job apparently half done.
      (!tone=gain|setback) {actor} came and went[ at {place}] {when} on some errand that did not seem to be finished.
      (!tone=gain|setback) Someone asked after {actor}[ at {place}] {when}, and was told that there had been a change of plan.
    detail: |
      Nobody has yet been able to put a name to {actor.them}.
      Questions have been asked, and the askers advised to stop.
      An attempt to follow {actor.them} ended at a blank wall.
      Those who deal with {actor.them} have become vague about it.
  # Somebody acts against it, or with it.
  target:
    headline: |
      (tone=win) {actor Catches|Catch} Up With {target}
      (tone=win) {actor Scores|Score} Against {target}
      (tone=win) A Blow to {target}
      (tone=win) {target} Found Out by {actor}
      (tone=loss|yield) {target} Too Much for {actor}
      (tone=loss|yield) {actor Chases|Chase} Shadows, and {actor:Pays|Pay}
      (tone=draw|quarrel) {actor Hunts|Hunt} {target}
      (tone=quarrel) {target Eludes|Elude} {actor}
      (tone=draw|quarrel) {actor} on the Trail of {target}
      (!clash) {actor Has|Have} Dealings With {target}
      (!clash) What {actor:Does|Do} {actor} Want With {target}?
    deed: |
      (tone=win) {actor} traced {target} to a back room[ at {place}] {when}, and drove {target.them} out of it with heavy loss.
      (tone=win) {actor} broke into a storeroom used by {target} {when}, and carried off everything in it.
      (tone=win) {actor} found out {when} who has been supplying {target}[ at {place}], and put a stop to it.
      (tone=win) A go-between for {target} fell into the hands of {actor}[ at {place}] {when}. He knew no names, but what he did know has cost {target.them} dearly.
      (tone=win) {actor} warned everyone[ at {place}] {when} against dealing with {target}, and doors have been closing on {target.them} since.
      (tone=loss) {actor} laid a trap for {target}[ at {place}] {when}, and {actor:was|were} caught in it instead.
      (tone=loss) {actor} moved against {target}[ at {place}] {when}, and lost, every step having been foreseen.
      (tone=loss) {actor} paid dearly {when} for the address of {target}, and walked into an ambush there.
      (tone=yield) {actor} gave up the struggle with {target} {when}, without ever having learned who {target.they is|are}.
      (tone=draw) {actor} cornered {target}[ at {place}] {when}. Both sides came out of it damaged, and nobody saw a face.
      (tone=quarrel) {actor} went after {target}[ at {place}] {when}, and got no nearer than a warm chair.
      (tone=quarrel) {actor} spent {month} trying to lay hands on {target}, and {when} had to admit to having little to show for it.
      (tone=quarrel) {actor} let it be known {when} that {actor.they wants|want} {target} found. Nobody has come forward.
      (tone=quarrel) A watch kept by {actor} for {target}[ at {place}] ended {when} with a chase, a wrong turning and a closed door.
      (tone=accord) {actor} met {target} in private[ at {place}] {when}, and the two parted on good terms.
      (tone=gain) {actor} did well {when} out of some business touching {target}, and will not say what.
      (tone=gain) {actor} bought up {when} what {target} had left behind in a hurry, and {actor:has|have} sold it well.
      (tone=gain) With {target} lying low, {actor} picked up some profitable business[ at {place}] {when}.
      (tone=setback|other) {actor} hoped for something from {target} {when}, and could not even find out where to ask.
      (tone=setback|other) Some business between {actor} and {target} came to nothing[ at {place}] {when}.
    detail: |
      Who {target.they is|are} remains as much a mystery as ever.
      {actor.leader} would give a good deal for one real name.
      By morning there was no sign that {target.they} had ever been there.
  # The players cannot tell either side from the other.
  both:
    voice: '-'
    why: '-'
    again: '-'
    deck: Nobody can put a name to either side
    headline: |
      Strange Business at {place}
      Strangers Meet Strangers in {month}
      An Affair Nobody Will Own
    deed: |
      Two parties of strangers had dealings[ at {place}] {when}. Nobody can put a name to either.
      Something passed between people whom nobody knew[ at {place}] {when}, and both sides had gone by morning.
    recall: the affair of the strangers
