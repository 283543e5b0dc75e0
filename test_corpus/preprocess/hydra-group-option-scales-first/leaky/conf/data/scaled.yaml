defaults:
  - plain
scale_first: true
