defaults:
  - data: plain
  - _self_
root: data
