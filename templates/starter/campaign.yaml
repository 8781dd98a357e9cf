# yaml-language-server: $schema=.hearsay/schemas/campaign.json
title: __TITLE__
genre: __GENRE__ # fantasy, space, gothic or modern
tone: plain # plain, grim or wry
rules: [__RULES__] # any of intrigue, moves, fate, agendas, reputation
seed: __SEED__ # other words roll other dice
turns: __TURNS__ # the turns played so far; "hearsay next" adds one
# turn: month # how long each lasts: month, week, season, session, or such as "10 days"
paper: a4 # or letter
stats: words # what players see of a faction's stats: words, numbers or none

# To use a line below, take away the # in front of it.

# summary: One line about the campaign.
# site: https://example.org/my-campaign/
# newsletter: {title: The Courier, motto: Published monthly, first: 1}
