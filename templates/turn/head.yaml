# yaml-language-server: $schema=../.hearsay/schemas/turn.json
# Turn __TURN__, __NAME__: what the party did, and what you want of this turn.
# Nothing here is required. To use an example, take away the # and the space before each line.
