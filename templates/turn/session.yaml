## The last day of this session. Without it, the turn lasts a week.
# until: __LAST__
