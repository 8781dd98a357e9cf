reputation:
  asker: |
    * {member}
    {party}
  # What was asked for, or brought.
  matter: |
    * {subject}
    a favor

reputation.ask:
  rebuffed:
    headline: |
      {target Leaves|Leave} {party} on Hold
      No Appointment for {party} With {target}
      {party Gets|Get} as Far as the Desk of {target}
    deed: |
      {@asker} called on {target} {when} about {@matter}, and got no farther than the intercom.
      {target} would not take a call from {@asker} {when}. It concerned {@matter}.
      {@asker} waited a full shift {when} to ask {target} for {@matter}, and then the window closed.
  granted:
    headline: |
      {target Signs|Sign} Off for {party}
      {party Gets|Get} a Yes From {target}
      Request Approved by {target}
    deed: |
      {target} approved a request from {@asker} for {@matter} {when}, the same day that it was made.
      {@asker} asked {target} for {@matter} {when}, and came out with a signed chit.
      {target} heard {@asker} out {when} on the matter of {@matter}, and said yes.
  refused:
    headline: |
      {target Turns|Turn} Down {party}
      Request Denied by {target}
      A Polite No for {party}
    deed: |
      {target} gave {@asker} a chair and a hearing {when}, but not {@matter}.
      A request by {@asker} for {@matter} came back from {target} {when}, stamped "not at this time."
  fumbled:
    headline: |
      {party Asks|Ask} Too Much of {target}
      {target Shows|Show} {party} the Lock
    deed: |
      {@asker} asked {target} for {@matter} {when}, in such a way that security was called.
      {target} took offense {when} at being asked by {@asker} for {@matter}, and ended the meeting by turning off the heat.
    detail: |
      A note has been put on their file, in red.
      {target.leader} has been retelling it, with the voices.
  spent:
    headline: |
      {party Calls|Call} In a Marker With {target}
      {target Pays|Pay} {party} What Is Owed
    deed: |
      {@asker} reminded {target} {when} of past services, and got {@matter}. The account is that much lighter.
      {target} came up with {@matter} for {@asker} {when}, and made a point of writing it down.
reputation.mission.done:
  headline: |
    {party Delivers|Deliver} for {target}
    Job Done for {target}
    {target Closes|Close} a Ticket, Thanks to {party}
  deed: |
    {@asker} finished a job for {target} {when}, and got the docket signed.
    {target} marked a contract complete {when}. The name on it is {@asker}.
    {@asker} reported back to {target} {when}, with the work done and most of the paint still on.
reputation.goods.delivered:
  load: |
    * {subject}
    a consignment
  headline: |
    {party Makes|Make} a Delivery to {target}
    {target Signs|Sign} for a Load From {party}
  deed: |
    {@asker} brought {target} {@load} {when}. The count matched the manifest.
    {target} took delivery of {@load} from {@asker} {when}, and did not keep anyone waiting.
reputation.renounce.renounced:
  voice: |
    "That is not a hatch you can reopen," said {@local}.
    "I have had the message," said {target.leader}. "So has everybody."
  headline: |
    {party Cuts|Cut} the Line to {target}
    {party} Through With {target}
  deed: |
    {@asker} broke with {target} {when}, on the open channel, and repeated it for anyone who had missed it.
    {@asker} publicly disowned {target} {when}, and mailed back the passes in pieces.
  detail: |
    {target has|have} acknowledged receipt.
    It was the talk of every canteen by the next bell.
