deeds:
  - against: The Sounders
    by: Linnet Sayle
    text: Linnet Sayle borrowed the true depth book from a line-keeper who had left it out on purpose.
    date: 20 Longlight
    secret: true
news:
  - channel: hook
    to: Nan Tolliver
    headline: A Bell, Believed Large
    date: 8 Longlight
    text: |
      The belfry is within a long breath of the surface. [[Dean Umpleby]] offers twelve crowns and
      a good funeral to any diver who will get a rope round the tenor bell. He hopes that only the
      first will be needed.
