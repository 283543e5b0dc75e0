defaults:
  - plain
scale_first: false
