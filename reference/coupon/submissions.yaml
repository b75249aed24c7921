accepted/model.cpp:
  model_solution: true
accepted/from_both_ends.py:
  model_solution: true
