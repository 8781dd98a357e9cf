# Next month, prepared ahead. A file past `turns` is checked, and publishes nothing.
reveal:
  - { entry: The Deep Level, announce: true, date: 10 Icebreak }
